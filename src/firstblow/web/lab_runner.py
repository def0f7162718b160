"""Where the lab's work runs: in a thread, one piece at a time, with progress to read and a way to stop."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from fastapi import Request

from firstblow.play.trials import Progress
from firstblow.web.background import in_background

Found = TypeVar("Found")
GLANCE_SECONDS = 0.25


@dataclass
class Work:
    done: int = 0
    total: int = 0
    stopping: bool = False

    def advance(self, done: int, total: int) -> bool:
        self.done, self.total = done, total
        return self.stopping


class LabRunner:
    def __init__(self) -> None:
        self.work = Work()

    async def run(self, request: Request, task: Callable[[Progress], Found]) -> Found:
        """New work stops the last, and so does the going of whoever asked."""
        self.work.stopping = True
        work = self.work = Work()
        running = in_background(lambda: task(work.advance))
        try:
            while not (await asyncio.wait([running], timeout=GLANCE_SECONDS))[0]:
                if await request.is_disconnected():
                    work.stopping = True
            return running.result()
        finally:
            work.stopping = True
            running.cancel()  # or what it raises later would be printed
