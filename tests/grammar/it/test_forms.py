import pytest

from . import table

pytestmark = pytest.mark.it


@pytest.mark.parametrize("text", ["porta del ufficio", "coda dello gatto", "il zaino rosso", "un zaino rosso"])
def test_the_form_must_suit_the_next_sound(text):
    assert table.outcome(text) == "refused"
    assert "non è la forma" in table.reason(text)


@pytest.mark.parametrize("text", ["porta dell'ufficio chiusa", "coda del gatto", "vado allo stadio", "bevo del latte"])
def test_the_right_form_is_accepted(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize(
    "text", ["lamore vince sempre", "chiudo subito larmadio", "torno presto dallufficio", "lho visto ieri"]
)
def test_an_apostrophe_may_be_left_out(text):
    assert table.outcome(text) == "accepted"
