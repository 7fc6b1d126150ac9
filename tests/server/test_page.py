"""The page in real Chromium. Set CHAPAS_SCREENSHOTS to a folder to keep pictures of it."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from ..support import ROOT, statement_for, words_by_initial

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Chromium is not on PATH")
PHONE, DESKTOP = {"width": 390, "height": 780}, {"width": 1200, "height": 760}
HOSTILE_NAME = "<img src=x>"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)


@pytest.fixture
def visit(browser, server):
    problems, contexts = [], []

    def open_page(url=server.url, locale="es-AR", viewport=PHONE):
        contexts.append(browser.new_context(locale=locale, viewport=viewport, reduced_motion="reduce"))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda request: request.url.startswith(server.url) or problems.append(request.url))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


def photograph(page, name):
    if folder := os.environ.get("CHAPAS_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert not re.search(r"undefined|NaN|\{\w+\}", page.inner_text("body"))
    for control in page.locator("input:visible, select:visible, button:visible").all():
        assert control.evaluate("c => (c.labels[0] ?? c).textContent.trim() || c.getAttribute('aria-label')")


def seat_three(visit, third="Cris", **choices):
    ana = visit()
    ana.get_by_label("Tu nombre").first.fill("Ana")
    for name, value in choices.items():
        field = ana.locator(f"#create-{name}")
        field.fill(value) if name == "count" else field.select_option(value)
    ana.get_by_role("button", name="Crear mesa").click()
    expect(ana.locator("#qr")).to_be_visible()
    others = [visit(ana.input_value("#link"), "en-US", DESKTOP), visit(ana.input_value("#link"))]
    for page, name in zip(others, ["Beto", third], strict=True):
        expect(page.locator("#join-name")).to_be_focused()
        page.keyboard.type(name)
        page.keyboard.press("Enter")
        expect(page.locator("#lobby")).to_be_visible()
    assert ana.locator("#qr").evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    photograph(ana, "lobby")
    ana.get_by_role("button", name="Empezar").click()
    for page in (ana, *others):
        expect(page.locator("#say")).to_be_focused()
    return ana, *others


def say(page, text):
    page.fill("#say", text)
    page.press("#say", "Enter")


def test_trying_the_referee(visit):
    page = visit()
    page.get_by_label("Tu frase").fill("Arnaldo enc")
    expect(page.locator("#try-plate .lit")).to_have_text(["A", "E"])
    page.get_by_label("Tu frase").fill("🎉 Ana está cansado")
    expect(page.locator("#try-verdict mark")).to_have_text("cansado")
    expect(page.locator("#try-verdict")).to_contain_text("«cansada»")
    expect(page.get_by_role("img", name=re.compile("Ana depende de está"))).to_be_visible()
    photograph(page, "try")
    page.get_by_role("button", name="English").click()
    expect(page.get_by_role("heading", name="Try the referee")).to_be_visible()
    photograph(visit(viewport=DESKTOP), "home-desktop")


def test_a_whole_game_of_chapas(visit):
    ana, beto, cris = pages = seat_three(visit)
    for number in (1, 2, 3):
        expect(ana.locator("#progress")).to_have_text(f"Ronda {number} de 3")
        consigna = ana.locator("#sign").evaluate("sign => sign.lastChild.textContent")
        letters = ana.locator("#cards .plate").first.get_attribute("data-letters")
        # Refused by the referee, then won on appeal: two voters must agree.
        say(ana, statement_for(letters, consigna=consigna, accept=lambda v: not v.valid and not v.needs_vote))
        ana.get_by_role("button", name=re.compile("^Apelar")).first.click()
        expect(beto.locator("#cards .held")).to_have_count(1)
        cris.reload()
        expect(cris.locator(".vote")).to_be_visible()
        photograph(cris, "vote")
        photograph(beto, "vote-desktop")
        beto.get_by_role("button", name="It stands").click()
        cris.get_by_role("button", name="Vale", exact=True).click()
        expect(ana.locator("#cards .plate")).to_have_count(3)
        letters = ana.locator("#cards .plate").first.get_attribute("data-letters")
        ana.fill("#say", " ".join(letters[:2]))
        expect(ana.locator("#cards .plate").first.locator(".lit")).to_have_count(2)
        photograph(ana, "round")
        ana.click("#pass"), beto.click("#pass")
    for page in pages:
        expect(page.locator("#winners")).to_contain_text("Ana")
    photograph(ana, "winner")
    beto.get_by_role("button", name="Rematch").click()
    expect(cris.locator("#progress")).to_have_text("Ronda 1 de 3")


def test_a_whole_picture_game(visit):
    ana, beto, cris = seat_three(visit, HOSTILE_NAME, game="pictures", count="2")

    def word():
        return words_by_initial("es")[ana.locator("#sign").evaluate("sign => sign.lastChild.textContent")][5]

    say(cris, "<script>alert(1)</script>")
    expect(ana.locator("#log li").first).to_have_text(f"{HOSTILE_NAME}: <script>alert(1)</script>")
    assert ana.locator("#table img").count() == 1  # the QR code
    beto.click("#challenge")
    expect(ana.locator("#clock")).to_have_class("urgent")
    photograph(ana, "challenge")
    say(ana, word())
    cris.get_by_role("button", name="Vale", exact=True).click()
    expect(beto.locator("#situation")).to_contain_text("You sit out")
    photograph(beto, "pictures-desktop")
    ana.click("#challenge")
    expect(cris.locator("#winners")).to_have_text("¡Ganó Ana!")


@pytest.mark.parametrize(
    ("variant", "plates"), [("tanque_lleno", 4), ("acarreo", 6), ("picada", 1), ("tour", 1), ("sprint", 2)]
)
def test_every_variant_is_dealt(visit, variant, plates):
    ana, beto, _ = seat_three(visit, variant=variant)
    expect(beto.locator("#cards .plate")).to_have_count(plates)
    photograph(ana, variant)


def test_what_was_said_returns_to_the_box_if_the_connection_drops(visit):
    ana, _, _ = seat_three(visit)
    ana.evaluate(
        """() => {
            const { send } = WebSocket.prototype;
            WebSocket.prototype.send = function () { WebSocket.prototype.send = send; this.close(); };
        }"""
    )
    say(ana, "se perdió esto")
    expect(ana.locator("#say")).to_have_value("se perdió esto")


def test_the_docs_javascript(visit, server):
    code = re.search(r"```js\n(.*?)```", (ROOT / "docs/server.md").read_text(), re.S)[1].replace(
        "http://127.0.0.1:8000", server.url
    )
    assert visit().evaluate(f"async () => {{ {code}; return word; }}") == "canta"
