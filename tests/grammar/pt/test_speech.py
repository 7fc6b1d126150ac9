import pytest

from . import table

pytestmark = pytest.mark.pt


@pytest.mark.parametrize("text", ["esqueci tudo mano", "vixe perdi onibus", "belo gol romario", "socorro vi barata"])
def test_a_call_or_a_cry_needs_no_comma(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["acordei tomei cafe", "galo cantou vaca mugiu fazendeiro acordou"])
def test_clauses_may_follow_one_another(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize(
    "text",
    ["vamo pra bahia", "tamo sem grana", "look muito cringe", "to mto cansado", "deu errado ontem", "ta uma beleza"],
)
def test_spoken_forms_and_slang_are_words(text):
    assert table.outcome(text) == "accepted"
