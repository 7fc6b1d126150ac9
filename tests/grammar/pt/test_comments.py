import pytest

from . import table

pytestmark = pytest.mark.pt


@pytest.mark.parametrize(
    "text",
    [
        "camisa pra lavar",
        "ele faltou escola",
        "noite linda paixão",
        "golaço hein mano",
        "perdi meu óculos",
        "gata muito pidona",
    ],
)
def test_a_spoken_comment_stands(text):
    assert table.outcome(text) == "accepted"
