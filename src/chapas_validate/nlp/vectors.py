"""Word vectors, as an index that is memory-mapped: it opens at once, needs no spaCy, and workers share it."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import marisa_trie

from ..errors import SetupError
from ..store.locks import importing, lazy

_FEWEST_ROWS = 1000
_SAMPLE = slice(300, None, 5)
_TINY = 1e-9


class Vector(NamedTuple):
    values: Any
    borrowed: bool
    """The table is pruned, and this word uses the row of another that was thought similar."""

    def cosine(self, other: "Vector") -> float:
        return float(self.values.dot(other.values))


class Direction(NamedTuple):
    """A meaning to compare words with, scaled so that the result is in standard deviations of all words."""

    values: Any
    mean: float

    def closeness(self, vector: Vector) -> float:
        return float(self.values.dot(vector.values)) - self.mean


def write_index(folder: Path, table: Any, rows: Iterable[tuple[str, int]]) -> None:
    """`rows` gives each word's row of the table. A row's own word comes before those that borrow it."""
    import numpy

    owners: dict[int, str] = {}
    coded = {word: row if owners.setdefault(row, word) == word else ~row for word, row in rows}
    words = marisa_trie.Trie(coded)
    words.save(str(folder / "words"))
    by_id = numpy.zeros(len(words), numpy.int32)
    for word, number in words.iteritems():
        by_id[number] = coded[word]
    numpy.save(folder / "rows.npy", by_id)
    if len(table) >= _FEWEST_ROWS:
        # Every vector leans one way; without that lean, unrelated words are near zero.
        units = table - table[_SAMPLE].mean(axis=0)
        units /= numpy.linalg.norm(units, axis=1, keepdims=True) + _TINY
        numpy.save(folder / "table.npy", units.astype(numpy.float16))
        spread = numpy.vstack([units[_SAMPLE].mean(axis=0), numpy.cov(units[_SAMPLE].T)])
        numpy.save(folder / "spread.npy", spread.astype(numpy.float32))


class Vectors:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.usable = (folder / "table.npy").is_file()

    def _unreadable(self, error: Exception) -> SetupError:
        return SetupError(f"the vectors in {self._folder} cannot be read ({error}); delete that folder")

    def _array(self, name: str) -> Any:
        try:
            with importing:
                import numpy

                return numpy.asarray(numpy.load(self._folder / f"{name}.npy", mmap_mode="r"))
        except (OSError, ValueError, EOFError) as error:
            raise self._unreadable(error) from error

    @lazy
    def _words(self) -> Any:
        try:
            return marisa_trie.Trie().mmap(str(self._folder / "words"))
        except RuntimeError as error:
            raise self._unreadable(error) from error

    @lazy
    def _rows(self) -> Any:
        return self._array("rows")

    @lazy
    def _table(self) -> Any:
        return self._array("table")

    @lazy
    def _spread(self) -> Any:
        """The mean of all words, then their covariance."""
        return self._array("spread")

    def _coded_rows(self, spellings: Iterable[str]) -> list[int]:
        numbers = (self._words.get(spelling) for spelling in spellings if spelling.isprintable())
        return [self._rows.item(number) for number in numbers if number is not None]

    def row(self, spelling: str) -> int | None:
        return next((max(row, ~row) for row in self._coded_rows([spelling])), None)

    def of(self, spellings: Iterable[str]) -> Vector | None:
        """The unit vector of the first spelling with a row of its own, or else of the first with any."""
        borrowed = None
        for spelling in spellings:
            if spelling.isprintable() and (number := self._words.get(spelling)) is not None:
                if (row := self._rows.item(number)) >= 0:
                    return Vector(self._table[row].astype("f4"), False)
                borrowed = borrowed or row
        return Vector(self._table[~borrowed].astype("f4"), True) if borrowed else None

    def direction(self, vectors: list[Vector]) -> Direction | None:
        return self._scaled(sum((v.values for v in vectors[1:]), vectors[0].values)) if vectors else None

    def centre(self, spellings: Iterable[str]) -> Direction | None:
        """The direction of many words at once, by those with rows of their own."""
        rows = [row for row in self._coded_rows(filter(str.isalpha, spellings)) if row >= 0]
        return self._scaled(self._table[rows].astype("f4").sum(axis=0)) if rows else None

    def _scaled(self, centre: Any) -> Direction:
        values = centre / (float(centre @ self._spread[1:] @ centre) ** 0.5 + _TINY)
        return Direction(values, float(values @ self._spread[0]))


vectors_in = cache(Vectors)
