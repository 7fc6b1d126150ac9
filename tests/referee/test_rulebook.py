import pytest

from chapas_validate import Validator, validate_statement

from ..support import codes, tuning_cases

RULEBOOK = [
    "Carlos Está Preocupado",
    "¿Jugaste Algo Hoy?",
    "Arnaldo Encontró Catamarca",
    "La Naranja Mecánica",
    "Silla de Director",
    "¡Era Brad Pitt!",
    "Filmando en Bruselas",
]


@pytest.mark.parametrize("use_model", [True, False])
def test_the_rulebook(use_model):
    validator = Validator(use_model=use_model)
    verdicts = [validator.validate(t, validator.initials(t)) for t in [*RULEBOOK, "Armenia Ecuador Cordillera"]]
    assert [codes(verdict) for verdict in verdicts] == [[]] * 7 + [["enumeration"]]
    assert not any(verdict.needs_vote for verdict in verdicts)


@pytest.mark.parametrize("case", tuning_cases("traps.jsonl"), ids=lambda case: ascii(case.text))
def test_traps(case):
    verdict = validate_statement(case.text, case.chapa, case.language)
    assert codes(verdict)[:1] == ([case.reason] if case.reason else [])
