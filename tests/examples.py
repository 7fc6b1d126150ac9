"""The examples that stand above the shipped grammars' rules."""

import re
from functools import cache
from typing import NamedTuple

from chapas_validate.grammar.rules import RuleSet
from chapas_validate.store.home import RECIPES

_EXAMPLE = re.compile(r"#([>!]) (?:([a-z]{2}(?:-[A-Z]{2})?): )?(.+)")


class Example(NamedTuple):
    language: str
    text: str
    accepted: bool
    rule: str
    """The origin of the rule below it."""


def rule_files():
    """Each file with the name that a built pack knows it by."""
    own = {path: path.relative_to(RECIPES).as_posix() for path in RECIPES.glob("*/grammar/*.rules")}
    return own | {path: f"romance/{path.name}" for path in RECIPES.glob("shared/romance/*.rules")}


def rule_origins():
    shared = [(name, path.read_text(encoding="utf-8")) for path, name in rule_files().items()]
    origins = set()
    for language in {name.partition("/")[0] for name, _ in shared} - {"romance"}:
        files = [file for folder in ("romance", language) for file in shared if file[0].startswith(f"{folder}/")]
        origins |= {rule.origin for rule in RuleSet(files).rules}
    return origins


@cache
def examples():
    found = []
    for path, name in sorted(rule_files().items()):
        lines = path.read_text(encoding="utf-8").splitlines()
        for index, line in enumerate(lines):
            if match := _EXAMPLE.fullmatch(line):
                below = next((n for n in range(index, len(lines)) if not lines[n].startswith("#")), index)
                language = match[2] or name.partition("/")[0]
                found.append(Example(language, match[3], match[1] == ">", f"{name}, line {below + 1}"))
    return found
