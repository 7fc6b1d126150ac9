import pytest

from chapas_validate import Consigna, InputFileError, packs
from chapas_validate.builder.topic_lists import read_selection

from ..builder.test_packs import recipe
from ..support import rule


def doubts(text, language, consigna):
    verdict = rule(text, language, consigna=consigna)
    assert verdict.valid or verdict.needs_vote
    return [doubt.code.value for doubt in verdict.doubts]


@pytest.mark.parametrize(
    ("language", "consigna", "sensible", "absurd"),
    [
        ("es-AR", "Música", "pianista toca tangos", "pianos amasan pizzas"),
        ("es-AR", "Política", "presidente firma decretos", "presidente licua nubes"),
        ("en-US", "Music", "drummers love solos", "guitars chew pillows"),
        ("it", "Scuola", "maestra corregge compiti", "maestra frigge ombrelli"),
        ("pt-BR", "Trabalho", "chefe paga salários", "chefe frita nuvens"),
    ],
)
def test_a_themes_word_among_words_that_do_not_go_with_it(language, consigna, sensible, absurd):
    assert doubts(sensible, language, consigna) == []
    assert "off_topic" in doubts(absurd, language, consigna)


def test_nonsense_passes_without_a_consigna_and_with_the_tables_own_word():
    assert doubts("los pianos bostezan", "es-AR", "Música") == ["off_topic"]
    assert doubts("los pianos bostezan", "es-AR", None) == []
    assert doubts("los pianos bostezan", "es-AR", Consigna("Música", ["piano"])) == []


def test_a_tables_example_of_several_words_is_not_doubted():
    assert doubts("los pianos bostezan", "es-AR", Consigna("Música", ["Los pianos bostezan"])) == []
    assert doubts("los pianos bostezan", "es-AR", Consigna("Música", ["Los violines lloran"])) == ["off_topic"]


def test_a_phrase_of_a_theme_may_be_inflected():
    assert [link.text for link in rule("those lunch ladies", "en-US", consigna="School").links] == ["lunch ladies"]


def test_an_everyday_phrase_of_a_theme_hides_no_fault():
    verdict = rule("Mia sorella cantano", "it")
    assert not verdict.valid and not verdict.needs_vote


def test_a_dialect_adds_to_what_verbs_select(home, tmp_path):
    toml = 'format = 1\ntag = "es-x-cuento"\nextends = "es-AR"\nselection = ["kinds.txt"]\n'
    packs.build(recipe(tmp_path, toml, kinds_txt="[nouns person]\nPiano\n"))
    assert doubts("los pianos bostezan", "es-x-cuento", "Música") == []
    assert doubts("los violines bostezan", "es-x-cuento", "Música") == ["off_topic"]


def test_a_word_under_several_headings_has_the_classes_of_all(tmp_path):
    (tmp_path / "kinds.txt").write_text("[verbs person > food]\ncomer\n[verbs animal]\ncomer ladrar\n")
    read_selection(tmp_path / "kinds.txt", tables := {})
    assert tables == {
        "subject": {"comer": "animal person", "ladrar": "animal"},
        "object": {"comer": "any food", "ladrar": "any"},
    }


@pytest.mark.parametrize("text", ["\npiano", "\n[nouns]", "\n[things food]", "\n[nouns a > b]", "\n[verbs > food]"])
def test_a_bad_heading_is_named(tmp_path, text):
    (tmp_path / "kinds.txt").write_text(text)
    with pytest.raises(InputFileError, match=r"kinds\.txt, line 2: .*\[nouns food\]"):
        read_selection(tmp_path / "kinds.txt", {})
