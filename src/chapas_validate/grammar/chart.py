"""Finds the cheapest dependency tree over all the words.

A phrase is known only by its head's features, held as the bits of one integer, its *state*. Each span of the
statement keeps the cheapest phrase for each state, and longer spans are made by joining two neighbours with a rule
(the CKY algorithm).

A *lenient* parse may let agreement fail, or use a rule that reads a mistake, at a price. If that finds a cheap tree
where the strict parse found none, the arc that paid is the player's mistake.
"""

from collections.abc import Iterable
from functools import reduce
from itertools import product
from operator import attrgetter, itemgetter, or_
from typing import Any, Final

from .joins import DEAREST_JOIN, Joiner, Joins
from .patterns import NEVER, ROUNDING, Costs, named_costs
from .rules import RuleSet

_USUAL_READING = 0.7
# How many phrases a span keeps, by the statement's length. Work grows with the cube of that and the square of this.
_BEAMS = ((4, 40), (6, 16), (8, 8), (12, 4), (18, 3))
_NARROWEST_BEAM = 2
FULLY_PARSED = 8
"""Beyond this many tokens too few phrases are kept for a missing tree to prove anything."""

# Plain tuples, for speed.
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


class _ListKinds(dict[int, int]):
    """The `ListOf…` patterns that a state matches, as bits: `kinds[state & kinds.mask]`."""

    def __init__(self, patterns: list[Costs]) -> None:
        self._patterns = patterns
        self.mask: int = reduce(or_, (pattern.mask for pattern in patterns), 0)

    def __missing__(self, state: int) -> int:
        kinds = self[state] = sum(1 << n for n, pattern in enumerate(self._patterns) if pattern.of(state) < NEVER)
        return kinds


class Parser:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        named = named_costs(rules)
        self.statement, self.item, self.bare_name = (
            Costs(p, named) for p in (rules.statement, rules.item, rules.bare_name)
        )
        self._list_kinds = _ListKinds([Costs(pattern, named) for pattern in rules.lists])
        self._dimensions = tuple(rules.dimensions.values())
        joiner = Joiner(rules, named)
        self._joins = [Joins(joiner, attrgetter(cost), DEAREST_JOIN, clashes=True) for cost in ("cost", "pause_cost")]
        """Without a pause and with one."""
        self._natural_joins = Joins(joiner, attrgetter("cost"), rules.limits["sure"] + ROUNDING, clashes=False)

    def state_of(self, features: Iterable[str]) -> int:
        bits = self.rules.bits
        state = 0
        for name in features:
            state |= bits.get(name, 0)
        for dimension in self._dimensions:
            if not state & dimension:  # a dimension with no value agrees with anything
                state |= dimension
        return state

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
            ceiling = min(ceiling, least - ROUNDING)
            if ceiling < 0:
                break
            if middle > 1:
                self._fill_span(chart, 0, middle, pauses, ceiling, False, beam)
            rights = chart[middle][size]
            for left in chart[0][middle] if rights else ():
                found: dict[int, Phrase] = {}
                self._combine([left], rights, pauses[middle], min(ceiling, least - ROUNDING), False, found)
                for phrase in found.values():
                    cost = phrase[COST] + self.statement[phrase[STATE] & self.statement.mask]
                    if cost < least:
                        least, winner = cost, phrase
        return least, winner

    def natural_three(self, firsts: Cell, seconds: Cell, thirds: Cell, ceiling: float) -> tuple[float, Phrase | None]:
        """`cheapest_statement` for the usual play: three words, no pause, and a ceiling of at most `limit sure`.

        It needs no chart. The likeliest readings come first, and their tree rules out most of the others.
        """
        joins, role, mask = self._natural_joins, self.statement, self.statement.mask
        least, winner = ceiling + 2 * ROUNDING, None
        for first, second, third in product(firsts, seconds, thirds):
            words = first[COST] + second[COST] + third[COST] + ROUNDING
            if words >= least:
                continue
            after_first = joins[first[STATE]]
            for inner in joins[second[STATE]][third[STATE]]:
                if (spent := words + inner[COST]) >= least:
                    break
                for outer in after_first[inner[STATE]]:
                    if (cost := spent + outer[COST] + role[outer[STATE] & mask]) < least:
                        pair = (second[COST] + third[COST] + inner[COST], inner[STATE], inner, second, third)
                        least = cost - ROUNDING
                        winner = (first[COST] + pair[COST] + outer[COST], outer[STATE], outer, first, pair)
            for inner in after_first[second[STATE]] if words < least else ():
                if (spent := words + inner[COST]) >= least:
                    break
                for outer in joins[inner[STATE]][third[STATE]]:
                    if (cost := spent + outer[COST] + role[outer[STATE] & mask]) < least:
                        pair = (first[COST] + second[COST] + inner[COST], inner[STATE], inner, first, second)
                        least = cost - ROUNDING
                        winner = (pair[COST] + third[COST] + outer[COST], outer[STATE], outer, pair, third)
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
            known = memory[left_state]
            for right in rights:
                right_cost, right_state, _, _, _ = right
                if right_cost > spare:
                    break
                for join in known[right_state]:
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
        common, known = -1, self._list_kinds
        for position in range(size):
            kinds = 0
            for cost, state, _, _, _ in leaves.get((position, position + 1), ()):
                if cost >= _USUAL_READING:
                    break
                kinds |= known[state & known.mask]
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
