"""What both games share: players, votes, passing, the clock, computers' turns and saving."""

import copy
import hashlib
import math
import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, ClassVar, Generic, Self, TypeVar

from ..errors import IllegalMoveError, InvalidArgumentError, require_text, require_texts
from ..store import catalogue
from ..text.words import printable
from ..validator import Validator, shared_validator
from ..verdict import Verdict
from .composing import Composer, Question
from .computers import LEVELS, SKILLS, Skill, Thought, levels_of
from .events import BallotCast, CouldHaveSaid, Event, GameOver, Passed, PlayerJoined, PlayerLeft, VoteClosed, VoteOpened
from .formats import FORMAT, upgraded
from .saving import from_plain, to_plain
from .texts import Texts

LONGEST_ECHO = 500
_DRAWS = 2**32

_Item = TypeVar("_Item")


class Default(Enum):
    REFEREE = "the language's usual referee"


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


_State = TypeVar("_State", bound=State)


def seconds(value: float | None, name: str) -> float | None:
    if value is not None and not (_is_number(value) and value > 0):
        raise InvalidArgumentError(f"{name} must be a positive number of seconds or None, not {value!r:.40}")
    return value


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value)


def count(value: int, name: str) -> int:
    if type(value) is not int or value < 1:
        raise InvalidArgumentError(f"{name} must be a whole number from 1, not {value!r:.40}")
    return value


def flag(value: bool, name: str) -> bool:
    if not isinstance(value, bool):
        raise InvalidArgumentError(f"{name} must be True or False, not {value!r:.40}")
    return value


def cards_of(cards: Iterable[_Item], kind: type, name: str) -> list[_Item]:
    listed = list(cards) if isinstance(cards, Iterable) and not isinstance(cards, str) else None
    if listed is None or not all(isinstance(card, kind) for card in listed):
        raise InvalidArgumentError(f"{name} must be a list of {kind.__name__}")
    return listed


def common_state(
    players: Iterable[str],
    computers: Mapping[str, str] | None,
    seed: int | None,
    vote_seconds: float | None,
    idle_seconds: float | None,
    now: float | None,
) -> dict[str, Any]:
    people, levels = require_texts(players, "players"), levels_of(computers)
    names = [*people, *levels]
    if levels and not people:
        raise InvalidArgumentError("computers need a person to play against")
    if not names or len(set(names)) < len(names) or not all(name.strip() for name in names):
        raise InvalidArgumentError("a game needs one or more players, with different names that are not blank")
    if seed is not None and type(seed) is not int:
        raise InvalidArgumentError(f"seed must be a whole number, not {seed!r:.40}")
    if now is not None and not _is_number(now):
        raise InvalidArgumentError(f"now must be a number of seconds, not {now!r:.40}")
    return {
        "players": names,
        "computers": levels,
        "seed": int.from_bytes(os.urandom(6)) if seed is None else seed,  # small enough for JavaScript's numbers
        "vote_seconds": seconds(vote_seconds, "vote_seconds"),
        "idle_seconds": seconds(idle_seconds, "idle_seconds"),
        "now": now,
        "hands": {name: [] for name in names},
    }


def run_down(left: float | None, elapsed: float) -> float | None:
    # Rounded, or ten ticks of a tenth would fall just short of a second.
    return None if left is None else max(0.0, round(left - elapsed, 6))


def echo(text: str) -> str:
    return printable(require_text(text, "text")[:LONGEST_ECHO])


