"""Turns a word into the grammar's leaves: its readings, each with a cost and any objection to it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import attrgetter
from typing import cast

from ..lexicon.dialect import Dialect, Objection
from ..lexicon.layer import class_of
from ..lexicon.lexicon import LONGEST_WORD, Lexicon
from ..lexicon.morphology import Features, features_of
from ..lexicon.reading import Reading
from ..nlp import pipelines
from ..store.packfile import PackFile
from ..text.words import LONGEST_PHRASE, key_of
from ..verdict import FaultCode
from .chart import Cell, Parser, Phrase, cell_of
from .patterns import NEVER

OBJECTION_COSTS = {FaultCode.WRONG_DIALECT: 1.0, FaultCode.BANNED_WORD: 0.05}
_COST_PER_ZIPF = 0.8
_FREE_ZIPF = 0.4
_MISSING_ACCENT_COST = 0.2
_COST_PER_ZIPF_OF_SPELLING = 0.6
_FREE_ZIPF_OF_SPELLING = 0.8
_FEATURE_COSTS = {"rare": 1.2, "guessed": 0.4, "coined": 0.6, "last_resort": 0.3, "unlisted": 0.8}
_LIKELY_READING = 1.0
_UNRIVALLED_DISCOUNT = 0.5
_LONG_PHRASE_DISCOUNT = 0.2
"""Enough for a listed title to stand as a statement, but not to take the place of a natural tree."""
_UNLISTED_NAMES = (features_of("name family sg"), features_of("name brand sg"))
_MOST_APOSTROPHES = 3
_WEIGHT = attrgetter("weight")
_CACHED_WORDS = 30_000


@dataclass(slots=True)
class Leaf:
    reading: Reading
    objection: Objection | None


@dataclass(slots=True)
class Token:
    spelling: str
    key: str
    readings: list[Reading]
    """Likeliest first."""
    cell: Cell
    local_cell: Cell
    """The part of `cell` to which nobody objects."""

    @property
    def cheapest_leaf(self) -> Leaf:
        _, _, _, leaf, _ = self.cell[0]
        return cast(Leaf, leaf)


class _Kinds(dict[Features, tuple[int, float, int]]):
    """The state and cost of a set of features, and the `also_` bit that it lends to its word's other readings."""

    def __init__(self, parser: Parser | None) -> None:
        self._parser = parser

    def __missing__(self, features: Features) -> tuple[int, float, int]:
        cost = sum([_FEATURE_COSTS[name] for name in _FEATURE_COSTS if name in features])
        parser = self._parser
        also = parser.rules.bits.get(f"also_{class_of(features)}", 0) if parser else 0
        kind = self[features] = (parser.state_of(features) if parser else 0, cost, also)
        return kind


