"""Merges a recipe's lists with its spelling dictionaries, and inflects and weighs every lemma."""

import statistics
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from ..lexicon.layer import Entry, Lexeme, class_of, classify, inflect_entry
from ..lexicon.morphology import FeatureTest, Morphology, cell_prior, features_of
from ..lexicon.typos import SoundAlike
from ..store.sections import MorphologyTables
from ..text.words import key_of
from .hunspell_files import SpellingDictionary

_DISTINCT = features_of("m f gendered pl invariable uninflected")
_ONE_PERSON = features_of("given family figure full unlisted")
_LEAST_LISTED_WEIGHT = 2.0
_GREATEST_RARE_WEIGHT = 4.0
_LEAST_MODAL_WEIGHT = 4.7
_UNSEEN_FORM = 0.5
_OFTEN_MISSPELT = 4.0
"""A name that sounds like a word this common would hide its misspelling."""
# How much commoner than its other forms a singular is believed to be, and a plural than its singular.
_SINGULAR_LEAD, _MASS_SINGULAR_LEAD, _PLURAL_LEAD = 1.5, 3.0, 0.5
# A name's count is that of the common word it is spelt like, as with Rosa or Mesa.
_GREATEST_NAME_WEIGHTS = {"given": 4.6, "place": 4.4, "family": 3.6}
_GREATEST_NAME_WEIGHT = 3.9


