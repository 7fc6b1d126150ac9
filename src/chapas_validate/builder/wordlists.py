"""Reads word lists: a word a line, words under `[class]` headings, or a spreadsheet's table."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ..errors import InputFileError
from ..lexicon.layer import Entry, class_of
from ..lexicon.lexicon import LONGEST_WORD
from ..lexicon.morphology import Features
from ..text.files import read_lines
from ..text.notes import note, note_lines
from ..text.tables import FENCE, Columns, find_header, read_table, split_cells
from ..text.words import LONGEST_PHRASE, char_class, key_of, spelling_of
from .class_names import alternatives_in, features_in, gender_in, is_class

WORD_COLUMNS = Columns(
    ("word",),
    ("class", "type", "gender", "sex", "forms", "plural"),
    {
        "word": "words lemma palabra palabras parola palavra mot",
        "class": "pos part_of_speech clase classe categoria",
        "gender": "genero genere genre",
        "forms": "formas forme",
    },
    {
        "word": "term terms headword entry termino terminos vocablo voz lema expresion palavras termo termos parole "
        "termine vocabolo voce",
        "class": "word_class clase_de_palabra categoria_gramatical clase_gramatical classe_gramatical "
        "categoria_grammaticale parte_del_discorso",
        "type": "kind category word_type tipo tipo_de_palabra tipo_de_palavra tipo_di_parola funcion",
        "sex": "gen sexo sesso articulo artigo articolo",
        "plural": "plurals plurales plurais plurale plurali",
        "regions": "region regiones pais paises regiao regioes regione regioni paese paesi country countries",
        "instead": "en_su_lugar equivalente em_vez invece",
    },
)
_REGIONAL_COLUMNS = WORD_COLUMNS._replace(optional=(*WORD_COLUMNS.optional, "regions", "instead"))
_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
_BULLET = re.compile(r"(?:[-*•·–—]|\d{1,4}[.)])\s+")
_GLOSS = re.compile(r"\s[-–—]+\s|[–—→]|\s?(?:->|=>|=)|:|[(\[]")
# Under a heading, a colon with no space gives forms and an equals sign gives features.
_GLOSS_UNDER_HEADING = re.compile(r"\s[-–—]+\s|:\s|\(")
_PLACED_FORM = re.compile(r"([^\s,;|()]{1,200}) ?\(([^()]*)\)")
_CHAT_OR_SUBTITLE = re.compile(r"\d:\d\d")
_LONGEST_ABBREVIATION = 3
_MOST_REMARKS = 5
_LEARN = "this looks like running text, and not like a list; `chapas pack learn` finds the new words in a text"


class Mark(NamedTuple):
    """A word that is at home only in some regions."""

    word: str
    word_class: str
    regions: str
    instead: str


def list_word(raw: str, where: str) -> str:
    word = "_".join(spelling_of(part) for part in raw.replace("_", " ").split())
    if not word.isalpha():
        classes = {char_class(char) for char in word.replace("_", "").replace("l·l", "ll")}
        if not classes <= set("am'-.") or "a" not in classes:
            advice = " (write one word a line, or give the table a header row)" if "," in classes else ""
            raise InputFileError(f"{where}: {raw[:60]!r} is not a word{advice}")
    if len(word) > LONGEST_WORD:
        raise InputFileError(f"{where}: {raw[:20]!r}… is longer than {LONGEST_WORD} letters")
    return word


@lru_cache(4096)
def _features_named(text: str) -> Features:
    return features_in(text, "")


def _features(text: str, where: str) -> Features:
    try:
        return _features_named(text)
    except InputFileError as error:
        raise InputFileError(f"{where}{error}") from None


def _uncommented(path: Path) -> list[str]:
    lines = (unicodedata.normalize("NFC", line) for line in read_lines(path, or_workbook=True))
    return ["\n" if line.lstrip(' \t"').startswith(("#", FENCE)) else line for line in lines]


def read_entries(path: Path, source: str) -> Iterator[Entry]:
    lines = _uncommented(path)
    header = find_header(lines, WORD_COLUMNS)
    # In a plain list, "palabra" is a word like any other, and so is "término" even in a spreadsheet.
    if header and len(header.names) == 1 and path.suffix.lower() not in _TABLE_SUFFIXES:
        header = None
    elif header and (len(header.names) == 1 or any(map(is_class, header.titles))):
        header = find_header(lines, WORD_COLUMNS._replace(looser_names={}))
    if header:
        return (entry for entry, _ in _table_entries(path, lines, source, WORD_COLUMNS))
    return _listed_entries(path, lines, source)


def _is_sentence(line: str) -> bool:
    """Names end in a stop too, but after a capital or an abbreviation: Sammy Davis Jr., Pérez S.A."""
    words = _GLOSS.split(line, maxsplit=1)[0].split()
    if _CHAT_OR_SUBTITLE.search(line[:30]):
        return True
    if len(words) < 3 or "\t" in line or any(is_class(cell) for cell in re.split("[,;]", line)[1:2]):
        return False
    last = words[-1]
    if last[-1] == "." and last[:-1].isalpha() and len(last) > _LONGEST_ABBREVIATION:
        return last.islower() or sum(map(str.islower, words)) * 2 >= len(words)
    return last[-1] in "!?…" or (len(words) > LONGEST_PHRASE and len(" ".join(words)) > LONGEST_WORD)


def _listed_entries(path: Path, lines: list[str], source: str) -> Iterator[Entry]:
    features: Features = frozenset()
    texts = {n: text for n, raw in enumerate(lines, 1) if (text := raw.partition("#")[0].strip().rstrip(",;"))}
    glossed, sentences = list[int](), list[int]()
    for number, text in texts.items():
        line, where = text.strip('"'), f"{path}, line {number}"
        if line.startswith("[") and line.endswith("]") and not _CHAT_OR_SUBTITLE.search(line):
            features = _features(line[1:-1], where)
        elif features and " = " in line:
            yield from _described(line, features, where, source)
        elif features:
            words, *gloss = _GLOSS_UNDER_HEADING.split(line, maxsplit=1)
            glossed += [number] * len(gloss)
            yield from (_item(item, features, where, source) for item in words.split())
        elif " " in line and _is_sentence(line):
            sentences.append(number)
        elif line:
            cells, spare = _cells_of(text)
            glossed += [number] * spare
            try:
                yield from _row_entries(cells, where, source)
            except InputFileError:
                if sum(map(_is_sentence, texts.values())) * 4 > len(texts):
                    raise InputFileError(f"{where}: {_LEARN}") from None
                raise
    if len(sentences) * 2 > len(texts):
        raise InputFileError(f"{path}, line {sentences[0]}: {_LEARN}")
    note_lines(path, sentences, f"not used: {_LEARN}")
    note_lines(path, glossed, "what follows the word is taken for a gloss, and not used")


def _cells_of(line: str) -> tuple[dict[str, str], bool]:
    """A line with no header to explain it, as a table's cells; and whether it holds anything else."""
    if line.isalpha():
        return {"word": line}, False
    bullet = _BULLET.match(line)
    line = line[bullet.end() :] if bullet else line
    for separator in "\t;,|":
        word, *others = [cell.strip() for cell in split_cells(line, separator) if cell.strip()] or [""]
        described = any(is_class(cell) or gender_in(cell) for cell in others)
        # A tab between capitalised words only spaces out a name.
        if described or (others and separator == "\t" and not (line.istitle() and len(others) == 1)):
            break
    else:
        word, *others = _GLOSS.split(line.strip('"'), maxsplit=1)
        others = [other.strip(" )]") for other in others]
    cells, spare = {"word": word.strip().strip('"')}, False
    for other in filter(None, others):
        if "class" not in cells and is_class(other):
            cells["class"] = other
        elif "gender" not in cells and gender_in(other):
            cells["gender"] = other
        elif len(cells) > 1 and "plural" not in cells and _is_form_of(other, word):
            cells["plural"] = other
        else:
            spare = True
    return cells, spare


