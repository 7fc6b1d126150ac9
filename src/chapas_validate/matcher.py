"""The initials matcher. It loads neither spaCy nor a built pack."""

import unicodedata
from collections.abc import Iterable, Sequence, Sized
from functools import lru_cache, reduce
from operator import or_
from typing import Protocol, TypeVar

from .errors import InvalidArgumentError, InvalidChapaError, require_text
from .store import catalogue
from .text import words


class Lettered(Protocol):
    """A card, such as `games.Chapa`."""

    @property
    def letters(self) -> str: ...


Letters = str | Lettered | Sequence[str | Lettered]
"""A Chapa or its letters, or Acarreo's several."""
Card = TypeVar("Card", bound=Letters)

MAX_LETTERS = 30
NUMBER = "#"
LONGEST_TEXT = 5000
"""Whatever follows this many characters counts as one word that matches no letter."""
LARGEST_TABLE = 15_000
_LONGEST_SEARCH = 10_000
_LONGEST_CHAPA = 1000
_CACHED_TABLES, _LARGEST_CACHED_TABLE = 500, 64
_CACHED_CHAPAS = 20_000
_UNSURE = 0  # the byte for characters whose effect depends on their neighbours


def _fold_letter(letter: str) -> str:
    base = words.key_of(letter)
    # Unidecode would also turn Cyrillic into Latin, so it sees Latin letters only (ø, ł, æ).
    if not base.isascii() and unicodedata.name(base, "").startswith("LATIN"):
        from unidecode import unidecode

        base = next(filter(str.isalpha, unidecode(base)), base)
    return base.upper()[0]


class Matcher:
    """Reads initials in an alphabet whose `distinct_letters` keep their accent."""

    def __init__(self, distinct_letters: str) -> None:
        self.distinct_letters = words.spelling_of(distinct_letters)
        self._letters: dict[str, str] = {}
        self._tables: dict[tuple[Letters, ...], dict[str, list[int]]] = {}
        self._keys: dict[Letters, list[int]] = {}
        self._latin1 = bytes(self._latin1_byte(chr(point)) for point in range(256))

    def _latin1_byte(self, char: str) -> int:
        kind = words.char_class(char)
        if kind in " ,":
            return ord(" ")
        if kind != "a":
            return _UNSURE
        # Folding these needs Unidecode, which is too slow to import for a table that seldom meets them.
        spelling = words.spelling_of(char)
        point = ord(self.initial(spelling)) if words.key_of(spelling).isascii() else _UNSURE
        return point if point < 256 else _UNSURE

    def initial(self, spelling: str) -> str:
        first = spelling[:1]
        if "a" <= first <= "z":
            return first.upper()
        if not first or words.char_class(first) != "a":
            return NUMBER
        return first.upper()[0] if first in self.distinct_letters else _fold_letter(first)

    def letters(self, chapa: Letters) -> str:
        """The Chapa, or Acarreo's several, as folded capitals."""
        if isinstance(chapa, str):
            known = self._letters.get(chapa)
            if known is None:
                known = self._read_letters(chapa)
                if len(self._letters) < _CACHED_CHAPAS and len(chapa) < 100:
                    self._letters[chapa] = known
            return known
        parts = chapa[: MAX_LETTERS + 1] if isinstance(chapa, list | tuple) else [chapa]
        texts = [getattr(part, "letters", part) for part in parts]
        if not all(isinstance(text, str) for text in texts):
            raise InvalidChapaError(f"a Chapa is a card, a string of letters or a list of them, not {chapa!r:.60}")
        return self._read_letters("".join(map(self.letters, texts)))

    def _read_letters(self, chapa: str) -> str:
        if chapa.isascii() and chapa.isalpha() and len(chapa) <= MAX_LETTERS:
            return chapa.upper()
        spelling = words.spelling_of(chapa[:_LONGEST_CHAPA])
        letters = [char for char in spelling if char not in "-.,_/·" and not char.isspace()]
        if not all(words.char_class(char) == "a" for char in letters):
            advice = "; plate_letters() reads a real plate" if any(map(str.isdigit, letters)) else ""
            raise InvalidChapaError(f"a Chapa holds letters only, such as 'AEC' or 'A-E-C', not {chapa[:60]!r}{advice}")
        if not 1 <= len(letters) <= MAX_LETTERS or len(chapa) > _LONGEST_CHAPA:
            raise InvalidChapaError(f"a Chapa has 1 to {MAX_LETTERS} letters, and {chapa[:60]!r} has {len(letters)}")
        return "".join(map(self.initial, letters))

    # These two repeat their first lines, since one more call would add a sixth to their time. Nearly all real
    # text is Latin-1, where one byte table folds the letters and blanks out the punctuation.

    def matches(self, text: str, chapa: Letters) -> bool:
        try:
            key = self._keys[chapa]
            folded = text.rstrip(".").encode("latin-1").translate(self._latin1)
        except (KeyError, TypeError, AttributeError, UnicodeError):
            return self._matches_slowly(text, chapa)
        if _UNSURE in folded or len(text) > LONGEST_TEXT:
            return self._matches_slowly(text, chapa)
        found = folded.split()
        if len(found) == 3 == len(key):
            first, second, third = found
            return first[0] == key[0] and second[0] == key[1] and third[0] == key[2]
        return [word[0] for word in found] == key

    def initials(self, text: str) -> str:
        try:
            folded = text.rstrip(".").encode("latin-1").translate(self._latin1)
        except (TypeError, AttributeError, UnicodeError):
            return self._initials_slowly(text)
        if _UNSURE in folded or len(text) > LONGEST_TEXT:
            return self._initials_slowly(text)
        found = folded.decode("latin-1").split()
        if len(found) == 3:
            first, second, third = found
            return f"{first[0]}{second[0]}{third[0]}"
        return "".join([word[0] for word in found])

    def find(self, text: str, table: Iterable[Card], count: int) -> list[Card]:
        if type(table) is not list and (isinstance(table, str) or not isinstance(table, Iterable)):
            raise InvalidArgumentError("table must be a list of Chapas, such as ['AEC', 'LNM']")
        cards = tuple(table)
        try:
            places = self._tables[cards]
        except (KeyError, TypeError):
            places = self._read_table(cards)
        if count == 1 and type(count) is int:
            found = places.get(self.initials(text))
            return [cards[found[0]]] if found else []
        if type(count) is not int or not 1 <= count <= MAX_LETTERS:
            raise InvalidArgumentError(f"count must be a whole number from 1 to {MAX_LETTERS}, not {count!r:.40}")
        return [cards[place] for place in _Spelling(self.initials(text), places).with_cards(count)]

    def _matches_slowly(self, text: str, chapa: Letters) -> bool:
        letters = self.letters(chapa)
        if isinstance(chapa, str) and chapa in self._letters:
            self._keys[chapa] = [ord(letter) for letter in letters]
        return self._initials_slowly(text) == letters

    def _initials_slowly(self, text: str) -> str:
        beyond = NUMBER if len(require_text(text, "text")) > LONGEST_TEXT else ""
        return "".join(map(self.initial, words.spellings_in(text[:LONGEST_TEXT]))) + beyond

    def _read_table(self, cards: Sequence[Letters]) -> dict[str, list[int]]:
        """Where on the table each set of letters lies."""
        size = sum(len(card) if isinstance(card, Sized) else 3 for card in cards[: LARGEST_TABLE + 1])
        if max(size, len(cards)) > LARGEST_TABLE:
            raise InvalidArgumentError(f"a table's Chapas have at most {LARGEST_TABLE:,} letters in all")
        places: dict[str, list[int]] = {}
        for place, card in enumerate(cards):
            places.setdefault(self.letters(card), []).append(place)
        if len(cards) <= _LARGEST_CACHED_TABLE and all(type(card) is str and card in self._letters for card in cards):
            if len(self._tables) >= _CACHED_TABLES:
                self._tables = {}
            self._tables[tuple(cards)] = places
        return places


