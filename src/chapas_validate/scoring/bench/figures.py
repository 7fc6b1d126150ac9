"""What the benchmark records: scores and times with their uncertainty, as `results.json` holds them."""

import math
import random
import statistics
from collections.abc import Callable, Iterable, Sequence
from typing import NotRequired, TypedDict

_Z = 1.96
_RESAMPLES, _TAIL = 200, 5


class Figure(TypedDict):
    value: float
    low: NotRequired[float]
    high: NotRequired[float]
    cases: NotRequired[int]
    votes: NotRequired[int]


class Comparison(TypedDict):
    ours: Figure
    peer: Figure
    unit: str
    peer_name: str
    ratio: float
    """Ours over the peer's, so lower is better."""
    target: NotRequired[float]


class Miss(TypedDict):
    text: str
    expected: str
    codes: list[str]
    vote: bool


Scores = dict[str, dict[str, Figure]]
"""By row, then by system."""
Comparisons = dict[str, Comparison]


class Section(TypedDict):
    table: Scores
    kinds: Scores
    misses: list[Miss]
    errors: list[str]
    """The cases on which the user's validator raised."""


class Results(TypedDict):
    format: int
    environment: dict[str, object]
    notes: NotRequired[list[str]]
    """What was skipped, and how to get it."""
    accuracy: NotRequired[dict[str, Section]]
    speed: NotRequired[Comparisons]
    memory: NotRequired[Comparisons]
    server: NotRequired[Comparisons]
    hints: NotRequired[Comparisons]


def comparisons_in(results: Results) -> dict[str, Comparisons]:
    parts = {"Speed": results.get("speed"), "Memory": results.get("memory"), "Server": results.get("server")}
    parts["Hints"] = results.get("hints")
    return {title: rows for title, rows in parts.items() if rows}


def proportion(outcomes: Iterable[tuple[bool, bool]]) -> Figure:
    """From (counted, sent to a vote) pairs: the percentage counted, with Wilson's 95% interval."""
    pairs = list(outcomes)
    size = len(pairs)
    share = sum(counted for counted, _ in pairs) / size
    centre = (share + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    margin = _Z * math.sqrt(share * (1 - share) / size + _Z**2 / (4 * size**2)) / (1 + _Z**2 / size)
    return {
        "value": round(100 * share, 1),
        "low": round(100 * abs(centre - margin), 1),
        "high": round(100 * (centre + margin), 1),
        "cases": size,
        "votes": sum(vote for _, vote in pairs),
    }


def measured(
    values: Sequence[float], scale: float = 1.0, average: Callable[[Sequence[float]], float] = statistics.median
) -> Figure:
    """With a bootstrapped 95% interval."""
    rng = random.Random(0)
    resampled = sorted(average(rng.choices(values, k=len(values))) for _ in range(_RESAMPLES))
    value, low, high = (float(f"{x * scale:.3g}") for x in (average(values), resampled[_TAIL], resampled[~_TAIL]))
    return {"value": value, "low": low, "high": high}


def timing(seconds: Sequence[float], average: Callable[[Sequence[float]], float] = statistics.median) -> Figure:
    """In microseconds."""
    return measured(seconds, 1e6, average)


def compare(ours: Figure, peer: Figure, unit: str, peer_name: str) -> Comparison:
    ratio = float(f"{ours['value'] / peer['value']:.3g}")
    return {"ours": ours, "peer": peer, "unit": unit, "peer_name": peer_name, "ratio": ratio}
