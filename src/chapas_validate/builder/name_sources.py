"""Given names, surnames and towns from Faker's locales. Its files are read as data, and never run."""

import ast
import re
import zipfile
from collections.abc import Iterator

from ..errors import InputFileError
from ..text.words import spellings_in
from . import downloads

_PLACES = "cities communes concelhos counties municipalities provinces regions states bairros cap_city_province"
# For each of Faker's providers, its lists and the features of the names in them.
_LISTS = {
    "address": dict.fromkeys(_PLACES.split(), "place"),
    "person": {"last_names": "family", "first_names_male": "given m", "first_names_female": "given f"},
}


def _lists_in(source: bytes) -> Iterator[tuple[str, list[str]]]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Assign | ast.AnnAssign):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if isinstance(target, ast.Name) and node.value:
                constants = (inner.value for inner in ast.walk(node.value) if isinstance(inner, ast.Constant))
                yield target.id, [text for text in constants if isinstance(text, str) and not text.isupper()]


def faker_names(locales: list[str]) -> set[tuple[str, str]]:
    """Each name of one word, with its features."""
    if not locales:
        return set()
    names = set()
    with zipfile.ZipFile(downloads.fetch_archive(downloads.NAMES)) as wheel:
        files = set(wheel.namelist())
        if unknown := [locale for locale in locales if f"faker/providers/person/{locale}/__init__.py" not in files]:
            choices = sorted(m[1] for file in files if (m := re.match(r"faker/providers/person/(\w+)/", file)))
            raise InputFileError(f"there are no names for the locale {unknown[0]!r}; choose from {', '.join(choices)}")
        for provider, kinds in _LISTS.items():
            for file in files & {f"faker/providers/{provider}/{locale}/__init__.py" for locale in locales}:
                for heading, texts in _lists_in(wheel.read(file)):
                    words = map(spellings_in, texts) if heading in kinds else ()
                    names |= {(word[0], kinds[heading]) for word in words if len(word) == 1}
    return names
