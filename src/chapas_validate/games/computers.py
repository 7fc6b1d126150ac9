"""How well computer players play.

A computer thinks about one card at a time, those within its reach first. When its time is up it says what the referee
suggests, or gives that card up for the round. If someone takes the card meanwhile, it starts afresh on another.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from ..errors import InvalidArgumentError
from .decks import Chapa


@dataclass(frozen=True)
class Skill:
    fastest: float
    slowest: float
    """Seconds for a statement."""
    reach: float
    """The share of a deck that it manages, from the easiest card up."""

    def seconds(self, effort: float) -> float:
        """`effort` goes from 0 to 1."""
        return self.fastest + (self.slowest - self.fastest) * effort


SKILLS = {"easy": Skill(45, 90, 0.5), "medium": Skill(20, 45, 0.8), "hard": Skill(8, 20, 1.0)}
LEVELS = tuple(SKILLS)
# Times that of a statement for one Chapa.
PACE_OF_A_PAIR = 1.5
PACE_OF_A_WORD = 0.4
# At its usual pace, it would lose every challenge.
UNDER_CHALLENGE = Skill(3, 8, 1.0)


@dataclass
class Thought:
    """The cards that a computer is after."""

    cards: list[int]
    seconds_left: float
    within_reach: bool


def hardness(chapa: Chapa, deck: list[Chapa]) -> float:
    """The share of the deck that is worth less, which suits any scale of points."""
    return sum(other.points < chapa.points for other in deck) / len(deck)


def levels_of(computers: Mapping[str, str] | None) -> dict[str, str]:
    if computers is None:
        return {}
    if not isinstance(computers, Mapping) or not all(isinstance(name, str) for name in computers):
        raise InvalidArgumentError("computers must map each one's name to its level, such as {'Robi': 'easy'}")
    for level in computers.values():
        if level not in LEVELS:
            raise InvalidArgumentError(f"there is no level {level!r:.40}; choose from {', '.join(LEVELS)}")
    return dict(computers)
