import os
import signal
import socket
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

import httpx
import pytest

from chapas_validate import Validator, initials, validate_statement
from chapas_validate.builder.frequencies import zipf_table
from chapas_validate.matcher import matcher_for
from chapas_validate.referee.referee import Referee, Settings
from chapas_validate.scoring.cases import read_cases
from chapas_validate.store import catalogue, supply
from chapas_validate.store.packfile import PackFile

ROOT = Path(__file__).parent.parent
FORMATS = ROOT / "tests" / "formats"
LANGUAGES = ["es", "en", "it", "pt"]
for_each_language = pytest.mark.parametrize(
    "language", [pytest.param(name, marks=getattr(pytest.mark, name)) for name in LANGUAGES]
)


def tuning_cases(pattern):
    return [case for path in sorted((ROOT / "benchmarks/cases/tuning").glob(pattern)) for case in read_cases(path)]


@cache
def referee_of(language):
    return Validator(language, use_model=False)._referee()


@cache
def rules_of(language):
    """A referee without the pack's weights, so that a rule's tests fail for that rule and not for a new fit."""
    pack = supply.load_pack(catalogue.find(language))
    sections = {name: data for name, data in pack.sections.items() if name != "weights"}
    settings = Settings(language, use_model=False)
    return Referee(PackFile(pack.header, sections), settings, matcher_for(pack.header["distinct_letters"]))


def rule(text, language="es-AR", **options):
    return validate_statement(text, initials(text, language), language, **options)


def codes(verdict):
    return [fault.code.value for fault in verdict.faults]


def chapas(*arguments, stdin=None, **options):
    command = [sys.executable, "-m", "chapas_validate", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=600, **options)


def python(code, **options):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8", timeout=600, **options)


@cache
def words_by_initial(language):
    found = {}
    for word in list(zipf_table(language.partition("-")[0]))[:8000]:
        if word.isalpha() and len(word) > 2:
            found.setdefault(initials(word, language), []).append(word)
    return found


def statement_for(letters, language="es-AR", consigna=None, accept=lambda v: v.valid and not v.needs_vote):
    """Search common words, commonest first, for a statement with the wanted ruling."""
    pools = [words_by_initial(language)[letter] for letter in letters]
    for total in range(70):
        for first in range(total + 1):
            for second in range(total - first + 1):
                picks = (first, second, total - first - second)
                text = " ".join(pool[pick % len(pool)] for pool, pick in zip(pools, picks, strict=True))
                if accept(validate_statement(text, letters, language, consigna=consigna)):
                    return text
    return None


class Server:
    """`chapas serve` in a process of its own, on a free loopback port."""

    def __init__(self, database, *options):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._arguments = ["serve", "--port", str(self.port), "--database", str(database), *options]
        self.client = httpx.Client(base_url=self.url, trust_env=False, timeout=300)

    def start(self):
        self._process = subprocess.Popen(
            [sys.executable, "-m", "chapas_validate", *self._arguments], start_new_session=True
        )
        while self._process.poll() is None:
            try:
                return self.client.get("/v1/health").raise_for_status()
            except httpx.TransportError:
                time.sleep(0.1)
        raise RuntimeError("the server did not start")

    def kill(self):
        os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
