"""How often the composer finds three hints, and how long it takes, on random pairs of a Chapa and a Consigna."""

import random
import time
from collections.abc import Sequence

from ...themes.consigna import Consigna
from ...validator import Validator
from . import peers
from .figures import Comparisons, compare, proportion, timing

Pair = tuple[str, Consigna]

_WANTED = 3
_PAIRS, _QUICK_PAIRS = 300, 40


def run(language: str, pairs: Sequence[Pair], quick: bool) -> Comparisons:
    """Each pair is timed once, so the first use of each Consigna counts too. The peer parses the hints found."""
    validator, stock = Validator(language).load(), peers.stock_pipeline(language)
    ours, theirs, short = [], [], []
    chosen = random.Random(0).sample(pairs, min(len(pairs), _QUICK_PAIRS if quick else _PAIRS))
    for seed, (letters, consigna) in enumerate(chosen):
        start = time.perf_counter()
        hints = validator.suggest_statements(letters, consigna=consigna, limit=_WANTED, seed=seed)
        ours.append(time.perf_counter() - start)
        short.append((len(set(hints)) < _WANTED, False))
        for hint in hints[:1] if stock else ():
            start = time.perf_counter()
            stock(hint)
            theirs.append(time.perf_counter() - start)
    every = proportion([(True, False)] * len(chosen))
    rows = {"pairs with fewer than three hints": compare(proportion(short), every, "%", "all pairs")}
    if theirs:
        rows["three hints, median"] = compare(timing(ours), timing(theirs), "µs", "a stock spaCy call")
    return {f"{name}; {language}": row for name, row in rows.items()}
