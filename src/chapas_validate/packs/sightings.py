"""Counts the words of a text that a pack lacks, in memory that does not grow with the text."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ..lexicon.dialect import Dialect
from ..lexicon.lexicon import Lexicon
from ..lexicon.reading import Reading
from ..text.words import key_of, spelling_of, split
from ..verdict import FaultCode

_MOST_SIGHTINGS = 20_000
_CACHED_WORDS = 20_000
_SHORTEST, _LONGEST = 3, 30
_WORDS_AROUND = 4
_GOOD_EXAMPLE = 5
_LAUGHTER = re.compile(
    r"(?=(?:.*[jh]){2})(?:[ajhks]{4,}|[ejh]{4,}|[ijh]{4,}|[ojh]{4,}|[ujh]{4,})|.{0,3}(?:[jh]+[aeiou]+){3,}.{0,3}"
    r"|k{3,}.?|(?:rs){2,}r?|[huase]*(?:hua|ahu|shua|hue){2}[huase]*|(?:ju+a+){2,}|(?:ka){2,}k?|x+d+|l+(?:o+l+)+"
    r"|lmf?ao+|rofl|a?[jh]+[aei]+[jh]*|[asdfghjklñ]*(?:[sdfghjkl]{4}|asd)[asdfghjklñ]*"
).fullmatch
_STRETCHED = re.compile(r"(.)\1{2,}|([aeiou])\2$")
_NO_VOWEL = re.compile("[b-df-hj-np-tv-xz]+").fullmatch


@dataclass(slots=True)
class Sighting:
    count: int = 0
    capitalised: int = 0
    """Times that it had a capital where a common word would not."""
    lower_case: int = 0
    genders: list[str] = field(default_factory=list)
    """Those of the first few determiners seen before it; empty text for one with no gender."""
    example: str = ""
    elsewhere: Reading | None = None
    """Its reading, if the pack has it only as another region's word."""


class _Word(NamedTuple):
    spelling: str
    is_lacking: bool = False
    gender: str | None = None
    """For a determiner."""
    elsewhere: Reading | None = None


class Sightings:
    def __init__(self, lexicon: Lexicon, dialect: Dialect, common: frozenset[str]) -> None:
        self._lexicon, self._dialect, self._common = lexicon, dialect, common
        self._word = lru_cache(_CACHED_WORDS)(self._look_up)
        self.found: dict[str, Sighting] = {}
        self.common_counts: Counter[str] = Counter()
        self.words_read = 0

    def _look_up(self, written: str) -> _Word:
        spelling = spelling_of(written)
        if readings := self._lexicon.readings(spelling):
            return self._known(spelling, readings)
        if "'" in spelling:  # l'amore, dog's: the longer part is the word, but the didn of didn't is none
            return _Word(spelling) if spelling.endswith("n't") else self._word(max(spelling.split("'"), key=len))
        key = key_of(spelling)
        if "-" in key and all(map(self._lexicon.readings, spelling.split("-"))):
            return _Word(spelling)
        letters = key.replace("-", "").replace("·", "")
        if not (_SHORTEST <= len(key) <= _LONGEST and letters.isalpha()) or _NO_VOWEL(key) or _LAUGHTER(key):
            return _Word(spelling)
        if _STRETCHED.search(spelling):
            single = _STRETCHED.sub(r"\1\2", spelling)
            if self._lexicon.readings(_STRETCHED.sub(r"\1\1\2\2", spelling)) or self._lexicon.readings(single):
                return _Word(spelling)
            if re.search(r"(.)\1\1", spelling):
                return self._word(single)
        return _Word(spelling, is_lacking=not self._dialect.bans(spelling))

    def _known(self, spelling: str, readings: list[Reading]) -> _Word:
        likeliest = max(readings, key=lambda reading: reading.weight)
        objections = (self._dialect.objection(reading) for reading in readings)
        if all(o and o.code is FaultCode.WRONG_DIALECT and not o.feature and o.regions for o in objections):
            return _Word(spelling, is_lacking=True, elsewhere=likeliest)
        determiner = next((r.features for r in readings if "det" in r.features and r.spelling == spelling), None)
        if determiner is None:
            return _Word(spelling)
        genders = determiner & {"m", "f"}
        return _Word(spelling, gender=min(genders) if len(genders) == 1 else "")

    def add(self, line: str) -> None:
        spans, _ = split(line)
        self.words_read += len(spans)
        gender = None
        for at, (start, end) in enumerate(spans):
            word = self._word(line[start : min(end, start + 2 * _LONGEST)])
            if word.is_lacking:
                self._sight(word, line, spans, at, gender)
            elif word.spelling in self._common:
                self.common_counts[word.spelling] += 1
            gender = word.gender

    def _sight(self, word: _Word, line: str, spans: list[tuple[int, int]], at: int, gender: str | None) -> None:
        if word.spelling not in self.found:
            if len(self.found) >= _MOST_SIGHTINGS:
                self._forget_the_rarest()
            self.found[word.spelling] = Sighting(elsewhere=word.elsewhere)
        sighting, (start, end) = self.found[word.spelling], spans[at]
        sighting.count += 1
        follows_a_word = at > 0 and line[spans[at - 1][1] : start].strip() in ("", ",")
        sighting.capitalised += follows_a_word and line[start:end].istitle()
        sighting.lower_case += line[start:end].islower()
        if gender is not None and follows_a_word and len(sighting.genders) < _GOOD_EXAMPLE:
            sighting.genders.append(gender)
        if sighting.example.count(" ") < min(len(spans), _GOOD_EXAMPLE) - 1 or not sighting.example:
            around = spans[max(0, at - _WORDS_AROUND) : at + _WORDS_AROUND + 1]
            sighting.example = " ".join(line[a:b][:_LONGEST] for a, b in around)

    def _forget_the_rarest(self) -> None:
        """A word that matters comes again."""
        kept = sorted(self.found, key=lambda word: -self.found[word].count)[: _MOST_SIGHTINGS // 2]
        self.found = {word: self.found[word] for word in kept}
