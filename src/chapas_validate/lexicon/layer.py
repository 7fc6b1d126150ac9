"""One recipe's words, stored as stems and paradigms instead of as every form."""

import json
import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import marisa_trie

from ..text.words import key_of
from .morphology import Attested, Features, Morphology, features_of

_RECORD = struct.Struct("<IIB")  # paradigm, kind, weight in tenths
_START = "^"  # marisa cannot hold the empty stem of a suppletive verb

CLASSES = features_of("noun name adj verb adv intj det pron clitic prep conj sub num particle")
UNCLASSED = ("noun mass", "adj", "adv rare", "intj rare", "name rare")


@dataclass(frozen=True, slots=True)
class Entry:
    """A lemma as a list gives it. Without a class it is used as whatever its ending and the statement allow."""

    lemma: str
    word_class: str
    features: Features
    listed_forms: tuple[str, ...] = ()
    source: str = ""
    placed_forms: tuple[tuple[str, str], ...] = ()
    """Further forms, each with the features that say which it is."""


class Lexeme(NamedTuple):
    entry: Entry
    forms: list[str]
    cells: tuple[str, ...]
    weight: float
    """How common the lemma is, on the Zipf scale."""


class Stem(NamedTuple):
    spelling: str
    lemma: str
    features: Features
    source: str
    weight: float
    paradigm: "Paradigm"


class Paradigm:
    def __init__(self, line: str, cells: list[Features]) -> None:
        fields = line.split("\t")
        self.endings = [(ending, cells[int(cell)]) for ending, cell in zip(fields[::2], fields[1::2], strict=True)]
        self.by_key: dict[str, list[tuple[str, Features]]] = {}
        for ending, cell in self.endings:
            self.by_key.setdefault(key_of(ending), []).append((ending, cell))


def class_of(features: Features) -> str:
    return min(features & CLASSES, default="")


def classify(entry: Entry, morphology: Morphology) -> Iterator[Entry]:
    """Entries for a word listed with no class."""
    guesses = [*morphology.guess_lemma(entry.lemma, None)]
    # It may be an inflected form too, so it also stands as it is.
    fixed = [*morphology.guess_form(entry.lemma), *map(features_of, UNCLASSED)]
    for features in [*guesses, *(features | {"uninflected"} for features in fixed)]:
        yield replace(entry, word_class=class_of(features), features=features)


def shared_start(forms: list[str]) -> str:
    first, last = min(forms), max(forms)
    return next((first[:at] for at, (a, b) in enumerate(zip(first, last, strict=False)) if a != b), first)


def encode(lexemes: Iterable[Lexeme]) -> tuple[bytes, bytes]:
    """The stem trie and its tables."""
    paradigms: dict[tuple[tuple[str, ...], tuple[str, ...]], int] = {}
    kinds: dict[tuple[Features, str], int] = {}
    records, phrases = [], set[str]()
    for entry, forms, cells, weight in lexemes:
        stem = shared_start(forms)
        paradigm = paradigms.setdefault((tuple(form[len(stem) :] for form in forms), cells), len(paradigms))
        kind = kinds.setdefault((entry.features, entry.source), len(kinds))
        key = key_of(stem)
        # Most stems have no accent and begin their lemma; leaving out what repeats keeps the trie small.
        lemma = "=" + entry.lemma[len(stem) :] if entry.lemma.startswith(stem) else entry.lemma
        names = f"{'' if key == stem else stem}\t{lemma}"
        records.append((_START + key, _RECORD.pack(paradigm, kind, max(0, round(weight * 10))) + names.encode()))
        if "_" in entry.lemma:
            phrases.update("_".join(key_of(form).split("_")[:2]) for form in forms)
    cell_ids = {cell: n for n, cell in enumerate(sorted({cell for _, cells in paradigms for cell in cells}))}
    tables = {
        "cells": list(cell_ids),
        "kinds": [[" ".join(sorted(features)), source] for features, source in kinds],
        "paradigms": [
            "\t".join(f"{e}\t{cell_ids[c]}" for e, c in zip(*paradigm, strict=True)) for paradigm in paradigms
        ],
        "endings": sorted({key_of(ending) for endings, _ in paradigms for ending in endings}),
        "phrase_starts": sorted(phrases),
    }
    return marisa_trie.BytesTrie(records).tobytes(), json.dumps(tables, ensure_ascii=False).encode()


class Layer:
    def __init__(self, trie: bytes, tables_json: bytes) -> None:
        tables = json.loads(tables_json)
        self._trie = marisa_trie.BytesTrie().frombytes(trie)
        self._cells = [features_of(cell) for cell in tables["cells"]]
        self._kinds = [(features_of(features), source) for features, source in tables["kinds"]]
        self._lines: list[str] = tables["paradigms"]
        self._paradigms: dict[int, Paradigm] = {}
        self._endings = frozenset(tables["endings"])
        self.phrase_starts = frozenset(tables["phrase_starts"])
        """The first two words of each entry of several words."""

    def find(self, key: str) -> list[tuple[Stem, str, Features]]:
        """Each stem, ending and cell that together have this key."""
        found = []
        for cut in range(len(key) + 1):
            ending_key = key[cut:]
            if ending_key not in self._endings:
                continue
            for record in self._trie.get(_START + key[:cut], ()):
                number, kind, weight = _RECORD.unpack_from(record)
                paradigm = self._paradigms.get(number)
                if paradigm is None:
                    paradigm = self._paradigms[number] = Paradigm(self._lines[number], self._cells)
                if endings := paradigm.by_key.get(ending_key):
                    spelling, _, lemma = record[_RECORD.size :].decode().partition("\t")
                    spelling = spelling or key[:cut]
                    lemma = spelling + lemma[1:] if lemma[0] == "=" else lemma
                    features, source = self._kinds[kind]
                    stem = Stem(spelling, lemma, features, source, weight / 10, paradigm)
                    found += [(stem, ending, cell) for ending, cell in endings]
        return found

    def texts(self) -> Iterator[str]:
        """Every stem and lemma. It reads each record and paradigm, and so raises on any that is malformed."""
        for line in self._lines:
            Paradigm(line, self._cells)
        for key, record in self._trie.iteritems():
            number, kind, _ = _RECORD.unpack_from(record)
            names = record[_RECORD.size :].decode()
            spelling, _, lemma = names.partition("\t")
            if (
                number >= len(self._lines)
                or kind >= len(self._kinds)
                or not lemma
                or key_of(spelling) not in ("", key[1:])
            ):
                raise ValueError(f"the record of {key[1:40]!r} is malformed")
            yield key + names


def inflect_entry(entry: Entry, morphology: Morphology, attested: Attested) -> tuple[list[str], tuple[str, ...]]:
    if "uninflected" in entry.features or entry.word_class == "name":
        return [entry.lemma], ("",)
    return morphology.inflect(entry.lemma, entry.word_class, entry.features, entry.listed_forms, attested)


def table_layer(spellings: Iterable[str], morphology: Morphology) -> Layer:
    """The words that one table agrees to allow."""
    entries = [e for word in spellings for e in classify(Entry(word, "", frozenset(), source="table"), morphology)]
    return Layer(*encode(Lexeme(e, *inflect_entry(e, morphology, lambda *_: False), 3.0) for e in entries))
