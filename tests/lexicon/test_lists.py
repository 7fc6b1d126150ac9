import pytest

from chapas_validate.store.home import RECIPES
from data import tidy_lists

from ..support import LANGUAGES, for_each_language


@for_each_language
def test_each_word_stands_once_and_in_its_place(language):
    tidy = tidy_lists.tidied("shared") | tidy_lists.tidied(language)
    untidy = [path.name for path, text in tidy.items() if path.read_text(encoding="utf-8") != text]
    untidy += [path.name for path in tidy_lists.lists_of("shared") + tidy_lists.lists_of(language) if path not in tidy]
    assert not untidy, f"run: python data/tidy_lists.py shared {language}"


def test_a_repeat_is_folded_into_one_line(tmp_path, monkeypatch):
    monkeypatch.setattr(tidy_lists, "DICTIONARIES", tmp_path)
    (tmp_path / "xx/words").mkdir(parents=True)
    (tmp_path / "xx/regional.csv").write_text("word,class,regions\n")
    (tmp_path / "xx/words/new.lex").write_text("[noun f]\ncura casa casa\n[noun m]\ncura\n[noun]\ncura = m human\n")
    assert tidy_lists.tidied("xx")[tmp_path / "xx/words/nouns.lex"].splitlines()[2:] == [
        "casa = f",
        "cura = f | m human",
    ]


def files_of(language):
    return {path.relative_to(RECIPES / language) for path in (RECIPES / language).rglob("[!.]*")}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_the_same_files(language):
    assert files_of(language) == files_of(LANGUAGES[0])
