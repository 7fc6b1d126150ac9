"""What a word is: splitting a player's text, and the spelling and key under which a word is looked up.

Each character is mapped to a one-character class, and words are found in that string. It is as long as the
text, so spans index the caller's own string whatever its normal form.
"""

import re
import unicodedata
from collections.abc import Callable

LONGEST_PHRASE = 6
"""The most words that a list may join into one name or phrase."""
APOSTROPHES = "'’‘ʼ´`′＇"
HYPHENS = "-‐‑－"
_PAUSES = ",;:/|\\…‒–—―•!?¡¿()[]{}+&=，；：！？。、"
# Letters by category, but drawn as nothing or as an emoji.
_FILLERS = "\u115f\u1160\u3164\uffa0"
_EMOJI_LETTERS = "ℹ"
_KEYCAP = "\u20e3"


class _CharMap(dict[int, str]):
    """A `str.translate` table filled on demand, and bounded against text that visits all of Unicode."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, point: int) -> str:
        converted = self._convert(chr(point))
        if len(self) < 20_000:
            self[point] = converted
        return converted


def _is_invisible(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f" or char in _FILLERS or char == "\u034f"


def char_class(char: str) -> str:
    """a letter, 0 digit, m mark, z invisible, k keycap, `'`, `-`, `.`, `·`, `,` any other pause, or a space."""
    for members, name in ((APOSTROPHES, "'"), (HYPHENS, "-"), (".．", "."), (_PAUSES, ","), (_KEYCAP, "k"), ("·", "·")):
        if char in members:
            return name
    if _is_invisible(char):
        return "z"
    if char in _EMOJI_LETTERS:
        return " "
    return {"L": "a", "N": "0", "M": "m"}.get(unicodedata.category(char)[0], " ")


def _visible(char: str) -> str:
    return {"z": "", "'": "'", "-": "-"}.get(char_class(char), char)


def _bare(char: str) -> str:
    base = unicodedata.normalize("NFD", char)
    return base[0] if all(unicodedata.combining(mark) for mark in base[1:]) else char


_CLASSES = _CharMap(char_class)
_VISIBLE = _CharMap(_visible)
_BARE = _CharMap(_bare)

_WORD = re.compile(r"(?!0z?k)[a0][a0mz]*+(?:(?:['-]z*+|(?<=0)[.,](?=0))[a0][a0mz]*+)*+")
# Between the groups of EE.UU. a space is allowed, as the Academy spells it.
_GROUP_GAP = re.compile(r"\.z*( z*)?")
_PAUSE = re.compile(r"[,.-]")
_ORDINARY_WORD = re.compile("[A-Za-zÀ-ÖØ-Þà-öø-ÿ]+").fullmatch
_PLAIN_WORD = re.compile(r"a+")
_NOT_PLAIN = re.compile(r"[0mz'-]|\. ?a")

Span = tuple[int, int]


def spelling_of(word: str) -> str:
    """The word in lower case and composed form, without invisible characters and typographic variants."""
    if _ORDINARY_WORD(word):
        return word.lower()
    # Through upper case first, so that ß, ı and ς read as they would in a statement typed in capitals.
    visible = unicodedata.normalize("NFKC", word.translate(_VISIBLE))
    return unicodedata.normalize("NFC", visible.lower().upper().casefold()).replace(" ", "")


def key_of(spelling: str) -> str:
    """The spelling without its accents, character for character."""
    return spelling if spelling.isascii() else spelling.translate(_BARE)


def accents_fit(typed: str, spelling: str) -> bool:
    """Whether `typed`, which has the key of `spelling`, only leaves accents out."""
    return typed == spelling or all(t == s or t == _BARE[ord(s)] for t, s in zip(typed, spelling, strict=False))


def _join_abbreviations(text: str, classes: str, spans: list[Span]) -> list[Span]:
    """Join dotted single letters (U.S.A.) and dotted doubled letters (EE.UU.)."""
    joined: list[Span] = []
    previous = 0
    for start, end in spans:
        letters = spelling_of(text[start:end]) if end - start < 40 else ""
        size = len(letters) if letters.isalpha() and len(letters) <= 2 and letters[0] == letters[-1] else 0
        gap = _GROUP_GAP.fullmatch(classes, joined[-1][1], start) if size and size == previous else None
        if gap and (size == 2 or not gap[1]):
            joined[-1] = (joined[-1][0], end)
        else:
            joined.append((start, end))
        previous = size
    return [(a, b + 1) if classes[b : b + 1] == "." and ".a" in _squeeze(classes[a:b]) else (a, b) for a, b in joined]


def _squeeze(classes: str) -> str:
    return classes.replace("z", "").replace(" ", "")


def _with_geminates(text: str, classes: str) -> str:
    """The dot of Catalan's l·l is a mark within the word. Anywhere else it is a pause."""
    marked = list(classes.replace("·", ","))
    for dot in re.finditer("(?<=[lL])·(?=[lL])", text):
        marked[dot.start()] = "m"
    return "".join(marked)


def split(text: str) -> tuple[list[Span], str]:
    """The spans of the text's words, and its character classes for `is_pause`."""
    classes = text.translate(_CLASSES)
    if "·" in text:
        classes = _with_geminates(text, classes)
    if not _NOT_PLAIN.search(classes):
        return [match.span() for match in _PLAIN_WORD.finditer(classes)], classes
    spans = [match.span() for match in _WORD.finditer(classes)]
    if "." in classes:
        spans = _join_abbreviations(text, classes, spans)
    return spans, classes


def is_pause(classes: str, start: int, end: int) -> bool:
    """Whether punctuation that a speaker would pause at stands in this gap between two words."""
    return _PAUSE.search(classes, start, end) is not None


def spellings_in(text: str) -> list[str]:
    return [spelling_of(text[start:end]) for start, end in split(text)[0]]


def printable(text: str) -> str:
    """The text with control characters and lone surrogates replaced, one for one, so that it is safe to show."""
    if text.isprintable():
        return text
    return "".join(" " if c.isspace() else "\ufffd" if _is_unsafe(c) else c for c in text)


def _is_unsafe(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs") or "\u202a" <= char <= "\u202e" or "\u2066" <= char <= "\u2069"
