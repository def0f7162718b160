"""The process that plays out the live odds: jobs come on its standard input, and ever sharper odds go out."""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from math import ceil
from queue import Empty, SimpleQueue

from firstblow.campaign.open_fight.live_odds import LENGTH_BYTES, SHARP, Job, parcel, point_of
from firstblow.encounters.roster import Roster
from firstblow.odds.simulate import simulate
from firstblow.odds.starting_point import StartingPoint
from firstblow.store.records import OddsPoint

FIRST_SECONDS = 0.04
BLOCK_SECONDS = 0.02  # a new position waits for this long at most, or for one trial
FEWEST_TRIALS = 25  # worth putting on the chart, when play moves on before the first report


def sharpening(roster: Roster, job: Job, overtaken: Callable[[], bool]) -> Iterator[OddsPoint]:
    """Each report takes four times as long as the last, since each one makes the referee's page fetch itself."""
    fight, seed = roster.fight, job.history.seed  # one seed for the whole fight keeps the chart steady
    outset, began, due = StartingPoint(fight, job.history), time.monotonic(), FIRST_SECONDS
    tally = simulate(outset, seed, 0, 1)
    while (point := point_of(fight, tally, job.moment)).margin > SHARP and not overtaken():
        spent = max(time.monotonic() - began, 1e-3)
        if spent >= due:
            due = spent * 4
            yield point
        still_needed = ceil(point.trials * ((point.margin / SHARP) ** 2 - 1))
        block = min(point.trials, still_needed, int(point.trials / spent * BLOCK_SECONDS) + 1)
        tally.add(simulate(outset, seed, point.trials, block).numbers())
    if point.trials >= FEWEST_TRIALS:
        yield point


def _listen(jobs: "SimpleQueue[Job | None]") -> None:
    """The pipe closes however the server ends, so this process never outlives it."""
    read, blueprint = sys.stdin.buffer.read, None
    try:
        while length := int.from_bytes(read(LENGTH_BYTES)):
            job = pickle.loads(read(length))
            if job is not None:
                blueprint = job.blueprint or blueprint
                job = replace(job, blueprint=blueprint)
            with suppress(Empty):  # only the latest matters, and one trial of a long fight can outlast many
                jobs.get_nowait()
            jobs.put(job)
    finally:
        os._exit(0)


def _work(jobs: "SimpleQueue[Job | None]") -> None:
    roster = None
    while True:
        job = jobs.get()
        if job is None or job.blueprint is None or not jobs.empty():
            continue
        if roster is None or roster.blueprint is not job.blueprint:
            roster = Roster(job.blueprint)
        for point in sharpening(roster, job, lambda: not jobs.empty()):
            sys.stdout.buffer.write(parcel((job.line, point)))
            sys.stdout.buffer.flush()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    jobs: SimpleQueue[Job | None] = SimpleQueue()
    threading.Thread(target=_listen, args=[jobs], daemon=True).start()
    try:
        _work(jobs)
    except BrokenPipeError:
        pass
    except Exception:
        print("The odds could not be worked out; play is not affected.", file=sys.stderr)
        traceback.print_exc()
    os._exit(1)  # an ordinary exit would wait for the thread that is reading


if __name__ == "__main__":
    main()
