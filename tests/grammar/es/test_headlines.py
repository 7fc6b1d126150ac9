import pytest

from . import table

pytestmark = pytest.mark.es


@pytest.mark.parametrize(
    "text",
    [
        "zorro roba gallinas",
        "sindicato anuncia paro",
        "guiso salio salado",
        "murio actor famoso",
        "violento temporal avanza",
        "nenes jugando afuera",
        "barco rumbo montevideo",
    ],
)
def test_a_headline_needs_no_articles(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["cuchillo nube zapato", "lampara tigre zanahoria"])
def test_a_pile_of_nouns_is_no_headline(text):
    assert table.outcome(text) == "refused"


def test_a_pile_in_which_two_nouns_could_link_is_refused():
    assert table.outcome("escalera limon ventana") == "refused"
