import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chapas_validate as cv
from chapas_validate.games import Chapa

from .support import python

LETTERS = "abcnñxyzáéíóúüçABCNÑÁÉÜ"
GAPS = [" ", "  ", ",", ", ", "\u00a0", "\t", "\n", " - ", "; ", "… ", " 🎉 ", "🎉", "/", "¿", " «", "\u2003", "--"]
word = st.builds(
    str.__add__,
    st.text(LETTERS, min_size=1, max_size=6),
    st.sampled_from(["", "", "'a", "’a", "-a", "\u200ba", "\u00ada"]),
)


def slow_initials(text, keep_enye=True):
    """One character at a time, with no tables and no patterns."""
    text = unicodedata.normalize("NFC", "".join(c for c in text if unicodedata.category(c) != "Cf"))
    found, inside = "", False
    for at, char in enumerate(text):
        if char.isalpha():
            if not inside:
                found += "Ñ" if keep_enye and char in "ñÑ" else unicodedata.normalize("NFD", char)[0].upper()
            inside = True
        elif not (inside and char in "'’-" and text[at + 1 : at + 2].isalpha()):
            inside = False
    return found


@st.composite
def texts(draw):
    words = draw(st.lists(word, min_size=1, max_size=7))
    return "".join(draw(st.sampled_from(GAPS)) + w for w in words) + draw(st.sampled_from(["", ".", "!", "'"]))


@given(texts(), st.sampled_from(["NFC", "NFD"]), st.sampled_from([str, str.upper, str.lower, str.title]))
def test_initials_agree_with_the_slow_reference(text, form, recase):
    typed = unicodedata.normalize(form, recase(text))
    assert cv.initials(typed) == slow_initials(text)
    assert cv.initials(typed, "en") == slow_initials(text, keep_enye=False)


@given(texts(), st.text("ABCNÑ", min_size=1, max_size=4))
def test_matching_agrees_with_the_slow_reference(text, other):
    for _ in range(2):  # the second call takes the fast path
        assert cv.matches_initials(text, slow_initials(text))
        assert cv.matches_initials(text, other) == (slow_initials(text) == other)


@given(st.text(st.characters(max_codepoint=255), max_size=12) | st.text(max_size=12))
def test_the_fast_path_agrees_with_initials_on_any_text(text):
    found = cv.initials(text)
    chapa = found if found.isalpha() else "AB"
    assert [cv.matches_initials(text, chapa) for _ in range(2)] == [found == chapa] * 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Armenia,Ecuador,Cordillera", "AEC"),
        ("Armenia.Ecuador.Cordillera", "AEC"),
        ("don't l'amore dá-me franco-argentino", "DLDF"),
        ("Visité EE.UU. ayer", "VEA"),
        ("Visité EE. UU. ayer", "VEA"),
        ("el Dr. House", "EDH"),
        ("U.S.A. gana", "UG"),
        ("Tengo 3 gatos", "T#G"),
        ("Son 1.000,50 pesos", "S#P"),
        ("Vamos 🇦🇷 1️⃣ ℹ️ \u0301 juntos", "VJ"),
        ("Ａｒｎａｌｄｏ \u200bÉl Çedilla Øre", "AECO"),
        ("Ella сome", "EС"),
        ("n\u200b\u0303andú", "Ñ"),
        ("ŉa", "#"),
        ("", ""),
    ],
)
def test_what_is_a_word(text, expected):
    assert cv.initials(text) == expected


@pytest.mark.parametrize("chapa", ["AEC", "aec", "A-E-C", "a e c", "ÁÉC", ["A", "EC"], ("AEC",)])
def test_ways_to_write_a_chapa(chapa):
    assert cv.matches_initials("Arnaldo encontró Catamarca", chapa, "ES_ar")


@pytest.mark.parametrize("chapa", ["", "A1C", "A?C", "A" * 31, None, 7, [], ["AEC", 3], b"AEC", "🎉", {"A"}])
def test_a_bad_chapa_raises(chapa):
    with pytest.raises(cv.InvalidChapaError, match="Chapa"):
        cv.matches_initials("a b c", chapa)


@pytest.mark.parametrize("text", [None, 3, b"a e c", ["a"]])
def test_text_must_be_a_string(text):
    assert cv.matches_initials("a e c", "AEC")
    for call in (cv.matches_initials, cv.validate_statement):
        with pytest.raises(cv.InvalidArgumentError, match="text must be a string"):
            call(text, "AEC")


@pytest.mark.parametrize("language", ["es-GQ", "xx", "", "../es"])
def test_an_unknown_language_lists_the_choices(language):
    with pytest.raises(cv.UnknownLanguageError, match="es-AR, es-BO, es-CL"):
        cv.initials("a", language)


def test_enye_is_a_letter_unless_folded():
    assert not cv.matches_initials("Ese ñandú corre", "ENC")
    assert cv.Validator(fold_enye=True).matches_initials("Ese ñandú corre", "ENC")


def test_find_chapas():
    table = ["LNM", "aec", "SDD"]
    assert cv.find_chapas("Arnaldo encontró Catamarca", table) == ["aec"]
    assert cv.find_chapas("a e c l n m", table, count=2) == ["aec", "LNM"]
    assert cv.find_chapas("a e c", table, count=2) == []
    assert cv.find_chapas("a e c a e c", table, count=2) == []
    assert cv.find_chapas("a e c a e c", ["AEC", "AEC"], count=2) == ["AEC", "AEC"]
    with pytest.raises(cv.InvalidArgumentError):
        cv.find_chapas("a e c", "AEC")


def test_the_matcher_loads_neither_spacy_nor_a_pack(tmp_path, monkeypatch):
    monkeypatch.setenv("CHAPAS_HOME", str(tmp_path))
    code = "import sys, chapas_validate as c\n"
    code += "print(c.matches_initials('é b', 'EB'), {'spacy', 'marisa_trie'} & {*sys.modules})"
    assert python(code).stdout == "True set()\n"
    assert not list(tmp_path.iterdir())


def test_the_games_own_cards():
    cards = [Chapa("LNM", 90), Chapa("AEC", 100)]
    assert cv.matches_initials("Arnaldo encontró Catamarca", cards[1])
    assert cv.find_chapas("Arnaldo encontró Catamarca", cards)[0] is cards[1]
    assert cv.validate_statement("Silla de director", Chapa("SDD", 50)).valid
    assert cv.matches_initials("la naranja mecánica asustó en Córdoba", cards)


@pytest.mark.parametrize(("plate", "letters"), [("AEC 123", "AEC"), ("ab 123 cd", "ABCD"), ("1234-BÑC", "BÑC")])
def test_a_real_plate(plate, letters):
    assert cv.plate_letters(plate) == letters
    with pytest.raises(cv.InvalidChapaError, match="plate_letters"):
        cv.matches_initials("a e c", plate)


def test_a_plate_with_no_letters():
    with pytest.raises(cv.InvalidChapaError, match="no letters"):
        cv.plate_letters("123 456")


def test_a_text_past_the_limit_matches_nothing_the_second_time_either():
    text = "a b c" + "." * 6000
    assert [cv.matches_initials(text, "ABC") for _ in range(2)] == [False, False]
    assert cv.initials(text) == "ABC#"
