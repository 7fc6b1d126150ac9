"""Finds the cheapest dependency tree over all the words.

A phrase is known only by its head's features, held as the bits of one integer, its *state*. Each span of the
statement keeps the cheapest phrase for each state, and longer spans are made by joining two neighbours with a rule
(the CKY algorithm). Statements differ endlessly but states do not, so what two states join into is remembered.

A *lenient* parse lets agreement fail at a price. If that finds a cheap tree where the strict parse found none, the
arc that paid is the player's mistake.
"""

from collections.abc import Iterable
from operator import itemgetter
from typing import Any

from .patterns import NEVER, Costs, Sieve, named_costs
from .rules import RuleSet

CLASH_COST = 1.0
_DEAREST_JOIN = 9.0
_MEMORY = 400_000
_USUAL_READING = 0.7
_COST = itemgetter(0)

# Plain tuples throughout: they are quick to make, and the garbage collector stops tracking those that are kept.
Join = tuple[float, int, int, bool]
"""Cost, the state made, the rule's number, and whether agreement failed."""
Phrase = tuple[float, int, Any, Any, Any]
"""Cost, state, then a Join with its left and right phrases, or None, a leaf's payload and its width."""
Cell = list[Phrase]
"""A span's phrases, cheapest first."""
Chart = list[list[Cell]]
Leaves = dict[tuple[int, int], Cell]


def cheapest_first(phrases: Iterable[Phrase]) -> Cell:
    return sorted(phrases, key=_COST)


def _beam(size: int) -> int:
    """How many phrases a span keeps. The work grows with the cube of the length and the square of this."""
    return 40 if size <= 4 else 24 if size <= 8 else 10 if size <= 12 else 4 if size <= 18 else 3 if size <= 24 else 2


class Parser:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        named = named_costs(rules)
        self.statement, self.item, self.bare_name = (
            Costs(p, named) for p in (rules.statement, rules.item, rules.bare_name)
        )
        self._lists = [Costs(pattern, named) for pattern in rules.lists]
        self._list_kinds: dict[int, int] = {}
        self._sieve = Sieve(rules)
        sides = [(rule, Costs(rule.left, named), Costs(rule.right, named)) for rule in rules.rules]
        self._rule_at = {guard: sides[number] for guard, number in self._sieve.rule_at.items()}
        self._across_pause = sum(
            1 << (g - 1) for g, side in self._rule_at.items() if side[0].pause_cost < _DEAREST_JOIN
        )
        self._dimensions = tuple(rules.dimensions.values())
        self._joins: list[dict[int, dict[int, tuple[Join, ...]]]] = [{}, {}]
        """Without a pause and with one: by the left state, then the right."""
        self._remembered = 0

    def state_of(self, features: Iterable[str]) -> int:
        bits = self.rules.bits
        state = 0
        for name in features:
            state |= bits.get(name, 0)
        return self._complete(state)

    def _complete(self, state: int) -> int:
        """A dimension with no value agrees with anything."""
        for dimension in self._dimensions:
            if not state & dimension:
                state |= dimension
        return state

    def _join(self, left: int, right: int, pause: bool) -> tuple[Join, ...]:
        self._remembered += 1
        if self._remembered > _MEMORY:
            self._joins, self._remembered = [{}, {}], 0
        candidates = self._sieve[left][0] & self._sieve[right][1]
        if pause:
            candidates &= self._across_pause
        joins = []
        while candidates:
            guard = candidates.bit_length()
            candidates ^= 1 << (guard - 1)
            rule, as_left, as_right = self._rule_at[guard]
            cost = (
                (rule.pause_cost if pause else rule.cost)
                + as_left[left & as_left.mask]
                + as_right[right & as_right.mask]
            )
            if cost >= _DEAREST_JOIN:
                continue
            head, dependent = (left, right) if rule.head_is_left else (right, left)
            clash = False
            for dimension in rule.agree:
                if head & dependent & dimension:
                    head &= dependent | ~dimension
                else:
                    clash = True
            if clash:  # a word that is wrong must not pass its other values on, to clash a second time
                head = left if rule.head_is_left else right
                cost += CLASH_COST
            state = head & rule.keep | rule.add | dependent & rule.copy
            if rule.keep != -1:
                state = self._complete(state)
            joins.append((cost, state, self._sieve.rule_at[guard], clash))
        if len(joins) > 1:
            joins.sort(key=_COST)
        return tuple(joins)

    def fill(self, leaves: Leaves, pauses: list[bool], ceiling: float, lenient: bool = False) -> tuple[Chart, float]:
        """Every span's phrases up to a cost, and the cost of the cheapest one left out for failing to agree.

        `pauses[n]` says that punctuation stands before token n.
        """
        size = len(pauses)
        beam = _beam(size)
        chart: Chart = [[[]] * (size + 1) for _ in pauses]
        for (start, end), cell in leaves.items():
            chart[start][end] = cell if size <= 12 else cell[: beam + 1]
        memories, cheapest_clash = self._joins, NEVER
        for width in range(2, size + 1):
            for start in range(size - width + 1):
                end, row = start + width, chart[start]
                found = {phrase[1]: phrase for phrase in row[end]} if row[end] else {}
                for middle in range(start + 1, end):
                    rights = chart[middle][end]
                    if not rights:
                        continue
                    pause = pauses[middle]
                    for left in row[middle]:
                        spare = ceiling - left[0]
                        if spare < rights[0][0]:
                            break
                        known = memories[pause].get(left[1])
                        if known is None:
                            known = memories[pause][left[1]] = {}
                        for right in rights:
                            if right[0] > spare:
                                break
                            joins = known.get(right[1])
                            if joins is None:
                                joins = known[right[1]] = self._join(left[1], right[1], pause)
                            for join in joins:
                                cost = left[0] + right[0] + join[0]
                                if cost > ceiling:
                                    break
                                if join[3] and not lenient:
                                    cheapest_clash = min(cheapest_clash, cost)
                                    continue
                                rival = found.get(join[1])
                                if rival is None or cost < rival[0]:
                                    found[join[1]] = (cost, join[1], join, left, right)
                if found:
                    phrases = sorted(found.values(), key=_COST)
                    row[end] = phrases if width == size or len(phrases) <= beam else phrases[:beam]
        return chart, cheapest_clash

    def list_cost(self, leaves: Leaves, size: int) -> float:
        """Words that could all be of one kind are likely a list, whatever tree their rarer readings allow."""
        common = -1
        for position in range(size):
            kinds = 0
            for phrase in leaves.get((position, position + 1), ()):
                if phrase[0] >= _USUAL_READING:
                    break
                own = self._list_kinds.get(phrase[1])
                if own is None:
                    own = sum(1 << n for n, kind in enumerate(self._lists) if kind.of(phrase[1]) < NEVER)
                    self._list_kinds[phrase[1]] = own
                kinds |= own
            common &= kinds
            if not common:
                return 0.0
        return max(pattern[0].cost for n, pattern in enumerate(self.rules.lists) if common >> n & 1)


def best(phrases: Cell, role: Costs) -> tuple[float, Phrase | None]:
    """The cheapest of a span's phrases in a role, such as that of a whole statement."""
    least, winner = NEVER, None
    for phrase in phrases:
        if phrase[0] >= least:
            break
        cost = phrase[0] + role[phrase[1] & role.mask]
        if cost < least:
            least, winner = cost, phrase
    return least, winner
