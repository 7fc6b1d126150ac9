"""Rules on a statement's grammar.

A cheap tree is a sure yes. Otherwise the judge looks for what went wrong: two words that would link if they agreed,
a function word left hanging, or content words that only stand side by side. Only where that is plain is it a sure no.
In between the table votes, and spaCy's opinion may tip the best guess or confirm a plain fault. For a short statement,
a pack's weights move these lines by what labelled plays say of its shape.
"""

from dataclasses import dataclass
from typing import cast

from ..nlp.opinion import Opinion
from ..verdict import FaultCode
from .chart import FULLY_PARSED, STATE, Chart, Leaves, Parser, best
from .joins import CLASH_COST
from .leaves import Leaf
from .patterns import NEVER, ROUNDING
from .pieces import Pieces, Problem
from .tree import Tree
from .weighing import Scales, Traits, traits_of_tree

_NATURAL = CLASH_COST + 0.45
_BEYOND_REFUSAL = 0.3
_USUAL_LENGTH = 3
_NO_PAUSES, _THREE_WORDS = [False, False, False], {(0, 1), (1, 2), (2, 3)}
_FEW_READINGS = 200
"""Up to this many ways to read three words are tried one by one."""
_MOSTLY_PAUSES = 2 / 3
# What a disagreement may cost beyond a natural tree, if the words could be a list and if they could not.
_CLASH_IN_LIST, _CLASH_ELSEWHERE = 0.5, 1.5
_BEYOND_EXCUSE = 0.9
"""A plain mistake is sure if every other way to read the words is this much dearer than a natural tree."""
_NEARLY_NATURAL = 0.05
"""Against a plain mistake, the best guess is valid only this little past a natural tree."""
_ONE_KIND = 0.8
"""Words that a `ListOf…` pattern suspects this much, and that have no fair tree, are plainly a list."""
# On three words spaCy's parse is weak evidence. Its approval tells nothing, so only these opinions count, and only
# against a statement that the grammar finds poor too.
_ADVERSE = (Opinion.LIST, Opinion.BROKEN)
_ADVERSE_SHIFT = 0.3
_MOST_WEIGHED, _FLAWLESS = 4, 0.05
"""Weights come from plays of three words, and a tree that costs nothing needs none."""
# The log odds of a cheat: the most for a sure yes, the most for a guess of yes, and the least for a sure no.
# Each is a pair, for when the rules leave it open or agree, and for when they say otherwise.
_TAKEN, _GUESSED, _REFUSED = (-0.1, -1.0), (1.2, 0.0), (2.0, 3.0)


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
    odds: float | None = None
    """That it is a cheat, if it was weighed."""


def _named_by_rule(tree: Tree, token: int) -> Problem | None:
    """The message of the rule that attached this token. It blames the first word of the token's phrase."""
    rule, head = tree.rules[token], tree.heads[token]
    if rule is None or rule.message is None or head is None:
        return None
    if rule.message == "enumeration":
        return Problem(FaultCode.ENUMERATION, rule.message, tree)
    blamed = (len(tree.heads) - 1,) if rule.message == "unfinished" else (tree.first_under(token), head)
    return Problem(FaultCode.UNGRAMMATICAL, rule.message, tree, blamed)


def _doubt(finding: Finding) -> Problem | None:
    tree = finding.tree
    return next(filter(None, (_named_by_rule(tree, n) for n in range(len(tree.rules)))), None) if tree else None


def _is_excusable(mistake: Problem) -> bool:
    """Any name but a given one may stand for a film, a team or a person, so what agrees with it is never certain."""
    kinds = (leaf.reading.features for leaf in mistake.tree.leaves)
    return mistake.message == "disagreement" and any("name" in kind and "given" not in kind for kind in kinds)


