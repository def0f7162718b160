"""Work that may be long runs in a thread, so that the table goes on answering its other seats."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

Result = TypeVar("Result")
QUICK_SECONDS = 0.05


def _started(work: Callable[[], Result]) -> Future[Result]:
    """In a daemon, since the exit would wait for a pool's thread."""
    future: Future[Result] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def in_background(work: Callable[[], Result]) -> asyncio.Future[Result]:
    """For work that touches nothing which the table shares."""
    return asyncio.wrap_future(_started(work))


class CampaignLock:
    """Whoever has awaited `free` may use the campaign until they next await anything."""

    def __init__(self) -> None:
        self._holder: asyncio.Future[Any] | None = None

    def is_held(self) -> bool:
        return self._holder is not None and not self._holder.done()

    async def free(self) -> None:
        while self._holder is not None and not self._holder.done():
            await asyncio.wait([self._holder])

    async def holding(self, work: Callable[[], Result]) -> Result:
        """Nearly all work is quick, and is simply waited for. The rest goes on even if its request is dropped."""
        await self.free()
        future = _started(work)
        if wait([future], QUICK_SECONDS).done:
            return future.result()
        self._holder = asyncio.wrap_future(future)
        await asyncio.shield(self._holder)
        return future.result()
