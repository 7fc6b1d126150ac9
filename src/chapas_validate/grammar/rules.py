"""Reads a pack's grammar. The notation is described in docs/grammar.md."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from ..errors import InputFileError

_TOKEN = re.compile(r"[()|]|[^\s()|]+")
_NEVER = 99.0
_LARGEST_INLINED = 2
# A grammar may come from anybody, so what its patterns multiply into is bounded, far above what a language needs.
_MOST_OPTIONS, _MOST_NAMED, _MOST_FEATURES, _MOST_RULES = 5000, 100, 20_000, 10_000
_MOST_WORK, _WORK_OF_AN_OPTION = 100_000_000, 50
_CLAUSES = "agree, share, set, unset, become, keep, inherit, take, fault, doubt, pause, $cost"
MISTAKES = ("wrong_preposition", "wrong_form", "missing_article", "unfinished", "stray_word", "enumeration")
"""The messages that a rule may name."""


class Option(NamedTuple):
    """One way to match a pattern: features as bits that must be present and absent, and what it costs."""

    present: int
    absent: int
    cost: float
    named: tuple[int, ...] = ()
    """Indexes into `RuleSet.named` of patterns that must match too, and add their cost."""


Pattern = list[Option]


@dataclass(slots=True)
class Rule:
    """Joins two neighbouring phrases, and says what the head's features then become."""

    relation: str
    left: Pattern
    right: Pattern
    head_is_left: bool
    origin: str
    cost: float = 0.0
    pause_cost: float = _NEVER
    agree: list[int] = field(default_factory=list)
    """Dimensions on which both must agree. The head keeps the values they share."""
    keep: int = -1
    add: int = 0
    copy: int = 0
    """Features that pass up from the dependent."""
    share: int = 0
    """Features of which both must have one in common, as a verb and the preposition that it governs."""
    message: str | None = None
    """The key of what to tell the player, if this rule reads a mistake or something doubtful."""
    is_fault: bool = False
    """It reads a plain mistake, so only a lenient parse may use it."""


