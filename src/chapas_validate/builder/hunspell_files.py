"""Reads a Hunspell pair into the form that `lexicon.hunspell` looks words up in."""

import codecs
import re
import unicodedata
from dataclasses import dataclass, field

import marisa_trie

from ..errors import InputFileError
from ..lexicon.compounds import MOST_PARTS
from ..lexicon.hunspell import Hunspell
from ..store.packfile import encode_json
from ..store.sections import Affixes, Compounding
from ..store.shapes import UNSAFE
from ..text.words import key_of

_SPECIAL = {
    "NEEDAFFIX",
    "FORBIDDENWORD",
    "ONLYINCOMPOUND",
    "COMPOUNDFLAG",
    "COMPOUNDBEGIN",
    "COMPOUNDMIDDLE",
    "COMPOUNDEND",
    "COMPOUNDPERMITFLAG",
    "COMPOUNDFORBIDFLAG",
    "CIRCUMFIX",
}
_CHECKS = ("CHECKCOMPOUNDDUP", "CHECKCOMPOUNDTRIPLE", "SIMPLIFIEDTRIPLE", "CHECKCOMPOUNDREP")
_FOLLOWED = {*_SPECIAL, *_CHECKS, "SET", "FLAG", "AF", "PFX", "SFX", "ICONV", "IGNORE", "FULLSTRIP", "COMPLEXPREFIXES"}
_FOLLOWED |= {"COMPOUNDMIN", "COMPOUNDWORDMAX", "COMPOUNDRULE", "CHECKCOMPOUNDPATTERN", "COMPOUNDMORESUFFIXES"}
# These serve suggestions, analysis or splitting a text, or describe the file. None bears on what is a word.
_IRRELEVANT = {"TRY", "KEY", "MAP", "REP", "PHONE", "OCONV", "NOSUGGEST", "NONGRAMSUGGEST", "NOSPLITSUGS", "MAXDIFF"}
_IRRELEVANT |= {"ONLYMAXDIFF", "MAXCPDSUGS", "MAXNGRAMSUGS", "SUGSWITHDOTS", "SUBSTANDARD", "WARN", "LEMMA_PRESENT"}
_IRRELEVANT |= {"AM", "WORDCHARS", "NAME", "HOME", "VERSION", "LANG"}
_SYNONYMS = {"PSEUDOROOT": "NEEDAFFIX", "COMPOUNDLAST": "COMPOUNDEND"}
_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_ENTRY = re.compile(r"((?:[^\s/\\]|\\/)+)(?:/(\S*)(?:\s.*)?|\t.*| +\S\S:.*| +\d+| *)")
_Rows = dict[str, list[list[str]]]


@dataclass
class SpellingDictionary:
    name: str
    affixes: Affixes
    roots: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    names: set[str] = field(default_factory=set)
    """The capitalised entries, in lower case."""
    ignored: list[str] = field(default_factory=list)
    """Directives that bear on what is a word, and are not followed."""

    def __post_init__(self) -> None:
        self.hunspell = Hunspell(self.affixes, lambda key: self.roots.get(key, ()))

    def roots_of(self, spelling: str) -> set[str]:
        return {root for word, root in self.hunspell.words(spelling) if word == spelling}

    def encode(self) -> tuple[bytes, bytes]:
        records = [
            (key, f"{'' if root == key else root}\t{flags}".encode())
            for key, entries in self.roots.items()
            for root, flags in entries
        ]
        return marisa_trie.BytesTrie(records).tobytes(), encode_json({**self.affixes, "name": self.name})


