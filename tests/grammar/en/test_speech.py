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


@pytest.mark.parametrize(
    "text",
    ["that dogs huge", "seattles always rainy", "the babys crying", "our companys broke", "my mother-in-law's cooking"],
)
def test_is_and_the_possessive_may_run_into_a_noun(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["this dogs bark", "three cute babys"])
def test_a_run_in_ending_excuses_no_wrong_plural(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["where you at", "mom making dinner", "long day honestly", "game day snacks"])
def test_speech_drops_its_auxiliaries(text):
    assert table.outcome(text) == "accepted"
