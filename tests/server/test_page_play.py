"""Playing on the page: what a player sees, and what stays still."""

import re

import pytest
from playwright.sync_api import expect

from chapas_validate.server import limits

from ..games.scripted import REASON
from .browsing import (
    DESKTOP,
    HOSTILE_NAME,
    KEYBOARD,
    PHONE,
    letters_of,
    needs_chromium,
    out_of_view,
    photograph,
    say,
    statements,
)
from .players import sit

pytestmark = needs_chromium
at_both_sizes = pytest.mark.parametrize("viewport", [PHONE, KEYBOARD], ids=["phone", "keyboard"])
IN_VIEW = ("#sign", "#cards li", "#say", "#send", "#verdict .words", "#stage .words")


@pytest.fixture(autouse=True)
def _patient_table(monkeypatch):
    monkeypatch.setattr(limits, "VOTE_SECONDS", 600)
    monkeypatch.setattr(limits, "IDLE_SECONDS", 600)
    monkeypatch.setattr(limits, "APPEAL_SECONDS", None)


def places(page, selector):
    return page.locator(selector).evaluate_all("all => all.map(node => node.getBoundingClientRect().toJSON())")


@at_both_sizes
def test_a_whole_game_of_chapas(browser, scripted_server, viewport):
    ana, beto, cris = browser.seat(scripted_server, viewport=viewport)
    verdict, stage, box = ana.locator("#verdict"), ana.locator("#stage"), ana.locator("#say")
    first, second, third, last = statements(ana)
    photograph(ana, "dealt")
    still = places(ana, "#cards li, #say, #pass, #open-rulings")

    say(ana, first.rpartition(" ")[0])
    expect(verdict).to_contain_text(f"{letters_of(first)} pide 3 palabras, no 2.")
    expect(ana.locator("#cards .lit")).to_have_count(2)
    say(ana, f"{first}!")
    expect(verdict).to_contain_text(REASON)
    expect(box).to_have_value(f"{first}!")
    appeal = places(ana, "#verdict button")

    beto.move("say", text=second)
    expect(stage).to_contain_text(f"Beto se lleva {letters_of(second)} (+100):{second}")
    expect(ana.locator("#cards .spent")).to_contain_text("Beto")
    photograph(ana, "taken")
    cris.move("say", text="jaja"), cris.move("say", text=f"{third}?")
    expect(stage).to_contain_text("¿Vale lo de Cris?")
    assert out_of_view(ana, *IN_VIEW, "#verdict button", "#stage .yes", "#stage .no") == []
    assert (places(ana, "#cards li, #say, #pass, #open-rulings"), places(ana, "#verdict button")) == (still, appeal)
    expect(box).to_have_value(f"{first}!")
    photograph(ana, "vote")

    say(ana, third + "s")
    expect(verdict).to_contain_text("espera su turno")
    stage.get_by_role("button", name="No vale").click(), beto.move("vote", accept=False)
    expect(verdict).to_contain_text(f"¡Te llevás {letters_of(third)}!")
    expect(box).to_be_focused()

    say(ana, f"{first}!"), verdict.get_by_role("button", name="Apelar").click()
    expect(stage).to_contain_text("Apeló Ana")
    beto.move("vote", accept=True), cris.move("vote", accept=True)
    expect(ana.locator("#cards .plate")).to_have_count(1)

    box.fill(last[:7]), cris.move("say", text=last)
    expect(ana.locator("#progress")).to_have_text("Ronda 2 de 3")
    expect(box).to_have_value("")
    expect(verdict).to_contain_text(f"Llegaste tarde: Cris se llevó {letters_of(last)}.")
    expect(stage).to_contain_text(last)
    photograph(ana, "late")

    for number in (2, 3):
        expect(ana.locator("#progress")).to_have_text(f"Ronda {number} de 3")
        ana.click("#pass"), beto.move("pass")
    expect(ana.locator("#winners")).to_have_text("¡Ganó Ana!")
    photograph(ana, "winner")
    ana.get_by_role("button", name="Revancha").click()
    expect(ana.locator("#progress")).to_have_text("Ronda 1 de 3")


def test_only_text_for_the_card_that_has_gone_is_cleared_and_old_rulings_hold_still(browser, scripted_server):
    ana, beto, cris = browser.seat(scripted_server)
    first, second, third, _ = statements(ana)
    ana.fill("#say", second[:6]), beto.move("say", text=first)
    expect(ana.locator("#stage")).to_contain_text(first)
    expect(ana.locator("#say")).to_have_value(second[:6])
    beto.move("say", text=second)
    expect(ana.locator("#say")).to_have_value("")
    ana.click("#open-rulings")
    buttons = places(ana, "#rulings li button")
    cris.move("say", text=third)
    expect(ana.locator("#cards .spent")).to_have_count(3)
    assert places(ana, "#rulings li button") == buttons and len(buttons) == 2
    photograph(ana, "rulings")
    ana.get_by_role("button", name=f"Apelar: {first}").click()
    expect(ana.locator("#stage.vote")).to_contain_text(first)
    ana.reload()
    expect(ana.locator("#stage.vote")).to_contain_text(first)


def test_a_button_that_has_just_appeared_ignores_a_tap(browser, scripted_server):
    ana, beto, _ = browser.seat(scripted_server)
    ana.evaluate(
        """() => new MutationObserver(() => document.querySelector("#stage .no")?.click())
            .observe(document.getElementById("stage-action"), { childList: true })"""
    )
    beto.move("say", text=statements(ana)[0] + "?")
    ana.locator("#stage .yes").click()
    expect(ana.locator("#stage")).to_contain_text("Votaron 1 de 2")
    assert scripted_server.rooms.find(beto.seat["table"]).table.game.votes[0].ballots == {"Ana": True}


