"""A table in play, with its connections and its clock.

Nothing here awaits between taking a move and storing it. So moves count in the order they arrive, and no player
hears of one that a crash could lose.
"""

import asyncio
import itertools
import json
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from chapas_validate import ChapasError, SetupError, Validator

from . import limits
from .seat_requests import SeatRequest
from .storage import Storage
from .table import MoveError, SeatError, Table
from .views import table_view

_BACKLOG = 200

NO_SEAT, REPLACED, SET_ASIDE, TOO_SLOW = 4403, 4409, 4503, 1013


class SetAsideError(SetupError):
    def __init__(self) -> None:
        super().__init__("this table's saved state cannot be read or written; its data has been kept")


def set_aside(storage: Storage, table_id: str, error: Exception) -> None:
    # Not the whole id, which is the table's secret link.
    logging.getLogger("chapas_validate").warning("table %s… is set aside: %r", table_id[:6], error)
    with suppress(SetupError):
        storage.keep_copy(table_id)


@dataclass(eq=False)
class Connection:
    """Messages wait here for their socket, so that a slow phone delays nobody else. A number closes it."""

    player: str
    outbox: asyncio.Queue[str | int] = field(default_factory=asyncio.Queue)
    told: int = 0

    def send(self, message: dict[str, Any]) -> None:
        self.outbox.put_nowait(json.dumps(message))


