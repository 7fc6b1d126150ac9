import pytest

from . import table

pytestmark = pytest.mark.es


@pytest.mark.parametrize(
    "text",
    [
        "spinetta muy groso",
        "gardel que voz",
        "rico el guiso",
        "un desastre todo",
        "otra vez polenta",
        "linda fiesta anoche",
        "sos re gato",
    ],
)
def test_a_comment_needs_no_verb(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["veni sentate dale", "tengo frio abrazame", "perdimos el tren tomemos un taxi"])
def test_clauses_may_follow_with_no_mark(text):
    assert table.outcome(text) == "accepted"
