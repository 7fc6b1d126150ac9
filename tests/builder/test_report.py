import pytest

import chapas_validate as cv
from chapas_validate import packs
from chapas_validate.builder.frequencies import zipf_table

from ..support import chapas, rule
from .test_packs import SMALLEST, TAG, recipe


def test_a_build_says_what_it_read(home, tmp_path):
    (tmp_path / "elsewhere.txt").write_text("word,class,nota\nzirplo,noun,x\n")
    toml = SMALLEST.replace('"words.txt"', '"w*.txt", "../elsewhere.txt", "link.txt"')
    folder = recipe(tmp_path / "r", toml, words_txt="zorplo - raro\nmesa\n", banned_txt="pan\nxyzzo", more_csv="")
    (tmp_path / "private.txt").write_text("zurplo")
    (folder / "link.txt").symlink_to(tmp_path / "private.txt")
    (folder / "._words.txt").write_bytes(b"\0\5\26\7")
    lines = []
    assert packs.build(folder, report=lines.append) == TAG
    assert lines[0] == "words.txt: 1 word added, 1 with a guessed class (zorplo); 1 already known (mesa)"
    for part in [
        "banned.txt: 2 words banned, 1 not in the pack (xyzzo)",
        "warning: words.txt, line 1: what follows the word",
        "column 3, 'nota', is not used",
        f"reads {tmp_path / 'elsewhere.txt'}, which is outside",
        f"reads {tmp_path / 'private.txt'}, which is outside",
        "does not name more.csv, so",
    ]:
        assert part in "\n".join(lines)
    assert rule("El zirplo canta", TAG).valid


def test_with_no_report_asked_for_warnings_are_logged(home, tmp_path, caplog):
    packs.build(recipe(tmp_path, words_txt="zorplo: raro"))
    assert "taken for a gloss" in caplog.text


def test_a_verbs_form_must_say_which_it_is(home, tmp_path):
    with pytest.raises(cv.InputFileError, match=r"would replace 'teniendo'.*tenís \(present p2 sg\)"):
        packs.build(recipe(tmp_path, words_txt="word,class,forms\ntener,verb,tenís"))
    with pytest.raises(cv.InputFileError, match=r"must fit one form, such as: .*present"):
        packs.build(recipe(tmp_path, words_txt="word,class,forms\ntener,verb,tenís (presente p2 sg)"))
    packs.build(recipe(tmp_path, words_txt="word,class,forms\ntener,verb,tenís (present p2 sg)\ncontar,verb,"))
    assert [rule(text, TAG).valid for text in ["Vos tenís razón", "Ellos tenís razón", "Yo conto cuentos"]] == [
        True,
        False,
        False,
    ]
    assert all({"p2", "present"} <= set(reading["features"]) for reading in packs.explain(TAG, "tenís"))


def test_pack_test_checks_the_reason(tmp_path):
    cases = tmp_path / "cases.csv"
    cases.write_text(
        "text,chapa,valid,reason\nEl zzzqx canta,EZC,false,banned_word\nEl zzzqx canta,EZC,no,unknown_word"
    )
    result = chapas("pack", "test", "es-AR", cases)
    assert result.returncode == 1
    assert "(expected banned_word, got unknown_word)" in result.stdout and "all: 1 of 2 right" in result.stdout


@pytest.mark.parametrize(("language", "word"), [("hr", "nije"), ("no", "ikke"), ("tl", "ang")])
def test_languages_that_wordfreq_calls_otherwise(language, word):
    assert zipf_table(language)[word] > 6


def test_catalan(home, tmp_path):
    packs.new(tmp_path, "ca")
    packs.build(tmp_path)
    verdict = cv.validate_statement("La col·lecció creix", "LCC", "ca")
    assert verdict.valid and verdict.needs_vote
