"""Inflects lemmas, and guesses the class of unlisted words, by the tables of a pack's morphology file."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from ..errors import PackError
from ..store.sections import MorphologyTables
from .patterns import pattern_of

Features = frozenset[str]
Attested = Callable[[str, str], bool]
"""Whether a spelling dictionary derives this form (second) from this lemma (first)."""

_STRESS_MARKS = dict.fromkeys(map(ord, "\u0300\u0301\u0302"))
_ADDED_MARKS = {"acute": "\u0301", "grave": "\u0300", "circumflex": "\u0302"}
_TEMPLATE = re.compile(r"(?:[^{}]|\{\d{0,2}(?::(?:plain|acute|grave|circumflex))?\}){0,200}").fullmatch
_LONGEST_STEM = 200
_MOST_FORMS = 5000
_CAPITALS = frozenset("ABCDEFGHIJKLMNOPQRSTUVWXYZ")


class MorphologyError(PackError):
    """A mistake in the tables that shows only on some word."""


def features_of(names: str) -> Features:
    return frozenset(names.split())


def cell_prior(tables: MorphologyTables, cell: Features) -> float:
    """How much rarer than its lemma a form of this cell tends to be."""
    return float(sum(shift for names, shift in tables.get("priors", {}).items() if cell.issuperset(names.split())))


class _Group(str):
    """A regex group in a template, where `{1:plain}` drops its stress marks and `{1:acute}` adds one."""

    def __format__(self, spec: str) -> str:
        if spec == "plain":
            return unicodedata.normalize("NFC", unicodedata.normalize("NFD", self).translate(_STRESS_MARKS))
        return unicodedata.normalize("NFC", self + _ADDED_MARKS[spec]) if spec else self[:]


@lru_cache(4096)
def check_template(template: str) -> bool:
    """`str.format` could also reach into objects, so it gets only numbered groups. True if any takes a mark."""
    if not _TEMPLATE(template):
        marks = ", ".join(["plain", *_ADDED_MARKS])
        raise ValueError(f"the template {template[:60]!r} may hold only groups such as {{1}} or {{1:MARK}}: {marks}")
    return ":" in template


def fill(template: str, match: re.Match[str]) -> str:
    groups = (match[0], *match.groups(""))
    try:
        return template.format(*(map(_Group, groups) if check_template(template) else groups))
    except (IndexError, ValueError) as error:
        raise MorphologyError(f"the template {template[:60]!r} cannot be filled ({error})") from None


def _too_long(text: str) -> MorphologyError:
    return MorphologyError(f"the pack's morphology makes a word too long: {text[:40]!r}…")


class Rewrites:
    """Spelling rules, applied in order to text in which `|` marks where an ending joins its stem."""

    def __init__(self, rules: list[list[str]]) -> None:
        self._rules = [(pattern_of(pattern, re.MULTILINE).sub, partial(fill, template)) for pattern, template in rules]
        for _, template in rules:
            check_template(template)

    def __call__(self, text: str) -> str:
        longest = 2 * len(text) + _LONGEST_STEM
        for substitute, new in self._rules:
            text = substitute(new, text)
            if len(text) > longest:
                raise _too_long(text)
        return text.replace("|", "")


class FeatureTest:
    """`verb inf | noun !pl`: alternatives, each of features that must be present or absent."""

    def __init__(self, source: str) -> None:
        self._options = [
            (frozenset(n for n in names if n[0] != "!"), frozenset(n[1:] for n in names if n[0] == "!"))
            for names in map(str.split, source.split("|"))
        ]

    def __call__(self, features: Features) -> bool:
        return any(present <= features and absent.isdisjoint(features) for present, absent in self._options)


class _Condition:
    """A lemma's shape, with forms that a dictionary must know (`~`: under any lemma; `!`: must not know)."""

    def __init__(self, table: dict[str, Any]) -> None:
        self.match = pattern_of(table.get("lemma", ".+")).fullmatch
        self._probes: list[str] = table.get("attested", "").split()
        for template in [*self._probes, *table.get("stems", {}).values()]:
            check_template(template)

    def holds(self, match: re.Match[str], attested: Attested) -> bool:
        for probe in self._probes:
            form = fill(probe.lstrip("!~"), match)
            if attested(form if "~" in probe else match[0], form) == probe.startswith("!"):
                return False
        return True


@dataclass(frozen=True)
class _Paradigm:
    applies: FeatureTest
    condition: _Condition
    stems: dict[str, str]
    rows: dict[str, str]
    layout: str
    """All forms as one format string, a line each, so that one pass of the spelling rules serves them all."""
    cells: tuple[str, ...]


