import pytest

from . import table

pytestmark = pytest.mark.es


@pytest.mark.parametrize("text", ["felipe ii reinó", "el siglo xix", "murió enrique viii"])
def test_a_roman_numeral_follows_a_name_or_a_label(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["xii perros ladran", "como pan iv"])
def test_it_counts_nothing(text):
    assert table.outcome(text) != "accepted"
