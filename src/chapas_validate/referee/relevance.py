"""The statement fulfils the Consigna.

Each word is taken in the sense that the parse chose. One that the theme lists is a sure fit, unless it has other
senses and a word beside it points to one of them. With no listed word, nearness gives a best guess for the table to
vote on. A refusal is sure only when nothing is near, and nothing could be a person or a title unknown to the referee.
"""

from collections import Counter
from itertools import combinations

from ..store.messages import Messages
from ..text.words import key_of
from ..themes.consigna import Consigna
from ..themes.senses import Sense, readings_like
from ..themes.topics import LONGEST_PHRASE, Topic, Topics
from ..verdict import FaultCode
from .statement import Statement

# Scores are in standard deviations of vector closeness. A hint from the lists is worth a few of them.
_HINT = 2.5
_SHARED_LISTS = 8.0
_DECK_LINE, _DECK_NEAR, _DECK_FAR = 3.3, 4.0, 2.0
_CUSTOM_LINE, _CUSTOM_NEAR, _CUSTOM_FAR = 2.9, 8.0, 1.2
# A neighbour points to another sense if it is this near that sense's words, and this much nearer than to the theme.
_OTHER_SENSE, _OTHER_SENSE_LEAD = 1.5, 1.5
_THEMES_WITH_TITLES = ("film", "music", "horror")
_HEADLINE = ["nsubj", "root", "obj"]
_UNRELATED = 0.22
_SHOWS_GENDER = ("det", "amod")


def _score(topic: Topic, sense: Sense) -> float:
    if not sense.content:
        return 0.0
    hint = 0.0 if topic.weak.isdisjoint(sense.terms) else _HINT
    return max(topic.closeness(sense), default=0.0) + hint + _SHARED_LISTS * topic.shared_lists(sense)


def _phrases(keys: list[str], sense: Sense, first: int, known_starts: frozenset[str]) -> list[tuple[int, list[str]]]:
    """The runs of words from this one on, longest first, as the lists would hold them. The first may be inflected."""
    starts = known_starts.intersection([keys[first], *map(key_of, sense.terms)])
    lasts = range(min(len(keys), first + LONGEST_PHRASE) - 1, first, -1) if starts else ()
    return [(last, ["_".join([start, *keys[first + 1 : last + 1]]) for start in starts]) for last in lasts]


def _points_elsewhere(topic: Topic, term: str, neighbours: list[Sense]) -> bool:
    cues = set(topic.other_senses[term].split())
    if any(not cues.isdisjoint(neighbour.terms) for neighbour in neighbours):
        return True
    if any(not topic.weak.isdisjoint(neighbour.terms) for neighbour in neighbours):
        return False
    for neighbour in neighbours:
        other = topic.closeness_to_other_senses(term, neighbour)
        if other >= max(_OTHER_SENSE, max(topic.closeness(neighbour), default=0.0) + _OTHER_SENSE_LEAD):
            return True
    return False


def _is_only_a_pretext(statement: Statement, topic: Topic, senses: list[Sense]) -> bool:
    """A headline about a thing, whose words have nothing to do with each other: "examen mastica veredas"."""
    tree = statement.tree
    if tree is None or tree.relations != _HEADLINE or len(senses) != len(_HEADLINE):
        return False
    subject = tree.leaves[0].reading.features
    if "noun" not in subject or "human" in subject or "animals" in senses[0].themes or senses[-1].is_name:
        return False
    if sum(not (topic.strong.isdisjoint(s.terms) and topic.weak.isdisjoint(s.terms)) for s in senses) > 1:
        return False
    vectors = [sense.vector for sense in senses if sense.vector]
    return len(vectors) == len(senses) and all(a.cosine(b) < _UNRELATED for a, b in combinations(vectors, 2))


def _is_near_enough(topic: Topic, senses: list[Sense], best: int, score: float) -> bool:
    """Whether a fit with no listed word needs no vote."""
    if topic.theme is None:
        own = _own_vectors([senses[best], *topic.seeds])
        return own and not topic.vague and len(topic.seeds) == 1 and score >= _CUSTOM_NEAR
    hints = [not topic.weak.isdisjoint(sense.terms) for sense in senses]
    near = [max(topic.closeness(sense), default=0.0) if sense.has_own_vector else 0.0 for sense in senses]
    evidence = sorted(closeness + hint for closeness, hint in zip(near, hints, strict=True))
    return any(hints) and sum(evidence[-2:]) >= _DECK_NEAR


