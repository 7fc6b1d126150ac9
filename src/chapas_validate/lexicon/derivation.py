"""Regular word formation: attached pronouns, diminutives, superlatives, adverbs in -mente, prefixes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..store.sections import DerivationTable, MorphologyTables
from ..text.words import key_of
from .morphology import Features, FeatureTest, Rewrites, features_of


def expand_braces(pattern: str) -> list[str]:
    """`{me,te}{lo,la}` gives melo, mela, telo and tela."""
    group = re.search(r"\{([^{}]*)\}", pattern)
    if group is None:
        return [pattern]
    before, after = pattern[: group.start()], pattern[group.end() :]
    return [word for option in group[1].split(",") for word in expand_braces(before + option + after)]


class Derivation:
    def __init__(self, table: DerivationTable, respellings: dict[str, list[list[str]]]) -> None:
        self.applies = FeatureTest(table["for"])
        self.shape = re.compile(table.get("base", ".+")).fullmatch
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
        for table in tables.get("derivation", []):
            derivation = Derivation(table, tables.get("respell", {}))
            for pattern in table.get("endings", "").split():
                for swap in expand_braces(pattern):
                    old, new = swap.split(">")
                    step = Step(derivation, "", old, new)
                    self._by_ending.setdefault(key_of(new), {}).setdefault(key_of(old), []).append(step)
            for pattern in table.get("prefixes", "").split():
                for prefix in expand_braces(pattern):
                    self._by_prefix.setdefault(key_of(prefix), []).append(Step(derivation, prefix, "", ""))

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
