"""The state of a picture game, and who may speak in it."""

from dataclasses import dataclass, field

from . import chance
from .composing import Question
from .decks import PictureCard
from .state import State


@dataclass
class Challenge:
    player: str
    seconds_left: float | None
    declared: list[str] = field(default_factory=list)


@dataclass
class Win:
    turn: int
    letter: str
    player: str


@dataclass(kw_only=True)
class PictureState(State):
    cards: list[PictureCard]
    cards_to_win: int
    shown: int | None = None
    challenge: Challenge | None = None
    sitting_out: str | None = None
    last_win: Win | None = None
    """To tell whoever lost the race for that card."""

    def letter(self) -> str:
        return self.cards[self.deck[-1]].letter

    def names(self) -> tuple[str, ...]:
        """Of the pictures that show."""
        pictures = () if self.shown is None else self.cards[self.shown].pictures
        return tuple(picture.name or picture.emoji for picture in pictures)

    def question(self, cards: list[int]) -> Question:
        return Question((self.letter(),), None, self.names(), chance.draw(self, *cards))


def bar_to_declare(state: PictureState, player: str) -> str | None:
    challenge = state.challenge
    if player == state.sitting_out:
        return "sits_out"
    if challenge and player == challenge.player:
        return "challenger_declares"
    return "declared_once" if challenge and player in challenge.declared else None


def bar_to_challenge(state: PictureState, player: str) -> str | None:
    if state.challenge or state.votes:
        return "under_way"
    if not any(other != player and not bar_to_declare(state, other) for other in state.seated()):
        return "no_opponent"
    return bar_to_declare(state, player)
