"""What two neighbouring phrases join into. Statements differ endlessly but states do not, so it is remembered."""

from collections.abc import Callable
from operator import itemgetter
from typing import NamedTuple

from .patterns import Costs, Sieve
from .rules import Rule, RuleSet

CLASH_COST = 1.0
DEAREST_JOIN = 9.0
_MEMORY = 150_000
_BY_COST = itemgetter(0)

# A plain tuple: it is quick to make, and the garbage collector stops tracking those that are kept.
Join = tuple[float, int, int, bool]
"""Cost, the state made, the rule's number, and whether it is a clash: a plain mistake."""


class _Effect(NamedTuple):
    """What a rule does to its head. No mask is negative, as Python is slow with those."""

    number: int
    head_is_left: bool
    is_fault: bool
    agree: list[int]
    unagreed: int
    keep: int
    add: int
    copy: int
    emptied: list[int]
    """The dimensions that it may leave with no value."""


def _effect(number: int, rule: Rule, rules: RuleSet) -> _Effect:
    every = (1 << len(rules.bits)) - 1
    unagreed = every
    for dimension in rule.agree:
        unagreed &= ~dimension
    emptied = [d for d in rules.dimensions.values() if rule.keep & d != d and not rule.add & d]
    keep = rule.keep & every
    return _Effect(number, rule.head_is_left, rule.is_fault, rule.agree, unagreed, keep, rule.add, rule.copy, emptied)


def _disagreeing(head: int, dependent: int, dimensions: list[int]) -> int:
    """Either word may be the wrong one, so the head goes on with the values of both, and cannot clash a second time."""
    for dimension in dimensions:
        if not head & dependent & dimension:
            head |= dependent & dimension
    return head


class Joiner:
    """The rules, as both sides' costs and an effect, and the sieve that finds those worth trying."""

    def __init__(self, rules: RuleSet, named: list[Costs]) -> None:
        self.sieve = Sieve(rules)
        self.rules = {
            guard: (rule, Costs(rule.left, named), Costs(rule.right, named), _effect(number, rule, rules))
            for guard, number in self.sieve.rule_at.items()
            for rule in [rules.rules[number]]
        }


class Joins(dict[int, "_Row"]):
    """`joins[left][right]` is what two states make, cheapest first, up to a cost."""

    def __init__(self, joiner: Joiner, cost_of: Callable[[Rule], float], dearest: float, clashes: bool) -> None:
        self.sieve, self.dearest, self.clashes = joiner.sieve, dearest, clashes
        self.rules = {
            guard: (1 << guard - 1, cost_of(rule), left, left.mask, right, right.mask, rule.share, effect)
            for guard, (rule, left, right, effect) in joiner.rules.items()
            if cost_of(rule) <= dearest and (clashes or not rule.is_fault)
        }
        self._usable = sum(bit for bit, *_ in self.rules.values())
        self.remembered = 0

    def __missing__(self, left: int) -> "_Row":
        row = self[left] = _Row()
        row.table, row.left, row.candidates = self, left, self.sieve.as_left[left] & self._usable
        return row


class _Row(dict[int, tuple[Join, ...]]):
    __slots__ = ("candidates", "left", "table")
    table: Joins
    left: int
    candidates: int

    def __missing__(self, right: int) -> tuple[Join, ...]:
        table, left = self.table, self.left
        candidates, joins = self.candidates & table.sieve.as_right[right], []
        while candidates:
            bit, cost, as_left, left_mask, as_right, right_mask, share, effect = table.rules[candidates.bit_length()]
            candidates ^= bit
            cost = cost + as_left[left & left_mask] + as_right[right & right_mask]
            if cost > table.dearest or (share and not left & right & share):
                continue
            number, head_is_left, clash, agree, unagreed, keep, add, copy, emptied = effect
            head, dependent = (left, right) if head_is_left else (right, left)
            if clash:
                cost += CLASH_COST
            for dimension in agree:
                if not head & dependent & dimension:
                    head, cost, clash = _disagreeing(head, dependent, agree), cost + CLASH_COST, True
                    break
            else:
                head &= dependent | unagreed
            if table.clashes or not clash:
                state = head & keep | add | dependent & copy
                for dimension in emptied:
                    if not state & dimension:
                        state |= dimension
                joins.append((cost, state, number, clash))
        if len(joins) > 1:
            joins.sort(key=_BY_COST)
        table.remembered += 1
        if table.remembered > _MEMORY:
            table.clear()
            table.remembered = 0
        found = self[right] = tuple(joins)
        return found
