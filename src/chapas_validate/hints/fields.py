"""Finds the fields of words that a Consigna's hints can be built around."""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from ..lexicon.reading import Reading
from ..matcher import Matcher
from ..referee.referee import Referee
from ..store.locks import lazy
from ..text.words import LONGEST_PHRASE, spelling_of, spellings_in
from ..themes.consigna import Consigna
from .manners import Manners
from .neighbours import neighbours
from .phrasebook import ACTS, NOUNS, Field, Phrasebook, Term, WordList
from .wordstock import Wordstock

_MOST_LOOSE_WORDS = 3000
_RAREST_LOOSE_WORD, _RAREST_NEIGHBOUR = 2.6, 1.5
"""So few words are sure to fit a Consigna with no list that rare ones are wanted too."""
_LOOSE_COST = 1.2
_USUAL_PLURAL = 1.0
"""A plural rarer than its singular by more than this, on the Zipf scale, is not how the noun is spoken of."""
_LEAST_SHARE = 0.3
"""A theme that lists less of a field than this may well mean those words in other senses."""
_CACHED_CONSIGNAS = 64


class Fields:
    def __init__(
        self, referee: Referee, matcher: Matcher, book: Phrasebook, stock: Wordstock, manners: Manners
    ) -> None:
        self._referee = referee
        self._matcher = matcher
        self._topics = referee.topics
        self._lexicon = referee.vocabulary.lexicon
        self._book = book
        self._stock = stock
        self._manners = manners
        self.described = lru_cache(_CACHED_CONSIGNAS)(self._described)
        self.loose = lru_cache(_CACHED_CONSIGNAS)(self._loose)

    def _described(self, consigna: Consigna) -> list[Field]:
        """The phrasebook's fields for its theme, the parts of others that it lists, and its own examples."""
        topic = self._topics.of_consigna(consigna)
        own = [field for field in self._book.fields if field.theme == topic.theme]
        if own and not consigna.examples:
            return own
        given = {term for word in consigna.examples for term in self._topics.alone(spelling_of(word)).terms}
        others = [field for field in self._book.fields if field not in own]
        parts = [self._part(field, given, 0.0) for field in others if given]
        parts += [self._part(field, topic.strong, _LEAST_SHARE) for field in others if not own]
        named = [] if topic.theme else self._of_list(topic.strong)
        return [*own, *filter(None, parts), *self.of_players(consigna.examples), *named]

    def _loose(self, consigna: Consigna) -> list[Field]:
        """The theme's other words, of which only the class is known. For a theme with no list, those near it."""
        topic = self._topics.of_consigna(consigna)
        if topic.theme is None:
            return self._of_list(neighbours(self._referee, self._matcher, consigna), _RAREST_NEIGHBOUR)
        fields = self._of_list(topic.strong - topic.other_senses.keys())
        # A verb of which nothing is known makes the worst hints, and the phrasebook's themes have better ones.
        has_fields = any(field.theme == topic.theme for field in self._book.fields)
        return [field for field in fields if NOUNS in field.lists or not has_fields]

    def _part(self, field: Field, listed: set[str], least_share: float) -> Field | None:
        role = NOUNS if NOUNS in field.lists else ACTS
        terms = tuple(
            term
            for term in field.lists[role].terms
            if not listed.isdisjoint(self._topics.alone(spelling_of(term.text)).terms)
        )
        enough = len(terms) > least_share * len(field.lists[role].terms)
        return replace(field, lists={**field.lists, role: WordList(terms)}) if enough else None

    @lazy
    def _holders(self) -> dict[str, set[int]]:
        holders: dict[str, set[int]] = {}
        for number, field in enumerate(self._book.fields):
            for text in {term.text for words in field.lists.values() for term in words.terms}:
                holders.setdefault(text.lower(), set()).add(number)
        return holders

    def holding(self, lemmas: set[str], rng: random.Random) -> list[Field]:
        """All the fields, first those that list these words. The fewer list a word, the more it says."""
        fields, scores = self._book.fields, Counter[int]()
        for holders in (self._holders[lemma] for lemma in lemmas if lemma in self._holders):
            scores.update(dict.fromkeys(holders, len(fields) // len(holders)))
        return [fields[n] for n in sorted(rng.sample(range(len(fields)), len(fields)), key=lambda n: -scores[n])]

    def of_players(self, texts: Iterable[str]) -> list[Field]:
        """Words and titles that the table gave. They may be anyone's name, so their frames are neutral."""
        found: list[tuple[str, Term]] = []
        for text in map(str.strip, texts):
            spellings = spellings_in(text)
            if not 0 < len(spellings) <= LONGEST_PHRASE or self._manners.is_rude(text):
                continue
            readings = self._stock.readings(spellings[0]) if len(spellings) == 1 else []
            if readings and "name" not in readings[0].features:
                found += self._classed(readings[0], 0.0)
                found += [("single", Term(spellings[0]))] if "noun" in readings[0].features else []
            else:
                found.append(("label", Term(" ".join(text.split()) if text != text.lower() else text.title())))
        return self._grouped(found)

    def _of_list(self, terms: set[str], rarest: float = _RAREST_LOOSE_WORD) -> list[Field]:
        """Names are left out, as a list does not say who is real, or what they are known for."""
        found: list[tuple[str, Term]] = []
        most_used = sorted(filter(str.isalpha, terms), key=lambda term: (-self._lexicon.usage(term).zipf, term))
        for spelling in sorted(most_used[:_MOST_LOOSE_WORDS]):
            for reading in self._stock.readings(spelling)[:1]:
                if reading.weight >= rarest and not self._manners.is_risky(spelling):
                    found += self._classed(reading, _LOOSE_COST)
        return self._grouped(found)

    def _classed(self, reading: Reading, cost: float) -> list[tuple[str, Term]]:
        features = reading.features
        if "noun" in features:
            kind = "somebody" if "human" in features else "thing"
            stands_bare = "mass" in features or "sg" not in features
            plural = None if stands_bare else self._usual_plural(reading)
            if plural or stands_bare:
                return [(kind, Term(plural or reading.spelling, cost))]
            return [("single", Term(reading.spelling, cost))]
        if "inf" in features and features.isdisjoint(("needs_obj", "pronominal", "enclitic")):
            return [("deed", Term(reading.spelling, cost))]
        return [("quality", Term(reading.spelling, cost))] if "adj" in features else []

    def _usual_plural(self, noun: Reading) -> str | None:
        cell = noun.cell - {"sg"} | {"pl"}
        plural = next((r.spelling for r in self._lexicon.with_paradigm(noun).sisters() if r.cell == cell), None)
        usage = self._lexicon.usage
        return plural if plural and usage(plural).zipf >= usage(noun.spelling).zipf - _USUAL_PLURAL else None

    def _grouped(self, found: list[tuple[str, Term]]) -> list[Field]:
        groups: dict[tuple[str, int], list[Term]] = {}
        for kind, term in found:
            groups.setdefault((kind, len(spellings_in(term.text))), []).append(term)
        return [
            self._book.field("", [kind], {ACTS if kind == "deed" else NOUNS: WordList(tuple(terms))}, width)
            for (kind, width), terms in groups.items()
        ]
