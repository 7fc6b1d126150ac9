"""Floors just under the scores on the tuning cases, so that a rewritten snapshot cannot hide a loss.

The published figures come from other cases. `python -m tests.test_accuracy` prints today's scores.
"""

import tomllib
from collections import defaultdict

from . import snapshot
from .support import LANGUAGES, for_each_language


def scores(language):
    """For each kind of file and label, the percentages ruled rightly, and rightly with no vote."""
    groups = defaultdict(list)
    for case, verdict in snapshot.rulings(language):
        file = case.where.replace("\\", "/").rpartition("/")[2].partition("-")[0]
        kind = file if file in ("consigna", "dialect", "pictures", "plays") else "statements"
        groups[f"{kind} {case.group}"].append((verdict.valid == case.valid, verdict.needs_vote))
    return {
        group: [
            100 * sum(map(test, rows)) / len(rows) for test in (lambda row: row[0], lambda row: row == (True, False))
        ]
        for group, rows in sorted(groups.items())
        if len(rows) >= 20
    }


@for_each_language
def test_floors(language):
    floors = tomllib.loads((snapshot.FOLDER / "floors.toml").read_text(encoding="utf-8"))[language]
    today = scores(language)
    assert today.keys() == floors.keys()
    assert {group: now for group, now in today.items() if any(map(float.__lt__, now, floors[group]))} == {}


if __name__ == "__main__":
    print("# Percentages: ruled rightly, and rightly with no vote.")
    for name in LANGUAGES:
        print(f"\n[{name}]")
        for group, today in scores(name).items():
            print(f'"{group}" = {[max(0.0, round(score - 0.5, 1)) for score in today]}')
