"""A round's theme, and the names of the deck's."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from ..errors import InvalidArgumentError, require_text, require_texts
from ..store import catalogue
from ..store.messages import names_in, shipped_messages
from ..text.words import key_of, spellings_in

_LONGEST_NAME = 200
_MOST_EXAMPLES = 1000


@dataclass(frozen=True, slots=True, init=False)
class Consigna:
    """A theme by name. `examples` are words or titles that fulfil it."""

    name: str
    examples: tuple[str, ...]

    def __init__(self, name: str, examples: Iterable[str] = ()) -> None:
        listed = require_texts(examples, "examples")
        if not require_text(name, "a Consigna").strip():
            raise InvalidArgumentError("the Consigna is empty; pass None to play without one")
        if max(map(len, (name, *listed))) > _LONGEST_NAME or len(listed) > _MOST_EXAMPLES:
            limits = f"at most {_MOST_EXAMPLES} examples, and it and they at most {_LONGEST_NAME} characters each"
            raise InvalidArgumentError(f"a Consigna has {limits}")
        object.__setattr__(self, "name", name.strip())
        object.__setattr__(self, "examples", listed)


def as_consigna(consigna: str | Consigna | None) -> Consigna | None:
    if type(consigna) is str:
        return _named(consigna)
    return consigna if consigna is None or isinstance(consigna, Consigna) else Consigna(consigna)


@lru_cache(256)
def _named(name: str) -> Consigna:
    return Consigna(name)


@lru_cache(1000)
def phrase_key(text: str) -> str:
    return "_".join(map(key_of, spellings_in(text)))


@cache
def deck_themes() -> dict[str, str]:
    """The theme that each of the deck's names stands for, in every shipped language."""
    tables = (names_in(shipped_messages(tag), "consignas") for tag in catalogue.shipped_tags())
    return {phrase_key(name): theme for table in tables for theme, name in table.items()}
