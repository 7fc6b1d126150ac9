"""Reads word lists: a word a line, words under `[class]` headings, or a spreadsheet's table."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..errors import InputFileError
from ..lexicon.layer import CLASSES, Entry, class_of
from ..lexicon.lexicon import LONGEST_WORD
from ..text.files import read_lines
from ..text.tables import find_header, read_table
from ..text.words import char_class, key_of, spelling_of

_COLUMNS = {
    **dict.fromkeys(["words", "lemma", "palabra", "palabras", "parola", "palavra", "mot"], "word"),
    **dict.fromkeys(["pos", "part_of_speech", "clase", "classe", "categoria"], "class"),
    **dict.fromkeys(["genero", "genere", "genre"], "gender"),
    **dict.fromkeys(["formas", "forme"], "forms"),
}
_FEATURE_NAMES = {
    **dict.fromkeys(["n", "sustantivo", "sostantivo", "substantivo"], "noun"),
    **dict.fromkeys(["v", "verbo"], "verb"),
    **dict.fromkeys(["adjective", "adjetivo", "aggettivo"], "adj"),
    **dict.fromkeys(["adverb", "adverbio", "avverbio"], "adv"),
    **dict.fromkeys(["interjection", "interjeccion", "interj"], "intj"),
    **dict.fromkeys(["propn", "nombre"], "name"),
    **dict.fromkeys(["masc", "masculine", "masculino", "masculina", "maschile"], "m"),
    **dict.fromkeys(["fem", "feminine", "femenino", "femenina", "feminino", "femminile"], "f"),
    "plural": "pl",
}


class Mark(NamedTuple):
    """A word that is at home only in some regions."""

    word: str
    word_class: str
    regions: str
    instead: str


def list_word(raw: str, where: str) -> str:
    word = "_".join(spelling_of(part) for part in raw.replace("_", " ").split())
    if not word.isalpha():
        classes = {char_class(char) for char in word.replace("_", "")}
        if not classes <= set("am'-.") or "a" not in classes:
            advice = " (write one word a line, or give the table a header row)" if "," in classes else ""
            raise InputFileError(f"{where}: {raw[:60]!r} is not a word{advice}")
    if len(word) > LONGEST_WORD:
        raise InputFileError(f"{where}: {raw[:20]!r}… is longer than {LONGEST_WORD} letters")
    return word


def _features(text: str, where: str) -> frozenset[str]:
    names = re.findall(r"[^\s,/.]+", key_of(text.lower()))
    features = frozenset(_FEATURE_NAMES.get(name, name) for name in names)
    if features and (
        len(features & CLASSES) != 1 or not all(re.fullmatch(r"\w+", name, re.ASCII) for name in features)
    ):
        raise InputFileError(f"{where}: {text[:60]!r} should name one class: {', '.join(sorted(CLASSES))}")
    return features


def _uncommented(path: Path) -> list[str]:
    return ["\n" if line.lstrip(' \t"').startswith("#") else line for line in read_lines(path)]


def read_entries(path: Path, source: str) -> Iterator[Entry]:
    lines = _uncommented(path)
    header = find_header(lines, ["word"], _COLUMNS)
    # In a plain list, "palabra" is a word like any other.
    if header and (len(header[2]) > 1 or path.suffix.lower() in (".csv", ".tsv")):
        return (entry for entry, _ in _table_entries(path, lines, source))
    return _listed_entries(path, lines, source)


def _listed_entries(path: Path, lines: list[str], source: str) -> Iterator[Entry]:
    features: frozenset[str] = frozenset()
    for number, raw in enumerate(lines, 1):
        line, where = raw.partition("#")[0].strip().rstrip(",;").strip('"'), f"{path}, line {number}"
        if line.startswith("[") and line.endswith("]"):
            features = _features(line[1:-1], where)
        elif features and " = " in line:
            yield from _described(line, features, where, source)
        elif not features and line:
            yield Entry(list_word(line, where), "", features, source=source)
        else:
            for item in line.split():
                lemma, _, forms = item.replace("?", "").partition(":")
                listed = _forms(forms.split(","), where)
                marks = {"rare"} if "?" in item else set()
                yield Entry(list_word(lemma, where), class_of(features), features | marks, listed, source)


def _described(line: str, heading: frozenset[str], where: str, source: str) -> Iterator[Entry]:
    """`cura = f | m human` and `go = intr :went,gone`: each alternative adds its features to the heading's."""
    lemma, _, alternatives = line.partition(" = ")
    for alternative in alternatives.split("|"):
        names, _, forms = alternative.partition(":")
        features = _features(" ".join([*heading, names]), where)
        yield Entry(
            list_word(lemma, where), class_of(features), features, _forms(forms.strip().split(","), where), source
        )


def _forms(forms: list[str], where: str) -> tuple[str, ...]:
    return tuple("/".join(list_word(option, where) for option in form.split("/")) for form in forms if form)


def _table_entries(path: Path, lines: list[str], source: str) -> Iterator[tuple[Entry, dict[str, str]]]:
    for row in read_table(lines, path, ["word"], _COLUMNS):
        where, cells = f"{path}, line {row.line}", row.cells
        if row.problem or not cells.get("word"):
            raise InputFileError(f"{where}: {row.problem or 'the word is missing'}")
        gender = cells.get("gender", "")
        if not all(_FEATURE_NAMES.get(g, g) in ("m", "f", "gendered") for g in re.findall(r"\w+", gender.lower())):
            raise InputFileError(f"{where}: the gender is m, f, m/f or gendered, not {gender[:60]!r}")
        forms = _forms(re.split(r"[\s,;|]+", cells.get("forms", "")), where)
        for names in (cells.get("class") or ("noun" if gender else "")).split("|"):
            features = _features(f"{names} {gender}".strip(), where)
            yield Entry(list_word(cells["word"], where), class_of(features), features, forms, source), cells


def read_regional(path: Path, source: str) -> Iterator[tuple[Entry, Mark]]:
    for entry, cells in _table_entries(path, _uncommented(path), source):
        regions = " ".join(re.findall(r"\w+", cells.get("regions", "").upper()))
        if not regions:
            raise InputFileError(f"{path}: {entry.lemma!r} has no regions")
        yield entry, Mark(entry.lemma, entry.word_class, regions, cells.get("instead", ""))