def test_whoever_loses_the_games_last_race_is_told_who_won(browser, scripted_server):
    hold_back = """const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) {
            text.includes('"say"') ? window.release = () => send.call(this, text) : send.call(this, text);
        }"""
    ana, beto = browser.seat(scripted_server, ["Beto"], viewport=KEYBOARD, script=hold_back, variant="picada", count=1)
    [text] = statements(ana)
    photograph(ana, "picada")
    say(ana, text), beto.move("say", text=text + "s"), ana.evaluate("release()")
    expect(ana.locator("#verdict")).to_contain_text("Llegaste tarde: se adelantó Beto.")
    expect(ana.locator("#stage")).to_contain_text(text + "s")
    assert out_of_view(ana, "#winners", "#verdict .words") == []
    photograph(ana, "last-race")


def test_the_fullest_tables_fit_above_the_keyboard(browser, scripted_server, monkeypatch):
    monkeypatch.setattr("chapas_validate.games.variants.Classic.rounds", lambda *_: 1)
    ana, other, *_ = browser.seat(scripted_server, [f"Maximiliana Pérez {n}" for n in range(11)], viewport=KEYBOARD)
    texts = statements(ana)
    other.move("say", text=texts[0]), other.move("say", text=f"{texts[1]}?"), say(ana, f"{texts[2]}!")
    expect(ana.locator("#verdict")).to_contain_text(REASON)
    assert len(texts) == 12 and out_of_view(ana, *IN_VIEW, "#stage button") == []
    photograph(ana, "twelve")
    ana, other, *_ = browser.seat(scripted_server, ["Beto", "Cris", "Dani"], viewport=KEYBOARD, variant="acarreo")
    texts = statements(ana)
    other.move("say", text=f"{texts[0]} {texts[1]}?".replace("ala", "alabra")), say(ana, texts[2])
    expect(ana.locator("#verdict")).to_contain_text("hay que unir dos Chapas")
    assert len(texts) == 8 and out_of_view(ana, *IN_VIEW, "#stage button") == []
    photograph(ana, "acarreo")


def test_tanque_llenos_scoreboard_shows_consignas_and_a_newcomer_is_dealt_in(browser, scripted_server):
    ana, beto = browser.seat(scripted_server, ["Beto"], variant="tanque_lleno")
    sit(scripted_server, beto.seat["table"], "Cris")
    expect(ana.locator("#players")).to_contain_text("Crispor entrar")
    for text in statements(ana):
        beto.move("say", text=text)
    expect(ana.locator("#progress")).to_have_text("Ronda 2")
    say(ana, statements(ana)[0])
    expect(ana.locator("#players li")).to_have_text(["Beto★1/3", "Anavos★0/3+100", "Cris★0/3"])
    photograph(ana, "tanque")


def test_alone_one_overrules_a_refusal(browser, scripted_server):
    [ana] = browser.seat(scripted_server, [], viewport=DESKTOP)
    say(ana, statements(ana)[0] + "!"), ana.get_by_role("button", name="Vale igual").click()
    expect(ana.locator("#players")).to_contain_text("100")
    photograph(ana, "alone")


@at_both_sizes
def test_a_whole_picture_game_from_the_home_page(browser, scripted_server, viewport):
    ana = browser.visit(scripted_server, viewport=viewport)
    ana.fill("#create-name", "Ana"), ana.select_option("#create-game", "pictures"), ana.fill("#create-count", "2")
    ana.get_by_role("button", name="Crear mesa").click()
    expect(ana).to_have_url(re.compile("/t/"))
    beto, cris = (sit(scripted_server, ana.url.rpartition("/")[2], name) for name in ("Beto", HOSTILE_NAME))
    ana.get_by_role("button", name="Empezar", exact=True).click()
    expect(ana.locator("#say")).to_be_focused()
    verdict, stage = ana.locator("#verdict"), ana.locator("#stage")

    say(ana, "trompazz")
    expect(verdict).to_contain_text("«trompazz» no está en el diccionario. Si la rechazan, se pierde la carta.")
    assert out_of_view(ana, *IN_VIEW) == [] and beto.move("ping") and beto.state["game"]["votes"] == []
    photograph(ana, "warning")
    ana.press("#say", "Enter")
    expect(verdict).to_contain_text("Los demás votan")
    beto.move("vote", accept=True), cris.move("vote", accept=True)
    expect(verdict).to_contain_text("¡Ganaste la carta!")

    cris.move("say", text="<script>alert(1)</script>"), cris.move("say", text="tonelada")
    expect(stage).to_contain_text(f"¿Vale lo de {HOSTILE_NAME}?")
    expect(ana.locator("#log li").first).to_have_text(f"{HOSTILE_NAME}: <script>alert(1)</script>")
    assert ana.locator("#table img").count() == 1  # the QR code
    assert out_of_view(ana, *IN_VIEW, "#stage button") == []
    photograph(ana, "picture-vote")
    ana.fill("#say", "tromp"), stage.get_by_role("button", name="No vale").click(), beto.move("vote", accept=False)
    expect(stage).to_contain_text("Se descarta la carta.")
    expect(ana.locator("#say")).to_have_value("")

    beto.move("challenge")
    expect(stage).to_contain_text("¡Desafío de Beto!")
    photograph(ana, "challenge")
    say(ana, "trompa")
    expect(verdict).to_contain_text("Los demás votan")
    cris.move("vote", accept=True)
    expect(ana.locator("#winners")).to_have_text("¡Ganó Ana!")
    expect(stage).to_contain_text("trompa")
