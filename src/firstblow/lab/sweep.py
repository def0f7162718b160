"""One fight over a grid of settings. Every point has the same seed, so that chance jolts the curves less."""

import time
from collections.abc import Iterator
from concurrent.futures import Executor
from statistics import harmonic_mean
from typing import Any

from firstblow.encounters.roster import Roster
from firstblow.errors import Refusal
from firstblow.lab.axes import LONGEST_AXIS
from firstblow.lab.report import side_report, spread_of
from firstblow.lab.subject import Axes, Subject, count_of, variations
from firstblow.odds.pairing import Measured, change_between, measured_chance
from firstblow.play.fight_state import opening
from firstblow.play.odds import Method
from firstblow.play.trials import Progress, Run, for_seconds, play_away, unwatched
from firstblow.play.workers import processes
from firstblow.views.lab_results import Estimate, Point, Sweep
from firstblow.views.sheets.lab import label_of

USUAL_TRIALS = 2500  # good to two points
FEWEST_USEFUL = 100
MOST_POINTS = 100_000
PATIENCE_SECONDS = 600
PILOT_SECONDS, PILOT_TRIALS = 0.1, 200
CLUSTER_AHEAD = 512  # blocks that wait on an executor whose size is not known


def run_sweep(
    subject: Subject,
    axes: Axes,
    method: Method,
    progress: Progress,
    executor: Executor | None = None,
    anyway: bool = False,
) -> Sweep:
    """With an executor it does not ask how long it will take, since it cannot know."""
    method.check()
    trials, seed, count = method.trials or USUAL_TRIALS, method.drawn_seed(), _count(axes)
    pilots, making = _pilots(subject, axes, seed)
    pace = harmonic_mean([run.pace for run in pilots])
    if executor is None and not anyway:
        _check_patience(count, trials, making, pace * method.jobs)
    runs, size = _runs(subject, axes, seed), min(run.block_size() for run in pilots)
    curve = Curve()
    stopped = False
    with processes(1 if executor else method.jobs) as pool:
        ahead = CLUSTER_AHEAD if executor else 2 * method.jobs
        for settings, run in _played(runs, trials, executor or pool, ahead, size):
            stopped = bool(progress(len(curve.points) * trials + run.trials, count * trials))
            if run.trials == trials or stopped:
                curve.add(settings, run)
            if stopped:
                break
    return swept(subject, pilots[0].roster, curve.points, stopped, seed)


def swept(subject: Subject, roster: Roster, points: list[Point], stopped: bool, seed: int) -> Sweep:
    party = roster.fight.party()
    losses_in = "hp" if party.figures else "men"
    return Sweep(roster.blueprint.title, party.name, losses_in, points, stopped, seed, subject.remarks)


class Curve:
    """The points so far. All had the same dice, so a step between two is surer than either."""

    def __init__(self) -> None:
        self.points: list[Point] = []
        self.last_win: Measured | None = None

    def add(self, settings: dict[str, Any], run: Run) -> None:
        side = run.fight.party()
        party, rounds = side_report(run, side), spread_of(run.spreads.rounds).mean
        losses = party.hp_lost or party.men_lost
        assert losses is not None
        win = measured_chance(run.chances(), run.tally.outcomes.wins + side.side)
        change = self.change_to(settings, win)
        self.points.append(
            Point(
                settings, party.win, party.any_death, party.wipe_out, rounds, losses.mean, run.trials, change
            )
        )
        self.last_win = win

    def change_to(self, settings: dict[str, Any], win: Measured) -> Estimate | None:
        if self.last_win is None:
            return None
        changed = [name for name, value in self.points[-1].settings.items() if settings[name] != value]
        return Estimate(*change_between(self.last_win, win)) if len(changed) == 1 else None


def run_of(subject: Subject, settings: dict[str, Any], seed: int) -> Run:
    try:
        roster = subject.roster(settings)
    except Refusal as refusal:
        raise refusal.at(label_of(settings)) from None
    return Run(roster, opening(roster, 0), seed, detailed=True)


def _count(axes: Axes) -> int:
    count = count_of(axes)
    if count == 0:
        raise Refusal("name something to vary, and its values, such as Orc.count=2..10")
    if count > MOST_POINTS or max(map(len, axes.values())) > LONGEST_AXIS:
        raise Refusal(
            f"that is {count:,} fights, and a sweep can have {MOST_POINTS:,}, with {LONGEST_AXIS:,} values of "
            "each thing; vary fewer things at once, or step through a range, as 10..100 by 10"
        )
    return count


def _pilots(subject: Subject, axes: Axes, seed: int) -> tuple[list[Run], float]:
    """Short runs at the grid's start, middle and end, and the seconds that a fight takes to set up.

    Each word is tried too, so that a slip in one is met now and not late in the sweep.
    """
    corners = [
        {name: values[(len(values) - 1) * half // 2] for name, values in axes.items()} for half in range(3)
    ]
    for name, values in axes.items():
        for value in [each for each in values if not isinstance(each, int)]:
            run_of(subject, corners[0] | {name: value}, seed)
    runs, making = [], []
    for settings in corners:
        began = time.perf_counter()
        run = run_of(subject, settings, seed)
        making.append(time.perf_counter() - began)
        run.extend(PILOT_TRIALS, for_seconds(PILOT_SECONDS))
        runs.append(run)
    return runs, min(making)


def _check_patience(count: int, trials: int, making: float, pace: float) -> None:
    seconds = count * (making + trials / pace)
    if seconds <= PATIENCE_SECONDS:
        return
    fitting = int((PATIENCE_SECONDS / count - making) * pace) // FEWEST_USEFUL * FEWEST_USEFUL
    fewer = (
        f"{fitting:,} trials each" if fitting > 0 else f"{int(PATIENCE_SECONDS * count / seconds):,} fights"
    )
    long = f"{seconds / 60:.0f} minutes" if seconds < 7200 else f"{seconds / 3600:,.0f} hours"
    raise Refusal(
        f"{count:,} fights of {trials:,} trials would take about {long}; {fewer} would take under "
        f"{PATIENCE_SECONDS // 60} minutes. Or use more jobs, or run it anyway"
    )


def _runs(subject: Subject, axes: Axes, seed: int) -> Iterator[tuple[dict[str, Any], Run]]:
    """Settings that cannot go together are left out, and do not sink the rest."""
    for settings in variations(axes):
        try:
            yield settings, run_of(subject, settings, seed)
        except Refusal as refusal:
            subject.remarks.append(f"left out {refusal}")


def _played(
    runs: Iterator[tuple[dict[str, Any], Run]], trials: int, executor: Executor | None, ahead: int, size: int
) -> Iterator[tuple[dict[str, Any], Run]]:
    """Each run in turn, as often as it grows."""
    if executor is None:
        for settings, run in runs:
            for _, block in run.blocks(trials, size):
                run.extend(block.stop, unwatched)
                yield settings, run
        return
    open_runs: dict[Run, dict[str, Any]] = {}

    def blocks() -> Iterator[tuple[Run, range]]:
        for settings, run in runs:
            open_runs[run] = settings
            yield from run.blocks(trials, size)

    for run in play_away(blocks(), executor, ahead):
        yield (open_runs.pop(run) if run.trials == trials else open_runs[run]), run
