import pytest

from ...support import codes
from . import table

pytestmark = pytest.mark.en


@pytest.mark.parametrize(
    ("text", "word"),
    [("a orange kite", "a"), ("an yellow kite", "an"), ("them likes soup", "them"), ("she can swims", "can")],
)
def test_small_form_errors(text, word):
    assert table.outcome(text) == "refused"
    assert table.blamed(text) == ("ungrammatical", word)


@pytest.mark.parametrize("text", ["Emma bake bread", "Peter want soup"])
def test_a_verb_agrees_with_a_name(text):
    assert codes(table.verdict(text)) == ["ungrammatical"]


@pytest.mark.parametrize("text", ["they cancelled lunch", "they canceled lunch"])
def test_americans_may_spell_cancelled_either_way(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["mr spoon snores", "dr purple resigned"])
def test_any_word_is_a_surname_after_an_abbreviated_title(text):
    assert table.outcome(text) == "accepted"
