import pytest

from . import table

pytestmark = pytest.mark.es


@pytest.mark.parametrize(
    "text", ["gracias al apoyo", "una protesta masiva", "el reparto tarda", "una demanda millonaria"]
)
def test_a_noun_may_be_spelt_like_a_verb_form(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["un outfit vintage", "mi compu murio", "subi una selfie"])
def test_loans_and_clippings_are_words(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["las topper nuevas", "otro fiat usado"])
def test_a_brand_takes_any_determiner(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["un tema silbable", "dos paredes ocres", "vimos dos films", "lavé mis reeboks"])
def test_words_are_formed_and_loans_have_plurals(text):
    assert table.outcome(text) == "accepted"