class Room:
    def __init__(self, table: Table, storage: Storage) -> None:
        self.table = table
        self.connections: list[Connection] = []
        self.requests: list[SeatRequest] = []
        self.closed = False
        self._storage = storage
        self._ticked = time.monotonic()
        self._seen = dict.fromkeys(table.seats, self._ticked)
        # By the table's clock, so that an outage which drops everyone makes nobody miss a vote.
        self._heard = dict.fromkeys(table.seats, table.clock)
        self._shown_present: list[str] = []
        self._rates: dict[str, limits.RateLimit] = {}
        self._request_ids = itertools.count(1)

    def _connected(self) -> set[str]:
        return {connection.player for connection in self.connections}

    def _present(self) -> list[str]:
        """Connected, or only just dropped."""
        now = time.monotonic()
        self._seen |= dict.fromkeys(self._connected(), now)
        return [name for name in self.table.seats if now - self._seen.get(name, 0) < limits.ABSENT_SECONDS]

    def _offline(self) -> list[str]:
        """Gone for longer than a reload takes."""
        clock = self.table.clock
        self._heard |= dict.fromkeys(self._connected(), clock)
        return [name for name in self.table.seats if clock - self._heard.get(name, clock) > limits.OFFLINE_SECONDS]

    @contextmanager
    def _contained(self) -> Iterator[None]:
        """Whatever goes wrong with this table closes it, and no other."""
        try:
            yield
        except Exception as error:
            self._close(error)

    def _close(self, error: Exception) -> None:
        self.closed = True
        set_aside(self._storage, self.table.id, error)
        for connection in self.connections:
            connection.outbox.put_nowait(SET_ASIDE)
        for request in self.requests:
            request.token.set_result(None)
        self.connections, self.requests = [], []

    def _undo(self) -> None:
        with self._contained():
            self.table = self._storage.load(self.table.id) or self.table

    def _store(self) -> None:
        try:
            self._storage.save(self.table)
        except Exception as error:
            self._undo()
            raise error if isinstance(error, SetupError) else SetAsideError() from None
        self._broadcast()

    @contextmanager
    def _change(self) -> Iterator[None]:
        yield
        self.table.touched = time.time() if self.table.seats else 0.0  # the next sweep takes an empty table
        self._store()

    def _broadcast(self) -> None:
        connected, present = self._connected(), self._present()
        self._shown_present = present
        for connection in list(self.connections):
            if connection.player not in self.table.seats:
                self.drop(connection, NO_SEAT)
            elif connection.outbox.qsize() > _BACKLOG:
                self.drop(connection, TOO_SLOW)
            else:
                view = table_view(self.table, connection.player, connected, present, connection.told)
                asked = [{"id": r.id, "name": r.name} for r in self.requests if connection.player not in r.ballots]
                connection.send({"type": "state", **view, "seat_requests": asked})
                connection.told = self.table.logged

    def sit(self, name: str) -> dict[str, str]:
        present = self._present()
        if (seat := self.table.seat_like(name)) and seat not in self._connected():
            raise SeatError("seat_vacant", "that name is taken at this table, by a player who is not connected")
        with self._change():
            player, token = self.table.sit(name, [other for other in self.table.seats if other not in present])
            self._seen = {name: seen for name, seen in self._seen.items() if name in self.table.seats}
            self._heard = {name: heard for name, heard in self._heard.items() if name in self.table.seats}
            self._rates = {name: rate for name, rate in self._rates.items() if name in self.table.seats}
            self._seen[player], self._heard[player] = time.monotonic(), self.table.clock
        return {"table": self.table.id, "name": player, "token": token}

    def start_against(self, level: str, referee: Validator) -> None:
        """Start at once, against a computer. Its clock waits for the player to connect."""
        with self._change():
            self.table.add_computer(level)
            self.table.start(list(self.table.seats), referee)

    def ask_for_seat(self, name: str) -> SeatRequest:
        seat = self.table.seat_like(name)
        if seat is None or seat in self._connected() or any(request.name == seat for request in self.requests):
            raise SeatError("name_taken", "no seat of that name can be asked for now")
        if not self.connections:
            raise SeatError("nobody_here", "nobody is at the table to agree")
        request = SeatRequest(next(self._request_ids), seat, asyncio.get_running_loop().create_future())
        self.requests.append(request)
        self._broadcast()
        return request

    def _answer_request(self, player: str, message: dict[str, Any]) -> None:
        request = next((request for request in self.requests if request.id == message.get("request")), None)
        if request is None or not isinstance(message.get("accept"), bool):
            raise MoveError("stale", "nobody is asking for that seat")
        request.ballots[player] = message["accept"]
        self._settle_requests()
        self._broadcast()

    def _settle_requests(self) -> None:
        for request in list(self.requests):
            granted = request.name in self.table.seats and request.outcome(self._connected())
            if granted is None:
                continue
            self.requests.remove(request)
            token = None
            with suppress(SetupError), self._change():
                token = self.table.new_token(request.name) if granted else None
            # A token that could not be stored has been undone.
            request.token.set_result(token if token and not self.closed and self.table.player_with(token) else None)

    def connect(self, player: str) -> Connection:
        self.tick()
        own = [connection for connection in self.connections if connection.player == player]
        if len(own) >= limits.MOST_SOCKETS_A_PLAYER:
            self.drop(own[0], REPLACED)
        connection = Connection(player)
        if self.closed:
            connection.outbox.put_nowait(SET_ASIDE)
            return connection
        self.connections.append(connection)
        with self._contained():
            changes = self.table.deal_in(player), self.table.mark_away(self._offline())
            self._store() if any(changes) else self._broadcast()
        return connection

    def drop(self, connection: Connection, code: int) -> None:
        if connection in self.connections:
            self._present(), self._offline()  # both note that the player was here until now
            self.connections.remove(connection)
            connection.outbox.put_nowait(code)

    def disconnect(self, connection: Connection) -> None:
        with self._contained():
            self.drop(connection, 1000)
            self._broadcast()

    def tick(self) -> None:
        now = time.monotonic()
        elapsed, self._ticked = now - self._ticked, now
        with self._contained():
            self._settle_requests()
            if self.connections and any([self.table.tick(elapsed), self.table.mark_away(self._offline())]):
                self._store()
            elif self._present() != self._shown_present:
                self._broadcast()

    def handle(self, connection: Connection, message: dict[str, Any], referee: Validator) -> None:
        number = message.get("id") if type(message.get("id")) is int else None
        if connection.outbox.qsize() > _BACKLOG:
            self.drop(connection, TOO_SLOW)
        if connection not in self.connections:
            return
        with self._contained():
            try:
                self._obey(connection.player, message, referee)
                connection.send({"type": "ack", "id": number})
            except ChapasError as error:
                connection.send({"type": "error", "id": number, "code": _code_of(error), "detail": str(error)})
            except Exception:  # a bug that one move runs into is no reason to close the table on everyone
                logging.getLogger("chapas_validate").exception("a move failed, and is undone")
                self._undo()
                connection.send({"type": "error", "id": number, "code": "server", "detail": "the move failed"})

    def _obey(self, player: str, message: dict[str, Any], referee: Validator) -> None:
        if not self._rates.setdefault(player, limits.RateLimit()).allows():
            raise MoveError("rate", "too many messages; slow down")
        if message.get("move") == "consent":
            self._answer_request(player, message)
        elif message.get("move") != "ping":
            self.tick()
            if self.closed:
                raise SetAsideError
            with self._change():
                self.table.move(player, message, self._present(), referee)


def _code_of(error: ChapasError) -> str:
    """The page has its own words for every code but `illegal`, whose detail is in the game's language."""
    return error.code if isinstance(error, MoveError) else "server" if isinstance(error, SetupError) else "illegal"
