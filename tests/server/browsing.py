"""Real Chromium, at a phone's sizes. Set CHAPAS_SCREENSHOTS to a folder to keep pictures of the page."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect

from chapas_validate.games import Chapa, Picture, PictureCard

from .players import sit

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
needs_chromium = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="Chromium is not on PATH")
PHONE, KEYBOARD = {"width": 360, "height": 640}, {"width": 360, "height": 320}
DESKTOP = {"width": 1200, "height": 760}
HOSTILE_NAME = "<img src=x>"
# No two share a letter in the same place, so that a near miss has one nearest Chapa.
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
CHAPAS = [Chapa(a + b + c, 100) for a, b, c in zip(ALPHABET, ALPHABET[4:] + "ABCD", ALPHABET[::-1], strict=True)]
PICTURES = tuple(Picture(*pair) for pair in [("🐘", "elefante"), ("🚗", "auto"), ("🌹", "rosa"), ("🎸", "guitarra")])
CARDS = [PictureCard("T", PICTURES)] * 80
expect.set_options(timeout=30_000)


class Browser:
    """Opens pages, each with its own storage, and notes their errors and any request to another site."""

    def __init__(self, chromium):
        self._chromium, self.contexts, self.problems = chromium, [], []

    def visit(self, server, path="/", locale="es-AR", viewport=PHONE, script=None):
        self.contexts.append(self._chromium.new_context(locale=locale, viewport=viewport, reduced_motion="reduce"))
        page = self.contexts[-1].new_page()
        page.on("pageerror", lambda error: self.problems.append(error))
        page.on("request", lambda request: request.url.startswith(server.url) or self.problems.append(request.url))
        if script:
            page.add_init_script(script)
        page.goto(server.url + path)
        return page

    def seat(self, server, others=("Beto", "Cris"), *, viewport=PHONE, script="", start=True, **choices):
        """Ana in the browser, then the others on bare sockets."""
        seat = server.client.post("/v1/tables", json={"name": "Ana", **choices}).json()
        script += f"; localStorage.setItem('seat:{seat['table']}', '{seat['token']}')"
        ana = self.visit(server, f"/t/{seat['table']}", viewport=viewport, script=script)
        players = [sit(server, seat["table"], name) for name in others]
        if start:
            ana.get_by_role("button", name="Empezar", exact=True).click()
            expect(ana.locator("#say")).to_be_focused()
        return ana, *players


def photograph(page, name):
    if folder := os.environ.get("CHAPAS_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}-{page.viewport_size['height']}.png")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert not re.search(r"undefined|NaN|null|\{\w+\}|\[object", page.inner_text("body"))
    assert page.locator("input:visible, select:visible, button:visible").evaluate_all(
        "all => all.every(c => (c.labels[0] ?? c).textContent.trim() || c.getAttribute('aria-label'))"
    )


def out_of_view(page, *selectors):
    """Those that are missing, or not wholly on the screen, or that hide part of their own text."""
    return page.evaluate(
        """selectors => selectors.filter(selector => {
            const nodes = [...document.querySelectorAll(selector)];
            return !nodes.length || nodes.some(node => {
                const { top, bottom, left, right, height } = node.getBoundingClientRect();
                const clipped = node.matches(".words") && node.scrollHeight > node.clientHeight + 2;
                return clipped || !height || top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
            });
        })""",
        list(selectors),
    )


def say(page, text):
    page.fill("#say", text)
    page.press("#say", "Enter")


def statements(page):
    """One for each Chapa in play, which the scripted referee accepts."""
    letters = page.locator("#cards .plate").evaluate_all("plates => plates.map(plate => plate.dataset.letters)")
    return [" ".join(f"{letter}ala" for letter in chapa) for chapa in letters]


def letters_of(statement):
    return "".join(word[0] for word in statement.split())
