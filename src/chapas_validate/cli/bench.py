"""`chapas bench`."""

import argparse
import json
import time
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import InvalidArgumentError

if TYPE_CHECKING:
    from ..scoring.bench.hints import Pair

_PARTS = ("accuracy", "speed", "memory", "server", "hints")


def add_to(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"any of {', '.join(_PARTS)}; default: all")
    add("--cases", nargs="+", type=Path, metavar="F", help="case files or folders; default: the held-out cases")
    add("--pack", metavar="TAG", help="rule every case under this pack; default cases: those of its language")
    add("--validator", metavar="MODULE:FUNCTION", help="also run function(text, chapa, language)")
    add("--blind", action="store_true", help="neither print nor save the misses, so the cases stay unseen")
    add("--quick", action="store_true", help="skip the peers' accuracy and the builds; fewer runs")
    add("--out", type=Path, metavar="DIR", help="default: a new folder here")
    add("--compare", nargs=2, type=Path, metavar="RUN", help="compare two earlier runs, and do nothing else")
    parser.set_defaults(run=run)


def _deck_pairs(language: str) -> list["Pair"]:
    from ..games import shipped_decks

    decks = shipped_decks(language)
    return [(chapa.letters, consigna) for chapa in decks.chapas for consigna in decks.consignas]


def run(arguments: argparse.Namespace) -> int:
    from ..scoring.bench import plots, report, suite

    if arguments.compare:
        print(*report.comparison(*map(suite.read_run, arguments.compare)), sep="\n")
        return 0
    if unknown := set(arguments.parts) - set(_PARTS):
        raise InvalidArgumentError(f"no part is called {min(unknown)}; choose from {', '.join(_PARTS)}")
    cases = suite.load_cases(arguments.cases, arguments.pack)
    own = suite.import_validator(arguments.validator) if arguments.validator else None
    folder = arguments.out or Path(time.strftime("chapas-bench-%Y%m%d-%H%M%S"))
    folder.mkdir(parents=True, exist_ok=True)  # first, so that no long run is lost for want of a place
    plan = suite.Plan(
        arguments.parts or _PARTS, cases, own, arguments.quick, arguments.blind, not arguments.cases, _deck_pairs
    )
    results = suite.measure(plan)
    (folder / "results.json").write_text(json.dumps(results, indent=1), encoding="utf-8")
    print(json.dumps(results["environment"]), *report.lines(results, not arguments.blind), sep="\n")
    print(f"\nWrote results.json{' and plots' * plots.draw(results, folder)} to {folder}")
    return 0
