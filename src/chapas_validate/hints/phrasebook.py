"""Reads a language's `hints/` folder: which words go together, the frames that hold them, and what is never said."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..lexicon.morphology import FeatureTest
from ..store import home
from ..store.sections import Header
from ..text.files import read_text

NOUNS, ACTS = "nouns", "does"
"""The lists that carry a field's theme."""
NAMES = "name"
_SECOND_CHOICE = 0.7
_FROM_ITS_KIND = 0.45
_SLOT = re.compile(r"([¿¡]?)(?:\{(\w+)(?::(\w+))?(=?)\}|([\w']+))([,:?!]?)")


class Term(NamedTuple):
    """A word as a list gives it. One with a capital is a name, and is never inflected."""

    text: str
    cost: float = 0.0
    fixed: bool = False
    """It is always plural, as scissors is."""


@dataclass(frozen=True, eq=False)
class WordList:
    terms: tuple[Term, ...]


@dataclass(frozen=True, eq=False)
class Form:
    listed: FeatureTest
    """The reading that a word has in its list."""
    wanted: FeatureTest | None
    """The cells to inflect it to, if any."""


class Slot(NamedTuple):
    role: str
    """The name of the list that fills it."""
    form: Form | None
    agrees: bool
    before: str
    after: str


class Frame(NamedTuple):
    cost: float
    kinds: frozenset[str]
    slots: tuple[Slot, ...]
    anchor: int
    """The slot of the theme's word."""


@dataclass(frozen=True, eq=False)
class Field:
    """Nouns or verbs of one theme, with the words that suit every one of them."""

    theme: str
    kinds: frozenset[str]
    lists: dict[str, WordList]
    width: int = 1
    """How many words each of its nouns has."""


def _sections(path: Path) -> Iterator[tuple[list[str], list[str]]]:
    """Each heading's words and its lines. An indented line continues the one before."""
    text = re.sub(r"\n[ \t]+", " ", re.sub(r"(?m)^#.*", "", read_text(path)))
    parts = re.split(r"(?m)^\[([\w ]+)\]$", text)
    for heading, body in zip(parts[1::2], parts[2::2], strict=True):
        yield heading.split(), [line for line in body.splitlines() if line]


def _lists(lines: list[str]) -> dict[str, WordList]:
    return {
        role: WordList(
            tuple(
                Term(word.removesuffix("!"), rank * _SECOND_CHOICE, word.endswith("!"))
                for rank, choice in enumerate(words.split("|"))
                for word in choice.split()
            )
        )
        for role, _, words in (line.partition(":") for line in lines)
    }


def _form(source: str) -> Form:
    listed, arrow, wanted = source.partition(">")
    return Form(FeatureTest(listed), FeatureTest(wanted) if arrow else None)


class Phrasebook:
    def __init__(self, folder: Path) -> None:
        self._kinds = {heading[0]: _lists(lines) for heading, lines in _sections(folder / "general.txt")}
        self.general = self._kinds.pop("any")
        self.fields = [
            self.field(theme, kinds, _lists(lines)) for (theme, *kinds), lines in _sections(folder / "themes.txt")
        ]
        grammar = {heading[0]: lines for heading, lines in _sections(folder / "frames.txt")}
        self._forms = {name.strip(): _form(test) for name, test in (line.split("=") for line in grammar["forms"])}
        self.frames = [self._frame(line) for line in grammar["frames"]]
        self.clumsy = re.compile("|".join(grammar["clumsy"]), re.IGNORECASE)
        self.avoided = frozenset(
            word for _, lines in _sections(folder / "avoid.txt") for line in lines for word in line.split()
        )
        self._fitting: dict[tuple[frozenset[str], int], list[Frame]] = {}

    def field(self, theme: str, kinds: list[str], own: dict[str, WordList], width: int = 1) -> Field:
        """A field has its own lists, and at a small cost those of its kinds."""
        terms = {role: {term.text: term for term in words.terms} for role, words in own.items()}
        for kind in kinds:
            for role, words in self._kinds[kind].items():
                for term in words.terms:
                    terms.setdefault(role, {}).setdefault(term.text, term._replace(cost=term.cost + _FROM_ITS_KIND))
        lists = {role: WordList(tuple(found.values())) for role, found in terms.items()}
        return Field(theme, frozenset(kinds), lists, width)

    def frames_for(self, field: Field, length: int) -> list[Frame]:
        key = field.kinds, length
        if key not in self._fitting:
            self._fitting[key] = [f for f in self.frames if len(f.slots) == length and f.kinds & field.kinds]
        return self._fitting[key]

    def _frame(self, line: str) -> Frame:
        head, _, template = line.partition(" : ")
        cost, *kinds = head.split()
        slots = tuple(map(self._slot, template.split()))
        roles = [slot.role for slot in slots]
        return Frame(float(cost), frozenset(kinds), slots, roles.index(NOUNS if NOUNS in roles else ACTS))

    def _slot(self, source: str) -> Slot:
        match = _SLOT.fullmatch(source)
        if match is None:
            raise ValueError(f"{source!r} is neither a slot nor a word")
        before, role, form, agrees, literal, after = match.groups()
        if literal:
            role = f'"{literal}"'
            self.general.setdefault(role, WordList((Term(literal),)))
        return Slot(role, self._forms[form] if form else self._forms.get(role), bool(agrees), before, after)


_read = cache(Phrasebook)


def phrasebook_for(header: Header) -> Phrasebook | None:
    """That of the pack's language, which a user's pack may show only by what it extends."""
    for tag in (header.get("extends"), header["tag"], header.get("frequencies")):
        language = (tag or "").partition("-")[0]
        if language.isalpha() and (folder := home.RECIPES / language / "hints").is_dir():
            return _read(folder)
    return None
