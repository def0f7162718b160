"""Sharing a budget of trials among orders, so that most go to those which may yet be the best."""

from collections.abc import Iterator
from functools import partial

from firstblow.odds.playouts import Playouts
from firstblow.play.trials import Progress

# It counts work and never time, so that asking twice gives the same advice, on any machine.
WORK = 130_000
FIRST_TRIALS = 20  # that every order has, if the budget goes so far
ENOUGH_TRIALS = 2_500  # for a margin of 2 points at worst
BATCH = 5
CLEARLY = 2.0  # standard errors
SHARPER = 3  # times, that a clear leader's figures are than the rest


def race(runners: list[Playouts], trials: int | None, progress: Progress, work: int | None = None) -> None:
    """With `trials` each has that many, whatever it costs. Each has one at least."""
    budget = work or WORK
    done = sum(each.play() for each in runners)
    for runner in _turns(runners) if trials is None else _in_rotation(runners, trials):
        if progress(min(done, budget), budget) or (trials is None and done >= budget):
            return
        done += runner.play()


def clearly_beats(one: Playouts, other: Playouts) -> bool:
    return _hope_against(one, other) < 0


def _in_rotation(runners: list[Playouts], trials: int) -> Iterator[Playouts]:
    for _ in range(1, trials):
        yield from runners


def _turns(runners: list[Playouts]) -> Iterator[Playouts]:
    """The leader and its likeliest rival. Once it has none, what is left sharpens the loosest figures."""
    yield from _in_rotation(runners, FIRST_TRIALS)
    while wanting := [each for each in runners if each.trials < ENOUGH_TRIALS]:
        leader = max(runners, key=Playouts.score)
        hope = partial(_hope_against, leader)
        rival = max([each for each in wanting if each is not leader] or wanting, key=hope)
        if hope(rival) < 0:
            yield from [
                max(wanting, key=lambda each: each.error() * (SHARPER if each is leader else 1))
            ] * BATCH
        else:
            yield from [each for each in wanting if each is leader or each is rival] * BATCH


def _hope_against(leader: Playouts, runner: Playouts) -> float:
    """The most by which it may yet prove the better."""
    lead, error = leader.lead_over(runner)
    return CLEARLY * error - lead
