"""Times, beside peers in the same process and on the same distinct statements."""

import multiprocessing
import random
import statistics
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from chapas_validate import Validator, matches_initials
from chapas_validate.scoring.cases import Case

from . import peers
from .intervals import timing

Claim = tuple[str, str]
_TURN = 200


def row(ours: Any, peer: Any, unit: str, peer_name: str) -> dict[str, Any]:
    """`ratio` is ours over the peer's, so lower is better."""
    ours, peer = (value if isinstance(value, dict) else {"value": round(value, 3)} for value in (ours, peer))
    return {
        "ours": ours,
        "peer": peer,
        "unit": unit,
        "peer_name": peer_name,
        "ratio": round(ours["value"] / peer["value"], 3),
    }


def _seconds(work: Callable[..., Any], *arguments: Any, **options: Any) -> float:
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def _matcher(claims: Sequence[Claim], language: str) -> dict[str, Any]:
    accented = [claim for claim in claims if not claim[0].isascii()] or claims

    def ours() -> None:
        for text, chapa in accented:
            matches_initials(text, chapa, language)

    def loop(peer: Callable[[str, str], bool]) -> None:
        for text, chapa in accented:
            peer(text, chapa)

    works = [ours, lambda: loop(peers.unidecode_one_liner), lambda: loop(peers.split_initials)]
    passes = [[_seconds(work) / len(accented) for work in works] for _ in range(31)]
    mine, one_liner, split = (timing(column) for column in zip(*passes, strict=True))
    return {
        "matches_initials, against Unidecode": row(mine, one_liner, "µs", "Unidecode and a regex"),
        "matches_initials, against str.split": row(mine, split, "µs", "str.split"),
    }


def _rulings(validator: Validator, warm_up: Sequence[Case], timed: Sequence[Claim], own: Any) -> dict[str, Any]:
    """Each statement is timed once, the first time that this process sees it."""
    language, nlp = validator.language, peers.stock_pipeline(validator.language)
    for case in warm_up:
        validator.validate(case.text, case.chapa)
    deque(nlp.pipe(case.text for case in warm_up), 0)
    ours, stock = [], []
    for first in range(0, len(timed), _TURN):  # in turns, so that a shared machine's slow spells fall on both
        ours += [_seconds(validator.validate, *claim) for claim in timed[first : first + _TURN]]
        stock += [_seconds(nlp, text) for text, _ in timed[first : first + _TURN]]
    rows = {
        "a ruling, median": row(timing(ours), timing(stock), "µs", "stock spaCy"),
        "a ruling, mean": row(timing(ours, statistics.fmean), timing(stock, statistics.fmean), "µs", "stock spaCy"),
    }
    if own:
        theirs = [_seconds(own, *claim, language) for claim in timed]
        rows["a ruling, median, against yours"] = row(timing(ours), timing(theirs), "µs", "your validator")
    # The same statements again, so that the difference is the Consigna's own cost.
    extra = [_seconds(validator.validate, *c, consigna="Cine y TV") - _seconds(validator.validate, *c) for c in timed]
    rows["added by a Consigna, median"] = row(timing(extra), timing(stock), "µs", "stock spaCy")
    ambiguous = _ambiguous_statements(validator, [text for text, _ in timed])
    long = [_seconds(validator.validate, text, validator.initials(text)) for text in ambiguous]
    rows["30 ambiguous words, median"] = row(timing(long), timing(stock), "µs", "stock spaCy, on a short statement")
    rows["30 ambiguous words, slowest of 20"] = row(
        max(long) * 1e6, timing(stock), "µs", "stock spaCy, on a short statement"
    )
    # Last, because collecting this dictionary's millions of objects would be charged to whatever ran next.
    if peers.dictionary_name(language):
        peers.hunspell_lookup("a", language)
        lookups = [_seconds(peers.hunspell_lookup, text, language) for text, _ in timed]
        rows["a ruling, median, against word look-up"] = row(timing(ours), timing(lookups), "µs", "Hunspell (spylls)")
    return rows


def _ambiguous_statements(validator: Validator, texts: list[str]) -> list[str]:
    """Made of the forty words in the cases that have the most readings."""
    tokens = validator._referee().vocabulary.tokens
    words = sorted({word for text in texts for word in text.lower().split() if word.isalpha() and len(word) < 12})
    most = sorted(words, key=lambda word: -len(tokens(word)[0].cell))[:40]
    rng = random.Random(0)
    return [" ".join(rng.choices(most, k=30)) for _ in range(20)]


def _worker(language: str, warm_up: list[Claim], claims: list[Claim], ready: Any, results: Any) -> None:
    validator = Validator(language).load()
    deque(validator.validate_many(warm_up), 0)
    ready.wait()
    results.put(_seconds(deque, validator.validate_many(claims), 0))


def _batch_seconds(language: str, warm_up: list[Claim], shares: list[list[Claim]]) -> float:
    """In new processes, one for each share, so that no run profits from another's caches."""
    context = multiprocessing.get_context("spawn")
    ready, results = context.Barrier(len(shares)), context.Queue()
    workers = [context.Process(target=_worker, args=(language, warm_up, share, ready, results)) for share in shares]
    for worker in workers:
        worker.start()
    seconds = max(results.get(timeout=600) for _ in workers)
    for worker in workers:
        worker.join()
    return float(seconds)


def _batches(language: str, warm_up: list[Claim], timed: list[Claim]) -> dict[str, Any]:
    def each(shares: list[list[Claim]]) -> dict[str, Any]:
        return timing([_batch_seconds(language, warm_up, shares) / sum(map(len, shares)) for _ in range(3)])

    nlp = peers.stock_pipeline(language)
    pipe = timing([_seconds(deque, nlp.pipe(text for text, _ in timed), 0) / len(timed) for _ in range(3)])
    one = each([timed])
    return {
        "validate_many, a statement": row(one, pipe, "µs", "nlp.pipe"),
        "validate_many on two processes": row(each([timed[::2], timed[1::2]]), one, "µs", "one process"),
        "ten times the batch, a statement": row(one, each([timed[: max(1, len(timed) // 10)]]), "µs", "a tenth of it"),
    }


def run(cases: Sequence[Case], language: str, own: Any) -> dict[str, Any]:
    distinct = list({case.text: case for case in cases}.values())
    random.Random(0).shuffle(distinct)
    warm_up, timed = distinct[: len(distinct) // 4], [(c.text, c.chapa) for c in distinct[len(distinct) // 4 :]]
    rows = _matcher(timed, language)
    if peers.model_folder(language):
        batches = _batches(language, [(case.text, case.chapa) for case in warm_up], timed)
        rows |= _rulings(Validator(language).load(), warm_up, timed, own) | batches
    return rows
