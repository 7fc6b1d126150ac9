"""Either game at one keyboard."""

import argparse
import itertools
import os
import queue
import sys
import threading
import time
from collections.abc import Callable, Iterable
from typing import Any

from ..errors import IllegalMoveError, InvalidArgumentError
from ..games import ChapasGame, Event, PictureGame, events, load_chapas, load_consignas, load_picture_cards
from ..games.texts import Texts
from ..store import catalogue
from ..text.words import printable
from .narration import event_lines, score_line, table_lines, terminal_texts
from .options import validator_for

_SOLO_SECONDS = 60
_APPEAL_SECONDS = 5
_ANSWERS = dict.fromkeys(["y", "yes", "s", "si", "sí", "sì", "sim"], True) | dict.fromkeys(
    ["n", "no", "não", "nao"], False
)
_CHANGES = (events.RoundStarted, events.TurnStarted, events.ChapasTaken, events.VoteClosed)


def _computers(levels: list[str], players: list[str], texts: Texts) -> dict[str, str]:
    name = texts.say("computer")
    names = (name if number == 1 else f"{name} {number}" for number in itertools.count(1))
    taken = {player.casefold() for player in players}
    return dict(zip((name for name in names if name.casefold() not in taken), levels, strict=False))


def _new_game(arguments: argparse.Namespace, texts: Texts) -> ChapasGame | PictureGame:
    players = arguments.players or [texts.say("player")]
    against_the_clock = len(players) == 1 and not arguments.computer
    options: dict[str, Any] = {
        "referee": None if arguments.no_referee else validator_for(arguments),
        "language": arguments.language,
        "message_language": arguments.message_language,
        "seed": arguments.seed,
        "idle_seconds": _SOLO_SECONDS if arguments.seconds is None and against_the_clock else arguments.seconds,
        "computers": _computers(arguments.computer, players, texts),
        "show_answers": True,
    }
    if arguments.game == "pictures":
        if arguments.variant or arguments.consignas:
            raise InvalidArgumentError("the picture game has no variants and no Consignas")
        if arguments.hints:
            raise InvalidArgumentError("the picture game has no hints")
        cards = load_picture_cards(arguments.deck) if arguments.deck else None
        return PictureGame(
            players, cards=cards, cards_to_win=5 if arguments.count is None else arguments.count, **options
        )
    return ChapasGame(
        players,
        arguments.variant or "classic",
        chapa_count=arguments.count,
        chapas=load_chapas(arguments.deck) if arguments.deck else None,
        consignas=load_consignas(arguments.consignas) if arguments.consignas else None,
        appeal_seconds=_APPEAL_SECONDS if sys.stdin.isatty() else None,
        hints=arguments.hints or None,
        **options,
    )


def _typed_lines() -> "queue.Queue[str | None]":
    """Read in a thread, so that the clock runs while nobody types. None marks the end of input."""
    lines: queue.Queue[str | None] = queue.Queue()

    def read() -> None:
        # Not through sys.stdin, whose lock a waiting thread would still hold when the program exits.
        with open(os.dup(sys.stdin.fileno()), encoding=sys.stdin.encoding, errors="replace") as stream:
            for line in stream:
                lines.put(line.strip())
        lines.put(None)

    threading.Thread(target=read, daemon=True).start()
    return lines


