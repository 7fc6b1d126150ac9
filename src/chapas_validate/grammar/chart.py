"""Finds the cheapest dependency tree over all the words.

A phrase is known only by its head's features, held as the bits of one integer, its *state*. Each span of the
statement keeps the cheapest phrase for each state, and longer spans are made by joining two neighbours with a rule
(the CKY algorithm). Statements differ endlessly but states do not, so what two states join into is remembered.

A *lenient* parse may let agreement fail, or use a rule that reads a mistake, at a price. If that finds a cheap tree
where the strict parse found none, the arc that paid is the player's mistake.
"""

from collections.abc import Iterable
from operator import itemgetter
from typing import Any, Final

from .patterns import NEVER, Costs, Sieve, named_costs
from .rules import RuleSet

CLASH_COST = 1.0
_DEAREST_JOIN = 9.0
_ROUNDING = 1e-9
_MEMORY = 400_000
_USUAL_READING = 0.7
# How many phrases a span keeps, by the statement's length. Work grows with the cube of that and the square of this.
_BEAMS = ((4, 40), (6, 16), (8, 8), (12, 4), (18, 3))
_NARROWEST_BEAM = 2
FULLY_PARSED = 8
"""Beyond this many tokens too few phrases are kept for a missing tree to prove anything."""

# Plain tuples throughout: they are quick to make, and the garbage collector stops tracking those that are kept.
Join = tuple[float, int, int, bool]
"""Cost, the state made, the rule's number, and whether it is a clash: a plain mistake."""
Phrase = tuple[float, int, Any, Any, Any]
"""Cost, state, then a Join with its left and right phrases, or None, a leaf's payload and its width."""
COST: Final = 0
STATE: Final = 1
_BY_COST = itemgetter(COST)
Cell = list[Phrase]
"""A span's phrases, cheapest first."""
Chart = list[list[Cell]]
Leaves = dict[tuple[int, int], Cell]


def cell_of(phrases: Iterable[Phrase]) -> Cell:
    """The cheapest phrase of each state."""
    cheapest: dict[int, Phrase] = {}
    for phrase in phrases:
        if phrase[STATE] not in cheapest or phrase[COST] < cheapest[phrase[STATE]][COST]:
            cheapest[phrase[STATE]] = phrase
    return sorted(cheapest.values(), key=_BY_COST)


def _beam(size: int) -> int:
    return next((beam for longest, beam in _BEAMS if size <= longest), _NARROWEST_BEAM)


def _chart_of(leaves: Leaves, size: int, beam: int) -> Chart:
    chart: Chart = [[[]] * (size + 1) for _ in range(size)]
    for (start, end), cell in leaves.items():
        chart[start][end] = cell if len(cell) <= beam else cell[: beam + 1]
    return chart


