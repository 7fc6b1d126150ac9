"""A Consigna or a picture as the referee knows it: words that belong to it, and directions among the vectors."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from ..grammar.leaves import Vocabulary
from ..lexicon.reading import Reading
from ..nlp.vectors import Direction, Vectors
from ..store.locks import lazy
from ..store.packfile import PackFile
from ..text.words import LONGEST_PHRASE, key_of, spellings_in
from .consigna import Consigna, deck_themes, phrase_key
from .lists import ThemeLists, starts_of
from .selection import Selection
from .senses import Sense, likely_readings

_LINKING = frozenset(["article", "definite", "conj", "of"])
_EMOJI_MODIFIERS = dict.fromkeys([0xFE0E, 0xFE0F, *range(0x1F3FB, 0x1F400)])
_ENOUGH_HINTS = 50
_WORDS_STUDIED = 30
"""Of a Consigna's name, and of its examples. Later examples count only as they are spelt."""
_LONGEST_NAME, _WORDS_OF_A_NAME = 60, 4
_CACHED_CHARACTERS, _CHARACTERS_OF_A_TOPIC = 500_000, 4000


class Cues(NamedTuple):
    """What stands beside a theme's word in its other senses."""

    words: frozenset[str]
    themes: int
    """Those that list any of them, as bits."""


class Topic:
    def __init__(self, lists: ThemeLists, vectors: Callable[[], Vectors | None]) -> None:
        self._lists, self._vectors = lists, vectors
        self.strong: set[str] = set()
        self.weak: set[str] = set()
        self.examples: set[str] = set()
        """The keys of its examples of one word, which fit however they are read."""
        self.other_senses: dict[str, str] = {}
        self.phrases: list[list[Sense]] = []
        """The content words of its name, and of each example."""
        self.centres: list[list[str]] = []
        """Lists whose words together give a direction."""
        self.theme: str | None = None
        """The list that the pack has for it, if any."""
        self.vague = False
        """Its name says something that words alone do not, as "Años 80" and "Sin animales" do."""
        self.is_well_listed = False
        """The pack lists its hints too, so that a word in neither list is likely a stranger to it."""
        self.quoted: set[str] = set()
        """The keys of its examples of several words."""
        self.meant: set[str] = set()
        """The terms of its first examples of one word. A table that names a word means it."""
        self._cues: dict[str, Cues] = {}
        self._cue_directions: dict[str, Direction | None] = {}

    @lazy
    def seeds(self) -> list[Sense]:
        return [sense for phrase in self.phrases for sense in phrase]

    @lazy
    def phrase_starts(self) -> frozenset[str]:
        return starts_of(self.strong | self.weak)

    @lazy
    def directions(self) -> list[Direction]:
        vectors = self._vectors()
        if vectors is None:
            return []
        found = [vectors.direction([sense.vector for sense in phrase if sense.vector]) for phrase in self.phrases]
        found += [vectors.centre(terms) for terms in self.centres]
        return [direction for direction in found if direction]

    @lazy
    def rests_on_own_vectors(self) -> bool:
        """Its directions come from lists, or from words that borrow no row."""
        return bool(self.centres) or all(seed.has_own_vector or not seed.vector for seed in self.seeds)

    def closeness(self, sense: Sense) -> list[float]:
        """To each of its directions, in standard deviations of all words."""
        vector = sense.vector
        return [direction.closeness(vector) for direction in self.directions] if vector else []

    def cues(self, term: str) -> Cues:
        if term not in self._cues:
            words = frozenset(self.other_senses[term].split())
            self._cues[term] = Cues(words, self._lists.themes_listing(words))
        return self._cues[term]

    def closeness_to_other_senses(self, term: str, sense: Sense) -> float:
        if term not in self._cue_directions:
            vectors = self._vectors()
            self._cue_directions[term] = vectors.centre(self.other_senses[term].split()) if vectors else None
        direction = self._cue_directions[term]
        return direction.closeness(sense.vector) if direction and sense.vector else 0.0

    def shared_lists(self, sense: Sense) -> float:
        """From 0 to 1: how far the word stands in the same lists as one that names the topic."""
        if not self.seeds:
            return 0.0
        return max(
            (
                (sense.lists & seed.lists).bit_count() / math.sqrt(sense.lists.bit_count() * seed.lists.bit_count())
                for seed in self.seeds
                if seed.lists and sense.lists
            ),
            default=0.0,
        )