class _Session:
    def __init__(self, game: ChapasGame | PictureGame, texts: Texts) -> None:
        self.game = game
        self._texts = texts
        self._say: Callable[[str, str], list[Event]] = game.claim if isinstance(game, ChapasGame) else game.declare
        contest = {"appeal": game.appeal} if isinstance(game, ChapasGame) else {"challenge": game.challenge}
        self._moves: dict[str, Callable[[str], list[Event]]] = {"pass": game.pass_, **contest, "leave": game.leave}

    @property
    def _seats(self) -> list[str]:
        return list(self.game.scores)

    @property
    def _people(self) -> list[str]:
        return [name for name in self._seats if name not in self.game.computers]

    def _spelling(self, command: str) -> str:
        return self._texts.say(f"command_{command}")

    def command(self, word: str) -> str | None:
        """The command that this word names, in the game's language or in English."""
        names = [*self._moves, "hint", "join", "quit"]
        return next((name for name in names if word.lower() in (f"/{name}", self._spelling(name))), None)

    def help(self) -> str:
        say, alone = self._texts.say, len(self._people) == 1
        commands = [self._spelling(name) for name in self._moves if len(self._seats) > 1 or name != "challenge"]
        if isinstance(self.game, ChapasGame) and self.game.hints:
            commands.insert(0, f"{self._spelling('hint')} [CHAPA]")
        return say(
            "help_alone" if alone else "help",
            what=say("a_statement" if isinstance(self.game, ChapasGame) else "a_word"),
            commands=", ".join([*commands, f"{self._spelling('join')} {say('name_slot')}"]),
            quit=self._spelling("quit"),
        )

    def _voter(self) -> str | None:
        return next((name for vote in self.game.votes for name in vote.voters if name not in vote.ballots), None)

    def prompt(self) -> None:
        left = self.game.seconds_left
        if voter := self._voter():
            text = self._texts.say("ballot", player=voter) + " "
        else:
            text = "> " if left is None else f"({left:3.0f} s) > "
        print(text, end="", flush=True)

    def _speaker(self, line: str) -> tuple[str | None, str]:
        if len(self._people) == 1:
            return self._people[0], line
        labels = [(name, name) for name in sorted(self._seats, key=len, reverse=True)]
        for label, name in [*labels, *((str(seat), name) for seat, name in enumerate(self._seats, 1))]:
            if line[: len(label)].casefold() == label.casefold() and line[len(label) : len(label) + 1] in (
                " ",
                ":",
                "/",
            ):
                return name, line[len(label) :].lstrip(" :")
        return None, line

    def act(self, line: str) -> list[Event]:
        if (voter := self._voter()) and line.lower() in _ANSWERS:
            return self.game.vote(voter, _ANSWERS[line.lower()])
        first, _, newcomer = map(str.strip, line.partition(" "))
        if self.command(first) == "join" and newcomer:
            happened = self.game.join(newcomer)
            print(self._texts.say("will_join", player=newcomer))
            return happened
        player, text = self._speaker(line)
        first, _, chapa = map(str.strip, text.partition(" "))
        if player is not None and self.command(first) == "hint" and isinstance(self.game, ChapasGame):
            return self.game.hint(player, chapa or None)
        move = self._moves.get(self.command(text) or "")
        if player is None or not text or (text.startswith("/") and move is None):
            print(self.help())
            return []
        return move(player) if move else self._say(player, text)

    def show(self, happened: Iterable[Event]) -> None:
        changed = False
        for event in happened:
            for line in event_lines(event, self._texts):
                print(line)
            changed = changed or isinstance(event, _CHANGES)
        if self.game.over:
            print(score_line(self.game, self._texts))
        elif isinstance(self.game, ChapasGame) and not (self.game.table or self.game.votes):
            print(self._texts.say("closing"))
        elif changed:
            print("", *table_lines(self.game, self._texts), sep="\n")


def play(arguments: argparse.Namespace) -> int:
    texts = terminal_texts(catalogue.known_tag(arguments.message_language or arguments.language))
    game = _new_game(arguments, texts)
    if game.referee:
        game.referee.load()
    session, lines = _Session(game, texts), _typed_lines()
    print(session.help(), "", *table_lines(game, texts), sep="\n")
    game.tick(time.monotonic())
    session.prompt()
    while not game.over:
        try:
            typed = [lines.get(timeout=0.2)]
        except queue.Empty:
            typed = []
        before = game.seconds_left or 0
        if expired := game.tick(time.monotonic()):
            print()
            session.show(expired)
        elif sys.stdout.isatty() and round(game.seconds_left or 0) != round(before):
            # Over the prompt's own figure, so that what the player has typed so far stays where it is.
            print(f"\x1b7\r({game.seconds_left or 0:3.0f} s)\x1b8", end="", flush=True)
        if any(line is None or session.command(line) == "quit" for line in typed):
            print("", score_line(game, texts), sep="\n")
            break
        try:
            for line in filter(None, typed if not game.over else ()):
                session.show(session.act(line))
        except IllegalMoveError as error:
            print(printable(str(error)))
        if (typed or expired) and not game.over:
            session.prompt()
    return 0
