"""The games' cards, and reading them from CSV or a workbook."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar

import regex

from ..errors import InputFileError, InvalidArgumentError, require_text
from ..matcher import matcher_for
from ..store import catalogue, home
from ..store.messages import Messages, shipped_messages
from ..text.files import read_lines
from ..text.tables import Columns, check_emoji, plain_name, read_table
from ..text.words import spelling_of
from ..themes.consigna import Consigna

_Card = TypeVar("_Card")
_NAMES = {
    "letters": "chapa chapas letras lettere patente",
    "points": "score puntos puntaje pontos punti",
    "consigna": "name nombre theme tema consignas",
    "examples": "ejemplos exemplos esempi",
    "letter": "letra lettera",
    "pictures": "objects emoji figuras dibujos figure",
}
_LOOSER_NAMES = {
    "letters": "plate plates initials patentes placa placas matricula matriculas iniciales iniciais targa targhe "
    "iniziali letter letra lettera",
    "points": "point value worth punto puntuacion valor ponto pontuacao punteggio valore pts",
    "consigna": "themes topic topics category categories temas categoria categorias temi argomento categorie consegna "
    "assunto nome",
    "examples": "example words ejemplo palabras exemplo palavras esempio parole",
    "letter": "initial inicial iniziale",
    "pictures": "picture images image emojis imagenes imagen dibujo objetos figura fotos imagens imagem desenhos "
    "immagini immagine oggetti disegni",
}
_HEADER_WORDS = {*_NAMES, *" ".join([*_NAMES.values(), *_LOOSER_NAMES.values()]).split()}


def _is_chapa(cells: list[str]) -> bool:
    return len(cells) > 1 and cells[1][:1].isdecimal() and any(map(str.isalpha, cells[0]))


def _is_picture_card(cells: list[str]) -> bool:
    return len(cells) > 1 and len(cells[0]) == 1 and bool(cells[1])


def _is_consigna(cells: list[str]) -> bool:
    """Anything but another deck's row or header."""
    return not (_is_chapa(cells) or _is_picture_card(cells)) and _HEADER_WORDS.isdisjoint(map(plain_name, cells))


def _columns(required: tuple[str, ...], optional: tuple[str, ...], is_row: Callable[[list[str]], bool]) -> Columns:
    names, looser = ({name: table[name] for name in required + optional} for table in (_NAMES, _LOOSER_NAMES))
    return Columns(required, optional, names, looser, is_row)


def _card_letters(letters: str) -> str:
    # Which accents count depends on the table's language, so a card keeps all that it was given.
    accented = sorted(
        {char for char in spelling_of(require_text(letters, "a card's letters")[:100]) if not char.isascii()}
    )
    return matcher_for("".join(accented)).letters(letters)


@dataclass(frozen=True, slots=True)
class Chapa:
    letters: str
    points: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "letters", _card_letters(self.letters))
        if type(self.points) is not int or self.points < 0:
            raise InvalidArgumentError(f"a Chapa's points must be a whole number from 0, not {self.points!r:.40}")


@dataclass(frozen=True, slots=True)
class Picture:
    """Either part may be empty."""

    emoji: str
    name: str

    def __post_init__(self) -> None:
        if not 0 < len((require_text(self.emoji, "emoji") + require_text(self.name, "name")).strip()) <= 200:
            raise InvalidArgumentError("a picture needs an emoji or a name, of at most 200 characters")


@dataclass(frozen=True, slots=True)
class PictureCard:
    letter: str
    pictures: tuple[Picture, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "letter", _card_letters(self.letter))
        object.__setattr__(self, "pictures", tuple(self.pictures))
        if (
            len(self.letter) != 1
            or not 0 < len(self.pictures) <= 20
            or not all(isinstance(p, Picture) for p in self.pictures)
        ):
            raise InvalidArgumentError("a picture card has one letter and 1 to 20 pictures")


