"""Showing how far a simulation is, and letting Ctrl-C stop it."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import rich.progress

from firstblow.cli.screen import Screen
from firstblow.cli.slow_core import warn_if_interpreted
from firstblow.play.trials import Progress


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Once there are trials to keep, Ctrl-C stops the work and keeps them. A second one gives up."""
    warn_if_interpreted()
    console, usual, stopped = Screen(stderr=True).console, signal.getsignal(signal.SIGINT), threading.Event()

    def stop(*_: object) -> None:
        stopped.set()
        signal.signal(signal.SIGINT, usual)

    def advance(done: int, total: int) -> bool:
        if bar.tasks[0].total is None:
            signal.signal(signal.SIGINT, stop)
        bar.update(task, completed=done, total=total)
        return stopped.is_set()

    with rich.progress.Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Working out the odds; Ctrl-C stops", total=None)
        try:
            yield advance
        finally:
            signal.signal(signal.SIGINT, usual)
