"""Hands out packs and models, having a child process build or fetch those that are missing.

The child keeps the builder's memory, and the downloader's event loop and threads, out of the caller's process.
"""

import hashlib
import importlib.util
import json
import os
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from .. import __version__, errors
from ..errors import PackError, SetupError
from . import catalogue, home, packfile
from .packfile import PackFile
from .sections import Model

_PACKAGE = Path(__file__).parent.parent
_INDEX = "vector-index-1"
_SOURCE_SUFFIXES = (".py", ".toml", ".lex", ".csv", ".rules")
BUILD_CODE = ("builder", "grammar", "lexicon", "nlp", "store", "text")
"""The folders that the builder imports from."""


class BuilderStoppedError(SetupError):
    """The child crashed, or ran out of time."""


def _sources(folder: Path) -> list[Path]:
    """Hidden files and editors' backups come and go, and no build reads them."""
    files = (path for path in folder.rglob("*") if path.suffix in _SOURCE_SUFFIXES)
    return sorted(path for path in files if not path.name.startswith("."))


@cache
def _fingerprint(tag: str) -> str:
    """Changes with anything that a shipped pack is made from, so an upgrade never reads a stale one."""
    folders = [home.RECIPES / name for name in [*catalogue.lineage(tag), "shared"]]
    folders += [_PACKAGE / name for name in BUILD_CODE]
    digest = hashlib.sha256(__version__.encode())
    for folder in folders:
        for path in _sources(folder):
            digest.update(path.relative_to(folder.parent).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()[:12]


def shipped_file(tag: str) -> Path:
    return home.cache_folder() / "packs" / f"{tag}.{_fingerprint(tag)}{catalogue.SUFFIX}"


def read_shipped(tag: str) -> PackFile:
    pack = packfile.read(shipped_file(tag))
    return packfile.with_parent(pack, read_shipped(catalogue.lineage(tag)[1])) if "inherited" in pack.header else pack


def load_pack(listing: catalogue.Listing) -> PackFile:
    if listing.user_file:
        return packfile.read(listing.user_file)
    try:
        return read_shipped(listing.tag)
    except PackError:  # not built yet, or damaged: either way it can be built
        run_builder("shipped", listing.tag)
    return read_shipped(listing.tag)


def is_built(listing: catalogue.Listing) -> bool:
    return listing.user_file is not None or all(os.path.isfile(shipped_file(t)) for t in catalogue.lineage(listing.tag))


def set_up(listing: catalogue.Listing, with_model: bool, insist: bool = True) -> None:
    header = load_pack(listing).header
    if with_model and (model := header.get("model")):
        require_model_index(require_model(model))
    if with_model and "vectors" in header:
        # They come from a host of their own, which a first ruling should not depend on reaching.
        with suppress(*() if insist else (SetupError,)):
            require_embeddings(header["vectors"])


def checked_model(model: Model) -> Model:
    """A model's name and version become a folder's name and a download, so they may hold nothing else."""
    if not re.fullmatch(r"[a-z]{2,3}_\w+ \d[\d.]*", f"{model.get('name')} {model.get('version')}", re.ASCII):
        raise ValueError(
            '[model] needs a `name` such as "fr_core_news_md" and a `version` such as "3.8.0", or a `path`'
        )
    return model


def fetched_model_folder(model: Model) -> Path:
    return home.cache_folder() / "models" / f"{model['name']}-{model['version']}"


def find_model(model: Model) -> Path | None:
    """The folder of a spaCy model: the recipe's own, an installed package's, or one fetched before."""
    if "path" in model:
        folders = [Path(model["path"])]
    else:
        spec = importlib.util.find_spec(model["name"])
        installed = Path(spec.origin).parent.glob(f"{model['name']}-*") if spec and spec.origin else ()
        # A model works only with the spaCy of its own minor version, and the pinned one gives the published rulings.
        series = f"{model['name']}-{model['version'].rpartition('.')[0]}."
        usable = sorted(folder for folder in installed if folder.name.startswith(series))
        pinned = fetched_model_folder(model)
        folders = [*(folder for folder in usable if folder.name == pinned.name), pinned, *usable]
    return next((folder for folder in folders if os.path.isfile(folder / "config.cfg")), None)


def require_model(model: Model) -> Path:
    if find_model(model) is None and "path" not in model:
        run_builder("model", model)
    folder = find_model(model)
    if folder is None:
        raise SetupError(f"there is no spaCy model at {model.get('path', model['name'])}")
    return folder


def model_index(folder: Path) -> Path:
    """Inside a fetched model, so that it is copied with it. An installed one's folder is not ours to write in."""
    models = home.cache_folder() / "models"
    if folder.parent == models:
        return folder / _INDEX
    identity = f"{folder} {(folder / 'config.cfg').stat().st_mtime_ns}"
    return models / hashlib.sha256(os.fsencode(identity)).hexdigest()[:12] / _INDEX


def embeddings_index(name: str) -> Path:
    return home.cache_folder() / "models" / re.sub(r"[^\w-]", "", name) / _INDEX


def require_model_index(folder: Path) -> Path:
    if not os.path.isdir(model_index(folder)):
        run_builder("model index", str(folder))
    return model_index(folder)


def require_embeddings(name: str) -> Path:
    if not os.path.isdir(embeddings_index(name)):
        run_builder("embeddings", name)
    return embeddings_index(name)


def run_builder(job: str, argument: object, timeout: float | None = None) -> Any:
    """Run a job of `builder.__main__`, and return its result or raise its error."""
    import subprocess

    on_terminal = sys.stderr is not None and sys.stderr.isatty()
    request = {"job": job, "argument": argument, "progress": on_terminal}
    # The child must import this very copy of the library, wherever the caller found it.
    search_path = os.pathsep.join(str(entry) for entry in [*sys.path, _PACKAGE.parent] if entry)
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", "chapas_validate.builder"],
            input=json.dumps(request).encode(),
            stdout=subprocess.PIPE,
            stderr=None if on_terminal else subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": search_path},
            check=False,
            timeout=timeout,
        )
    except subprocess.TimeoutExpired:
        raise BuilderStoppedError(f"the pack builder did not finish in {timeout:.0f} seconds") from None
    except OSError as error:
        raise SetupError(f"cannot start the pack builder: {error}") from None
    try:
        answer = json.loads(child.stdout.splitlines()[-1])
    except (ValueError, IndexError):
        detail = (child.stderr or b"").decode(errors="replace").strip()[-1500:]
        raise BuilderStoppedError(
            f"the pack builder stopped with status {child.returncode}; try again. {detail}"
        ) from None
    if "error" in answer:
        raise getattr(errors, answer["error"])(answer["message"])
    return answer["result"]
