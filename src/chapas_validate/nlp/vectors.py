"""The word vectors of a spaCy model, memory-mapped."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import SetupError
from .pipelines import import_spacy

_SAMPLE = slice(300, None, 10)


class Vector(NamedTuple):
    values: Any
    borrowed: bool
    """The table is pruned, and this word uses the row of another that was thought similar."""


class Direction(NamedTuple):
    """A meaning to compare words with, scaled so that the result is in standard deviations of all words."""

    values: Any
    mean: float

    def closeness(self, vector: Vector) -> float:
        return float(self.values @ vector.values) - self.mean


class Vectors:
    def __init__(self, folder: Path) -> None:
        self._hash = import_spacy().strings.hash_string
        import numpy
        import srsly

        self._numpy = numpy
        self._table = numpy.asarray(numpy.load(folder / "vocab" / "vectors", mmap_mode="r"))
        key2row = srsly.read_msgpack(folder / "vocab" / "key2row")
        keys = numpy.fromiter(key2row, numpy.uint64, len(key2row))
        rows = numpy.fromiter(key2row.values(), numpy.int32, len(key2row))
        # Each row's own word comes before those that borrow it.
        owned = numpy.zeros(len(rows), bool)
        owned[numpy.unique(rows, return_index=True)[1]] = True
        order = keys.argsort()
        self._keys, self._rows, self._owned = keys[order], rows[order], owned[order]
        self.usable = len(self._table) > 1000
        if self.usable:
            # Every vector leans one way; without that lean, unrelated words are near zero.
            self._lean = self._table[_SAMPLE].mean(axis=0)
            sample = self._table[_SAMPLE] - self._lean
            sample /= numpy.linalg.norm(sample, axis=1, keepdims=True) + 1e-9
            self._mean, self._covariance = sample.mean(axis=0), numpy.cov(sample.T).astype(numpy.float32)

    def of(self, *spellings: str) -> Vector | None:
        """The unit vector of the first spelling with a row of its own, or else of the first with any."""
        found = []
        for spelling in spellings:
            key = self._numpy.uint64(self._hash(spelling))
            at = int(self._keys.searchsorted(key))
            if at < len(self._keys) and self._keys[at] == key:
                found.append(at)
                if self._owned[at]:
                    found = [at]
                    break
        if not found:
            return None
        values = self._table[self._rows[found[0]]] - self._lean
        return Vector(values / (float(values @ values) ** 0.5 + 1e-9), not self._owned[found[0]])

    def direction(self, vectors: list[Vector]) -> Direction | None:
        if not vectors:
            return None
        centre = sum((vector.values for vector in vectors[1:]), vectors[0].values)
        values = centre / (float(centre @ self._covariance @ centre) ** 0.5 + 1e-9)
        return Direction(values, float(values @ self._mean))


@cache
def vectors_in(folder: Path) -> Vectors | None:
    """None for a model without vectors."""
    if not (folder / "vocab" / "key2row").is_file():
        return None
    try:
        vectors = Vectors(folder)
    except (OSError, ValueError, EOFError) as error:
        raise SetupError(f"the vectors in {folder} cannot be read ({error}); delete that folder") from error
    return vectors if vectors.usable else None
