import pytest

from . import table

pytestmark = pytest.mark.en


@pytest.mark.parametrize(
    "text",
    [
        "mayor opens library",
        "ferry tickets refunded",
        "fuel prices rising",
        "hotel lobby empty",
        "violin string snapped",
        "exam due friday",
    ],
)
def test_headlines(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["Rambo III", "The Mighty Five", "The Lennon Letters"])
def test_titles(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["goat jumps gate", "teen fails exam", "cadet lands jet"])
def test_a_verb_of_motion_takes_a_bare_object(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["mozart a genius", "serena what a player"])
def test_a_name_takes_a_comment_without_a_verb(text):
    assert table.outcome(text) == "accepted"
