"""A pack's lists of the words that belong to each theme and picture. Each is read when first needed."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

from ..store.locks import lazy
from ..store.messages import names_in
from ..store.packfile import PackFile
from ..text.words import key_of
from .consigna import deck_themes, phrase_key


class PictureList(NamedTuple):
    names: list[str]
    associations: list[str]


def starts_of(terms: Iterable[str]) -> frozenset[str]:
    """The first two words of each phrase."""
    return frozenset("_".join(term.split("_", 2)[:2]) for term in terms if "_" in term)


class ThemeLists:
    def __init__(self, pack: PackFile) -> None:
        self._pack = pack

    @lazy
    def _sections(self) -> dict[str, list[str]]:
        """By heading: `film`, `film weak` and `film names`."""
        return dict(self._pack.json("themes"))

    def strong(self, theme: str) -> list[str]:
        return self._sections.get(theme, [])

    def weak(self, theme: str) -> list[str]:
        return self._sections.get(f"{theme} weak", [])

    @lazy
    def _senses(self) -> dict[str, dict[str, str]]:
        return dict(self._pack.json("senses"))

    def other_senses(self, theme: str) -> dict[str, str]:
        """The theme's words that have other senses, each with the words that stand beside it in those."""
        return self._senses.get(theme, {})

    @lazy
    def _own_names(self) -> dict[str, str]:
        return {phrase_key(name): theme for theme, name in names_in(self._pack.json("messages"), "consignas").items()}

    @lazy
    def _other_names(self) -> dict[str, str]:
        """Slower to gather, as they include the deck's names in every language."""
        names = {
            name: heading.split()[0]
            for heading, listed in reversed(self._sections.items())
            if heading.endswith(" names")
            for name in listed
        }
        return names | deck_themes()

    def theme_named(self, key: str) -> str | None:
        theme = self._own_names.get(key) or self._other_names.get(key)
        return theme if theme in self._sections else None

    @lazy
    def pictures(self) -> dict[str, PictureList]:
        return {emoji: PictureList(*lists) for emoji, lists in self._pack.json("pictures").items()}

    @lazy
    def _by_name(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for emoji, picture in self.pictures.items():
            for name in picture.names:
                found.setdefault(key_of(name), []).append(emoji)
        return found

    def pictures_named(self, key: str) -> list[str]:
        return self._by_name.get(key, [])

    @lazy
    def _bits(self) -> dict[str, int]:
        """Each theme's bit in a set of lists. The pictures' come after."""
        return {theme: 1 << n for n, theme in enumerate(name for name in self._sections if " " not in name)}

    @lazy
    def all_themes(self) -> int:
        return (1 << len(self._bits)) - 1

    def bit_of(self, theme: str) -> int:
        return self._bits.get(theme, 0)

    @lazy
    def holding(self) -> dict[str, int]:
        """For each term, the themes and pictures whose lists have it, as bits."""
        themes = [self._sections[theme] for theme in self._bits]
        pictures = [[*names, *associations] for names, associations in self.pictures.values()]
        holding: dict[str, int] = {}
        for n, terms in enumerate(themes + pictures):
            bit = 1 << n
            for term in terms:
                holding[term] = holding[term] | bit if term in holding else bit
        return holding

    @lazy
    def phrase_starts(self) -> frozenset[str]:
        return starts_of(term for terms in self._sections.values() for term in terms)

    def themes_listing(self, terms: Iterable[str]) -> int:
        return reduce(or_, (self.holding.get(term, 0) for term in terms), 0) & self.all_themes
