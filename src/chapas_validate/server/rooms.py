"""Tables in play, with their connections and their clocks.

Nothing here awaits between taking a move and storing it. So moves count in the order they arrive, and no player
hears of one that a crash could lose.
"""

import asyncio
import json
import logging
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from chapas_validate import ChapasError, SetupError, Validator

from . import limits
from .storage import Storage
from .table import Table

_TICK_SECONDS = 0.2
_SWEEP_SECONDS = 60
_BACKLOG = 200

NO_SEAT, REPLACED, TOO_SLOW = 4403, 4409, 1013


class TooManyTablesError(Exception):
    pass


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
        self._storage = storage
        self._ticked = time.monotonic()
        self._seen = dict.fromkeys(table.seats, self._ticked)
        self._could_start = True
        self._rates: dict[str, limits.RateLimit] = {}

    def _present(self) -> list[str]:
        """Connected, or only just dropped."""
        now = time.monotonic()
        self._seen |= {connection.player: now for connection in self.connections}
        return [name for name in self.table.seats if now - self._seen.get(name, 0) < limits.ABSENT_SECONDS]

    def _store(self) -> None:
        try:
            self._storage.save(self.table)
        except SetupError:
            self.table = self._storage.load(self.table.id) or self.table  # undo what could not be stored
            raise
        self._broadcast()

    @contextmanager
    def _change(self) -> Iterator[None]:
        yield
        self.table.touched = time.time() if self.table.seats else 0.0  # the next sweep takes an empty table
        self._store()

    def _broadcast(self) -> None:
        connected, present = {connection.player for connection in self.connections}, self._present()
        self._could_start = self.table.can_start(present)
        for connection in list(self.connections):
            if connection.player not in self.table.seats:
                self.drop(connection, NO_SEAT)
            elif connection.outbox.qsize() > _BACKLOG:
                self.drop(connection, TOO_SLOW)
            else:
                connection.send(
                    {"type": "state", **self.table.view(connection.player, connected, present, connection.told)}
                )
                connection.told = self.table.logged

    def sit(self, name: str) -> dict[str, str]:
        present = self._present()
        with self._change():
            player, token = self.table.sit(name, [other for other in self.table.seats if other not in present])
            self._seen = {name: seen for name, seen in self._seen.items() if name in self.table.seats}
            self._rates = {name: rate for name, rate in self._rates.items() if name in self.table.seats}
            self._seen[player] = time.monotonic()
        return {"table": self.table.id, "name": player, "token": token}

    def connect(self, player: str) -> Connection:
        self.tick()
        own = [connection for connection in self.connections if connection.player == player]
        if len(own) >= limits.MOST_SOCKETS_A_PLAYER:
            self.drop(own[0], REPLACED)
        self.connections.append(Connection(player))
        connection = self.connections[-1]
        self._broadcast()
        return connection

    def drop(self, connection: Connection, code: int) -> None:
        if connection in self.connections:
            self._present()
            self.connections.remove(connection)
            connection.outbox.put_nowait(code)

    def disconnect(self, connection: Connection) -> None:
        self.drop(connection, 1000)
        self._broadcast()

    def tick(self) -> None:
        now = time.monotonic()
        elapsed, self._ticked = now - self._ticked, now
        if self.connections and self.table.tick(elapsed):
            self._store()
        elif self.table.can_start(self._present()) != self._could_start:
            self._broadcast()

    def handle(self, connection: Connection, message: dict[str, Any], referee: Validator) -> None:
        number = message.get("id") if type(message.get("id")) is int else None
        if connection.outbox.qsize() > _BACKLOG:
            self.drop(connection, TOO_SLOW)
        if connection not in self.connections:
            return
        if not self._rates.setdefault(connection.player, limits.RateLimit()).allows():
            connection.send({"type": "error", "id": number, "code": "rate", "detail": "too many messages; slow down"})
            return
        try:
            if message.get("move") != "ping":
                self.tick()
                with self._change():
                    self.table.move(connection.player, message, self._present(), referee)
            connection.send({"type": "ack", "id": number})
        except ChapasError as error:
            code = (
                "server" if isinstance(error, SetupError) else "start" if message.get("move") == "start" else "illegal"
            )
            connection.send({"type": "error", "id": number, "code": code, "detail": str(error)})


class Rooms:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._open: dict[str, Room] = {}
        self._creators: dict[str, str] = {}
        self.sweep()

    def find(self, table_id: str) -> Room | None:
        if table_id not in self._open and table_id.isascii() and (table := self._storage.load(table_id)):
            self._open[table_id] = Room(table, self._storage)
        return self._open.get(table_id)

    def create(
        self, address: str, name: str, kind: str, variant: str, language: str, count: int | None
    ) -> dict[str, str]:
        self.sweep()
        if len(self._storage.ids()) >= limits.MOST_TABLES:
            raise TooManyTablesError(f"this server holds {limits.MOST_TABLES} tables already")
        if list(self._creators.values()).count(address) >= limits.MOST_TABLES_AN_ADDRESS:
            raise TooManyTablesError(f"one address may have {limits.MOST_TABLES_AN_ADDRESS} tables open")
        room = Room(Table(secrets.token_urlsafe(16), kind, variant, language, count, time.time()), self._storage)
        seat = room.sit(name)
        self._open[room.table.id], self._creators[room.table.id] = room, address
        return seat

    def sweep(self) -> None:
        """Delete the tables at which nobody has moved for hours."""
        self._storage.expire(time.time() - limits.TABLE_LIFE_SECONDS)
        alive = self._storage.ids()
        self._creators = {table_id: address for table_id, address in self._creators.items() if table_id in alive}
        for table_id in self._open.keys() - alive:
            room = self._open.pop(table_id)
            for connection in list(room.connections):
                room.drop(connection, NO_SEAT)

    async def keep_time(self) -> None:
        swept = time.monotonic()
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            chores = [room.tick for room in self._open.values() if room.connections]
            if time.monotonic() - swept > _SWEEP_SECONDS:
                swept = time.monotonic()
                chores.append(self.sweep)
            for chore in chores:
                try:
                    chore()
                except ChapasError as error:  # a full disk must not stop every table's clock for good
                    logging.getLogger("chapas_validate").warning("%s", error)
