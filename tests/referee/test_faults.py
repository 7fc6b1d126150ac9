import pytest

from chapas_validate import validate_statement

from ..support import codes, tuning_cases


@pytest.mark.parametrize("case", tuning_cases("faults.jsonl"), ids=lambda case: f"{case.language} {case.text!a}")
def test_each_known_kind_of_fault(case):
    assert codes(validate_statement(case.text, case.chapa, case.language)) == ([case.reason] if case.reason else [])
