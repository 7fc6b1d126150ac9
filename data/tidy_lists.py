"""Files every shipped word in its one place: by class, sorted, on one line with all its features.

    python data/tidy_lists.py [LANGUAGE…]

Add words to any list of `words/` or `names/`, or to a new one there, in any notation that lists allow, and run this.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from chapas_validate.builder.lexemes import merged
from chapas_validate.builder.wordlists import Mark, read_entries, read_regional
from chapas_validate.lexicon.layer import Entry
from chapas_validate.text.words import key_of

DICTIONARIES = Path(__file__).parent / "dictionaries"
WORLD = DICTIONARIES / "shared" / "world"
LANGUAGES = sorted(path.parent.name for path in DICTIONARIES.glob("*/morphology.toml"))

# A list's heading, its file, and what it holds.
WORD_LISTS = {
    "noun": ("nouns", "Nouns"),
    "verb": ("verbs", "Verbs"),
    "adj": ("adjectives", "Adjectives"),
    "adv": ("adverbs", "Adverbs"),
    "intj": ("interjections", "Interjections"),
}
NAME_LISTS = {
    "name given": ("given", "Given names"),
    "name family": ("family", "Surnames"),
    "name place": ("places", "Places"),
    "name brand": ("brands", "Brands, clubs, bands and institutions"),
    "name figure": ("figures", "Characters, and people known by one name"),
    "name full": ("people", "Well-known people's full names"),
}


def _heading_of(entry: Entry) -> str:
    for heading in WORD_LISTS | NAME_LISTS:
        if entry.features.issuperset(heading.split()):
            return heading
    raise SystemExit(f"{entry.source}: {entry.lemma} is none of {', '.join(WORD_LISTS | NAME_LISTS)}")


def _ordered(entry: Entry, heading: str) -> list[str]:
    return sorted(entry.features - set(heading.split()), key=lambda name: (name not in ("m", "f"), name))


def _description(entry: Entry, heading: str) -> str:
    return " ".join([*_ordered(entry, heading), *([":" + ",".join(entry.listed_forms)] if entry.listed_forms else [])])


def _text(heading: str, title: str, entries: list[Entry]) -> str:
    described = defaultdict(set)
    for entry in entries:
        if _heading_of(entry) == heading:
            described[entry.lemma].add(_description(entry, heading))
    lines = [
        f"{lemma} = {' | '.join(sorted(options))}".rstrip(" =")
        for lemma, options in sorted(described.items(), key=lambda item: (key_of(item[0]), item[0]))
    ]
    return "\n".join([f"# {title}. Model-labelled.", f"[{heading}]", *lines, ""])


def _regional_text(marks: dict[tuple[str, str], Mark], entries: list[Entry]) -> str:
    described = defaultdict(list)
    for entry in entries:
        described[entry.lemma, entry.word_class].append(entry)
    lines = ["# Words that are plainly foreign outside these regions, and what others say instead. Model-labelled."]
    lines.append("word,class,regions,instead,forms")
    for key, mark in sorted(marks.items(), key=lambda item: (key_of(item[1].word), item[0])):
        classes = " | ".join(sorted(" ".join([key[1], *_ordered(entry, key[1])]) for entry in described[key]))
        forms = " ".join(max(entry.listed_forms for entry in described[key]))
        lines.append(",".join([mark.word, classes, mark.regions, mark.instead, forms]).rstrip(","))
    return "\n".join([*lines, ""])


def _entries(paths: list[Path], more: Iterable[Entry] = ()) -> list[Entry]:
    return list(merged([*(entry for path in paths for entry in read_entries(path, str(path))), *more]))


def _files(folder: Path, lists: dict[str, tuple[str, str]], entries: list[Entry]) -> dict[Path, str]:
    return {folder / f"{name}.lex": _text(heading, title, entries) for heading, (name, title) in lists.items()}


def lists_of(name: str) -> list[Path]:
    folders = [WORLD] if name == "shared" else [DICTIONARIES / name / "words", DICTIONARIES / name / "names"]
    return [path for folder in folders for path in sorted(folder.glob("[!.]*.lex"))]


def tidied(name: str) -> dict[Path, str]:
    """What a language's lists, or the shared ones, should be."""
    world = _entries(lists_of("shared"))
    if name == "shared":
        return _files(WORLD, NAME_LISTS, world)
    folder = DICTIONARIES / name
    regional = folder / "regional.csv"
    rows = list(read_regional(regional, str(regional)))
    marks = {(mark.word, mark.word_class): mark for _, mark in rows}
    shared = {replace(entry, source="") for entry in world}
    listed = _entries(lists_of(name), (entry for entry, _ in rows))
    entries = [entry for entry in listed if replace(entry, source="") not in shared]
    general = [entry for entry in entries if (entry.lemma, entry.word_class) not in marks]
    files = _files(folder / "words", WORD_LISTS, general) | _files(folder / "names", NAME_LISTS, general)
    return files | {regional: _regional_text(marks, entries)}


if __name__ == "__main__":
    for language in sys.argv[1:] or ["shared", *LANGUAGES]:
        files = tidied(language)
        for file, text in files.items():
            file.write_text(text, encoding="utf-8")
        for file in set(lists_of(language)) - files.keys():
            file.unlink()
