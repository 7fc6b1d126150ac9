import chapas_validate as cv
from chapas_validate import Validator

from ..support import rule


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
