"""Which language tags exist, from recipes and pack headers alone."""

import re
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import UnknownLanguageError, require_text
from . import home

SUFFIX = ".chapas"
_TAG = re.compile(r"[a-z]{2,8}(-[a-z0-9]{1,16}){0,8}")
_listeners: list[Callable[[], None]] = []


class Listing(NamedTuple):
    tag: str
    distinct_letters: str
    user_file: Path | None


def on_change(forget: Callable[[], None]) -> None:
    """Register a cache to empty when this process builds, installs or removes a pack."""
    _listeners.append(forget)


def changed() -> None:
    for forget in _listeners:
        forget()


def canonical_tag(language: str) -> str | None:
    """The tag in BCP 47's usual case, or None if it is not well formed. Safe as a file name."""
    lower = language.strip().lower().replace("_", "-")
    if not _TAG.fullmatch(lower):
        return None
    public, marker, private = lower.partition("-x-")
    first, *rest = public.split("-")
    cased = [part.upper() if len(part) == 2 else part.title() if len(part) == 4 else part for part in rest]
    return "-".join([first, *cased]) + marker + private


@cache
def shipped_tags() -> tuple[str, ...]:
    return tuple(sorted(recipe.parent.name for recipe in home.RECIPES.glob("*/pack.toml")))


@cache
def shipped_recipe(tag: str) -> dict[str, Any]:
    return tomllib.loads((home.RECIPES / tag / "pack.toml").read_text(encoding="utf-8"))


def lineage(tag: str) -> list[str]:
    """A shipped tag and those it extends, nearest first."""
    parent = shipped_recipe(tag).get("extends")
    return [tag, *lineage(parent)] if parent else [tag]


def user_file(tag: str) -> Path:
    return home.user_packs_folder() / (tag + SUFFIX)


def user_tags() -> list[str]:
    try:
        names = [path.stem for path in home.user_packs_folder().iterdir() if path.suffix == SUFFIX]
    except OSError:
        return []
    return sorted(name for name in names if canonical_tag(name) == name)


def available_languages() -> list[str]:
    """The tags that can be used, built yet or not."""
    return sorted({*shipped_tags(), *user_tags()})


def find_shipped(tag: str) -> Listing:
    letters = (shipped_recipe(name).get("distinct_letters") for name in lineage(tag))
    return Listing(tag, next((found for found in letters if found is not None), ""), None)


def _plain_locale(locale: str) -> str | None:
    """Less what phones and shells add: es_UY.UTF-8, es_ES@euro, es-Latn-MX, en-US-u-mu-celsius, en_US_POSIX."""
    name = re.split(r"[.@#]|-[a-wyz]-|-posix$", locale.strip().lower().replace("_", "-"), maxsplit=1)[0]
    return canonical_tag(re.sub(r"^([a-z]+)-latn\b", r"\1", name).removesuffix("-"))


def known_tag(language: str) -> str:
    tag, tags = canonical_tag(require_text(language, "language")), available_languages()
    if tag not in tags:
        tag = _plain_locale(language)
    if tag is None or tag not in tags:
        raise UnknownLanguageError(f"no pack for {language[:60]!r}; choose from {', '.join(tags)}")
    return tag


def find(language: str) -> Listing:
    """A user's pack outranks a shipped one of the same tag."""
    tag = known_tag(language)
    if tag not in user_tags():
        return find_shipped(tag)
    from .packfile import read_header

    return Listing(tag, read_header(user_file(tag))["distinct_letters"], user_file(tag))
