import pytest

from . import table

pytestmark = pytest.mark.it


@pytest.mark.parametrize(
    "text", ["giulia non piangere", "ho sete nonna", "compito perso uffa", "giuro lo mangio", "che schifo lunedì"]
)
def test_address_and_tags_need_no_comma(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["ho molta sete voglio acqua fresca"])
def test_short_clauses_may_run_on(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["mia nonna dormono", "laura sembra stanco"])
def test_a_subject_is_not_taken_for_an_address(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["tanti saluti, anna", "fino a stasera"])
def test_a_parting_phrase_stands_alone(text):
    assert table.outcome(text) == "accepted"
