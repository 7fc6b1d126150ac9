"""Takes a Hunspell dictionary's affixes off a word's accent-free key, as hunspell(5) describes.

A word is a root with at most one prefix and two suffixes; with COMPLEXPREFIXES, two prefixes and one suffix. An
affix needs its flag on the root, or among the continuation flags of the affix next to it or at the word's other end.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..store.sections import Affixes
from ..text.words import key_of
from .patterns import Pattern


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
    root_flags: str
    suffixes: tuple[Affix, ...] = ()
    prefixes: tuple[Affix, ...] = ()
    """Both from the root outwards."""

    @property
    def flags(self) -> str:
        return self.root_flags + "".join(affix.continuation for affix in self.suffixes + self.prefixes)


Roots = Callable[[str], Sequence[tuple[str, str]]]
_Index = dict[str, dict[str, dict[str, list[Affix]]]]
NO_FLAG = "\0"


@lru_cache(20_000)
def _condition(pattern: str, at_end: bool) -> Callable[[str], object]:
    return Pattern(f"(?:{pattern})$" if at_end else f"^(?:{pattern})").search


def _index(rules: list[list[str]]) -> _Index:
    """Rules by the key of what they add, then of what they strip, then by flag."""
    index: _Index = {}
    for fields in rules:
        rule = Affix(*fields)
        index.setdefault(key_of(rule.add), {}).setdefault(key_of(rule.strip), {}).setdefault(rule.flag, []).append(rule)
    return index


class AffixStripper:
    def __init__(self, affixes: Affixes, roots: Roots) -> None:
        self._roots = roots
        self._prefixes, self._suffixes = _index(affixes["PFX"]), _index(affixes["SFX"])
        self._longest_prefix = max(map(len, self._prefixes), default=-1)
        suffix_flags = {rule[0] for rule in affixes["SFX"]}
        self._outer = suffix_flags.intersection("".join({rule[4] for rule in affixes["SFX"]}))
        self._lent_by_prefixes = "".join(sorted(suffix_flags.intersection("".join({r[4] for r in affixes["PFX"]}))))
        self._two_prefixes = affixes.get("two_prefixes", False)
        self._shortest_rest = 0 if affixes.get("full_strip", True) else 1
        self._uncrossed_prefixes, self._uncrossed_suffixes = (
            affixes.get("uncrossed", {}).get(kind, "") for kind in ("PFX", "SFX")
        )
        self._needs_affix = affixes["special"].get("NEEDAFFIX", NO_FLAG)
        self._circumfix = affixes["special"].get("CIRCUMFIX", NO_FLAG)

    def _suffixed(self, key: str, lent: str, inner: bool = False) -> Iterator[Form]:
        """`lent` are flags that a prefix might add to the root's."""
        for cut in range(len(key), self._shortest_rest - 1, -1):
            if by_strip := self._suffixes.get(key[cut:]):
                for strip, by_flag in by_strip.items():
                    base = key[:cut] + strip
                    for root, flags in self._roots(base):
                        if not by_flag.keys().isdisjoint(flags + lent):
                            yield from _with_suffix(Form(root, root, flags), flags + lent, by_flag)
                    if not inner and not self._outer.isdisjoint(by_flag):
                        for form in self._suffixed(base, lent, inner=True):
                            yield from _with_suffix(form, form.suffixes[0].continuation, by_flag)

    def _unprefixed(self, key: str, lent: str = "") -> list[Form]:
        return [*(Form(root, root, flags) for root, flags in self._roots(key)), *self._suffixed(key, lent)]

    def _prefixed(self, key: str, inner: bool = False) -> Iterator[Form]:
        for cut in range(min(self._longest_prefix, len(key) - self._shortest_rest) + 1):
            for strip, by_flag in self._prefixes.get(key[:cut], {}).items():
                for base in self._unprefixed(strip + key[cut:], self._lent_by_prefixes):
                    yield from filter(self._is_crossed_rightly, _with_prefix(base, base.flags, by_flag))
                if self._two_prefixes and not inner:
                    for base in self._prefixed(strip + key[cut:], inner=True):
                        yield from _with_prefix(base, base.prefixes[0].continuation, by_flag)

    def _is_crossed_rightly(self, form: Form) -> bool:
        if not form.suffixes:
            return True
        prefix, suffix = form.prefixes[0], form.suffixes[0]
        return (
            prefix.flag not in self._uncrossed_prefixes
            and form.suffixes[-1].flag not in self._uncrossed_suffixes
            and suffix.flag in form.root_flags + prefix.continuation
        )

    def _is_whole(self, form: Form) -> bool:
        """It needs no further affix, and has both halves of any circumfix."""
        if not (form.suffixes or form.prefixes):
            return self._needs_affix not in form.root_flags
        if all(self._needs_affix in affix.continuation for affix in form.suffixes + form.prefixes):
            return False
        opened = any(self._circumfix in prefix.continuation for prefix in form.prefixes)
        return not form.suffixes or opened == any(self._circumfix in suffix.continuation for suffix in form.suffixes)

    def analyses(self, key: str) -> list[Form]:
        forms = [*self._unprefixed(key), *self._prefixed(key)]
        return forms if self._needs_affix == self._circumfix == NO_FLAG else list(filter(self._is_whole, forms))


def _with_suffix(base: Form, flags: str, by_flag: dict[str, list[Affix]]) -> Iterator[Form]:
    spelling = base.spelling
    for flag in dict.fromkeys(flags):
        for rule in by_flag.get(flag, ()):
            if spelling.endswith(rule.strip) and _condition(rule.condition, True)(spelling):
                longer = spelling[: len(spelling) - len(rule.strip)] + rule.add
                yield Form(longer, base.root, base.root_flags, (*base.suffixes, rule))


def _with_prefix(base: Form, flags: str, by_flag: dict[str, list[Affix]]) -> Iterator[Form]:
    for flag in dict.fromkeys(flags):
        for rule in by_flag.get(flag, ()):
            if base.spelling.startswith(rule.strip) and _condition(rule.condition, False)(base.spelling):
                longer = rule.add + base.spelling[len(rule.strip) :]
                yield Form(longer, base.root, base.root_flags, base.suffixes, (*base.prefixes, rule))
