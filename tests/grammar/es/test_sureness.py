"""Which refusals are sure, and which are left to the table."""

import pytest

from . import table

pytestmark = pytest.mark.es


@pytest.mark.parametrize("text", ["tiza borrador regla", "pinza tuerca tornillo", "silla mesa cama"])
def test_a_pile_of_nouns_is_refused(text):
    assert table.outcome(text) == "refused"


@pytest.mark.parametrize("text", ["dolor muela insoportable", "precio garrafa sube", "examen historia aprobado"])
def test_a_dropped_de_is_not_surely_refused(text):
    assert table.outcome(text) != "refused"


@pytest.mark.parametrize("text", ["un mesa cuadrada", "mis vecinos ronca", "Lucía está dormido"])
def test_a_plain_disagreement_is_refused(text):
    assert table.outcome(text) == "refused"


@pytest.mark.parametrize("text", ["drácula fue aburridísima", "andrea es alto"])
def test_a_name_may_stand_for_something_of_another_gender(text):
    assert table.outcome(text) != "refused"


@pytest.mark.parametrize("text", ["sopa de tomatorio", "compré una camisetola", "quiero ventanurco"])
def test_a_word_coined_from_a_common_one_is_refused(text):
    assert table.outcome(text) == "refused"


@pytest.mark.parametrize("text", ["vamooos mi equipo", "holaa mi vida", "catedral de chartres"])
def test_a_shout_or_a_foreign_name_is_not_surely_refused(text):
    assert table.outcome(text) != "refused"


@pytest.mark.parametrize("text", ["cielo estrellado tornillo", "perro bosteza tornillo"])
def test_a_loose_thing_after_a_whole_statement_is_refused(text):
    assert table.outcome(text) == "refused"


@pytest.mark.parametrize("text", ["mueble favorito sillón", "botas cuero legítimo"])
def test_a_noun_that_may_complete_another_is_not_surely_refused(text):
    assert table.outcome(text) != "refused"
