"""One table: its seats and its game. It knows nothing of sockets or storage."""

import hashlib
import itertools
import secrets
import unicodedata
from dataclasses import dataclass, field, fields
from typing import Any

from chapas_validate import FaultCode, IllegalMoveError, InvalidArgumentError, Validator
from chapas_validate.games import LEVELS, ChapasGame, Event, PictureGame

from . import limits
from .composing import COMPOSING

FORMAT = 1
_LOG_KEPT = 40
_COMPUTER_NAMES = ("Robi", "Chip", "Bip", "Volt", "Pixel")
_NOT_A_WORD = (FaultCode.UNKNOWN_WORD, FaultCode.WRONG_LANGUAGE, FaultCode.WRONG_DIALECT)


class SeatError(Exception):
    """The seat cannot be had. The page words each `code` in its own language."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class MoveError(IllegalMoveError):
    """The table, and not its game, refuses a move. The page words each `code` in its own language."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _clean_name(name: str) -> str:
    cleaned = " ".join(unicodedata.normalize("NFC", name).split())
    if not _likeness(cleaned) or len(cleaned) > limits.LONGEST_NAME or not cleaned.replace("\u200d", "").isprintable():
        raise InvalidArgumentError(f"a name has 1 to {limits.LONGEST_NAME} visible characters")
    return cleaned


def _likeness(name: str) -> str:
    """Equal for names that would pass for each other."""
    folded = unicodedata.normalize("NFKD", name).casefold()
    return "".join(
        char for char in folded if unicodedata.category(char)[0] in "LNSP" and char not in "\u1160\u115f\u2800"
    )


@dataclass
class Table:
    id: str
    kind: str
    variant: str
    language: str
    count: int | None
    """Picada's Chapas, or the cards that win the picture game."""
    touched: float
    seats: dict[str, str] = field(default_factory=dict)
    """Each player's name, and the hash of their token."""
    clock: float = 0.0
    """Runs only while someone is connected, so that an outage costs no one their turn."""
    log: list[dict[str, Any]] = field(default_factory=list)
    logged: int = 0
    games: int = 0
    game: ChapasGame | PictureGame | None = None
    computers: dict[str, str] = field(default_factory=dict)
    """The name and level of each that will play the next game."""
    hints: bool = False
    """Whether they are allowed with company. Someone alone always has them."""

    def to_dict(self) -> dict[str, Any]:
        saved = {each.name: getattr(self, each.name) for each in fields(self)}
        return saved | {"format": FORMAT, "game": self.game and self.game.to_dict()}

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> "Table":
        if saved["format"] > FORMAT:
            raise InvalidArgumentError("the table was stored by a newer release")
        engine = ChapasGame if saved["kind"] == "chapas" else PictureGame
        saved = {"computers": {}, "hints": False, **saved}  # release 1 stored neither
        table = cls(**{each.name: saved[each.name] for each in fields(cls)})
        table.game = saved["game"] and engine.from_dict(saved["game"])
        if table.game:
            table.game.compose_in(COMPOSING)
        return table

    @property
    def playing(self) -> bool:
        return self.game is not None and not self.game.over

    def sit(self, name: str, absent: list[str]) -> tuple[str, str]:
        """The seat's name and secret token. At a full table, a player who is absent and not in the game makes room."""
        cleaned = _clean_name(name)
        if self._is_taken(cleaned):
            raise SeatError("name_taken", "that name is taken at this table")
        if self._is_full():
            spare = [other for other in absent if not (self.game and self.playing and other in self.game.players)]
            if not spare:
                raise SeatError("table_full", f"the table is full: it seats {limits.MOST_PLAYERS}")
            self._unseat(spare[0])
        return cleaned, self.new_token(cleaned)

    def _is_taken(self, name: str) -> bool:
        in_game = self.game.scores if self.game and self.playing else ()
        return _likeness(name) in map(_likeness, [*self.seats, *self.computers, *in_game])

    def _is_full(self) -> bool:
        return len(self.seats) + len(self.computers) >= limits.MOST_PLAYERS

    @property
    def has_room_for_computer(self) -> bool:
        return len(self.computers) < limits.MOST_COMPUTERS and not self._is_full()

    def add_computer(self, level: object) -> None:
        if not isinstance(level, str) or level not in LEVELS:
            raise InvalidArgumentError(f"level: choose from {', '.join(LEVELS)}")
        if not self.has_room_for_computer:
            raise MoveError("table_full", "the table has no room for another computer")
        names = itertools.chain(_COMPUTER_NAMES, (f"{_COMPUTER_NAMES[0]} {number}" for number in itertools.count(2)))
        self.computers[next(name for name in names if not self._is_taken(name))] = level

    def _arrange(self, move: object, message: dict[str, Any], present: list[str]) -> None:
        """Set up the next game."""
        name, allow = message.get("name"), message.get("allow")
        if not self.can_start(present):
            raise MoveError("stale", "the game has started already")
        if move == "add_computer":
            self.add_computer(message.get("level"))
        elif move == "remove_computer":
            if not isinstance(name, str) or self.computers.pop(name, None) is None:
                raise MoveError("stale", "there is no such computer at the table")
        elif isinstance(allow, bool):
            self.hints = allow
        else:
            raise InvalidArgumentError("allow must be true or false")

    def seat_like(self, name: str) -> str | None:
        return next((seat for seat in self.seats if _likeness(seat) == _likeness(name)), None)

    def new_token(self, player: str) -> str:
        """Any earlier token of the seat stops working."""
        token = secrets.token_urlsafe(24)
        self.seats[player] = _digest(token)
        return token

    def _unseat(self, player: str) -> None:
        if self.game and self.playing and player in self.game.players + self.game.joining:
            self.record(self.game.leave(player))
        del self.seats[player]

    def deal_in(self, player: str) -> bool:
        """Whether the player was outside a running game, and will now join it."""
        if self.game is None:
            return False
        try:
            self.record(self.game.join(player))
        except IllegalMoveError:
            return False
        return True

    def mark_away(self, offline: list[str]) -> bool:
        """Whether the game had to be told of anyone's going or coming back."""
        game = self.game
        if game is None or game.over:
            return False
        changed = [player for player in game.players if (player in offline) != (player in game.away)]
        for player in sorted(changed, key=offline.__contains__):  # the returned first, or a vote might close on them
            self.record([] if game.over else game.set_away(player, player in offline))
        return bool(changed)

    def player_with(self, token: str) -> str | None:
        digest = _digest(token)
        return next((name for name, own in self.seats.items() if secrets.compare_digest(own, digest)), None)

    def can_start(self, present: list[str]) -> bool:
        """A game that all its players have deserted may be replaced, or idle rounds would be dealt for ever."""
        if self.game is None or self.game.over:
            return True
        out = self.game.out if isinstance(self.game, ChapasGame) else []
        return not any(player in present and player not in out for player in self.game.players)

    def start(self, present: list[str], referee: Validator) -> None:
        if not self.can_start(present):
            raise MoveError("stale", "the game has started already")
        try:
            self.game = self._new_game(present, referee)
        except InvalidArgumentError as error:
            raise MoveError("start", str(error)) from None
        self.game.compose_in(COMPOSING)
        self.log = []
        self.games += 1

    def _new_game(self, present: list[str], referee: Validator) -> ChapasGame | PictureGame:
        shared: dict[str, Any] = {
            "referee": referee,
            "vote_seconds": limits.VOTE_SECONDS,
            "idle_seconds": limits.IDLE_SECONDS,
            "now": self.clock,
            "computers": self.computers,
            "show_answers": True,
        }
        if self.kind == "pictures":
            return PictureGame(present, cards_to_win=self.count or 5, **shared)
        count = self.count if self.variant == "picada" else None
        shared |= {"appeal_seconds": limits.APPEAL_SECONDS, "hints": self.hints or None}
        return ChapasGame(present, self.variant, chapa_count=count, **shared)

    def move(self, player: str, message: dict[str, Any], present: list[str], referee: Validator) -> None:
        """The player comes from the socket's token, never from the message."""
        move, game = message.get("move"), self.game
        if move == "start":
            self.start(present, referee)
        elif move == "leave":
            self._unseat(player)
        elif move in ("add_computer", "remove_computer", "allow_hints"):
            self._arrange(move, message, present)
        elif game is None:
            raise MoveError("stale", "the game has not started")
        else:
            self.record(_play(game, player, move, message))

    def tick(self, elapsed: float) -> bool:
        """Whether anything happened."""
        self.clock += elapsed
        happened = self.game.tick(self.clock) if self.game else []
        self.record(happened)
        return bool(happened)

    def record(self, happened: list[Event]) -> None:
        for event in happened:
            self.logged += 1
            self.log.append(event.to_dict() | {"number": self.logged})
        del self.log[:-_LOG_KEPT]