class Topics:
    def __init__(self, pack: PackFile, vocabulary: Vocabulary, vectors: Callable[[], Vectors | None]) -> None:
        self._pack = pack
        self._vocabulary = vocabulary
        self._vectors = vectors
        self.lists = ThemeLists(pack)
        self.alone = lru_cache(10_000)(self._alone)
        self.of_picture = lru_cache(512)(self._of_picture)
        self._consignas: dict[Consigna, Topic] = {}
        self._cached_characters = 0

    @lazy
    def selection(self) -> Selection:
        return Selection(self._pack)

    def load(self) -> None:
        _ = self.selection
        for name in {theme: name for name, theme in deck_themes().items()}.values():
            topic = self.of_consigna(Consigna(name))
            _ = topic.directions, topic.phrase_starts, self.lists.holding, self.lists.phrase_starts

    def sense(self, typed: str, readings: list[Reading], known: bool = True) -> Sense:
        return Sense(typed, readings, known, self.lists, self._vectors)

    def _alone(self, typed: str) -> Sense:
        """A word's sense with no parse to choose among its readings."""
        tokens = self._vocabulary.tokens(typed)
        return self.sense(typed, likely_readings(tokens), bool(tokens[0].readings))

    def of_consigna(self, consigna: Consigna) -> Topic:
        topic = self._consignas.get(consigna)
        if topic is None:
            size = _CHARACTERS_OF_A_TOPIC + sum(map(len, consigna.examples))
            if self._cached_characters + size > _CACHED_CHARACTERS:
                self._consignas, self._cached_characters = {}, 0
            self._cached_characters += size
            topic = self._consignas[consigna] = self._read_consigna(consigna)
        return topic

    def _read_consigna(self, consigna: Consigna) -> Topic:
        topic = Topic(self.lists, self._vectors)
        topic.theme = self.lists.theme_named(phrase_key(consigna.name))
        if topic.theme is None:
            self._read_name(topic, spellings_in(consigna.name))
        if topic.theme:
            topic.strong.update(self.lists.strong(topic.theme))
            topic.weak.update(self.lists.weak(topic.theme))
            topic.is_well_listed = len(topic.weak) >= _ENOUGH_HINTS
            topic.other_senses = self.lists.other_senses(topic.theme)
            topic.centres.append(self.lists.strong(topic.theme))
        self._read_examples(topic, consigna.examples)
        return topic

    def _read_name(self, topic: Topic, words: list[str]) -> None:
        topic.vague = len(words) > _WORDS_STUDIED or not all(map(self._is_plain, words))
        words = words[:_WORDS_STUDIED]
        content = [key_of(word) for word in words if self.alone(word).content]
        topic.theme = None if topic.vague else self.lists.theme_named("_".join(content))
        if topic.theme is None:
            self._add_name(topic, words)
            # "Piratas del Caribe" is not the theme called "Piratas", but that theme's words hint at it.
            for theme in sorted(set(filter(None, map(self.lists.theme_named, content))))[:LONGEST_PHRASE]:
                topic.weak.update(self.lists.strong(theme))
                topic.centres.append(self.lists.strong(theme))

    def _read_examples(self, topic: Topic, examples: Iterable[str]) -> None:
        studied = 0
        for example in examples:
            # A statement could not quote a longer one, so past the first few words it is of no use.
            if studied < _WORDS_STUDIED or len(example.split(maxsplit=LONGEST_PHRASE)) <= LONGEST_PHRASE:
                words = spellings_in(example)
                key = "_".join(map(key_of, words))
                topic.strong.add(key)
                if len(words) == 1:
                    topic.strong.update(words)
                    topic.examples.add(key)
                elif words:
                    topic.quoted.add(key)
                if studied < _WORDS_STUDIED:
                    senses = self._add_words(topic, words[:_WORDS_STUDIED], one_is_enough=True)
                    topic.meant.update(senses[0].terms if len(senses) == 1 else ())
                    studied += len(words) or 1

    def _add_words(self, topic: Topic, words: list[str], one_is_enough: bool) -> list[Sense]:
        senses = [sense for sense in map(self.alone, words) if sense.content]
        topic.phrases.append(senses)
        # One word of "Limpieza del hogar" is only a hint of it.
        terms = (term for sense in senses for term in sense.terms)
        (topic.strong if len(senses) == 1 and one_is_enough else topic.weak).update(terms)
        return senses

    def _add_name(self, topic: Topic, words: list[str]) -> None:
        key = "_".join(map(key_of, words))
        topic.strong.add(key)
        senses = self._add_words(topic, words, one_is_enough=not topic.vague)
        for name in {key, *(key_of(term) for sense in senses for term in sense.terms)}:
            for emoji in self.lists.pictures_named(name):
                topic.weak.update(*self.lists.pictures[emoji])

    def _is_plain(self, word: str) -> bool:
        """A known content word, an article, "and" or "of"."""
        readings = self._vocabulary.tokens(word)[0].readings
        return bool(readings) and (self.alone(word).content or not _LINKING.isdisjoint(readings[0].features))

    def _of_picture(self, picture: str, studied: bool = True) -> Topic:
        emoji, pictures = picture.strip().translate(_EMOJI_MODIFIERS), self.lists.pictures
        words = spellings_in(pictures[emoji].names[0] if emoji in pictures else picture[:_LONGEST_NAME])[
            :_WORDS_OF_A_NAME
        ]
        topic = Topic(self.lists, self._vectors)
        if studied:
            self._add_name(topic, words)
        for found in [emoji] if emoji in pictures else self._pictures_named(words, studied):
            topic.theme = found
            topic.strong.update(*pictures[found])
            topic.centres.append(pictures[found].associations)
        return topic

    def _pictures_named(self, words: list[str], studied: bool) -> list[str]:
        lemmas = sorted(map(key_of, self.alone(words[0]).terms)) if studied and len(words) == 1 else ()
        return next(filter(None, map(self.lists.pictures_named, ["_".join(map(key_of, words)), *lemmas])), [])
