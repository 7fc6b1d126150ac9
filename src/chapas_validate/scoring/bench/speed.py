"""Times, beside peers that take their turns on the same distinct statements."""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from ...matcher import find_chapas, initials, matches_initials
from ...validator import Validator
from ..cases import Case
from . import peers
from .accuracy import OwnValidator
from .children import probe_once
from .figures import Comparisons, compare, measured, timing
from .worst_inputs import worst_calls

_WARM_UP, _TIMED = 150, 1000
_RUNS, _QUICK_RUNS = 5, 1
_PASSES = 31
_TABLE = 8
_STOCK = "a stock spaCy call"


def plays_of(cases: Sequence[Case]) -> list[list[str]]:
    """Text, Chapa and Consigna, shuffled."""
    plays = [[case.text, case.chapa, case.consigna or "Cine y TV"] for case in cases]
    random.Random(0).shuffle(plays)
    return plays


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _matcher(pairs: list[tuple[str, str]], language: str, suffix: str) -> Comparisons:
    table, validator = [chapa for _, chapa in pairs[:_TABLE]], Validator(language)
    one_liner = peers.unidecode_one_liner
    works: dict[str, Callable[[], object]] = {
        "peer": lambda: [one_liner(text, chapa) for text, chapa in pairs],
        "matches_initials": lambda: [matches_initials(text, chapa, language) for text, chapa in pairs],
        "Validator.matches_initials": lambda: [validator.matches_initials(text, chapa) for text, chapa in pairs],
        "initials": lambda: [initials(text, language) for text, _ in pairs],
        f"find_chapas on a table of {_TABLE}": lambda: [find_chapas(text, table, language) for text, _ in pairs],
    }
    passes = [[_seconds(work) / len(pairs) for work in works.values()] for _ in range(_PASSES)]
    times = {name: timing(column) for name, column in zip(works, zip(*passes, strict=True), strict=True)}
    peer = times.pop("peer")
    return {name + suffix: compare(ours, peer, "µs", "Unidecode and a regex") for name, ours in times.items()}


def _game(plays: list[list[str]], language: str, runs: int) -> Comparisons:
    """New processes with no `load()`. Each play is timed once, the first time that its process sees it."""
    plays, folder = plays[: _WARM_UP + _TIMED], str(peers.model_folder(language))
    warm_up = min(_WARM_UP, len(plays) // 4)
    ours: list[float] = []
    stock: list[float] = []
    slowest, loading = [], []
    for _ in range(runs):
        each = probe_once("game", language=language, plays=plays).each
        theirs = probe_once("stock", folder=folder, texts=[text for text, _, _ in plays])
        ours += each[warm_up:]
        stock += theirs.each[warm_up:]
        slowest.append(max(each))
        loading.append(theirs.seconds - sum(theirs.each))
    mean = statistics.fmean
    return {
        "a play with its Consigna, median": compare(timing(ours), timing(stock), "µs", _STOCK),
        "a play with its Consigna, mean": compare(timing(ours, mean), timing(stock, mean), "µs", _STOCK),
        "slowest of 1,000 plays with no load()": compare(
            measured(slowest), measured(loading), "s", "loading the stock model"
        ),
    }


def _batches(plays: list[list[str]], language: str) -> Comparisons:
    warm_up, timed = plays[: len(plays) // 8], plays[len(plays) // 8 :]

    ours = probe_once("batch", language=language, warm_up=warm_up, plays=timed)
    piped = probe_once("stock", folder=str(peers.model_folder(language)), texts=[t for t, _, _ in timed], piped=True)
    pipe = timing([piped.each[-1] / len(timed)])
    return {"validate_many, a play": compare(timing([ours.each[-1] / len(timed)]), pipe, "µs", "nlp.pipe")}


def _worst_inputs(plays: list[list[str]], language: str) -> Comparisons:
    validator = Validator(language).load()
    ordinary = [_seconds(partial(validator.validate, text, chapa, consigna=theme)) for text, chapa, theme in plays]
    # Three inputs of each kind, so that one collection of garbage does not pass for the cost of any.
    tries = [{name: _seconds(call) for name, call in worst_calls(validator, seed).items()} for seed in range(3)]
    dearest = max(([times[name] for times in tries] for name in tries[0]), key=statistics.median)
    return {"dearest of the worst inputs": compare(timing(dearest), timing(ordinary), "µs", "an ordinary ruling")}


def _against_own(plays: list[list[str]], language: str, own: OwnValidator) -> Comparisons:
    def theirs(text: str, chapa: str) -> None:
        with suppress(Exception):  # the accuracy part lists these
            own(text, chapa, language)

    ours = probe_once("game", language=language, plays=[[text, chapa, None] for text, chapa, _ in plays]).each
    times = [_seconds(partial(theirs, text, chapa)) for text, chapa, _ in plays]
    return {"a ruling, median, against yours": compare(timing(ours), timing(times), "µs", "your validator")}


def run(
    cases: Sequence[Case], accented: Sequence[Case], language: str, own: OwnValidator | None, quick: bool
) -> Comparisons:
    plays = plays_of(cases)
    # Unidecode has a short cut for ASCII, so text with accents and text without are timed apart.
    rows: Comparisons = {}
    for suffix, chosen in (("", accented), (", with no accents", [case for case in cases if case.text.isascii()])):
        rows |= _matcher([(case.text, case.chapa) for case in chosen], language, suffix) if chosen else {}
    if peers.model_folder(language):
        rows |= _game(plays, language, _QUICK_RUNS if quick else _RUNS) | _batches(plays, language)
    return rows | _worst_inputs(plays, language) | (_against_own(plays, language, own) if own else {})