class RuleSet:
    def __init__(self, files: Iterable[tuple[str, str]]) -> None:
        """`files` are names and texts. A later `let` replaces an earlier one everywhere, so a base can be adapted."""
        self.bits: dict[str, int] = {}
        self.dimensions: dict[str, int] = {}
        self.rules: list[Rule] = []
        self.limits = {"sure": 2.5, "accept": 4.0, "refuse": 5.0, "per_word": 0.4, "all_pauses": 1.5}
        self.named: list[Pattern] = []
        """The larger named patterns, each after those it uses. Written out in full they would multiply."""
        self._work = 0
        self._named_features: list[int] = []
        self._macros: dict[str, str] = {}
        self._expanded: dict[str, Pattern] = {}
        statements = [statement for name, text in files for statement in _statements(name, text)]
        if len(statements) > _MOST_RULES:
            raise InputFileError(f"{statements[_MOST_RULES][0]}: a grammar has at most {_MOST_RULES:,} rules and names")
        for wanted in (True, False):
            for origin, line in statements:
                if line.startswith(("let ", "dimension ", "limit ")) == wanted:
                    try:
                        self._declare(line) if wanted else self.rules.append(self._rule(origin, line))
                    except (ValueError, IndexError, RecursionError) as error:
                        cause = "a name is defined by itself" if isinstance(error, RecursionError) else error
                        raise InputFileError(f"{origin}: {cause}") from None
        try:
            self.statement, self.item, self.bare_name = map(self._named, ("Statement", "Item", "BareName"))
            self.lists = [self._named(name) for name in self._macros if name.startswith("ListOf")]
        except (ValueError, IndexError, RecursionError) as error:
            raise InputFileError(f"{statements[-1][0] if statements else 'the grammar'}: {error}") from None

    def _bit(self, name: str) -> int:
        if not re.fullmatch(r"=\S+|[a-z][a-z0-9_]*", name):
            raise ValueError(f"{name!r} is not a feature")
        if len(self.bits) > _MOST_FEATURES:
            raise ValueError("the grammar has too many features")
        return self.bits.setdefault(name, 1 << len(self.bits))

    def _declare(self, line: str) -> None:
        match = re.fullmatch(r"(\w+) +(\w+) *(\|?=) +(.+)", line)
        if match is None:
            raise ValueError("expected a name, then = and its value")
        keyword, name, operator, value = match.groups()
        if keyword == "dimension":
            self.dimensions[name] = self._mask(value.split())
        elif keyword == "limit":
            if name not in self.limits:
                raise ValueError(f"the limits are {', '.join(self.limits)}")
            self.limits[name] = _cost(value)
        else:
            self._macros[name] = (
                f"{self._macros[name]} | {value}" if operator == "|=" and name in self._macros else value
            )

    def _mask(self, names: list[str]) -> int:
        mask = 0
        for name in names:
            if name[0].isupper():
                mask |= self._features_in(self._named(name))
            else:
                mask |= self.dimensions.get(name) or self._bit(name)
        return mask

    def _features_in(self, pattern: Pattern) -> int:
        masks = (mask for o in pattern for mask in (o.present, *(self._named_features[n] for n in o.named)))
        return reduce(or_, masks, 0)

    def _named(self, name: str) -> Pattern:
        if name not in self._macros:
            raise ValueError(f"{name} is not defined with `let`")
        if name not in self._expanded:
            pattern = self._pattern(self._macros[name])
            if len(pattern) > _LARGEST_INLINED and not name.startswith("ListOf"):
                self.named.append(pattern)
                self._named_features.append(self._features_in(pattern))
                present, absent = reduce(and_, (o.present for o in pattern)), reduce(and_, (o.absent for o in pattern))
                pattern = [Option(present, absent, 0.0, (len(self.named) - 1,))]
            self._expanded[name] = pattern
        return self._expanded[name]

    def _pattern(self, source: str) -> Pattern:
        tokens = _TOKEN.findall(source)[::-1]
        pattern = self._alternatives(tokens)
        if tokens:
            raise ValueError("a bracket is closed that was never opened")
        # The parser compares a pattern's options with one another.
        self._spend(len(pattern) ** 2)
        return pattern

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise ValueError("the patterns so far have too many alternatives")

    def _alternatives(self, tokens: list[str]) -> Pattern:
        done: Pattern = []
        current = [Option(0, 0, 0.0)]
        while tokens and tokens[-1] != ")":
            token = tokens.pop()
            if token == "|":
                done, current = done + current, [Option(0, 0, 0.0)]
                continue
            factor = self._factor(token, tokens)
            self._spend(_WORK_OF_AN_OPTION * len(current) * len(factor))
            products = (Option(a[0] | b[0], a[1] | b[1], a[2] + b[2], a[3] + b[3]) for a in current for b in factor)
            current = [option for option in products if not option.present & option.absent]
            if len(done) + len(current) > _MOST_OPTIONS or any(len(option.named) > _MOST_NAMED for option in current):
                raise ValueError("this pattern has too many alternatives")
        return done + current

    def _factor(self, token: str, tokens: list[str]) -> Pattern:
        if token == "(":
            inner = self._alternatives(tokens)
            if not tokens:
                raise ValueError("a bracket is never closed")
            tokens.pop()
            return inner
        if token == "never":
            return []
        if token[0] == "$":
            return [Option(0, 0, _cost(token[1:]))]
        if token[0] == "!":
            return [Option(0, self._mask([token[1:]]), 0.0)]
        return self._named(token) if token[0].isupper() else [Option(self._mask([token]), 0, 0.0)]

    def _rule(self, origin: str, line: str) -> Rule:
        body, *clauses = (part.strip() for part in line.split(";"))
        match = re.fullmatch(r"([\w:]+): +(\*?)(.+?) \+ (\*?)(.+)", body)
        if match is None or match[2] == match[4]:
            raise ValueError("expected `relation: left + right`, with * before the one that is the head")
        rule = Rule(match[1], self._pattern(match[3]), self._pattern(match[5]), bool(match[2]), origin)
        for clause in clauses:
            self._apply(rule, *clause.split() or [""])
        return rule

    def _apply(self, rule: Rule, keyword: str, *names: str) -> None:
        if keyword.startswith("$"):
            rule.cost = _cost(keyword[1:])
        elif keyword == "pause":
            rule.pause_cost = _cost(names[0].lstrip("$"))
        elif keyword == "agree":
            if unknown := [name for name in names if name not in self.dimensions]:
                raise ValueError(f"{unknown[0]} is not a dimension")
            rule.agree = [self.dimensions[name] for name in names]
        elif keyword == "share":
            rule.share = self._mask(list(names))
        elif keyword in ("fault", "doubt"):
            if len(names) != 1 or names[0] not in MISTAKES:
                raise ValueError(f"{keyword} takes one of {', '.join(MISTAKES)}")
            rule.message, rule.is_fault = names[0], keyword == "fault"
        elif keyword in ("set", "unset", "become", "keep", "inherit", "take"):
            mask = self._mask(list(names))
            if keyword == "become":
                rule.keep = 0
            if keyword in ("set", "become"):
                rule.add |= mask
            if keyword in ("unset", "take"):
                rule.keep &= ~mask
            if keyword in ("inherit", "take"):
                rule.copy |= mask
            if keyword == "keep":
                rule.keep |= mask
        else:
            raise ValueError(f"{keyword!r} is not one of {_CLAUSES}")


def _cost(text: str) -> float:
    if math.isnan(cost := float(text)) or cost == -math.inf:
        raise ValueError(f"{text!r} is not a cost")
    return cost


def _statements(name: str, text: str) -> list[tuple[str, str]]:
    """An indented line continues the one before."""
    statements: list[tuple[str, str]] = []
    for number, raw in enumerate(text.splitlines(), 1):
        line = raw.partition("#")[0].strip()
        if line and raw[0].isspace() and statements:
            statements[-1] = (statements[-1][0], f"{statements[-1][1]} {line}")
        elif line:
            statements.append((f"{name}, line {number}", line))
    return statements
