"""Locks and lazy values that a forked child can still use."""

import logging  # noqa: F401  (its fork hook must run after ours, as an import may be waiting for its lock)
import os
import threading
import weakref
from collections.abc import Callable
from typing import Any, Generic, TypeVar

_Value = TypeVar("_Value")

importing = threading.RLock()
"""Held while a large library is imported. A fork waits for it: the child could never finish that import."""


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


class lazy(Generic[_Value]):
    """`functools.cached_property` without the lock that it has in Python 3.11, which a fork would leave held."""

    def __init__(self, compute: Callable[[Any], _Value]) -> None:
        self._compute = compute
        self._name = compute.__name__

    def __get__(self, instance: object, owner: type | None = None) -> _Value:
        if instance is None:
            return self  # type: ignore[return-value]
        value = instance.__dict__[self._name] = self._compute(instance)
        return value


_LOCKS: weakref.WeakSet[ForkSafeLock] = weakref.WeakSet()


def _renew_all() -> None:
    importing.release()
    for lock in list(_LOCKS):
        lock.renew()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=importing.acquire, after_in_parent=importing.release, after_in_child=_renew_all)
