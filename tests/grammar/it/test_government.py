import pytest

from . import table

pytestmark = pytest.mark.it


@pytest.mark.parametrize(
    "text",
    [
        "credo nel destino",
        "allergico alle noci",
        "vado a scuola",
        "vivo in spagna",
        "abito a torino",
        "scarpe da tennis",
        "smetto di bere",
        "cena tra colleghi",
    ],
)
def test_a_governed_or_free_phrase_is_accepted(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize(
    "text",
    ["vado a farmacia", "abito in torino", "vivo a spagna", "dormo tra letto", "pane entro burro", "provo di dormire"],
)
def test_a_wrong_preposition_is_not(text):
    assert table.outcome(text) != "accepted"


@pytest.mark.parametrize("text", ["cantavamo verso giulia"])
def test_an_unexpected_preposition_is_named_and_put_to_a_vote(text):
    assert table.outcome(text) == "vote"
    assert "preposizione" in table.reason(text)


@pytest.mark.parametrize("text", ["sbuffo di impazienza"])
def test_a_verb_with_no_listed_government_is_not_refused(text):
    assert table.outcome(text) != "refused"


@pytest.mark.parametrize("text", ["smetto a bere", "riesco di dormire", "abito a germania", "litigo a giulia"])
def test_a_preposition_that_the_lists_rule_out_is_surely_refused(text):
    assert table.outcome(text) == "refused"
