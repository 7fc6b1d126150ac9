import pytest

from . import table

pytestmark = pytest.mark.pt


@pytest.mark.parametrize("text", ["motorista entrou na", "comprei pao mas", "minha vizinha e"])
def test_a_dangling_function_word_is_refused(text):
    assert table.outcome(text) == "refused"


@pytest.mark.parametrize(
    "text", ["ele possui ainda", "ela ficou muito", "ele se tornou", "sonhei com uma", "ela disse que"]
)
def test_a_missing_complement_or_noun_goes_to_a_vote(text):
    assert table.outcome(text) == "vote"


@pytest.mark.parametrize("text", ["o zagueiro pegou", "eu ja lavei", "eu tambem sou"])
def test_an_object_may_be_understood(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["a chuva causou", "meu tio possui"])
def test_a_verb_that_never_spares_its_object_is_surely_unfinished(text):
    assert table.outcome(text) == "refused"
