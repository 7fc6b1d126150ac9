"""A pack's regular expressions, which may come from anybody and so must not hang the referee.

`re` is fast but cannot be stopped. It gets a pattern only if the ways of matching it, counted from its repeats and
alternatives, are few for a text of that length. Any other goes to `regex`, which takes a time limit.
"""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ..errors import PackError

Match = re.Match[str]

_MOST_STEPS = 5_000_000
_SECONDS = 1.0
_LONGEST_PATTERN = 20_000
_MOST_COPIES = 10_000
"""`regex` writes a counted repeat out in full."""
LONGEST_WORD = 60
_PIECE = re.compile(
    r"\\.|\[\^?\]?(?:\\.|[^]\\])*\]|\((?:\?(?:[:=!]|<[=!])?)?|(?:[*+?]|\{\d*,?\d*\})[?+]?|[)|]", re.DOTALL
)
_MOST_REPEATS = 20


@dataclass
class _Group:
    """The ways through a group's finished alternatives and through its present one, and the repeats along them."""

    is_lookaround: bool = False
    earlier_ways: int = 0
    earlier_repeats: int = 0
    ways: int = 1
    repeats: int = 0

    def finish_alternative(self) -> None:
        self.earlier_ways, self.earlier_repeats = self.earlier_ways + self.ways, max(self.earlier_repeats, self.repeats)
        self.ways, self.repeats = 1, 0


def _effort(source: str) -> list[tuple[int, int]]:
    """Ways and repeats, for the pattern and each lookaround in it. None at all if they cannot be counted."""
    groups, efforts, group_end = [_Group()], [], -1
    for piece in _PIECE.finditer(source):
        text, group = piece[0], groups[-1]
        if text == "(?" or (text[0] == "\\" and text[1].isdigit()) or (text[0] in "*+{" and piece.start() == group_end):
            return []
        if text[0] == "(":
            groups.append(_Group(is_lookaround=text[-1] in "=!"))
        elif text == ")" and len(groups) > 1:
            group_end = piece.end()
            groups.pop().finish_alternative()
            if group.is_lookaround:  # it is tried at each way up to here, but never gone back into
                ways, repeats = math.prod(g.ways for g in groups), sum(g.repeats for g in groups)
                efforts.append((ways * group.earlier_ways, repeats + group.earlier_repeats))
            else:
                groups[-1].ways *= group.earlier_ways
                groups[-1].repeats += group.earlier_repeats
        elif text == "|":
            group.finish_alternative()
        elif text[0] == "?":
            group.ways *= 2
        elif text[0] in "*+{":
            group.repeats += 1
    groups[0].finish_alternative()
    return [*efforts, (groups[0].earlier_ways, groups[0].earlier_repeats)]


def _longest_safe(efforts: list[tuple[int, int]], searching: bool) -> int:
    """The length of text below which `re` needs at most `_MOST_STEPS`."""

    def longest(ways: int, repeats: int) -> int:
        # The repeats share out the text in about length ** repeats / repeats! ways, and a search is one more repeat.
        repeats = max(1, repeats + searching)
        steps = _MOST_STEPS // (ways * len(efforts)) * math.factorial(repeats) if repeats < _MOST_REPEATS else 0
        return max(0, int(steps ** (1 / repeats)) - repeats)

    return min((longest(*effort) for effort in efforts), default=0)


def is_always_quick(source: str) -> bool:
    """When matched against a whole word."""
    return len(source) <= _LONGEST_PATTERN and _longest_safe(_effort(source), searching=False) > LONGEST_WORD


class Pattern:
    def __init__(self, source: str, flags: int = 0) -> None:
        if len(source) > _LONGEST_PATTERN:
            raise ValueError(f"the pattern {source[:40]!r}… is too long")
        self._source, self._flags = source, flags
        self._compiled = re.compile(source, flags)
        efforts = _effort(source)
        self._longest_matched, self._longest_searched = _longest_safe(efforts, False), _longest_safe(efforts, True)
        if math.prod(max(1, int(count)) for count in re.findall(r"\{\s*(\d+)", source)) > _MOST_COPIES:
            raise ValueError(f"the pattern {source[:40]!r} repeats too much")

    def _timed(self, method: str, *arguments: object) -> Any:
        import regex

        try:
            return getattr(regex.compile(self._source, self._flags), method)(*arguments, timeout=_SECONDS)
        except (TimeoutError, MemoryError, regex.error):
            raise PackError(f"the pack's pattern {self._source[:60]!r} takes too long; simplify it") from None

    def fullmatch(self, text: str) -> Match | None:
        return self._compiled.fullmatch(text) if len(text) < self._longest_matched else self._timed("fullmatch", text)

    def search(self, text: str) -> Match | None:
        return self._compiled.search(text) if len(text) < self._longest_searched else self._timed("search", text)

    def sub(self, new: str | Callable[[Match], str], text: str) -> str:
        return self._compiled.sub(new, text) if len(text) < self._longest_searched else self._timed("sub", new, text)


pattern_of = lru_cache(2048)(Pattern)
