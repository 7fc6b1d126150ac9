"""What a player is shown of a table: only what lies face up, so no tokens, no seed and no decks."""

from dataclasses import asdict
from typing import Any

from chapas_validate.games import ChapasGame, PictureGame

from .table import Table


def table_view(table: Table, player: str, connected: set[str], present: list[str], since: int) -> dict[str, Any]:
    """`since` is the number of the last event that this player has had."""
    return {
        "you": player,
        "kind": table.kind,
        "variant": table.variant,
        "language": table.language,
        "seats": [{"name": name, "connected": name in connected, "present": name in present} for name in table.seats],
        "computers": [{"name": name, "level": level} for name, level in table.computers.items()],
        "can_add_computer": table.has_room_for_computer,
        "hints": table.hints,
        "can_start": table.can_start(present),
        "games": table.games,
        "events": [_as_told_to(player, event) for event in table.log if event["number"] > since],
        "game": table.game and _game_view(table.game, player),
    }


def _as_told_to(player: str, event: dict[str, Any]) -> dict[str, Any]:
    """A hint's words are for the one who paid for them."""
    return event | {"text": None} if event["type"] == "hint_given" and event["player"] != player else event


def _game_view(game: ChapasGame | PictureGame, player: str) -> dict[str, Any]:
    return {
        "players": game.players,
        "computers": [{"name": name, "level": level} for name, level in game.computers.items()],
        "joining": game.joining,
        "away": game.away,
        # Pairs, because JavaScript reorders an object's keys when they look like numbers.
        "scores": list(game.scores.items()),
        "over": game.over,
        "winners": game.winners,
        "votes": [asdict(vote) | {"ballots": list(vote.ballots)} for vote in game.votes],
        "passed": game.passed,
        "seconds_left": game.seconds_left,
        "can_pass": game.can_pass(player),
    } | (_pictures_view(game, player) if isinstance(game, PictureGame) else _chapas_view(game, player))


def _pictures_view(game: PictureGame, player: str) -> dict[str, Any]:
    return {
        "turn": game.turn,
        "pictures": [asdict(picture) for picture in game.pictures],
        "letter": game.letter,
        "cards_to_win": game.cards_to_win,
        "challenger": game.challenger,
        "sitting_out": game.sitting_out,
        "can_say": game.can_declare(player),
        "can_challenge": game.can_challenge(player),
    }


def _chapas_view(game: ChapasGame, player: str) -> dict[str, Any]:
    return {
        "round": game.round,
        "rounds": game.rounds,
        "consigna": game.consigna,
        "table": [asdict(chapa) for chapa in game.table],
        "held": [asdict(chapa) for chapa in game.held],
        "taken": [asdict(chapa) | {"owner": name} for name, hand in game.taken.items() for chapa in hand],
        "kept": [[name, len(kept)] for name, kept in game.consignas_kept.items()],
        "round_scores": list(game.round_scores.items()),
        "out": game.out,
        "hints": game.hints,
        "can_hint": game.can_hint(player),
        "appealable": [asdict(ruling) for ruling in game.appealable(player)],
        "can_say": not game.over and player in game.players and player not in game.out,
    }
