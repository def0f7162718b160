"""Stopping the server: a change that has begun is finished, and any other request is told that it is over."""

import asyncio
import os
import socket
import sys
from contextlib import suppress
from types import FrameType
from typing import Any

import uvicorn
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from firstblow.web.background import CampaignLock

GRACE_SECONDS = 0.2  # for a reply that is on its way
INTERRUPTED = 130


class Interruptible:
    """Uvicorn would print a traceback for each request that it cut short."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.under_way: set[asyncio.Task[Any]] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        task = asyncio.current_task()
        if scope["type"] != "http" or task is None:
            await self.app(scope, receive, send)
            return
        self.under_way.add(task)
        try:
            await self.app(scope, receive, send)
        except asyncio.CancelledError:
            with suppress(RuntimeError):  # its reply had begun
                await JSONResponse({"error": "the table has been stopped"}, 503)(scope, receive, send)
        finally:
            self.under_way.discard(task)


class TableServer(uvicorn.Server):
    def __init__(self, app: ASGIApp, lock: CampaignLock, **settings: Any) -> None:
        self.requests, self.lock = Interruptible(app), lock
        super().__init__(uvicorn.Config(self.requests, **settings))

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A second Ctrl-C gives up a long change, which SQLite then takes back whole."""
        if self.should_exit and self.lock.is_held():
            os._exit(INTERRUPTED)
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if self.lock.is_held():
            print("Finishing the last command. Ctrl-C again gives it up.", file=sys.stderr, flush=True)
            await self.lock.free()
        if self.requests.under_way:
            await asyncio.wait(self.requests.under_way, timeout=GRACE_SECONDS)
        await self.lock.free()
        for task in self.requests.under_way:
            task.cancel()
        await super().shutdown(sockets)
        await self.lock.free()
