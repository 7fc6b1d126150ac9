"""The moves and properties that both games offer."""

import copy
from abc import ABC, abstractmethod
from concurrent.futures import Executor
from enum import Enum
from typing import Any, ClassVar, Generic, Self, TypeVar

from ..errors import IllegalMoveError, InvalidArgumentError, require_text
from ..store import catalogue
from ..validator import Validator, shared_validator
from . import answers, computer_turns, seating, votes
from .arguments import flag, moment
from .composing import Composer
from .events import BallotCast, Event, GameOver, Passed, PlayerLeft
from .formats import FORMAT, upgraded
from .saving import from_plain, to_plain
from .state import State, Vote, check_loaded, run_down
from .texts import Texts


class Default(Enum):
    REFEREE = "the language's usual referee"


_State = TypeVar("_State", bound=State)


class Game(ABC, Generic[_State]):
    """A move checks everything before it changes anything, so an illegal one leaves the game as it was."""

    _KIND: ClassVar[str]
    _STATE: ClassVar[type]
    _SUGGESTS_WITH: ClassVar[str]
    _state: _State

    def _seat_referee(
        self, referee: Validator | Default | None, language: str | None, message_language: str | None
    ) -> None:
        if not isinstance(referee, Validator | Default | None):
            raise InvalidArgumentError(f"referee must be a Validator or None, not {type(referee).__name__}")
        if isinstance(referee, Validator):
            if language is not None and Validator(language).language != referee.language:
                raise InvalidArgumentError(f"the referee's language is {referee.language}, not {language}")
            self._alphabet = referee
        else:
            self._alphabet = shared_validator(Validator("es-AR" if language is None else language).settings)
        self._referee = None if referee is None else self._alphabet
        self._message_language = None if message_language is None else catalogue.known_tag(message_language)
        self._texts = Texts(self._message_language or self._alphabet.settings["message_language"] or self.language)
        self._composer = Composer(self._referee, self._SUGGESTS_WITH)

    def _require_composer(self, wanted: object, what: str) -> None:
        if wanted and not self._composer.able:
            raise InvalidArgumentError(f"{what} need a referee that can suggest what to say")

    def compose_in(self, executor: Executor | None) -> None:
        """Compose in this executor, so that no move waits. What needed composing then comes from a later `tick`."""
        if not isinstance(executor, Executor | None):
            raise InvalidArgumentError(f"executor must be a concurrent.futures.Executor or None, not {executor!r:.40}")
        self._composer.executor = executor

    @property
    def referee(self) -> Validator | None:
        return self._referee

    @property
    def language(self) -> str:
        return self._alphabet.language

    @property
    def players(self) -> list[str]:
        """Those who have not left, in seating order."""
        return self._state.seated()

    @property
    def computers(self) -> dict[str, str]:
        """The level of each computer that the game began with."""
        return dict(self._state.computers)

    @property
    def joining(self) -> list[str]:
        """Newcomers who will play from the next round or turn."""
        return list(self._state.joining)

    @property
    def away(self) -> list[str]:
        """Those for whom no vote waits."""
        return list(self._state.away)

    @property
    @abstractmethod
    def scores(self) -> dict[str, int]: ...

    @property
    @abstractmethod
    def seconds_left(self) -> float | None: ...

    @property
    def over(self) -> bool:
        return self._state.winners is not None

    @property
    def winners(self) -> list[str]:
        return list(self._state.winners or ())

    @property
    def votes(self) -> list[Vote]:
        """Copies of the open votes, oldest first."""
        return copy.deepcopy(self._state.votes)

    @property
    def passed(self) -> list[str]:
        return list(self._state.passed)

    def _illegal(self, key: str, player: str = "", beaten_by: str | None = None) -> IllegalMoveError:
        """`beaten_by` won the race that this move was meant for, which is what its player most wants to know."""
        late = "" if beaten_by is None else self._texts.say("beaten", winner=beaten_by) + " "
        return IllegalMoveError(late + self._texts.say(key, player=player))

    def _require_player(self, player: str) -> None:
        if bar := seating.bar_to_moving(self._state, player):
            raise self._illegal(bar, player)

    def _require_person(self, player: str) -> None:
        self._require_player(player)
        if player in self._state.computers:
            raise self._illegal("is_computer", player)

    def vote(self, player: str, accept: bool, *, vote: int | None = None) -> list[Event]:
        """Cast a ballot on whether the statement stands: in the vote with this id, or the oldest that awaits one."""
        self._require_person(player)
        flag(accept, "accept")
        opened = [each for each in self._state.votes if vote in (None, each.id)]
        allowed = [each for each in opened if player in each.voters]
        awaiting = [each for each in allowed if player not in each.ballots]
        if not awaiting:
            raise self._illegal("voted_already" if allowed else "no_say" if opened else "no_vote", player)
        awaiting[0].ballots[player] = accept
        return self._settle(BallotCast(awaiting[0].id, player, accept))

    def pass_(self, player: str) -> list[Event]:
        """Offer to give up what is on the table."""
        self._require_person(player)
        self._check_pass(player)
        if player in self._state.passed:
            raise self._illegal("passed_already", player)
        self._state.passed.append(player)
        return self._settle(Passed(player))

    def join(self, player: str) -> list[Event]:
        """Deal a newcomer in at the next round or turn, with no points. `PlayerJoined` comes then."""
        state = self._state
        if not require_text(player, "player").strip():
            raise InvalidArgumentError("a player's name cannot be blank")
        if self.over:
            raise self._illegal("over")
        if player in state.players or player in state.joining:
            raise self._illegal("name_taken", player)
        if bar := self._bar_to_seating([*state.players, *state.joining, player]):
            raise self._illegal(bar)
        state.joining.append(player)
        return []

    def set_away(self, player: str, away: bool) -> list[Event]:
        """Say that a player is out of reach, or is back. No vote waits for one who is away."""
        self._require_person(player)
        flag(away, "away")
        seating.set_away(self._state, player, away)
        return self._settle()

    def leave(self, player: str) -> list[Event]:
        """Leave for good. The player's ballots and open claims are withdrawn, and they cannot win."""
        if player in self._state.joining:
            self._state.joining.remove(player)
            return [PlayerLeft(player)]
        self._require_player(player)
        seating.withdraw(self._state, player)
        return self._settle(PlayerLeft(player))

    def tick(self, now: float) -> list[Event]:
        """Tell the game the time, in seconds on any clock. The first call starts it; a step back counts as no time."""
        moment(now)
        shown = answers.when_ready(self._state, self._composer)
        if self.over:
            return shown
        state = self._state
        elapsed = 0.0 if state.now is None else max(0.0, now - state.now)
        state.now = now
        for vote in state.votes:
            vote.seconds_left = run_down(vote.seconds_left, elapsed)
        return shown + (self._settle() if state.votes else self._let_pass(elapsed))

    def _let_pass(self, elapsed: float) -> list[Event]:
        """In steps, so that one long tick keeps computers and deadlines in order. New cards get none of it."""
        state, events, dealt = self._state, list[Event](), self._state.round
        while True:
            computer_turns.set_thinking(state, self._tactics)
            waits = [thought.seconds_left for thought in state.thoughts.values() if thought.seconds_left]
            step = min(elapsed, *waits, self.seconds_left or elapsed) if waits else elapsed
            self._run_clocks(step)
            for thought in state.thoughts.values():
                thought.seconds_left = run_down(thought.seconds_left, step) or 0.0
            events += self._settle(*computer_turns.move(state, self._tactics, self._composer))
            elapsed -= step
            if elapsed <= 0 or self.over or state.votes or state.round != dealt:
                return events

    def _settle(self, *first: Event) -> list[Event]:
        """Everything that follows from the state as it now is."""
        events = list(first)
        while vote := votes.first_due(self._state):  # closing one may open another
            closed = votes.close(self._state, vote)
            events += [closed, *self._after_vote(vote, closed.accepted)]
        if not self.over:
            events += self._advance() if self._state.people() else self._finish([])
        return events

    def _finish(self, winners: list[str]) -> list[Event]:
        self._state.winners, self._state.joining = winners, []
        return [GameOver(tuple(winners), self.scores)]

    @property
    @abstractmethod
    def _tactics(self) -> computer_turns.Tactics: ...

    @abstractmethod
    def _bar_to_seating(self, players: list[str]) -> str | None:
        """The key of the reason why the game cannot grow to these players."""

    @abstractmethod
    def _check_pass(self, player: str) -> None: ...

    @abstractmethod
    def _run_clocks(self, elapsed: float) -> None: ...

    @abstractmethod
    def _after_vote(self, vote: Vote, accepted: bool) -> list[Event]: ...

    @abstractmethod
    def _advance(self) -> list[Event]: ...

    @abstractmethod
    def _is_whole(self) -> bool:
        """Whether a loaded state has every card exactly once, and settings that make a game."""

    def to_dict(self) -> dict[str, Any]:
        """The whole game as plain JSON. It shows the order of the decks, so keep it from the players."""
        return {
            "format": FORMAT,
            "game": self._KIND,
            "language": self.language,
            "message_language": self._message_language,
            "referee": self._referee and self._referee.settings,
            "state": to_plain(self._state),
        }

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> Self:
        if not isinstance(saved, dict) or saved.get("game") != cls._KIND or type(saved.get("format")) is not int:
            raise InvalidArgumentError(f"this is not a saved {cls.__name__}")
        if saved["format"] > FORMAT:
            raise InvalidArgumentError(
                f"the game was saved in format {saved['format']}; upgrade chapas_validate to open it"
            )
        game = cls.__new__(cls)
        try:
            saved = upgraded(saved)
            state = game._state = from_plain(cls._STATE, saved["state"], "state")
            check_loaded(state, game._is_whole)
            settings, language, message_language = saved["referee"], saved["language"], saved["message_language"]
            if settings is not None and settings.keys() - Validator("es").settings.keys():
                raise ValueError("its referee has unknown settings")
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise InvalidArgumentError(f"the saved game is damaged: {error}") from None
        game._seat_referee(settings and shared_validator(settings), language, message_language)
        return game
