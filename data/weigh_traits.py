"""Fits the weights of `grammar/weighing.py` to labelled statements, and rewrites each language's `weights.toml`.

    python data/weigh_traits.py FILE…

All languages share one fit, as they gain more from each other's cases than they lose. Random words count as cheats.
Give it text by people too, or the weights will suit only plays.
"""

import json
import random
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy
import wordfreq

from chapas_validate import Validator
from chapas_validate.grammar.weighing import Traits, roles_in, traits_of_word
from chapas_validate.scoring.cases import read_cases

DICTIONARIES = Path(__file__).parent / "dictionaries"
RANDOM_STATEMENTS, RANDOM_SHARE, COMMONEST = 3000, 0.5, 6000
FEWEST_SIGHTINGS, LEAST_WEIGHT = 10, 0.06
SHRINKAGE, STEPS, STEP, MOMENTUM = 6.0, 400, 0.25, 0.9
HEADING = "# What each trait of a tree adds to the log odds of a cheat. Written by data/weigh_traits.py."


class Row(NamedTuple):
    language: str
    traits: Traits
    is_cheat: bool
    share: float


@cache
def validator_of(tag: str) -> Validator:
    return Validator(tag, use_model=False)


def row_of(tag: str, text: str, is_cheat: bool, share: float = 1.0) -> Iterator[Row]:
    referee = validator_of(tag)._referee()
    statement, judge = referee.trace(text), referee._syntax._judge
    if statement.parsed and not statement.has_unknown_word:
        leaves, pauses = statement.leaves(), statement.pauses
        if weighed := judge.traits(leaves, pauses, judge.parse(leaves, pauses)):
            tree, traits = weighed
            of_words = Counter(trait for role in roles_in(tree) for trait in traits_of_word(*role))
            yield Row(tag.partition("-")[0], traits | of_words, is_cheat, share)


def labelled(files: list[str]) -> Iterator[Row]:
    """An unrelated play is well formed. Nonsense may be either, and is left out."""
    for case in (case for file in files for case in read_cases(Path(file))):
        if case.valid or case.reason == "off_topic":
            yield from row_of(case.language, case.text, False)
        elif case.reason in ("enumeration", "ungrammatical"):
            yield from row_of(case.language, case.text, True)


def random_words(language: str) -> Iterator[Row]:
    rng, words = random.Random(1), [word for word in wordfreq.top_n_list(language, COMMONEST) if word.isalpha()]
    for _ in range(RANDOM_STATEMENTS):
        yield from row_of(language, " ".join(rng.sample(words, 3)), True, RANDOM_SHARE)


def fit(rows: list[Row], names: list[str]) -> Traits:
    """Logistic regression, by gradient descent with a step for each trait."""
    numbers = {name: n for n, name in enumerate(names)}
    cells = [
        (n, numbers[name], count) for n, row in enumerate(rows) for name, count in row.traits.items() if name in numbers
    ]
    at, trait, count = map(numpy.array, zip(*cells, strict=True))
    truth, share = numpy.array([(row.is_cheat, row.share) for row in rows]).T
    curvature = numpy.bincount(trait, count**2 * share[at], len(names)) + SHRINKAGE
    weights, velocity = numpy.zeros(len(names)), numpy.zeros(len(names))
    for _ in range(STEPS):
        odds = numpy.bincount(at, (weights + MOMENTUM * velocity)[trait] * count, len(rows))
        error = (1 / (1 + numpy.exp(-odds)) - truth) * share
        slope = numpy.bincount(trait, error[at] * count, len(names)) + SHRINKAGE * weights
        velocity = MOMENTUM * velocity - STEP * slope / curvature
        weights += velocity
    return dict(zip(names, weights.tolist(), strict=True))


def pruned_fit(rows: list[Row]) -> Traits:
    sightings = Counter(name for row in rows for name in row.traits)
    weights = fit(rows, sorted(name for name, count in sightings.items() if count >= FEWEST_SIGHTINGS))
    return fit(rows, [name for name, weight in weights.items() if abs(weight) >= LEAST_WEIGHT])


def write(language: str, weights: Traits, rows: list[Row]) -> None:
    seen = {name for row in rows if row.language == language for name in row.traits}
    own = {name: round(weight, 2) for name, weight in weights.items() if name in seen}
    lines = [f"{json.dumps(name, ensure_ascii=False)} = {weight}" for name, weight in own.items() if weight]
    (DICTIONARIES / language / "grammar/weights.toml").write_text("\n".join([HEADING, *lines, ""]), encoding="utf-8")


if __name__ == "__main__":
    found = list(labelled(sys.argv[1:]))
    languages = sorted({row.language for row in found})
    found += [row for language in languages for row in random_words(language)]
    fitted = pruned_fit(found)
    for language in languages:
        write(language, fitted, found)
