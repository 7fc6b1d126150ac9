import pytest

import chapas_validate as cv
from chapas_validate import Validator

from ..support import codes


def test_extra_words_bring_their_inflections():
    validator = Validator(extra_words=["Zorplo", "fulbear", "Tanga Manga"])
    for text in ["Los zorplos cantan", "Ayer fulbeamos mucho", "Vino Zorplo ayer", "Vivo en Tanga Manga"]:
        assert validator.validate(text, validator.initials(text)).valid, text
    assert codes(cv.validate_statement("Los zorplos cantan", "LZC")) == ["unknown_word"]


def test_banned_words_bring_their_inflections():
    validator = Validator(banned_words=["comer", "CAMIÓN"])
    for text in ["Ayer comimos pan", "Quiero comerlo ya", "Dos camiones rojos", "un camion rojo"]:
        assert codes(validator.validate(text, validator.initials(text))) == ["banned_word"], text
    assert validator.validate("Fuerte como roble", "FCR").valid


def test_a_ban_is_on_the_word_as_spelt_or_on_a_phrase():
    validator = Validator(banned_words=["ano", "camion", "Buenos Aires"])
    assert validator.validate("Feliz año nuevo", "FAN").valid
    assert codes(validator.validate("Un camión rojo", "UCR")) == ["banned_word"]
    assert [(f.code, f.start, f.end) for f in validator.validate("Amo Buenos Aires", "ABA").faults] == [
        ("banned_word", 4, 16)
    ]


def test_a_lone_string_is_no_word_list():
    with pytest.raises(cv.InvalidArgumentError, match="list of strings"):
        Validator(extra_words="bondi")
