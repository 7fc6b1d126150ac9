"""What one caller, or one table, may take. docs/server.md states the same figures."""

import time
from collections.abc import MutableMapping
from typing import Any

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from .responses import problem

LARGEST_BODY = 1_000_000
LARGEST_BATCH = 1000
MOST_TABLES = 500
MOST_TABLES_AN_ADDRESS = 20
MOST_PLAYERS = 12
MOST_COMPUTERS = 5
MOST_CARDS_TO_WIN = 7  # what 80 cards can serve at a full table
MOST_SOCKETS_A_PLAYER = 3
LONGEST_NAME = 20
LONGEST_MESSAGE = 4096
MESSAGES_A_SECOND = 5
MESSAGE_BURST = 20
TABLE_LIFE_SECONDS = 6 * 3600
VOTE_SECONDS = 20
IDLE_SECONDS = 120
APPEAL_SECONDS = 5
ABSENT_SECONDS = 60
OFFLINE_SECONDS = 3
SEAT_REQUEST_SECONDS = 45  # the request stays open meanwhile, and proxies commonly allow a minute

_TOO_LARGE = f"the body is over {LARGEST_BODY:,} bytes"


class BodyLimit:
    """Refuses by the declared length before reading anything, and by count when no length is declared."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        for name, value in scope["headers"]:
            if name == b"content-length" and (len(value) > 12 or (value.isdigit() and int(value) > LARGEST_BODY)):
                return await problem(413, _TOO_LARGE)(scope, receive, send)
        received = 0

        async def counting() -> MutableMapping[str, Any]:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > LARGEST_BODY:
                raise HTTPException(413, _TOO_LARGE)
            return message

        await self._app(scope, counting, send)


class RateLimit:
    """A bucket of messages that refills steadily."""

    def __init__(self) -> None:
        self._allowance = float(MESSAGE_BURST)
        self._at = time.monotonic()

    def allows(self) -> bool:
        now = time.monotonic()
        self._allowance = min(MESSAGE_BURST, self._allowance + (now - self._at) * MESSAGES_A_SECOND)
        self._at = now
        if self._allowance < 1:
            return False
        self._allowance -= 1
        return True
