"""Reads all of a pack from someone else, so that no later ruling meets a malformed part.

It runs in the builder's process, because the library that reads the tries can crash on a forged one.
"""

import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import marisa_trie

from ..errors import ChapasError, PackError
from ..grammar.chart import Parser
from ..grammar.rules import RuleSet
from ..lexicon import added_forms, common_words
from ..lexicon.layer import Layer
from ..lexicon.lexicon import Lexicon
from ..lexicon.morphology import Rewrites
from ..lexicon.patterns import is_always_quick, pattern_of
from ..lexicon.typos import Speller
from ..store import packfile
from ..store.packfile import PackFile
from ..store.sections import Affixes, DialectSettings, FormTable, Header, MessageTable, MorphologyTables
from ..store.shapes import UNSAFE, check_shape
from ..text.words import printable
from .vector_indexes import EMBEDDINGS

_SHAPES: dict[str, Any] = {
    "messages": MessageTable,
    "dialect": DialectSettings,
    added_forms.SECTION: list[FormTable],
    "themes": dict[str, list[str]],
    "senses": dict[str, dict[str, str]],
    "selection": dict[str, dict[str, str]],
    "weights": dict[str, float],
    "pictures": dict[str, tuple[list[str], list[str]]],
}
_LAYER_TABLES: dict[str, Any] = {
    "cells": list[str],
    "kinds": list[tuple[str, str]],
    "paradigms": list[str],
    "endings": list[str],
    "phrase_starts": list[str],
}
_MOST_PARTS = 200
"""Layers and dictionaries: each is searched for every word."""
_MOST_TABLES, _MOST_SOUNDS = 5000, 500
_LONGEST_LETTERS = 200


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise ValueError(problem)


def _check_groups(pattern: str, templates: list[str]) -> None:
    groups = re.compile(pattern).groups
    for template in templates:
        numbers = re.findall(r"\{(\d*)", template)
        highest = len(numbers) - 1 if "" in numbers else max(map(int, numbers), default=0)
        _require(highest <= groups, f"the template {template[:60]!r} names a group that {pattern[:60]!r} lacks")


def check_morphology(tables: Any) -> None:
    """Raises ValueError for what reading the tables would not show."""
    check_shape(tables, MorphologyTables, "morphology")
    check_shape(tables.get("paradigm", []), list[dict[str, str | dict[str, str]]], "paradigm")
    rewrites = [*tables.get("joins", {}).values(), *tables.get("respell", {}).values()]
    lists = [*rewrites, *(tables.get(name, []) for name in ("paradigm", "guess", "derivation", "compound"))]
    _require(sum(map(len, lists)) <= _MOST_TABLES, f"the morphology has over {_MOST_TABLES:,} rules")
    for rules in rewrites:
        Rewrites(rules)
        for pattern, template in rules:
            _check_groups(pattern, [template])
    sounds = tables.get("sound_alike", "").split()
    _require(
        len(sounds) <= _MOST_SOUNDS and all(pair.count("/") == 1 for pair in sounds),
        "`sound_alike` is a list of pairs such as b/v",
    )
    pattern_of(tables.get("not_names", ""))
    _require(is_always_quick(tables.get("not_names", "")), "`not_names` has too many repeats, or repeats a group")


def _check_header(header: Header) -> None:
    check_shape(header, Header, "header")
    _require("extends" in header and "inherited" not in header, "it is a part of a pack; export it whole")
    counts = (header["layers"], header["dictionaries"])
    _require(min(counts) >= 0 and sum(counts) <= _MOST_PARTS, "it has an impossible number of parts")
    _require(len(header["distinct_letters"]) <= _LONGEST_LETTERS, "it has too many distinct letters")
    _require(header.get("vectors") in (None, *EMBEDDINGS), "it needs word vectors that only a later release has")


def _records(pack: PackFile, section: str, binary_bytes: int = 0) -> Iterator[str]:
    """Each key of a trie, after checking the text of its record."""
    trie = marisa_trie.BytesTrie().frombytes(pack.sections[section])
    for key, record in trie.iteritems():
        _require(len(record) >= binary_bytes, f"{section} has a short record")
        _require(not UNSAFE.search(key + record[binary_bytes:].decode()), f"{section} has control characters")
        yield key


def _check_layer(pack: PackFile, number: int) -> None:
    stems, name = pack.sections[f"layer.{number}.stems"], f"layer.{number}.tables"
    tables = pack.json(name)
    for key, shape in _LAYER_TABLES.items():
        check_shape(tables[key], shape, f"{name}.{key}")
    _require(not any(map(UNSAFE.search, Layer(stems, pack.sections[name]).texts())), "a word has control characters")


def _check_dictionary(pack: PackFile, number: int, lexicon: Lexicon) -> None:
    affixes = pack.json(f"hunspell.{number}.affixes")
    check_shape(affixes, Affixes, "affixes")
    check_shape(affixes["name"], str, "a dictionary's name")
    check_shape(affixes["PFX"] + affixes["SFX"], list[tuple[str, str, str, str, str]], "affixes")
    for condition in {rule[3] for rule in affixes["PFX"] + affixes["SFX"]}:
        pattern_of(f"(?:{condition})$")
    lexicon.dictionaries[number][1].compound_words("abcdefgh")
    for _ in _records(pack, f"hunspell.{number}.roots"):
        pass


def _check_common_words(pack: PackFile, lexicon: Lexicon) -> None:
    _require(not UNSAFE.search(pack.text("common")), "a common word has control characters")
    Speller(pack, lexicon.tables)
    for _ in _records(pack, "usage", binary_bytes=1) if "usage" in pack.sections else ():
        pass
    if common_words.SECTION in pack.sections:
        tables = pack.json(f"{common_words.SECTION}.tables")
        check_shape(tables["kinds"], list[str], "the common words' kinds")
        check_shape(tables["layers"], int, "the common words' layers")
        table = common_words.CommonWords(pack)
        _require(not UNSAFE.search(pack.text(common_words.SECTION)), "a reading has control characters")
        for word in table.words():
            _require(all(math.isfinite(r.weight) for r in table.readings(word)), "a weight is not a number")


def _check_sections(pack: PackFile) -> None:
    _check_header(pack.header)
    for name in _SHAPES.keys() & pack.sections.keys():
        check_shape(pack.json(name), _SHAPES[name], name)
    dialect = pack.json("dialect")
    _require(dialect.keys() >= DialectSettings.__optional_keys__, "its dialect's settings are missing")
    check_shape(dialect["marks"], dict[str, list[tuple[str, str, str]]], "dialect.marks")
    _require(all(names and all(names) for names, _ in pack.json("pictures").values()), "a picture has no name")
    if "grammar" in pack.sections:
        check_shape([name for name, _ in pack.json("grammar")], list[str], "the grammar's file names")
        Parser(RuleSet(pack.json("grammar")))  # here, a grammar that takes too long to load runs out of time
    check_morphology(pack.json("morphology"))
    lexicon = Lexicon(pack)
    _ = lexicon.morphology
    for number in range(pack.header["layers"]):
        _check_layer(pack, number)
    for number in range(pack.header["dictionaries"]):
        _check_dictionary(pack, number, lexicon)
    _check_common_words(pack, lexicon)


def check_pack(path: Path) -> None:
    pack = packfile.read(path)
    try:
        _check_sections(pack)
    except Exception as error:  # a malformed part fails in whichever way its reader does
        plain = isinstance(error, ChapasError) or type(error) is ValueError
        cause = str(error) if plain else f"{type(error).__name__}: {error}"
        raise PackError(f"{path} is not a usable pack ({printable(cause[:300])})") from None
