"""Runs the parts of the benchmark that were asked for."""

import importlib
import importlib.metadata
import importlib.util
import json
import os
import platform
import sys
import tomllib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, cast

from ...errors import InputFileError, InvalidArgumentError
from ...store import catalogue, supply
from ...validator import Validator, setup
from ..cases import Case, read_cases
from . import accuracy, footprint, hints, other_checkers, report, server, speed
from .accuracy import OwnValidator
from .figures import Results, comparisons_in

_PACKAGE = Path(__file__).parents[2]
# A wheel carries the cases and targets inside the package; a checkout keeps them at its top level.
_SHIPPED = _PACKAGE / "benchmarks" if (_PACKAGE / "benchmarks").is_dir() else _PACKAGE.parents[1] / "benchmarks"
_CASE_FILES = (".jsonl", ".ndjson", ".csv", ".tsv", ".xlsx")
_EXTRA = "install the `bench` extra, as in: pip install '.[bench]'"


class Plan(NamedTuple):
    parts: Sequence[str]
    cases: list[Case]
    own: OwnValidator | None
    quick: bool
    blind: bool
    shipped_cases: bool
    deck_pairs: Callable[[str], list[hints.Pair]]
    """Every Chapa of a language's deck with every Consigna."""


def load_cases(paths: list[Path] | None, pack: str | None) -> list[Case]:
    files: list[Path] = []
    for path in paths or [_SHIPPED / "cases" / "heldout"]:
        files += sorted(f for f in path.glob("[!.~]*") if f.suffix.lower() in _CASE_FILES) if path.is_dir() else [path]
    cases = [case for file in files for case in read_cases(file)]
    if pack:
        tag = Validator(pack).language
        related = [c for c in cases if f"{tag}-".startswith(f"{c.language}-") or f"{c.language}".startswith(f"{tag}-")]
        cases = [replace(case, language=tag) for case in (cases if paths else related)]
    if not cases:
        raise InvalidArgumentError("there are no cases to run; give some with --cases")
    return [replace(case, language=catalogue.known_tag(case.language or "es-AR")) for case in cases]


def import_validator(name: str) -> OwnValidator:
    module, _, function = name.partition(":")
    sys.path.append(os.getcwd())  # an installed command does not look in the user's folder
    try:
        found = getattr(importlib.import_module(module), function)
    except Exception as error:  # the user's module may raise anything as it loads
        raise InvalidArgumentError(f"cannot load {name} as MODULE:FUNCTION: {error}") from None
    if not callable(found):
        raise InvalidArgumentError(f"{name} is not a function")
    return cast(OwnValidator, found)


def read_run(path: Path) -> Results:
    try:
        run = json.loads((path / "results.json" if path.is_dir() else path).read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        raise InputFileError(f"{path} is not a run's results: {error}") from None
    if not isinstance(run, dict) or run.get("format") != 1:
        raise InputFileError(f"{path} is not a run's results in format 1")
    try:
        list(report.comparison(cast(Results, run), cast(Results, run)))
    except (LookupError, TypeError, AttributeError, ValueError):
        raise InputFileError(f"{path} is damaged: some of a run's figures are missing") from None
    return cast(Results, run)


def _environment(languages: set[str], timed: str) -> dict[str, object]:
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    processors = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    packs = {language: supply.load_pack(catalogue.find(language)) for language in sorted(languages)}
    models = [model for pack in packs.values() if (model := pack.header.get("model"))]
    return {
        "processor": next(processors, platform.machine()),
        "cores": os.cpu_count(),
        "python": platform.python_version(),
        "versions": {name: importlib.metadata.version(name) for name in ("chapas-validate", "spacy", "wordfreq")},
        "packs": {tag: pack.checksum[:12] for tag, pack in packs.items()},
        "models": {model["name"]: model["version"] for model in models},
        "timed": timed,
    }


def _cases_to_time(cases: list[Case]) -> list[Case]:
    """Whole plays if there are any, in the language that has most."""
    statements = [case for case in cases if not case.pictures]
    chosen = [case for case in statements if accuracy.is_play(case)] or statements
    counts = Counter(case.language for case in chosen)
    return list({case.text: case for case in chosen if case.language == counts.most_common(1)[0][0]}.values())


def _main_dialects(cases: list[Case]) -> list[str]:
    """Of each language, the tag that has most cases."""
    tags = [tag for tag, _ in Counter(str(case.language) for case in cases).most_common()]
    return sorted({tag.partition("-")[0]: tag for tag in reversed(tags)}.values())


def _missing(plan: Plan) -> list[str]:
    absent = {name for name in ("matplotlib", "fastapi", "uvicorn") if importlib.util.find_spec(name) is None}
    notes = [f"For plots and more peers, {_EXTRA}"] if "matplotlib" in absent else []
    if "server" in plan.parts and absent - {"matplotlib"}:
        notes.append(f"The server was skipped: {_EXTRA}")
    languages = {str(case.language) for case in plan.cases}
    return notes + ([] if plan.quick else other_checkers.skipped(languages))


def measure(plan: Plan) -> Results:
    timed = _cases_to_time(plan.cases)
    if not timed and set(plan.parts) - {"accuracy", "hints"}:
        raise InvalidArgumentError("only statements are timed, and these cases are all pictures; ask for `accuracy`")
    language = str((timed or plan.cases)[0].language)
    languages = {str(case.language) for case in plan.cases} if "accuracy" in plan.parts else {language}
    setup(*sorted(languages))
    results: Results = {"format": 1, "environment": _environment(languages, language), "notes": _missing(plan)}
    if "speed" in plan.parts:
        accented = [c for c in plan.cases if c.language == language and not c.pictures and not c.text.isascii()]
        results["speed"] = speed.run(timed, accented, language, plan.own, plan.quick)
    if "memory" in plan.parts:
        results["memory"] = footprint.run(timed, language, plan.quick)
    if not plan.quick and "speed" in plan.parts:
        results["speed"] |= footprint.against_checkers(plan.cases, language)
    if "server" in plan.parts and all(map(importlib.util.find_spec, ("fastapi", "uvicorn"))):
        results["server"] = server.run(timed, language)
    for tag in _main_dialects(plan.cases) if "hints" in plan.parts else ():
        results["hints"] = results.get("hints", {}) | hints.run(tag, plan.deck_pairs(tag), plan.quick)
    if "accuracy" in plan.parts:
        cases = plan.cases + (accuracy.random_words(plan.cases) if plan.shipped_cases else [])
        results["accuracy"] = accuracy.run(cases, plan.own, not plan.quick)
        for section in results["accuracy"].values() if plan.blind else ():
            section["misses"] = []
    targets = tomllib.loads((_SHIPPED / "targets.toml").read_text(encoding="utf-8"))
    for rows in comparisons_in(results).values():
        for name, row in rows.items():
            if target := targets.get(name.partition(";")[0]):  # a row may name its language after a semicolon
                row["target"] = target
    return results
