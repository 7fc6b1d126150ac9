"""Shows, from labelled plays, what a grammar's limits should be and which rules cost too much or too little.

python data/weigh_rules.py es-AR benchmarks/cases/tuning/plays-es-*.jsonl
"""

import sys
from collections import Counter
from pathlib import Path

from chapas_validate import Validator
from chapas_validate.grammar.patterns import NEVER
from chapas_validate.scoring.cases import read_cases

LIMITS = [step / 5 for step in range(4, 22)]
RULES_SHOWN = 15


def main(language: str, files: list[str]) -> None:
    referee = Validator(language, use_model=False)._referee()
    costs: dict[bool, list[float]] = {True: [], False: []}
    uses: Counter[tuple[str, bool, bool]] = Counter()
    for case in (case for file in files for case in read_cases(Path(file))):
        if case.valid or case.reason not in (None, "off_topic"):
            statement = referee.trace(case.text)
            finding, verdict = statement.finding, statement.verdict()
            costs[case.valid].append(finding.cost if finding else NEVER)
            rules = {rule.origin for rule in finding.tree.rules if rule} if finding and finding.tree else ()
            uses.update((origin, case.valid, verdict.valid and not verdict.needs_vote) for origin in rules)
    print("limit; % of good plays, and of cheats, with a tree that cheap")
    for limit in LIMITS:
        print(f"{limit:5}", *(f"{100 * sum(c <= limit for c in found) / len(found):5.1f}" for found in costs.values()))
    print("\ngood plays stopped, and taken; cheats taken; rule")
    for good in (True, False):
        for origin in sorted({key[0] for key in uses}, key=lambda name: -uses[name, good, not good])[:RULES_SHOWN]:
            print(f"{uses[origin, True, False]:4} {uses[origin, True, True]:4} {uses[origin, False, True]:4}  {origin}")
        print()


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
