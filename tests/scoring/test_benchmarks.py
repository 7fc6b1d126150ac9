import json
import subprocess
import sys

from chapas_validate.scoring.bench.accuracy import without_accents
from chapas_validate.scoring.bench.figures import proportion

from ..support import ROOT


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
    assert (row["referee"]["value"], row["yours"]["value"], row["Hunspell"]["value"]) == (50, 0, 0)
    assert (tmp_path / "statements-es.png").stat().st_size > 1000
    assert "+0" in run("--compare", tmp_path, tmp_path).stdout
    assert run("--compare", cases, cases).returncode == 2
