import pytest

import chapas_validate as cv
from chapas_validate import validate_association

from ..support import codes


@pytest.mark.parametrize("word", ["Giant", "Gray", "Memory"])
@pytest.mark.parametrize("picture", ["elephant", "🐘", "Elephants"])
def test_the_rulebooks_elephant(word, picture):
    verdict = validate_association(word, word[0], ["🚲", picture], "en-US")
    assert verdict.valid and [link.target for link in verdict.links] == [picture]


@pytest.mark.parametrize(
    ("word", "code", "sure"),
    [
        ("trompa larga", "word_count", True),
        ("gris", "wrong_initial", True),
        ("trompx", "unknown_word", True),
        ("teclado", "off_topic", False),
    ],
)
def test_associations_that_fail(word, code, sure):
    verdict = validate_association(word, "T", ["elefante"])
    assert (codes(verdict), not verdict.needs_vote) == ([code], sure)


@pytest.mark.parametrize(("letter", "pictures"), [("T", []), ("T", "elefante"), ("T", [" "]), ("TR", ["elefante"])])
def test_a_bad_card_raises(letter, pictures):
    with pytest.raises(cv.ChapasError, match=r"pictures|one letter"):
        validate_association("trompa", letter, pictures)