def _item(item: str, features: Features, where: str, source: str) -> Entry:
    lemma, _, forms = item.replace("?", "").partition(":")
    marks = {"rare"} if "?" in item else set()
    return Entry(list_word(lemma, where), class_of(features), features | marks, _forms(forms.split(","), where), source)


def _described(line: str, heading: Features, where: str, source: str) -> Iterator[Entry]:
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


def _is_form_of(form: str, word: str) -> bool:
    """A column of plurals may also hold `yes`, a dash or a bare ending."""
    letters = form.replace("/", "").replace("-", "").replace("·", "")
    return letters.isalpha() and key_of(form.lower())[0] == key_of(word.lower())[:1] and len(form) >= len(word) - 1


def _row_entries(cells: dict[str, str], where: str, source: str) -> Iterator[Entry]:
    gender = gender_in(cells.get("gender", ""))
    if gender is None:
        raise InputFileError(f"{where}: the gender is m, f, m/f or gendered, not {cells['gender'][:60]!r}")
    given = cells.get("forms") or cells.get("plural", "")
    placed = tuple((list_word(form, where), " ".join(cell.split())) for form, cell in _PLACED_FORM.findall(given))
    forms = _forms(re.split(r"[\s,;|]+", _PLACED_FORM.sub(" ", given)), where)
    for names in alternatives_in(cells.get("class") or ("noun" if gender else "")):
        features = _features(f"{names} {gender}".strip(), where)
        own_forms = () if "verb" in features and not cells.get("forms") else forms
        yield Entry(list_word(cells["word"], where), class_of(features), features, own_forms, source, placed)


def _table_entries(
    path: Path, lines: list[str], source: str, columns: Columns
) -> Iterator[tuple[Entry, dict[str, str]]]:
    unused: dict[str, list[int]] = {}
    for row in read_table(lines, path, columns):
        where, cells = f"{path}, line {row.line}", {name: cell for name, cell in row.cells.items() if cell}
        if row.problem or "word" not in cells:
            raise InputFileError(f"{where}: {row.problem or 'the word is missing'}")
        # These columns may hold other things, so a cell counts only if it makes sense.
        for loose, sure, makes_sense in (
            ("type", "class", is_class),
            ("sex", "gender", gender_in),
            ("plural", "forms", lambda form, word=cells["word"]: _is_form_of(form, word)),
        ):
            if loose in cells and (sure in cells or not makes_sense(cells[loose])):
                unused.setdefault(f"the {loose} {cells.pop(loose)[:40]!r} is not used", []).append(row.line)
            elif loose in cells and loose != "plural":
                cells[sure] = cells[loose]
        yield from ((entry, cells) for entry in _row_entries(cells, where, source))
    for remark, numbers in list(unused.items())[:_MOST_REMARKS]:
        note_lines(path, numbers, remark)
    if len(unused) > _MOST_REMARKS:
        note(f"{path}: {len(unused) - _MOST_REMARKS:,} more such values are not used")


def read_regional(path: Path, source: str) -> Iterator[tuple[Entry, Mark]]:
    for entry, cells in _table_entries(path, _uncommented(path), source, _REGIONAL_COLUMNS):
        regions = " ".join(re.findall(r"\w+", cells.get("regions", "").upper()))
        if not regions:
            raise InputFileError(f"{path}: {entry.lemma!r} has no regions")
        yield entry, Mark(entry.lemma, entry.word_class, regions, cells.get("instead", ""))
