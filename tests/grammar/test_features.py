import tomllib
from collections import Counter
from functools import cache

from chapas_validate.builder.recipe import Recipe
from chapas_validate.builder.wordlists import read_entries
from chapas_validate.grammar.rules import RuleSet
from chapas_validate.store.home import RECIPES

from ..support import LANGUAGES, for_each_language


@cache
def declared(folder):
    return tomllib.loads((RECIPES / folder / "features.toml").read_text(encoding="utf-8"))


@cache
def used(language):
    recipe = Recipe(RECIPES / language)
    rules = RuleSet((path.name, path.read_text(encoding="utf-8")) for path in recipe.files("grammar"))
    lists = [path for key in ("add", "function_words", "regional") for path in recipe.files(key)]
    tables = tomllib.loads((RECIPES / language / "morphology.toml").read_text(encoding="utf-8"))
    inflected = [cell for row in tables["rows"].values() for cell in row]
    inflected += [table.get(key, "") for table in tables.get("derivation", []) for key in ("add", "becomes")]
    return {
        *(name for name in rules.bits if not name.startswith(("=", "also_"))),
        *(name for path in lists for entry in read_entries(path, "") for name in entry.features),
        *" ".join(inflected).split(),
    }


@for_each_language
def test_each_feature_is_declared_with_its_meaning(language):
    meanings = declared("shared") | declared(language)
    assert sorted(name for name in used(language) if len(meanings.get(name, "")) < 4) == []


def test_no_feature_is_declared_twice():
    counts = Counter(name for folder in ["shared", *LANGUAGES] for name in declared(folder))
    assert sorted(name for name, count in counts.items() if count > 1) == []
