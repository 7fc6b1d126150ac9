import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

import chapas_validate
from chapas_validate import SetupError, Validator, validate_statement
from chapas_validate.server import create_app

from ..support import ROOT, Server

GOOD = {"text": "Silla de director", "chapa": "SDD"}
JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize("text", ["Silla de director", "🎉 Silla dedo diente", "\ud800 x\0", "x" * 20_000])
@pytest.mark.parametrize("content_type", ["application/json", "application/json; charset=utf-8"])
def test_validate_returns_the_verdict(server, text, content_type):
    body = json.dumps({"text": text, "chapa": "SDD", "consigna": "Cine y TV"})
    response = server.client.post("/v1/validate", content=body, headers={"Content-Type": content_type})
    assert (response.status_code, response.json()) == (
        200,
        validate_statement(text, "SDD", consigna="Cine y TV").to_dict(),
    )


def test_batches_keep_their_order(server):
    items = [GOOD, {"text": "Dogs eat bones", "chapa": "DEB", "language": "en"}, GOOD | {"chapa": ["S", "DX"]}]
    assert [
        result["valid"] for result in server.client.post("/v1/validate/batch", json={"items": items}).json()["results"]
    ] == [True, True, False]


def test_associations_languages_and_openapi(server):
    body = {"word": "trompa", "letter": "T", "pictures": ["🚗", "🐘"]}
    assert server.client.post("/v1/associations", json=body).json()["links"][0]["target"] == "🐘"
    assert {"tag": "es-AR", "ready": True} in server.client.get("/v1/languages").json()["languages"]
    assert "/v1/validate" in server.client.get("/openapi.json").json()["paths"]


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("validate", {"text": "a"}, 422, "chapa"),
        ("validate", GOOD | {"chapa": "A1"}, 422, "letters only"),
        ("validate", GOOD | {"text": 5}, 422, "text"),
        ("validate", GOOD | {"language": "xx\ud800"}, 422, "choose from"),
        ("validate", GOOD | {"consigna": ""}, 422, "empty"),
        ("validate", GOOD | {"lang": "en"}, 422, "lang"),
        ("validate", b"{oops", 400, "not JSON"),
        ("validate", b"\xff\xfe\xfd", 400, "body"),
        ("validate", b"[" * 100_000, 400, "body"),
        ("validate", b"[]", 422, "JSON object"),
        ("validate", GOOD | {"text": "x" * 1_000_001}, 413, "bytes"),
        ("validate/batch", {"items": [GOOD] * 1001}, 422, "1,000"),
        ("validate/batch", {"items": [GOOD, GOOD | {"chapa": ""}]}, 422, "items.1"),
        ("associations", {"word": "a", "letter": "A", "pictures": []}, 422, "pictures"),
        ("tables", {"name": "\x1b[2J"}, 422, "name"),
        ("tables", {"name": "Ana", "variant": "rally"}, 422, "variant"),
        ("tables/nowhere/players", {"name": "Ana"}, 404, "no such table"),
    ],
    ids=lambda value: str(value)[:20].encode("ascii", "replace").decode(),
)
def test_a_callers_mistake_names_its_cause(server, path, body, status, cause):
    response = server.client.post(
        f"/v1/{path}", content=body if isinstance(body, bytes) else json.dumps(body), headers=JSON
    )
    assert response.status_code == status and cause in response.json()["detail"]


def test_a_large_body_of_undeclared_length(server):
    assert server.client.post("/v1/validate", content=iter([b" " * 100_000] * 11), headers=JSON).status_code == 413


def test_cors_is_off_unless_asked_for(server, argentine):
    origin = {"Origin": "https://game.example"}
    assert "access-control-allow-origin" not in server.client.post("/v1/validate", json=GOOD, headers=origin).headers
    with TestClient(create_app(cors_origins=origin.values())) as client:
        assert (
            client.post("/v1/validate", json=GOOD, headers=origin).headers["access-control-allow-origin"]
            == origin["Origin"]
        )


def test_setting_up_a_pack_stalls_nobody_else_and_may_be_retried(argentine, monkeypatch):
    started, release = threading.Event(), threading.Event()

    def failing_slowly(self):
        started.set()
        release.wait(60)
        raise SetupError("no network")

    with TestClient(create_app()) as client, ThreadPoolExecutor() as pool:
        monkeypatch.setattr(Validator, "load", failing_slowly)
        slow = pool.submit(client.post, "/v1/validate", json=GOOD | {"language": "es"})
        started.wait(60)
        assert client.post("/v1/validate", json=GOOD).json()["valid"] and not slow.done()
        release.set()
        assert (slow.result().status_code, slow.result().json()) == (503, {"detail": "no network"})
        monkeypatch.setattr(Validator, "load", lambda self: self)
        assert client.post("/v1/validate", json=GOOD | {"language": "es"}).status_code == 200


def test_several_workers_serve_the_api_without_tables(tmp_path, argentine):
    workers = Server(tmp_path / "unused", "--workers", "2")
    workers.start()
    try:
        assert workers.client.post("/v1/validate", json=GOOD).json()["valid"]
        assert workers.client.post("/v1/tables", json={"name": "Ana"}).status_code == 404
    finally:
        workers.kill()


def test_the_server_uses_only_the_public_interface():
    source = "".join(path.read_text() for path in (ROOT / "src/chapas_validate/server").glob("*.py"))
    assert set(re.findall(r"^from (\.\.\S*|chapas_validate\S*) import", source, re.M)) == {
        "chapas_validate",
        "chapas_validate.games",
    }
    imported = re.findall(r"\w+", " ".join(re.findall(r"^from chapas_validate import (\([^)]*\)|.*)", source, re.M)))
    assert set(imported) <= {*chapas_validate.__all__, "__version__"}
