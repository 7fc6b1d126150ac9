import pytest

from . import table

pytestmark = pytest.mark.it


@pytest.mark.parametrize("text", ["tanta tanta fame", "molto molto bello", "gattino piccolo piccolo"])
def test_a_word_may_be_doubled(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["la pizza adoro", "matematica la odio"])
def test_an_object_may_come_first(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["il gatto bevo", "i bambini dormo"])
def test_a_subject_that_disagrees_is_no_object(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["milan non inter", "messi il migliore", "gli stadio suonano"])
def test_names_take_contrasts_ranks_and_articles(text):
    assert table.outcome(text) == "accepted"


def test_a_contrast_needs_things_of_one_sort():
    assert table.outcome("quaderno non cipolla") != "accepted"


@pytest.mark.parametrize("text", ["allenatore spallettiano convinto", "un re unificatore"])
def test_productive_suffixes_make_words(text):
    assert table.outcome(text) == "accepted"
