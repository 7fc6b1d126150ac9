"""The readings of the commonest words, worked out when a pack is built so that no ruling has to.

They are lines of text in a hash table. A trie would be smaller, but takes several times as long to give up a record.
"""

import struct
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate
from zlib import crc32

from ..store.packfile import PackFile, encode_json
from .morphology import Features, features_of
from .reading import Reading

SECTION = "common words"
_BOUNDS = struct.Struct("<II")
_WORDS_A_BUCKET = 2


def encode(words: Iterable[tuple[str, list[Reading]]], layers: int) -> dict[str, bytes]:
    """`layers` is how many the pack has so far. A later one may add readings that this table lacks."""
    kinds: dict[tuple[Features, str], int] = {}

    def fields(typed: str, reading: Reading) -> str:
        kind = kinds.setdefault((reading.features, reading.source), len(kinds))
        spelling, lemma = ("" if text == typed else text for text in (reading.spelling, reading.lemma))
        return f"\t{spelling}\t{lemma}\t{kind}\t{reading.weight!r}"

    lines = {typed: "".join([fields(typed, r) for r in readings]) for typed, readings in words if readings}
    buckets = [b""] * (len(lines) // _WORDS_A_BUCKET + 1)
    for typed, line in lines.items():
        buckets[crc32(_head(typed)) % len(buckets)] += f"\n{typed}{line}".encode()
    tables = {"layers": layers, "kinds": [f"{' '.join(sorted(features))}\t{source}" for features, source in kinds]}
    return {
        SECTION: b"".join([*buckets, b"\n"]),
        f"{SECTION}.buckets": struct.pack(f"<{len(buckets) + 1}I", 0, *accumulate(map(len, buckets))),
        f"{SECTION}.tables": encode_json(tables),
    }


def _head(typed: str) -> bytes:
    return f"\n{typed}\t".encode(errors="replace")


class CommonWords:
    def __init__(self, pack: PackFile) -> None:
        tables = pack.json(f"{SECTION}.tables")
        self.layers: int = tables["layers"]
        self._lines, self._bounds = pack.sections[SECTION], pack.sections[f"{SECTION}.buckets"]
        self._buckets = len(self._bounds) // 4 - 1
        self._kinds: list[str] = tables["kinds"]
        self._kind = cache(self._read_kind)

    def _read_kind(self, number: str) -> tuple[Features, str]:
        features, _, source = self._kinds[int(number)].partition("\t")
        return features_of(features), source

    def words(self) -> Iterator[str]:
        return (line.partition("\t")[0] for line in self._lines.decode().split("\n"))

    def readings(self, typed: str) -> list[Reading]:
        """Without their paradigms, which few rulings need."""
        head, lines = _head(typed), self._lines
        start = lines.find(head, *_BOUNDS.unpack_from(self._bounds, crc32(head) % self._buckets * 4))
        if start < 0:
            return []
        start += len(head)
        fields, readings = iter(lines[start : lines.index(b"\n", start)].decode().split("\t")), []
        for spelling, lemma, kind, weight in zip(fields, fields, fields, fields):  # noqa: B905  (a keyword is slow)
            features, source = self._kind(kind)
            readings.append(Reading(spelling or typed, lemma or typed, features, float(weight), source))
        return readings
