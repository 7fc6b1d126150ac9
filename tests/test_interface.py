"""What a release offered keeps working. Each release adds a file to formats/: `python -m tests.interface`."""

import pickle

import pytest

from .interface import facts
from .support import FORMATS


@pytest.mark.parametrize("path", sorted(FORMATS.glob("interface-*.txt")), ids=lambda path: path.name)
def test_nothing_released_is_gone(path):
    released, now = set(path.read_text(encoding="utf-8").splitlines()), facts()
    assert sorted(released - now) == []


@pytest.mark.parametrize("path", sorted(FORMATS.glob("interface-*.txt")), ids=lambda path: path.name)
def test_nothing_released_has_a_new_required_argument(path):
    released = set(path.read_text(encoding="utf-8").splitlines())
    names = {line.removeprefix("has ") for line in released}
    added = [fact for fact in facts() - released if fact.startswith("needs ")]
    assert [fact for fact in added if fact.split()[1].partition("(")[0] in names] == []


def test_a_validator_pickled_by_release_1():
    validator = pickle.loads((FORMATS / "validator-1.pickle").read_bytes())
    assert validator.validate("Quiero comer pan", "QCP").faults[0].code == "banned_word"
