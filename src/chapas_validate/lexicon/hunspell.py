"""Looks words up in a Hunspell dictionary by their accent-free key, and gives back their true spellings.

spylls does more, but it needs the exact accents and takes seconds to load. Capitals count for nothing in this game,
so the dictionary is all in lower case.
"""

import re
from collections.abc import Callable

from ..store.sections import Affixes
from ..text.words import accents_fit, key_of
from .affixes import NO_FLAG, AffixStripper, Form, Roots
from .compounds import Compounder
from .patterns import LONGEST_WORD


def _converter(table: dict[str, str]) -> Callable[[str], str]:
    if not table:
        return str
    pattern = re.compile("|".join(map(re.escape, sorted(table, key=len, reverse=True))))
    return lambda text: pattern.sub(lambda match: table[match[0]], text)[: 2 * LONGEST_WORD]


class Hunspell:
    def __init__(self, affixes: Affixes, roots: Roots) -> None:
        self._analyses = AffixStripper(affixes, roots).analyses
        self._compounder = Compounder(affixes, self._permitted)
        self._forbidden = affixes["special"].get("FORBIDDENWORD", NO_FLAG)
        self._only_in_compounds = affixes["special"].get("ONLYINCOMPOUND", NO_FLAG)
        conversions = [(old, new) for old, new in affixes.get("conversions", []) if old]
        self._convert = _converter(dict(conversions))
        self._convert_back = _converter({new: old for old, new in conversions if new and key_of(old) != key_of(new)})

    def _permitted(self, key: str) -> list[Form]:
        """A forbidden root forbids its affixed forms too, but for those that are entries of their own."""
        forms = self._analyses(key)
        if self._forbidden == NO_FLAG:
            return forms
        forbidden = {form.spelling for form in forms if self._forbidden in form.flags}
        if forbidden:
            entries = (form for form in forms if not (form.suffixes or form.prefixes))
            forbidden -= {form.spelling for form in entries if self._forbidden not in form.root_flags}
        return [form for form in forms if form.spelling not in forbidden and self._forbidden not in form.flags]

    def forms(self, key: str) -> list[Form]:
        """Every word of the dictionary, compounds aside, that has this key."""
        forms = self._permitted(key)
        if self._only_in_compounds == NO_FLAG:
            return forms
        return [form for form in forms if self._only_in_compounds not in form.flags]

    def compounds(self, key: str) -> list[str]:
        words = self._compounder.spellings(key)
        forbidden = {form.spelling for form in self._analyses(key) if self._forbidden in form.flags} if words else ()
        return [word for word in words if word not in forbidden]

    def _as_typed(self, spelling: str, typed: str, converted: str) -> str:
        """Dutch keeps ij as one letter, but a reading must be spelt as players spell."""
        if converted == typed:
            return spelling
        back = self._convert_back(spelling)
        return back if key_of(back) == key_of(typed) and accents_fit(typed, back) else typed

    def words(self, typed: str) -> list[tuple[str, str]]:
        """The spelling and the root of each simple word that `typed` is, or would be with more accents."""
        converted = self._convert(typed)
        return [
            (
                self._as_typed(form.spelling, typed, converted),
                form.root if converted == typed else self._convert_back(form.root),
            )
            for form in self.forms(key_of(converted))
            if accents_fit(converted, form.spelling)
        ]

    def compound_words(self, typed: str) -> list[str]:
        converted = self._convert(typed)
        words = self.compounds(key_of(converted))
        return [self._as_typed(word, typed, converted) for word in words if accents_fit(converted, word)]
