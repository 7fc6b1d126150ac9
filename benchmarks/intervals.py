"""Scores with their uncertainty."""

import math
import random
import statistics
from collections.abc import Iterable, Sequence
from typing import Any

_Z = 1.96


def proportion(outcomes: Iterable[tuple[bool, bool]]) -> dict[str, Any] | None:
    """From (right, sent to a vote) pairs: the percentage right, with Wilson's 95% interval."""
    pairs = list(outcomes)
    if not pairs:
        return None
    size = len(pairs)
    share = sum(right for right, _ in pairs) / size
    centre = (share + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    margin = _Z * math.sqrt(share * (1 - share) / size + _Z**2 / (4 * size**2)) / (1 + _Z**2 / size)
    return {
        "value": round(100 * share, 1),
        "low": round(100 * abs(centre - margin), 1),
        "high": round(100 * (centre + margin), 1),
        "cases": size,
        "votes": sum(vote for _, vote in pairs),
    }


def timing(seconds: Sequence[float], average: Any = statistics.median) -> dict[str, Any]:
    """In microseconds, with a bootstrapped 95% interval."""
    rng = random.Random(0)
    resampled = sorted(average(rng.choices(seconds, k=len(seconds))) for _ in range(200))
    values = {"value": average(seconds), "low": resampled[5], "high": resampled[194]}
    return {name: round(value * 1e6, 2) for name, value in values.items()}
