"""The statement fulfils the Consigna, or the word connects to a picture.

Both are matters of opinion. A ruling is sure only on the pack's own lists, or on vectors that are the words' own and
far from the line; anything else is a best guess for the table to vote on.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..store.messages import Messages
from ..text.words import key_of, printable
from ..themes.consigna import Consigna
from ..themes.topics import Sense, Topic, Topics
from ..verdict import FaultCode, Link
from .statement import Statement

# Scores are in standard deviations of vector closeness. A hint from the lists is worth a few of them.
_HINT = 2.5
_SHARED_LISTS = 8.0
_DECK_LINE, _DECK_FAR = 3.3, 2.0
_CUSTOM_LINE, _CUSTOM_NEAR, _CUSTOM_FAR = 2.9, 8.0, 1.2
# A picture's own list is broad enough that a word outside it needs much more to show for itself.
_PICTURE_LINE, _LISTED_PICTURE_LINE = 3.5, 8.0
_THEMES_WITH_TITLES = ("film", "music", "horror")


def _score(topic: Topic, sense: Sense) -> float:
    hint = 0.0 if topic.weak.isdisjoint(sense.terms) else _HINT
    return topic.closeness(sense) + hint + _SHARED_LISTS * topic.shared_lists(sense) if sense.content else 0.0


def _link(statement: Statement, first: int, last: int, target: str) -> None:
    start, end = statement.spans[first][0], statement.spans[last][1]
    statement.links.append(Link(printable(statement.text[start:end]), start, end, printable(target)))


class RelevanceCheck:
    def __init__(self, topics: Topics, messages: Messages) -> None:
        self._topics = topics
        self._messages = messages

    def _phrases(self, statement: Statement, senses: list[Sense]) -> Iterator[tuple[int, int, set[str]]]:
        """Runs of words, longest first, as the lists would hold them. A phrase may inflect its first word."""
        keys = [key_of(spelling) for spelling in statement.spellings]
        for width in range(min(len(keys), 6), 1, -1):
            for first in range(len(keys) - width + 1):
                rest = "_".join(keys[first + 1 : first + width])
                yield first, first + width - 1, {f"{key_of(term)}_{rest}" for term in senses[first].terms}

    def check_consigna(self, statement: Statement, consigna: Consigna) -> None:
        topic = self._topics.of_consigna(consigna)
        senses = [self._topics.sense(spelling) for spelling in statement.spellings]
        linked: set[int] = set()
        elsewhere: set[int] = set()
        hinted = False
        for first, last, terms in [*self._phrases(statement, senses), *((n, n, s.terms) for n, s in enumerate(senses))]:
            span = range(first, last + 1)
            if (
                not topic.strong.isdisjoint(terms)
                and linked.isdisjoint(span)
                and (last > first or senses[first].content)
            ):
                linked.update(span)
                _link(statement, first, last, consigna.name)
            elif any(self._topics.themes_listing(term) for term in terms):
                elsewhere.update(span)
            hinted = hinted or not topic.weak.isdisjoint(terms)
        statement.links.sort(key=lambda link: link.start)
        if linked:
            return
        scores = [_score(topic, sense) for sense in senses]
        best = max(range(len(senses)), key=scores.__getitem__)
        fits = scores[best] >= (_DECK_LINE if topic.theme else _CUSTOM_LINE)
        if not topic.directions:
            # With no vectors, refusing would rest on nothing but a gap in the lists.
            fits = fits or hinted or not (topic.theme and elsewhere)
        if fits:
            if scores[best] > 0:
                _link(statement, best, best, consigna.name)
            if (
                topic.theme
                or topic.vague
                or len(topic.seeds) > 1
                or scores[best] < _CUSTOM_NEAR
                or not _own_vectors([senses[best], *topic.seeds])
            ):
                statement.doubt(FaultCode.OFF_TOPIC, self._messages.say("maybe_off_topic", consigna=consigna.name))
            return
        far = scores[best] < (_DECK_FAR if topic.theme else _CUSTOM_FAR) and not hinted
        sure = far and self._is_understood(statement, topic, senses, elsewhere)
        if sure or not statement.refused:
            statement.fault(FaultCode.OFF_TOPIC, self._messages.say("off_topic", consigna=consigna.name), sure=sure)

    def _is_understood(self, statement: Statement, topic: Topic, senses: list[Sense], elsewhere: set[int]) -> bool:
        """Whether the referee knows enough to refuse: a person or a title that it has not heard of might fit."""
        if topic.vague:
            return False
        unplaced = [sense for n, sense in enumerate(senses) if sense.content and n not in elsewhere]
        if any(sense.is_name for sense in unplaced):
            return False
        tree = statement.tree
        if tree and any(
            relation == "flat" and statement.owners[n] not in elsewhere for n, relation in enumerate(tree.relations)
        ):
            return False
        if topic.theme is None:
            return bool(topic.directions) and _own_vectors(topic.seeds) and (bool(elsewhere) or _own_vectors(unplaced))
        is_phrase = tree is not None and not any("fin" in leaf.reading.features for leaf in tree.leaves)
        if topic.theme in _THEMES_WITH_TITLES:
            # Any words may be a title, but a sentence plainly about something else seldom is.
            themes = Counter(
                theme
                for sense in senses
                for theme in {t for term in sense.terms for t in self._topics.themes_listing(term)}
            )
            return not is_phrase and max(themes.values(), default=0) > 1
        return bool(elsewhere) or (bool(topic.directions) and _own_vectors(unplaced))

    def check_pictures(self, statement: Statement, pictures: Sequence[str]) -> None:
        """A link may be as abstract as the table likes, so a word is never surely refused for lacking one."""
        sense = self._topics.sense(statement.spellings[0])
        topics = {picture: self._topics.of_picture(picture) for picture in pictures}
        listed = [picture for picture, topic in topics.items() if not topic.strong.isdisjoint(sense.terms)]
        for picture in listed:
            _link(statement, 0, 0, picture)
        if listed:
            return
        word = statement.word(0)
        margins = {
            p: _score(t, sense) - (_LISTED_PICTURE_LINE if t.theme else _PICTURE_LINE) for p, t in topics.items()
        }
        best = max(margins, key=margins.__getitem__)
        near = margins[best] >= 0
        if near:
            _link(statement, 0, 0, best)
        if near or not any(topic.theme or topic.directions for topic in topics.values()):
            statement.doubt(FaultCode.OFF_TOPIC, self._messages.say("maybe_unrelated", word=word, picture=best), 0)
        elif not statement.refused:
            statement.fault(FaultCode.OFF_TOPIC, self._messages.say("unrelated", word=word), 0, sure=False)


def _own_vectors(senses: list[Sense]) -> bool:
    return all(sense.vector and not sense.vector.borrowed for sense in senses)
