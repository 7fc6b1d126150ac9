"""Rules on a statement's grammar.

A cheap tree is a sure yes. Otherwise the judge looks for what went wrong: two words that would link if they agreed,
a function word left hanging, or content words that only stand side by side. Where that is plain, it is a sure no.
In between, spaCy's opinion moves the tree's cost, which settles the best guess for the table to vote on.
"""

from dataclasses import dataclass
from typing import NamedTuple

from ..nlp.opinion import Opinion
from ..verdict import FaultCode
from .chart import CLASH_COST, Chart, Leaves, Parser, Phrase, best
from .patterns import NEVER
from .tree import Tree

_PIECE_COST = 1.2
_STRAY_COST = 2.5
_CONTENT_WORD = 1.5
_PLAIN_CLASH_SHIFT = 0.7
_LONGEST_DIAGNOSIS = 12
# Small, because on three words the parse is weak evidence: see docs/benchmarks.md.
_SHIFTS = {
    Opinion.CLAUSE: -0.2,
    Opinion.PHRASE: -0.2,
    Opinion.PARTLY_LOOSE: 0.1,
    Opinion.BROKEN: 0.3,
    Opinion.LIST: 0.3,
    None: 0.0,
}


class Problem(NamedTuple):
    """What is wrong if the statement is refused. `message` is a key, and `tokens` are the ones to blame."""

    code: FaultCode
    message: str
    tree: Tree
    tokens: tuple[int, ...] = ()
    plain: bool = False


@dataclass(slots=True)
class Finding:
    cost: float
    """The cheapest tree's, less the allowance for length; infinite without a tree."""
    tree: Tree | None
    state: int = 0
    cheapest_clash: float = NEVER
    """No lenient parse can find a disagreement for less."""
    problem: Problem | None = None
    """None when the tree is cheap."""


