import json

import pytest
from fastapi.testclient import TestClient

from chapas_validate import UnknownLanguageError, suggest_statements, suggest_words
from chapas_validate.cli import main
from chapas_validate.games import Chapa, shipped_decks
from chapas_validate.server import create_app


@pytest.fixture(scope="module")
def client():
    with TestClient(create_app()) as opened:
        yield opened


def test_the_command(capsys):
    assert main(["hint", "ACP", "-c", "Animales", "--seed", "3", "-n", "2"]) == 0
    assert capsys.readouterr().out.splitlines() == suggest_statements("ACP", consigna="Animales", limit=2, seed=3)
    assert main(["hint", "T", "-p", "🐘", "--seed", "3", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == suggest_words("T", ["🐘"], seed=3)
    assert main(["hint", "ACP", "--start", "Beto"]) == 1
    assert main(["hint", "T", "-p", "🐘", "-c", "Amor"]) == 2


def test_the_route(client):
    body = {"chapa": "ACP", "consigna": {"name": "Animales"}, "start": "Ana", "limit": 2, "seed": 3}
    expected = suggest_statements("ACP", consigna="Animales", start="Ana", limit=2, seed=3)
    assert client.post("/v1/hints", json=body).json() == {"hints": expected}
    body = {"letter": "T", "pictures": ["🐘"], "seed": 3}
    assert client.post("/v1/hints", json=body).json() == {"hints": suggest_words("T", ["🐘"], seed=3)}


@pytest.mark.parametrize(
    "body", [{}, {"letter": "T"}, {"chapa": "A1"}, {"chapa": "ACP", "limit": 0}, {"chapa": "T", "pictures": ["🐘"]}]
)
def test_bad_requests(client, body):
    assert client.post("/v1/hints", json=body).status_code == 422


def test_the_shipped_decks(client):
    decks = shipped_decks("es_ar")
    assert (len(decks.chapas), len(decks.consignas), len(decks.picture_cards)) == (50, 18, 80)
    assert Chapa("AEC", 100) in decks.chapas
    served = client.get("/v1/decks").json()
    assert {"letters": "AEC", "points": 100} in served["chapas"]
    assert served["consignas"][0] == {"name": "Cine y TV", "examples": []}
    assert served["picture_cards"][0]["pictures"][0].keys() == {"emoji", "name"}
    assert client.get("/v1/decks", params={"language": "xx"}).status_code == 422
    with pytest.raises(UnknownLanguageError):
        shipped_decks("xx")


def test_the_benchmark(tmp_path):
    (tmp_path / "cases.csv").write_text("text,chapa,valid\nSilla de director,SDD,true\n")
    assert main(["bench", "hints", "--quick", "--cases", str(tmp_path / "cases.csv"), "--out", str(tmp_path)]) == 0
    rows = json.loads((tmp_path / "results.json").read_text())["hints"]
    assert rows["pairs with fewer than three hints; es-AR"]["ours"]["cases"] == 40
    assert rows["three hints, median; es-AR"]["target"] == 20
