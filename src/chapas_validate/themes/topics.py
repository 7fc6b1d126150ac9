"""A pack's theme and picture lists, and how near a word is to a topic by those lists and by vectors."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ..grammar.leaves import Vocabulary
from ..lexicon.readings import Reading
from ..nlp.vectors import Direction, Vector, Vectors
from ..store.packfile import PackFile
from ..text.words import key_of, spellings_in
from .consigna import Consigna, deck_themes, phrase_key

_CONTENT = frozenset(["noun", "name", "adj", "verb", "adv", "intj"])
_GRAMMATICAL = frozenset(["copula", "perfect", "modal", "aux", "degree", "negation", "preverbal", "wh"])
_LINKING = frozenset(["article", "definite", "conj", "of"])
_LIKELY_READING = 1.0
_EMOJI_MODIFIERS = dict.fromkeys([0xFE0E, 0xFE0F, *range(0x1F3FB, 0x1F400)])


class Sense(NamedTuple):
    """A word as the lists and the vectors know it."""

    terms: frozenset[str]
    lists: frozenset[str]
    """The themes and pictures whose lists have it."""
    vector: Vector | None
    content: bool
    is_name: bool


@dataclass
class Topic:
    """A Consigna or a picture."""

    strong: set[str] = field(default_factory=set)
    weak: set[str] = field(default_factory=set)
    seeds: list[Sense] = field(default_factory=list)
    """The words that name it."""
    directions: list[Direction] = field(default_factory=list)
    theme: str | None = None
    """The list that the pack has for it, if any."""
    vague: bool = False
    """Its name says something that words alone do not, as "Años 80" and "Sin animales" do."""

    def closeness(self, sense: Sense) -> float:
        vector = sense.vector
        return max((direction.closeness(vector) for direction in self.directions), default=0.0) if vector else 0.0

    def shared_lists(self, sense: Sense) -> float:
        """From 0 to 1: how far the word stands in the same lists as one that names the topic."""
        overlaps = (
            len(sense.lists & s.lists) / math.sqrt(len(sense.lists) * len(s.lists)) for s in self.seeds if s.lists
        )
        return max(overlaps, default=0.0) if sense.lists else 0.0


class Topics:
    def __init__(self, pack: PackFile, vocabulary: Vocabulary, vectors: Vectors | None) -> None:
        self._vocabulary = vocabulary
        self.vectors = vectors
        self._themes: dict[str, list[str]] = pack.json("themes")
        self._pictures: dict[str, list[list[str]]] = pack.json("pictures")
        self._names = deck_themes() | {phrase_key(n): t for t, n in pack.json("messages").get("consignas", {}).items()}
        for heading in [heading for heading in self._themes if heading.endswith(" names")]:
            self._names = dict.fromkeys(self._themes.pop(heading), heading.split()[0]) | self._names
        self._lists: dict[str, list[str]] = {}
        self._by_name: dict[str, list[str]] = {}
        for name, terms in self._themes.items():
            for term in terms:
                self._lists.setdefault(term, []).append(name)
        for emoji, (names, associations) in self._pictures.items():
            for term in {*names, *associations}:
                self._lists.setdefault(term, []).append(emoji)
            for name in names:
                self._by_name.setdefault(key_of(name), []).append(emoji)
        self.sense = lru_cache(10_000)(self._sense)
        self.of_consigna = lru_cache(256)(self._of_consigna)
        self.of_picture = lru_cache(1024)(self._of_picture)
        self._deck = {theme: self._of_theme(theme) for theme in self._themes if " " not in theme}

    def themes_listing(self, term: str) -> set[str]:
        return self._deck.keys() & self._lists.get(term, ())

    def _sense(self, typed: str) -> Sense:
        readings: list[Reading] = []
        for token in self._vocabulary.tokens(typed):
            likely = [r for r in token.readings if r.weight >= token.readings[0].weight - _LIKELY_READING]
            # A word that exists as typed is not taken for its accented twin: papa is no father.
            likely = [r for r in likely if r.spelling == token.spelling] or likely
            readings += likely if likely and _has_content(likely[0]) else []
        spellings = list(dict.fromkeys([*(s for r in readings for s in (r.lemma, r.spelling)), typed]))
        terms = frozenset(spellings)
        is_name = bool(readings) and all("name" in reading.features for reading in readings)
        content = bool(readings) or not self._vocabulary.tokens(typed)[0].readings
        vector = self._vector(spellings, is_name) if content else None
        return Sense(terms, frozenset(n for term in terms for n in self._lists.get(term, ())), vector, content, is_name)

    def _vector(self, spellings: list[str], is_name: bool = False) -> Vector | None:
        capitalised = [spelling.capitalize() for spelling in spellings]
        preferred = capitalised + spellings if is_name else spellings + capitalised
        return self.vectors.of(*preferred) if self.vectors else None

    def _direction(self, vectors: Iterable[Vector | None]) -> list[Direction]:
        direction = self.vectors and self.vectors.direction([vector for vector in vectors if vector])
        return [direction] if direction else []

    def _centre(self, terms: list[str]) -> list[Direction]:
        return self._direction(self._vector([term]) for term in terms if "_" not in term)

    def _of_theme(self, theme: str) -> Topic:
        strong, weak = self._themes[theme], self._themes.get(f"{theme} weak", [])
        return Topic(set(strong), set(weak), [], self._centre(strong), theme)

    def _add_phrase(self, topic: Topic, text: str, is_example: bool) -> None:
        senses = [sense for sense in map(self.sense, spellings_in(text)) if sense.content]
        topic.seeds += senses
        topic.strong.add(phrase_key(text))
        # One word of "Limpieza del hogar" is only a hint of it.
        (topic.strong if len(senses) == 1 and (is_example or not topic.vague) else topic.weak).update(
            term for sense in senses for term in sense.terms
        )
        topic.directions += self._direction(sense.vector for sense in senses)
        if not is_example:
            keys = [phrase_key(text), *(key_of(term) for sense in senses for term in sorted(sense.terms))]
            for emoji in {emoji for key in keys for emoji in self._by_name.get(key, ())}:
                topic.weak.update(*self._pictures[emoji])

    def _is_plain(self, word: str) -> bool:
        """A known content word, an article, "and" or "of"."""
        readings = self._vocabulary.tokens(word)[0].readings
        return bool(readings) and (self.sense(word).content or not _LINKING.isdisjoint(readings[0].features))

    def _of_consigna(self, consigna: Consigna) -> Topic:
        content = [key_of(word) for word in spellings_in(consigna.name) if self.sense(word).content]
        vague = not all(map(self._is_plain, spellings_in(consigna.name)))
        named = self._names.get(phrase_key(consigna.name)) or self._names.get("" if vague else "_".join(content), "")
        deck = self._deck.get(named)
        topic = (
            Topic(set(deck.strong), deck.weak.copy(), [], [*deck.directions], deck.theme)
            if deck
            else Topic(vague=vague)
        )
        if deck is None:
            self._add_phrase(topic, consigna.name, is_example=False)
            # "Piratas del Caribe" is not the theme called "Piratas", but that theme's words hint at it.
            for theme in sorted({self._names.get(word, "") for word in content} & self._deck.keys()):
                topic.weak |= self._deck[theme].strong
                topic.directions += self._deck[theme].directions
        for example in consigna.examples:
            self._add_phrase(topic, example, is_example=True)
        return topic

    def _of_picture(self, picture: str) -> Topic:
        emoji = picture.strip().translate(_EMOJI_MODIFIERS)
        found = [emoji] if emoji in self._pictures else self._pictures_named(picture)
        topic = Topic()
        self._add_phrase(topic, self._pictures[emoji][0][0] if emoji in self._pictures else picture, is_example=False)
        for emoji in found:
            topic.theme = emoji
            topic.strong.update(*self._pictures[emoji])
            topic.directions += self._centre(self._pictures[emoji][1])
        return topic

    def _pictures_named(self, name: str) -> list[str]:
        words = spellings_in(name)
        keys = [phrase_key(name), *(sorted(map(key_of, self.sense(words[0]).terms)) if len(words) == 1 else ())]
        return next((self._by_name[key] for key in keys if key in self._by_name), [])


def _has_content(reading: Reading) -> bool:
    return not _CONTENT.isdisjoint(reading.features) and _GRAMMATICAL.isdisjoint(reading.features)
