"""The jobs that the library can ask of the builder."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..errors import PackError, UnknownLanguageError
from ..store import catalogue, home, packfile, supply
from ..store.packfile import PackFile
from ..store.sections import Built
from ..text import notes
from . import downloads, vector_indexes
from .compiler import Compiler
from .pack_checks import check_pack
from .recipe import Recipe
from .report import Report
from .workspace import locked


def _shipped(tag: str) -> PackFile:
    """Shipped packs extend only shipped ones, so a user's pack changes no tag but its own."""
    with suppress(PackError):
        return supply.read_shipped(tag)
    recipe, target = Recipe(home.RECIPES / tag), supply.shipped_file(tag)
    parent = _shipped(recipe.text("extends")) if recipe.has("extends") else None
    with locked(target):
        with suppress(PackError):
            return supply.read_shipped(tag)  # another process built it while this one waited
        pack = Compiler(recipe, parent).compile()
        packfile.write(target, packfile.without_parent(pack, parent) if parent else pack)
    return supply.read_shipped(tag)  # as any later build will find it, so that its dialects come out the same


def _parent_of(recipe: Recipe) -> PackFile | None:
    if not recipe.has("extends"):
        return None
    try:
        tag = catalogue.known_tag(recipe.text("extends"))
    except UnknownLanguageError as error:
        raise recipe.error("extends", str(error)) from None
    if tag != recipe.tag and tag in catalogue.user_tags():
        return packfile.read(catalogue.user_file(tag))
    if tag not in catalogue.shipped_tags():
        raise recipe.error("extends", "a pack cannot extend itself")
    return _shipped(tag)


def _draft(request: dict[str, str]) -> None:
    """A recipe's pack, written where the caller says and not installed."""
    recipe = Recipe(Path(request["folder"]))
    packfile.write(Path(request["file"]), Compiler(recipe, _parent_of(recipe)).compile())


def _build_recipe(request: dict[str, Any]) -> Built:
    recipe = Recipe(Path(request["folder"]))
    parent, report = _parent_of(recipe), Report(recipe)
    with notes.collected() as remarks:
        pack = Compiler(recipe, parent, report).compile()
    model = pack.header.get("model")
    if request["use_model"] and model and "path" not in model and not supply.find_model(model):
        downloads.fetch_model(model)  # first, so that a misspelt model does not replace a good pack
    with locked(catalogue.user_file(recipe.tag)):
        packfile.write(catalogue.user_file(recipe.tag), pack)
    inside = f"{recipe.folder}{os.sep}"
    return {"tag": recipe.tag, "read": report.lines, "notes": [n.removeprefix(inside) for n in dict.fromkeys(remarks)]}


JOBS: dict[str, Callable[[Any], object]] = {
    "shipped": lambda tag: _shipped(tag).header["tag"],
    "recipe": _build_recipe,
    "check": lambda file: check_pack(Path(file)),
    "draft": _draft,
    "model": downloads.fetch_model,
    "model index": vector_indexes.index_model,
    "embeddings": vector_indexes.index_embeddings,
}
