"""One loaded validator for each language, set up without holding other requests."""

import asyncio
import threading
from concurrent.futures import Future

from chapas_validate import Validator


class Referees:
    def __init__(self) -> None:
        self._ready: dict[str, Validator] = {}
        self._loading: dict[str, Future[Validator]] = {}
        self._one_build = threading.Lock()

    def is_ready(self, language: str) -> bool:
        return language in self._ready

    async def get(self, language: str) -> Validator:
        if validator := self._ready.get(language):
            return validator
        validator = Validator(language)
        key = validator.language
        if key not in self._ready:
            if key not in self._loading:
                # Its own thread: a pool's few could all end up waiting on builds.
                future = self._loading[key] = Future()
                future.set_running_or_notify_cancel()
                threading.Thread(target=self._load, args=(validator, future), daemon=True).start()
            try:
                self._ready[key] = await asyncio.wrap_future(self._loading[key])
            except Exception:
                self._loading.pop(key, None)  # so that a later request tries again
                raise
        return self._ready[key]

    def _load(self, validator: Validator, future: Future[Validator]) -> None:
        try:
            with self._one_build:  # a build takes hundreds of megabytes
                future.set_result(validator.load())
        except Exception as error:
            future.set_exception(error)
