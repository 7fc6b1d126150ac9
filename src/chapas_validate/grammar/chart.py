"""Finds the cheapest dependency tree over all the words.

A phrase is known only by its head's features, held as the bits of one integer, its *state*. Each span of the
statement keeps the cheapest phrase for each state, and longer spans are made by joining two neighbours with a rule
(the CKY algorithm). Statements differ endlessly but states do not, so which rules a state can enter, and what two
states join into, is worked out once and remembered.

A *lenient* parse lets agreement fail at a price. If that finds a cheap tree where the strict parse found none, the
arc that paid is the player's mistake.
"""

from collections.abc import Iterable
from operator import itemgetter
from typing import Any, NamedTuple

from .rules import Pattern, Rule, RuleSet

CLASH_COST = 1.0
CEILING = 9.0
_MEMORY = 60_000
_USUAL_READING = 0.7

Phrase = tuple[float, int, Any, Any, Any]
"""Cost, state, then a Join with its left and right phrases, or None, a leaf's payload and its span."""
Cell = dict[int, Phrase]


class Join(NamedTuple):
    cost: float
    state: int
    rule: Rule
    clash: int
    """The dimensions on which agreement failed."""


class _Roles(NamedTuple):
    """What one state can be, and at what cost: each rule's left and right side, then the named patterns."""

    as_left: int
    as_right: int
    costs: dict[int, float]
    lists: int
    """The kinds of list that it could be an item of."""


