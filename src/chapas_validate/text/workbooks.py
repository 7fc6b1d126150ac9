"""Excel's .xlsx, read as the CSV that it would be saved as."""

import csv
import io
import itertools
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..errors import InputFileError
from .notes import note

_LARGEST_UNPACKED = 500_000_000
_MOST_ROWS, _MOST_COLUMNS = 1_048_576, 256


def is_workbook(path: Path) -> bool:
    """By its content, since a workbook is often just renamed to .csv."""
    try:
        with zipfile.ZipFile(path) as archive:
            return "xl/workbook.xml" in archive.namelist()
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return False


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _line(row: Iterable[object]) -> str:
    cells = [_text(value) for value in row]
    while cells and not cells[-1].strip():
        cells.pop()
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(cells)
    return line.getvalue()


def workbook_lines(path: Path) -> Iterator[str]:
    """A line for each row of the first sheet that shows anything. A formula gives its saved value."""
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _LARGEST_UNPACKED:
                raise ValueError("it is too large")
        with path.open("rb") as stream:
            with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which are not read
                book = openpyxl.load_workbook(stream, read_only=True, data_only=True, keep_links=False)
            chosen = None
            for sheet in sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible"):
                sheet.reset_dimensions()  # some programs record them wrongly
                rows = itertools.islice(sheet.iter_rows(values_only=True), _MOST_ROWS)
                for line in (_line(row[:_MOST_COLUMNS]) for row in rows):
                    if line.strip() and chosen not in (None, sheet.title):
                        note(f"{path}: only the sheet {chosen!r} is read, and not {sheet.title!r}")
                        break
                    chosen = chosen or (sheet.title if line.strip() else None)
                    if chosen in (None, sheet.title):
                        yield line
    except Exception as error:  # a damaged workbook fails in whichever library reads that part
        raise InputFileError(f"{path}: the workbook cannot be read ({error}); save it again, or as CSV") from None