class _Flags:
    """Gives every flag, however the file spells it, one character."""

    def __init__(self, style: str, encoding: str) -> None:
        self.style, self._encoding = style, encoding
        self.aliases: list[str] = []
        self._names: dict[str, str] = {}
        self._sets: dict[str, str] = {}

    def one(self, flag: str) -> str:
        number, flag = len(self._names), (flag.lstrip("0") if self.style == "num" else flag)
        return self._names.setdefault(flag, chr(0x21 + number if number < 0x5E else 0x10000 + number))

    def _split(self, text: str) -> list[str]:
        """Without FLAG UTF-8 a flag is counted in bytes, and with it in characters, whatever the file's encoding."""
        if not text.isascii():
            text = text.encode(self._encoding, "surrogateescape").decode(
                "utf-8" if self.style == "UTF-8" else "latin-1", "surrogateescape"
            )
        return (
            re.findall("..", text, re.DOTALL)
            if self.style == "long"
            else text.split(",")
            if self.style == "num"
            else list(text)
        )

    def first(self, text: str) -> str:
        return "".join(map(self.one, self._split(text)[:1])) if text else ""

    def many(self, flags: str) -> str:
        if flags not in self._sets:
            # The first AF line gives the count, which makes the aliases count from 1.
            text = (
                self.aliases[int(flags)]
                if flags.isdecimal() and len(flags) < 9 and int(flags) < len(self.aliases)
                else flags
            )
            self._sets[flags] = "".join(self.one(name) for name in self._split(text) if name)
        return self._sets[flags]


