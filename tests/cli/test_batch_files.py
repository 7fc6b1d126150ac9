import json
import subprocess
import sys

from ..support import chapas
from ..text.test_tables import workbook


def test_a_workbook_in_and_a_file_for_excel_out(tmp_path):
    file = workbook(tmp_path / "rows.xlsx", [["Frase", "Chapa"], ["Arnaldo encontró Catamarca", "AEC"]])
    with (tmp_path / "out.csv").open("wb") as out:
        subprocess.run([sys.executable, "-m", "chapas_validate", "check", "--file", file], stdout=out, check=True)
    header, row = (tmp_path / "out.csv").read_text(encoding="utf-8").splitlines()
    assert header.startswith("\ufeffline,") and row.startswith("2,,Arnaldo encontró Catamarca,AEC,true")


def test_an_id_is_echoed_as_json_allows():
    rows = "".join(f'{{"id": {id}, "text": "Silla de director", "chapa": "SDD"}}\n' for id in ["1e999", "[NaN]", "1.5"])
    lines = chapas("check", "--file", "-", stdin=rows).stdout.splitlines()
    assert [json.loads(line)["id"] for line in lines] == ["1e999", [None], 1.5]
