import openpyxl
import pytest

from chapas_validate import InputFileError
from chapas_validate.scoring.cases import read_cases
from chapas_validate.text.files import read_lines
from chapas_validate.text.tables import as_text


def workbook(path, *sheets):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Hoja {number + 1}")
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_a_workbook_is_read_as_its_first_sheet_with_anything_in_it(tmp_path, caplog):
    file = workbook(tmp_path / "a.xlsx", [], [["año, mes", 100.0, True, None], [], ["🐘"]], [["more"]])
    assert list(read_lines(file, or_workbook=True)) == ['"año, mes",100,true\n', "\n", "🐘\n"]
    assert "not 'Hoja 3'" in caplog.text


def test_a_damaged_workbook(tmp_path):
    file = workbook(tmp_path / "a.xlsx", [["word"]])
    data = file.read_bytes()
    for damaged in (data[:900], data[:200] + bytes(len(data) - 1200) + data[-1000:]):
        file.write_bytes(damaged)
        with pytest.raises(InputFileError, match=r"a\.xlsx"):
            list(read_lines(file, or_workbook=True))


@pytest.mark.parametrize(("cell", "safe"), [("=1+1", "'=1+1"), ("\t@a", "' @a"), ("a;-b", "a;'-b"), ("a-b", "a-b")])
def test_no_cell_becomes_a_formula(cell, safe):
    assert as_text(cell) == safe


@pytest.mark.parametrize(
    "header", ["Oración;Placa;Correcto;Motivo\n", "frase;targa;valido;ragione\n", "Sentence;Plate;Valid?;Fault\n", ""]
)
def test_cases_under_any_header_or_none(tmp_path, header):
    (tmp_path / "c.csv").write_text(header + "Mesa silla gato;MSG;no;Enumeración\n", encoding="utf-8")
    [case] = read_cases(tmp_path / "c.csv")
    assert (case.text, case.chapa, case.valid, case.fault) == ("Mesa silla gato", "MSG", False, "enumeration")


def test_what_a_case_file_leaves_unchecked_is_said(tmp_path, caplog):
    rows = [["text", "chapa", "valid", "reason", "autor"], ["Mesa silla gato", "MSG", False, "feo", "Ana"]]
    assert read_cases(workbook(tmp_path / "c.xlsx", rows))[0].fault is None
    assert "'autor', is not used" in caplog.text and "line 2: the reason is not checked" in caplog.text
