"""A pack's lists of the words that belong to each theme and picture. Each is read when first needed."""

from collections.abc import Iterable
from typing import NamedTuple

from ..store.locks import lazy
from ..store.messages import names_in
from ..store.packfile import PackFile
from ..text.words import key_of
from .consigna import deck_themes, phrase_key


class PictureList(NamedTuple):
    names: list[str]
    associations: list[str]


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
    def _names(self) -> dict[str, str]:
        names = {
            name: heading.split()[0]
            for heading, listed in reversed(self._sections.items())
            if heading.endswith(" names")
            for name in listed
        }
        own = names_in(self._pack.json("messages"), "consignas")
        return names | deck_themes() | {phrase_key(name): theme for theme, name in own.items()}

    def theme_named(self, key: str) -> str | None:
        theme = self._names.get(key)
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
    def _themes_of(self) -> dict[str, tuple[str, ...]]:
        return _inverted((theme, terms) for theme, terms in self._sections.items() if " " not in theme)

    @lazy
    def _pictures_of(self) -> dict[str, tuple[str, ...]]:
        return _inverted((emoji, [*names, *associations]) for emoji, (names, associations) in self.pictures.items())

    @lazy
    def phrase_starts(self) -> frozenset[str]:
        """The first word of each phrase in the themes' lists."""
        return frozenset(t.partition("_")[0] for terms in self._sections.values() for t in terms if "_" in t)

    def themes_listing(self, terms: Iterable[str]) -> set[str]:
        return {theme for term in terms for theme in self._themes_of.get(term, ())}

    def pictures_listing(self, terms: Iterable[str]) -> set[str]:
        return {emoji for term in terms for emoji in self._pictures_of.get(term, ())}


def _inverted(lists: Iterable[tuple[str, list[str]]]) -> dict[str, tuple[str, ...]]:
    holders: dict[str, tuple[str, ...]] = {}
    for name, terms in lists:
        alone = (name,)
        for term in terms:
            holders[term] = holders[term] + alone if term in holders else alone
    return holders