class RelevanceCheck:
    def __init__(self, topics: Topics, messages: Messages) -> None:
        self._topics = topics
        self._messages = messages

    def run(self, statement: Statement, consigna: Consigna) -> None:
        topic, senses = self._topics.of_consigna(consigna), self._senses(statement)
        spans = self._listed_spans(statement, topic, senses)
        if len(spans) == 1 and self._is_another_sense(topic, senses, *spans[0]):
            self._refuse(statement, consigna, sure=False)
        elif spans:
            for first, last in spans:
                statement.link(first, last, consigna.name)
            if self._is_absurd(statement, senses) or (len(spans) == 1 and _is_only_a_pretext(statement, topic, senses)):
                self._doubt(statement, consigna)
        else:
            self._guess(statement, consigna, topic, senses)

    def _is_absurd(self, statement: Statement, senses: list[Sense]) -> bool:
        tree = statement.tree
        if tree is None or len(tree.leaves) != len(senses):
            return False
        return bool(self._topics.selection.clashes(tree, [sense.readings for sense in senses]))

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

    def _listed_spans(self, statement: Statement, topic: Topic, senses: list[Sense]) -> list[tuple[int, int]]:
        spans: list[tuple[int, int]] = []
        keys = statement.keys()
        for first, sense in enumerate(senses):
            if spans and first <= spans[-1][1]:
                continue
            for last, terms in _phrases(keys, sense, first, topic.phrase_starts) if first + 1 < len(keys) else ():
                if not topic.strong.isdisjoint(terms):
                    spans.append((first, last))
                    break
            else:
                if keys[first] in topic.examples or (sense.content and not topic.strong.isdisjoint(sense.terms)):
                    spans.append((first, first))
        return spans

    def _is_another_sense(self, topic: Topic, senses: list[Sense], first: int, last: int) -> bool:
        marked = [term for term in senses[first].terms if term in topic.other_senses] if first == last else ()
        neighbours = [sense for n, sense in enumerate(senses) if n != first and sense.content] if marked else []
        return any(_points_elsewhere(topic, term, neighbours) for term in marked)

    def _doubt(self, statement: Statement, consigna: Consigna) -> None:
        statement.doubt(FaultCode.OFF_TOPIC, self._messages.say("maybe_off_topic", consigna=consigna.name))

    def _refuse(self, statement: Statement, consigna: Consigna, sure: bool) -> None:
        if sure or not statement.refused:
            message = self._messages.say("off_topic" if sure else "likely_off_topic", consigna=consigna.name)
            statement.fault(FaultCode.OFF_TOPIC, message, sure=sure)

    def _guess(self, statement: Statement, consigna: Consigna, topic: Topic, senses: list[Sense]) -> None:
        scores = [_score(topic, sense) for sense in senses]
        best = max(range(len(senses)), key=scores.__getitem__)
        keys, starts = statement.keys(), self._topics.lists.phrase_starts
        phrases = [
            (range(first, last + 1), terms)
            for first in range(len(senses))
            for last, terms in _phrases(keys, senses[first], first, starts)
        ]
        hinted = any(not topic.weak.isdisjoint(t) for t in [*(s.terms for s in senses), *(t for _, t in phrases)])
        elsewhere = {n for n, sense in enumerate(senses) if sense.themes}
        elsewhere.update(n for span, terms in phrases if self._topics.lists.themes_listing(terms) for n in span)
        fits = scores[best] >= (_DECK_LINE if topic.theme else _CUSTOM_LINE)
        if not topic.directions:
            # With no vectors, refusing would rest on nothing but a gap in the lists.
            fits = fits or hinted or not (topic.theme and elsewhere)
        if not fits:
            far = scores[best] < (_DECK_FAR if topic.theme else _CUSTOM_FAR) and not hinted
            self._refuse(statement, consigna, far and self._is_understood(statement, topic, senses, elsewhere))
            return
        sense = senses[best]
        if scores[best] > 0 and (
            (sense.has_own_vector and topic.rests_on_own_vectors) or not topic.weak.isdisjoint(sense.terms)
        ):
            statement.link(best, best, consigna.name)
        if not statement.links or not _is_near_enough(topic, senses, best, scores[best]):
            self._doubt(statement, consigna)

    def _is_understood(self, statement: Statement, topic: Topic, senses: list[Sense], elsewhere: set[int]) -> bool:
        """Whether the referee knows enough to refuse: a person or a title that it has not heard of might fit."""
        unplaced = [sense for n, sense in enumerate(senses) if sense.content and n not in elsewhere]
        if topic.vague or statement.has_unknown_word or any(sense.is_name for sense in unplaced):
            return False
        # The parse may have chosen the wrong reading of a word that the theme lists.
        if any(not topic.strong.isdisjoint(self._topics.alone(word).terms) for word in statement.spellings):
            return False
        tree = statement.tree
        if tree and any(
            name == "flat" and statement.owners[n] not in elsewhere for n, name in enumerate(tree.relations)
        ):
            return False
        if topic.theme is None:
            return bool(topic.directions) and _own_vectors(topic.seeds) and (bool(elsewhere) or _own_vectors(unplaced))
        if topic.theme in _THEMES_WITH_TITLES:
            # Any words may be a title, but a sentence plainly about something else seldom is.
            is_phrase = tree is not None and not any("fin" in leaf.reading.features for leaf in tree.leaves)
            themes = Counter(theme for sense in senses for theme in sense.themes)
            return not is_phrase and max(themes.values(), default=0) > 1
        return bool(elsewhere) or (bool(topic.directions) and _own_vectors(unplaced))


def _own_vectors(senses: list[Sense]) -> bool:
    return all(sense.has_own_vector for sense in senses)
