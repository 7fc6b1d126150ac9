"""Works out what a recipe's table objects to: regional words, regional spellings, features and bans."""

import re

from ..lexicon.lexicon import Lexicon
from ..lexicon.patterns import pattern_of
from ..store.sections import LATIN_AMERICA, DialectSettings
from ..text.words import key_of
from .hunspell_files import SpellingDictionary
from .recipe import Recipe
from .wordlists import Mark, list_word


def spelling_marks(recipe: Recipe, by_region: dict[str, SpellingDictionary], words: list[str]) -> list[Mark]:
    """Forms that one region's dictionary has and another's has only when respelt, as colour and color."""
    marks = []
    for table in recipe.tables("spelling"):
        if not {table.get("from"), table.get("to")} <= by_region.keys():
            raise recipe.error("spelling", "`from` and `to` must be the `region` of two [[hunspell]] dictionaries")
        home, away = by_region[table["from"]], by_region[table["to"]]
        try:
            swaps = [(pattern_of(old), new) for old, new in (swap.split(">") for swap in table.get("swap", "").split())]
            any_swap = pattern_of("|".join(swap.split(">")[0] for swap in table.get("swap", "").split())).search
            for word in filter(any_swap, words):
                if home.roots_of(word) and not away.roots_of(word):
                    respelt = (pattern.sub(new, word) for pattern, new in swaps)
                    if other := next((form for form in respelt if form != word and away.roots_of(form)), None):
                        marks.append(Mark(word, "", table["from"], other))
        except (re.error, ValueError) as error:
            raise recipe.error("swap", f"`swap` is a list of pattern>replacement ({error})") from None
    return marks


def _forms_of(word: str, lexicon: Lexicon) -> list[str]:
    """The word and its lemma, and a noun's other forms, which a list may also hold as lemmas of their own."""
    readings = [r for r in lexicon.listed(key_of(word)) if r.spelling == word and "name" not in r.features]
    likely = [r for r in readings if r.weight > max(other.weight for other in readings) - 1]
    sisters = [sister.spelling for reading in likely if "noun" in reading.features for sister in reading.sisters()]
    return [word, *(reading.lemma for reading in likely), *sisters]


def dialect_settings(
    recipe: Recipe, inherited: DialectSettings, lexicon: Lexicon, marks: list[Mark], added: set[str], banned: set[str]
) -> DialectSettings:
    """A word that the recipe adds is at home here, whatever the pack it extends says of it."""
    features = list(lexicon.tables.get("dialect_features", {}))
    for key in ("allow", "forbid"):
        if unknown := [name for name in recipe.texts(key) if name not in features]:
            choices = ", ".join(features) or "none"
            raise recipe.error(key, f"this language has no feature {unknown[0]!r}; it has {choices}")
    regions = [region.upper() for region in recipe.texts("regions")]
    if not recipe.has("regions"):
        own = re.findall(r"-([A-Z]{2})\b", recipe.tag)
        # A country within Latin America is not at home to the words of all the others.
        wider = [region for region in inherited.get("regions", []) if not (own and region == LATIN_AMERICA)]
        regions = list(dict.fromkeys([*own, *wider]))
    added = added | {
        form for word in recipe.preferences() for form in _forms_of(list_word(word, str(recipe.path)), lexicon)
    }
    table = {word: rows for word, rows in inherited.get("marks", {}).items() if word not in added}
    for mark in marks:
        table.setdefault(mark.word, []).append(list(mark[1:]))
    for local, others in recipe.preferences().items():
        for other in others:
            for form in _forms_of(list_word(other, str(recipe.path)), lexicon):
                table[form] = [["", "", list_word(local, str(recipe.path))]]
    return {
        "regions": regions,
        "forbid": sorted({*inherited.get("forbid", []), *recipe.texts("forbid")} - {*recipe.texts("allow")}),
        "ban": sorted({*inherited.get("ban", [])} - added | banned),
        "marks": table,
    }
