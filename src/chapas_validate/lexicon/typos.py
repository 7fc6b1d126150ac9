"""Finds the word that a player meant, when there is one obvious candidate."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice

from ..store.locks import lazy
from ..store.packfile import PackFile
from ..store.sections import MorphologyTables
from ..text.words import key_of

_CLEAR_LEAD = 0.5
_BEGINNING = 5
_ENDING, _WORDS_WITH_A_COMMON_ENDING = 3, 8
_LONGEST_CORRECTED = 25


class SoundAlike:
    def __init__(self, tables: MorphologyTables) -> None:
        self._pairs = [pair.split("/") for pair in tables.get("sound_alike", "").split()]

    def homophones(self, key: str) -> Iterator[str]:
        for pair in self._pairs:
            for written, meant in (pair, pair[::-1]):
                at = key.find(written)
                while at >= 0:
                    yield key[:at] + meant + key[at + len(written) :]
                    at = key.find(written, at + 1)


class Speller:
    def __init__(self, pack: PackFile, tables: MorphologyTables) -> None:
        lines = (line.split("\t") for line in pack.text("common").splitlines())
        self._common = {key: (float(zipf), spelling or key) for key, spelling, zipf in lines}
        self._next_letters: dict[str, str] = {}
        for start in sorted({key[:size] for key in self._common for size in range(1, _BEGINNING + 1)}):
            self._next_letters[start[:-1]] = self._next_letters.get(start[:-1], "") + start[-1]
        self._homophones = SoundAlike(tables).homophones

    def commonest(self, count: int) -> list[str]:
        return [spelling for _, spelling in islice(self._common.values(), count)]

    def is_respelling(self, typed: str, spelling: str, foreign: bool) -> bool:
        """Whether the two differ only by accents, sound-alike letters, doubled letters or the order of letters.

        The last two are too weak to explain away a word that is common in another language.
        """
        key, other = key_of(typed), key_of(spelling)
        doubled = [letter for letter, _ in groupby(key)] == [letter for letter, _ in groupby(other)]
        if key != other and (doubled or sorted(key) == sorted(other)):
            return not foreign
        return key == other or other in self._homophones(key)

    @lazy
    def _endings(self) -> Counter[str]:
        return Counter(key[-_ENDING:] for key in self._common)

    def has_common_ending(self, typed: str) -> bool:
        return self._endings[key_of(typed)[-_ENDING:]] >= _WORDS_WITH_A_COMMON_ENDING

    def has_neighbour(self, typed: str) -> bool:
        key = key_of(typed)
        return not self._common.keys().isdisjoint([key, *self._homophones(key), *self._slips(key)])

    def neighbours(self, typed: str) -> dict[str, float]:
        """The common words that are a slip or a sound-alike letter away, with their frequencies."""
        key = key_of(typed)
        near = self._common.keys() & [key, *self._homophones(key), *self._slips(key)]
        return {spelling: zipf for zipf, spelling in map(self._common.__getitem__, near)}

    def _slips(self, key: str) -> Iterator[str]:
        """A letter dropped, swapped, added or changed, wherever some common word begins with what comes before."""
        for at in range(len(key) + 1):
            before, after, beyond = key[:at], key[at:], key[at + 1 :]
            letters = self._next_letters.get(before[:_BEGINNING] if at < _BEGINNING else "", "")
            if at >= _BEGINNING and before[_BEGINNING - 1] not in self._next_letters.get(before[: _BEGINNING - 1], ""):
                return
            yield before + beyond
            yield before + beyond[:1] + after[:1] + beyond[1:]
            yield from [before + letter + rest for letter in letters for rest in (after, beyond)]

    def correction(self, typed: str) -> str | None:
        """Wrong accents are likeliest, then a spelling that sounds the same, then a slip of one key."""
        key = key_of(typed)
        if len(key) > _LONGEST_CORRECTED:
            return None
        for candidates in ([key], self._homophones(key), self._slips(key) if len(key) > 2 else ()):
            found = sorted((self._common[word] for word in self._common.keys() & candidates), reverse=True)
            found = [candidate for candidate in found if candidate[1] != typed]
            if found:
                return found[0][1] if len(found) == 1 or found[0][0] - found[1][0] >= _CLEAR_LEAD else None
        return None