class Parser:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        patterns = [side for rule in rules.rules for side in (rule.left, rule.right)]
        self.statement, self.item, self.bare_name = range(len(patterns), len(patterns) + 3)
        numbered = list(enumerate([*patterns, rules.statement, rules.item, rules.bare_name, *rules.lists]))
        # Named patterns take negative numbers, and come first because the others depend on them.
        self._index([*((~number, pattern) for number, pattern in enumerate(rules.named)), *numbered])
        self._roles: dict[int, _Roles] = {}
        self._joins: list[dict[tuple[int, int], list[Join]]] = [{} for _ in range(4)]

    def _index(self, patterns: list[tuple[int, Pattern]]) -> None:
        """For each feature, the set of options that need it and the set that forbid it, again as bits."""
        uses: dict[tuple[int, int, tuple[int, ...]], list[tuple[int, float]]] = {}
        for number, pattern in patterns:
            for present, absent, cost, named in pattern:
                uses.setdefault((present, absent, tuple(~n for n in named)), []).append((number, cost))
        self._uses = [(option[2], used) for option, used in uses.items()]
        self._needing = [0] * len(self.rules.bits)
        self._forbidding = [0] * len(self.rules.bits)
        for option, masks in enumerate(uses):
            for mask, table in zip(masks[:2], (self._needing, self._forbidding), strict=True):
                for feature in _positions(mask):
                    table[feature] |= 1 << option
        self._failing_by_chunk: dict[tuple[int, int], int] = {}

    def _failing(self, offset: int, chunk: int) -> int:
        """The options ruled out by these twelve features."""
        failing = self._failing_by_chunk.get((offset, chunk))
        if failing is None:
            failing = 0
            for feature in range(offset, min(offset + 12, len(self._needing))):
                failing |= (self._forbidding if chunk >> (feature - offset) & 1 else self._needing)[feature]
            self._failing_by_chunk[offset, chunk] = failing
        return failing

    def state_of(self, features: Iterable[str]) -> int:
        bits = self.rules.bits
        state = 0
        for name in features:
            state |= bits.get(name, 0)
        return self._complete(state)

    def _complete(self, state: int) -> int:
        """A dimension with no value agrees with anything."""
        for dimension in self.rules.dimensions.values():
            if not state & dimension:
                state |= dimension
        return state

    def roles(self, state: int) -> _Roles:
        roles = self._roles.get(state)
        if roles is None:
            failing = 0
            for offset in range(0, len(self._needing), 12):
                failing |= self._failing(offset, state >> offset & 0xFFF)
            costs: dict[int, float] = {}
            for option in reversed(_positions(((1 << len(self._uses)) - 1) & ~failing)):
                named, used = self._uses[option]
                base = 0.0
                for number in named:
                    base += costs.get(number, CEILING)
                if base < CEILING:
                    for number, cost in used:
                        if base + cost < costs.get(number, CEILING):
                            costs[number] = base + cost
            sides, lists = [0, 0], 0
            for number in costs:
                if 0 <= number < self.statement:
                    sides[number & 1] |= 1 << (number >> 1)
                elif number > self.bare_name:
                    lists |= 1 << (number - self.bare_name - 1)
            if len(self._roles) > _MEMORY // 4:
                self._roles.clear()
            roles = self._roles[state] = _Roles(sides[0], sides[1], costs, lists)
        return roles

    def _join(self, left: int, right: int, pause: bool, lenient: bool) -> list[Join]:
        left_roles, right_roles = self.roles(left), self.roles(right)
        joins = []
        for number in _positions(left_roles.as_left & right_roles.as_right):
            rule = self.rules.rules[number]
            cost = left_roles.costs[2 * number] + right_roles.costs[2 * number + 1]
            cost += rule.pause_cost if pause else rule.cost
            head, dependent = (left, right) if rule.head_is_left else (right, left)
            clash = 0
            for dimension in rule.agree:
                if head & dependent & dimension:
                    head &= dependent | ~dimension
                else:
                    clash |= dimension
            if cost < CEILING and (lenient or not clash):
                state = self._complete(head & rule.keep | rule.add | dependent & rule.copy)
                joins.append(Join(cost + (CLASH_COST if clash else 0), state, rule, clash))
        return joins

    def fill(
        self, leaves: dict[tuple[int, int], Cell], pauses: list[bool], ceiling: float, lenient: bool = False
    ) -> list[list[list[Phrase]]]:
        """The phrases of every span, cheapest first. `pauses[n]` says that punctuation stands before token n."""
        size = len(pauses)
        beam = 40 if size <= 4 else 24 if size <= 8 else 12 if size <= 12 else 5
        chart: list[list[list[Phrase]]] = [[[]] * (size + 1) for _ in range(size)]
        for width in range(1, size + 1):
            for start in range(size - width + 1):
                end = start + width
                cell = dict(leaves[start, end]) if (start, end) in leaves else {}
                for middle in range(start + 1, end):
                    lefts, rights = chart[start][middle], chart[middle][end]
                    if lefts and rights:
                        self._combine(cell, lefts, rights, pauses[middle], ceiling, lenient)
                if cell:
                    chart[start][end] = sorted(cell.values(), key=_COST)[: beam if width < size else None]
        return chart

    def _combine(
        self, cell: Cell, lefts: list[Phrase], rights: list[Phrase], pause: bool, ceiling: float, lenient: bool
    ) -> None:
        known = self._joins[2 * lenient + pause]
        for left in lefts:
            left_cost, left_state = left[0], left[1]
            for right in rights:
                base = left_cost + right[0]
                if base > ceiling:
                    break
                pair = (left_state, right[1])
                joins = known.get(pair)
                if joins is None:
                    if len(known) > _MEMORY:
                        known.clear()
                    joins = known[pair] = self._join(left_state, right[1], pause, lenient)
                for join in joins:
                    cost, state = base + join[0], join[1]
                    if cost <= ceiling and (state not in cell or cost < cell[state][0]):
                        cell[state] = (cost, state, join, left, right)

    def list_cost(self, words: list[Cell]) -> float:
        """Words that could all be of one kind are likely a list, whatever tree their rarer readings allow."""
        common = -1
        for cell in words:
            kinds = 0
            for phrase in cell.values():
                if phrase[0] < _USUAL_READING:
                    kinds |= self.roles(phrase[1]).lists
            common &= kinds
            if not common:
                return 0.0
        return max(self.rules.lists[kind][0].cost for kind in _positions(common))

    def best(self, phrases: list[Phrase], role: int) -> tuple[float, Phrase | None]:
        """The cheapest of a span's phrases in the role of `statement`, `item` or `bare_name`."""
        least, winner = float("inf"), None
        for phrase in phrases:
            if phrase[0] >= least:
                break
            cost = self.roles(phrase[1]).costs.get(role)
            if cost is not None and phrase[0] + cost < least:
                least, winner = phrase[0] + cost, phrase
        return least, winner


_COST = itemgetter(0)


def _positions(mask: int) -> list[int]:
    positions = []
    while mask:
        top = mask.bit_length() - 1
        positions.append(top)
        mask ^= 1 << top
    return positions
