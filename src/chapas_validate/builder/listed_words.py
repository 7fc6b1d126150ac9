"""What a recipe's word lists add to the pack that it extends, and what they ban."""

import re
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..errors import InputFileError
from ..lexicon import layer
from ..lexicon.lexicon import Lexicon
from ..lexicon.reading import Reading
from ..store import home
from ..store.packfile import PackFile
from ..text.files import read_toml
from ..text.words import key_of
from .placed_forms import check_unplaced, placed_lexemes
from .recipe import Recipe
from .report import Report
from .wordlists import Mark, list_word, read_entries, read_regional

_PLACED_FORM_WEIGHT = 3.0


class ListedWords(NamedTuple):
    listed: list[layer.Entry]
    closed: list[layer.Entry]
    placed: list[layer.Lexeme]
    added: set[str]
    marks: list[Mark]


class ListReader:
    def __init__(self, recipe: Recipe, parent: PackFile | None, report: Report | None) -> None:
        self._recipe = recipe
        self._parent = parent
        self._report = report

    def words(self, pack: PackFile) -> ListedWords:
        """`pack` is the one being built, with its rules and morphology in place."""
        recipe = self._recipe
        listed, closed = (
            [entry for path in recipe.files(key) for entry in self._read_list(path)]
            for key in ("add", "function_words")
        )
        preferred = [list_word(word, str(recipe.path)) for word in recipe.preferences()]
        added = {entry.lemma for entry in listed} | set(preferred)
        regional = [row for path in recipe.files("regional") for row in self._read_regional(path)]
        listed += [entry for entry, _ in regional]
        listed += [layer.Entry(word, "", frozenset(), source=recipe.label(recipe.path)) for word in preferred]
        if self._parent:
            _check_features(listed, pack)
        placed = self._placed(listed, pack)
        marks = list(dict.fromkeys(mark for _, mark in regional))
        return ListedWords(self._without_known(listed), closed, placed, added, marks)

    def bans(self, lexicon: Lexicon) -> set[str]:
        return {word for path in self._recipe.files("ban") for word in self._read_bans(path, lexicon)}

    def _read_list(self, path: Path) -> list[layer.Entry]:
        entries = list(read_entries(path, self._recipe.label(path)))
        if self._report:
            self._report.words(path, entries, self._is_known)
        return entries

    def _read_regional(self, path: Path) -> list[tuple[layer.Entry, Mark]]:
        rows = list(read_regional(path, self._recipe.label(path)))
        if self._report:
            self._report.words(path, [entry for entry, _ in rows], self._is_known)
        return rows

    def _read_bans(self, path: Path, lexicon: Lexicon) -> list[str]:
        words = list(dict.fromkeys(entry.lemma for entry in read_entries(path, "")))
        if self._report:
            self._report.bans(path, words, lexicon.readings)
        return words

    @cached_property
    def _inherited(self) -> Lexicon | None:
        return Lexicon(self._parent) if self._parent else None

    def _is_known(self, entry: layer.Entry) -> bool:
        readings = self._inherited.readings(entry.lemma) if self._inherited else []
        return not entry.placed_forms and any(
            reading.spelling == entry.lemma and entry.word_class in ("", *reading.features) for reading in readings
        )

    def _described(self, entry: layer.Entry) -> list[Reading]:
        """The parent's readings of this lemma, as a common word of the entry's class if it has one."""
        return [
            reading
            for reading in (self._inherited.listed(key_of(entry.lemma)) if self._inherited else [])
            if reading.spelling == reading.lemma == entry.lemma
            and not reading.features & {"name", "guessed"}
            and entry.word_class in ("", *reading.features)
        ]

    def _placed(self, entries: list[layer.Entry], pack: PackFile) -> list[layer.Lexeme]:
        """The forms given one by one. Those of a known lemma share its features and its frequency."""
        tables, lexemes = pack.json("morphology"), list[layer.Lexeme]()
        for entry in entries:
            if entry.listed_forms and self._inherited and not self._recipe.has("morphology"):
                check_unplaced(entry, tables, self._inherited.morphology)
            if entry.placed_forms:
                stem = next((reading.stem for reading in self._described(entry)), None)
                entry = replace(entry, features=entry.features | stem.features) if stem else entry
                lexemes += placed_lexemes(entry, tables, stem.weight if stem else _PLACED_FORM_WEIGHT)
        return lexemes

    def _without_known(self, entries: list[layer.Entry]) -> list[layer.Entry]:
        """A word that the parent describes gains no guessed class, and an irregular verb no regular forms."""

        def adds_nothing(entry: layer.Entry) -> bool:
            if entry.word_class and (entry.listed_forms or not (entry.word_class == "verb" or entry.placed_forms)):
                return False
            return any(
                not entry.word_class or (entry.features <= reading.features and "rare" not in reading.features)
                for reading in self._described(entry)
            )

        return [entry for entry in entries if not adds_nothing(entry)] if self._parent else entries


def known_features(pack: PackFile) -> set[str]:
    """A feature that is not declared, and that no rule or table reads, is a typo that would do nothing."""
    rules = "\n".join(line.partition("#")[0] for _, text in pack.json("grammar") for line in text.splitlines())
    declared = {name for path in home.RECIPES.glob("*/features.toml") for name in read_toml(path)}
    return {*re.findall(r"\w+", rules + pack.text("morphology")), *layer.CLASSES, *declared}


def _check_features(entries: list[layer.Entry], pack: PackFile) -> None:
    if entries and "grammar" in pack.sections:
        known = known_features(pack)
        for entry in entries:
            if unknown := entry.features - known:
                raise InputFileError(f"{entry.source}: {entry.lemma!r} has the unknown feature {min(unknown)!r}")
