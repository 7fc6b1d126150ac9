"""All the tables of a server: opening, finding and expiring them, and keeping their time."""

import asyncio
import logging
import secrets
import time

from chapas_validate import SetupError

from . import limits
from .room import NO_SEAT, Room, SetAsideError, set_aside
from .storage import Storage
from .table import Table

_TICK_SECONDS = 0.2
_SWEEP_SECONDS = 60


class TooManyTablesError(Exception):
    pass


class Rooms:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._open: dict[str, Room] = {}
        self._creators: dict[str, str] = {}
        self.sweep()

    def find(self, table_id: str) -> Room | None:
        """A table that was set aside is read afresh, as its trouble may have passed."""
        if table_id in self._open and self._open[table_id].closed:
            del self._open[table_id]
        if table_id not in self._open and table_id.isascii():
            try:
                if table := self._storage.load(table_id):
                    self._open[table_id] = Room(table, self._storage)
            except Exception as error:  # damaged data fails in whatever reads it
                set_aside(self._storage, table_id, error)
                raise SetAsideError from error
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
            for request in room.requests:
                request.token.set_result(None)
            room.requests.clear()

    async def keep_time(self) -> None:
        swept = time.monotonic()
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self.tick()
            if time.monotonic() - swept > _SWEEP_SECONDS:
                swept = time.monotonic()
                try:
                    self.sweep()
                except SetupError as error:  # a full disk must not stop every table's clock for good
                    logging.getLogger("chapas_validate").warning("%s", error)

    def tick(self) -> None:
        for room in self._open.values():
            if room.connections or room.requests:
                room.tick()
