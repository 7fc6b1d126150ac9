"""Random numbers and shuffles that repeat from a game's seed."""

import hashlib
from collections.abc import Iterable

from .state import State

_DRAWS = 2**32


def draw(state: State, *about: object) -> int:
    """A random number that depends only on the seed, the round or turn, and what it is about."""
    salt = " ".join(map(str, (state.seed, state.round, *about)))
    return int.from_bytes(hashlib.sha256(salt.encode(errors="replace")).digest()) % _DRAWS


def fraction(state: State, *about: object) -> float:
    return draw(state, *about) / _DRAWS


def shuffled(state: State, cards: Iterable[int]) -> list[int]:
    """By hash, because `random.shuffle` may change between Pythons and a saved game must go on identically."""
    state.shuffles += 1
    salt = f"{state.seed} {state.shuffles}"
    return sorted(cards, key=lambda card: hashlib.sha256(f"{salt} {card}".encode()).digest())


def refill(state: State, deck: list[int], discards: list[int], needed: int) -> None:
    if len(deck) < needed:
        deck[:0] = shuffled(state, discards)
        discards.clear()
