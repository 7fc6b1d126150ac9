import pytest

from . import table

pytestmark = pytest.mark.pt


@pytest.mark.parametrize(
    "text", ["impossível estacionar aqui", "maravilha essa praia", "ônibus cheio infelizmente", "presos dois ladrões"]
)
def test_a_remark_may_do_without_a_copula(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["sala número sete", "sorvete sabor manga", "meu guarda roupa", "jovem ator baiano"])
def test_words_that_make_one_noun_phrase_are_no_list(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["para de chorar", "dá pra dormir"])
def test_a_verb_spelt_like_a_preposition_takes_an_infinitive(text):
    assert table.outcome(text) == "accepted"
