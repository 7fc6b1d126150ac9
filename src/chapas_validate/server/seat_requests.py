"""Requests to have a seat back, from someone whose browser has lost its token. The players at the table decide."""

import asyncio
import time
from dataclasses import dataclass, field

from . import limits


@dataclass(eq=False)
class SeatRequest:
    id: int
    name: str
    token: asyncio.Future[str | None]
    """The seat's new token, or None if the request is refused."""
    ballots: dict[str, bool] = field(default_factory=dict)
    made: float = field(default_factory=time.monotonic)

    def outcome(self, connected: set[str]) -> bool | None:
        """More than half of the connected players must agree. None while that is open."""
        if self.name in connected or time.monotonic() - self.made >= limits.SEAT_REQUEST_SECONDS:
            return False
        cast = [accept for player, accept in self.ballots.items() if player in connected]
        if 2 * cast.count(True) > len(connected):
            return True
        return False if 2 * cast.count(False) >= len(connected) else None