class _Spelling:
    """A search for different cards whose letters, one after the other, are the wanted ones."""

    def __init__(self, wanted: str, places: dict[str, list[int]]) -> None:
        self._wanted, self._places = wanted, places
        self._lengths = sorted({len(letters) for letters in places})
        self._used: list[int] = []
        self._steps = 0

    def with_cards(self, count: int) -> list[int]:
        wanted = self._wanted
        if len(wanted) > count * max(self._lengths, default=0):
            return []
        # Where the last 0, 1, 2… cards could begin if each could be used again and again, as bits.
        fits = {
            n: sum(1 << at for at in range(len(wanted)) if wanted[at : at + n] in self._places) for n in self._lengths
        }
        starts = [1 << len(wanted)]
        for _ in range(count):
            starts.append(reduce(or_, (starts[-1] >> length & fits[length] for length in self._lengths), 0))
        return self._used if self._extend(0, starts) else []

    def _extend(self, start: int, starts: list[int]) -> bool:
        if not starts[-1] >> start & 1:
            return False
        if len(starts) == 1:
            return True
        for place, length in self._free_cards_at(start):
            self._used.append(place)
            if self._extend(start + length, starts[:-1]):
                return True
            self._used.pop()
        return False

    def _free_cards_at(self, start: int) -> list[tuple[int, int]]:
        self._steps += len(self._lengths)
        if self._steps > _LONGEST_SEARCH:
            raise InvalidArgumentError("these Chapas can be joined in too many ways; give Chapas of one length")
        cards = []
        for length in self._lengths:
            places = self._places.get(self._wanted[start : start + length], ())
            cards += [(place, length) for place in places[:MAX_LETTERS] if place not in self._used][:1]
        return sorted(cards)


matcher_for = lru_cache(256)(Matcher)
_by_language: dict[str, Matcher] = {}
catalogue.on_change(_by_language.clear)


def _first_use(language: str) -> Matcher:
    matcher = _by_language[language] = matcher_for(catalogue.find(language).distinct_letters)
    return matcher


def matches_initials(text: str, chapa: Letters, language: str = "es-AR") -> bool:
    """Whether the text has one word for each letter of the Chapa, with those initials in order."""
    try:
        matcher = _by_language[language]
    except (KeyError, TypeError):
        matcher = _first_use(language)
    return matcher.matches(text, chapa)


def initials(text: str, language: str = "es-AR") -> str:
    """The folded initial of each word, in capitals. A number in digits gives `#`."""
    try:
        matcher = _by_language[language]
    except (KeyError, TypeError):
        matcher = _first_use(language)
    return matcher.initials(text)


def find_chapas(text: str, table: Iterable[Card], language: str = "es-AR", *, count: int = 1) -> list[Card]:
    """The `count` Chapas of the table that the text spells, in order and as given, or an empty list."""
    try:
        matcher = _by_language[language]
    except (KeyError, TypeError):
        matcher = _first_use(language)
    return matcher.find(text, table, count)


def plate_letters(plate: str, language: str = "es-AR") -> str:
    """The letters of a real licence plate, as a Chapa: "AB 123 CD" gives "ABCD"."""
    letters = "".join(char for char in require_text(plate, "plate")[: _LONGEST_CHAPA + 1] if not char.isdigit())
    if not letters.strip(" -."):
        raise InvalidChapaError(f"the plate {plate[:60]!r} has no letters")
    matcher = _by_language.get(require_text(language, "language")) or _first_use(language)
    return matcher.letters(letters)
