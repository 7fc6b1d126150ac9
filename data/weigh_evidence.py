"""Fits the weights of `themes/evidence.py` to labelled plays, and prints them as `themes/weights.py`.

    python data/weigh_evidence.py FILE… > weights.py

Give it plays that the theme lists were not tuned on: on the others the lists look surer than they are.
What each limit would stop goes to standard error.
"""

import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy

from chapas_validate import Consigna, Validator
from chapas_validate.referee.scenes import Scenes
from chapas_validate.scoring.cases import Case, read_cases
from chapas_validate.themes import evidence

SHRINKAGE, STEPS = 1.0, 12
LIMITS = [step / 2 for step in range(-5, 5)]

Row = tuple[evidence.Evidence, bool]
validator_of = cache(Validator)


def answers(case: Case, has_listed_words: bool) -> dict[str, bool]:
    """The questions that this play is an example for, with their right answers."""
    off_topic = case.reason == "off_topic"
    if not has_listed_words:
        return {"FIT": case.valid} if case.valid or off_topic else {}
    if case.valid:
        return {"PRETEXT": False, "ANOTHER_SENSE": False}
    return {"ANOTHER_SENSE" if off_topic else "PRETEXT": True}


def examples(files: list[str]) -> Iterator[tuple[str, Row]]:
    """Only plays of three words that pass on their form, as no other ruling hangs on the answer."""
    for case in (case for file in files for case in read_cases(Path(file))):
        referee = validator_of(case.language)._referee()
        statement = referee.trace(case.text)
        verdict = statement.verdict()
        if case.consigna and len(case.chapa) == 3 and verdict.valid and not verdict.needs_vote:
            scene, spans = Scenes(referee.topics).of(statement, Consigna(case.consigna))
            for name, answer in answers(case, bool(spans)).items() if scene.topic.is_well_listed else ():
                question = getattr(evidence, name)
                yield name, ({"prior": 1} | question.by_lists(scene) | question.by_vectors(scene), answer)


def fit(name: str, rows: list[Row]) -> evidence.Evidence:
    """Logistic regression, by Newton's method."""
    names = sorted({key for counts, _ in rows for key in counts})
    table = numpy.array([[counts.get(key, 0) for key in names] for counts, _ in rows], float)
    truth, weights = numpy.array([answer for _, answer in rows]), numpy.zeros(len(names))
    for _ in range(STEPS):
        chance = 1 / (1 + numpy.exp(-table @ weights))
        curvature = table.T * (chance * (1 - chance)) @ table + SHRINKAGE * numpy.eye(len(names))
        weights -= numpy.linalg.solve(curvature, table.T @ (chance - truth) + SHRINKAGE * weights)
    print(f"{name}: limit; of {truth.sum()} yes and {(~truth).sum()} no, how many are above it", file=sys.stderr)
    for limit in LIMITS:
        above = table @ weights > limit
        print(f"{limit:5} {above[truth].sum():5} {above[~truth].sum():5}", file=sys.stderr)
    return dict(zip(names, weights.round(2).tolist(), strict=True))


if __name__ == "__main__":
    found: dict[str, list[Row]] = {}
    for question_name, row in examples(sys.argv[1:]):
        found.setdefault(question_name, []).append(row)
    print('"""What each count of evidence is worth in log odds, in any language. From data/weigh_evidence.py."""\n')
    for question_name in sorted(found):
        lines = (f'    "{key}": {weight},' for key, weight in fit(question_name, found[question_name]).items())
        print(f"{question_name} = {{", *lines, "}", sep="\n")
