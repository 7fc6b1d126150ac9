import csv
import io
import json
import subprocess
import sys

import pytest

from chapas_validate import validate_statement

from ..support import chapas

pytestmark = pytest.mark.usefixtures("argentine")

ROWS = "Texto|CHAPA\nArnaldo encontró Catamarca|AEC\n|\nMala chapa|1\n=mesa silla gato|MSG\n"


def test_exit_statuses():
    assert chapas("check", "Silla de director", "-l", "es", "SDD").returncode == 0
    assert chapas("check", "Mesa silla gato", "MSG").returncode == 1
    for arguments in (["a b c", "A1"], ["a b c", "ABC", "-l", "xx"], ["a b c"], ["--file", "missing.csv"]):
        result = chapas("check", *arguments)
        assert (result.returncode, result.stdout) == (2, "") and result.stderr.startswith("chapas: ")


def test_json_is_the_verdicts_own_shape():
    result = chapas("check", "Mis primos canta", "MPC", "--json")
    assert json.loads(result.stdout) == validate_statement("Mis primos canta", "MPC").to_dict()


def test_the_mark_sits_under_the_word_and_escapes_stay_text():
    lines = chapas("check", "🎉 Mis primos canta\x1b", "MPC").stdout.splitlines()
    assert lines[1:3] == ["  🎉 Mis primos canta\ufffd", " " * 16 + "^^^^^"]


@pytest.mark.parametrize(("separator", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")])
def test_a_table_of_statements(tmp_path, separator, encoding):
    file = tmp_path / "rows.csv"
    file.write_bytes(("Frases del sábado\n\n" + ROWS).replace("|", separator).replace("\n", "\r\n").encode(encoding))
    result = chapas("check", "--file", file)
    rows = [
        (row["line"], row["text"], row["valid"], row["faults"]) for row in csv.DictReader(io.StringIO(result.stdout))
    ]
    assert rows == [
        ("4", "Arnaldo encontró Catamarca", "true", ""),
        ("6", "Mala chapa", "", ""),
        ("7", "'=mesa silla gato", "false", "enumeration"),
    ]
    assert result.returncode == 2 and "line 6" in result.stderr


def test_an_unclosed_quote_costs_one_row(tmp_path):
    file = tmp_path / "rows.csv"
    file.write_text(
        'text,chapa\n"Silla de,SDD\nSilla de director,SDD\n"Silla\nde director",SDD\nSilla, de director,SDD\n'
    )
    results = [json.loads(line) for line in chapas("check", "--file", file, "--json").stdout.splitlines()]
    assert [(result["line"], result.get("valid")) for result in results] == [(2, None), (3, True), (4, True), (6, None)]


def test_standard_input_is_answered_line_by_line():
    command = [sys.executable, "-m", "chapas_validate", "check", "--file", "-"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as child:

        def ask(line):
            print(line, file=child.stdin, flush=True)
            return json.loads(child.stdout.readline())

        assert ask('{"id": 7, "text": "Silla de director", "chapa": "SDD"}').items() >= {"id": 7, "valid": True}.items()
        assert "not JSON" in ask("{oops")["error"]
        assert "string" in ask('{"text": 1, "chapa": "A"}')["error"]
        assert ask('{"text": "Herví las papas", "chapa": ["H", "LP"], "consigna": "Música"}')["valid"] is False
