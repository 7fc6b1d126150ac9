import pytest

from . import table

pytestmark = pytest.mark.pt


@pytest.mark.parametrize("text", ["houveram varias brigas", "mim quer pizza", "veio com eu"])
def test_a_wrong_form_is_refused(text):
    assert table.outcome(text) == "refused"
    assert "forma" in table.reason(text)


@pytest.mark.parametrize("text", ["houve varias brigas", "trouxe para mim", "moro no brasil"])
def test_the_right_form_is_accepted(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["moro na brasil", "vim do argentina"])
def test_a_country_has_a_gender(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["tio filho martelo", "vacina soro tesoura", "sapato janela abacate"])
def test_three_nouns_are_a_list(text):
    assert table.outcome(text) == "refused"
    assert "enumeração" in table.reason(text)
