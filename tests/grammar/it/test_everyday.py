import pytest

from . import table

pytestmark = pytest.mark.it


@pytest.mark.parametrize(
    "text", ["giacca stile marinaio", "scarpe marca nike", "musica anni novanta", "messaggio su telegram"]
)
def test_a_noun_takes_a_style_a_decade_or_a_platform(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["viaggio vero incubo", "fame non ho", "preso mentre dormiva", "pioggia poi neve"])
def test_speech_leaves_out_or_moves_a_word(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["corro lungo fiume", "lavoro presso fiat", "villa con piscina", "ne compro due"])
def test_a_restricted_word_stands_where_it_belongs(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["canto presso cuscino", "bus tra torino", "leone con foresta", "torta verso mele"])
def test_a_preposition_that_its_noun_cannot_take_is_not_accepted(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["mario compra due", "ti mando alcuni", "voce del celebre", "noi siamo molto"])
def test_a_word_that_waits_for_its_head_is_not_accepted(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["il nonna canta", "il cugina dorme"])
def test_a_female_relative_is_feminine(text):
    assert table.outcome(text) == "refused"


def test_a_loan_takes_a_suffix():
    assert table.outcome("che bel trailerone") == "accepted"


@pytest.mark.parametrize(
    ("good", "bad"), [("le brave turiste", "i bravi turiste"), ("molti bravi colleghi", "molte brave colleghi")]
)
def test_a_noun_of_either_gender_shows_which_in_the_plural(good, bad):
    assert (table.outcome(good), table.blamed(bad)[0]) == ("accepted", "ungrammatical")
