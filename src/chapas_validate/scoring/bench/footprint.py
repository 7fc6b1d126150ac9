"""Start-up time and memory, each measured in new processes."""

from collections.abc import Sequence

from ...store import catalogue
from ...validator import setup
from ..cases import Case
from . import accuracy, other_checkers, peers
from .children import Probed, probe_once
from .figures import Comparisons, compare, measured, timing
from .speed import plays_of

_RUNS, _QUICK_RUNS = 7, 1
_INVENTED, _QUICK_INVENTED = 100_000, 4000
_LONGEST_BUILD, _LARGEST_BUILD = 30.0, 1500.0
_STOCK = "loading the stock model"
_CHECKED = 1000


def _time_and_memory(name: str, ours: Sequence[Probed], theirs: Sequence[Probed]) -> Comparisons:
    seconds, megabytes = (
        [measured([getattr(p, key) for p in runs]) for runs in (ours, theirs)] for key in ("seconds", "megabytes")
    )
    return {
        f"{name}, time": compare(seconds[0], seconds[1], "s", _STOCK),
        f"{name}, peak memory": compare(megabytes[0], megabytes[1], "MB", _STOCK),
    }


def _start_up(cases: Sequence[Case], language: str, runs: int) -> Comparisons:
    """In turns, so that a shared machine's slow spells fall on all. Each first ruling is of another play."""
    four = [language, *(tag for tag in ("es-AR", "en-US", "it", "pt-BR") if tag[:2] != language[:2])][:4]
    setup(*four)
    plays, folder = plays_of(cases), str(peers.model_folder(language))
    turns = [
        (
            probe_once("stock", folder=folder, texts=[]),
            probe_once("game", language=language, plays=[plays[run % len(plays)]]),
            probe_once("load", languages=[language]),
        )
        for run in range(runs)
    ]
    stock, first, loaded = zip(*turns, strict=True)
    rows = _time_and_memory("new process to first ruling", first, stock) | _time_and_memory("load()", loaded, stock)
    several = _time_and_memory("four languages loaded", [probe_once("load", languages=four)], stock)
    return rows | several


def run(cases: Sequence[Case], language: str, quick: bool) -> Comparisons:
    runs, invented = (_QUICK_RUNS, _QUICK_INVENTED) if quick else (_RUNS, _INVENTED)
    ours, theirs = (measured([probe_once(n).seconds for _ in range(runs)]) for n in ("import_matcher", "import_spacy"))
    rows = {"import and one match": compare(ours, theirs, "s", "import spacy")}
    if peers.model_folder(language):
        rows |= _start_up(cases, language, runs)
    memory = probe_once("invented_words", language=language, count=invented)
    rows[f"peak memory after {invented:,} invented statements"] = compare(
        measured([memory.megabytes]), measured([memory.earlier_megabytes]), "MB", "after a quarter"
    )
    for tag in () if quick else (tag for tag in catalogue.shipped_tags() if "-" not in tag):
        built = probe_once("build", tag=tag)
        rows[f"building {tag}, time"] = compare(measured([built.seconds]), {"value": _LONGEST_BUILD}, "s", "the limit")
        rows[f"building {tag}, peak memory"] = compare(
            measured([built.megabytes]), {"value": _LARGEST_BUILD}, "MB", "the limit"
        )
    return rows


def against_checkers(cases: Sequence[Case], timed: str) -> Comparisons:
    """Time and memory on the same statements, with no Consigna, since the other checkers know of none."""
    rows: Comparisons = {}
    english = {str(case.language) for case in cases if accuracy.is_play(case) and str(case.language).startswith("en")}
    for language in sorted({timed, *english}):
        own = [case for case in cases if case.language == language and not case.pictures]
        chosen = ([case for case in own if accuracy.is_play(case)] or own)[:_CHECKED]
        ours = probe_once("game", language=language, plays=[[case.text, case.chapa, None] for case in chosen])
        for name in other_checkers.available([language]):
            theirs = other_checkers.check(name, [case.text for case in chosen], language)
            rows[f"{language} against {name}, median"] = compare(timing(ours.each), timing(theirs.seconds), "µs", name)
            rows[f"{language} against {name}, peak memory"] = compare(
                measured([ours.megabytes]), measured([theirs.megabytes]), "MB", name
            )
    return rows
