import pytest

from chapas_validate import Validator

from ..support import rule


@pytest.mark.parametrize(
    ("language", "word"), [("es", "enumeración"), ("en", "enumeration"), ("it", "elenco"), ("pt", "enumeração")]
)
def test_messages_are_in_the_language_of_the_game(language, word):
    assert word in rule("Madrid, Oslo, Lima", language).faults[0].message


def test_message_language():
    assert "enumeration" in Validator(message_language="en-GB").validate("mesa, silla, gato", "MSG").faults[0].message
