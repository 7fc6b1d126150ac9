"""Puts the API, the tables and the page together."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse

from chapas_validate import ChapasError, PackError, SetupError, __version__

from . import api, hint_routes, table_routes
from .limits import LARGEST_BATCH, BodyLimit
from .referees import Referees
from .responses import answer, problem
from .rooms import Rooms, TooManyTablesError
from .shortcut import ValidateShortcut
from .static_files import FOLDER, PageFiles
from .storage import Storage
from .table import SeatError

_PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
_STATUSES = {SetupError: 503, PackError: 503, SeatError: 409, TooManyTablesError: 429, ChapasError: 422}


async def _on_error(_: Request, error: Exception) -> Response:
    status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
    if isinstance(error, SeatError):
        return answer({"detail": str(error), "code": error.code}, status)
    return problem(status, str(error))


async def _on_bad_request(_: Request, error: Exception) -> Response:
    """FastAPI's own answer echoes the input, which may be huge or impossible to encode."""
    assert isinstance(error, RequestValidationError)
    faults = error.errors()
    if any(fault["type"] == "too_long" and fault["loc"][-1] == "items" for fault in faults):
        return problem(422, f"a batch has at most {LARGEST_BATCH:,} items")
    if faults[0]["type"] == "json_invalid":
        return problem(400, f"the body is not JSON: {faults[0].get('ctx', {}).get('error', 'it cannot be parsed')}")
    if len(faults[0]["loc"]) == 1:
        return problem(422, "the body must be a JSON object, sent with Content-Type: application/json")
    return problem(
        422, "; ".join(f"{'.'.join(map(str, fault['loc'][1:]))[:100]}: {fault['msg']}" for fault in faults[:5])
    )


def create_app(
    languages: Iterable[str] = ("es-AR",),
    *,
    database: str | os.PathLike[str] | None = None,
    cors_origins: Iterable[str] = (),
) -> FastAPI:
    """An ASGI app. `languages` are loaded at its start. Tables need a `database`, and exactly one process."""
    referees = Referees()
    rulings = api.Rulings(referees)
    storage = None if database is None else Storage(os.fspath(database))
    rooms = storage and Rooms(storage)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        for language in languages:
            await referees.get(language)
        clock = rooms and asyncio.create_task(rooms.keep_time())
        yield
        if clock and storage:
            clock.cancel()
            storage.close()

    # Swagger's and ReDoc's pages load their scripts from other sites.
    app = FastAPI(title="chapas_validate", version=__version__, lifespan=lifespan, docs_url=None, redoc_url=None)
    app.add_middleware(BodyLimit)
    app.add_middleware(ValidateShortcut, rulings=rulings)
    if origins := list(cors_origins):
        app.add_middleware(CORSMiddleware, allow_origins=origins, allow_methods=["GET", "POST"], allow_headers=["*"])
    for kind in _STATUSES:
        app.add_exception_handler(kind, _on_error)
    app.add_exception_handler(RequestValidationError, _on_bad_request)
    api.add_routes(app, rulings)
    hint_routes.add_routes(app, referees)
    if rooms:
        table_routes.add_routes(app, referees, rooms)

    @app.get("/", include_in_schema=False)
    @app.get("/t/{table}", include_in_schema=False)
    async def page() -> Response:
        return FileResponse(FOLDER / "index.html", media_type="text/html", headers=_PAGE_HEADERS)

    app.mount("/static", PageFiles(directory=FOLDER))
    return app
