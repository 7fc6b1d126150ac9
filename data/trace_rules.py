"""Shows how the grammar reads statements: the cost, each word's reading, and the rule that attached it.

python data/trace_rules.py es-AR "Arnaldo encontró Catamarca" …
"""

import sys

from chapas_validate import Validator
from chapas_validate.grammar.tree import Tree


def _show(label: str, tree: Tree) -> None:
    print(f"  {label}")
    for leaf, head, rule in zip(tree.leaves, tree.heads, tree.rules, strict=True):
        word = f"    {leaf.reading.spelling} [{' '.join(sorted(leaf.reading.features))}]"
        if rule and head is not None:
            word += f" <- {rule.relation} of {tree.leaves[head].reading.spelling} ({rule.origin})"
        print(word)


if __name__ == "__main__":
    referee = Validator(sys.argv[1], use_model=False)._referee()
    for text in sys.argv[2:]:
        statement = referee.trace(text)
        verdict, finding = statement.verdict(), statement.finding
        reasons = [f"{fault.code.value}: {fault.message}" for fault in verdict.faults or verdict.doubts]
        print(f"{text}: {'valid' if verdict.valid else 'invalid'}{', vote' * verdict.needs_vote}", *reasons, sep="; ")
        if finding and finding.tree:
            _show(f"cost {finding.cost:.2f}", finding.tree)
        if finding and finding.problem and not verdict.valid:
            _show(f"diagnosis: {finding.problem.message}", finding.problem.tree)
