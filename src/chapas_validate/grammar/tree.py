"""Turns the chart's nested phrases into heads and relations."""

from typing import Any, NamedTuple

from .chart import Phrase
from .rules import Rule


class Clash(NamedTuple):
    """Two tokens joined by a plain mistake."""

    dependent: int
    head: int


class Tree:
    """One or more phrases side by side, with one entry for each token in each list."""

    def __init__(self, phrases: list[Phrase], grammar: list[Rule]) -> None:
        self._grammar = grammar
        self.leaves: list[Any] = []
        self.heads: list[int | None] = []
        self.relations: list[str | None] = []
        self.rules: list[Rule | None] = []
        """The rule that attached each token to its head."""
        self.clashes: list[Clash] = []
        self.roots = list(map(self._walk, phrases))
        if len(self.roots) == 1:
            self.relations[self.roots[0]] = "root"

    def first_under(self, token: int) -> int:
        """Where the phrase that this token heads begins."""
        return min([token, *(self.first_under(n) for n, head in enumerate(self.heads[:token]) if head == token)])

    def _walk(self, phrase: Phrase) -> int:
        _, _, join, left, right = phrase
        if join is None:
            first = len(self.leaves)
            self.leaves.append(left)
            self.heads.append(None)
            self.relations.append(None)
            self.rules.append(None)
            if right > 1:
                self._add_other_words(first, right - 1)
            return first
        head, dependent = self._walk(left), self._walk(right)
        _, _, number, clash = join
        rule = self._grammar[number]
        if not rule.head_is_left:
            head, dependent = dependent, head
        self.heads[dependent], self.relations[dependent], self.rules[dependent] = head, rule.relation, rule
        if clash:
            self.clashes.append(Clash(dependent, head))
        return head

    def _add_other_words(self, first: int, count: int) -> None:
        """Those of a name or a set phrase."""
        leaf = self.leaves[first]
        self.leaves += [leaf] * count
        self.heads += [first] * count
        self.rules += [None] * count
        self.relations += ["flat" if "name" in leaf.reading.features else "fixed"] * count
