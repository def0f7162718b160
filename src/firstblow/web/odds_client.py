"""The server's end of the odds worker: it sends each new position, and notes the odds that come back."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from dataclasses import replace

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.open_fight.live_odds import LENGTH_BYTES, Job, parcel
from firstblow.encounters.blueprint import Blueprint
from firstblow.play.workers import APART
from firstblow.web.background import CampaignLock

WORKER = (sys.executable, "-P", "-m", "firstblow.seats.odds_worker")
NICENESS = 15


class OddsClient:
    def __init__(self, campaign: OpenCampaign, lock: CampaignLock) -> None:
        self.campaign, self.lock = campaign, lock
        self._worker: Process | None = None
        self._hearing: asyncio.Task[None] | None = None
        self._sent: tuple[str, tuple[int, int]] | None = None
        self._roster: tuple[Blueprint, int] | None = None  # that the worker has, and how far it had grown

    async def follow(self) -> None:
        """Call it after any change. A worker that has died is replaced when there is work for it."""
        open_fight = self.campaign.open_fight
        job = None if open_fight is None else open_fight.odds_job()
        position = None if job is None else (job.line, job.moment)
        working = self._hearing is not None and not self._hearing.done()
        if position != (self._sent if working else None):
            self._sent = position
            with suppress(OSError):  # play goes on without odds
                await self._send(job, working)

    async def _send(self, job: Job | None, working: bool) -> None:
        if job is not None and job.blueprint is not None:
            had, self._roster = self._roster, (job.blueprint, job.blueprint.size())
            if working and had is not None and had[0] is job.blueprint and had[1] == job.blueprint.size():
                job = replace(job, blueprint=None)  # with its pack, it is most of the message
        message = parcel(job)  # now, since play goes on while the worker starts
        if not working:
            await self._start()
        assert self._worker is not None
        assert self._worker.stdin is not None
        self._worker.stdin.write(message)
        await self._worker.stdin.drain()

    async def _start(self) -> None:
        """In a process group of its own, so that Ctrl-C is left to the server."""
        await self.close()
        self._worker = await asyncio.create_subprocess_exec(*WORKER, stdin=PIPE, stdout=PIPE, **APART)
        assert self._worker.stdout is not None
        self._hearing = asyncio.create_task(self._hear(self._worker.stdout))
        if hasattr(os, "setpriority"):
            os.setpriority(os.PRIO_PROCESS, self._worker.pid, NICENESS)

    async def _hear(self, pipe: asyncio.StreamReader) -> None:
        with suppress(asyncio.IncompleteReadError):
            while True:
                length = int.from_bytes(await pipe.readexactly(LENGTH_BYTES))
                line, point = pickle.loads(await pipe.readexactly(length))
                await self.lock.free()
                self.campaign.note_odds(line, point)

    async def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker is not None:
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.wait()
