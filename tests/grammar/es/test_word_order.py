import pytest

from . import table

pytestmark = pytest.mark.es


@pytest.mark.parametrize(
    "text",
    [
        "juntos armamos carpas",
        "la cordoba colonial",
        "vecinos contra concejales",
        "mi abuela dijo tengo mucho sueño",
        "mucha bicicleta electrica",
        "funda para celular",
        "todo junto ahora",
        "incluso llueve hoy",
    ],
)
def test_a_marked_but_whole_statement_is_accepted(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["compran pan junto", "tengo hambre siquiera", "boleto sobre marcelo"])
def test_a_word_left_hanging_is_not_accepted(text):
    assert table.outcome(text) != "accepted"
