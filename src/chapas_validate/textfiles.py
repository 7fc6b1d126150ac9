"""Text files and tables, read as people and spreadsheets save them."""

import codecs
import csv
import io
import itertools
import tomllib
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from .errors import InputFileError
from .words import key_of

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SEPARATORS = ",;\t|"
_TITLE_ROWS = 20


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return bytes(error.object[error.start : error.end]).decode("cp1252", "replace"), error.end


# Deciding byte by byte lets a stream be read in one pass, even when its first accent comes late.
codecs.register_error("chapas_windows_1252", _as_windows_1252)


def decode_lines(stream: BinaryIO) -> Iterator[str]:
    """The lines of UTF-8, UTF-16, UTF-32 or Windows-1252 text, each as soon as it has arrived."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    start = buffered.peek(64)[:64]
    encoding = next((name for bom, name in _BOMS if start.startswith(bom)), "utf-8")
    if encoding == "utf-8" and start.count(0) * 3 > len(start):
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    text = io.TextIOWrapper(buffered, encoding, "chapas_windows_1252" if encoding == "utf-8" else "replace")
    try:
        for line in text:
            yield line.lstrip("\ufeff").rstrip("\x1a")
    finally:
        if not text.closed:
            text.detach()  # the stream is the caller's to close


def read_lines(path: Path) -> Iterator[str]:
    try:
        with path.open("rb") as stream:
            if stream.peek(4)[:4] in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"):
                raise InputFileError(f"{path}: this is a workbook or an archive; save it as CSV or plain text")
            yield from decode_lines(stream)
    except (OSError, ValueError) as error:
        if isinstance(error, InputFileError):
            raise
        raise InputFileError(f"{path}: cannot be read ({getattr(error, 'strerror', None) or error})") from None


def read_text(path: Path) -> str:
    return unicodedata.normalize("NFC", "".join(read_lines(path)))


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputFileError(f"{path}: {error}") from None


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
