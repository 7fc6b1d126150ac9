"""Reads a dialect's added forms. The notation is described in docs/morphology.md."""

from pathlib import Path
from typing import NamedTuple

from ..errors import InputFileError
from ..lexicon.added_forms import AddedForms
from ..store.sections import DialectFeature, FormTable
from ..text.files import read_toml

_FORM_KEYS = {"for": str, "endings": str, "words": dict, "drop": str, "add": str, "rarity": (int, float)}
_FEATURE_KEYS = {"regions": list, "words": dict, "drop": str, "add": str}


class FormFile(NamedTuple):
    forms: list[FormTable]
    features: dict[str, DialectFeature]


def _check(path: Path, name: str, table: object, keys: dict[str, object]) -> None:
    if not isinstance(table, dict):
        raise InputFileError(f"{path}: {name} must be a table")
    for key, value in table.items():
        if key not in keys:
            raise InputFileError(f"{path}: `{key}` is not one of the keys of {name}: {', '.join(keys)}")
        items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        if not isinstance(value, keys[key]) or not all(isinstance(item, str) for item in items):  # type: ignore[arg-type]
            raise InputFileError(f"{path}: `{key}` of {name} has the wrong kind of value")


def read_forms(path: Path, known_features: set[str]) -> FormFile:
    tables = read_toml(path)
    file = FormFile(tables.pop("form", []), tables.pop("dialect_features", {}))
    if tables or not isinstance(file.forms, list) or not isinstance(file.features, dict):
        raise InputFileError(f"{path}: a file of forms holds only [[form]] and [dialect_features.NAME] tables")
    for name, feature in file.features.items():
        _check(path, f"[dialect_features.{name}]", feature, dict(_FEATURE_KEYS))
    for form in file.forms:
        _check(path, "[[form]]", form, _FORM_KEYS)
        if not form.get("for") or not (form.get("endings") or form.get("words")):
            raise InputFileError(f"{path}: each [[form]] needs `for`, and `endings` or `words`")
        names = " ".join([form["for"], form.get("drop", ""), form.get("add", "")]).replace("|", " ").replace("!", " ")
        if unknown := set(names.split()) - known_features - file.features.keys():
            raise InputFileError(f"{path}: unknown feature {min(unknown)!r}; declare a new one in [dialect_features]")
    try:
        AddedForms(file.forms, {})
    except ValueError as error:
        raise InputFileError(f"{path}: {error}") from None
    return file