class Judge:
    def __init__(self, parser: Parser, scales: Scales | None = None) -> None:
        self.parser = parser
        self._scales = scales
        limits = parser.rules.limits
        self.sure, self.accept, self.refuse = limits["sure"], limits["accept"], limits["refuse"]
        self.natural = max(self.sure, _NATURAL)
        """A tree this cheap is good enough to explain a mistake, or to try a correction in."""
        self._per_word, self._all_pauses = limits["per_word"], limits["all_pauses"]

    def cheapest(self, leaves: Leaves, pauses: list[bool], limit: float, lenient: bool = False) -> Finding:
        if lenient or len(pauses) > FULLY_PARSED:
            return self._search(leaves, pauses, limit, lenient)[0]
        allowance = self._allowance(pauses)
        cost, phrase = self.parser.cheapest_statement(leaves, pauses, limit + allowance)
        if phrase is None or cost > limit + allowance:
            return Finding(NEVER, None)
        return Finding(cost - allowance, Tree([phrase], self.parser.rules.rules), phrase[STATE])

    def _natural(self, leaves: Leaves, pauses: list[bool], limit: float) -> Finding:
        if pauses == _NO_PAUSES and leaves.keys() == _THREE_WORDS:
            first, second, third = leaves[0, 1], leaves[1, 2], leaves[2, 3]
            if len(first) * len(second) * len(third) <= _FEW_READINGS:
                cost, phrase = self.parser.natural_three(first, second, third, limit)
                if phrase is None:
                    return Finding(NEVER, None)
                return Finding(cost, Tree([phrase], self.parser.rules.rules), phrase[STATE])
        return self.cheapest(leaves, pauses, limit)

    def _allowance(self, pauses: list[bool]) -> float:
        return self._per_word * max(0, len(pauses) - _USUAL_LENGTH)

    def _search(self, leaves: Leaves, pauses: list[bool], limit: float, lenient: bool = False) -> tuple[Finding, Chart]:
        allowance = self._allowance(pauses)
        chart, clash = self.parser.fill(leaves, pauses, limit + allowance, lenient)
        cost, phrase = best(chart[0][-1], self.parser.statement)
        if phrase is None or cost > limit + allowance:
            return Finding(NEVER, None, cheapest_clash=clash - allowance), chart
        return Finding(
            cost - allowance, Tree([phrase], self.parser.rules.rules), phrase[STATE], clash - allowance
        ), chart

    def examine(self, leaves: Leaves, pauses: list[bool]) -> Finding:
        finding = self.parse(leaves, pauses)
        if self._scales and (weighed := self.traits(leaves, pauses, finding)):
            finding.odds = self._scales.odds(*weighed)
            if finding.cost <= self.accept and finding.odds <= _TAKEN[self._is_suspect(leaves, len(pauses), finding)]:
                finding.problem = None
            elif finding.problem is None:
                finding.problem = _doubt(finding) or Problem(FaultCode.UNGRAMMATICAL, "unlinked", weighed[0])
        return finding

    def _is_suspect(self, leaves: Leaves, size: int, finding: Finding) -> bool:
        """Whether the rules have more against it than its cost: a likely mistake, or words all of one kind."""
        if finding.problem is None:
            return False
        doubt = _doubt(finding)
        is_named = finding.problem.is_mistake or (doubt is not None and doubt.message != "enumeration")
        return is_named or self.parser.list_cost(leaves, size) >= _ONE_KIND

    def traits(self, leaves: Leaves, pauses: list[bool], finding: Finding) -> tuple[Tree, Traits] | None:
        """What there is to weigh. A plain mistake speaks for itself, and a dialect's objection is not about form."""
        problem, tree = finding.problem, finding.tree or (finding.problem and finding.problem.tree)
        if finding.cost <= _FLAWLESS or len(pauses) > _MOST_WEIGHED or len(pauses) < _USUAL_LENGTH or not tree:
            return None
        if (problem and problem.plain and problem.is_mistake) or any(leaf.objection for leaf in tree.leaves):
            return None
        return tree, traits_of_tree(tree, leaves, finding.cost - self.sure, problem)

    def parse(self, leaves: Leaves, pauses: list[bool]) -> Finding:
        size = len(pauses)
        suspicion = 0.0
        if size > 2 and (0, size) not in leaves:
            suspicion = self.parser.list_cost(leaves, size)
            suspicion += self._all_pauses if sum(pauses) / size >= _MOSTLY_PAUSES else 0
        if size <= FULLY_PARSED and suspicion < self.sure:
            # Most statements have a cheap tree, and a search for cheap trees alone is several times quicker.
            finding = self._natural(leaves, pauses, self.sure - suspicion)
            if finding.tree:
                finding.cost += suspicion
                return finding
        finding, chart = self._search(leaves, pauses, self.refuse + _BEYOND_REFUSAL)
        finding.cost += suspicion
        if finding.cost > self.sure:
            finding.problem = self._diagnose(leaves, pauses, chart, finding)
            if finding.problem.message == "enumeration" and not any(pauses) and self._is_a_pile(leaves, size, finding):
                finding.problem = finding.problem._replace(plain=True)
        return finding

    def is_bare_name(self, finding: Finding) -> bool:
        return self.parser.bare_name.of(finding.state) < NEVER

    def _is_a_pile(self, leaves: Leaves, size: int, finding: Finding) -> bool:
        """Words of one kind are a list even if two of them could link."""
        if size < _USUAL_LENGTH or finding.cost <= self.refuse:
            return False
        likeliest = (leaves.get((n, n + 1), [])[:1] for n in range(size))
        nouns = sum("noun" in cast(Leaf, leaf).reading.features for cell in likeliest for _, _, _, leaf, _ in cell)
        return nouns == size or self.parser.list_cost(leaves, size) >= _ONE_KIND

    def _diagnose(self, leaves: Leaves, pauses: list[bool], chart: Chart, finding: Finding) -> Problem:
        pieces = Pieces(chart, pauses, self.parser)
        if pieces.is_list and all(pauses[1:]):
            return pieces.problem()
        limit = self.natural + (_CLASH_IN_LIST if pieces.is_list else _CLASH_ELSEWHERE)
        return self._mistake(leaves, pauses, finding, limit) or _doubt(finding) or pieces.problem()

    def _mistake(self, leaves: Leaves, pauses: list[bool], finding: Finding, limit: float) -> Problem | None:
        """What stands in the way of a cheaper tree: two words that disagree, or a mistake that a rule reads."""
        if len(pauses) > FULLY_PARSED or finding.cheapest_clash > limit + ROUNDING:
            return None
        lenient = self.cheapest(leaves, pauses, limit, lenient=True)
        if lenient.tree is None or not lenient.tree.clashes or lenient.cost >= finding.cost:
            return None
        clash = lenient.tree.clashes[0]
        named = _named_by_rule(lenient.tree, clash.dependent)
        plain = lenient.cost <= self.natural or (named is not None and finding.tree is None)
        problem = named or Problem(FaultCode.UNGRAMMATICAL, "disagreement", lenient.tree, clash)
        return problem._replace(plain=plain, is_mistake=True)

    def wants_opinion(self, finding: Finding) -> bool:
        """Only where it could change the ruling: one parse takes as long as twenty rulings."""
        return finding.problem is not None and self.decide(finding, None) != self.decide(finding, Opinion.LIST)

    def decide(self, finding: Finding, opinion: Opinion | None) -> tuple[bool, bool]:
        """Whether the statement stands, and whether that is sure."""
        problem = finding.problem
        if problem is None:
            return True, True
        adverse = opinion in _ADVERSE
        if problem.plain and problem.is_mistake:
            excused = finding.tree is not None and _is_excusable(problem)
            sure = not excused and finding.cost > self.natural + _BEYOND_EXCUSE
            return finding.cost <= self.natural + _NEARLY_NATURAL + ROUNDING, sure
        is_plain = problem.plain and finding.cost > (self.accept if adverse else self.refuse)
        # With no plain fault, the rules give even a statement without a tree a vote: the grammar has gaps.
        stands = not is_plain and finding.cost + _ADVERSE_SHIFT * adverse <= self.accept
        if finding.odds is None or finding.cost <= self.sure:
            return stands, is_plain
        sure = not stands and finding.odds > _REFUSED[not is_plain]
        return not is_plain and not sure and finding.odds <= _GUESSED[not stands], sure
