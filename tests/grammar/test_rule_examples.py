import pytest

from ..examples import examples, rule_origins
from ..support import LANGUAGES, for_each_language, rules_of


def problem_with(example):
    statement = rules_of(example.language).trace(example.text)
    finding = statement.finding
    if finding is None:
        return "never reaches the grammar"
    if statement.verdict().valid != example.accepted:
        return "is refused" if example.accepted else "is accepted"
    trees = [finding.tree, None if example.accepted else finding.problem and finding.problem.tree]
    used = sorted({rule.origin for tree in trees if tree for rule in tree.rules if rule})
    return None if example.rule in used else f"goes only through {'; '.join(used)}"


@for_each_language
def test_each_example_goes_through_its_rule(language):
    own = [example for example in examples() if example.language.partition("-")[0] == language]
    assert own
    if problems := [f"{e.rule}: {e.text!r} {problem}" for e in own if (problem := problem_with(e))]:
        pytest.fail("\n".join(problems), pytrace=False)


@for_each_language
def test_each_rule_has_an_example(language):
    bare = rule_origins() - {example.rule for example in examples()}
    assert sorted(origin for origin in bare if origin.startswith((f"{language}/", "romance/"))) == []


def test_each_shared_example_names_its_language():
    assert [example.text for example in examples() if example.language.partition("-")[0] not in LANGUAGES] == []
