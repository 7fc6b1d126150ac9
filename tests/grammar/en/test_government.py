import pytest

from . import table

pytestmark = pytest.mark.en


@pytest.mark.parametrize(
    "text", ["fond of otters", "waiting for spring", "ticket to lisbon", "snacking on olives", "wary of geese"]
)
def test_a_head_takes_its_own_preposition(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize(
    "text",
    ["sneezing in church", "hiccups during dinner", "crumbs on keyboard", "engine on fire", "postcard from lisbon"],
)
def test_a_setting_goes_with_any_head(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize(("text", "word"), [("walrus into taxes", "into"), ("pianist about soup", "about")])
def test_a_preposition_that_nothing_licenses_goes_to_a_vote(text, word):
    assert table.outcome(text) == "vote"
    assert table.blamed(text) == ("ungrammatical", word)


@pytest.mark.parametrize(
    ("text", "word"),
    [("fond to otters", "to"), ("relying of luck", "of"), ("addicted on tea", "on"), ("walrus since guitar", "since")],
)
def test_a_preposition_that_the_head_refuses_is_refused(text, word):
    assert table.outcome(text) == "refused"
    assert table.blamed(text) == ("ungrammatical", word)


@pytest.mark.parametrize("text", ["picnic in midnight", "early of school", "go at college"])
def test_a_setting_needs_its_own_preposition(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["she's at norway", "mayor at peru", "soup toward noodles"])
def test_a_country_or_a_direction_needs_its_own_preposition(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["she's in norway", "attack on poland", "steps toward peace", "life on mars"])
def test_a_place_goes_with_the_preposition_that_suits_it(text):
    assert table.outcome(text) == "accepted"