class LexemeMaker:
    def __init__(
        self, tables: MorphologyTables, dictionaries: list[SpellingDictionary], zipf: dict[str, float]
    ) -> None:
        self._tables = tables
        self._morphology = Morphology(tables)
        self._dictionaries = dictionaries
        self._zipf = zipf
        self._roots = cache(self._roots_of)
        gauge = FeatureTest(tables.get("verb_gauge", "inf"))
        self._gauge = cache(
            lambda cells: [
                (n, cell_prior(tables, features_of(c))) for n, c in enumerate(cells) if gauge(features_of(c))
            ]
        )

    def _roots_of(self, spelling: str) -> set[str]:
        return {root for dictionary in self._dictionaries for root in dictionary.roots_of(spelling)}

    def attested(self, lemma: str, form: str) -> bool:
        roots = self._roots(form)
        if lemma in roots or not roots:
            return bool(roots)
        own = self._roots(lemma)
        return (lemma == form or lemma not in own) and not roots.isdisjoint(
            own
        )  # a prefixed lemma has its root's forms

    def lexemes(
        self,
        listed: list[Entry],
        function_words: list[Entry],
        name_sources: list[SpellingDictionary],
        fetched_names: set[tuple[str, str]],
    ) -> Iterator[Lexeme]:
        closed = {entry.lemma for entry in function_words}
        entries = [e for entry in listed for e in ([entry] if entry.word_class else classify(entry, self._morphology))]
        # The function words' file says all there is to say of them as adverbs, names and rarities.
        entries = [
            e
            for e in entries
            if e.lemma not in closed
            or "place" in e.features
            or not (e.word_class in ("adv", "name") or "rare" in e.features)
        ]
        entries += self._guessed(entries, closed)
        for entry in [
            *function_words,
            *merged(entries),
            *self._last_resort_names(entries, name_sources, fetched_names),
        ]:
            if entry.features & _ONE_PERSON and entry.word_class == "name" and "pl" not in entry.features:
                entry = replace(entry, features=entry.features | {"sg"})
            forms, cells = inflect_entry(entry, self._morphology, self.attested)
            yield Lexeme(entry, forms, cells, self._weight(entry, forms, cells))

    def _headwords(self, dictionary: SpellingDictionary) -> Iterator[str]:
        """The entries, and those of their prefixed forms that are in use."""
        prefixes: dict[str, set[tuple[str, str]]] = {}
        for flag, strip, add, _, _ in dictionary.affixes["PFX"]:
            if add.isalpha():
                prefixes.setdefault(flag, set()).add((strip, add))
        for entries in dictionary.roots.values():
            for root, flags in entries:
                yield root
                for flag in sorted(prefixes.keys() & flags):
                    words = (add + root[len(strip) :] for strip, add in sorted(prefixes[flag]))
                    yield from (word for word in words if word in self._zipf and self._roots(word))

    def _guessed(self, listed: list[Entry], closed: set[str]) -> list[Entry]:
        """Headwords that no list describes. Those never seen in text are left to be looked up when played."""
        described = {(entry.lemma, entry.word_class == "verb") for entry in listed}
        verbs_are_listed = self._tables.get("listed_words_are_complete", False)
        guessed, seen = [], set(closed)
        for dictionary in self._dictionaries:
            for word in self._headwords(dictionary):
                if word in seen or word not in self._zipf or not word.isalpha():
                    continue
                seen.add(word)
                # The lists cover the common words, so a common headword outside them is some verb's irregular form.
                nominal = (word, False) in described or (bool(listed) and self._zipf[word] > _GREATEST_RARE_WEIGHT)
                verbal = (word, True) in described
                if verbal or (nominal and verbs_are_listed):
                    continue
                for features in self._morphology.guess_lemma(word, self.attested):
                    if "verb" in features or not nominal:
                        # A dictionary that conjugates a word proves it a verb; an ending only hints at the rest.
                        marks = set() if "verb" in features else {"guessed"}
                        guessed.append(Entry(word, class_of(features), features | marks, source=dictionary.name))
        return guessed

    def _last_resort_names(
        self, listed: list[Entry], sources: list[SpellingDictionary], fetched: set[tuple[str, str]]
    ) -> Iterator[Entry]:
        """Fetched names, the dictionaries' capitalised entries and the parts of full names, unless they are words."""
        common = {key_of(word) for word, zipf in self._zipf.items() if zipf >= _OFTEN_MISSPELT and self._roots(word)}
        sounds = SoundAlike(self._tables)
        kinds = {(name, kind) for name, kind in fetched if common.isdisjoint(sounds.homophones(key_of(name)))}
        for entry in listed:
            if entry.word_class == "name" and "full" in entry.features:
                parts = entry.lemma.split("_")
                kinds |= {(parts[0], "given"), (parts[-1], "family")}
        classed = {name for name, _ in kinds}
        kinds |= {(name, "unlisted") for source in sources for name in source.names - classed if name in self._zipf}
        taken = {key for source in sources for key in source.roots} | {key_of(entry.lemma) for entry in listed}
        for name, kind in sorted(kinds):
            if key_of(name) not in taken and len(name) > 2 and name.isalpha():
                yield Entry(name, "name", features_of(f"name {kind} last_resort"), source="probable names")

    def _weight(self, entry: Entry, forms: list[str], cells: tuple[str, ...]) -> float:
        weight = self._zipf.get(entry.lemma, 0.0)
        if entry.word_class == "verb" and (gauge := self._gauge(cells)):
            # Single forms are often another word too, so the middle one of several speaks for the verb.
            weight = statistics.median_low(self._zipf.get(forms[n], _UNSEEN_FORM) - prior for n, prior in gauge)
            if "modal" in entry.features:  # several are defective, and lack the very forms that are counted
                weight = max(weight, _LEAST_MODAL_WEIGHT)
        elif entry.word_class == "name":
            limits = [limit for kind, limit in _GREATEST_NAME_WEIGHTS.items() if kind in entry.features]
            weight = min(weight, max(limits, default=_GREATEST_NAME_WEIGHT))
        elif len(forms) > 1 and entry.word_class in ("noun", "adj"):
            # Likewise, a plural far rarer than its singular shows that the singular's count is another word's.
            others = max(self._zipf.get(form, 0.0) for form in forms[1:])
            lead = _MASS_SINGULAR_LEAD if "mass" in entry.features else _SINGULAR_LEAD
            weight = max(min(weight, others + lead), others - _PLURAL_LEAD, weight - _SINGULAR_LEAD)
        if "rare" in entry.features or "guessed" in entry.features:
            return min(weight, _GREATEST_RARE_WEIGHT)
        return weight if entry.word_class == "verb" else max(weight, _LEAST_LISTED_WEIGHT)


def merged(entries: Iterable[Entry]) -> Iterator[Entry]:
    """One entry for each lemma, class and gender. An entry that gives no gender adds its features to all."""
    groups: dict[tuple[str, str], dict[frozenset[str], Entry]] = {}
    for entry in entries:
        group = groups.setdefault((entry.lemma, entry.word_class), {})
        key = entry.features - {"rare"} if entry.word_class == "name" else entry.features & _DISTINCT
        group[key] = _union(group[key], entry) if key in group else entry
    for group in groups.values():
        general = group.pop(frozenset(), None) if any(key and "uninflected" not in key for key in group) else None
        for entry in group.values():
            yield replace(entry, features=entry.features | general.features - {"rare"}) if general else entry


def _union(first: Entry, second: Entry) -> Entry:
    features = first.features | second.features
    if "rare" in features and not ("rare" in first.features and "rare" in second.features):
        # `table?` as a verb stays rare when another list only adds that it takes an object; `mass?` is dropped.
        common = second if "rare" in first.features else first
        features = features if first.word_class == "verb" and len(common.features) > 1 else common.features
    return replace(first, features=features, listed_forms=first.listed_forms or second.listed_forms)
