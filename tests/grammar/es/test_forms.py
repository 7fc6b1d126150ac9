import pytest

from . import table

pytestmark = pytest.mark.es


@pytest.mark.parametrize("text", ["ernesto a venido", "tomo la agua"])
def test_a_word_that_sounds_like_the_right_one_is_refused(text):
    assert table.outcome(text) == "refused"
    assert "no es la forma" in table.reason(text)


@pytest.mark.parametrize("text", ["ernesto ha venido", "tomo el agua", "esta agua quema", "huele a quemado"])
def test_the_right_forms_pass(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["estoy lavar platos", "yo querer torta", "baila con yo", "me se quemó"])
def test_the_wrong_form_of_a_verb_or_a_pronoun_is_refused(text):
    assert table.outcome(text) == "refused"
    assert "no es la forma" in table.reason(text)
