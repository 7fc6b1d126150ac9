import pytest

from . import table

pytestmark = pytest.mark.es


@pytest.mark.parametrize(
    "text",
    [
        "gardel no llores",
        "tengo sueño mama",
        "profe no entiendo",
        "muchas gracias ernesto",
        "traeme soda nene",
        "tremendo calor eh",
    ],
)
def test_a_call_needs_no_comma(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["mis hermanos llegó", "tu abuela cantan", "las camisas negra"])
def test_a_subject_that_disagrees_is_no_call(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["diego te queremos", "mozo otra soda", "terminé tarea seño"])
def test_a_call_may_lean_on_what_the_speaker_does_or_wants(text):
    assert table.outcome(text) == "accepted"
