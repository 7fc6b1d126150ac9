"""Tables, read as spreadsheets save them and written so that spreadsheets open them."""

import csv
import itertools
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from ..errors import InputFileError
from .notes import note, note_lines
from .words import key_of, printable

BOM = "\ufeff"
"""Without it, Excel reads UTF-8 as the computer's own code page."""
FENCE = "```"
"""It closes a table that was pasted from a chat or a Markdown page."""
_SEPARATORS = ",;\t|"
_TITLE_ROWS = 20
_LONGEST_TITLE = 2
# Where lists are separated by semicolons, Excel starts a cell after each one.
_FORMULA_START = r"(^|;)(?=[\s\"]*[-=+@＝＋－＠])"
_LOST_EMOJI = r"\?\?|^\? +\w"


class Columns(NamedTuple):
    """What one kind of table holds. Each mapping gives a column's other names, in lower case with no accents."""

    required: tuple[str, ...]
    optional: tuple[str, ...]
    names: Mapping[str, str]
    looser_names: Mapping[str, str]
    """These count only for a column that the table does not have under a surer name."""
    is_row: Callable[[list[str]], bool] | None = None
    """Whether cells are plainly a row of such a table, which then needs no header: its columns come in order."""


class Layout(NamedTuple):
    line: int
    separator: str
    names: list[str]
    titles: list[str]
    """The header's cells as they are written; none if the table has no header."""


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    problem: str | None = None


def as_text(value: object) -> str:
    """A cell that no spreadsheet runs as a formula: those get a leading apostrophe."""
    return re.sub(_FORMULA_START, r"\1'", printable(str(value)))


def check_emoji(text: str) -> None:
    if re.search(_LOST_EMOJI, text):
        raise ValueError("the emoji were lost on saving, and became ?; type them again, and save as CSV UTF-8 or .xlsx")


def plain_name(cell: str) -> str:
    return "_".join(key_of(unicodedata.normalize("NFC", cell).lower()).split())


def _column_for(name: str, names: Mapping[str, str]) -> str | None:
    return next((column for column, others in names.items() if name == column or name in others.split()), None)


def _column_names(cells: list[str], columns: Columns, loosely: bool) -> list[str]:
    names = [_column_for(name, columns.names) or name for name in map(plain_name, cells)]
    known = (*columns.required, *columns.optional)
    for at, name in enumerate(names if loosely else ()):
        bare = re.sub(r"[\W_]+", "_", re.sub(r"\(.*\)", "", name[:80])).strip("_")
        column = _column_for(bare, columns.names) or _column_for(bare, columns.looser_names) or bare
        if name not in known and column in known and column not in names:
            names[at] = column
    return names


def split_cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []


def _splits(line: str) -> Iterator[tuple[str, list[str]]]:
    return ((mark, split_cells(line, mark)) for mark in sorted(_SEPARATORS, key=line.count, reverse=True))


def find_header(lines: Iterable[str], columns: Columns) -> Layout | None:
    """Titles and blank rows may stand above it."""
    loose = None
    for number, line in enumerate(itertools.islice(lines, _TITLE_ROWS), 1):
        for separator, cells in _splits(line):
            names = _column_names(cells, columns, loosely=True)
            if set(columns.required) <= set(names):
                if set(columns.required) <= set(_column_names(cells, columns, loosely=False)):
                    return Layout(number, separator, names, cells)
                loose = loose or Layout(number, separator, names, cells)
    return loose


def _first_row(lines: list[str], columns: Columns) -> Layout | None:
    names = [*columns.required, *columns.optional]
    for number, line in enumerate(lines, 1):
        splits = [(separator, [cell.strip() for cell in cells]) for separator, cells in _splits(line)]
        for separator, cells in [split for split in splits if len(split[1]) > 1] or splits[:1]:
            if any(cells) and columns.is_row and columns.is_row(cells):
                return Layout(number - 1, separator, names, [])
        if sum(map(bool, splits[0][1])) > 1:
            break  # no title, so a header that is not understood
    return None


def _note_lines_above(lines: list[str], layout: Layout, source: object) -> None:
    """A title is nothing to remark on, but rows are."""
    counts = [sum(bool(cell.strip()) for cell in split_cells(line, layout.separator)) for line in lines[: layout.line]]
    above = {number: count for number, count in enumerate(counts[:-1] if layout.titles else counts, 1) if count}
    if len(above) > _LONGEST_TITLE or any(count > 1 or len(layout.names) == 1 for count in above.values()):
        note_lines(source, list(above), "not used, being above the table")


def read_table(lines: Iterable[str], source: object, columns: Columns) -> Iterator[Row]:
    """The rows under the header. A bad row comes with its `problem`, and costs no other row."""
    lines, start = iter(lines), list[str]()

    def remembered() -> Iterator[str]:
        for line in lines:
            start.append(line)
            yield line

    layout = find_header(remembered(), columns) or _first_row(start, columns)
    if layout is None:
        raise InputFileError(f"{source}: no header row with the columns {', '.join(columns.required)}")
    if repeated := [name for name in columns.required if layout.names.count(name) > 1]:
        raise InputFileError(f"{source}, line {layout.line}: two columns are called {repeated[0]}")
    if not layout.titles:
        note(f"{source}: there is no header row, so the columns are taken to be {', '.join(layout.names)}")
    _note_lines_above(start, layout, source)
    return _rows(itertools.chain(start[layout.line :], lines), source, layout, {*columns.required, *columns.optional})


def _rows(lines: Iterator[str], source: object, layout: Layout, known: set[str]) -> Iterator[Row]:
    names, header = layout.names, [plain_name(title) for title in layout.titles]
    unused = [at for at, name in enumerate(names) if name not in known or name in names[at + 1 :]]
    for number, cells in _records(enumerate(lines, layout.line + 1), layout.separator):
        if cells == [FENCE]:
            continue
        if cells is None:
            yield Row(number, {}, "a quotation mark is never closed, or a cell is too long")
        elif any(cell.strip() for cell in cells[len(names) :]):
            advice = f"quote cells that hold {layout.separator!r}"
            yield Row(number, {}, f"{len(cells)} cells under {len(names)} columns; {advice}")
        elif any(cell.strip() for cell in cells) and not _repeats(cells, header, names):
            for at in [at for at in unused if at < len(cells) and cells[at].strip()]:
                unused.remove(at)
                title = layout.titles[at].strip()[:40]
                note(f"{source}: column {at + 1}{f', {title!r},' if title else ''} is not used")
            yield Row(number, {name: cell.strip() for name, cell in zip(names, cells, strict=False)})


def _repeats(cells: list[str], *headers: list[str]) -> bool:
    return len(cells) == len(headers[-1]) and [plain_name(cell) for cell in cells] in headers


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
            cells = split_cells(first[1], separator) or None
        yield number, cells


def _strict_cells(record: str, separator: str) -> list[str] | None:
    try:
        return next(csv.reader([record], delimiter=separator, skipinitialspace=True, strict=True), [])
    except csv.Error:
        return None
