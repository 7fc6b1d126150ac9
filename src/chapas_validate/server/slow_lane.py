"""Runs callers' slow rulings off the event loop, which the tables and their clocks share."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

_Result = TypeVar("_Result")
# Every busy thread competes with the loop for the interpreter, so a large pool would starve it all the same.
_THREADS = 2


class SlowLane:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(_THREADS, "chapas-slow-lane")

    async def run(self, work: Callable[[], _Result]) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(self._pool, work)
