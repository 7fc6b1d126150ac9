import pytest

from . import table

pytestmark = pytest.mark.it


@pytest.mark.parametrize(
    "text",
    [
        "vorrei comprare una",
        "il ladro sequestra",
        "mio zio è",
        "leone insegue molte",
        "porto fiori da",
        "dormo nella tua",
    ],
)
def test_a_statement_that_stops_short_is_not_accepted(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["ne compro una", "ne vedo molte"])
def test_ne_stands_for_the_missing_noun(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["lana forchetta cipolla", "trattore nuvola cucchiaio", "libro nuovo uva"])
def test_three_loose_nouns_are_surely_refused(text):
    assert table.outcome(text) == "refused"


@pytest.mark.parametrize("text", ["il sindaco ottiene", "quel libro è", "bevo birra senza", "vorrei solo alcune"])
def test_a_statement_that_cannot_end_there_is_surely_refused(text):
    assert table.outcome(text) == "refused"
