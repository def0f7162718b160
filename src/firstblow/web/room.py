"""The running table: who is listening, telling them of changes, and keeping the odds up to date."""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from fastapi import WebSocket

from firstblow.referee.table.live_odds import job_for, odds_worker, reckon_job
from firstblow.referee.table.seating import Seating
from firstblow.referee.table.table import Table
from firstblow.referee.table.windows import Windows
from firstblow.store.database import StorageTrouble
from firstblow.store.records import Seat

SEAT_REVOKED = 4401  # a WebSocket close code
GATHER_SECONDS = 0.03  # lets whoever acted have the answer first, and makes one push of a flurry of keys
ODDS_SECONDS = 0.15
log = logging.getLogger("firstblow")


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
        self._wakers: set[asyncio.Event] = set()
        table.on_change.append(self._wake)

    def _wake(self) -> None:
        for waker in self._wakers:
            waker.set()

    async def _changes(self, gather: float) -> AsyncIterator[None]:
        """Once now, and again after each change."""
        waker = asyncio.Event()
        self._wakers.add(waker)
        try:
            while True:
                waker.clear()
                yield
                await waker.wait()
                await asyncio.sleep(gather)
        finally:
            self._wakers.discard(waker)

    async def push_revisions(self, socket: WebSocket, seat: Seat) -> None:
        """Only a number is pushed, and only when this seat's view has changed. The page fetches the view."""
        sent = None
        async for _ in self._changes(GATHER_SECONDS):
            if seat.id not in self.table.seats:
                await socket.close(SEAT_REVOKED)
                return
            revision = self.windows.window(seat).view.revision
            if revision != sent:
                sent = revision
                await socket.send_json({"revision": revision})

    @asynccontextmanager
    async def reckoning(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._follow_odds())
        yield
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task

    async def _follow_odds(self) -> None:
        worker = odds_worker()
        try:
            async for _ in self._changes(ODDS_SECONDS):
                sitting = self.table.sitting
                if sitting is None or sitting.has_fresh_odds():
                    continue
                undos = sitting.undos
                try:
                    point = await asyncio.wrap_future(worker.submit(reckon_job, job_for(sitting)))
                    if sitting.undos == undos:
                        self.table.note_odds(sitting, point)
                except BrokenExecutor:
                    worker = odds_worker()
                except StorageTrouble:
                    await asyncio.sleep(5)  # the next command will tell the referee
                except Exception:
                    log.exception("the odds could not be worked out; play is not affected")
        finally:
            worker.shutdown(cancel_futures=True)
