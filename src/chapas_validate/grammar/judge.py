"""Rules on a statement's grammar.

A cheap tree is a sure yes. Otherwise the judge looks for what went wrong: two words that would link if they agreed,
a function word left hanging, or content words that only stand side by side. Where that is plain, it is a sure no.
In between, spaCy's opinion moves the tree's cost, and the ruling is sure only if it ends far from the line.
"""

from dataclasses import dataclass
from typing import NamedTuple

from ..verdict import FaultCode
from .chart import CLASH_COST, Cell, Parser, Phrase
from .opinion import Opinion
from .tree import Tree

Leaves = dict[tuple[int, int], Cell]

_PIECE_COST = 1.2
_STRAY_COST = 2.5
_LONGEST_DIAGNOSIS = 12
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
    bare_name: bool = False
    problem: Problem | None = None
    """None when the tree is cheap."""


class Judge:
    def __init__(self, parser: Parser) -> None:
        self.parser = parser
        limits = parser.rules.limits
        self.sure, self.accept, self.refuse = limits["sure"], limits["accept"], limits["refuse"]
        self._per_word, self._all_pauses = limits["per_word"], limits["all_pauses"]

    def cheapest(self, leaves: Leaves, pauses: list[bool], limit: float, lenient: bool = False) -> Finding:
        return self._search(leaves, pauses, limit, lenient)[0]

    def _search(
        self, leaves: Leaves, pauses: list[bool], limit: float, lenient: bool = False
    ) -> tuple[Finding, list[list[list[Phrase]]]]:
        allowance = self._per_word * max(0, len(pauses) - 3)
        chart = self.parser.fill(leaves, pauses, limit + allowance, lenient)
        cost, phrase = self.parser.best(chart[0][-1], self.parser.statement)
        if phrase is None or cost > limit + allowance:
            return Finding(float("inf"), None), chart
        bare_name = self.parser.bare_name in self.parser.roles(phrase[1]).costs
        return Finding(cost - allowance, Tree([phrase]), bare_name), chart

    def examine(self, leaves: Leaves, pauses: list[bool]) -> Finding:
        finding, chart = self._search(leaves, pauses, self.refuse + 1)
        size = len(pauses)
        if finding.tree and size > 2 and (0, size) not in leaves:
            finding.cost += self.parser.list_cost([leaves.get((n, n + 1), {}) for n in range(size)])
            if sum(pauses) * 3 >= size * 2:
                finding.cost += self._all_pauses
        if finding.cost > self.sure:
            finding.problem = self._diagnose(leaves, pauses, chart, finding.cost)
        return finding

    def _diagnose(self, leaves: Leaves, pauses: list[bool], chart: list[list[list[Phrase]]], cost: float) -> Problem:
        pieces = self._pieces(chart, leaves)
        tree = Tree([phrase for phrase, _ in pieces])
        strays = tuple(root for root, (_, is_item) in zip(tree.roots, pieces, strict=True) if not is_item)
        size = len(pauses)
        all_content = all(self.parser.best(chart[n][n + 1], self.parser.item)[0] < 1.5 for n in range(size))
        is_list = not strays and (len(pieces) > 2 or all_content or any(pauses))
        if size <= _LONGEST_DIAGNOSIS and not (is_list and all(pauses[1:])):
            lenient = self.cheapest(leaves, pauses, self.sure + CLASH_COST * (0.5 if is_list else 1.5), lenient=True)
            if lenient.tree and lenient.tree.clashes and lenient.cost < cost:
                plain = lenient.cost <= self.sure
                return Problem(FaultCode.UNGRAMMATICAL, "disagreement", lenient.tree, lenient.tree.clashes[0], plain)
        if is_list:
            plain = len(pieces) >= min(size, 4) or (len(pieces) >= 3 and sum(pauses) >= 2)
            return Problem(FaultCode.ENUMERATION, "enumeration", tree, (), plain or (all_content and size <= 4))
        if strays:
            return Problem(FaultCode.UNGRAMMATICAL, "stray_word", tree, strays[-1:], size <= 4 or len(strays) > 1)
        return Problem(FaultCode.UNGRAMMATICAL, "unlinked", tree)

    def _pieces(self, chart: list[list[list[Phrase]]], leaves: Leaves) -> list[tuple[Phrase, bool]]:
        """The cheapest way to cover the words with separate phrases, and whether each could be an item of a list."""
        covers: list[tuple[float, list[tuple[Phrase, bool]]]] = [(0.0, [])]
        for end in range(1, len(chart) + 1):
            options = []
            for start in range(end):
                phrases = chart[start][end]
                if phrases or (start, end) in leaves:
                    cost, item = self.parser.best(phrases, self.parser.item)
                    anything = phrases[0] if phrases else next(iter(leaves[start, end].values()))
                    if item is None or anything[0] + _STRAY_COST < cost:
                        cost, item = anything[0] + _STRAY_COST, None
                    before, pieces = covers[start]
                    options.append((before + cost + _PIECE_COST, [*pieces, (item or anything, item is not None)]))
            covers.append(min(options, key=lambda option: option[0], default=(float("inf"), [])))
        return covers[-1][1]

    def wants_opinion(self, finding: Finding) -> bool:
        return finding.problem is not None and not (finding.problem.plain and finding.cost > self.refuse)

    def decide(self, finding: Finding, opinion: Opinion | None) -> tuple[bool, bool]:
        """Whether the statement stands, and whether that is sure."""
        if finding.problem is None:
            return True, True
        if finding.tree is None:
            # The grammar has gaps, so a parse that sees nothing wrong keeps the matter open.
            return False, finding.problem.plain or opinion in (Opinion.LIST, Opinion.BROKEN, Opinion.PARTLY_LOOSE)
        cost = finding.cost + _SHIFTS[opinion]
        if finding.problem.plain and finding.problem.message == "disagreement":
            cost += 0.7
        return cost <= self.accept, not self.sure < cost <= self.refuse
