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


@pytest.mark.parametrize(
    "text",
    [
        "milanesas comimos anoche",
        "sabado jugamos futbol",
        "pronostican calor jueves",
        "ganamos dos cero",
        "miro tele acostado",
        "tengo fiebre tos y mucho dolor",
    ],
)
def test_hurried_order_and_dropped_words_are_accepted(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize(
    "text", ["el partido ganamos", "examen tomaran mañana", "voy gimnasio mañana", "tropas urquicistas avanzan"]
)
def test_what_a_table_might_accept_is_not_refused(text):
    assert table.outcome(text) != "refused"
