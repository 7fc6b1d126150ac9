"""Tables, read as spreadsheets save them."""

import csv
import itertools
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from ..errors import InputFileError
from .words import key_of

_SEPARATORS = ",;\t|"
_TITLE_ROWS = 20


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    problem: str | None = None


def _column_name(cell: str, aliases: Mapping[str, str]) -> str:
    name = "_".join(key_of(unicodedata.normalize("NFC", cell).lower()).split())
    return aliases.get(name, name)


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []


def find_header(
    lines: Iterable[str], required: Collection[str], aliases: Mapping[str, str]
) -> tuple[int, str, list[str]] | None:
    """The header's line number, separator and column names. Titles and blank rows may stand above it."""
    for number, line in enumerate(itertools.islice(lines, _TITLE_ROWS), 1):
        for separator in sorted(_SEPARATORS, key=line.count, reverse=True):
            names = [_column_name(cell, aliases) for cell in _cells(line, separator)]
            if all(name in names for name in required):
                return number, separator, names
    return None


def read_table(
    lines: Iterable[str], source: object, required: Collection[str], aliases: Mapping[str, str]
) -> Iterator[Row]:
    """The rows under the header. A bad row comes with its `problem`, and costs no other row."""
    lines = iter(lines)
    header = find_header(lines, required, aliases)
    if header is None:
        raise InputFileError(f"{source}: no header row with the columns {', '.join(required)}")
    header_line, separator, names = header
    if repeated := [name for name in required if names.count(name) > 1]:
        raise InputFileError(f"{source}, line {header_line}: two columns are called {repeated[0]}")
    for number, cells in _records(enumerate(lines, header_line + 1), separator):
        if cells is None:
            yield Row(number, {}, "a quotation mark is never closed, or a cell is too long")
        elif any(cell.strip() for cell in cells[len(names) :]):
            yield Row(number, {}, f"{len(cells)} cells under {len(names)} columns; quote cells that hold {separator!r}")
        elif any(cell.strip() for cell in cells) and [_column_name(cell, aliases) for cell in cells] != names:
            yield Row(number, {name: cell.strip() for name, cell in zip(names, cells, strict=False)})


def _records(lines: Iterator[tuple[int, str]], separator: str) -> Iterator[tuple[int, list[str] | None]]:
    """A quoted cell may span a few lines. If it does not close properly, the lines after its first are read again."""
    ahead: list[tuple[int, str]] = []
    while first := (ahead.pop(0) if ahead else next(lines, None)):
        number, record = first
        used = 0
        while (cells := _strict_cells(record, separator)) is None and record.count('"') % 2 and used < 10:
            if used == len(ahead):
                ahead.extend(itertools.islice(lines, 1))
            if used == len(ahead):
                break
            record += ahead[used][1]
            used += 1
        if cells is not None:
            del ahead[:used]
        elif first[1].count('"') % 2 == 0:
            cells = _cells(first[1], separator) or None
        yield number, cells


def _strict_cells(record: str, separator: str) -> list[str] | None:
    try:
        return next(csv.reader([record], delimiter=separator, skipinitialspace=True, strict=True), [])
    except csv.Error:
        return None
