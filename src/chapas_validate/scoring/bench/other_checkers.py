"""Real checkers as peers, each in a process of its own: Hunspell's C library, spylls and, for English, Harper.

Hunspell's library comes from the system or from conda-forge. Harper needs Node.js, and `npm install harper.js` in the
working folder or in the one that CHAPAS_HARPER names.
"""

import ctypes.util
import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...builder.downloads import libreoffice_dictionaries
from ...errors import SetupError
from .children import probe_once

_DICTIONARIES = {"es": "es", "en": "en_US", "en-GB": "en_GB", "it": "it_IT", "pt": "pt_BR", "pt-PT": "pt_PT"}
_HOW_TO_GET = {
    "Hunspell": "install its library (Debian's libhunspell-1.7-0, or conda-forge's hunspell)",
    "spylls": "install the `bench` extra",
    "Harper": "run `npm install harper.js` here, or in the folder that CHAPAS_HARPER names",
}


class Checked(NamedTuple):
    passed: list[bool]
    seconds: list[float]
    megabytes: float


@cache
def _hunspell_library() -> str | None:
    folders = [Path(prefix) / "lib" for prefix in (sys.prefix, os.environ.get("CONDA_PREFIX")) if prefix]
    beside = (str(path) for folder in folders for path in sorted(folder.glob("libhunspell-1.*")) if path.suffix != ".a")
    return ctypes.util.find_library("hunspell-1.7") or ctypes.util.find_library("hunspell") or next(beside, None)


def _harper_folder() -> Path | None:
    folder = Path(os.environ.get("CHAPAS_HARPER", "."))
    return folder if shutil.which("node") and (folder / "node_modules" / "harper.js").is_dir() else None


def _dictionary_name(language: str) -> str | None:
    return _DICTIONARIES.get(language) or _DICTIONARIES.get(language.partition("-")[0])


def _is_installed(name: str) -> bool:
    if name == "spylls":
        return importlib.util.find_spec("spylls") is not None
    return bool(_hunspell_library() if name == "Hunspell" else _harper_folder())


def _covers(name: str, language: str) -> bool:
    return language.partition("-")[0] == "en" if name == "Harper" else _dictionary_name(language) is not None


def available(languages: Collection[str]) -> list[str]:
    """Those that cover all these languages. spylls, a slower port of Hunspell, only stands in for it."""
    names = [name for name in _HOW_TO_GET if _is_installed(name) and all(_covers(name, tag) for tag in languages)]
    return [name for name in names if name != "spylls" or "Hunspell" not in names]


def skipped(languages: Collection[str]) -> list[str]:
    wanted = [name for name in ("Hunspell", "Harper") if any(_covers(name, language) for language in languages)]
    return [f"{name} was skipped: {_HOW_TO_GET[name]}" for name in wanted if not _is_installed(name)]


@cache
def _dictionary_files(name: str) -> dict[str, bytes]:
    return libreoffice_dictionaries([name])


def _run_harper(texts: list[str], language: str) -> Checked:
    script = Path(__file__).with_name("harper.mjs").read_text(encoding="utf-8")
    child = subprocess.run(
        ["node", "--input-type=module", "--eval", script],
        input=json.dumps({"texts": texts, "british": language == "en-GB"}).encode(),
        cwd=_harper_folder(),
        capture_output=True,
        check=False,
    )
    if child.returncode:
        raise SetupError(f"Harper failed: {child.stderr.decode(errors='replace')[-500:]}")
    return Checked(**json.loads(child.stdout.splitlines()[-1]))


def check(name: str, texts: list[str], language: str) -> Checked:
    if name == "Harper":
        return _run_harper(texts, language)
    dictionary = str(_dictionary_name(language))
    with tempfile.TemporaryDirectory() as folder:
        for file, data in _dictionary_files(dictionary).items():
            (Path(folder) / file).write_bytes(data)
        library = _hunspell_library() if name == "Hunspell" else None
        found = probe_once("spell", stem=str(Path(folder) / dictionary), texts=texts, library=library)
    return Checked(found.passed, found.each, found.megabytes)
