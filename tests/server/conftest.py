import socket
import threading
import time
from types import SimpleNamespace

import httpx
import pytest
import uvicorn
from playwright.sync_api import sync_playwright

from chapas_validate.server import create_app
from chapas_validate.server.rooms import Rooms

from ..games.scripted import script_referee
from .browsing import CARDS, CHAPAS, CHROMIUM, Browser


@pytest.fixture
def scripted_server(monkeypatch):
    """A server in a thread, with the scripted referee and plain decks. Tests may patch it, and reach its `rooms`."""
    script_referee(monkeypatch)
    monkeypatch.setattr("chapas_validate.games.chapas.default_chapas", lambda _: CHAPAS)
    monkeypatch.setattr("chapas_validate.games.pictures.default_picture_cards", lambda _: CARDS)
    made = []
    monkeypatch.setattr("chapas_validate.server.app.Rooms", lambda storage: made.append(Rooms(storage)) or made[0])
    config = uvicorn.Config(create_app(database=":memory:"), log_level="warning", timeout_graceful_shutdown=1)
    running = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        thread = threading.Thread(target=running.run, args=([listener],), daemon=True)
        thread.start()
        while thread.is_alive() and not running.started:
            time.sleep(0.01)
        url = f"http://127.0.0.1:{port}"
        with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
            yield SimpleNamespace(url=url, port=port, client=client, rooms=made[0])
        running.should_exit = True
        thread.join(60)


@pytest.fixture(scope="module")
def chromium():
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)


@pytest.fixture
def browser(chromium):
    opened = Browser(chromium)
    yield opened
    for context in opened.contexts:
        context.close()
    assert opened.problems == []
