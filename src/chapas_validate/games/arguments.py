"""Checks of what a caller gives to either game."""

import math
import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from ..errors import InvalidArgumentError, require_text, require_texts
from ..text.words import printable
from .computers import levels_of

LONGEST_ECHO = 500

_Item = TypeVar("_Item")


def seconds(value: float | None, name: str) -> float | None:
    if value is not None and not (_is_number(value) and value > 0):
        raise InvalidArgumentError(f"{name} must be a positive number of seconds or None, not {value!r:.40}")
    return value


def moment(now: float) -> float:
    if not _is_number(now):
        raise InvalidArgumentError(f"now must be a number of seconds, not {now!r:.40}")
    return now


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
    if now is not None:
        moment(now)
    return {
        "players": names,
        "computers": levels,
        "seed": int.from_bytes(os.urandom(6)) if seed is None else seed,  # small enough for JavaScript's numbers
        "vote_seconds": seconds(vote_seconds, "vote_seconds"),
        "idle_seconds": seconds(idle_seconds, "idle_seconds"),
        "now": now,
        "hands": {name: [] for name in names},
    }


def echo(text: str) -> str:
    return printable(require_text(text, "text")[:LONGEST_ECHO])
