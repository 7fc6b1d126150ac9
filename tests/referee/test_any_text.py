import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chapas_validate as cv
from chapas_validate import Validator

from ..support import codes

HOSTILE = [
    "a" + "\u0301" * 400 + " b c",
    "\ud800a \udfffb c\ud800",
    "a\0 b\0 c\0",
    "\x1b[31ma \x1b]0;b\x07 c",
    "a'" * 240,
    "a. " * 160,
    "\u202ea b c",
    "ﷺ b c",
]


def test_too_long(argentine):
    assert codes(argentine.validate("a " * 5_000_000, "AEC")) == ["too_long"]
    assert codes(argentine.validate("a" * 500, "AEC"))[0] == "word_count"


def check_any_text(validator, text):
    found = validator.initials(text)
    verdict = validator.validate(text, found if found.isalpha() and len(found) <= 30 else "ABC", consigna="Terror")
    json.dumps(verdict.to_dict(), ensure_ascii=False).encode()
    for finding in verdict.faults + verdict.doubts:
        assert 0 <= finding.start <= finding.end <= len(text)
        assert not {"\x1b", "\0", "\u202e"} & set(finding.message)
    assert not validator.validate_association(text + " x y", "A", ["gato"]).valid


@pytest.mark.parametrize("language", ["es-AR", "en"])
@pytest.mark.parametrize("text", HOSTILE, ids=range(len(HOSTILE)))
def test_hostile_text_gets_a_verdict(language, text):
    check_any_text(cv.validator.shared_validator(Validator(language).settings), text)


@given(
    st.text(st.characters(), max_size=30)
    | st.lists(st.sampled_from([*"aeo .,'-_ñ\u0301\u200b", "de ", "la ", "casa "])).map("".join)
)
def test_any_text_gets_a_verdict(argentine, text):
    check_any_text(argentine, text)
