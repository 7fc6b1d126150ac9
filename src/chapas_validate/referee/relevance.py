"""The statement fulfils the Consigna.

Each word is taken in the sense that the parse chose. One that the theme lists is a sure fit, unless the words beside it
show it to be used in another sense, or to be a mere pretext. With no listed word, hints and nearness give a best guess.
A refusal is sure only when nothing is near, and nothing could be a person or a title unknown to the referee.
"""

from itertools import combinations

from ..store.messages import Messages
from ..themes.consigna import Consigna
from ..themes.evidence import ANOTHER_SENSE, FIT, PRETEXT, Scene
from ..themes.senses import Sense
from ..themes.topics import Topic, Topics
from ..verdict import FaultCode
from .scenes import Scenes
from .statement import Statement

# In log odds, for the themes that are well listed.
_PRETEXT, _ANOTHER_SENSE = 1.0, -0.4
_LONGEST_WEIGHED = 4
"""The weights come from plays of three words."""
_SURELY_FITS, _MAY_FIT, _SURELY_UNRELATED, _PLAINLY_UNRELATED = 0.5, -1.0, -0.5, -2.0
# For the others, in standard deviations of vector closeness. A hint from the lists is worth a few of them.
_HINT = 2.5
_SHARED_LISTS = 8.0
_LISTED_LINE, _LISTED_FAR = 3.3, 2.0
_CUSTOM_LINE, _CUSTOM_NEAR, _CUSTOM_FAR = 2.9, 8.0, 1.2
_THEMES_WITH_TITLES = ("film", "music", "horror")


def _score(topic: Topic, sense: Sense) -> float:
    if not sense.content:
        return 0.0
    hint = 0.0 if topic.weak.isdisjoint(sense.terms) else _HINT
    return max(topic.closeness(sense), default=0.0) + hint + _SHARED_LISTS * topic.shared_lists(sense)


def _is_near_enough(topic: Topic, sense: Sense, score: float) -> bool:
    """Whether a word is so near a Consigna with no list that no vote is needed."""
    own = _own_vectors([sense, *topic.seeds])
    return own and topic.theme is None and not topic.vague and len(topic.seeds) == 1 and score >= _CUSTOM_NEAR


def _quotes_an_example(statement: Statement, scene: Scene, spans: list[tuple[int, int]]) -> bool:
    topic, keys = scene.topic, statement.keys()
    terms = (term for anchor in scene.anchors for term in anchor.terms)
    phrases = ("_".join(keys[first : last + 1]) for first, last in spans)
    return not (topic.examples.isdisjoint(keys) and topic.meant.isdisjoint(terms) and topic.quoted.isdisjoint(phrases))


def _has_a_cue(scene: Scene) -> bool:
    """Whether its one listed word stands beside a word that is listed for another of its senses."""
    if len(scene.anchors) > 1 or scene.phrases:
        return False
    topic, anchor = scene.topic, scene.anchors[0]
    cues = (topic.cues(term).words for term in anchor.terms if term in topic.other_senses)
    return any(not words.isdisjoint(sense.terms) for words in cues for sense in (*scene.hints, *scene.strangers))


def _suspicion(scene: Scene) -> tuple[bool, bool]:
    """Whether its listed words are likely used in another sense, and whether the table should vote on it."""
    topic = scene.topic
    if topic.other_senses and _has_a_cue(scene):
        return True, True
    if not topic.is_well_listed or len(scene.senses) > _LONGEST_WEIGHED:
        return False, scene.tree is not None and scene.selection.suits(scene.tree, scene.senses) is False
    if ANOTHER_SENSE.odds(scene) > _ANOTHER_SENSE:
        return True, True
    return False, PRETEXT.odds(scene) > _PRETEXT


class RelevanceCheck:
    def __init__(self, topics: Topics, messages: Messages) -> None:
        self._topics = topics
        self._scenes = Scenes(topics)
        self._messages = messages

    def run(self, statement: Statement, consigna: Consigna) -> None:
        scene, spans = self._scenes.of(statement, consigna)
        if not spans:
            self._guess(statement, consigna, scene)
            return
        is_meant = consigna.examples and _quotes_an_example(statement, scene, spans)
        another_sense, doubted = (False, False) if is_meant else _suspicion(scene)
        if another_sense:
            self._refuse(statement, consigna, sure=False)
            return
        for first, last in spans:
            statement.link(first, last, consigna.name)
        if doubted:
            self._doubt(statement, consigna)

    def _doubt(self, statement: Statement, consigna: Consigna) -> None:
        statement.doubt(FaultCode.OFF_TOPIC, self._messages.say("maybe_off_topic", consigna=consigna.name))

    def _refuse(self, statement: Statement, consigna: Consigna, sure: bool) -> None:
        if sure or not statement.refused:
            message = self._messages.say("off_topic" if sure else "likely_off_topic", consigna=consigna.name)
            statement.fault(FaultCode.OFF_TOPIC, message, sure=sure)

    def _guess(self, statement: Statement, consigna: Consigna, scene: Scene) -> None:
        topic, senses = scene.topic, scene.senses
        scores = [_score(topic, sense) for sense in senses]
        best = max(range(len(senses)), key=scores.__getitem__)
        elsewhere = self._scenes.listed_elsewhere(statement, senses)
        fits = scores[best] >= (_LISTED_LINE if topic.theme else _CUSTOM_LINE)
        near, far = False, scores[best] < (_LISTED_FAR if topic.theme else _CUSTOM_FAR)
        if not topic.directions:
            # With no vectors, refusing would rest on nothing but a gap in the lists.
            fits = fits or bool(scene.hints) or not (topic.theme and elsewhere)
        elif topic.is_well_listed:
            odds = FIT.odds(scene)
            near, far = odds >= _SURELY_FITS and bool(scene.hints), odds < _SURELY_UNRELATED
            fits = near or (fits and odds >= _MAY_FIT)
        else:
            near = _is_near_enough(topic, senses[best], scores[best])
        if not fits:
            sure = far and not scene.hints and self._is_understood(statement, scene, elsewhere)
            self._refuse(statement, consigna, sure)
            return
        if scene.hints:
            best = max(map(senses.index, scene.hints), key=scores.__getitem__)
        if scene.hints or (scores[best] > 0 and senses[best].has_own_vector and topic.rests_on_own_vectors):
            statement.link(best, best, consigna.name)
        if not (statement.links and near):
            self._doubt(statement, consigna)

    def _is_understood(self, statement: Statement, scene: Scene, elsewhere: set[int]) -> bool:
        """Whether the referee knows enough to refuse: a person or a title that it has not heard of might fit."""
        topic, senses = scene.topic, scene.senses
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
            share_a_theme = any(one.themes & other.themes for one, other in combinations(senses, 2))
            return not is_phrase and (share_a_theme or FIT.odds(scene) < _PLAINLY_UNRELATED)
        return bool(elsewhere) or (bool(topic.directions) and _own_vectors(unplaced))


def _own_vectors(senses: list[Sense]) -> bool:
    return all(sense.has_own_vector for sense in senses)
