import pytest

from . import table

pytestmark = pytest.mark.pt


@pytest.mark.parametrize(
    "text", ["vereador propoe pedagio", "geladeira ja descongelou", "tucano comeu goiaba", "professora anda cansada"]
)
def test_a_subject_and_an_object_need_no_article(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize(
    "text",
    ["marta melhor jogadora", "obra ja concluida", "macaco roubando banana", "reuniao chata amanha", "hoje so salada"],
)
def test_a_caption_needs_no_finite_verb(text):
    assert table.outcome(text) == "accepted"


@pytest.mark.parametrize(
    "text", ["jaqueta nike rasgada", "sogro alberto roncou", "hotel cinco estrelas", "pedro primeiro abdicou"]
)
def test_a_noun_takes_a_name_or_a_label(text):
    assert table.outcome(text) == "accepted"
