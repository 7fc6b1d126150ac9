"""The routes and the WebSocket behind the page's tables."""

import asyncio
import contextlib
import json
from typing import Annotated, Any, Literal

import segno
from fastapi import FastAPI, HTTPException, Request, Response, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field

from chapas_validate import ChapasError, InvalidArgumentError
from chapas_validate.games import LEVELS, VARIANTS

from . import limits
from .api import Body
from .referees import Referees
from .responses import answer, documented
from .room import NO_SEAT, SET_ASIDE, Connection, Room, SetAsideError
from .rooms import Rooms
from .table import SeatError

_GREETING_SECONDS = 10


class NewPlayer(Body):
    name: str = Field(examples=["Ana"], max_length=200)


class NewTable(NewPlayer):
    game: Literal["chapas", "pictures"] = "chapas"
    variant: str = Field("classic", json_schema_extra={"enum": list(VARIANTS)})
    language: str = Field("es-AR", examples=["es-AR"])
    count: Annotated[int, Field(ge=1, le=50)] | None = Field(None, description="Picada's Chapas, or the cards to win")
    against: str | None = Field(None, description=f"Start at once against a computer: {', '.join(LEVELS)}")


class Seat(BaseModel):
    table: str
    name: str
    token: str


async def _next_message(socket: WebSocket) -> dict[str, Any]:
    """Anything but a JSON object of a sane size reads as an empty one, which is no move."""
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text = frame.get("text") or ""
    with contextlib.suppress(ValueError, RecursionError):
        if len(text) <= limits.LONGEST_MESSAGE and isinstance(message := json.loads(text), dict):
            return message
    return {}


async def _deliver(socket: WebSocket, connection: Connection) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while isinstance(message := await connection.outbox.get(), str):
            await socket.send_text(message)
        await socket.close(message)


async def _serve_player(socket: WebSocket, room: Room | None, referees: Referees) -> None:
    # The token comes in a message, not in the address, which proxies write to their logs.
    token = (await asyncio.wait_for(_next_message(socket), _GREETING_SECONDS)).get("token")
    referee = await referees.get(room.table.language, seated=True) if room else None
    player = room.table.player_with(token) if room and isinstance(token, str) else None
    if room is None or referee is None or player is None:
        await socket.close(NO_SEAT)
        return
    connection = room.connect(player)
    delivery = asyncio.create_task(_deliver(socket, connection))
    try:
        while True:
            room.handle(connection, await _next_message(socket), referee)
            await asyncio.sleep(0)  # or a flood of buffered messages would starve the other players
    finally:
        room.disconnect(connection)
        delivery.cancel()


def add_routes(app: FastAPI, referees: Referees, rooms: Rooms) -> None:
    def room_of(table: str) -> Room:
        room = rooms.find(table)
        if room is None:
            raise HTTPException(404, "there is no such table, or it has expired")
        return room

    @app.post("/v1/tables", status_code=201, response_model=Seat, responses=documented(400, 413, 422, 429, 503))
    async def create_table(body: NewTable, request: Request) -> Response:
        """Open a table, and take its first seat."""
        if body.variant not in VARIANTS:
            raise InvalidArgumentError(f"variant: choose from {', '.join(VARIANTS)}")
        if body.game == "pictures" and (body.count or 0) > limits.MOST_CARDS_TO_WIN:
            raise InvalidArgumentError(f"count: the picture game is played to at most {limits.MOST_CARDS_TO_WIN} cards")
        if body.against not in (None, *LEVELS):
            raise InvalidArgumentError(f"against: choose from {', '.join(LEVELS)}")
        referee = await referees.get(body.language)
        address = request.client.host if request.client else ""
        seat = rooms.create(address, body.name, body.game, body.variant, referee.language, body.count)
        if body.against:
            room_of(seat["table"]).start_against(body.against, referee)
        return answer(seat, 201)

    joining = documented(400, 404, 409, 413, 422, 503)

    @app.post("/v1/tables/{table}/players", status_code=201, response_model=Seat, responses=joining)
    async def join_table(table: str, body: NewPlayer) -> Response:
        """Take a seat. During a game, the player is dealt in at the next round or turn."""
        return answer(room_of(table).sit(body.name), 201)

    @app.post("/v1/tables/{table}/seat-requests", status_code=201, response_model=Seat, responses=joining)
    async def ask_for_seat(table: str, body: NewPlayer) -> Response:
        """Ask for a seat whose token was lost. The answer comes when the connected players have decided."""
        request = room_of(table).ask_for_seat(body.name)
        token = await asyncio.shield(request.token)
        if token is None:
            raise SeatError("seat_refused", "the table did not agree")
        return answer({"table": table, "name": request.name, "token": token}, 201)

    @app.get("/t/{table}/qr.svg", include_in_schema=False)
    async def qr_code(table: str, request: Request) -> Response:
        link = f"{str(request.base_url)[:500]}t/{room_of(table).table.id}"
        svg = segno.make(link).svg_inline(border=2, light="#fff", omitsize=True)
        return Response(svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1), media_type="image/svg+xml")

    @app.websocket("/v1/tables/{table}/socket")
    async def table_socket(table: str, socket: WebSocket) -> None:
        await socket.accept()
        try:
            await _serve_player(socket, rooms.find(table), referees)
        except SetAsideError:
            await socket.close(SET_ASIDE)
        except (TimeoutError, ChapasError):
            await socket.close(1013)
        except (WebSocketDisconnect, RuntimeError):  # Starlette's error for a socket that has closed
            pass
