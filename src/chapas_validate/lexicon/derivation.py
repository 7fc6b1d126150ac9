"""Regular word formation: attached pronouns, diminutives, superlatives, adverbs in -mente, prefixes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..store.sections import DerivationTable, MorphologyTables
from ..text.words import key_of
from .morphology import Features, FeatureTest, Rewrites, features_of
from .patterns import pattern_of

_MOST_SWAPS = 20_000
_MOST_ALIKE = 200
_BRACES = re.compile(r"\{([^{}]*)\}")


def expand_braces(patterns: str, limit: int = _MOST_SWAPS) -> list[str]:
    """`{me,te}{lo,la}` gives melo, mela, telo and tela. Spaces separate patterns."""
    done, waiting = list[str](), patterns.split()[::-1]
    while waiting:
        pattern = waiting.pop()
        if len(pattern) > 1000 or len(done) + len(waiting) >= limit:
            raise ValueError(f"{pattern[:40]!r} is too long, or makes over {_MOST_SWAPS:,} endings and prefixes in all")
        if group := _BRACES.search(pattern):
            before, after = pattern[: group.start()], pattern[group.end() :]
            waiting += [before + option + after for option in reversed(group[1].split(","))]
        else:
            done.append(pattern)
    return done


def swaps_in(patterns: str, limit: int = _MOST_SWAPS) -> list[tuple[str, str]]:
    """Old and new endings."""
    swaps = expand_braces(patterns, limit)
    if any(swap.count(">") != 1 for swap in swaps):
        raise ValueError("`endings` is a list of swaps such as o>ito")
    return [swap.partition(">")[::2] for swap in swaps]


class Derivation:
    def __init__(self, table: DerivationTable, respellings: dict[str, list[list[str]]]) -> None:
        self.applies = FeatureTest(table["for"])
        self.shape = pattern_of(table.get("base", ".+")).fullmatch
        self.rarity: float = table.get("rarity", 1.0)
        self.inflection: bool = table.get("inflection", False)
        """As regular as an ending, so it needs no sighting in real text to be believed."""
        self.respell = Rewrites(respellings[table["respell"]] if "respell" in table else [])
        self._added = features_of(table.get("add", ""))
        self._becomes = features_of(table.get("becomes", ""))

    def features(self, base: Features) -> Features:
        return self._becomes or base | self._added


class Step(NamedTuple):
    """One way to derive: a prefix, or one ending in place of another."""

    derivation: Derivation
    prefix: str
    old_ending: str
    new_ending: str

    def spell(self, base: str) -> str | None:
        if not self.derivation.shape(base) or not key_of(base).endswith(key_of(self.old_ending)):
            return None
        if self.prefix:
            return self.derivation.respell(f"{self.prefix}|{base}")
        return self.derivation.respell(f"{base[: len(base) - len(self.old_ending)]}|{self.new_ending}")


class Derivations:
    def __init__(self, tables: MorphologyTables) -> None:
        self._by_ending: dict[str, dict[str, list[Step]]] = {}
        self._by_prefix: dict[str, list[Step]] = {}
        room = _MOST_SWAPS
        for table in tables.get("derivation", []):
            derivation = Derivation(table, tables.get("respell", {}))
            swaps, prefixes = swaps_in(table.get("endings", ""), room), expand_braces(table.get("prefixes", ""), room)
            room -= len(swaps) + len(prefixes)
            for old, new in swaps:
                step = Step(derivation, "", old, new)
                self._by_ending.setdefault(key_of(new), {}).setdefault(key_of(old), []).append(step)
            for prefix in prefixes:
                self._by_prefix.setdefault(key_of(prefix), []).append(Step(derivation, prefix, "", ""))
        # One word may go through a prefix and an ending, so these multiply.
        alike = [*map(len, self._by_prefix.values()), *(sum(map(len, s.values())) for s in self._by_ending.values())]
        if max(alike, default=0) > _MOST_ALIKE:
            raise ValueError(f"over {_MOST_ALIKE} derivations add the same ending or prefix")

    def by_ending(self, key: str) -> Iterator[tuple[str, list[Step]]]:
        """The keys of the bases this word could come from, each with the steps that lead from it."""
        for cut in range(max(1, len(key) - 16), len(key)):
            if options := self._by_ending.get(key[cut:]):
                for old, steps in options.items():
                    yield key[:cut] + old, steps

    def by_prefix(self, key: str) -> Iterator[tuple[str, list[Step]]]:
        for cut in range(1, min(12, len(key) - 2)):
            if steps := self._by_prefix.get(key[:cut]):
                yield key[cut:], steps
