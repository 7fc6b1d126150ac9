"""One loaded validator for each language, set up without holding other requests."""

import asyncio
import threading
from concurrent.futures import Future

from chapas_validate import Validator


class Referees:
    def __init__(self) -> None:
        self._ready: dict[str, Validator] = {}
        self._loading: dict[tuple[str, bool], Future[Validator]] = {}
        # One at a time, as a build takes hundreds of megabytes.
        self._callers_line, self._players_line = threading.Lock(), threading.Lock()

    def is_ready(self, language: str) -> bool:
        return language in self._ready

    async def get(self, language: str, *, seated: bool = False) -> Validator:
        """For a `seated` player, whose language was built when the table opened, it waits on no caller's build."""
        if validator := self._ready.get(language):
            return validator
        validator = Validator(language)
        key = validator.language
        if key not in self._ready:
            if (key, seated) not in self._loading:
                # Its own thread: a pool's few could all end up waiting on builds.
                future = self._loading[key, seated] = Future()
                future.set_running_or_notify_cancel()
                line = self._players_line if seated else self._callers_line
                threading.Thread(target=self._load, args=(validator, future, line), daemon=True).start()
            try:
                self._ready[key] = await asyncio.wrap_future(self._loading[key, seated])
            except Exception:
                self._loading.pop((key, seated), None)  # so that a later request tries again
                raise
        return self._ready[key]

    def _load(self, validator: Validator, future: Future[Validator], line: "threading.Lock") -> None:
        try:
            with line:
                future.set_result(validator.load())
        except Exception as error:
            future.set_exception(error)
