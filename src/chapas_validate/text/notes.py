"""Remarks on a file that was read, but not all of it or not for sure."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from .words import printable

_collector: ContextVar[list[str] | None] = ContextVar("notes", default=None)


def note(message: str) -> None:
    """Logged as a warning, which Python shows on standard error unless the program says otherwise."""
    if (notes := _collector.get()) is not None:
        notes.append(printable(message))
    else:
        import logging

        logging.getLogger("chapas_validate").warning("%s", printable(message))


@contextmanager
def collected() -> Iterator[list[str]]:
    notes: list[str] = []
    token = _collector.set(notes)
    try:
        yield notes
    finally:
        _collector.reset(token)


def note_lines(source: object, numbers: list[int], remark: str) -> None:
    """One note for all the lines of which the same is to be said."""
    if numbers:
        more = f" and {len(numbers) - 5:,} more" if len(numbers) > 5 else ""
        note(f"{source}, line{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:5]))}{more}: {remark}")
