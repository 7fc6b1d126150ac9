import unicodedata

import pytest

from chapas_validate import Validator, validate_statement

from ..support import codes, referee_of, tuning_cases


@pytest.mark.parametrize("language", ["es", "en", "it", "pt"])
def test_case_and_normal_form_change_nothing(language):
    for case in tuning_cases(f"{language}-0.jsonl"):
        texts = [
            case.text,
            case.text.lower(),
            case.text.upper(),
            case.text.title(),
            unicodedata.normalize("NFD", case.text),
        ]
        verdicts = [validate_statement(text, case.chapa, case.language) for text in texts]
        assert len({(tuple(codes(v)), v.needs_vote) for v in verdicts}) == 1, case.text


def test_strict_accents():
    assert Validator(strict_accents=True).validate("Quiero musica", "QM").faults[0].suggestion == "música"
    (fault,) = Validator(strict_accents=True).validate("Tu camion frena", "TCF").faults
    assert (fault.code, fault.suggestion) == ("unknown_word", "camión")
    assert Validator(strict_accents=True).validate("Explicámelo otra vez", "EOV").valid


def test_fold_enye():
    assert Validator(fold_enye=True).validate("Ese nandú corre", "EÑC").valid


def test_a_missing_accent_counts_only_if_others_are_typed():
    hurried, careful = (
        referee_of("es-AR").trace(f"el {noun} convirtio").finding.cost for noun in ("jugador", "campeón")
    )
    assert hurried < careful