class Morphology:
    def __init__(self, tables: MorphologyTables) -> None:
        self._rows: dict[str, list[str]] = tables.get("rows", {})
        self._joins = {name: Rewrites(rules) for name, rules in tables.get("joins", {}).items()}
        self._listed_rows: dict[str, list[str]] = tables.get("listed_forms", {})
        self._paradigms: list[_Paradigm] = []
        named = {table["name"]: table for table in tables.get("paradigm", []) if "name" in table}
        for table in tables.get("paradigm", []):
            merged = _inherit(table, named)
            if unknown := merged.keys() - {"name", "like", "for", "lemma", "attested", "stems", *self._rows}:
                raise ValueError(f"a paradigm has the row {min(unknown)!r}, which is not in [rows]")
            rows = {name: merged[name] for name in self._rows if name in merged}
            test = FeatureTest(merged["for"])
            _check_stems(merged["stems"], rows)
            self._paradigms.append(_Paradigm(test, _Condition(merged), merged["stems"], rows, *self._lay_out(rows)))
        self._by_features: dict[Features, list[_Paradigm]] = {}
        self._lemma_guesses = [(_Condition(g), _options(g["is"])) for g in tables.get("guess", []) if "lemma" in g]
        self._form_guesses = [
            (pattern_of(g["form"]), _options(g["is"])) for g in tables.get("guess", []) if "form" in g
        ]

    def _lay_out(self, rows: dict[str, str]) -> tuple[str, tuple[str, ...]]:
        lines, cells = list[str](), list[str]()
        for name, row in rows.items():
            if "{" in row or "}" in row or len(lines) + row.count("/") > _MOST_FORMS:
                raise ValueError(f"the row {name} holds braces, or too many forms")
            if len(row.split()) != len(self._rows[name]):
                raise ValueError(f"the row {name} = {row!r} should have {len(self._rows[name])} forms")
            for cell, forms in zip(self._rows[name], row.split(), strict=True):
                for form in forms.split("/") if forms != "-" else ():
                    lines.append(re.sub("[A-Z]", r"{\g<0>}|", form))
                    cells.append(cell)
        return "\n".join(lines), tuple(cells)

    def inflect(
        self, lemma: str, word_class: str, features: Features, listed: tuple[str, ...], attested: Attested
    ) -> tuple[list[str], tuple[str, ...]]:
        """The forms and their cells' features, by the first paradigm that fits. `listed` are irregular forms."""
        if features not in self._by_features:
            self._by_features[features] = [paradigm for paradigm in self._paradigms if paradigm.applies(features)]
        for paradigm in self._by_features[features]:
            match = paradigm.condition.match(lemma)
            if match and paradigm.condition.holds(match, attested):
                break
        else:
            return [lemma, *listed], ("",) * (1 + len(listed))
        stems = {"L": lemma}
        for name, template in sorted(paradigm.stems.items()):
            whole = re.sub("[A-Z]", lambda stem: stems[stem[0]], template) if _has_stem(template) else template
            stems[name] = fill(whole, match)
            if len(stems[name]) > _LONGEST_STEM:
                raise _too_long(stems[name])
        layout, cells = paradigm.layout, paradigm.cells
        if listed:
            layout, cells = self._lay_out(self._with_listed_forms(paradigm.rows, word_class, lemma, listed))
        forms = layout.format_map(stems)
        join = self._joins.get(word_class)
        return (join(forms) if join else forms.replace("|", "")).split("\n"), cells

    def _with_listed_forms(
        self, rows: dict[str, str], word_class: str, lemma: str, listed: tuple[str, ...]
    ) -> dict[str, str]:
        """Listed forms replace the rows named for their class, or else the paradigm's forms after the lemma's own."""
        names = self._listed_rows.get(word_class, [])
        if names and all(name in rows for name in names[: len(listed)]):
            return rows | dict(zip(names, listed, strict=False))
        given = iter([lemma, *listed])
        return {name: " ".join(next(given, form) for form in row.split()) for name, row in rows.items()}

    def guess_lemma(self, lemma: str, attested: Attested | None) -> Iterator[Features]:
        """What a lemma may be, by the first rule that fits. With no dictionary to ask, by the first of each class."""
        seen: set[str] = set()
        for condition, options in self._lemma_guesses:
            match = condition.match(lemma)
            if match and (attested is None or condition.holds(match, attested)):
                yield from (features for word_class, features in options if word_class not in seen)
                if attested:
                    return
                seen.update(word_class for word_class, _ in options)

    def guess_form(self, form: str) -> list[Features]:
        options = next((options for pattern, options in self._form_guesses if pattern.fullmatch(form)), None)
        return [features for _, features in options or _options("noun | adj")]


def _check_stems(stems: dict[str, str], rows: dict[str, str]) -> None:
    defined = {"L"}
    for name, text in [*sorted(stems.items()), ("", "".join(rows.values()))]:
        if unknown := _CAPITALS.intersection(text) - defined:
            raise ValueError(f"a paradigm uses the stem {min(unknown)}, which is not among its earlier `stems`")
        defined.add(name)


def _has_stem(template: str) -> bool:
    return not template.islower() and template != template.lower()


def _options(source: str) -> list[tuple[str, Features]]:
    return [(option.split()[0], features_of(option)) for option in source.split("|")]


def _inherit(table: dict[str, Any], named: dict[str, dict[str, Any]]) -> dict[str, Any]:
    if "like" not in table:
        return {"stems": {}} | table
    if table["like"] not in named:
        raise ValueError(f"no paradigm is named {table['like']!r}")
    base = _inherit(named[table["like"]], named)
    base.pop("attested", None)
    return base | table | {"stems": base["stems"] | table.get("stems", {})}
