"""Reads and checks a recipe, `pack.toml`. Its keys are described in docs/packs.md."""

import difflib
import re
from pathlib import Path
from typing import Any

from ..errors import InputFileError
from ..store import catalogue, home
from ..text.files import read_text, read_toml

FORMAT = 1
_TEXTS = (
    "tag",
    "name",
    "extends",
    "terms",
    "distinct_letters",
    "morphology",
    "messages",
    "frequencies",
    "vectors",
    "weights",
)
_LISTS = (
    "add",
    "ban",
    "function_words",
    "forms",
    "regional",
    "grammar",
    "themes",
    "pictures",
    "senses",
    "selection",
    "allow",
    "forbid",
    "regions",
    "neighbours",
    "names_from",
)
_TABLES = {
    "hunspell": {"libreoffice", "aff", "dic", "terms", "region", "use"},
    "model": {"name", "version", "sha256", "path", "terms"},
    "spelling": {"from", "to", "swap"},
}
_KEYS = ("format", "prefer", *_TEXTS, *_LISTS, *_TABLES)
_SHARED = "shared:"


class Recipe:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.parent if folder.name == "pack.toml" else folder
        self.path = self.folder / "pack.toml"
        self.read: list[Path] = []
        """The files and folders that have been asked for."""
        self._values = read_toml(self.path)
        version = self._values.get("format")
        if type(version) is not int or version < 1:
            raise self.error("format", f"the recipe must say `format = {FORMAT}`")
        if version > FORMAT:
            raise self.error("format", f"format {version} is newer than this release reads; upgrade chapas_validate")
        for key, value in self._values.items():
            self._check(key, value)
        tag = catalogue.canonical_tag(self.text("tag"))
        if tag is None:
            raise self.error("tag", "`tag` must be a language tag such as es-GQ or es-AR-x-cordoba")
        self.tag = tag

    def error(self, key: str, problem: str) -> InputFileError:
        lines = read_text(self.path).splitlines()
        numbers = [n for n, line in enumerate(lines, 1) if re.match(rf"\s*\[*{re.escape(key)}\b", line)]
        return InputFileError(f"{self.path}{f', line {numbers[0]}' if numbers else ''}: {problem}")

    def _check(self, key: str, value: object) -> None:
        if key not in _KEYS:
            close = difflib.get_close_matches(key, _KEYS, 1)
            raise self.error(key, f"unknown key `{key}`" + (f"; did you mean `{close[0]}`?" if close else ""))
        if key in _TEXTS and not isinstance(value, str):
            raise self.error(key, f"`{key}` must be text in quotes")
        if key in _LISTS and not _is_texts(value):
            raise self.error(key, f'`{key}` must be a list such as ["a", "b"]')
        if key == "prefer" and not (isinstance(value, dict) and all(map(_is_texts, value.values()))):
            raise self.error(key, '`prefer` must be a table of lines such as championes = "zapatillas"')
        if key == "prefer" and isinstance(value, dict) and (misplaced := value.keys() & _KEYS):
            raise self.error(min(misplaced), f"`{min(misplaced)}` must stand above [prefer], or it is read as a word")
        for table in self.tables(key) if key in _TABLES else ():
            if not isinstance(table, dict) or not all(isinstance(text, str) for text in table.values()):
                raise self.error(key, f"`{key}` must be a table of texts")
            if unknown := table.keys() - _TABLES[key]:
                raise self.error(
                    min(unknown), f"`{min(unknown)}` is not one of [{key}]'s keys: {', '.join(sorted(_TABLES[key]))}"
                )

    def has(self, key: str) -> bool:
        return key in self._values

    def text(self, key: str) -> str:
        return str(self._values.get(key, ""))

    def texts(self, key: str) -> list[str]:
        return _listed(self._values.get(key, []))

    def tables(self, key: str) -> list[dict[str, str]]:
        return _listed(self._values.get(key, []))

    def preferences(self) -> dict[str, list[str]]:
        return {local: _listed(others) for local, others in self._values.get("prefer", {}).items()}

    def file(self, key: str, name: str) -> Path:
        path = home.RECIPES / "shared" / name.removeprefix(_SHARED) if name.startswith(_SHARED) else self.folder / name
        if "\0" in name or len(name) > 250 or not path.is_file():
            raise self.error(key, f"there is no file {name!r} in {self.folder}")
        self.read.append(path)
        return path

    def files(self, key: str) -> list[Path]:
        paths = []
        for name in self.texts(key):
            paths += self._matching(name) or [self.file(key, name)]
        self.read += paths
        return paths

    def outside(self) -> list[Path]:
        """What has been read from neither this folder nor the shared one, be it through a link."""
        own = (self.folder.resolve(), (home.RECIPES / "shared").resolve())
        paths = dict.fromkeys(path.resolve() for path in self.read)
        return [path for path in paths if not any(map(path.is_relative_to, own))]

    def shown(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix() if path.is_relative_to(self.folder) else self.label(path)

    def _matching(self, name: str) -> list[Path]:
        """A pattern's files. A `shared:` name stands for those in the folder of that name, as romance/*.rules."""
        folder = self.folder
        if shared := re.fullmatch(_SHARED + r"(\w+)(\.\w+)", name):
            folder, name = home.RECIPES / "shared", f"{shared[1]}/*{shared[2]}"
        try:
            matches = sorted(folder.glob(name)) if "*" in name else []
        except (ValueError, NotImplementedError, OSError):
            return []
        # The companions that macOS gives to real files, and Excel to open ones.
        return [path for path in matches if not path.name.startswith(("._", "~$")) and path.is_file()]

    def label(self, path: Path) -> str:
        """A file's name as a built pack records it, with nothing of the builder's machine."""
        inside = path.is_relative_to(self.folder)
        return f"{self.tag}/{path.relative_to(self.folder).as_posix()}" if inside else f"{path.parent.name}/{path.name}"


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _is_texts(value: object) -> bool:
    return all(isinstance(item, str) for item in _listed(value))
