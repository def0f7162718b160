"""Playing a fight's trials: in blocks that can be stopped, here or on an executor, with the same sum either way."""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TypeVar
from uuid import uuid4

from firstblow.encounters.blueprint import Blueprint
from firstblow.encounters.roster import Roster
from firstblow.model.history import History
from firstblow.odds import simulate as simulation
from firstblow.odds.chances import Chances
from firstblow.odds.histograms import Counts, Histograms
from firstblow.odds.starting_point import StartingPoint
from firstblow.odds.tally import Tally
from firstblow.packs.loader import kept_pack, load_pack, shipped_packs
from firstblow.packs.pack import Pack

COMPILED = not simulation.__file__.endswith(".py")
HERE_SECONDS = 0.02  # compiled code heeds neither Ctrl-C nor other threads until its block ends
AWAY_SECONDS = 0.25

# It is told the trials played and the trials wanted. If it returns true, the work stops with what it has.
Progress = Callable[[int, int], object]
Numbers = tuple[list[float], list[Counts]]
Owner = TypeVar("Owner")
Result = TypeVar("Result")

_worker = threading.local()


def unwatched(done: int, total: int) -> bool:
    return False


def part_of(progress: Progress, nth: int, parts: int) -> Progress:
    """For one of several like pieces of work, which are shown as one."""
    return lambda done, total: progress(nth * total + done, parts * total)


def for_seconds(seconds: float) -> Progress:
    """It stops the work when they have passed."""
    deadline = time.perf_counter() + seconds
    return lambda done, total: time.perf_counter() > deadline


@dataclass(frozen=True)
class Parcel:
    """A fight, for another process or machine. Of a shipped pack it carries only the options."""

    token: str
    blueprint: Blueprint
    shipped: bool
    history: History

    @staticmethod
    def of(roster: Roster, history: History) -> "Parcel":
        pack, blueprint = roster.pack, roster.blueprint
        shipped = pack.name in shipped_packs() and pack.base is load_pack(pack.name)
        slim = replace(blueprint, pack=pack.table["options"]) if shipped else blueprint
        return Parcel(uuid4().hex, slim, shipped, history)

    def pack(self) -> Pack:
        name, table = self.blueprint.pack_name, self.blueprint.pack
        return load_pack(name).with_options(table) if self.shipped else kept_pack(name, table)

    def opened(self) -> StartingPoint:
        """A worker keeps its last fight, since the next block is most likely of the same."""
        if getattr(_worker, "token", None) != self.token:
            _worker.outset = StartingPoint(Roster(self.blueprint, self.pack()).fight, self.history)
            _worker.token = self.token
        outset: StartingPoint = _worker.outset
        return outset


class Run:
    """The trials of one fight so far, which are always its first ones. It plays on the roster's figures."""

    def __init__(self, roster: Roster, history: History, seed: int, detailed: bool = False) -> None:
        self.roster, self.fight, self.seed = roster, roster.fight, seed
        self.outset = StartingPoint(roster.fight, history)
        self.tally = Tally(self.fight)
        self.spreads = spreads_for(self.outset)
        self.detailed = detailed
        self.stopped = False
        self._chances: Chances | None = None  # until more trials are added
        self.pace = 0.0  # trials a second, as last seen in this process

    @property
    def trials(self) -> int:
        return int(self.tally.weight)

    def chances(self) -> Chances:
        if self._chances is None:
            self._chances = Chances(self.tally, self.fight)
        return self._chances

    def margin(self) -> float:
        return self.chances().margin()

    def extend(self, trials: int, progress: Progress, pool: Executor | None = None, jobs: int = 1) -> None:
        """Until there are so many in all."""
        if pool is None:
            steps = self._play_here(trials)
        else:
            size = min(self.block_size(), -(-(trials - self.trials) // jobs))
            steps = play_away(self.blocks(trials, size), pool, 2 * jobs)
        for _ in () if self.stopped else steps:
            if progress(self.trials, trials):
                self.stopped = True
                return

    def _play_here(self, trials: int) -> Iterator["Run"]:
        while self.trials < trials:
            size = min(trials - self.trials, int(self.pace * HERE_SECONDS) + 1, self.trials + 1)
            began = time.perf_counter()
            self.add(play(self.outset, self.seed, range(self.trials, self.trials + size), self.detailed))
            self.pace = size / max(1e-6, time.perf_counter() - began)
            yield self

    def block_size(self) -> int:
        return int(self.pace * AWAY_SECONDS) + 1

    def blocks(self, trials: int, size: int) -> Iterator[tuple["Run", range]]:
        for first in range(self.trials, trials, max(1, size)):
            yield self, range(first, min(trials, first + size))

    def add(self, numbers: Numbers) -> None:
        self._chances = None
        self.tally.add(numbers[0])
        if self.detailed:
            self.spreads.add(numbers[1])

    @cached_property
    def parcel(self) -> Parcel:
        return Parcel.of(self.roster, self.outset.history)


def spreads_for(outset: StartingPoint) -> Histograms:
    outset.fight.restore(outset.position, outset.rounds_before)
    return Histograms(outset.fight, [figure.hp for figure in outset.fight.figures])


def play(outset: StartingPoint, seed: int, block: range, detailed: bool) -> Numbers:
    spreads = spreads_for(outset) if detailed else None
    tally = simulation.simulate(outset, seed, block.start, len(block), spreads)
    return tally.numbers(), [] if spreads is None else spreads.numbers()


def play_parcel(parcel: Parcel, seed: int, block: range, detailed: bool) -> Numbers:
    return play(parcel.opened(), seed, block, detailed)


def play_away(blocks: Iterable[tuple[Run, range]], executor: Executor, ahead: int) -> Iterator[Run]:
    """Each run, as a block is added to it."""
    tasks = (
        (run, partial(play_parcel, run.parcel, run.seed, trials, run.detailed)) for run, trials in blocks
    )
    with closing(results_of(tasks, executor, ahead)) as results:
        for run, numbers in results:
            run.add(numbers)
            yield run


def results_of(
    tasks: Iterator[tuple[Owner, Callable[[], Result]]], executor: Executor, ahead: int
) -> Generator[tuple[Owner, Result], None, None]:
    """In order. Only so many wait at once, so memory does not grow with the work."""
    waiting: deque[tuple[Owner, Future[Result]]] = deque()
    try:
        while True:
            while len(waiting) < ahead and (task := next(tasks, None)):
                waiting.append((task[0], executor.submit(task[1])))
            if not waiting:
                return
            owner, future = waiting.popleft()
            yield owner, future.result()
    finally:
        for _, future in waiting:
            future.cancel()
