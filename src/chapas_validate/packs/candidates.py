"""`candidates.csv`. It is the user's to edit, so rows are only ever added, and none is offered twice."""

import csv
import io
import os
from pathlib import Path
from typing import NamedTuple

from ..builder.wordlists import WORD_COLUMNS
from ..text.files import read_lines
from ..text.tables import BOM, Layout, as_text, find_header, split_cells
from ..text.words import key_of, spelling_of

FILE_NAME = "candidates.csv"
_OFFERED = ".candidates-offered"
_COLUMNS = ["word", "class", "count", "example", "seen"]


class Candidate(NamedTuple):
    lemma: str
    classes: str
    times: int
    example: str
    forms: list[str]


class CandidateFile:
    def __init__(self, folder: Path) -> None:
        self.path, self._record = folder / FILE_NAME, folder / _OFFERED
        self._lines = (
            [line.rstrip("\n") for line in read_lines(self.path, or_workbook=True)] if self.path.exists() else []
        )
        # With the file deleted, the user means to start again.
        offered = read_lines(self._record) if self._lines and self._record.exists() else ()
        self._offered = {line.strip() for line in offered}
        self._lines = self._lines or [",".join(_COLUMNS)]
        separator = max(",;\t", key=self._lines[0].count)
        self._layout = find_header(self._lines, WORD_COLUMNS) or Layout(0, separator, _COLUMNS, [])
        column = self._layout.names.index("word")
        for line in self._lines[self._layout.line :]:
            cells = split_cells(line, self._layout.separator)
            self._offered.update(key_of(spelling_of(cell)) for cell in cells[column : column + 1])

    def has_offered(self, word: str) -> bool:
        return key_of(word) in self._offered

    def add(self, candidates: list[Candidate]) -> None:
        """In the columns and with the separator that the user's spreadsheet left."""
        text = io.StringIO()
        text.write(BOM + "".join(f"{line}\r\n" for line in self._lines))
        writer = csv.writer(text, delimiter=self._layout.separator)
        for lemma, classes, times, example, forms in candidates:
            cells = dict(zip(_COLUMNS, (lemma, classes, times, example, " ".join(forms)), strict=True))
            writer.writerow([as_text(cells.get(name, "")) for name in self._layout.names])
            self._offered.update(map(key_of, [lemma, *forms]))
        self.path.parent.mkdir(parents=True, exist_ok=True)
        _replace(self.path, text.getvalue())
        _replace(self._record, "".join(f"{key}\n" for key in sorted(self._offered) if key))


def _replace(path: Path, text: str) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(text.encode())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
