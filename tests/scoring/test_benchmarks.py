import json
import subprocess
import sys

from chapas_validate.scoring.bench.accuracy import without_accents
from chapas_validate.scoring.bench.figures import proportion

from ..support import ROOT, chapas


def always_yes(text, chapa, language):
    return True


def run(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "benchmarks", *map(str, arguments)], cwd=ROOT, capture_output=True, text=True
    )


def test_wilsons_interval():
    assert proportion([(True, False)] * 9 + [(False, True)]) == {
        "value": 90.0,
        "low": 59.6,
        "high": 98.2,
        "cases": 10,
        "votes": 1,
    }


def test_typing_in_a_hurry():
    assert without_accents("¡Ñandú, dá-me EE.UU.!").split() == ["Ñandu", "da-me", "EE.UU"]


def test_a_users_own_cases_and_validator(tmp_path, argentine):
    cases = tmp_path / "mine.csv"
    cases.write_text(
        "text;chapa;valid;reason\nSilla de director;SDD;sí;\n"
        "Mesa silla gato;MSG;no;enumeration\nJuan come pan;JCP;no;enumeration\n"
    )
    result = run(
        "accuracy", "--cases", cases, "--validator", "tests.scoring.test_benchmarks:always_yes", "--out", tmp_path
    )
    assert "missed: Juan come pan" in result.stdout, result.stderr
    row = json.loads((tmp_path / "results.json").read_text())["accuracy"]["Statements, es"]["table"][
        "enumeration refused"
    ]
    assert (row["referee"]["value"], row["yours"]["value"], (row.get("Hunspell") or row["spylls"])["value"]) == (
        50,
        0,
        0,
    )
    assert (tmp_path / "statements-es.png").stat().st_size > 1000
    assert "+0" in run("--compare", tmp_path, tmp_path).stdout
    assert run("--compare", cases, cases).returncode == 2


def test_the_command_runs_in_any_folder_and_survives_a_validator_that_raises(tmp_path, argentine):
    (tmp_path / "mine.py").write_text(
        "def judge(text, chapa, language, consigna=None):\n    return 1 / ('gato' in text)"
    )
    (tmp_path / "plays.csv").write_text(
        "text,chapa,consigna,valid,reason\nmi gato duerme,MGD,Animales,true,\nmi perro ladra,MPL,Animales,true,\n"
        "mesa silla gato,MSG,Animales,false,enumeration\nHerví las papas,HLP,Política,false,off_topic\n"
    )
    result = chapas(*"bench accuracy --quick --cases plays.csv --validator mine:judge --out run".split(), cwd=tmp_path)  # noqa: SIM905
    assert "plays.csv, line 3: ZeroDivisionError" in result.stdout, result.stderr
    sections = json.loads((tmp_path / "run/results.json").read_text())["accuracy"]
    whole, form = (sections[f"{title}, es"]["table"] for title in ("Whole plays", "Plays without the Consigna"))
    good = whole["good plays: accepted at once"]
    assert (good["referee"]["value"], good["yours"]["value"]) == (100, 50)
    assert whole["all invalid plays: surely refused"]["referee"]["cases"] == 2
    assert form["cheats: surely refused"]["referee"]["cases"] == 1
