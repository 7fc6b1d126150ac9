"""Reads the lists for Consignas and pictures."""

from collections.abc import Iterator
from functools import cache
from operator import attrgetter
from pathlib import Path

from ..errors import InputFileError
from ..lexicon.layer import Entry
from ..lexicon.lexicon import LONGEST_WORD, Lexicon
from ..lexicon.morphology import features_of
from ..text.files import read_lines
from ..text.words import key_of, spellings_in

_WEIGHT = attrgetter("weight")
_UNFINISHED = features_of("prep det conj sub clitic")
_SELECTION_HEADINGS = {"nouns": ("noun",), "verbs": ("subject", "object"), "adjectives": ("adjective",)}


def _lines(path: Path) -> Iterator[tuple[str, str]]:
    for number, raw in enumerate(read_lines(path), 1):
        if line := raw.partition("#")[0].strip():
            yield f"{path}, line {number}", line


def _selection_heading(where: str, heading: str) -> dict[str, list[str]]:
    """The tables that a heading's words go in, each with the classes that they get there."""
    kind, _, classes = heading.lower().strip().partition(" ")
    sides = [side.split() for side in classes.split(">")]
    roles = _SELECTION_HEADINGS.get(kind, ())
    if kind == "verbs" and len(sides) == 1:
        sides.append(["any"])
    if len(sides) != len(roles) or not all(sides):
        raise InputFileError(f"{where}: expected [nouns food], [adjectives person animal] or [verbs person > food]")
    return dict(zip(roles, sides, strict=True))


def read_selection(path: Path, tables: dict[str, dict[str, str]]) -> None:
    """A word under several headings has the classes of all."""
    given = None
    for where, line in _lines(path):
        if line.startswith("[") and line.endswith("]"):
            given = _selection_heading(where, line[1:-1])
        elif given is None:
            raise InputFileError(f"{where}: a heading such as [nouns food] must come first")
        else:
            for role, classes in given.items():
                table = tables.setdefault(role, {})
                for lemma in ("_".join(spellings_in(word)) for word in line.split()):
                    table[lemma] = " ".join(sorted({*table.get(lemma, "").split(), *classes}))


def count_lines(path: Path) -> int:
    return sum(1 for _ in _lines(path))


class TopicReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._readings = cache(lexicon.readings)
        self.titles: dict[str, Entry] = {}
        """Names and titles that the vocabulary lacks: what a theme lists, a player must be able to say."""

    def _terms(self, text: str, source: str | None = None) -> list[str]:
        """A word as it is spelt, with its lemma if it is an inflected form; a phrase by its key."""
        terms = []
        for words in filter(None, map(spellings_in, text.split())):
            term = "_".join(words)
            readings = [r for r in self._readings(term) if r.spelling == term] if len(words) == 1 else []
            terms.append(term if len(words) == 1 else key_of(term))
            if readings and all(reading.lemma != term and "guessed" not in reading.features for reading in readings):
                terms.append(max(readings, key=_WEIGHT).lemma)
            sayable = source and "".join(words).isalpha() and len(term) <= LONGEST_WORD
            is_new = sayable and not self._readings(term) and not self._lexicon.usage(term).is_foreign
            if is_new and (features := self._as_title(words)):
                self.titles[term] = Entry(term, "name", features_of(features), source=source or "")
        return terms

    def _as_title(self, words: list[str]) -> str | None:
        """The features under which a player may say a listed name or phrase."""
        if not all(map(self._readings, words)):
            return "name figure"
        first, last = (max(self._readings(word), key=_WEIGHT).features for word in (words[0], words[-1]))
        # A title agrees with anything, so an everyday phrase or an unfinished one would hide a fault.
        if "possessive" in first or not _UNFINISHED.isdisjoint(last):
            return None
        return "name work rare"  # known words are better parsed one by one, if they can be

    def read_themes(self, path: Path, source: str, themes: dict[str, list[str]]) -> None:
        heading, terms = "", None
        for where, line in _lines(path):
            if line.startswith("[") and line.endswith("]"):
                heading = " ".join(line[1:-1].lower().split())
                terms = themes.setdefault(heading, [])
            elif terms is None:
                raise InputFileError(f"{where}: a heading such as [film] or [film weak] must come first")
            elif heading.endswith(" names"):
                terms += [key_of("_".join(spellings_in(name))) for name in line.split()]
            else:
                terms += self._terms(line, source)

    def read_senses(self, path: Path, senses: dict[str, dict[str, str]]) -> None:
        """For each theme, its words that have other senses, with the words that stand beside them in those."""
        words = None
        for where, line in _lines(path):
            word, colon, cues = line.partition(":")
            if line.startswith("[") and line.endswith("]"):
                words = senses.setdefault(line[1:-1].strip().lower(), {})
            elif words is None or not colon or len(word.split()) != 1:
                raise InputFileError(f"{where}: expected a heading such as [money], then lines of `word : other words`")
            else:
                term = "_".join(spellings_in(word))
                words[term] = " ".join([*words.get(term, "").split(), *spellings_in(cues)])

    def read_pictures(self, path: Path, pictures: dict[str, list[list[str]]]) -> None:
        for where, line in _lines(path):
            label, colon, associations = line.partition(":")
            emoji, _, names = label.partition(" ")
            if not emoji.strip("?"):
                raise InputFileError(f"{where}: the emoji was lost on saving; type it again, and save as UTF-8")
            if not colon or not self._terms(names):
                raise InputFileError(f"{where}: expected an emoji, its names, a colon, and its associations")
            known = pictures.setdefault(emoji.replace("\ufe0f", ""), [[], []])
            known[0] += [term for name in names.split() if (term := "_".join(spellings_in(name)))]
            known[1] += self._terms(associations)
