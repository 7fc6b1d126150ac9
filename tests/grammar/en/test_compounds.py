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


@pytest.mark.parametrize(
    "text", ["hotel password expired", "stale granola bar", "heart shaped cookies", "curly haired nurses"]
)
def test_a_likely_compound_is_part_of_a_statement(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize(
    "text", ["my cousin spatula", "hard exam teapot", "senator turnip resigned", "uncle is hubcap"]
)
def test_a_tangible_noun_that_joins_nothing_is_not_accepted_at_once(text):
    assert table.outcome(text) != "accepted"