def _load(file: str | os.PathLike[str], columns: Columns, make: Callable[[dict[str, str]], _Card]) -> list[_Card]:
    path, cards = Path(file), []
    for row in read_table(read_lines(path, or_workbook=True), path, columns):
        try:
            if row.problem:
                raise InvalidArgumentError(row.problem)
            cards.append(make(dict.fromkeys(columns.required + columns.optional, "") | row.cells))
        except ValueError as error:
            raise InputFileError(f"{path}, line {row.line}: {error}") from None
    if not cards:
        raise InputFileError(f"{path}: there are no cards under the header")
    return cards


def _points(cell: str) -> int:
    """100,00 and 1.00E+02 are a spreadsheet's 100. 1.000 could be one or a thousand, so it is refused."""
    if re.fullmatch(r"\d([.,]\d+)?[eE]\+0\d", cell):
        cell = f"{float(cell.replace(',', '.')):.2f}"
    whole = re.fullmatch(r"\+?(\d{1,9})(?:[.,]0{1,2})?", cell)
    if whole is None:
        raise InvalidArgumentError(f"points must be a whole number with no separators, not {cell[:40]!r}")
    return int(whole[1])


def _items(cell: str) -> list[str]:
    return [item.strip() for item in re.split(r"[|;,\n]", cell) if item.strip()]


def _pictures(item: str) -> list[Picture]:
    """Each emoji starts a picture, and the words after it are its name."""
    check_emoji(item)
    parts = regex.split(r"((?=[\p{So}\p{Extended_Pictographic}])\X)", item)
    pairs = [("", parts[0]), *zip(parts[1::2], parts[2::2], strict=True)]
    return [Picture(emoji, name.strip()) for emoji, name in pairs if emoji or name.strip()]


def load_chapas(file: str | os.PathLike[str]) -> list[Chapa]:
    """From a table with the columns `letters` and `points`."""
    lengths = set()

    def make(cells: dict[str, str]) -> Chapa:
        chapa = Chapa(cells["letters"], _points(cells["points"]))
        lengths.add(len(chapa.letters))
        if len(lengths) > 1:  # most likely a typo, or a row of totals
            raise InvalidArgumentError(f"{chapa.letters} has not as many letters as the Chapas above it")
        return chapa

    return _load(file, _columns(("letters", "points"), (), _is_chapa), make)


def load_consignas(file: str | os.PathLike[str]) -> list[Consigna]:
    """From a table with the column `consigna`, and optionally `examples`."""
    columns = _columns(("consigna",), ("examples",), _is_consigna)
    return _load(file, columns, lambda cells: Consigna(cells["consigna"], _items(cells["examples"])))


def load_picture_cards(file: str | os.PathLike[str]) -> list[PictureCard]:
    """From a table with the columns `letter` and `pictures`, the latter like `🐘 elephant | 🚗 car`."""

    def make(cells: dict[str, str]) -> PictureCard:
        return PictureCard(cells["letter"], tuple(p for item in _items(cells["pictures"]) for p in _pictures(item)))

    return _load(file, _columns(("letter", "pictures"), (), _is_picture_card), make)


def _shipped(language: str, name: str) -> Path:
    """A language with no decks of its own plays with the English ones."""
    own = home.RECIPES / language.partition("-")[0] / "decks" / name
    return own if own.is_file() else home.RECIPES / "en" / "decks" / name


@cache
def default_chapas(language: str) -> tuple[Chapa, ...]:
    return tuple(load_chapas(_shipped(language, "chapas.csv")))


@cache
def default_picture_cards(language: str) -> tuple[PictureCard, ...]:
    return tuple(load_picture_cards(_shipped(language, "pictures.csv")))


def default_consignas(language: str) -> tuple[Consigna, ...]:
    messages = Messages.of(catalogue.find(language))
    return tuple(Consigna(messages.name("consignas", theme)) for theme in shipped_messages("en")["consignas"])


@dataclass(frozen=True, slots=True)
class Decks:
    chapas: tuple[Chapa, ...]
    consignas: tuple[Consigna, ...]
    picture_cards: tuple[PictureCard, ...]


def shipped_decks(language: str = "es-AR") -> Decks:
    """The cards that a game in this language plays with unless it is given others."""
    tag = catalogue.known_tag(language)
    return Decks(default_chapas(tag), default_consignas(tag), default_picture_cards(tag))
