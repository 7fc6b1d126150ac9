import pytest

from . import table

pytestmark = pytest.mark.it


@pytest.mark.parametrize(
    "text", ["sindaco chiude scuola", "treno non parte", "arrestato famoso bandito", "orso dorme beato"]
)
def test_a_headline_needs_no_article(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize(
    "text",
    [
        "minestra ancora calda",
        "bello sto libro",
        "buona torta questa",
        "domani neve fitta",
        "dante grande poeta",
        "cane sempre fuori",
    ],
)
def test_a_comment_needs_no_verb(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["borsa gucci rossa", "gonna verde oliva", "un prete esorcista"])
def test_a_noun_takes_a_brand_a_shade_or_a_trade(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["binario numero sette", "gli anni sessanta", "vitamina d utile"])
def test_a_number_or_a_letter_may_label_a_noun(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["giovane poeta russo", "povero soldato francese"])
def test_adjectives_that_also_name_people_are_no_list(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["ancora più lento", "molto ben fatto", "niente di rotto", "catturati ieri due ladri"])
def test_a_word_may_stand_between_a_head_and_its_dependent(text):
    assert table.outcome(text) == "accepted"