def _play(game: ChapasGame | PictureGame, player: str, move: object, message: dict[str, Any]) -> list[Event]:
    text: Any = message.get("text")
    accept: Any = message.get("accept")
    current = game.round if isinstance(game, ChapasGame) else game.turn
    if move in ("pass", "challenge", "hint") and message.get("round", current) != current:
        raise MoveError("stale", "that move was meant for cards that have gone")
    if move == "say":
        return game.claim(player, text) if isinstance(game, ChapasGame) else _declare(game, player, message)
    if move == "vote":
        return game.vote(player, accept, vote=message.get("vote"))
    if move == "pass":
        return game.pass_(player)
    if move == "appeal" and isinstance(game, ChapasGame):
        return game.appeal(player, message.get("ruling"))
    if move == "hint" and isinstance(game, ChapasGame):
        return game.hint(player, message.get("chapa"))
    if move == "challenge" and isinstance(game, PictureGame):
        return game.challenge(player)
    raise IllegalMoveError("this game has no such move")


def _declare(game: PictureGame, player: str, message: dict[str, Any]) -> list[Event]:
    """A rejected word costs the card, so with `warn` one that the referee does not know is handed back instead."""
    word: Any = message.get("text")
    turn = message.get("round")
    would_count = turn in (None, game.turn) and game.can_declare(player) and not game.votes
    if message.get("warn") and would_count and game.referee and game.referee.matches_initials(word, game.letter):
        pictures = [picture.name or picture.emoji for picture in game.pictures]
        verdict = game.referee.validate_association(word, game.letter, pictures)
        if unknown := [each for each in verdict.faults + verdict.doubts if each.code in _NOT_A_WORD]:
            raise MoveError("unknown_word", unknown[0].message)
    return game.declare(player, word, turn=turn)
