"""Computers, hints and answers at a table, through its socket and on the page."""

import logging
import threading

import pytest
from playwright.sync_api import expect

from chapas_validate import Validator
from chapas_validate.games import computers
from chapas_validate.server import limits
from chapas_validate.server.table import Table

from .browsing import KEYBOARD, PHONE, letters_of, needs_chromium, out_of_view, photograph, statements
from .players import Player, seat_two


@pytest.fixture
def _hasty_computers(monkeypatch):
    monkeypatch.setitem(computers.SKILLS, "hard", computers.Skill(0.1, 0.1, 1.0))


def open_table(server, **choices):
    return Player(server, server.client.post("/v1/tables", json={"name": "Ana", **choices}).json())


def next_event(player, kind):
    events = player.until(lambda state: any(event["type"] == kind for event in state["events"]))["events"]
    return next(event for event in events if event["type"] == kind)


@pytest.mark.usefixtures("_hasty_computers")
@pytest.mark.parametrize("choices", [{"variant": "picada"}, {"game": "pictures"}])
def test_a_table_opened_against_a_computer_plays_at_once(scripted_server, choices):
    ana = open_table(scripted_server, against="hard", count=2, **choices)
    assert ana.until(lambda state: state["game"]["over"])["game"]["winners"] == ["Robi"]


def test_arranging_the_next_game(scripted_server):
    ana = open_table(scripted_server, name="robi")
    replies = [ana.move("add_computer", level="easy").get("code") for _ in range(limits.MOST_COMPUTERS + 1)]
    assert replies == [None] * limits.MOST_COMPUTERS + ["table_full"]
    assert ana.move("remove_computer", name="Bip")["type"] == "ack"
    assert [each["name"] for each in ana.state["computers"]] == ["Chip", "Volt", "Pixel", "Robi 2"]
    seating = scripted_server.client.post(f"/v1/tables/{ana.seat['table']}/players", json={"name": "chip"})
    assert seating.json()["code"] == "name_taken"
    for move in ("add_computer", "remove_computer", "allow_hints"):
        assert ana.move(move, level=[], name=[], allow="yes")["code"] in ("illegal", "stale")
    assert scripted_server.client.post("/v1/tables", json={"name": "Ana", "against": "expert"}).status_code == 422
    ana.move("start")
    assert len(ana.state["game"]["players"]) == 5 and ana.move("add_computer", level="easy")["code"] == "stale"
    stored = Table.from_dict(scripted_server.rooms.find(ana.seat["table"]).table.to_dict())
    assert stored.computers == stored.game.computers == dict.fromkeys(["Chip", "Volt", "Pixel", "Robi 2"], "easy")


def test_hints_must_be_allowed_in_company_and_only_the_asker_reads_them(scripted_server):
    ana, _ = seat_two(scripted_server)
    ana.move("start")
    assert ana.move("hint")["code"] == "illegal"
    ana, beto = seat_two(scripted_server)
    beto.move("allow_hints", allow=True), ana.move("start")
    assert ana.move("hint", round=2)["code"] == "stale" and ana.move("hint", chapa=7)["code"] == "illegal"
    ana.move("hint")
    assert next_event(ana, "hint_given")["text"].endswith("ola") and next_event(beto, "hint_given")["text"] is None


def test_composing_holds_up_no_table(scripted_server, monkeypatch):
    begun, release = threading.Event(), threading.Event()
    monkeypatch.setattr(Validator, "suggest_statements", lambda *_, **__: begun.set() or (release.wait(60) and ["Ya"]))
    ana, other = open_table(scripted_server, against="easy"), open_table(scripted_server, against="easy")
    try:
        assert ana.move("pass")["type"] == "ack" and begun.wait(60)
        for player in (ana, other):
            player.move("say", text=" ".join(player.state["game"]["table"][0]["letters"]))
            assert dict(player.state["game"]["scores"])["Ana"] == 100
    finally:
        release.set()
    assert set(next_event(ana, "could_have_said")["answers"].values()) == {"Ya"}


def test_a_failure_in_composing_is_logged_and_the_table_plays_on(scripted_server, monkeypatch, caplog):
    monkeypatch.setattr(Validator, "suggest_statements", lambda *_, **__: 1 / 0)
    ana = open_table(scripted_server, against="easy", variant="picada")
    with caplog.at_level(logging.ERROR, "chapas_validate"):
        ana.move("hint")
        assert next_event(ana, "hint_given")["text"] is None
    assert "composing failed" in caplog.text and ana.move("pass")["type"] == "ack"


@needs_chromium
@pytest.mark.parametrize("viewport", [PHONE, KEYBOARD], ids=["phone", "keyboard"])
def test_one_tap_then_a_hint_and_the_answers(browser, scripted_server, viewport):
    page = browser.visit(scripted_server, viewport=viewport)
    expect(page.locator("#play-computer")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Jugar contra la compu").click()
    expect(page.locator("#players li")).to_have_text(["Jugadorvos0", "🤖 Robifácil0"])
    *others, last = map(letters_of, statements(page))
    page.fill("#say", last[0]), page.get_by_role("button", name="Pista").click()
    expect(page.locator("#say")).to_have_value(f"{last[0]}ola ")
    expect(page.locator("#verdict")).to_contain_text(f"{last}, ahora por la mitad")
    expect(page.get_by_role("button", name="El resto")).to_be_in_viewport(ratio=1)
    photograph(page, "hint")
    page.get_by_role("button", name="El resto").click()
    expect(page.locator("#say")).to_have_value(" ".join(f"{letter}ola" for letter in last))
    page.click("#send")
    expect(page.locator("#verdict")).to_contain_text("+50")
    page.click("#pass")
    for letters in others:
        expect(page.locator("#stage")).to_contain_text(" ".join(f"{letter}ola" for letter in letters))
    page.evaluate("scrollTo(0, 0)")
    assert out_of_view(page, "#cards li", "#say", "#stage .words") == []
    photograph(page, "answers")


@needs_chromium
@pytest.mark.usefixtures("_hasty_computers")
def test_the_lobby_adds_and_removes_computers_and_allows_hints(browser, scripted_server):
    ana, beto = browser.seat(scripted_server, ["Beto"], start=False, variant="picada", count=1)
    ana.click("#add-computer"), ana.select_option("#level", "hard"), ana.click("#add-computer")
    ana.get_by_label("Permitir pistas").click()
    expect(ana.locator("#seated")).to_contain_text("Ana, Beto, Robi y Chip")
    photograph(ana, "computers")
    ana.get_by_role("button", name="Sacar a Robi").click()
    expect(ana.locator("#computers li")).to_have_text(["🤖 Chip · difícil ✕"])
    ana.click("#start")
    expect(ana.locator("#stage")).to_contain_text("Chip se lleva")
    assert beto.until(lambda state: state["game"])["game"]["hints"] is True
