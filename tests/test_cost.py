"""No call costs more than 200 ordinary rulings. Cost is counted in lines of Python run, never in seconds."""

import statistics
import sys
from functools import cache, partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chapas_validate as cv
from chapas_validate.scoring.bench.worst_inputs import worst_calls

from .support import codes, tuning_cases

MOST = 200


def steps(call):
    count, earlier = 0, sys.gettrace()

    def trace(frame, event, argument):
        nonlocal count
        count += 1
        return trace

    sys.settrace(trace)
    try:
        call()
    finally:
        sys.settrace(earlier)
    return count


@cache
def table(language):
    """A loaded referee that has seen no play, and what an ordinary one costs it."""
    validator = cv.Validator(language, extra_words=["unrehearsed"], use_model=False).load()
    plays = tuning_cases(f"plays-{language[:2]}-1.jsonl")[:200]
    return validator, statistics.mean(steps(partial(case.rule, validator)) for case in plays)


@pytest.mark.parametrize("language", ["es-AR", "en-US", "it", "pt-BR"])
def test_the_known_worst_inputs(language):
    validator, ordinary = table(language)
    costs = {name: steps(call) // ordinary for name, call in worst_calls(validator, 0).items()}
    assert {name: cost for name, cost in costs.items() if cost > MOST} == {}


AMBIGUOUS = "la que como para bajo solo sobre vino a de se no esta mas l'a d'l'a rosa zubrik y, re-re"


@settings(max_examples=40)
@given(st.lists(st.sampled_from(AMBIGUOUS.split()), min_size=4, max_size=30))
def test_any_run_of_ambiguous_words(words):
    validator, ordinary = table("es-AR")
    text = " ".join(words)
    assert steps(partial(validator.validate, text, validator.initials(text), consigna="Amor")) <= MOST * ordinary


@settings(max_examples=40)
@given(st.text("ab", max_size=200), st.lists(st.text("AB", min_size=1, max_size=30), max_size=60), st.integers(1, 30))
def test_any_table(letters, cards, count):
    def find():
        try:
            found = cv.find_chapas(" ".join(letters), cards, count=count)
        except cv.InvalidArgumentError as error:
            assert "too many ways" in str(error)
        else:
            assert not found or ("".join(found), len(found)) == (letters.upper(), count)

    assert steps(find) <= MOST * table("es-AR")[1]


def test_a_table_of_many_lengths_or_many_cards():
    assert cv.find_chapas("a " * 60 + "b", ["A" * n for n in range(1, 31)], count=4) == []
    assert cv.find_chapas("a a a b", ["A", "AA", "AB", "B"], count=3) == ["A", "AA", "B"]
    with pytest.raises(cv.InvalidArgumentError, match="1 to 30"):
        cv.find_chapas("a " * 2000, ["A"] * 2000, count=2000)


def test_too_many_apostrophes(argentine):
    assert codes(argentine.validate("l'l'l'l'l'l'l'a " * 30, "L" * 30)) == ["too_long"]


def test_large_consignas_do_not_pile_up(argentine):
    topics = argentine._referee().topics
    for number in range(10):
        examples = [f"{'larga ' * 30}{number}"] * 999 + ["paraguas"]
        assert argentine.validate("Perdí el paraguas", "PEP", consigna=cv.Consigna("Mi tía", examples)).links
    assert sum(len("".join(consigna.examples)) for consigna in topics._consignas) <= 500_000
