import pytest

from . import table

pytestmark = pytest.mark.it


@pytest.mark.parametrize(
    "text",
    [
        "outfit molto cringe",
        "computer lagga sempre",
        "pago tutto cash",
        "prendo un brufen",
        "ecco luigi xiv",
        "cavallo al trotto",
    ],
)
def test_loans_slang_and_names_are_known(text):
    assert table.outcome(text) == "accepted"
