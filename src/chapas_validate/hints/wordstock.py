"""Turns the phrasebook's lists into forms that this table's referee has no objection to."""

from functools import lru_cache
from typing import NamedTuple

from ..grammar.leaves import Vocabulary
from ..lexicon.morphology import Features, features_of
from ..lexicon.reading import Reading
from ..matcher import Matcher
from ..text.words import spelling_of
from .phrasebook import Form, Term, WordList

_GENDERS, _NUMBERS = features_of("m f"), features_of("sg pl")
_AGREEMENTS = [(gender, number) for gender in sorted(_GENDERS) for number in sorted(_NUMBERS)]
ANY_AGREEMENT = (1 << len(_AGREEMENTS)) - 1
_COMMON_ZIPF, _COST_PER_ZIPF = 4.0, 0.25
_CACHED_LISTS, _CACHED_CHOICES = 10_000, 80_000


class Choice(NamedTuple):
    text: str
    lemma: str
    cost: float
    agreement: int = ANY_AGREEMENT
    """A bit for each pair of gender and number that it may have."""


def _agreement(features: Features) -> int:
    genders, numbers = features & _GENDERS or _GENDERS, features & _NUMBERS or _NUMBERS
    return sum(1 << n for n, (gender, number) in enumerate(_AGREEMENTS) if gender in genders and number in numbers)


def _sure_agreement(reading: Reading, rivals: list[Reading], fixed: bool) -> int:
    """Nothing may agree with a thing whose gender depends on its sense: la rosa, el rosa."""
    if "noun" in reading.features and reading.features.isdisjoint(("human", "gendered")):
        things = (r.features for r in rivals if r.lemma == reading.lemma and r.features.isdisjoint(("human", "rare")))
        if _GENDERS.issubset(frozenset().union(*things)):
            return 0
    return _agreement(frozenset(["pl"])) if fixed else ANY_AGREEMENT


def _rarity(reading: Reading) -> float:
    return max(0.0, _COMMON_ZIPF - reading.weight) * _COST_PER_ZIPF


class Wordstock:
    """Words are inflected one initial at a time, when first wanted."""

    def __init__(self, vocabulary: Vocabulary, matcher: Matcher) -> None:
        self._vocabulary = vocabulary
        self._matcher = matcher
        self._by_initials = lru_cache(_CACHED_LISTS)(self._index)
        self.choices = lru_cache(_CACHED_CHOICES)(self._choices)
        self.forms = lru_cache(_CACHED_CHOICES)(self._forms)

    def readings(self, spelling: str) -> list[Reading]:
        """Those that are spelt just so and at home at this table, likeliest first."""
        readings = self._vocabulary.tokens(spelling)[0].readings
        return [r for r in readings if r.spelling == spelling and self._vocabulary.dialect.objection(r) is None]

    def as_typed(self, text: str, form: Form | None) -> Choice | None:
        """A player's own word, if it can be read as this form."""
        readings = self._vocabulary.tokens(spelling_of(text))[0].readings
        for reading in readings if form else ():
            # A verb is listed as its infinitive, which no other form of it would pass for.
            fits = form and (form.wanted or form.listed)(reading.features)
            if fits and "rare" not in reading.features:
                return Choice(text, reading.lemma, 0.0, _agreement(reading.features))
        return None

    def _index(self, words: WordList) -> dict[str, list[Term]]:
        found: dict[str, list[Term]] = {}
        for term in words.terms:
            found.setdefault(self._matcher.initials(term.text), []).append(term)
        return found

    def _choices(self, words: WordList, form: Form | None, initials: str) -> tuple[Choice, ...]:
        return tuple(
            choice._replace(cost=choice.cost + term.cost)
            for term in self._by_initials(words).get(initials, ())
            for choice in self.forms(term.text, term.fixed, form)
            if self._matcher.initials(choice.text) == initials
        )

    def _forms(self, text: str, fixed: bool, form: Form | None) -> tuple[Choice, ...]:
        spelling = spelling_of(text)
        if form is None or " " in text:
            return () if form and form.wanted else (Choice(text, spelling, 0.0),)
        readings = self.readings(spelling)
        if text != spelling:
            name = next((r for r in readings if "name" in r.features and form.listed(r.features)), None)
            agreement = _agreement(name.features | {"sg"}) if name else 0
            return (Choice(text, spelling, 0.0, agreement),) if readings and not form.wanted else ()
        fitting = [r for r in readings if form.listed(r.features) and "name" not in r.features]
        reading = min(fitting, key=lambda r: ("rare" in r.features, "guessed" in r.features), default=None)
        if reading is None or (fixed and form.wanted):
            return ()
        forms = self._inflected(reading, form) if form.wanted else [reading]
        allowed = _sure_agreement(reading, fitting, fixed)
        return tuple(Choice(r.spelling, r.lemma, _rarity(reading), _agreement(r.features) & allowed) for r in forms)

    def _inflected(self, reading: Reading, form: Form) -> list[Reading]:
        """The most used form for each gender and number. A noun keeps its gender."""
        gender = reading.features & _GENDERS if "noun" in reading.features else frozenset()
        lexicon = self._vocabulary.lexicon
        rivals: dict[int, list[Reading]] = {}
        for sister in lexicon.with_paradigm(reading).sisters():
            wanted = form.wanted and form.wanted(sister.features) and gender <= sister.features
            if wanted and self._vocabulary.dialect.objection(sister) is None:
                rivals.setdefault(_agreement(sister.features), []).append(sister)
        return [forms[0] if len(forms) == 1 else max(forms, key=self._weight) for forms in rivals.values()]

    def _weight(self, form: Reading) -> float:
        """A form that is likelier to be another word, as tosse is, gives way."""
        readings = self.readings(form.spelling)
        return self._vocabulary.lexicon.usage(form.spelling).zipf * bool(readings and readings[0].lemma == form.lemma)