def _agreeing(head: int, dependent: int, dimensions: list[int]) -> tuple[int, bool]:
    """The head with the values that both share, and whether agreement failed."""
    narrowed, failed = head, 0
    for dimension in dimensions:
        if head & dependent & dimension:
            narrowed &= dependent | ~dimension
        else:
            failed |= dimension
    # Either word may be the wrong one, so the head goes on with the values of both, and cannot clash a second time.
    return (head | dependent & failed, True) if failed else (narrowed, False)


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
            if cost >= _DEAREST_JOIN or (rule.share and not left & right & rule.share):
                continue
            head, dependent = (left, right) if rule.head_is_left else (right, left)
            head, disagrees = _agreeing(head, dependent, rule.agree)
            clash = disagrees or rule.is_fault
            cost += CLASH_COST * (disagrees + rule.is_fault)
            state = head & rule.keep | rule.add | dependent & rule.copy
            if rule.keep != -1:
                state = self._complete(state)
            joins.append((cost, state, self._sieve.rule_at[guard], clash))
        if len(joins) > 1:
            joins.sort(key=_BY_COST)
        return tuple(joins)

    def fill(self, leaves: Leaves, pauses: list[bool], ceiling: float, lenient: bool = False) -> tuple[Chart, float]:
        """Every span's phrases up to a cost, and the cost of the cheapest one left out for having a mistake.

        `pauses[n]` says that punctuation stands before token n.
        """
        size = len(pauses)
        beam = _beam(size)
        chart = _chart_of(leaves, size, beam)
        cheapest_clash = NEVER
        for width in range(2, size + 1):
            for start in range(size - width + 1):
                clash = self._fill_span(
                    chart, start, start + width, pauses, ceiling, lenient, beam if width < size else None
                )
                cheapest_clash = min(cheapest_clash, clash)
        return chart, cheapest_clash

    def cheapest_statement(self, leaves: Leaves, pauses: list[bool], ceiling: float) -> tuple[float, Phrase | None]:
        """What a strict `fill` and `best` would find, several times sooner: each whole tree lowers the ceiling."""
        size, beam = len(pauses), _beam(len(pauses))
        chart = _chart_of(leaves, size, beam)
        for start in range(size - 2, 0, -1):
            for end in range(start + 2, size + 1):
                self._fill_span(chart, start, end, pauses, ceiling, False, beam)
        least, winner = best(chart[0][size], self.statement)
        for middle in range(1, size):
            ceiling = min(ceiling, least - _ROUNDING)
            if ceiling < 0:
                break
            if middle > 1:
                self._fill_span(chart, 0, middle, pauses, ceiling, False, beam)
            rights = chart[middle][size]
            for left in chart[0][middle] if rights else ():
                found: dict[int, Phrase] = {}
                self._combine([left], rights, pauses[middle], min(ceiling, least - _ROUNDING), False, found)
                for phrase in found.values():
                    cost = phrase[COST] + self.statement[phrase[STATE] & self.statement.mask]
                    if cost < least:
                        least, winner = cost, phrase
        return least, winner

    def _fill_span(
        self, chart: Chart, start: int, end: int, pauses: list[bool], ceiling: float, lenient: bool, beam: int | None
    ) -> float:
        """Returns the cost of the cheapest clash left out."""
        row, cheapest_clash = chart[start], NEVER
        found = {phrase[STATE]: phrase for phrase in row[end]} if row[end] else {}
        for middle in range(start + 1, end):
            if row[middle] and (rights := chart[middle][end]):
                clash = self._combine(row[middle], rights, pauses[middle], ceiling, lenient, found)
                if clash < cheapest_clash:
                    cheapest_clash = clash
        if found:
            row[end] = sorted(found.values(), key=_BY_COST)[:beam]
        return cheapest_clash

    def _combine(
        self, lefts: Cell, rights: Cell, pause: bool, ceiling: float, lenient: bool, found: dict[int, Phrase]
    ) -> float:
        """Add to `found` what two neighbouring spans make. Returns the cost of the cheapest clash left out."""
        memory, cheapest_clash, least_right = self._joins[pause], NEVER, rights[0][COST]
        for left in lefts:
            left_cost, left_state, _, _, _ = left
            spare = ceiling - left_cost
            if spare < least_right:
                break
            known = memory.get(left_state)
            if known is None:
                known = memory[left_state] = {}
            for right in rights:
                right_cost, right_state, _, _, _ = right
                if right_cost > spare:
                    break
                joins = known.get(right_state)
                if joins is None:
                    joins = known[right_state] = self._join(left_state, right_state, pause)
                for join in joins:
                    join_cost, state, _, clash = join
                    cost = left_cost + right_cost + join_cost
                    if cost > ceiling:
                        break
                    if clash and not lenient:
                        cheapest_clash = min(cheapest_clash, cost)
                    elif (rival := found.get(state)) is None or cost < rival[COST]:
                        found[state] = (cost, state, join, left, right)
        return cheapest_clash

    def list_cost(self, leaves: Leaves, size: int) -> float:
        """Words that could all be of one kind are likely a list, whatever tree their rarer readings allow."""
        common = -1
        for position in range(size):
            kinds = 0
            for cost, state, _, _, _ in leaves.get((position, position + 1), ()):
                if cost >= _USUAL_READING:
                    break
                own = self._list_kinds.get(state)
                if own is None:
                    own = sum(1 << n for n, kind in enumerate(self._lists) if kind.of(state) < NEVER)
                    self._list_kinds[state] = own
                kinds |= own
            common &= kinds
            if not common:
                return 0.0
        return max(pattern[0].cost for n, pattern in enumerate(self.rules.lists) if common >> n & 1)


def best(phrases: Cell, role: Costs) -> tuple[float, Phrase | None]:
    """The cheapest of a span's phrases in a role, such as that of a whole statement."""
    least, winner = NEVER, None
    for phrase in phrases:
        if phrase[COST] >= least:
            break
        cost = phrase[COST] + role[phrase[STATE] & role.mask]
        if cost < least:
            least, winner = cost, phrase
    return least, winner