class Vocabulary:
    def __init__(
        self,
        pack: PackFile,
        parser: Parser | None,
        extra_words: Iterable[str],
        banned_words: Iterable[str],
        distinct_letters: str,
        strict_accents: bool,
    ) -> None:
        self.lexicon = Lexicon(pack, extra_words)
        self.dialect = Dialect(pack.json("dialect"), self.lexicon, extra_words, banned_words)
        self.language: str = pack.header["tag"].partition("-")[0]
        self._parser = parser
        bits = parser.rules.bits if parser else {}
        self._lemma_bits = {name[1:]: bit for name, bit in bits.items() if name[0] == "="}
        self._distinct_letters = distinct_letters
        self._folded_letters = key_of(distinct_letters)
        self._strict_accents = strict_accents
        self._kinds = _Kinds(parser)
        self.tokens = lru_cache(_CACHED_WORDS)(self._tokens)
        self.carefully_typed = lru_cache(_CACHED_WORDS // 10)(self._carefully_typed)
        self.phrase = lru_cache(_CACHED_WORDS // 10)(self._phrase)

    def as_name(self, typed: str) -> Token:
        """A word that no source has, read as a surname or a brand."""
        return self.token_of(typed, [Reading(typed, typed, kind, 0, "") for kind in _UNLISTED_NAMES])

    def by_ending(self, typed: str) -> Token:
        """A word that no source has, read as its ending suggests."""
        guesses = self.lexicon.morphology.guess_form(typed)
        return self.token_of(typed, [Reading(typed, typed, kind | {"guessed"}, 0, "") for kind in guesses])

    def readings(self, typed: str) -> list[Reading]:
        readings = self.lexicon.readings(typed)
        if self._strict_accents:
            return [reading for reading in readings if reading.spelling == typed]
        if key_of(typed[:1]) not in self._folded_letters:
            return readings
        # A letter that the game counts apart is no accent: nandú does not stand for ñandú.
        return [r for r in readings if r.spelling[0] == typed[0] or r.spelling[0] not in self._distinct_letters]

    def _carefully_typed(self, typed: str) -> tuple[Token, ...]:
        """The tokens of a word by a player who does type accents, so that a missing one counts against a reading."""
        return tuple(
            token
            if all(reading.spelling == token.spelling for reading in token.readings)
            else self.token_of(token.spelling, token.readings, careful=True)
            for token in self.tokens(typed)
        )

    def _tokens(self, typed: str) -> tuple[Token, ...]:
        """One token, or several for a word with an apostrophe. A token without readings is unknown."""
        if readings := self.readings(typed):
            return (self.token_of(typed, readings),)
        if "." in typed:
            readings = self.readings(typed.replace(".", ""))
        if not readings and 0 < typed.count("'") <= _MOST_APOSTROPHES and len(typed) <= LONGEST_WORD:
            parts = [self.token_of(part, self.readings(part)) for part in pipelines.tokenise(typed, self.language)]
            if len(parts) > 1 and all(part.readings for part in parts):
                return tuple(parts)
            readings = self.lexicon.in_dictionaries(typed)
        if not readings and self._parser is None:
            return self._loosely(typed)
        if not readings and typed.isalpha() and len(typed) <= LONGEST_WORD:
            readings = self._with_a_hyphen(typed)
        return (self.token_of(typed, readings),)

    def _with_a_hyphen(self, typed: str) -> list[Reading]:
        """A listed compound that people also write solid, as viralata."""
        if self._strict_accents or not self.lexicon.usage(typed).zipf:
            return []
        key = key_of(typed)
        found = (
            reading for cut in range(2, len(key) - 2) for reading in self.lexicon.listed(f"{key[:cut]}-{key[cut:]}")
        )
        return [replace(reading, spelling=reading.spelling.replace("-", "")) for reading in found]

    def _loosely(self, typed: str) -> tuple[Token, ...]:
        """With no tables to say what a hyphen may join (veux-tu, va-t-il), any two words may be joined."""
        parts = typed.split("-")
        if all(parts) and (len(parts) == 2 or (len(parts) == 3 and len(parts[1]) == 1)):
            tokens = [self.tokens(part) for part in (parts[0], parts[-1])]
            if all(token.readings for part in tokens for token in part):
                return (self.token_of(typed, [replace(r, spelling=typed) for r in tokens[0][-1].readings]),)
        return (self.token_of(typed, self.readings(typed.replace("oe", "œ").replace("ae", "æ"))),)

    def _phrase(self, typed: str) -> Token:
        readings = [reading for reading in self.lexicon.readings(typed) if "guessed" not in reading.features]
        return self.token_of(typed, readings, typed.count("_") + 1)

    def phrases(self, tokens: list[Token], pauses: list[bool]) -> dict[tuple[int, int], Token]:
        """Names and set phrases of several words, by their spans."""
        found = {}
        for start in range(len(tokens) - 1):
            if f"{tokens[start].key}_{tokens[start + 1].key}" in self.lexicon.phrase_starts:
                for end in range(start + 2, min(len(tokens), start + LONGEST_PHRASE) + 1):
                    if pauses[end - 1]:
                        break
                    phrase = self.phrase("_".join(token.spelling for token in tokens[start:end]))
                    if phrase.readings:
                        found[start, end] = phrase
        return found

    def token_of(self, typed: str, readings: list[Reading], width: int = 1, careful: bool = False) -> Token:
        kinds, lemma_bits, objection_to = self._kinds, self._lemma_bits, self.dialect.objection
        # Being rare or guessed counts for less against a word with no better reading. A phrase has its words'.
        share = _UNRIVALLED_DISCOUNT if "_" not in typed else _LONG_PHRASE_DISCOUNT * (width > 2)
        if len(readings) == 1 and (only := readings[0]).spelling == typed and not objection_to(only):
            # Half of all words, with nothing to weigh.
            state, cost, also = kinds[only.features]
            state |= lemma_bits.get(only.lemma, 0) | (also if cost < _LIKELY_READING else 0)
            cell: Cell = [(cost - share * cost, state, None, Leaf(only, None), width)]
            return Token(typed, key_of(typed), readings, cell, cell)
        readings.sort(key=_WEIGHT, reverse=True)
        likeliest: dict[str, float] = {}
        priced, also, plainest = [], 0, NEVER
        for reading in readings:
            state, cost, class_bit = kinds[reading.features]
            if cost < plainest:
                plainest = cost
            top = likeliest.setdefault(reading.spelling, reading.weight)
            if reading.weight < top - _FREE_ZIPF:
                cost += (top - _FREE_ZIPF - reading.weight) * _COST_PER_ZIPF
            if reading.spelling != typed:
                lag = readings[0].weight - top - (0 if careful else _FREE_ZIPF_OF_SPELLING)
                cost += _MISSING_ACCENT_COST * careful + max(0, lag) * _COST_PER_ZIPF_OF_SPELLING
            if cost < _LIKELY_READING:
                also |= class_bit
            priced.append((cost, state | lemma_bits.get(reading.lemma, 0), reading))
        local: list[Phrase] = []
        objected: list[Phrase] = []
        for cost, state, reading in priced:
            cost -= share * plainest
            if objection := objection_to(reading):
                cost += OBJECTION_COSTS[objection.code]
            (objected if objection else local).append((cost, state | also, None, Leaf(reading, objection), width))
        local_cell = cell_of(local)
        return Token(typed, key_of(typed), readings, cell_of(local + objected) if objected else local_cell, local_cell)
