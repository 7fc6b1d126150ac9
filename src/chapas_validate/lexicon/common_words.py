"""The readings of the commonest words, worked out when a pack is built so that no ruling has to."""

from collections.abc import Iterable
from functools import cache

import marisa_trie

from ..store.packfile import PackFile, encode_json
from .morphology import Features, features_of
from .reading import Reading

SECTION = "readings"


def encode(words: Iterable[tuple[str, list[Reading]]], layers: int) -> dict[str, bytes]:
    """`layers` is how many the pack has so far. A later one may add readings that this table lacks."""
    kinds: dict[tuple[Features, str], int] = {}

    def line(typed: str, reading: Reading) -> str:
        kind = kinds.setdefault((reading.features, reading.source), len(kinds))
        spelling, lemma = ("" if text == typed else text for text in (reading.spelling, reading.lemma))
        return f"{spelling}\t{lemma}\t{kind}\t{reading.weight!r}"

    records = [(typed, "\n".join(line(typed, r) for r in readings).encode()) for typed, readings in words if readings]
    tables = {"layers": layers, "kinds": [[" ".join(sorted(features)), source] for features, source in kinds]}
    return {SECTION: marisa_trie.BytesTrie(records).tobytes(), f"{SECTION}.tables": encode_json(tables)}


class CommonWords:
    def __init__(self, pack: PackFile) -> None:
        tables = pack.json(f"{SECTION}.tables")
        self.layers: int = tables["layers"]
        self._trie = marisa_trie.BytesTrie().frombytes(pack.sections[SECTION])
        kinds = tables["kinds"]
        self._kind = cache(lambda number: (features_of(kinds[int(number)][0]), kinds[int(number)][1]))

    def readings(self, typed: str) -> list[Reading]:
        """Without their paradigms, which few rulings need."""
        readings = []
        for record in self._trie.get(typed, ()):
            for line in record.decode().split("\n"):
                spelling, lemma, kind, weight = line.split("\t")
                features, source = self._kind(kind)
                readings.append(Reading(spelling or typed, lemma or typed, features, float(weight), source))
        return readings
