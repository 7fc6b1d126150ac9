import pytest

from . import table

pytestmark = pytest.mark.en


@pytest.mark.parametrize(
    "text",
    [
        "bro that stinks",
        "nice goal emma",
        "i quit dude",
        "hella cold today",
        "weird song tbh",
        "cold as hell",
        "been there before",
    ],
)
def test_calls_and_comments_without_punctuation(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["grandmas old piano", "dont wake dad", "its very late", "lunch at marys"])
def test_apostrophes_may_be_left_out(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["my bestie ghosted", "new merch dropped", "that vid slaps"])
def test_slang_and_clippings(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["grandpa it burns", "dude nice boots", "nigel you fool", "swim nemo swim"])
def test_a_call_needs_no_comma_before_a_pronoun_or_a_cheer(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["keep on dancin", "peters a dentist", "tonights big game"])
def test_an_ending_or_an_apostrophe_may_be_dropped(text):
    assert table.outcome(text) == "accepted"
