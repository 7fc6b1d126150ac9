"""Getting in: the home page, languages, the lobby, seats, the connection and dictation."""

import re

import pytest
from playwright.sync_api import expect

from chapas_validate.games import VARIANTS
from chapas_validate.server import limits

from ..support import LANGUAGES, ROOT
from .browsing import DESKTOP, HOSTILE_NAME, KEYBOARD, needs_chromium, out_of_view, photograph, say, statements

pytestmark = needs_chromium


def test_trying_the_real_referee_and_the_docs_javascript(browser, server):
    page = browser.visit(server)
    page.get_by_label("Tu frase").fill("Arnaldo enc")
    expect(page.locator("#try-plate .lit")).to_have_text(["A", "E"])
    page.fill("#try-chapa", "MPC"), page.get_by_label("Tu frase").fill("🎉 Mis primos canta")
    expect(page.locator("#try-verdict mark")).to_have_text("canta")
    expect(page.locator("#try-verdict .tree svg")).to_be_visible()
    photograph(page, "try")
    code = re.search(r"```js\n(.*?)```", (ROOT / "docs/server.md").read_text(encoding="utf-8"), re.S)[1]
    code = code.replace("http://127.0.0.1:8000", server.url)
    assert page.evaluate(f"async () => {{ {code}; return word; }}") == "canta"


def test_the_home_page_explains_the_games_in_four_languages_and_the_demo_follows(browser, scripted_server):
    page = browser.visit(scripted_server)
    expect(page.locator("#how")).to_contain_text(re.compile("Arnaldo encontró Catamarca.*memoria", re.S))
    photograph(page, "home")
    explained = set()
    for variant in VARIANTS:
        page.select_option("#create-variant", variant)
        explained.add(page.inner_text("#create-rules"))
    assert len(explained) == len(VARIANTS)
    page.set_viewport_size(DESKTOP)
    for language, title in [("it", "Prova l'arbitro"), ("pt", "Teste o árbitro"), ("en", "Try the referee")]:
        page.select_option("#page-language", language)
        expect(page.locator("#try-title")).to_have_text(title)
        assert page.input_value("#try-language") == page.input_value("#create-language") == language
    photograph(page, "home")
    page.reload()
    expect(page.locator("#try-title")).to_have_text("Try the referee")
    slots = page.evaluate(
        """languages => Promise.all(languages.map(async language => {
            const strings = (await import(`/static/strings/${language}.js`)).default;
            return Object.entries(strings).map(([key, text]) => [key, (text.match(/{\\w+}/g) ?? []).sort()]);
        }))""",
        LANGUAGES,
    )
    assert all(own == slots[0] for own in slots)


@pytest.mark.parametrize(
    ("locale", "page_language", "referee"), [("pt-BR", "pt", "pt-BR"), ("es-GQ", "es", "es"), ("de-DE", "en", "en")]
)
def test_the_first_language_follows_the_browser(browser, scripted_server, locale, page_language, referee):
    page = browser.visit(scripted_server, locale=locale)
    expect(page.locator("#try-language")).to_have_value(referee)
    assert page.get_attribute("html", "lang") == page_language


def test_the_lobby_says_who_will_be_left_out(browser, scripted_server, monkeypatch):
    ana, _, cris = browser.seat(scripted_server, start=False)
    expect(ana.locator("#players li")).to_have_count(3)
    expect(ana.locator("#left-out")).to_be_empty()
    monkeypatch.setattr(limits, "ABSENT_SECONDS", 0.01)
    cris.socket.close()
    expect(ana.locator("#left-out")).to_contain_text("ausentes: Cris.")
    assert ana.locator("#qr").evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    assert out_of_view(ana, "#start", "#left-out") == []
    photograph(ana, "lobby")


def test_a_lost_seat_comes_back_with_the_tables_consent(browser, scripted_server):
    ana, lost = browser.seat(scripted_server, [HOSTILE_NAME])
    lost.move("say", text=statements(ana)[0]), lost.socket.close()
    expect(ana.locator("#players")).to_contain_text("sin conexión")
    again = browser.visit(scripted_server, f"/t/{lost.seat['table']}")
    again.fill("#join-name", HOSTILE_NAME), again.press("#join-name", "Enter")
    again.get_by_role("button", name="pedir mi lugar").click()
    expect(ana.locator("#seat-request")).to_contain_text(f"Alguien dice ser {HOSTILE_NAME}")
    photograph(ana, "consent"), photograph(again, "asking")
    ana.get_by_role("button", name="Sí").click()
    expect(again.locator("#players li").first).to_have_text(f"{HOSTILE_NAME}vos100")
    expect(ana.locator("#seat-request")).to_be_hidden()


