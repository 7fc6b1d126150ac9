"""The initials matcher. It loads neither spaCy nor a built pack."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from .errors import InvalidArgumentError, InvalidChapaError, require_text
from .store import catalogue
from .text import words

Letters = str | Sequence[str]
"""A Chapa's letters, or those of Acarreo's several Chapas."""

MAX_LETTERS = 30
NUMBER = "#"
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
        self.keys: dict[Letters, list[int]] = {}
        self.latin1 = bytes(self._latin1_byte(chr(point)) for point in range(256))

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
        if not isinstance(chapa, list | tuple) or not all(isinstance(part, str) for part in chapa):
            raise InvalidChapaError(f"a Chapa is a string of letters or a list of them, not {chapa!r:.60}")
        return self._read_letters("".join(self.letters(part) for part in chapa))

    def _read_letters(self, chapa: str) -> str:
        if chapa.isascii() and chapa.isalpha() and len(chapa) <= MAX_LETTERS:
            return chapa.upper()
        spelling = words.spelling_of(chapa[:1000])
        letters = [char for char in spelling if char not in "-.,_/·" and not char.isspace()]
        if not all(words.char_class(char) == "a" for char in letters):
            raise InvalidChapaError(f"a Chapa holds letters only, such as 'AEC' or 'A-E-C', not {chapa[:60]!r}")
        if not 1 <= len(letters) <= MAX_LETTERS or len(chapa) > 1000:
            raise InvalidChapaError(f"a Chapa has 1 to {MAX_LETTERS} letters, and {chapa[:60]!r} has {len(letters)}")
        return "".join(map(self.initial, letters))

    def initials(self, text: str) -> str:
        return "".join(map(self.initial, words.spellings_in(require_text(text, "text"))))

    def matches(self, text: str, chapa: Letters) -> bool:
        return matches_initials(text, chapa, self)  # type: ignore[arg-type]

    def matches_slowly(self, text: str, chapa: Letters) -> bool:
        letters = self.letters(chapa)
        if isinstance(chapa, str) and chapa in self._letters:
            self.keys[chapa] = [ord(letter) for letter in letters]
        return self.initials(text) == letters

    def find(self, text: str, table: Iterable[str], count: int) -> list[str]:
        if type(count) is not int or count < 1:
            raise InvalidArgumentError(f"count must be a whole number from 1, not {count!r}")
        if isinstance(table, str) or not isinstance(table, Iterable):
            raise InvalidArgumentError("table must be a list of Chapas, such as ['AEC', 'LNM']")
        cards = [(card, self.letters(card)) for card in table]
        return _spell(self.initials(text), cards, count) or []


def _spell(wanted: str, cards: list[tuple[str, str]], count: int) -> list[str] | None:
    """`count` different cards whose letters, one after the other, are `wanted`."""
    if count == 0:
        return None if wanted else []
    tried = set()
    for index, (card, letters) in enumerate(cards):
        if letters not in tried and wanted.startswith(letters):
            tried.add(letters)
            rest = _spell(wanted[len(letters) :], cards[:index] + cards[index + 1 :], count - 1)
            if rest is not None:
                return [card, *rest]
    return None


matcher_for = lru_cache(256)(Matcher)
_by_language: dict[str | Matcher, Matcher] = {}
"""A table's own matcher stands for itself, so that it shares `matches_initials`."""
catalogue.on_change(_by_language.clear)


def _matcher(language: str | Matcher) -> Matcher:
    matcher = _by_language.get(language) if isinstance(language, str | Matcher) else None
    if matcher is None:
        matcher = language if isinstance(language, Matcher) else matcher_for(catalogue.find(language).distinct_letters)
        _by_language[language] = matcher
    return matcher


def matches_initials(text: str, chapa: Letters, language: str = "es-AR") -> bool:
    """Whether the text has one word for each letter of the Chapa, with those initials in order."""
    # Written out here, since one more call would add a sixth to its time. Nearly all real text is Latin-1, where
    # one byte table folds the letters and blanks out the punctuation.
    try:
        matcher = _by_language[language]
        key = matcher.keys[chapa]
        folded = text.rstrip(".").encode("latin-1").translate(matcher.latin1)
    except (KeyError, TypeError, AttributeError, UnicodeError):
        return _matcher(language).matches_slowly(text, chapa)
    if _UNSURE in folded:
        return matcher.matches_slowly(text, chapa)
    found = folded.split()
    if len(found) == 3 == len(key):
        first, second, third = found
        return first[0] == key[0] and second[0] == key[1] and third[0] == key[2]
    return [word[0] for word in found] == key


def initials(text: str, language: str = "es-AR") -> str:
    """The folded initial of each word, in capitals. A number in digits gives `#`."""
    return _matcher(language).initials(text)


def find_chapas(text: str, table: Iterable[str], language: str = "es-AR", *, count: int = 1) -> list[str]:
    """The `count` Chapas of the table that the text spells, in order and as given, or an empty list."""
    return _matcher(language).find(text, table, count)
