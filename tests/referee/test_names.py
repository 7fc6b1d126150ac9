import pytest

import chapas_validate as cv
from chapas_validate import Validator, packs

from ..support import codes, rule


def test_an_unheard_of_surname_goes_to_a_vote():
    verdict = rule("Walter Kowalczukian ronca")
    assert verdict.needs_vote
    assert verdict.doubts[0].start == 7


def test_vote_on_names():
    validator = Validator(vote_on_names=True)
    verdict = validator.validate("Juan Carlos Pérez", "JCP")
    assert verdict.valid and [doubt.code for doubt in verdict.doubts] == ["bare_name"]
    assert not validator.validate("Juan Pérez canta", "JPC").needs_vote
    assert not cv.validate_statement("Juan Carlos Pérez", "JCP").needs_vote


@pytest.mark.parametrize(
    ("text", "language"),
    [("zubrik quiso huir", "es-AR"), ("hablé con tagliaferrucci", "es-AR"), ("my zorvexa came", "en")],
)
def test_what_is_shaped_like_a_name_and_stands_where_one_would_goes_to_a_vote(text, language):
    verdict = rule(text, language)
    assert [(doubt.code, doubt.suggestion) for doubt in verdict.doubts] == [("unknown_word", None)]


@pytest.mark.parametrize("text", ["Bamos al cine", "Los chicos xurlean", "Compré un fligote", "qwrtpz quiso huir"])
def test_a_misspelt_or_invented_common_word_stays_refused(text):
    verdict = rule(text)
    assert (codes(verdict), verdict.needs_vote) == (["unknown_word"], False)


def test_a_fetched_surname():
    assert {reading["source"] for reading in packs.explain("it", "Tagliafierro")} == {"probable names"}


@pytest.mark.parametrize(
    ("text", "language"), [("Rask's dog barks", "en"), ("the spacegirl sings", "en"), ("la patasola grita", "es-AR")]
)
def test_a_word_made_of_what_people_write_is_not_surely_refused(text, language):
    verdict = rule(text, language)
    assert verdict.valid or verdict.needs_vote


@pytest.mark.parametrize(
    ("text", "language"), [("Los chicos juega", "es-AR"), ("Un auto rojas", "es-AR"), ("Il casa bianca", "it")]
)
def test_a_title_or_a_surname_does_not_hide_a_failed_agreement(text, language):
    verdict = rule(text, language)
    assert not verdict.valid or verdict.needs_vote