def _stands(vote: Vote) -> bool:
    """A statement needs more than half of the ballots, but an appealed ruling stands on a tie."""
    yes = sum(vote.ballots.values())
    no = len(vote.ballots) - yes
    return vote.guess if yes == no and (vote.appellant or not vote.ballots) else yes > no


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
        if self.over:
            raise self._illegal("over")
        if player not in self._state.players:
            raise self._illegal("not_yet_in" if player in self._state.joining else "not_a_player", player)
        if player in self._state.left:
            raise self._illegal("has_left", player)

    def _require_person(self, player: str) -> None:
        self._require_player(player)
        if player in self._state.computers:
            raise self._illegal("is_computer", player)

    def _draw(self, *about: object) -> int:
        """A random number that depends only on the seed, the round or turn, and what it is about."""
        salt = " ".join(map(str, (self._state.seed, self._state.round, *about)))
        return int.from_bytes(hashlib.sha256(salt.encode(errors="replace")).digest()) % _DRAWS

    def _chance(self, *about: object) -> float:
        return self._draw(*about) / _DRAWS

    def _shuffled(self, cards: Iterable[int]) -> list[int]:
        """By hash, because `random.shuffle` may change between Pythons and a saved game must go on identically."""
        self._state.shuffles += 1
        salt = f"{self._state.seed} {self._state.shuffles}"
        return sorted(cards, key=lambda card: hashlib.sha256(f"{salt} {card}".encode()).digest())

    def _refill(self, deck: list[int], discards: list[int], needed: int) -> None:
        if len(deck) < needed:
            deck[:0] = self._shuffled(discards)
            discards.clear()

    def _next_serial(self) -> int:
        self._state.serial += 1
        return self._state.serial

    def _open_vote(
        self,
        player: str,
        text: str,
        voters: list[str],
        guess: bool,
        verdict: Verdict | None,
        appellant: str | None = None,
    ) -> VoteOpened:
        reasons = [finding.message for finding in verdict.faults or verdict.doubts] if verdict is not None else []
        vote = Vote(self._next_serial(), player, text, voters, guess, reasons, self._state.vote_seconds, appellant)
        self._state.votes.append(vote)
        return VoteOpened(vote.id, player, text, tuple(voters), appellant, verdict)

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

    def _seat_newcomers(self) -> list[Event]:
        state = self._state
        newcomers, state.joining = state.joining, []
        state.players += newcomers
        state.hands |= {player: [] for player in newcomers}
        return [PlayerJoined(player) for player in newcomers]

    def set_away(self, player: str, away: bool) -> list[Event]:
        """Say that a player is out of reach, or is back. No vote waits for one who is away."""
        self._require_person(player)
        flag(away, "away")
        self._state.away = [name for name in self.players if (away if name == player else name in self._state.away)]
        return self._settle()

    def leave(self, player: str) -> list[Event]:
        """Leave for good. The player's ballots and open claims are withdrawn, and they cannot win."""
        if player in self._state.joining:
            self._state.joining.remove(player)
            return [PlayerLeft(player)]
        self._require_player(player)
        self._state.left.append(player)
        self._state.away = [name for name in self._state.away if name != player]
        self._state.passed = [name for name in self._state.passed if name != player]
        for vote in self._state.votes:
            vote.voters = [name for name in vote.voters if name != player]
            vote.ballots.pop(player, None)
        return self._settle(PlayerLeft(player))

    def tick(self, now: float) -> list[Event]:
        """Tell the game the time, in seconds on any clock. The first call starts it; a step back counts as no time."""
        if not _is_number(now):
            raise InvalidArgumentError(f"now must be a number of seconds, not {now!r:.40}")
        answers = self._show_answers()
        if self.over:
            return answers
        state = self._state
        elapsed = 0.0 if state.now is None else max(0.0, now - state.now)
        state.now = now
        for vote in state.votes:
            vote.seconds_left = run_down(vote.seconds_left, elapsed)
        return answers + (self._settle() if state.votes else self._let_pass(elapsed))

    def _let_pass(self, elapsed: float) -> list[Event]:
        """In steps, so that one long tick keeps computers and deadlines in order. New cards get none of it."""
        state, events, dealt = self._state, list[Event](), self._state.round
        while True:
            self._set_computers_thinking()
            waits = [thought.seconds_left for thought in state.thoughts.values() if thought.seconds_left]
            step = min(elapsed, *waits, self.seconds_left or elapsed) if waits else elapsed
            self._run_clocks(step)
            for thought in state.thoughts.values():
                thought.seconds_left = run_down(thought.seconds_left, step) or 0.0
            events += self._settle(*self._computer_move())
            elapsed -= step
            if elapsed <= 0 or self.over or state.votes or state.round != dealt:
                return events

    def _set_computers_thinking(self) -> None:
        state = self._state
        for computer, level in state.computers.items():
            cards, thought = self._open_to(computer), state.thoughts.pop(computer, None)
            if thought is None or not set(thought.cards) <= set(cards):
                thought = self._think(computer, SKILLS[level], cards) if cards else None
            if thought is not None:
                state.thoughts[computer] = thought

    def _computer_move(self) -> list[Event]:
        """That of the first computer whose time is up, and who has something to say."""
        state = self._state
        for computer, thought in list(state.thoughts.items()):
            if thought.seconds_left:
                continue
            found = self._composer.answers([self._question(thought.cards)]) if thought.within_reach else [[]]
            if found is None:
                continue
            del state.thoughts[computer]
            state.given_up.setdefault(computer, []).append(thought.cards[-1])
            if events := self._say_one_of(computer, found[0]):
                return events
        return []

    def _lost(self, claims: list[list[int]]) -> list[Event]:
        """Call it while these cards' Consigna or letter still shows."""
        self._state.unanswered = [self._question(cards) for cards in claims if self._state.show_answers]
        return self._show_answers()

    def _show_answers(self) -> list[Event]:
        questions = self._state.unanswered
        found = self._composer.answers(questions) if questions else None
        if found is None:
            return []
        self._state.unanswered = []
        answers = {"".join(each.letters): texts[0] for each, texts in zip(questions, found, strict=True) if texts}
        return [CouldHaveSaid(answers)] if answers else []

    def _settle(self, *first: Event) -> list[Event]:
        """Everything that follows from the state as it now is."""
        events = list(first)
        while vote := next(filter(self._is_due, self._state.votes), None):  # closing one may open another
            accepted = vote.player not in self._state.left and _stands(vote)
            yes = sum(vote.ballots.values())
            self._state.votes.remove(vote)
            events.append(VoteClosed(vote.id, accepted, yes, len(vote.ballots) - yes))
            events += self._after_vote(vote, accepted)
        if not self.over:
            events += self._advance() if self._state.people() else self._finish([])
        return events

    def _is_due(self, vote: Vote) -> bool:
        awaited = [voter for voter in vote.voters if voter not in vote.ballots and voter not in self._state.away]
        return not awaited or vote.seconds_left == 0 or vote.player in self._state.left

    def _majority_passed(self) -> bool:
        return 2 * len(self._state.passed) > len(self._state.people())

    def _finish(self, winners: list[str]) -> list[Event]:
        self._state.winners, self._state.joining = winners, []
        return [GameOver(tuple(winners), self.scores)]

    @abstractmethod
    def _bar_to_seating(self, players: list[str]) -> str | None:
        """The key of the reason why the game cannot grow to these players."""

    @abstractmethod
    def _check_pass(self, player: str) -> None: ...

    @abstractmethod
    def _run_clocks(self, elapsed: float) -> None: ...

    @abstractmethod
    def _question(self, cards: list[int]) -> Question: ...

    @abstractmethod
    def _open_to(self, computer: str) -> list[int]:
        """The cards that it could play for now, and has not given up."""

    @abstractmethod
    def _think(self, computer: str, skill: Skill, cards: list[int]) -> Thought | None: ...

    @abstractmethod
    def _say_one_of(self, computer: str, texts: list[str]) -> list[Event]: ...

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
            named = {
                *state.left,
                *state.passed,
                *state.away,
                *state.computers,
                *(name for vote in state.votes for name in (vote.player, *vote.voters)),
            }
            if state.hands.keys() != set(state.players) or not named <= state.hands.keys() or not game._is_whole():
                raise ValueError("its cards or players do not add up")
            if len({*state.players, *state.joining}) < len(state.players) + len(state.joining):
                raise ValueError("it seats a player twice")
            if not set(state.computers.values()) <= set(LEVELS) or state.thoughts.keys() - state.computers.keys():
                raise ValueError("it has an unknown computer player")
            if not all(thought.cards and thought.seconds_left >= 0 for thought in state.thoughts.values()):
                raise ValueError("a computer player is thinking of nothing")
            settings, language, message_language = saved["referee"], saved["language"], saved["message_language"]
            if settings is not None and settings.keys() - Validator("es").settings.keys():
                raise ValueError("its referee has unknown settings")
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise InvalidArgumentError(f"the saved game is damaged: {error}") from None
        game._seat_referee(settings and shared_validator(settings), language, message_language)
        return game
