"""The state that both games have, and what a loaded one must satisfy."""

from collections.abc import Callable
from dataclasses import dataclass, field

from .composing import Question
from .computers import LEVELS, Thought


@dataclass
class Vote:
    """An open vote on what `player` said. `guess` stands if no ballot is cast."""

    id: int
    player: str
    text: str
    voters: list[str]
    guess: bool
    reasons: list[str]
    seconds_left: float | None
    appellant: str | None = None
    ballots: dict[str, bool] = field(default_factory=dict)


@dataclass(kw_only=True)
class State:
    """All that a saved game holds. Cards are indexes into the game's own list, and a pile's top is its end."""

    players: list[str]
    seed: int
    vote_seconds: float | None
    idle_seconds: float | None
    now: float | None
    shuffles: int = 0
    serial: int = 0
    round: int = 0
    deck: list[int] = field(default_factory=list)
    discards: list[int] = field(default_factory=list)
    hands: dict[str, list[int]] = field(default_factory=dict)
    left: list[str] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    votes: list[Vote] = field(default_factory=list)
    idle_left: float | None = None
    winners: list[str] | None = None
    away: list[str] = field(default_factory=list)
    joining: list[str] = field(default_factory=list)
    computers: dict[str, str] = field(default_factory=dict)
    """The level of each player who is one."""
    thoughts: dict[str, Thought] = field(default_factory=dict)
    given_up: dict[str, list[int]] = field(default_factory=dict)
    """The cards that each computer has had its try at, this round or turn."""
    show_answers: bool = False
    unanswered: list[Question] = field(default_factory=list)
    """For the cards last lost, until their answers have been composed."""

    def seated(self) -> list[str]:
        return [player for player in self.players if player not in self.left]

    def people(self) -> list[str]:
        return [player for player in self.seated() if player not in self.computers]

    def others_present(self, player: str) -> list[str]:
        return [other for other in self.people() if other != player and other not in self.away]

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial


def run_down(left: float | None, elapsed: float) -> float | None:
    # Rounded, or ten ticks of a tenth would fall just short of a second.
    return None if left is None else max(0.0, round(left - elapsed, 6))


def check_loaded(state: State, is_whole: Callable[[], bool]) -> None:
    """Raises ValueError. `is_whole` is the game's own check, which may take the players' names on trust."""
    in_votes = (name for vote in state.votes for name in (vote.player, *vote.voters))
    named = {*state.left, *state.passed, *state.away, *state.computers, *in_votes}
    if state.hands.keys() != set(state.players) or not named <= state.hands.keys() or not is_whole():
        raise ValueError("its cards or players do not add up")
    if len({*state.players, *state.joining}) < len(state.players) + len(state.joining):
        raise ValueError("it seats a player twice")
    if not set(state.computers.values()) <= set(LEVELS) or state.thoughts.keys() - state.computers.keys():
        raise ValueError("it has an unknown computer player")
    if not all(thought.cards and thought.seconds_left >= 0 for thought in state.thoughts.values()):
        raise ValueError("a computer player is thinking of nothing")
