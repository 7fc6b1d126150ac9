"""Answers a well-formed `/v1/validate` ahead of FastAPI, whose routing takes longer than the ruling.

Anything else, every mistake included, goes on to the real route, so errors are worded in one place.
"""

from collections.abc import MutableMapping
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send

from chapas_validate import ChapasError

from .api import Rulings, StatementBody

_SMALL_BODY = 10_000


class ValidateShortcut:
    def __init__(self, app: ASGIApp, rulings: Rulings) -> None:
        self._app = app
        self._rulings = rulings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        wanted = scope.get("path") == "/v1/validate" and scope.get("method") == "POST"
        if not wanted or (b"content-type", b"application/json") not in scope["headers"]:
            return await self._app(scope, receive, send)
        unread = [await receive()]
        body = unread[0].get("body", b"")
        response = None
        if not unread[0].get("more_body") and len(body) < _SMALL_BODY:
            try:
                statement = StatementBody.model_validate_json(body)
                if self._rulings.referees.is_ready(statement.language):
                    response = await self._rulings.statement(statement)
            except (ValueError, ChapasError):
                pass

        async def replay() -> MutableMapping[str, Any]:
            return unread.pop() if unread else await receive()

        await (response or self._app)(scope, replay, send)
