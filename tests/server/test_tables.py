import json
import time

import pytest
from websockets.exceptions import ConnectionClosed

from chapas_validate import SetupError, Validator
from chapas_validate.games import VARIANTS
from chapas_validate.server import limits
from chapas_validate.server.room import NO_SEAT
from chapas_validate.server.rooms import Rooms, TooManyTablesError
from chapas_validate.server.storage import Storage
from chapas_validate.server.table import SeatError

from ..support import Server
from .players import Player, seat_two


def test_of_two_racing_claims_one_wins_and_nobody_acts_for_another(scripted_server):
    ana, beto = seat_two(scripted_server, variant="picada")
    ana.move("start")
    chapa = ana.state["game"]["table"][0]
    text = " ".join(chapa["letters"])
    beto.send("say", text=text, player="Ana", you="Ana")
    beto.reply(), ana.move("say", text=text)
    assert ana.state["game"]["scores"] == [["Ana", 0], ["Beto", chapa["points"]]]
    assert [(event["type"], event["winner"]) for event in ana.state["events"]] == [("too_late", "Beto")]
    assert not any(secret in json.dumps(ana.state) for secret in ("token", "seed", "deck"))


def test_a_wrong_token_gets_no_seat(server):
    ana, _ = seat_two(server)
    assert len(ana.seat["table"]) >= 22
    with pytest.raises(ConnectionClosed) as closed:
        Player(server, ana.seat | {"token": "guess"})
    assert closed.value.rcvd.code == NO_SEAT
    assert server.client.post(f"/v1/tables/{ana.seat['table']}/players", json={"name": " ÁNA\u200d"}).status_code == 409


def test_nonsense_and_floods_are_answered_and_change_nothing(server):
    ana, beto = seat_two(server)
    ana.move("start")
    for frame in [
        "{",
        "[]",
        b"\0",
        '{"move": "say", "text": 1}',
        '{"move": "vote", "accept": "x"}',
        '{"move": {}}',
        '{"move": "challenge"}',
    ]:
        ana.socket.send(frame)
        assert ana.reply()["code"] == "illegal"
    for _ in range(100):
        ana.send("ping")
    assert "rate" in [ana.reply().get("code") for _ in range(100)]
    assert beto.move("pass")["type"] == "ack"


def test_a_killed_server_resumes_with_every_acknowledged_move(tmp_path, argentine):
    server = Server(tmp_path / "tables.sqlite3")
    server.start()
    try:
        ana, beto = seat_two(server, game="pictures")
        ana.move("start")
        assert ana.move("say", text=ana.state["game"]["letter"] + "a")["type"] == "ack"
        server.kill()
        server.start()
        beto = Player(server, beto.seat)
        assert beto.state["game"]["votes"][0]["player"] == "Ana"
        beto.move("vote", accept=True)
        assert beto.state["game"]["scores"] == [["Ana", 1], ["Beto", 0]]
    finally:
        server.kill()


@pytest.fixture
def storage():
    return Storage(":memory:")


def open_room(storage, kind="chapas", variant="classic"):
    rooms = Rooms(storage)
    room = rooms.find(rooms.create("here", "Ana", kind, variant, "es-AR", None)["table"])
    room.sit("Beto")
    connection = room.connect("Ana")
    room.handle(connection, {"move": "start"}, Validator())
    return rooms, room, connection


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_absent_player_never_hangs_a_round(storage, variant):
    _, room, _ = open_room(storage, variant=variant)
    room.table.tick(limits.IDLE_SECONDS)
    assert room.table.game.round == 2


def test_a_deserted_game_can_be_replaced(storage):
    _, room, _ = open_room(storage, "pictures")
    room.sit("Cris")
    assert not room.table.can_start(["Beto", "Cris"])
    room.table.move("Cris", {"move": "start"}, ["Cris"], Validator())
    assert room.table.game.players == ["Cris"]


def test_a_late_pass_does_not_land_on_the_next_card(storage):
    _, room, connection = open_room(storage, "pictures")
    room.table.tick(limits.IDLE_SECONDS)
    room.handle(connection, {"move": "pass", "round": 1}, Validator())
    assert room.table.game.passed == []


def test_a_table_that_everyone_has_left_is_freed(storage):
    rooms, room, connection = open_room(storage)
    for own in (room.connect("Beto"), connection):
        room.handle(own, {"move": "leave"}, Validator())
    rooms.sweep()
    assert storage.ids() == set()


def test_a_silent_voter_never_hangs_a_vote(storage):
    _, room, connection = open_room(storage, "pictures")
    room.handle(connection, {"move": "say", "text": room.table.game.letter}, Validator())
    assert room.table.game.votes
    room.table.tick(limits.VOTE_SECONDS)
    assert room.table.game.turn == 2


def test_a_move_that_cannot_be_stored_is_undone(storage, monkeypatch):
    _, room, connection = open_room(storage)

    def full(table):
        raise SetupError("disk full")

    monkeypatch.setattr(storage, "save", full)
    room.handle(connection, {"move": "pass"}, Validator())
    assert json.loads(connection.outbox._queue[-1])["code"] == "server"
    assert room.table.game.passed == []


def test_limits_on_players_and_tables(storage, monkeypatch):
    rooms, room, _ = open_room(storage)
    for number in range(limits.MOST_PLAYERS - 2):
        room.sit(f"P{number}")
    with pytest.raises(SeatError, match="full"):
        room.sit("Zoe")
    for _ in range(limits.MOST_TABLES_AN_ADDRESS - 1):
        rooms.create("here", "Ana", "chapas", "classic", "es-AR", None)
    with pytest.raises(TooManyTablesError, match="one address"):
        rooms.create("here", "Ana", "chapas", "classic", "es-AR", None)
    monkeypatch.setattr(limits, "MOST_TABLES", limits.MOST_TABLES_AN_ADDRESS)
    with pytest.raises(TooManyTablesError, match="this server"):
        rooms.create("there", "Ana", "chapas", "classic", "es-AR", None)


def test_idle_tables_expire(storage):
    rooms, room, connection = open_room(storage)
    rooms.sweep()
    assert rooms.find(room.table.id)
    room.table.touched = time.time() - limits.TABLE_LIFE_SECONDS - 1
    storage.save(room.table)
    rooms.sweep()
    assert rooms.find(room.table.id) is None and connection.outbox._queue[-1] == NO_SEAT
