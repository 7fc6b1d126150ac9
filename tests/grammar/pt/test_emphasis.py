import pytest

from . import table

pytestmark = pytest.mark.pt


@pytest.mark.parametrize(
    "text",
    [
        "pizza eu adoro",
        "muito muito bom",
        "chefe um saco",
        "grana pouca né",
        "arroz queimou todo",
        "congresso trava julgamento",
        "trumpista invade capitólio",
    ],
)
def test_a_stressed_or_clipped_statement_stands(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["nadar versus hoje", "avião mediante Japão", "as zebras comi"])
def test_a_like_mistake_does_not_pass_at_once(text):
    assert table.outcome(text) != "accepted"
