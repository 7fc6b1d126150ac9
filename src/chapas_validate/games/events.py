"""What a move caused. Every move returns a list of these, in order. Later releases may add kinds."""

import re
from dataclasses import dataclass
from typing import Any

from ..verdict import Verdict
from .decks import Chapa, Picture
from .near_misses import NearMiss
from .saving import to_plain


@dataclass(frozen=True)
class Event:
    @property
    def type(self) -> str:
        """The class's name in snake case, such as `chapas_taken`."""
        return re.sub(r"(?<!^)(?=[A-Z])", "_", self.__class__.__name__).lower()

    def to_dict(self) -> dict[str, Any]:
        return {"type": self.type, **to_plain(self)}


@dataclass(frozen=True)
class NoMatch(Event):
    """The text fits no card in play, and changes nothing. With no `near_miss` it is ordinary chat."""

    player: str
    text: str
    near_miss: NearMiss | None = None


@dataclass(frozen=True)
class TooLate(Event):
    """`winner` got there first: they took `chapas`, or spoke first in the picture game. None if nobody did."""

    player: str
    text: str
    winner: str | None = None
    chapas: tuple[Chapa, ...] = ()


@dataclass(frozen=True)
class ClaimWaiting(Event):
    """The claim waits for a vote to close, and is then heard or is too late."""

    player: str
    text: str
    chapas: tuple[Chapa, ...]


@dataclass(frozen=True)
class ChapasTaken(Event):
    """`ruling` is the number to appeal by; it and `verdict` are None when a vote decided."""

    player: str
    text: str
    chapas: tuple[Chapa, ...]
    points: int
    ruling: int | None
    verdict: Verdict | None


@dataclass(frozen=True)
class ClaimRefused(Event):
    """`reason` is set when a rule of the table refused it, and not the referee or a vote."""

    player: str
    text: str
    ruling: int | None
    verdict: Verdict | None
    reason: str | None = None


@dataclass(frozen=True)
class VoteOpened(Event):
    vote: int
    player: str
    text: str
    voters: tuple[str, ...]
    appellant: str | None
    verdict: Verdict | None


@dataclass(frozen=True)
class BallotCast(Event):
    vote: int
    player: str
    accept: bool


@dataclass(frozen=True)
class VoteClosed(Event):
    vote: int
    accepted: bool
    yes: int
    no: int


@dataclass(frozen=True)
class Passed(Event):
    player: str


@dataclass(frozen=True)
class ChapasDiscarded(Event):
    chapas: tuple[Chapa, ...]


@dataclass(frozen=True)
class CouldHaveSaid(Event):
    """For the cards that nobody won: their letters, and a statement or word that the referee accepts."""

    answers: dict[str, str]


@dataclass(frozen=True)
class HintGiven(Event):
    """`text` is a statement's first word, or the `whole` of it. It is None, at no cost, if none was found."""

    player: str
    chapas: tuple[Chapa, ...]
    text: str | None
    whole: bool


@dataclass(frozen=True)
class RoundStarted(Event):
    round: int
    chapas: tuple[Chapa, ...]
    consigna: str | None


@dataclass(frozen=True)
class RoundEnded(Event):
    round: int
    points: dict[str, int]


@dataclass(frozen=True)
class ConsignaKept(Event):
    player: str
    consigna: str


@dataclass(frozen=True)
class PlayerOut(Event):
    player: str


@dataclass(frozen=True)
class PlayerJoined(Event):
    player: str


@dataclass(frozen=True)
class PlayerLeft(Event):
    player: str


@dataclass(frozen=True)
class TurnStarted(Event):
    turn: int
    pictures: tuple[Picture, ...]
    letter: str
    sitting_out: str | None


@dataclass(frozen=True)
class ChallengeCalled(Event):
    player: str
    seconds: float


@dataclass(frozen=True)
class CardWon(Event):
    """`word` is None when a challenger wins the card."""

    player: str
    word: str | None
    verdict: Verdict | None


@dataclass(frozen=True)
class CardDiscarded(Event):
    pictures: tuple[Picture, ...]


@dataclass(frozen=True)
class GameOver(Event):
    winners: tuple[str, ...]
    scores: dict[str, int]
