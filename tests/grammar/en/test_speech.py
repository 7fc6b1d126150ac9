import pytest

from .outcomes import outcome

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
    assert outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["grandmas old piano", "dont wake dad", "its very late", "lunch at marys"])
def test_apostrophes_may_be_left_out(text):
    assert outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["my bestie ghosted", "new merch dropped", "that vid slaps"])
def test_slang_and_clippings(text):
    assert outcome(text) == "accepted"