def _lower(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text.lower()
    return UNSAFE.sub("\ufffd", unicodedata.normalize("NFC", text.casefold())).replace("’", "'")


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
    """Flags may be single bytes whatever the encoding, so bytes that do not decode are kept apart."""
    return re.split("\r\n?|\n", data.removeprefix(codecs.BOM_UTF8).decode(encoding, "surrogateescape"))


def _number(rows: _Rows, keyword: str, default: int) -> int:
    text = next((row[0] for row in rows.get(keyword, []) if row), "")
    return int(text) if text.isdecimal() and len(text) < 9 else default


def _table(rows: _Rows, keyword: str, fields: int) -> list[list[str]]:
    """The rows after the one that counts them."""
    return [row for row in rows.get(keyword, [])[1:] if len(row) >= fields]


class _AffixReader:
    def __init__(self, name: str, lines: list[str], encoding: str) -> None:
        self._name = name
        self._numbered = [(number, row) for number, row in enumerate(map(str.split, lines), 1) if row]
        self._rows: _Rows = {}
        for _, (keyword, *fields) in self._numbered:
            self._rows.setdefault(_SYNONYMS.get(keyword, keyword), []).append(fields)
        self.flags = _Flags(next((row[0] for row in self._rows.get("FLAG", []) if row), ""), encoding)
        self.flags.aliases = [row[0] for row in self._rows.get("AF", []) if row]
        self._silent = "".join(row[0] for row in self._rows.get("IGNORE", []) if row)
        self._without_silent = dict.fromkeys(map(ord, self._silent))

    def letters(self, text: str) -> str:
        return _lower(text.translate(self._without_silent) if self._silent else text)

    def ignored(self) -> list[str]:
        directives = {keyword for keyword in self._rows if re.fullmatch("[A-Z][A-Z_]+", keyword)}
        simplifying = any(row[2][0] != "#" for row in _table(self._rows, "CHECKCOMPOUNDPATTERN", 3))
        return sorted(directives - _FOLLOWED - _IRRELEVANT) + ["CHECKCOMPOUNDPATTERN's replacements"] * simplifying

    def affixes(self) -> Affixes:
        rows = self._rows
        # A player's ligatures are undone before any look-up, so conversions from them have nothing to do.
        pairs = (row[:2] for row in _table(rows, "ICONV", 2) if unicodedata.is_normalized("NFKC", row[0]))
        conversions = [(_lower(old), _lower(new)) for old, new in pairs]
        conversions += [(_lower(char), "") for char in self._silent]
        affixes: Affixes = {
            "PFX": [],
            "SFX": [],
            "special": {
                name: self.flags.first(row[0]) or self.flags.one(row[0])
                for name in sorted(_SPECIAL)
                for row in rows.get(name, [])
                if row
            },
            "shortest_part": _number(rows, "COMPOUNDMIN", 3),
            "uncrossed": {"PFX": "", "SFX": ""},
            "conversions": [(old, new) for old, new in conversions if old != new],
            "full_strip": "FULLSTRIP" in rows,
            "two_prefixes": "COMPLEXPREFIXES" in rows,
            "compounding": self._compounding(),
        }
        for number, row in self._numbered:
            if row[0] in ("PFX", "SFX") and len(row) > 1:
                self._add_affix(affixes, row, number)
        return affixes

    def _add_affix(self, affixes: Affixes, row: list[str], number: int) -> None:
        if len(row) < 4:
            raise InputFileError(f"{self._name}.aff, line {number}: an affix line needs four fields or more")
        flag = self.flags.first(row[1]) or self.flags.one(row[1])
        if row[2] in ("Y", "N") and row[3].isdecimal():  # the heading of a group of rules
            affixes["uncrossed"][row[0]] += flag if row[2] == "N" else ""
            return
        add, _, continuation = row[3].partition("/")
        strip, add = ("" if part == "0" else self.letters(part) for part in (row[2], add))
        condition = _condition_pattern(row[4] if len(row) > 4 else ".")
        affixes["PFX" if row[0] == "PFX" else "SFX"].append(
            [flag, strip, add, condition, self.flags.many(continuation)]
        )

    def _compounding(self) -> Compounding:
        rows = self._rows
        joins = [
            (end.partition("/"), start.partition("/")) for end, start, *_ in _table(rows, "CHECKCOMPOUNDPATTERN", 2)
        ]
        slips = _table(rows, "REP", 2) if "CHECKCOMPOUNDREP" in rows else []
        return {
            "most_parts": _number(rows, "COMPOUNDWORDMAX", MOST_PARTS),
            "checks": [name for name in _CHECKS if name in rows],
            "rules": [
                [
                    (self.flags.first(long or short), repeat)
                    for long, short, repeat in re.findall(r"(?:\(([^()]+)\)|([^*?]))([*?]?)", row[0])
                ]
                for row in _table(rows, "COMPOUNDRULE", 1)
            ],
            "barred_joins": [
                (_lower(end[0]), self.flags.first(end[2]), _lower(start[0]), self.flags.first(start[2]))
                for end, start in joins
            ],
            "slips": [(_lower(old), _lower(new)) for old, new, *_ in slips if old.isalpha() and new.isalpha()],
        }


def read_pair(name: str, aff: bytes, dic: bytes, names_apart: bool) -> SpellingDictionary:
    """With `names_apart`, capitalised entries are names and not words. That is wrong for German's nouns."""
    encoding = _encoding(name, aff)
    reader = _AffixReader(name, _lines(aff, encoding), encoding)
    dictionary = SpellingDictionary(name, reader.affixes(), ignored=reader.ignored())
    forbidding, forbidden, cased = dictionary.affixes["special"].get("FORBIDDENWORD", "\0"), [], set()
    for line in _lines(dic, encoding):
        entry = _ENTRY.fullmatch(line)
        if entry is None or entry[1].isdecimal() or entry[1][0] == "#":
            continue
        word, flags = reader.letters(entry[1]), reader.flags.many(entry[2] or "")
        if forbidding in flags:
            forbidden.append((entry[1], word, flags))
        elif names_apart and not entry[1].islower():
            if entry[1].istitle():
                dictionary.names.add(word)
        else:
            dictionary.roots.setdefault(key_of(word), []).append((word, flags))
            if not entry[1].islower():
                cased.add(word)
    # An entry that forbids only one way of using capitals forbids nothing here.
    for written, word, flags in forbidden:
        if written == written.lower() and word not in cased:
            dictionary.roots.setdefault(key_of(word), []).append((word, flags))
    if not dictionary.roots:
        raise InputFileError(f"{name}.dic: no words found")
    return dictionary
