"""Coming to a table, going offline, and getting a seat back."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from chapas_validate.server import limits

from .players import Player, seat_two, sit


def spell(player, ending=""):
    return " ".join(player.state["game"]["table"][0]["letters"]) + ending


def test_a_newcomer_is_dealt_in_at_the_next_round_but_not_in_sprint(scripted_server):
    ana, _ = seat_two(scripted_server, variant="picada")
    ana.move("start")
    cris = sit(scripted_server, ana.seat["table"], "Cris")
    assert cris.state["game"]["joining"] == ["Cris"]
    assert cris.move("pass")["detail"] == "Cris entra con las próximas cartas."
    ana.move("say", text=spell(ana))
    assert cris.until(lambda state: state["game"]["can_say"])["game"]["scores"][-1] == ["Cris", 0]
    ana, _ = seat_two(scripted_server, variant="sprint")
    ana.move("start")
    assert sit(scripted_server, ana.seat["table"], "Cris").state["game"]["joining"] == []


def test_a_vote_waits_for_a_reload_but_not_for_someone_offline(scripted_server, monkeypatch):
    monkeypatch.setattr(limits, "VOTE_SECONDS", 3600)
    monkeypatch.setattr(limits, "OFFLINE_SECONDS", 3600)
    ana, beto = seat_two(scripted_server)
    cris = sit(scripted_server, ana.seat["table"], "Cris")
    ana.move("start"), ana.move("say", text=spell(ana, "?")), cris.socket.close()
    beto.until(lambda state: len(state["seats"]) == 3 and state["game"] and not state["seats"][2]["connected"])
    beto.move("vote", accept=True)
    assert beto.state["game"]["votes"]
    monkeypatch.setattr(limits, "OFFLINE_SECONDS", 0)
    assert beto.until(lambda state: not state["game"]["votes"])["game"]["taken"][0]["owner"] == "Ana"
    assert Player(scripted_server, cris.seat).state["game"]["away"] == []


@pytest.fixture
def vacant(scripted_server):
    """Ana and Beto are connected and Cris is not. Gives those players and a way to ask for a seat."""
    ana, beto = seat_two(scripted_server)
    cris = sit(scripted_server, ana.seat["table"], "Cris")
    cris.socket.close()
    ana.until(lambda state: len(state["seats"]) == 3 and not state["seats"][2]["connected"])
    path = f"/v1/tables/{ana.seat['table']}/seat-requests"
    with ThreadPoolExecutor() as pool:
        yield ana, beto, cris, lambda name: pool.submit(scripted_server.client.post, path, json={"name": name})


def request_id(player):
    return player.until(lambda state: state["seat_requests"])["seat_requests"][0]["id"]


def test_a_majority_gives_a_seat_back_and_its_old_token_dies(scripted_server, vacant):
    ana, beto, cris, ask = vacant
    asked = ask("cris")
    ana.move("consent", request=request_id(ana), accept=True)
    assert not asked.done() and ask("Cris").result().status_code == 409
    beto.move("consent", request=request_id(beto), accept=True)
    assert Player(scripted_server, asked.result().json()).state["you"] == "Cris"
    with pytest.raises(ConnectionClosed):
        Player(scripted_server, cris.seat)


@pytest.mark.parametrize("cause", ["half say no", "its owner returns", "nobody answers"])
def test_a_seat_request_fails_when(scripted_server, vacant, monkeypatch, cause):
    ana, _, cris, ask = vacant
    asked = ask("Cris")
    request = request_id(ana)
    if cause == "half say no":
        ana.move("consent", request=request, accept=False)
    elif cause == "its owner returns":
        Player(scripted_server, cris.seat)
    else:
        monkeypatch.setattr(limits, "SEAT_REQUEST_SECONDS", 0)
    assert asked.result().json()["code"] == "seat_refused"
    assert Player(scripted_server, cris.seat).state["you"] == "Cris"


def test_a_connected_players_seat_cannot_be_asked_for(vacant):
    ana, _, _, ask = vacant
    assert [ask(name).result().status_code for name in ("Beto", "Zoe")] == [409, 409]
    assert ana.move("consent", request=[], accept=True)["code"] == "stale"
