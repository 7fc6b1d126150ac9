"""What a game says to its players, from a folder with one TOML file for each language."""

import re
from functools import cache
from pathlib import Path

from ..text.files import read_toml
from ..text.words import printable

_MESSAGES = Path(__file__).with_name("messages")
_LONGEST_VALUE = 200


@cache
def _templates(folder: Path, language: str) -> dict[str, str]:
    own = folder / f"{language}.toml"
    return read_toml(folder / "en.toml") | (read_toml(own) if own.is_file() else {})


class Texts:
    """Dialects share their language's texts, and English stands in for a language that has none."""

    def __init__(self, tag: str, folder: Path = _MESSAGES) -> None:
        self._folder = folder
        self._language = tag.partition("-")[0]

    def say(self, key: str, **values: object) -> str:
        template = _templates(self._folder, self._language)[key]
        return re.sub(r"\{(\w+)\}", lambda slot: printable(str(values[slot[1]])[:_LONGEST_VALUE]), template)
