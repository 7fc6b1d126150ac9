import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from chapas_validate import Validator
from chapas_validate.store import catalogue

from .support import ROOT, Server

# Shipped packs are built once and kept between runs. Users' packs never are: each test has its own data folder.
CACHE = Path(os.environ.get("CHAPAS_TEST_CACHE", ROOT / "build" / "test-cache")).absolute()

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def _home_in(folder):
    CACHE.mkdir(parents=True, exist_ok=True)
    (folder / "cache").symlink_to(CACHE)
    return folder


@pytest.fixture(scope="session", autouse=True)
def _session_home(tmp_path_factory):
    os.environ["CHAPAS_HOME"] = str(_home_in(tmp_path_factory.mktemp("home")))
    os.environ.pop("CHAPAS_OFFLINE", None)


@pytest.fixture
def home(tmp_path_factory, monkeypatch):
    """For tests that build or install users' packs."""
    folder = _home_in(tmp_path_factory.mktemp("home"))
    monkeypatch.setenv("CHAPAS_HOME", str(folder))
    catalogue.changed()
    yield folder
    catalogue.changed()


@pytest.fixture(scope="session")
def argentine():
    return Validator("es-AR").load()


@pytest.fixture(scope="session")
def server(tmp_path_factory, argentine):
    running = Server(tmp_path_factory.mktemp("server") / "tables.sqlite3")
    running.start()
    yield running
    running.kill()
