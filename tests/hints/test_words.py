import pytest

from chapas_validate import InvalidArgumentError, InvalidChapaError, Validator, suggest_words, validate_association


@pytest.mark.parametrize(("tag", "letter", "word"), [("es-AR", "T", "trompa"), ("en-US", "T", "trunk")])
def test_obvious_words_come_early(tag, letter, word):
    words = suggest_words(letter, ["🚗", "🐘"], tag, limit=8, seed=0)
    assert word in words and words == suggest_words(letter, ["🚗", "🐘"], tag, limit=8, seed=0)
    assert not any(validate_association(w, letter, ["🚗", "🐘"], tag).needs_vote for w in words)


def test_banned_and_insulting_words_are_left_out():
    assert "trompa" not in Validator(banned_words=["trompa"]).suggest_words("T", ["elefante"], limit=50)
    words = suggest_words("G", ["🐘"], limit=50)
    assert "gris" in words and "gordo" not in words


def test_none():
    assert suggest_words("X", ["🐘"]) == []


def test_bad_arguments():
    with pytest.raises(InvalidChapaError):
        suggest_words("TT", ["🐘"])
    with pytest.raises(InvalidArgumentError):
        suggest_words("T", [])
