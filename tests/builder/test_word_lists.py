import pytest
from hypothesis import given
from hypothesis import strategies as st

from chapas_validate import InputFileError
from chapas_validate.builder.class_names import features_in
from chapas_validate.builder.wordlists import read_entries
from chapas_validate.lexicon.layer import CLASSES
from chapas_validate.store.home import RECIPES
from chapas_validate.text import notes
from chapas_validate.text.files import read_toml

from ..text.test_tables import workbook


def read(path, text=None):
    if text is not None:
        path.write_text(text, encoding="utf-8")
    with notes.collected() as remarks:
        entries = [" ".join([e.lemma, *sorted(e.features), *e.listed_forms]) for e in read_entries(path, "")]
    return entries, " ".join(remarks).replace(str(path), "")


@pytest.mark.parametrize(
    "line",
    [
        *(f"zarpeque{mark}tipo raro" for mark in [" - ", " – ", "—", ": ", ":", " = ", "=", " -> ", "\t"]),
        "zarpeque (tipo raro)",
        "zarpeque [tipo raro]",
        "- zarpeque: un tipo muy raro, que llega tarde.",
        "12. Zarpeque - llega a las 10:30",
    ],
)
def test_a_gloss_is_left_out_and_said_to_be(tmp_path, line):
    assert read(tmp_path / "w.txt", line) == (
        ["zarpeque"],
        ", line 1: what follows the word is taken for a gloss, and not used",
    )


@pytest.mark.parametrize("gloss", [" - tipo raro", ": tipo raro", " (tipo raro)"])
def test_a_gloss_under_a_heading(tmp_path, gloss):
    assert read(tmp_path / "w.txt", f"[sustantivos]\nzarpeque{gloss}")[0] == ["zarpeque noun"]


def test_names_and_phrases_stay_whole(tmp_path):
    text = "Jean-Paul Sartre\nSammy Davis Jr.\nPérez Hermanos S.A.\nJuan\tPérez\nal toque\ntérmino\ncol·lecció"
    words = "jean-paul_sartre sammy_davis_jr. pérez_hermanos_s.a. juan_pérez al_toque término col·lecció"
    assert read(tmp_path / "w.csv", text) == (words.split(), "")


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("zarpeque\tsustantivo", ["zarpeque noun"]),
        ("zarpec;sustantivo;m;zarpeques", ["zarpec m noun zarpeques"]),
        ("flumbo,aggettivo\nzarpa,f", ["flumbo adj", "zarpa f noun"]),
        ("zarpe\tverbo\nvoz\tsustantivo", ["zarpe verb", "voz noun"]),
        ("```csv\nword,class\nzarpe,noun\n```", ["zarpe noun"]),
        ("zarpa (s. f.)", ["zarpa f noun"]),
        ("palabra;tipo\nflumbo;adjetivo", ["flumbo adj"]),
        ("palabra;clase;género;plural\nzarpec;sustantivo;m;zarpeques", ["zarpec m noun zarpeques"]),
        ("Termo:;Classe gramatical;Gênero\nzarpa;substantivo;m/f", ["zarpa f m noun"]),
        ("parola,tipo,plurale\nzarpo,nome,zarpi", ["zarpo noun zarpi"]),
        ("word,class\nflumbo,sustantivo y adjetivo", ["flumbo noun", "flumbo adj"]),
        *(
            (f"palabra;clase\nZarpe;{name}", ["zarpe name"])
            for name in ["nombre propio", "Proper noun", "nome próprio"]
        ),
    ],
)
def test_tables_in_any_of_our_languages(tmp_path, text, entries):
    assert read(tmp_path / "w.csv", text) == (entries, "")


def test_no_column_is_dropped_in_silence(tmp_path):
    text = "palabra;significado;tipo;plural;vacía\nzarpeque;tipo raro;lunfardo;sí;"
    entries, remarks = read(tmp_path / "w.csv", text)
    assert entries == ["zarpeque"]
    assert all(part in remarks for part in ["column 2, 'significado', is not", "'lunfardo' is not", "'sí' is not"])
    assert "vacía" not in remarks


def test_a_surer_column_outranks_a_looser_one(tmp_path):
    entries, remarks = read(tmp_path / "w.csv", "término,word,class,tipo\nuno,zarpe,noun,verbo")
    assert entries == ["zarpe noun"] and "'término'" in remarks and "'verbo'" in remarks


@pytest.mark.parametrize(
    "text",
    [
        "El zarpeque llegó tarde.",
        "¿Vino el zarpeque?\nNo, che",
        "3/1/24, 10:15 - Ana: hola\n[3/1/24 10:16:00] Beto: chau",
    ],
)
def test_running_text_is_sent_to_learn(tmp_path, text):
    with pytest.raises(InputFileError, match=r"running text.*chapas pack learn"):
        read(tmp_path / "w.txt", text)


def test_one_sentence_in_a_list_costs_only_its_line(tmp_path):
    entries, remarks = read(tmp_path / "w.txt", "Estas son mis palabras.\nzarpe\nflumbo")
    assert entries == ["zarpe", "flumbo"] and "line 1: not used" in remarks


def test_lists_in_workbooks(tmp_path):
    assert read(workbook(tmp_path / "a.xlsx", [["Palabra", "Clase"], ["ñeri", "sustantivo"]]))[0] == ["ñeri noun"]
    assert read(workbook(tmp_path / "b.xlsx", [["ñeri"], ["al toque", "adverbio"]]))[0] == ["ñeri", "al_toque adv"]


PIECES = ["zarpe", "word", "tipo", "noun", "plural", "forms", "m", "El", "·", *'\n\n\t ,;|:=-()[]"#?/.1\x1b']


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_list_gives_plain_words_or_a_clear_error(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    try:
        entries, remarks = read(path, text)
    except InputFileError as error:
        assert "any.csv" in str(error)
    else:
        assert all(entry.isprintable() for entry in [*entries, remarks])


def test_no_shipped_feature_is_taken_for_another_ones_name():
    declared = {name for path in RECIPES.glob("*/features.toml") for name in read_toml(path)} - CLASSES
    assert [name for name in declared if features_in(f"intj {name}", "") != {"intj", name}] == []
