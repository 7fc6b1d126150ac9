"""The request rate of one server worker, beside an empty FastAPI route served the same way."""

import asyncio
import json
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ...validator import setup, validate_statement
from ..cases import Case
from .figures import Comparisons, compare, timing

_CONNECTIONS = 8
_ROUNDS = 5
_HEAD = b"POST /v1/validate HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"


def empty_app() -> Any:
    from fastapi import FastAPI

    app = FastAPI()

    @app.post("/v1/validate")
    async def nothing() -> dict[str, str]:
        return {}

    return app


@contextmanager
def _serving(command: list[str]) -> Iterator[int]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    process = subprocess.Popen(
        [sys.executable, "-m", *command, "--port", str(port)],
        stdout=subprocess.DEVNULL,
    )
    try:
        for _ in range(600):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield port
    finally:
        process.terminate()
        process.wait()


async def _send(port: int, bodies: list[bytes]) -> None:
    """Raw sockets, so that the client's own cost hides as little as possible of the server's."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for body in bodies:
        writer.write(_HEAD + b"Content-Length: %d\r\n\r\n" % len(body) + body)
        answer = await reader.readuntil(b"\r\n\r\n")
        if not answer.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"the server answered {answer[:40]!r}")
        await reader.readexactly(int(answer.lower().partition(b"content-length: ")[2].partition(b"\r")[0]))
    writer.close()


async def _seconds_each(port: int, bodies: list[bytes]) -> float:
    start = time.perf_counter()
    await asyncio.wait_for(asyncio.gather(*(_send(port, bodies[n::_CONNECTIONS]) for n in range(_CONNECTIONS))), 300)
    return (time.perf_counter() - start) / max(1, len(bodies))


def run(cases: Sequence[Case], language: str) -> Comparisons:
    setup(language)
    bodies = list(
        dict.fromkeys(json.dumps({"text": c.text, "chapa": c.chapa, "language": language}).encode() for c in cases)
    )
    first = next((b for b in bodies if validate_statement(**json.loads(b))), bodies[0])
    commands = {
        "ours": ["chapas_validate", "serve", "--language", language, "--database", ":memory:"],
        "empty": ["uvicorn", "--factory", f"{__name__}:empty_app", "--log-level", "warning"],
    }
    timings, repeated = {}, {}
    for name, command in commands.items():
        with _serving(command) as port:
            rounds = [asyncio.run(_seconds_each(port, bodies[n :: _ROUNDS + 1])) for n in range(_ROUNDS + 1)]
            repeated[name] = timing([asyncio.run(_seconds_each(port, [first] * 500)) for _ in range(_ROUNDS)])
            timings[name] = timing(rounds[1:])  # the first round warms up; no statement is sent twice
    return {
        "a request, distinct statements": compare(timings["ours"], timings["empty"], "µs", "an empty FastAPI route"),
        "a request, one valid statement repeated": compare(
            repeated["ours"], repeated["empty"], "µs", "an empty FastAPI route"
        ),
    }
