import pytest

from .outcomes import outcome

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
    assert outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["Rambo III", "The Mighty Five", "The Lennon Letters"])
def test_titles(text):
    assert outcome(text) == "accepted"
