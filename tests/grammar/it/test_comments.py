import pytest

from . import table

pytestmark = pytest.mark.it


@pytest.mark.parametrize("text", ["ragazzo tutto muscoli", "cugino ormai nonno", "sempre noi studenti"])
def test_a_bare_noun_may_describe(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["troppe queste tasse", "da domani in poi", "bella cena maritino"])
def test_a_short_comment_stands(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["compro crema anti", "scelgo tra alcune"])
def test_a_word_that_opens_a_phrase_does_not_end_one(text):
    assert table.outcome(text) != "accepted"
