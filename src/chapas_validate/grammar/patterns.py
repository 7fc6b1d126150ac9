"""Matches states against a grammar's patterns, quickly.

A *state* is a phrase's features as the bits of one integer. There are many thousands of states, but each pattern
looks at only a few features, so its cost is remembered by those alone.
"""

import struct
from functools import cache, reduce
from operator import and_, getitem, or_

from .rules import Pattern, RuleSet

NEVER = float("inf")
ROUNDING = 1e-9
_CHUNK = 8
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


class _Chunk(dict[int, int]):
    """For a run of a state's features, the options that they leave alive."""

    def __init__(self, options: int, needing: list[int], forbidding: list[int]) -> None:
        self._options, self._needing, self._forbidding = options, needing, forbidding

    def __missing__(self, chunk: int) -> int:
        failing = 0
        for feature, needing in enumerate(self._needing):
            failing |= self._forbidding[feature] if chunk >> feature & 1 else needing
        surviving = self[chunk] = self._options ^ failing
        return surviving


class _Block(dict[int, int]):
    """The same for eight chunks at once."""

    def __init__(self, chunks: list[_Chunk]) -> None:
        self._chunks = chunks

    def __missing__(self, block: int) -> int:
        if len(self) > _REMEMBERED_COSTS:
            self.clear()
        surviving = self[block] = reduce(and_, map(getitem, self._chunks, block.to_bytes(8, "little")))
        return surviving


class _Side(dict[int, int]):
    """For a state, the rules of which it may be one side, as a set of bits."""

    def __init__(self, fields: list[tuple[int, int, list[tuple[int, int]]]], features: int) -> None:
        """Each field is a rule's first bit, its width, and its options."""
        needing, forbidding = [0] * features, [0] * features
        self._options = self._ones = self._guards = 0
        for start, width, options in fields:
            self._ones |= ((1 << width) - 1) << start
            self._guards |= 1 << (start + width)
            for at, (present, absent) in enumerate(options, start):
                self._options |= (bit := 1 << at)
                for mask, table in ((present, needing), (absent, forbidding)):
                    while mask:
                        feature = mask.bit_length() - 1
                        table[feature] |= bit
                        mask ^= 1 << feature
        starts = range(0, features, _CHUNK)
        chunks = [_Chunk(self._options, needing[n : n + _CHUNK], forbidding[n : n + _CHUNK]) for n in starts]
        self._blocks = [_Block(chunks[n : n + 8]) for n in range(0, len(chunks), 8)]
        self._in_blocks = struct.Struct(f"<{len(self._blocks)}Q")

    def __missing__(self, state: int) -> int:
        blocks = self._in_blocks.unpack(state.to_bytes(self._in_blocks.size, "little"))
        alive: int = reduce(and_, map(getitem, self._blocks, blocks), self._options)
        if len(self) > _REMEMBERED_STATES:
            self.clear()
        rules = self[state] = (alive + self._ones) & self._guards
        return rules


class Sieve:
    """Finds the rules that a state may be the left side of, and the right side of.

    Each rule has a field with one bit for each of its options, and a guard bit above. A state clears the options that
    its features rule out. Adding ones then carries into the guard of every rule with an option left, so all the
    rules are tested by a few operations on one long integer.
    """

    def __init__(self, rules: RuleSet) -> None:
        outlines = _Outlines(rules)
        self.rule_at: dict[int, int] = {}
        """The rule's number, by its guard's `bit_length`."""
        lefts, rights, start = [], [], 0
        for number, rule in enumerate(rules.rules):
            left, right = outlines.of(rule.left), outlines.of(rule.right)
            width = max(len(left), len(right), 1)
            lefts.append((start, width, left))
            rights.append((start, width, right))
            start += width + 1
            self.rule_at[start] = number
        self.as_left, self.as_right = _Side(lefts, len(rules.bits)), _Side(rights, len(rules.bits))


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
