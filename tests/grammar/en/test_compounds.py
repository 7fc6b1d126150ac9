import pytest

from ...support import codes
from . import table

pytestmark = pytest.mark.en


@pytest.mark.parametrize(
    "text", ["tomato soup recipe", "tennis club membership", "velvet ball gown", "pork chop dinner", "the heron puddle"]
)
def test_compounds_that_the_lists_vouch_for(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize(
    "text", ["walrus kettle ladder", "pirate melon stapler", "tuba cactus napkin", "sofa pencil mirror"]
)
def test_piles_of_nouns_are_lists(text):
    assert codes(table.verdict(text)) == ["enumeration"]


@pytest.mark.parametrize("text", ["hockey team bus"])
def test_a_known_compound_goes_before_a_place_or_a_vehicle(text):
    assert table.outcome(text) == "accepted"
