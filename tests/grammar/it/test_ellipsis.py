import pytest

from . import table

pytestmark = pytest.mark.it


@pytest.mark.parametrize("text", ["venduto tutto ieri", "dormito poco stanotte"])
def test_a_perfect_may_drop_its_auxiliary(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize(
    "text", ["impossibile parcheggiare qui", "via quelle scarpe", "ancora pioggia domani", "chi tace acconsente"]
)
def test_a_remark_may_do_without_a_copula_or_a_complement(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["spero non nevichi", "penso sia tardi"])
def test_che_may_be_dropped_before_a_subjunctive(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize("text", ["dovè il gatto", "vengo anchio domani", "ho ventanni oggi"])
def test_an_elision_may_lose_its_apostrophe(text):
    assert table.outcome(text) == "accepted"