def test_a_socket_that_never_opens_times_out_and_can_be_retried(browser, scripted_server):
    stuck = """
        const [Real, later] = [WebSocket, setTimeout];
        window.WebSocket = class { close() {} };
        window.setTimeout = (work, delay) => delay === 8000 && later(work, 0);  // and no retry comes by itself
        window.mend = () => Object.assign(window, { WebSocket: Real, setTimeout: later })
    """
    [ana] = browser.seat(scripted_server, [], viewport=KEYBOARD, script=stuck, start=False)
    expect(ana.locator("#down")).to_contain_text("La mesa no responde")
    photograph(ana, "timeout")
    ana.evaluate("() => { mend(); }"), ana.get_by_role("button", name="Reintentar").click()
    expect(ana.locator("#lobby")).to_be_visible()
    expect(ana.locator("#down")).to_be_hidden()


def test_what_was_said_can_be_sent_again_if_the_connection_drops(browser, scripted_server):
    [ana] = browser.seat(scripted_server, [], script="window.SpeechRecognition = window.webkitSpeechRecognition = null")
    expect(ana.locator("#dictate")).to_be_hidden()
    ana.evaluate(
        """() => {
            const { send } = WebSocket.prototype;
            WebSocket.prototype.send = function () {
                WebSocket.prototype.send = function (text) { window.back = true; send.call(this, text); };
                this.close();
            };
        }"""
    )
    text = statements(ana)[0]
    say(ana, text)
    ana.wait_for_function("() => window.back && document.getElementById('down').hidden")
    expect(ana.locator("#say")).to_have_value(text)
    ana.press("#say", "Enter")
    expect(ana.locator("#verdict")).to_contain_text("Te llevás")


NUMBERS = [
    ("es-AR", "tengo 3 gatos", "tengo tres gatos"),
    ("es", "21 años, 1 casa y 1 día; 200 vacas", "veintiún años, una casa y un día; doscientas vacas"),
    ("es", "¡100! 1.000 besos en 1984.", "¡cien! mil besos en mil novecientos ochenta y cuatro."),
    ("es", "U2 3,14 10:30 007 R2D2", "U2 3,14 10:30 007 R2D2"),
    ("en-US", "42 cats, 1984, 2,000,000", "forty-two cats, nineteen eighty-four, two million"),
    ("it", "28 23 180 2001 1 zaino 1 casa", "ventotto ventitré centottanta duemilauno uno zaino una casa"),
    ("pt-BR", "2 casas 2 dias 16 125 1100", "duas casas dois dias dezesseis cento e vinte e cinco mil e cem"),
    ("pt-PT", "16 19", "dezasseis dezanove"),
    ("eo", "3 hundoj", "3 hundoj"),
]


def test_dictation_and_its_digits(browser, scripted_server):
    recogniser = """window.SpeechRecognition = class {
        start() {
            const heard = Object.assign([{ transcript: `${this.lang} 3 gatos` }], { isFinal: true });
            setTimeout(() => { this.onresult({ results: [heard] }); this.onend(); });
        }
    }"""
    [ana] = browser.seat(scripted_server, [], script=recogniser)
    ana.get_by_role("button", name="Dictar").click()
    expect(ana.locator("#say")).to_have_value("es-AR tres gatos")
    say(ana, "mis 2 perros")  # as a keyboard's own dictation leaves it
    expect(ana.locator("#log li").first).to_have_text("Ana: mis dos perros")
    expect(ana.locator("#say")).to_have_value("mis dos perros")
    spelt = ana.evaluate(
        """async cases => {
            const { spellNumbers } = await import("/static/numbers.js");
            return cases.map(([tag, text]) => spellNumbers(text, tag));
        }""",
        NUMBERS,
    )
    assert spelt == [words for _, _, words in NUMBERS]
