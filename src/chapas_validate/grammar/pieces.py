"""What is left when no tree covers a statement: separate phrases, which are a list's items or stray words."""

from typing import NamedTuple

from ..verdict import FaultCode
from .chart import COST, FULLY_PARSED, Chart, Parser, Phrase, best
from .patterns import NEVER, Costs
from .tree import Tree

_PIECE_COST = 1.2
_STRAY_COST = 2.5
_CONTENT_WORD = 1.5
_PLAIN_LIST = 4
"""This many pieces are a list beyond doubt, and one stray word among this many is plainly stray."""
_PLAIN_LONG_LIST = 0.7


class Problem(NamedTuple):
    """What is wrong if the statement is refused. `message` is a key, and `tokens` are the ones to blame."""

    code: FaultCode
    message: str
    tree: Tree
    tokens: tuple[int, ...] = ()
    plain: bool = False
    is_mistake: bool = False
    """One small change would make a good statement."""


class _Piece(NamedTuple):
    phrase: Phrase
    is_item: bool


def _cheapest_cover(chart: Chart, items: Costs) -> list[_Piece]:
    costs: list[float] = [0.0]
    covers: list[list[_Piece]] = [[]]
    for end in range(1, len(chart) + 1):
        least, cover = NEVER, covers[0]
        for start in range(end):
            if phrases := chart[start][end]:
                cost, item = best(phrases, items)
                if item is None or phrases[0][COST] + _STRAY_COST < cost:
                    cost, item = phrases[0][COST] + _STRAY_COST, None
                cost += costs[start] + _PIECE_COST
                if cost < least:
                    least, cover = cost, [*covers[start], _Piece(item or phrases[0], item is not None)]
        costs.append(least)
        covers.append(cover)
    return covers[-1]


class Pieces:
    def __init__(self, chart: Chart, pauses: list[bool], parser: Parser) -> None:
        pieces = _cheapest_cover(chart, parser.item)
        self._pauses, self._size, self._count = pauses, len(pauses), len(pieces)
        self._tree = Tree([piece.phrase for piece in pieces], parser.rules.rules)
        self._strays = [root for root, piece in zip(self._tree.roots, pieces, strict=True) if not piece.is_item]
        as_items = (best(chart[n][n + 1], parser.item) for n in range(self._size))
        self._all_content = not self._strays and all(cost < _CONTENT_WORD for cost, _ in as_items)
        self.is_list = not self._strays and (self._count > 2 or self._all_content or any(pauses))

    def problem(self) -> Problem:
        if self.is_list:
            return Problem(FaultCode.ENUMERATION, "enumeration", self._tree, (), self._is_plainly_a_list())
        if self._strays:
            plain = self._size <= _PLAIN_LIST or (self._size <= FULLY_PARSED and len(self._strays) > 1)
            return Problem(FaultCode.UNGRAMMATICAL, "stray_word", self._tree, (self._strays[-1],), plain)
        return Problem(FaultCode.UNGRAMMATICAL, "unlinked", self._tree)

    def _is_plainly_a_list(self) -> bool:
        if self._all_content and all(self._pauses[1:]):
            return True
        if self._size > FULLY_PARSED:
            return self._count >= self._size * _PLAIN_LONG_LIST
        return self._count >= min(self._size, _PLAIN_LIST) or (self._count > 2 and sum(self._pauses) > 1)
