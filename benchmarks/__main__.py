"""Measures accuracy, speed, memory and the server. Prints tables, and writes JSON and plots."""

import argparse
import importlib
import importlib.metadata
import json
import os
import platform
import sys
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from chapas_validate import ChapasError, InputFileError, InvalidArgumentError, Validator, packs, setup
from chapas_validate.scoring.cases import Case, read_cases

from . import accuracy, footprint, report, server, speed

_HERE = Path(__file__).parent
_PARTS = ("accuracy", "speed", "memory", "server")


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(_PARTS)}; default: all")
    parser.add_argument(
        "--cases", nargs="+", type=Path, metavar="F", help="case files or folders; default: the held-out cases"
    )
    parser.add_argument(
        "--pack", metavar="TAG", help="rule every case under this pack; default cases: those of its language"
    )
    parser.add_argument("--validator", metavar="MODULE:FUNCTION", help="also run function(text, chapa, language)")
    parser.add_argument(
        "--blind", action="store_true", help="neither print nor save the misses, so the cases stay unseen"
    )
    parser.add_argument(
        "--quick", action="store_true", help="skip the peers' accuracy and the builds; fewer invented words"
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: a new folder in benchmarks/results")
    parser.add_argument(
        "--compare", nargs=2, type=Path, metavar="RUN", help="compare two earlier runs, and do nothing else"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(_PARTS):
        parser.error(f"no part is called {min(unknown)}; choose from {', '.join(_PARTS)}")
    return arguments


def _load_cases(arguments: argparse.Namespace) -> list[Case]:
    paths = arguments.cases or [_HERE / "cases" / "heldout"]
    files = [file for path in paths for file in (sorted(path.glob("*.jsonl")) if path.is_dir() else [path])]
    cases = [case for file in files for case in read_cases(file)]
    if arguments.pack:
        tag = Validator(arguments.pack).language
        if not arguments.cases:
            cases = [
                case
                for case in cases
                if f"{tag}-".startswith(f"{case.language}-") or str(case.language).startswith(f"{tag}-")
            ]
        cases = [replace(case, language=tag) for case in cases]
    if not cases:
        raise InvalidArgumentError("there are no cases to run; give some with --cases")
    return [replace(case, language=case.language or "es-AR") for case in cases]


def _import_validator(name: str | None) -> Any:
    if name is None:
        return None
    module, _, function = name.partition(":")
    try:
        return getattr(importlib.import_module(module), function)
    except (ImportError, AttributeError, ValueError) as error:
        raise InvalidArgumentError(f"cannot load {name} as MODULE:FUNCTION: {error}") from None


def _environment(languages: set[str]) -> dict[str, Any]:
    cpuinfo = Path("/proc/cpuinfo")
    models = (
        [line for line in cpuinfo.read_text().splitlines() if line.startswith("model name")] if cpuinfo.exists() else []
    )
    infos = {language: packs.info(language) for language in sorted(languages)}
    return {
        "processor": models[0].partition(":")[2].strip() if models else platform.machine(),
        "cores": os.cpu_count(),
        "python": platform.python_version(),
        "versions": {name: importlib.metadata.version(name) for name in ("chapas-validate", "spacy", "wordfreq")},
        "packs": {tag: info["checksum"][:12] for tag, info in infos.items()},
        "models": {info["model"]["name"]: info["model"]["version"] for info in infos.values() if info["model"]},
    }


def _read_run(path: Path) -> dict[str, Any]:
    try:
        run = json.loads((path / "results.json" if path.is_dir() else path).read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        raise InputFileError(f"{path} is not a run's results: {error}") from None
    if not isinstance(run, dict) or run.get("format") != 1:
        raise InputFileError(f"{path} is not a run's results in format 1")
    return run


def _measure(arguments: argparse.Namespace) -> dict[str, Any]:
    parts, cases, own = arguments.parts or _PARTS, _load_cases(arguments), _import_validator(arguments.validator)
    plain = [case for case in cases if accuracy.section_of(case).startswith("Statements")] or cases
    language = max(sorted({case.language for case in plain}), key=[case.language for case in plain].count)
    timed = [case for case in plain if case.language == language]
    languages = {case.language for case in cases} if "accuracy" in parts else {language}
    setup(*sorted(languages))
    results: dict[str, Any] = {"format": 1, "environment": _environment(languages) | {"timed": language}}
    # Speed goes first: after the accuracy run, every word would be in the caches.
    if "speed" in parts:
        results["speed"] = speed.run(timed, language, own)
    if "memory" in parts:
        results["memory"] = footprint.run(timed, language, 20_000 if arguments.quick else 200_000, not arguments.quick)
    if "server" in parts:
        results["server"] = server.run(timed, language)
    if "accuracy" in parts:
        results["accuracy"] = accuracy.run(cases, own, not arguments.quick)
        for section in results["accuracy"].values() if arguments.blind else ():
            section["misses"] = []
    return results


def main() -> None:
    arguments = _arguments()
    if arguments.compare:
        print(*report.comparison(*map(_read_run, arguments.compare)), sep="\n")
        return
    results = _measure(arguments)
    print(json.dumps(results["environment"]), *report.lines(results, not arguments.blind), sep="\n")
    folder = arguments.out or _HERE / "results" / time.strftime("%Y%m%d-%H%M%S")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "results.json").write_text(json.dumps(results, indent=1), encoding="utf-8")
    report.plot(results, folder)
    print(f"\nWrote results.json and plots to {folder}")


if __name__ == "__main__":
    try:
        main()
    except ChapasError as error:
        print(f"benchmarks: {error}", file=sys.stderr)
        sys.exit(2)
