"""One statement on its way through the referee's checks."""

import re
from operator import attrgetter

from ..grammar.chart import Leaves
from ..grammar.judge import Finding
from ..grammar.leaves import Token
from ..grammar.tree import Tree
from ..matcher import Matcher
from ..text.words import Span, key_of, printable, spelling_of, split
from ..verdict import Fault, FaultCode, Link, Verdict, Word

_PLAIN = re.compile("[A-Za-z]+(?: [A-Za-z]+)*").fullmatch
_LETTERS = re.compile("[A-Za-z]+").finditer
_START = attrgetter("start")


class Statement:
    def __init__(self, text: str, matcher: Matcher) -> None:
        self.text = text
        self.is_plain = _PLAIN(text) is not None
        """Only unaccented letters and single spaces, as most plays are. They need no sorting out."""
        if self.is_plain:
            self.spans, self.classes = [word.span() for word in _LETTERS(text)], ""
            self.spellings = text.lower().split()
            self.initials = [word[0] for word in text.upper().split()]
        else:
            self.spans, self.classes = split(text)
            self.spellings = [spelling_of(text[start:end]) for start, end in self.spans]
            self.initials = list(map(matcher.initial, self.spellings))
        self.tokens: list[Token] = []
        self.owners: list[int] = []
        """For each token, the index of its word."""
        self.pauses: list[bool] = []
        self.phrases: dict[Span, Token] = {}
        self.has_unknown_word = False
        self.parsed = False
        """It got as far as the grammar."""
        self.finding: Finding | None = None
        self.tree: Tree | None = None
        self.links: list[Link] = []
        self._faults: list[Fault] = []
        self._doubts: list[Fault] = []
        self.refused = False
        """Some fault is beyond doubt."""

    def word(self, index: int) -> str:
        start, end = self.spans[index]
        return self.text[start:end]

    def keys(self) -> list[str]:
        return self.spellings if self.is_plain else list(map(key_of, self.spellings))

    def leaves(self, local: bool = False) -> Leaves:
        if not local and not self.phrases:
            return {(n, n + 1): token.cell for n, token in enumerate(self.tokens)}
        found = {(n, n + 1): token for n, token in enumerate(self.tokens)} | self.phrases
        return {span: cell for span, token in found.items() if (cell := token.local_cell if local else token.cell)}

    def span_of(self, word: int | None) -> Span:
        if word is not None:
            return self.spans[word]
        return (self.spans[0][0], self.spans[-1][1]) if self.spans else (0, len(self.text))

    def fault(
        self, code: FaultCode, message: str, word: int | None = None, suggestion: str | None = None, sure: bool = True
    ) -> None:
        """Record a fault in one word or in all. One that is not sure is a doubt too."""
        if suggestion and word is not None:
            suggestion = _cased_like(self.word(word), suggestion)
        fault = Fault(code, message, *self.span_of(word), suggestion)
        self._faults.append(fault)
        if sure:
            self.refused = True
        else:
            self._doubts.append(fault)

    def fault_in_phrase(self, code: FaultCode, message: str, first: int, last: int) -> None:
        self._faults.append(Fault(code, message, self.spans[first][0], self.spans[last][1]))
        self.refused = True

    def doubt(self, code: FaultCode, message: str, word: int | None = None) -> None:
        self._doubts.append(Fault(code, message, *self.span_of(word)))

    def link(self, first: int, last: int, target: str) -> None:
        start, end = self.spans[first][0], self.spans[last][1]
        self.links.append(Link(printable(self.text[start:end]), start, end, printable(target)))

    def verdict(self) -> Verdict:
        heads: list[int | None] = [None] * len(self.spans)
        relations: list[str | None] = [None] * len(self.spans)
        if self.tree and len(self.tokens) == len(self.spans):
            heads, relations = self.tree.heads, self.tree.relations
        elif self.tree:
            self._project(self.tree, heads, relations)
        text = printable(self.text)
        words = [
            Word(text[start:end], start, end, initial, head, relation)
            for (start, end), initial, head, relation in zip(self.spans, self.initials, heads, relations, strict=True)
        ]
        return Verdict(
            tuple(sorted(self._faults, key=_START)) if self._faults else (),
            () if self.refused else tuple(self._doubts),
            tuple(words),
            tuple(self.links),
        )

    def _project(self, tree: Tree, heads: list[int | None], relations: list[str | None]) -> None:
        """A word of several tokens takes the place of the one nearest the root, which keeps the result a tree."""

        def depth(token: int) -> int:
            head = tree.heads[token]
            return 0 if head is None else 1 + depth(head)

        for token in sorted(range(len(self.tokens)), key=depth, reverse=True):
            head, word = tree.heads[token], self.owners[token]
            heads[word], relations[word] = None if head is None else self.owners[head], tree.relations[token]


def _cased_like(typed: str, suggestion: str) -> str:
    if typed.isupper() and len(typed) > 1:
        return suggestion.upper()
    return suggestion[0].upper() + suggestion[1:] if typed[0].isupper() else suggestion
