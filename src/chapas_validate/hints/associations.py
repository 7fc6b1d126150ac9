"""Words for the picture game."""

import random
from collections.abc import Sequence

from ..matcher import Matcher
from ..referee.association import PICTURES_STUDIED
from ..referee.referee import Referee
from .manners import Manners
from .wordstock import Wordstock

_COST_PER_PLACE, _COST_PER_ZIPF, _NOISE = 0.04, 0.3, 0.6
_MOST_RULINGS = 150


def _listed(referee: Referee, picture: str, studied: bool) -> list[str]:
    """A picture's list begins with its name and its most obvious associations."""
    topic = referee.topics.of_picture(picture, studied)
    known = referee.topics.lists.pictures.get(topic.theme or "")
    return [*known.names, *known.associations] if known else sorted(topic.strong)


class Associations:
    def __init__(self, referee: Referee, matcher: Matcher, stock: Wordstock, manners: Manners) -> None:
        self._referee = referee
        self._matcher = matcher
        self._stock = stock
        self._manners = manners

    def suggest(self, letter: str, pictures: Sequence[str], limit: int, rng: random.Random) -> list[str]:
        ranked = []
        for n, picture in enumerate(pictures):
            for place, word in enumerate(_listed(self._referee, picture, n < PICTURES_STUDIED)):
                if word.isalpha() and self._matcher.initial(word) == letter and not self._manners.is_rude(word):
                    for reading in self._stock.readings(word)[:1]:
                        cost = place * _COST_PER_PLACE - reading.weight * _COST_PER_ZIPF + rng.random() * _NOISE
                        ranked.append((cost, word.capitalize() if "name" in reading.features else word, reading.lemma))
        found: dict[str, str] = {}
        for _, word, lemma in sorted(ranked)[:_MOST_RULINGS]:
            if len(found) < limit and lemma not in found:
                verdict = self._referee.rule_on_association(word, letter, pictures)
                if verdict.valid and not verdict.needs_vote:
                    found[lemma] = word
        return list(found.values())
