"""A pack's lists of the words that belong to each theme and picture. Each is read when first needed."""

from functools import cached_property
from typing import NamedTuple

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

    @cached_property
    def _sections(self) -> dict[str, list[str]]:
        """By heading: `film`, `film weak` and `film names`."""
        return dict(self._pack.json("themes"))

    def strong(self, theme: str) -> list[str]:
        return self._sections.get(theme, [])

    def weak(self, theme: str) -> list[str]:
        return self._sections.get(f"{theme} weak", [])

    @cached_property
    def _senses(self) -> dict[str, dict[str, str]]:
        return dict(self._pack.json("senses"))

    def other_senses(self, theme: str) -> dict[str, str]:
        """The theme's words that have other senses, each with the words that stand beside it in those."""
        return self._senses.get(theme, {})

    @cached_property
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

    @cached_property
    def pictures(self) -> dict[str, PictureList]:
        return {emoji: PictureList(*lists) for emoji, lists in self._pack.json("pictures").items()}

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for emoji, picture in self.pictures.items():
            for name in picture.names:
                found.setdefault(key_of(name), []).append(emoji)
        return found

    def pictures_named(self, key: str) -> list[str]:
        return self._by_name.get(key, [])

    @cached_property
    def _theme_sets(self) -> list[tuple[str, frozenset[str]]]:
        return [(theme, frozenset(terms)) for theme, terms in self._sections.items() if " " not in theme]

    def themes_listing(self, terms: frozenset[str]) -> frozenset[str]:
        return frozenset(theme for theme, listed in self._theme_sets if not listed.isdisjoint(terms))

    @cached_property
    def _picture_sets(self) -> list[tuple[str, frozenset[str]]]:
        return [(emoji, frozenset([*names, *associations])) for emoji, (names, associations) in self.pictures.items()]

    def pictures_listing(self, terms: frozenset[str]) -> frozenset[str]:
        return frozenset(emoji for emoji, listed in self._picture_sets if not listed.isdisjoint(terms))
