"""Matches states against a grammar's patterns, quickly.

A *state* is a phrase's features as the bits of one integer. There are many thousands of states, but each pattern
looks at only a few features, so its cost is remembered by those alone.
"""

from functools import cache, reduce
from operator import or_

from .rules import Pattern, RuleSet

NEVER = float("inf")
_CHUNK = 16
_OUTLINE_DEPTH, _LONGEST_OUTLINE = 2, 24
_REMEMBERED_COSTS, _REMEMBERED_STATES = 5000, 30_000


class Costs(dict[int, float]):
    """What one pattern costs: `costs[state & costs.mask]`, infinite if it does not match."""

    def __init__(self, pattern: Pattern, named: list["Costs"]) -> None:
        self._options = [(present, absent, cost, [named[n] for n in uses]) for present, absent, cost, uses in pattern]
        masks = (
            mask for present, absent, _, uses in self._options for mask in (present, absent, *(u.mask for u in uses))
        )
        self.mask: int = reduce(or_, masks, 0)

    def __missing__(self, state: int) -> float:
        least = NEVER
        for present, absent, cost, uses in self._options:
            if state & present == present and not state & absent:
                for used in uses:
                    cost += used[state & used.mask]
                if cost < least:
                    least = cost
        if len(self) > _REMEMBERED_COSTS:
            self.clear()
        self[state] = least
        return least

    def of(self, state: int) -> float:
        return self[state & self.mask]


def named_costs(rules: RuleSet) -> list[Costs]:
    named: list[Costs] = []
    for pattern in rules.named:
        named.append(Costs(pattern, named))
    return named


class Sieve(dict[int, tuple[int, int]]):
    """For a state, the rules that it may be the left side of and the right side of, as two sets of bits.

    Each rule has a field with one bit for each of its options, and a guard bit above. A state clears the options that
    its features rule out. Adding ones then carries into the guard of every rule with an option left, so all the
    rules are tested by a few operations on one long integer.
    """

    def __init__(self, rules: RuleSet) -> None:
        outlines = _Outlines(rules)
        sides = [(outlines.of(rule.left), outlines.of(rule.right)) for rule in rules.rules]
        widths = [max(len(left), len(right), 1) for left, right in sides]
        self._half = sum(widths) + len(widths)
        self._needing = [0] * len(rules.bits)
        self._forbidding = [0] * len(rules.bits)
        self._options = self._ones = self._guards = 0
        self.rule_at: dict[int, int] = {}
        """The rule's number, by its guard's `bit_length`."""
        start = 0
        for number, (pair, width) in enumerate(zip(sides, widths, strict=True)):
            for offset, options in zip((start, start + self._half), pair, strict=True):
                self._ones |= ((1 << width) - 1) << offset
                self._guards |= 1 << (offset + width)
                for at, (present, absent) in enumerate(options, offset):
                    self._add_option(1 << at, present, absent)
            start += width + 1
            self.rule_at[start] = number
        self._chunks: list[tuple[int, dict[int, int]]] = [(at, {}) for at in range(0, len(rules.bits), _CHUNK)]

    def _add_option(self, bit: int, present: int, absent: int) -> None:
        self._options |= bit
        for mask, table in ((present, self._needing), (absent, self._forbidding)):
            while mask:
                feature = mask.bit_length() - 1
                table[feature] |= bit
                mask ^= 1 << feature

    def _surviving(self, offset: int, chunk: int) -> int:
        failing = 0
        for feature in range(offset, min(offset + _CHUNK, len(self._needing))):
            failing |= (self._forbidding if chunk >> (feature - offset) & 1 else self._needing)[feature]
        return self._options & ~failing

    def __missing__(self, state: int) -> tuple[int, int]:
        alive = self._options
        for offset, known in self._chunks:
            chunk = state >> offset & 0xFFFF
            surviving = known.get(chunk)
            if surviving is None:
                surviving = known[chunk] = self._surviving(offset, chunk)
            alive &= surviving
        guards = (alive + self._ones) & self._guards
        if len(self) > _REMEMBERED_STATES:
            self.clear()
        sides = self[state] = (guards & ((1 << self._half) - 1), guards >> self._half)
        return sides


class _Outlines:
    """Conditions of which a state that matches a pattern meets at least one. They may let more through than it does."""

    def __init__(self, rules: RuleSet) -> None:
        self._of_named = cache(lambda number, depth: self.of(rules.named[number], depth))

    def of(self, pattern: Pattern, depth: int = _OUTLINE_DEPTH) -> list[tuple[int, int]]:
        found = set()
        for present, absent, _, uses in pattern:
            inner = self._of_named(uses[0], depth - 1) if uses and depth else [(0, 0)]
            found.update([(present | p, absent | a) for p, a in inner if not (present | p) & (absent | a)])
        if len(found) > _LONGEST_OUTLINE and depth:
            return self.of(pattern, depth - 1)
        weakest: list[tuple[int, int]] = []
        for present, absent in sorted(found):  # one that asks for less sorts first
            for p, a in weakest:
                if p & present == p and a & absent == a:
                    break
            else:
                weakest.append((present, absent))
        return weakest