class Judge:
    def __init__(self, parser: Parser) -> None:
        self.parser = parser
        limits = parser.rules.limits
        self.sure, self.accept, self.refuse = limits["sure"], limits["accept"], limits["refuse"]
        self.natural = max(self.sure, CLASH_COST + 0.45)
        """A tree this cheap is good enough to explain a mistake, or to try a correction in."""
        self._per_word, self._all_pauses = limits["per_word"], limits["all_pauses"]

    def cheapest(self, leaves: Leaves, pauses: list[bool], limit: float, lenient: bool = False) -> Finding:
        return self._search(leaves, pauses, limit, lenient)[0]

    def _search(self, leaves: Leaves, pauses: list[bool], limit: float, lenient: bool = False) -> tuple[Finding, Chart]:
        allowance = self._per_word * (len(pauses) - 3) if len(pauses) > 3 else 0.0
        chart, clash = self.parser.fill(leaves, pauses, limit + allowance, lenient)
        cost, phrase = best(chart[0][-1], self.parser.statement)
        if phrase is None or cost > limit + allowance:
            return Finding(NEVER, None, cheapest_clash=clash - allowance), chart
        return Finding(cost - allowance, Tree([phrase], self.parser.rules.rules), phrase[1], clash - allowance), chart

    def examine(self, leaves: Leaves, pauses: list[bool]) -> Finding:
        size = len(pauses)
        suspicion = 0.0
        if size > 2 and (0, size) not in leaves:
            suspicion = self.parser.list_cost(leaves, size) + (self._all_pauses if sum(pauses) * 3 >= size * 2 else 0)
        if size <= _LONGEST_DIAGNOSIS and suspicion < self.sure:
            # Most statements have a cheap tree, and a search for cheap trees alone is several times quicker.
            finding = self.cheapest(leaves, pauses, self.sure - suspicion)
            if finding.tree:
                finding.cost += suspicion
                return finding
        finding, chart = self._search(leaves, pauses, self.refuse + 0.3)
        finding.cost += suspicion
        if finding.cost > self.sure:
            finding.problem = self._diagnose(leaves, pauses, chart, finding)
        return finding

    def is_bare_name(self, finding: Finding) -> bool:
        return self.parser.bare_name.of(finding.state) < NEVER

    def _diagnose(self, leaves: Leaves, pauses: list[bool], chart: Chart, finding: Finding) -> Problem:
        pieces = self._pieces(chart)
        tree = Tree([phrase for phrase, _ in pieces], self.parser.rules.rules)
        strays = [root for root, (_, is_item) in zip(tree.roots, pieces, strict=True) if not is_item]
        size = len(pauses)
        all_content = not strays and all(
            best(chart[n][n + 1], self.parser.item)[0] < _CONTENT_WORD for n in range(size)
        )
        is_list = not strays and (len(pieces) > 2 or all_content or any(pauses))
        limit = self.natural + CLASH_COST * (0.5 if is_list else 1.5)
        if size <= _LONGEST_DIAGNOSIS and finding.cheapest_clash <= limit + 1e-9 and not (is_list and all(pauses[1:])):
            lenient = self.cheapest(leaves, pauses, limit, lenient=True)
            if lenient.tree and lenient.tree.clashes and lenient.cost < finding.cost:
                plain = lenient.cost <= self.natural
                return Problem(FaultCode.UNGRAMMATICAL, "disagreement", lenient.tree, lenient.tree.clashes[0], plain)
        # Beyond a dozen words the parser keeps too few phrases for a missing tree to prove anything.
        short = size <= _LONGEST_DIAGNOSIS
        if is_list:
            plain = len(pieces) >= (min(size, 4) if short else size * 0.7) or (
                short and len(pieces) >= 3 and sum(pauses) >= 2
            )
            return Problem(FaultCode.ENUMERATION, "enumeration", tree, (), plain or (all_content and all(pauses[1:])))
        if strays:
            return Problem(
                FaultCode.UNGRAMMATICAL, "stray_word", tree, (strays[-1],), size <= 4 or (short and len(strays) > 1)
            )
        return Problem(FaultCode.UNGRAMMATICAL, "unlinked", tree)

    def _pieces(self, chart: Chart) -> list[tuple[Phrase, bool]]:
        """The cheapest way to cover the words with separate phrases, and whether each could be an item of a list."""
        covers: list[tuple[float, list[tuple[Phrase, bool]]]] = [(0.0, [])]
        for end in range(1, len(chart) + 1):
            least, cover = NEVER, covers[0][1]
            for start in range(end):
                if phrases := chart[start][end]:
                    cost, item = best(phrases, self.parser.item)
                    if item is None or phrases[0][0] + _STRAY_COST < cost:
                        cost, item = phrases[0][0] + _STRAY_COST, None
                    cost += covers[start][0] + _PIECE_COST
                    if cost < least:
                        least, cover = cost, [*covers[start][1], (item or phrases[0], item is not None)]
            covers.append((least, cover))
        return covers[-1][1]

    def wants_opinion(self, finding: Finding) -> bool:
        """Only where it could change the ruling: one parse takes as long as twenty rulings."""
        return finding.problem is not None and self.decide(finding, Opinion.CLAUSE) != self.decide(
            finding, Opinion.LIST
        )

    def decide(self, finding: Finding, opinion: Opinion | None) -> tuple[bool, bool]:
        """Whether the statement stands, and whether that is sure."""
        problem = finding.problem
        if problem is None:
            return True, True
        if problem.plain and finding.cost > self.refuse:
            return False, True
        if finding.tree is None:
            # The grammar has gaps, so a parse that sees nothing wrong keeps the matter open.
            faulty = opinion in (Opinion.LIST, Opinion.BROKEN, Opinion.PARTLY_LOOSE)
            return False, faulty and len(problem.tree.leaves) <= _LONGEST_DIAGNOSIS
        cost = finding.cost
        if problem.plain and problem.message == "disagreement":
            cost += _PLAIN_CLASH_SHIFT
        return cost + _SHIFTS[opinion] <= self.accept, cost > self.refuse
