"""The running table: who is listening, telling them of changes, and keeping the odds up to date."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from fastapi import WebSocket

from firstblow.dice import Stream
from firstblow.referee.dice_cup import fresh_seed
from firstblow.referee.table.seating import Seating
from firstblow.referee.table.table import Table
from firstblow.referee.table.windows import Windows
from firstblow.store.database import StorageTrouble
from firstblow.store.records import Seat
from firstblow.web.bench import Bench
from firstblow.web.reckoner import Reckoner

SEAT_REVOKED = 4401  # a WebSocket close code
GATHER_SECONDS = 0.06  # lets whoever acted see the answer first, and makes one push of a flurry of keys
ODDS_SECONDS = 0.02
GLANCE_SECONDS = 1.0  # between looks for what another server has written


@dataclass(frozen=True)
class Address:
    """Where the server can be reached. `lan` is its address in the room, if it listens there."""

    port: int
    lan: str | None = None
    names: frozenset[str] = field(default_factory=frozenset)


class Room:
    def __init__(self, table: Table, address: Address) -> None:
        self.table = table
        self.address = address
        self.seating = Seating(table)
        self.windows = Windows(table, self.seating)
        self.bench = Bench()
        self.dice = Stream(fresh_seed())  # for all that is rolled between fights
        self._wakers: dict[asyncio.Event, bool] = {}  # and whether each wants to hear of the odds
        table.on_change.append(lambda: self._wake(only_odds=False))
        table.on_odds.append(lambda: self._wake(only_odds=True))

    def _wake(self, only_odds: bool) -> None:
        for waker, wants_odds in self._wakers.items():
            if wants_odds or not only_odds:
                waker.set()

    async def _changes(self, gather: float, odds: bool) -> AsyncIterator[None]:
        """Once now, and again after each change."""
        waker = asyncio.Event()
        self._wakers[waker] = odds
        try:
            while True:
                waker.clear()
                yield
                await waker.wait()
                await asyncio.sleep(gather)
        finally:
            del self._wakers[waker]

    async def push_revisions(self, socket: WebSocket, seat: Seat) -> None:
        """Only a number is pushed, and only when this seat's view has changed. The page fetches the view."""
        sent = None
        async for _ in self._changes(GATHER_SECONDS, odds=seat.role == "referee"):
            if seat.id not in self.table.seats:
                await socket.close(SEAT_REVOKED)
                return
            revision = self.windows.window(seat).view.revision
            if revision != sent:
                sent = revision
                await socket.send_json({"revision": revision})

    @asynccontextmanager
    async def reckoning(self) -> AsyncIterator[None]:
        reckoner = Reckoner(self.table)
        tasks = [asyncio.create_task(self._follow_odds(reckoner)), asyncio.create_task(self._follow_file())]
        yield
        for task in tasks:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
        await reckoner.close()

    async def _follow_odds(self, reckoner: Reckoner) -> None:
        async for _ in self._changes(ODDS_SECONDS, odds=False):
            await reckoner.follow()

    async def _follow_file(self) -> None:
        while True:
            await asyncio.sleep(GLANCE_SECONDS)
            with suppress(StorageTrouble):  # the next request will be told
                self.table.catch_up()
