import pytest

from . import table

pytestmark = pytest.mark.es


@pytest.mark.parametrize("text", ["una botella de", "vendo bicicleta con", "compramos fruta y", "la vecina nos"])
def test_a_statement_may_not_end_on_a_function_word(text):
    assert table.outcome(text) == "refused"
    assert "queda cortada" in table.reason(text)


@pytest.mark.parametrize(
    "text", ["tu vecino es", "la caja contiene", "ernesto le puso", "su hermana iba", "precio de aquel"]
)
def test_a_verb_that_lacks_its_complement_is_not_accepted_at_once(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["facil de usar", "el ascensor anda", "ese perro muerde", "ya lo tengo"])
def test_the_complement_may_be_understood(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["mi cuñada tiene", "el frasco contiene", "esa campera es"])
def test_a_verb_that_never_goes_alone_is_refused(text):
    assert table.outcome(text) == "refused"


@pytest.mark.parametrize("text", ["el deporte une", "el tabaco perjudica", "el amor transforma"])
def test_a_general_truth_with_no_object_is_not_surely_refused(text):
    assert table.outcome(text) != "refused"


@pytest.mark.parametrize(
    "text", ["tengo fiebre bajo", "busco casa más", "camisa o bien", "libro que ha", "está totalmente", "comí un rico"]
)
def test_a_word_that_waits_for_another_is_not_accepted(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["habla muy bajo", "gente de bien", "no quiero más", "te haría bien", "una de queso"])
def test_the_same_words_may_end_a_whole_statement(text):
    assert table.outcome(text) == "accepted"
