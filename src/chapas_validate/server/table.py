"""One table: its seats, its game, and what each player is shown. It knows nothing of sockets or storage."""

import hashlib
import secrets
import unicodedata
from dataclasses import asdict, dataclass, field, fields
from typing import Any

from chapas_validate import IllegalMoveError, InvalidArgumentError, Validator
from chapas_validate.games import ChapasGame, Event, PictureGame

from . import limits

FORMAT = 1
_LOG_KEPT = 40


class SeatError(Exception):
    """The name is taken, or the table is full."""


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

    def to_dict(self) -> dict[str, Any]:
        saved = {each.name: getattr(self, each.name) for each in fields(self)}
        return saved | {"format": FORMAT, "game": self.game and self.game.to_dict()}

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> "Table":
        if saved["format"] > FORMAT:
            raise InvalidArgumentError("the table was stored by a newer release")
        engine = ChapasGame if saved["kind"] == "chapas" else PictureGame
        table = cls(**{each.name: saved[each.name] for each in fields(cls)})
        table.game = saved["game"] and engine.from_dict(saved["game"])
        return table

    @property
    def playing(self) -> bool:
        return self.game is not None and not self.game.over

    def sit(self, name: str, absent: list[str]) -> tuple[str, str]:
        """The seat's name and secret token. At a full table, a player who is absent and not in the game makes room."""
        cleaned = _clean_name(name)
        if _likeness(cleaned) in map(
            _likeness, [*self.seats, *(self.game.scores if self.game and self.playing else ())]
        ):
            raise SeatError("that name is taken at this table")
        if len(self.seats) >= limits.MOST_PLAYERS:
            spare = [other for other in absent if not (self.game and self.playing and other in self.game.players)]
            if not spare:
                raise SeatError(f"the table is full: it seats {limits.MOST_PLAYERS}")
            del self.seats[spare[0]]
        token = secrets.token_urlsafe(24)
        self.seats[cleaned] = _digest(token)
        return cleaned, token

    def player_with(self, token: str) -> str | None:
        digest = _digest(token)
        return next((name for name, own in self.seats.items() if secrets.compare_digest(own, digest)), None)

    def can_start(self, present: list[str]) -> bool:
        """A game that all its players have deserted may be replaced, or idle rounds would be dealt for ever."""
        if self.game is None or self.game.over:
            return True
        out = self.game.out if isinstance(self.game, ChapasGame) else []
        return not any(player in present and player not in out for player in self.game.players)

    def _start(self, present: list[str], referee: Validator) -> None:
        if not self.can_start(present):
            raise IllegalMoveError("the game has started already")
        shared: dict[str, Any] = {
            "referee": referee,
            "vote_seconds": limits.VOTE_SECONDS,
            "idle_seconds": limits.IDLE_SECONDS,
            "now": self.clock,
        }
        if self.kind == "pictures":
            self.game = PictureGame(present, cards_to_win=self.count or 5, **shared)
        else:
            count = self.count if self.variant == "picada" else None
            self.game = ChapasGame(
                present, self.variant, chapa_count=count, appeal_seconds=limits.APPEAL_SECONDS, **shared
            )
        self.log = []
        self.games += 1

    def move(self, player: str, message: dict[str, Any], present: list[str], referee: Validator) -> None:
        """The player comes from the socket's token, never from the message."""
        move, game = message.get("move"), self.game
        if move == "start":
            self._start(present, referee)
        elif move == "leave":
            self.record(game.leave(player) if game and self.playing and player in game.players else [])
            del self.seats[player]
        elif game is None:
            raise IllegalMoveError("the game has not started")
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

    def view(self, player: str, connected: set[str], present: list[str], since: int) -> dict[str, Any]:
        """Only what lies face up: no tokens, no seed, no decks."""
        return {
            "you": player,
            "kind": self.kind,
            "variant": self.variant,
            "language": self.language,
            "seats": [{"name": name, "connected": name in connected} for name in self.seats],
            "can_start": self.can_start(present),
            "games": self.games,
            "events": [event for event in self.log if event["number"] > since],
            "game": self.game and _game_view(self.game, player),
        }


def _play(game: ChapasGame | PictureGame, player: str, move: object, message: dict[str, Any]) -> list[Event]:
    text: Any = message.get("text")
    accept: Any = message.get("accept")
    current = game.round if isinstance(game, ChapasGame) else game.turn
    if move in ("pass", "challenge") and message.get("round", current) != current:
        raise IllegalMoveError("that move was meant for cards that have gone")
    if move == "say":
        return game.claim(player, text) if isinstance(game, ChapasGame) else game.declare(player, text)
    if move == "vote":
        return game.vote(player, accept, vote=message.get("vote"))
    if move == "pass":
        return game.pass_(player)
    if move == "appeal" and isinstance(game, ChapasGame):
        return game.appeal(player, message.get("ruling"))
    if move == "challenge" and isinstance(game, PictureGame):
        return game.challenge(player)
    raise IllegalMoveError("this game has no such move")


def _game_view(game: ChapasGame | PictureGame, player: str) -> dict[str, Any]:
    view = {
        "players": game.players,
        # Pairs, because JavaScript reorders an object's keys when they look like numbers.
        "scores": list(game.scores.items()),
        "over": game.over,
        "winners": game.winners,
        "votes": [asdict(vote) | {"ballots": list(vote.ballots)} for vote in game.votes],
        "passed": game.passed,
        "seconds_left": game.seconds_left,
        "can_pass": game.can_pass(player),
    }
    if isinstance(game, PictureGame):
        return view | {
            "turn": game.turn,
            "pictures": [asdict(picture) for picture in game.pictures],
            "letter": game.letter,
            "cards_to_win": game.cards_to_win,
            "challenger": game.challenger,
            "sitting_out": game.sitting_out,
            "can_say": game.can_declare(player),
            "can_challenge": game.can_challenge(player),
        }
    return view | {
        "round": game.round,
        "rounds": game.rounds,
        "consigna": game.consigna,
        "table": [asdict(chapa) for chapa in game.table],
        "held": [asdict(chapa) for chapa in game.held],
        "kept": [[name, len(kept)] for name, kept in game.consignas_kept.items()],
        "out": game.out,
        "appealable": [ruling.id for ruling in game.appealable(player)],
        "can_say": not game.over and player in game.players and player not in game.out,
    }
