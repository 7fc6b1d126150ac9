"""Sorts a statement's words, each in the sense that the parse chose, by what they are to a theme."""

from ..text.words import LONGEST_PHRASE, key_of
from ..themes.consigna import Consigna
from ..themes.evidence import Scene
from ..themes.senses import Sense, readings_like
from ..themes.topics import Topic, Topics
from .statement import Statement

_SHOWS_GENDER = ("det", "amod")


def _phrases(keys: list[str], sense: Sense, first: int, known_starts: frozenset[str]) -> list[tuple[int, list[str]]]:
    """The runs of words from this one on, longest first, as the lists would hold them. The first may be inflected."""
    if first + 1 == len(keys):
        return []
    second = "_" + keys[first + 1]
    starts = []
    for term in {keys[first], *sense.terms}:
        if (start := key_of(term)) + second in known_starts:
            starts.append(start)
    if not starts:
        return []
    lasts = range(min(len(keys), first + LONGEST_PHRASE) - 1, first, -1)
    return [(last, ["_".join([start, *keys[first + 1 : last + 1]]) for start in starts]) for last in lasts]


class Scenes:
    def __init__(self, topics: Topics) -> None:
        self._topics = topics

    def of(self, statement: Statement, consigna: Consigna) -> tuple[Scene, list[tuple[int, int]]]:
        """The words sorted by what they are to the theme, and the first and last word of each thing that it lists."""
        topic, senses, keys = self._topics.of_consigna(consigna), self._senses(statement), statement.keys()
        scene, spans = self._sorted(statement, topic, senses, keys)
        if not spans:  # a phrase's later words may be inflected too: lunch ladies
            lemmas = [key_of(sense.terms[0]) if sense.terms else key for sense, key in zip(senses, keys, strict=True)]
            if lemmas[1:] != keys[1:] and (found := self._sorted(statement, topic, senses, lemmas))[0].phrases:
                return found
        return scene, spans

    def _sorted(
        self, statement: Statement, topic: Topic, senses: list[Sense], keys: list[str]
    ) -> tuple[Scene, list[tuple[int, int]]]:
        spans: list[tuple[int, int]] = []
        strangers: list[Sense] = []
        anchors, hints, covered = [], [], -1
        for first, sense in enumerate(senses):
            if first <= covered:
                continue
            phrases = _phrases(keys, sense, first, topic.phrase_starts)
            if phrases and (last := next((n for n, terms in phrases if not topic.strong.isdisjoint(terms)), 0)):
                spans.append((first, covered := last))
            elif keys[first] in topic.examples or (sense.content and not topic.strong.isdisjoint(sense.terms)):
                spans.append((first, first))
                anchors.append(sense)
            elif phrases and any(not topic.weak.isdisjoint(terms) for _, terms in phrases):
                hints.append(sense)
            elif sense.content:
                (strangers if topic.weak.isdisjoint(sense.terms) else hints).append(sense)
        tree = statement.tree if statement.tree and len(statement.tree.leaves) == len(senses) else None
        cost = statement.finding.cost if statement.finding else 0.0
        selection, phrased = self._topics.selection, len(spans) - len(anchors)
        return Scene(topic, selection, senses, tree, cost, anchors, phrased, hints, strangers), spans

    def _senses(self, statement: Statement) -> list[Sense]:
        tree = statement.tree
        if tree is None or len(tree.roots) > 1 or len(statement.tokens) != len(statement.spans):
            return [self._topics.alone(spelling) for spelling in statement.spellings]
        gendered = [head for head, name in zip(tree.heads, tree.relations, strict=True) if name in _SHOWS_GENDER]
        senses = []
        for n, (token, leaf) in enumerate(zip(statement.tokens, tree.leaves, strict=True)):
            if "_" in leaf.reading.spelling:  # a word of a name or of a set phrase
                senses.append(self._topics.alone(token.spelling))
            else:
                readings = readings_like(leaf.reading, token, n in gendered)
                senses.append(self._topics.sense(token.spelling, readings))
        return senses

    def listed_elsewhere(self, statement: Statement, senses: list[Sense]) -> set[int]:
        """The words that some theme lists, alone or in a phrase."""
        keys, lists = statement.keys(), self._topics.lists
        found = {n for n, sense in enumerate(senses) if sense.themes}
        for first, sense in enumerate(senses):
            for last, terms in _phrases(keys, sense, first, lists.phrase_starts):
                found.update(range(first, last + 1) if lists.themes_listing(terms) else ())
        return found
