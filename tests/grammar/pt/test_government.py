import pytest

from . import table

pytestmark = pytest.mark.pt


@pytest.mark.parametrize(
    "text",
    [
        "sonhei com cobra",
        "confio em voce",
        "alergia a gato",
        "vacina contra dengue",
        "livro sobre baleias",
        "rico em fibras",
    ],
)
def test_a_head_takes_the_prepositions_that_it_governs(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize(
    "text",
    [
        "espirrei em publico",
        "cantou por amor",
        "chove desde ontem",
        "paz entre povos",
        "vida sob pressao",
        "frango ao molho",
    ],
)
def test_any_head_takes_a_free_adjunct(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["suco por uva", "pudim em leite", "espirrou contra gatos"])
def test_a_preposition_that_nothing_calls_for_goes_to_a_vote(text):
    assert table.outcome(text) == "vote"
    assert "preposição" in table.reason(text)


@pytest.mark.parametrize("text", ["bolo sob cenoura", "prova desde quimica", "dormiu entre travesseiro"])
def test_a_preposition_that_cannot_take_its_object_is_refused(text):
    assert table.outcome(text) == "refused"
    assert "preposição" in table.reason(text)
