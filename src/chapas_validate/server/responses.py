"""JSON answers, and the shape of errors."""

import json
from typing import Any

from pydantic import BaseModel
from starlette.responses import Response

_encode = json.JSONEncoder(separators=(",", ":")).encode


class Problem(BaseModel):
    detail: str


def answer(content: object, status: int = 200) -> Response:
    """In ASCII, so that no text a caller sent can fail to encode."""
    return Response(_encode(content), status, media_type="application/json")


def problem(status: int, detail: str) -> Response:
    return answer({"detail": detail}, status)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    meanings = {
        400: "The body cannot be parsed",
        404: "No such table",
        409: "The name is taken, the table is full, or it did not agree",
        413: "The body is too large",
        422: "A field is missing or wrong",
        429: "Too many tables",
        503: "The language could not be set up, or the table could not be stored",
    }
    return {status: {"model": Problem, "description": meanings[status]} for status in statuses}
