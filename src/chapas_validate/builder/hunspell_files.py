"""Reads a Hunspell pair into the form that `lexicon.hunspell` looks words up in."""

import codecs
import re
import unicodedata
from dataclasses import dataclass, field

import marisa_trie

from ..errors import InputFileError
from ..lexicon.hunspell import Hunspell
from ..store.packfile import encode_json
from ..store.sections import Affixes
from ..text.words import key_of

_SPECIAL = {
    "NEEDAFFIX",
    "FORBIDDENWORD",
    "ONLYINCOMPOUND",
    "COMPOUNDFLAG",
    "COMPOUNDBEGIN",
    "COMPOUNDMIDDLE",
    "COMPOUNDEND",
}
_SYNONYMS = {"PSEUDOROOT": "NEEDAFFIX", "COMPOUNDLAST": "COMPOUNDEND"}
_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_ENTRY = re.compile(r"((?:[^\s/\\]|\\/)+)(?:/(\S*))?(?:\t.*| +\S\S:.*| +\d+| *)")


@dataclass
class SpellingDictionary:
    name: str
    affixes: Affixes
    roots: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    names: set[str] = field(default_factory=set)
    """The capitalised entries, in lower case."""

    def __post_init__(self) -> None:
        self.hunspell = Hunspell(self.affixes, lambda key: self.roots.get(key, ()))

    def roots_of(self, spelling: str) -> set[str]:
        return {form.root for form in self.hunspell.forms(key_of(spelling)) if form.spelling == spelling}

    def encode(self) -> tuple[bytes, bytes]:
        records = [
            (key, f"{'' if root == key else root}\t{flags}".encode())
            for key, entries in self.roots.items()
            for root, flags in entries
        ]
        return marisa_trie.BytesTrie(records).tobytes(), encode_json({**self.affixes, "name": self.name})


class _Flags:
    """Gives every flag, however the file spells it, one character."""

    def __init__(self) -> None:
        self.style = ""
        self.aliases: list[str] = []
        self._names: dict[str, str] = {}
        self._sets: dict[str, str] = {}

    def one(self, flag: str) -> str:
        number = len(self._names)
        return self._names.setdefault(flag, chr(0x21 + number if number < 0x5E else 0x10000 + number))

    def many(self, flags: str) -> str:
        if flags not in self._sets:
            # The first AF line gives the count, which makes the aliases count from 1.
            text = self.aliases[int(flags)] if flags.isdecimal() and int(flags) < len(self.aliases) else flags
            names = {"long": re.findall("..", text), "num": text.split(",")}.get(self.style, list(text))
            self._sets[flags] = "".join(self.one(name) for name in names if name)
        return self._sets[flags]


def _lower(text: str) -> str:
    return unicodedata.normalize("NFC", text.casefold()).replace("’", "'")


def _condition_pattern(condition: str) -> str:
    """Hunspell's conditions know only `.`, `[abc]` and `[^abc]`."""
    parts = re.findall(r"\[(\^?)([^\]]+)\]|(.)", _lower(condition))
    return "".join(
        f"[{no}{re.escape(group)}]" if group else char if char == "." else re.escape(char) for no, group, char in parts
    )


def _encoding(name: str, aff: bytes) -> str:
    declared = re.search(rb"^(?:\xef\xbb\xbf)?SET[ \t]+(\S+)", aff, re.MULTILINE)
    label = declared[1].decode("latin-1").lower() if declared else "iso8859-1"
    try:
        b"".decode(_ENCODINGS.get(label, label))
        return codecs.lookup(_ENCODINGS.get(label, label)).name
    except (LookupError, ValueError):
        raise InputFileError(f"{name}.aff: unknown encoding {label!r}") from None


def _lines(data: bytes, encoding: str) -> list[str]:
    return re.split("\r\n?|\n", data.removeprefix(codecs.BOM_UTF8).decode(encoding, "replace"))


def _read_affixes(name: str, lines: list[str], flags: _Flags) -> Affixes:
    affixes: Affixes = {"PFX": [], "SFX": [], "special": {}, "shortest_part": 3}
    rows = [line.split() for line in lines]
    flags.style = next((row[1] for row in rows if len(row) > 1 and row[0] == "FLAG"), "")
    flags.aliases = [row[1] for row in rows if len(row) > 1 and row[0] == "AF"]
    for number, row in enumerate(rows, 1):
        keyword = _SYNONYMS.get(row[0], row[0]) if len(row) > 1 else ""
        if keyword in _SPECIAL:
            affixes["special"][keyword] = flags.one(row[1])
        elif keyword == "COMPOUNDMIN" and row[1].isdecimal():
            affixes["shortest_part"] = max(2, int(row[1]))
        elif keyword in ("PFX", "SFX"):
            if len(row) < 4:
                raise InputFileError(f"{name}.aff, line {number}: an affix line needs four fields or more")
            if row[2] in ("Y", "N") and row[3].isdecimal():
                continue  # the heading of a group of rules
            add, _, continuation = row[3].partition("/")
            strip, add = ("" if part == "0" else _lower(part) for part in (row[2], add))
            condition = _condition_pattern(row[4] if len(row) > 4 else ".")
            affixes["PFX" if keyword == "PFX" else "SFX"].append(
                [flags.one(row[1]), strip, add, condition, flags.many(continuation)]
            )
    return affixes


def read_pair(name: str, aff: bytes, dic: bytes, names_apart: bool) -> SpellingDictionary:
    """With `names_apart`, capitalised entries are names and not words. That is wrong for German's nouns."""
    encoding, flags = _encoding(name, aff), _Flags()
    dictionary = SpellingDictionary(name, _read_affixes(name, _lines(aff, encoding), flags))
    for line in _lines(dic, encoding):
        entry = _ENTRY.fullmatch(line)
        if entry is None or entry[1].isdecimal() or entry[1][0] == "#":
            continue
        word = _lower(entry[1])
        if names_apart and not entry[1].islower():
            if entry[1].istitle():
                dictionary.names.add(word)
        elif "\0" not in word:
            dictionary.roots.setdefault(key_of(word), []).append((word, flags.many(entry[2] or "")))
    if not dictionary.roots:
        raise InputFileError(f"{name}.dic: no words found")
    return dictionary
