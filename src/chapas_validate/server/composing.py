"""The thread in which all tables' hints, answers and computers' moves are composed, off the event loop."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def _log_failure(job: Future[Any]) -> None:
    if not job.cancelled() and (error := job.exception()):
        logging.getLogger("chapas_validate").error("composing failed, and counts as finding nothing", exc_info=error)


class _Composing(ThreadPoolExecutor):
    def submit(
        self, work: Callable[_Arguments, _Result], /, *args: _Arguments.args, **kwargs: _Arguments.kwargs
    ) -> Future[_Result]:
        job = super().submit(work, *args, **kwargs)
        job.add_done_callback(_log_failure)
        return job


# Not the slow lane, where a caller's batches could keep a computer from its move. One thread, as it shares the
# interpreter with the loop.
COMPOSING = _Composing(1, "chapas-composing")
