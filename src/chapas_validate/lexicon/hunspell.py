"""Looks words up in a Hunspell dictionary by their accent-free key, and gives back their true spellings.

A word is a root with at most one prefix and two suffixes, or a compound of such parts where the dictionary
allows it. spylls does more, but it needs the exact accents and takes seconds to load.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ..store.sections import Affixes
from ..text.words import key_of


class Affix(NamedTuple):
    """Flags are one character each: the builder renames longer ones."""

    flag: str
    strip: str
    add: str
    condition: str
    continuation: str


class Form(NamedTuple):
    spelling: str
    root: str
    flags: str
    """The root's flags and those its affixes add."""
    bound: bool
    """Needs a further affix."""


Roots = Callable[[str], Sequence[tuple[str, str]]]
_Index = dict[str, dict[str, dict[str, list[Affix]]]]


@cache
def _condition(pattern: str, at_end: bool) -> Callable[[str], object]:
    return re.compile(f"(?:{pattern})$" if at_end else f"^(?:{pattern})").search


def _index(rules: list[list[str]]) -> _Index:
    """Rules by the key of what they add, then of what they strip, then by flag."""
    index: _Index = {}
    for fields in rules:
        rule = Affix(*fields)
        index.setdefault(key_of(rule.add), {}).setdefault(key_of(rule.strip), {}).setdefault(rule.flag, []).append(rule)
    return index


class Hunspell:
    def __init__(self, affixes: Affixes, roots: Roots) -> None:
        self._roots = roots
        self._prefixes = _index(affixes["PFX"])
        self._suffixes = _index(affixes["SFX"])
        self._longest_prefix = max(map(len, self._prefixes), default=-1)
        continued = {flag for rule in affixes["SFX"] for flag in rule[4]}
        self._outer = continued & {rule[0] for rule in affixes["SFX"]}
        self._special: dict[str, str] = affixes["special"]
        self._shortest_part: int = affixes["shortest_part"]

    def _has(self, flags: str, *names: str) -> bool:
        return any(name in self._special and self._special[name] in flags for name in names)

    def _suffixed(self, key: str, inner: bool = False) -> Iterator[Form]:
        for cut in range(len(key), -1, -1):
            for strip, by_flag in self._suffixes.get(key[cut:], {}).items():
                base = key[:cut] + strip
                bases = [(root, root, flags, flags) for root, flags in self._roots(base)]
                if not inner and not self._outer.isdisjoint(by_flag):
                    bases += [
                        (f.spelling, f.root, f.flags, f.flags.partition(" ")[2]) for f in self._suffixed(base, True)
                    ]
                for spelling, root, flags, offered in bases:
                    for flag in offered:
                        for rule in by_flag.get(flag, ()):
                            if spelling.endswith(rule.strip) and _condition(rule.condition, True)(spelling):
                                form = spelling[: len(spelling) - len(rule.strip)] + rule.add
                                bound = self._has(rule.continuation, "NEEDAFFIX")
                                yield Form(form, root, f"{flags} {rule.continuation}", bound)

    def _unprefixed(self, key: str) -> Iterator[Form]:
        for root, flags in self._roots(key):
            yield Form(root, root, flags, self._has(flags, "NEEDAFFIX"))
        yield from self._suffixed(key)

    def _affixed(self, key: str) -> Iterator[Form]:
        yield from self._unprefixed(key)
        for cut in range(min(self._longest_prefix, len(key) - 1) + 1):
            for strip, by_flag in self._prefixes.get(key[:cut], {}).items():
                for base in self._unprefixed(strip + key[cut:]):
                    for flag in base.flags:
                        for rule in by_flag.get(flag, ()):
                            if base.spelling.startswith(rule.strip) and _condition(rule.condition, False)(
                                base.spelling
                            ):
                                spelling = rule.add + base.spelling[len(rule.strip) :]
                                yield Form(spelling, base.root, base.flags + rule.continuation, False)

    def _usable(self, key: str) -> list[Form]:
        forms = [form for form in self._affixed(key) if not form.bound]
        forbidden = {form.spelling for form in forms if self._has(form.flags, "FORBIDDENWORD")}
        return [form for form in forms if form.spelling not in forbidden]

    def forms(self, key: str) -> list[Form]:
        """Every word of the dictionary, compounds aside, that has this key."""
        return [form for form in self._usable(key) if not self._has(form.flags, "ONLYINCOMPOUND")]

    def compounds(self, key: str, position: str = "COMPOUNDBEGIN", parts: int = 3) -> list[str]:
        """Spellings of up to three parts, each flagged for its position."""
        if "COMPOUNDFLAG" not in self._special and position not in self._special:
            return []
        for cut in range(self._shortest_part, len(key) - self._shortest_part + 1):
            if heads := self._parts(key[:cut], position):
                tails = self._parts(key[cut:], "COMPOUNDEND")
                if not tails and parts > 2:
                    tails = self.compounds(key[cut:], "COMPOUNDMIDDLE", parts - 1)
                if tails:
                    return [head + tail for head in heads for tail in tails]
        return []

    def _parts(self, key: str, position: str) -> list[str]:
        return sorted({form.spelling for form in self._usable(key) if self._has(form.flags, "COMPOUNDFLAG", position)})
