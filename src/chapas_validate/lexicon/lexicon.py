"""Finds every reading of a word in a pack.

Listed stems and their derived forms come first. Only a word with none is tried as a prefixed form, a hyphenated
compound, a word of a Hunspell dictionary (with its class guessed from its ending), and last a probable name.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import marisa_trie

from ..store.locks import lazy
from ..store.packfile import PackFile
from ..store.sections import MorphologyTables
from ..text.words import accents_fit, key_of
from . import added_forms
from .common_words import SECTION, CommonWords
from .derivation import Derivations, Step
from .hunspell import Hunspell
from .layer import Layer, class_of, table_layer
from .morphology import Features, FeatureTest, Morphology, cell_prior, features_of
from .patterns import LONGEST_WORD as LONGEST_WORD
from .reading import Reading

_RARE_WEIGHT = 2.0


class Usage(NamedTuple):
    """How a spelling occurs in real text."""

    zipf: float
    origin: str
    """The language that it belongs to if foreign, or `name` if it seems one."""

    @property
    def is_foreign(self) -> bool:
        return self.origin not in ("", "name")


class Lexicon:
    def __init__(self, pack: PackFile, extra_words: Iterable[str] = ()) -> None:
        self._pack = pack
        self.tables: MorphologyTables = pack.json("morphology")
        self._bound_endings = tuple(self.tables.get("bound_endings", "").split())
        self.own_keys = self.tables.get("own_keys", "")
        self._derivations = Derivations(self.tables)
        rules = pack.json(added_forms.SECTION)
        self._added_forms = added_forms.AddedForms(rules, self.tables) if rules else None
        self._compounds = [
            (FeatureTest(c["first"]), FeatureTest(c["last"]), features_of(c.get("becomes", "")))
            for c in self.tables.get("compound", [])
        ]
        self._inflected: dict[tuple[Features, Features], tuple[Features, float]] = {}
        self._layers = [
            Layer(pack.sections[f"layer.{n}.stems"], pack.sections[f"layer.{n}.tables"])
            for n in range(pack.header["layers"])
        ]
        if extra_words:
            self._layers.append(table_layer(extra_words, self.morphology))
        self._common = CommonWords(pack) if SECTION in pack.sections else None
        self._newer_layers = self._layers[self._common.layers :] if self._common else []
        self.phrase_starts = frozenset().union(*(layer.phrase_starts for layer in self._layers))

    @lazy
    def morphology(self) -> Morphology:
        return Morphology(self.tables)

    @lazy
    def dictionaries(self) -> list[tuple[str, Hunspell]]:
        return [self._dictionary(n) for n in range(self._pack.header["dictionaries"])]

    def _dictionary(self, number: int) -> tuple[str, Hunspell]:
        trie = marisa_trie.BytesTrie().frombytes(self._pack.sections[f"hunspell.{number}.roots"])

        def roots(key: str) -> list[tuple[str, str]]:
            records = (record.decode().partition("\t") for record in trie.get(key, ()))
            return [(root or key, flags) for root, _, flags in records]

        affixes = self._pack.json(f"hunspell.{number}.affixes")
        return affixes["name"], Hunspell(affixes, roots)

    @lazy
    def _usage(self) -> Any:
        trie = marisa_trie.BytesTrie()
        return trie.frombytes(self._pack.sections["usage"]) if "usage" in self._pack.sections else trie

    def usage(self, spelling: str) -> Usage:
        for record in self._usage.get(spelling, ()):
            return Usage(record[0] / 10, record[1:].decode())
        return Usage(0.0, "")

    def listed(self, key: str) -> list[Reading]:
        return self._stored(key) + self._added(key) if self._added_forms else self._stored(key)

    def _added(self, key: str) -> list[Reading]:
        if (rules := self._added_forms) is None:
            return []
        bases = (base for base_key in rules.base_keys(key) for base in self._stored(base_key))
        return [form for base in bases for form in rules.made_from(base) if key_of(form.spelling) == key]

    def sisters(self, reading: Reading) -> Iterator[Reading]:
        """The forms of the same lemma, derived in the same way, and then those that the dialect adds."""
        yield from reading.sisters()
        if self._added_forms and reading.stem:
            for base in replace(reading, steps=()).sisters():
                for added in self._added_forms.made_from(base):
                    form: Reading | None = added
                    for step in reading.steps:
                        form = form and form.derive(step)
                    if form:
                        yield form

    def _stored(self, key: str) -> list[Reading]:
        readings = []
        for layer in self._layers:
            for stem, ending, cell in layer.find(key):
                known = self._inflected.get((stem.features, cell))
                if known is None:  # shared, which saves most of a cached word's memory
                    known = self._inflected[stem.features, cell] = (stem.features | cell, cell_prior(self.tables, cell))
                weight = round(stem.weight + known[1], 2)
                readings.append(Reading(stem.spelling + ending, stem.lemma, known[0], weight, stem.source, stem, cell))
        return readings

    def _suffixed(self, key: str) -> list[Reading]:
        readings = self.listed(key)
        for base_key, steps in self._derivations.by_ending(key):
            readings += _derived(self.listed(base_key), steps)
        return readings

    def _prefixed(self, key: str) -> list[Reading]:
        found = self._derivations.by_prefix(key)
        return [reading for base_key, steps in found for reading in _derived(self._suffixed(base_key), steps)]

    def _hyphenated(self, key: str) -> list[Reading]:
        """Two parts only: a longer chain that no list has is a way to smuggle in words."""
        if key.count("-") != 1:
            return []
        firsts, lasts = (self._suffixed(part) for part in key.split("-"))
        return [
            Reading(spelling, spelling, becomes or last.features, _RARE_WEIGHT, "compound")
            for fits_first, fits_last, becomes in self._compounds
            for first in firsts
            if fits_first(first.features)
            for last in lasts
            if fits_last(last.features)
            for spelling in [f"{first.spelling}-{last.spelling}"]
        ]

    def in_dictionaries(self, typed: str) -> list[Reading]:
        found = {
            spelling: (root, name)
            for name, dictionary in self.dictionaries
            for spelling, root in dictionary.words(typed)
        } or {word: (word, name) for name, dictionary in self.dictionaries for word in dictionary.compound_words(typed)}
        return [
            Reading(spelling, root, features | {"guessed"}, _RARE_WEIGHT, name)
            for spelling, (root, name) in found.items()
            if spelling == root or not spelling.endswith(self._bound_endings)
            for features in self.morphology.guess_form(spelling)
        ]

    def readings(self, typed: str) -> list[Reading]:
        """The readings of every spelling that `typed` is, or would be with more accents."""
        if len(typed) > LONGEST_WORD:
            return []
        common = self._common.readings(typed) if self._common else []
        has_news = self._newer_layers or self._added_forms
        return common if common and not (has_news and self._has_newer_readings(typed)) else self.analyse(typed)

    def _has_newer_readings(self, typed: str) -> bool:
        key = key_of(typed)
        keys = [key, *(base for base, _ in self._derivations.by_prefix(key))]
        keys += [base for whole in keys for base, _ in self._derivations.by_ending(whole)]
        return any(layer.find(key) for layer in self._newer_layers for key in keys) or any(map(self._added, keys))

    def base_keys(self, key: str) -> list[str]:
        """The keys of the forms that this one could be made from, by a suffix or as a dialect's added form."""
        keys = [base for base, _ in self._derivations.by_ending(key)]
        return keys + self._added_forms.base_keys(key) if self._added_forms else keys

    def with_paradigm(self, reading: Reading) -> Reading:
        """The same reading, able to give its other forms."""
        same = (
            other
            for other in (() if reading.stem else self.analyse(reading.spelling))
            if (other.spelling, other.lemma, other.features) == (reading.spelling, reading.lemma, reading.features)
        )
        return next(same, reading)

    def analyse(self, typed: str) -> list[Reading]:
        key = key_of(typed)
        listed = _fitting(typed, self._suffixed(key))
        if direct := [r for r in listed if "last_resort" not in r.features and not _is_coined(r)]:
            # Zapatilla is a word of its own, not a small zapata; a guessed class says too little to settle that.
            described = {class_of(r.features) for r in direct if not r.features & {"guessed", "rare"}}
            return direct + [r for r in listed if _is_coined(r) and class_of(r.features) not in described]
        usage = self.usage(typed)
        names = [reading for reading in listed if "last_resort" in reading.features]
        coined = [r for r in listed if _is_coined(r)] or _fitting(typed, self._prefixed(key) + self._hyphenated(key))
        known = [] if "'" in key else self.in_dictionaries(typed)
        if known:
            return (coined or known) + names
        if regular := [reading for reading in coined if reading.steps and not _is_coined(reading)]:
            return regular + names
        if coined and not usage.is_foreign:
            return (coined if usage.zipf else [replace(r, features=r.features | {"coined"}) for r in coined]) + names
        return names


def _is_coined(reading: Reading) -> bool:
    return any(not step.derivation.inflection for step in reading.steps)


def _derived(bases: list[Reading], steps: list[Step]) -> list[Reading]:
    return [derived for base in bases for step in steps if (derived := base.derive(step))]


def _fitting(typed: str, readings: list[Reading]) -> list[Reading]:
    return [r for r in readings if len(r.spelling) == len(typed) and accents_fit(typed, r.spelling)]
