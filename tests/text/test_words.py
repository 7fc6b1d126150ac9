import pytest

from chapas_validate import initials, matches_initials
from chapas_validate.text.words import is_pause, spellings_in, split


@pytest.mark.parametrize("word", ["col·lecció", "COL·LECCIÓ", "coŀlecció"])
def test_the_catalan_geminate_is_inside_its_word(word):
    assert spellings_in(f"La {word} creix") == ["la", "col·lecció", "creix"]
    assert initials(f"La {word} creix") == "LCC" and matches_initials(f"La {word} creix", "LCC")


@pytest.mark.parametrize("text", ["mesa·silla·gato", "sol · luna · mar"])
def test_any_other_middle_dot_is_a_pause(text):
    spans, classes = split(text)
    assert len(spans) == len(initials(text)) == 3 and is_pause(classes, spans[0][1], spans[1][0])
