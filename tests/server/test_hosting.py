"""What a host needs: proxies, file types, and that no table or caller stops the rest."""

import json
import mimetypes
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import uvicorn
from fastapi.testclient import TestClient
from websockets.exceptions import ConnectionClosed

from chapas_validate import SetupError, Validator, Verdict, cli
from chapas_validate.server import create_app, limits
from chapas_validate.server.room import SET_ASIDE, SetAsideError
from chapas_validate.server.rooms import Rooms
from chapas_validate.server.storage import Storage

from ..games.scripted import script_referee
from ..support import FORMATS
from .players import Player, seat_two

GOOD = {"text": "Silla de director", "chapa": "SDD"}


@pytest.mark.parametrize(("options", "second_visitor"), [([], 429), (["--forwarded-allow-ips", "192.0.2.1"], 201)])
def test_behind_a_trusted_proxy_each_visitor_has_their_own_limit(monkeypatch, options, second_visitor):
    script_referee(monkeypatch)
    configs = []
    monkeypatch.delenv("FORWARDED_ALLOW_IPS", raising=False)
    monkeypatch.setenv("CHAPAS_SERVE_OPTIONS", "")
    monkeypatch.setattr("chapas_validate.validator.setup", lambda *_, **__: None)
    monkeypatch.setattr(uvicorn, "run", lambda app, **settings: configs.append(uvicorn.Config(app, **settings)))
    monkeypatch.setattr(limits, "MOST_TABLES_AN_ADDRESS", 1)
    assert cli.main(["serve", "--database", ":memory:", *options]) == 0
    configs[0].load()
    with TestClient(configs[0].loaded_app, client=("192.0.2.1", 1)) as proxy:
        statuses = [
            proxy.post("/v1/tables", json={"name": "Ana"}, headers={"X-Forwarded-For": visitor}).status_code
            for visitor in ("198.51.100.1", "198.51.100.1", "198.51.100.2")
        ]
    assert statuses == [201, 429, second_visitor]


def test_the_pages_files_have_their_types_whatever_the_system_says(monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".css", ".html"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type("app.js")[0] == "text/plain"
    client = TestClient(create_app([]))
    kinds = [client.get(path).headers["content-type"] for path in ("/static/app.js", "/static/style.css", "/")]
    assert [kind.partition(";")[0] for kind in kinds] == ["text/javascript", "text/css", "text/html"]


@pytest.mark.parametrize("damage", ["{oops", "[]", '{"format": 1}', '{"format": 99}'])
def test_an_unreadable_table_is_set_aside_and_its_data_outlives_the_sweep(damage):
    storage = Storage(":memory:")
    rooms = Rooms(storage)
    storage._run("INSERT INTO tables VALUES ('bad', 0, ?)", damage)
    with pytest.raises(SetAsideError):
        rooms.find("bad")
    rooms.sweep()
    assert storage._run("SELECT id, saved FROM set_aside") == [("bad", damage)]


def test_a_table_that_opens_but_cannot_be_shown_is_set_aside(scripted_server):
    saved = json.loads((FORMATS / "table-1.json").read_text(encoding="utf-8")) | {"log": 5}
    scripted_server.rooms._storage._run("INSERT INTO tables VALUES ('abc', 1e12, ?)", json.dumps(saved))
    with pytest.raises(ConnectionClosed) as closed:
        Player(scripted_server, {"table": "abc", "token": "token"})
    assert closed.value.rcvd.code == SET_ASIDE


def test_a_move_that_hits_a_bug_fails_alone(scripted_server, monkeypatch):
    ana, _ = seat_two(scripted_server)
    ana.move("start")
    monkeypatch.setattr(Validator, "validate", lambda *_, **__: 1 / 0)
    assert ana.move("say", text=" ".join(ana.state["game"]["table"][0]["letters"]))["code"] == "server"
    assert ana.move("pass")["type"] == "ack"


def test_a_stored_table_of_format_1_is_played_on(scripted_server):
    saved = json.loads((FORMATS / "table-1.json").read_text(encoding="utf-8"))
    scripted_server.rooms._storage._run("INSERT INTO tables VALUES ('abc', 1e12, ?)", json.dumps(saved))
    ana = Player(scripted_server, {"table": "abc", "token": "token"})
    assert ana.state["game"]["challenger"] == "Ana" and ana.move("ping")["type"] == "ack"


@pytest.mark.parametrize("failure", [SetupError("disk full"), ValueError("not JSON")])
def test_a_table_that_cannot_be_written_stops_no_other_clock_and_may_come_back(scripted_server, monkeypatch, failure):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.3)
    (bad, _), (good, _) = seat_two(scripted_server, game="pictures"), seat_two(scripted_server, game="pictures")
    bad.move("start"), good.move("start")
    save = Storage.save

    def failing(self, table):
        if table.id == bad.seat["table"]:
            raise failure
        save(self, table)

    monkeypatch.setattr(Storage, "save", failing)
    with pytest.raises(ConnectionClosed) as closed:
        bad.until(lambda _: False)
    assert closed.value.rcvd.code == SET_ASIDE
    good.move("ping")
    turn = good.state["game"]["turn"]
    good.until(lambda state: state["game"]["turn"] > turn)
    monkeypatch.setattr(Storage, "save", save)
    assert Player(scripted_server, bad.seat).state["game"]["players"] == ["Ana", "Beto"]


@pytest.mark.parametrize(
    ("path", "body", "method"),
    [
        ("validate", GOOD | {"consigna": {"name": "Piratas", "examples": ["loro"] * 1000}}, "validate"),
        ("validate", GOOD | {"consigna": "A theme never seen"}, "validate"),
        ("validate", GOOD | {"text": "palabra " * 30}, "validate"),
        ("validate/batch", {"items": [GOOD] * 1000}, "validate_many"),
        ("associations", {"word": "a", "letter": "A", "pictures": ["x"] * 100}, "validate_association"),
        ("validate", GOOD | {"language": "it"}, "load"),
    ],
    ids=["huge Consigna", "new Consigna", "long text", "batch", "pictures", "language"],
)
def test_a_callers_slow_request_stops_no_table_or_clock(scripted_server, monkeypatch, path, body, method):
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.1)
    started, release = threading.Event(), threading.Event()

    def slow(self, *given, **_):
        started.set()
        release.wait(120)
        return self if method == "load" else [Verdict() for _ in given[0]] if method == "validate_many" else Verdict()

    ana, _ = seat_two(scripted_server, game="pictures")
    monkeypatch.setattr(Validator, method, slow)
    with ThreadPoolExecutor() as pool:
        request = pool.submit(scripted_server.client.post, f"/v1/{path}", json=body)
        try:
            assert started.wait(60) and ana.move("start")["type"] == "ack"
            ana.until(lambda state: state["game"]["turn"] > 1)
            assert not request.done()
        finally:
            release.set()
        assert request.result().status_code == 200


def test_a_stored_tables_language_does_not_queue_behind_a_callers_build(scripted_server, monkeypatch):
    started, release = threading.Event(), threading.Event()

    def load(self):
        if self.language == "it":
            started.set()
            release.wait(120)
        return self

    monkeypatch.setattr(Validator, "load", load)
    seat = scripted_server.rooms.create("here", "Ana", "chapas", "classic", "en", None)
    with ThreadPoolExecutor() as pool:
        pool.submit(scripted_server.client.post, "/v1/validate", json=GOOD | {"language": "it"})
        try:
            assert started.wait(60) and Player(scripted_server, seat).move("start")["type"] == "ack"
        finally:
            release.set()
