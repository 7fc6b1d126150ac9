"""The picture game's word connects to a picture.

A link may be as abstract as the table likes, so a word is never surely refused for lacking one. A listed word is a
sure fit; for any other, nearness gives the best guess.
"""

import math
import statistics
from collections.abc import Sequence
from itertools import islice

from ..store.messages import Messages
from ..themes.senses import Sense
from ..themes.topics import Topic, Topics
from ..verdict import FaultCode
from .statement import Statement

# In standard deviations of closeness. Standing in the same lists as the picture's name is worth a few of them.
_LINE, _PER_DOUBLING = 3.1, 0.5
PICTURES_STUDIED = 12
"""Any more count only by their lists."""
_HINT, _SHARED_LISTS = 2.5, 8.0


def _nearness(topic: Topic, sense: Sense) -> float:
    """By the lists and the word's own vector. A borrowed one gives absurd links."""
    closeness = topic.closeness(sense) if sense.has_own_vector and topic.rests_on_own_vectors else []
    hint = 0.0 if topic.weak.isdisjoint(sense.terms) else _HINT
    return statistics.fmean(closeness or [0.0]) + hint + _SHARED_LISTS * topic.shared_lists(sense)


def check_pictures(statement: Statement, pictures: Sequence[str], topics: Topics, messages: Messages) -> None:
    sense, word = topics.alone(statement.spellings[0]), statement.word(0)
    pictured = {picture: topics.of_picture(picture, n < PICTURES_STUDIED) for n, picture in enumerate(pictures)}
    for picture, topic in pictured.items():
        if not topic.strong.isdisjoint(sense.terms):
            statement.link(0, 0, picture)
    if statement.links:
        return
    pictured = dict(islice(pictured.items(), PICTURES_STUDIED))
    nearness = {picture: _nearness(topic, sense) if sense.content else 0.0 for picture, topic in pictured.items()}
    best = max(nearness, key=nearness.__getitem__)
    # More pictures give an unrelated word more chances to be near one of them.
    near = nearness[best] >= _LINE + _PER_DOUBLING * math.log2(len(pictured))
    if near:
        statement.link(0, 0, best)
    if near or not any(topic.theme or (topic.directions and topic.rests_on_own_vectors) for topic in pictured.values()):
        statement.doubt(FaultCode.OFF_TOPIC, messages.say("maybe_unrelated", word=word, picture=best), 0)
    elif not statement.refused:
        statement.fault(FaultCode.OFF_TOPIC, messages.say("unrelated", word=word), 0, sure=False)
