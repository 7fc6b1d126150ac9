"""The forms that a dialect adds to every paradigm, each made from one that is there: habláis gives hablái."""

from collections.abc import Iterator
from dataclasses import replace

from ..store.sections import FormTable, MorphologyTables
from ..text.words import key_of
from .derivation import swaps_in
from .morphology import FeatureTest, cell_prior, features_of
from .reading import Reading

SECTION = "forms"
_MOST_SWAPS = 2000


class _Rule:
    def __init__(self, table: FormTable) -> None:
        self.applies = FeatureTest(table["for"])
        self.swaps = swaps_in(table.get("endings", ""))
        self.words = {old: new.split("/") if new != "-" else [] for old, new in table.get("words", {}).items()}
        self.dropped, self.added = features_of(table.get("drop", "")), features_of(table.get("add", ""))
        self.rarity = float(table.get("rarity", 0))

    def spellings(self, base: str) -> list[str]:
        if base in self.words:
            return self.words[base]
        return [base.removesuffix(old) + new for old, new in self.swaps if base.endswith(old)]


class AddedForms:
    def __init__(self, rules: list[FormTable], tables: MorphologyTables) -> None:
        self._rules: list[_Rule] = []
        room = _MOST_SWAPS
        for table in rules:
            self._rules.append(_Rule(table))
            room -= 1 + len(self._rules[-1].swaps)
            if room < 0:
                raise ValueError(f"the added forms have over {_MOST_SWAPS:,} endings")
        self._tables = tables
        self._swaps = sorted({(key_of(old), key_of(new)) for rule in self._rules for old, new in rule.swaps})
        self._irregular: dict[str, list[str]] = {}
        for rule in self._rules:
            for old, options in rule.words.items():
                for new in options:
                    self._irregular.setdefault(key_of(new), []).append(key_of(old))

    def base_keys(self, key: str) -> list[str]:
        """The keys of the forms that this one could be made from."""
        regular = [key.removesuffix(new) + old for old, new in self._swaps if key.endswith(new)]
        return list(dict.fromkeys([*regular, *self._irregular.get(key, ())]))

    def made_from(self, base: Reading) -> Iterator[Reading]:
        for rule in self._rules:
            if rule.applies(base.features):
                cell, features = (base.cell - rule.dropped) | rule.added, (base.features - rule.dropped) | rule.added
                shift = cell_prior(self._tables, cell) - cell_prior(self._tables, base.cell) - rule.rarity
                for spelling in rule.spellings(base.spelling):
                    yield replace(
                        base, spelling=spelling, features=features, cell=cell, weight=round(base.weight + shift, 2)
                    )
