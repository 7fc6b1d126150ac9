"""Locks that a forked child can still take."""

import os
import threading
import weakref


class ForkSafeLock:
    """A fork copies a held lock without the thread that would release it, so the child gets a new one."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self.interrupted = False
        """True in a child that was forked while this was held: what it guards may be half changed."""
        _LOCKS.add(self)

    def __enter__(self) -> None:
        self._lock.acquire()

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    def renew(self) -> None:
        if not self._lock.acquire(blocking=False):
            self._lock, self.interrupted = threading.RLock(), True
        else:
            self._lock.release()


_LOCKS: weakref.WeakSet[ForkSafeLock] = weakref.WeakSet()


def _renew_all() -> None:
    for lock in list(_LOCKS):
        lock.renew()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_renew_all)
