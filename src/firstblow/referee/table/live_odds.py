"""The odds from the present position, worked out in another process so that no request waits for them."""

import multiprocessing
import os
import pickle
import signal
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import lru_cache

from firstblow.importers.roster import Roster
from firstblow.odds.outset import Outset
from firstblow.odds.simulate import simulate
from firstblow.referee.reckoning import wilson
from firstblow.referee.table.sitting import Sitting
from firstblow.store.records import OddsPoint

MOST_TRIALS = 10_000
SECONDS = 0.4
FIRST_BLOCK = 4


@dataclass(frozen=True)
class Job:
    """Pickled when it is made, since play goes on while it waits."""

    blueprint: bytes
    history: bytes
    step: int
    entry: int


def job_for(sitting: Sitting) -> Job:
    history = sitting.record.history
    # Only the open step is replayed, but its number is part of its questions' keys.
    steps = [replace(history.steps[-1], events=[])] * len(history.steps)
    brief = replace(history, steps=steps, undone=[], kept={})
    return Job(pickle.dumps(sitting.bout.roster.blueprint), pickle.dumps(brief), *sitting.moment())


def odds_worker() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_step_back)


def _step_back() -> None:
    """Give way to the server, leave Ctrl-C to it, and do not outlive it even if it is killed."""
    if hasattr(os, "nice"):
        os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(0)


@lru_cache(maxsize=1)
def _roster(blueprint: bytes) -> Roster:
    return Roster(pickle.loads(blueprint))


def reckon_job(job: Job) -> OddsPoint:
    """As many trials as fit in a moment. One seed for the whole fight keeps the chart from jittering."""
    fight, history = _roster(job.blueprint).fight, pickle.loads(job.history)
    outset, deadline = Outset(fight, history), time.monotonic() + SECONDS
    tally = simulate(outset, history.seed, 0, FIRST_BLOCK)
    while (done := int(tally.weight)) < MOST_TRIALS and time.monotonic() < deadline:
        tally.add(simulate(outset, history.seed, done, min(done // 4 + 1, MOST_TRIALS - done)).numbers())
    party = next((side.side for side in fight.sides if side.party), 0)
    win, death = tally.wins[party] / done, tally.losses[party] / done
    rout = max(share for side, share in enumerate(tally.routs) if side != party) / done
    low, high = wilson(win, done)
    return OddsPoint(job.step, job.entry, win, death, rout, (high - low) / 2, done)
