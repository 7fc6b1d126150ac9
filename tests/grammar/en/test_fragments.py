import pytest

from . import table

pytestmark = pytest.mark.en


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("the plumber will", "will"),
        ("my niece brought", "brought"),
        ("our landlord seems", "seems"),
        ("sailors rely on", "on"),
        ("pirates buried a", "a"),
        ("waffles with your", "your"),
    ],
)
def test_a_statement_that_stops_short_is_refused(text, word):
    assert table.outcome(text) == "refused"
    assert table.blamed(text) == ("ungrammatical", word)


@pytest.mark.parametrize("text", ["yes she will", "i never have", "we want to", "it could be"])
def test_a_pronoun_may_answer_with_an_auxiliary(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize(
    "text", ["the canoe overturned", "my niece gave up", "the plumber sneezed", "nobody knows why"]
)
def test_a_verb_may_be_whole_without_an_object(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["farmers sold several", "nurses sneeze in", "tennis is considered"])
def test_a_stranded_small_word_is_not_accepted_at_once(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["guests checked in", "nurses carry on"])
def test_a_phrasal_verb_may_end_in_its_particle(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["otters swim quite", "my plumber hardly", "the frozen lake's", "our niece outgrew"])
def test_a_leaning_adverb_or_a_possessive_leaves_a_statement_short(text):
    assert table.outcome(text) == "refused"


@pytest.mark.parametrize("text", ["although nurses sing", "could the farmers", "some plumbers believe"])
def test_half_a_sentence_is_not_accepted_at_once(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["lunch at grandma's", "if i stay", "can we please", "otters swim too"])
def test_their_whole_counterparts_are_accepted(text):
    assert table.outcome(text) == "accepted"
