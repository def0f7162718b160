"""Asking for the odds: which method, how many trials, and what the answer rests on."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import prod, sqrt

from firstblow.errors import Refusal
from firstblow.importers.blueprint import Blueprint
from firstblow.importers.roster import Roster
from firstblow.model.fight import Fight
from firstblow.model.history import History
from firstblow.odds import simulate as simulation
from firstblow.odds.exact import TooLarge, exact
from firstblow.odds.outset import Outset
from firstblow.odds.tally import Tally
from firstblow.referee.dice_cup import fresh_seed
from firstblow.views.assumptions import assumptions

COMPILED = not simulation.__file__.endswith(".py")
# Budgets count work and never time, so that a seed gives the same answer on any machine.
CHEAP_ROUNDS = 60_000
CHEAP_POSITIONS = 2_500
MOST_ROUNDS = 5_000_000
USUAL_TRIALS = 20_000
USUAL_WORK = 4_000_000  # figures times rounds
PILOT_TRIALS = 100
MOST_TRIALS = 1_000_000_000
MOST_JOBS = 256
BLOCK = 1000
Z_95 = 1.959964

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Odds:
    """Every figure is a probability. Under the exact method `trials` is 0 and each interval is a point."""

    method: str
    wins: dict[str, float]
    draw: float
    intervals: dict[str, tuple[float, float]]  # 95%, for each side's chance of winning
    rounds: float  # the mean
    deaths: dict[str, float]  # by figure
    any_death: dict[str, float]  # by side
    rout: dict[str, float]  # by side: that some of it flee or surrender
    men_lost: dict[str, float]  # by side that has units: the mean
    trials: int
    seed: int | None
    seconds: float
    compiled: bool
    assumptions: list[str]


@dataclass(frozen=True)
class Method:
    exact: bool = False
    trials: int | None = None
    seed: int | None = None
    jobs: int = 1

    def check(self) -> None:
        if self.exact and self.trials is not None:
            raise Refusal("ask for exact odds or for a number of trials, not both")
        if self.trials is not None and not 1 <= self.trials <= MOST_TRIALS:
            raise Refusal(f"trials must be from 1 to {MOST_TRIALS:,}, not {self.trials}")
        if not 1 <= self.jobs <= MOST_JOBS:
            raise Refusal(f"jobs must be from 1 to {MOST_JOBS}, not {self.jobs}")


def reckon(roster: Roster, history: History, method: Method, progress: Progress | None = None) -> Odds:
    """This plays on the roster's figures, so it must not be the roster of a fight in play."""
    method.check()
    started = time.perf_counter()
    outset = Outset(roster.fight, history)
    tally, seed = _exactly(outset, method), None
    if tally is None:
        seed = fresh_seed() if method.seed is None else method.seed
        tally = _by_trials(roster.blueprint, outset, method, seed, progress)
    roster.fight.restore(outset.position, 0)
    return _odds(roster.fight, tally, seed, time.perf_counter() - started, assumptions(roster.fight))


def _exactly(outset: Outset, method: Method) -> Tally | None:
    if method.trials is not None or not (method.exact or _positions(outset) <= CHEAP_POSITIONS):
        return None
    try:
        return exact(outset, MOST_ROUNDS if method.exact else CHEAP_ROUNDS)
    except TooLarge:
        if method.exact:
            raise Refusal(
                "this fight can go too many ways for exact odds; simulate it instead, or give fixed hit points "
                "to fewer figures"
            ) from None
        return None


def _positions(outset: Outset) -> int:
    """A quick guess, by hit points alone."""
    fight = outset.fight
    fight.restore(outset.position, 0)
    if fight.battle.units or fight.stages:
        return MOST_ROUNDS
    if fight.begun:
        return prod(figure.hp for figure in fight.figures if figure.standing())
    if fight.rules.hit_kills:
        return prod(figure.prowess.hits + 1 for figure in fight.figures)
    return prod(figure.given_hp or figure.creature.hit_dice.highest for figure in fight.figures)


def _by_trials(
    blueprint: Blueprint, outset: Outset, method: Method, seed: int, progress: Progress | None
) -> Tally:
    """A few trials first show how long this fight is, and so how many more can be afforded."""
    pilot = min(PILOT_TRIALS, method.trials or PILOT_TRIALS)
    tally = simulation.simulate(outset, seed, 0, pilot)
    work = max(1.0, tally.rounds / pilot - outset.rounds_before) * (
        len(outset.fight.figures) + len(outset.fight.battle.units)
    )
    trials = method.trials or min(
        USUAL_TRIALS, max(1, round(USUAL_WORK / work / PILOT_TRIALS)) * PILOT_TRIALS
    )
    size = BLOCK if method.jobs == 1 else max(BLOCK, trials // (method.jobs * 8))
    blocks = (range(first, min(first + size, trials)) for first in range(pilot, trials, size))
    for numbers in _play_blocks(blueprint, outset, seed, blocks, method.jobs):
        tally.add(numbers)
        if progress is not None:
            progress(int(tally.weight), trials)
    return tally


def _play_blocks(
    blueprint: Blueprint, outset: Outset, seed: int, blocks: Iterator[range], jobs: int
) -> Iterator[list[float]]:
    if jobs == 1:
        for block in blocks:
            yield simulation.simulate(outset, seed, block.start, len(block)).numbers()
        return
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(partial(_play_block, blueprint, outset.history, seed), blocks)


def _play_block(blueprint: Blueprint, history: History, seed: int, block: range) -> list[float]:
    outset = Outset(Roster(blueprint).fight, history)
    return simulation.simulate(outset, seed, block.start, len(block)).numbers()


def wilson(share: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0 and 1."""
    spread = Z_95**2 / trials
    middle = (share + spread / 2) / (1 + spread)
    half = sqrt(share * (1 - share) * spread + spread**2 / 4) / (1 + spread)
    return max(0.0, min(share, middle - half)), min(1.0, max(share, middle + half))


def _odds(fight: Fight, tally: Tally, seed: int | None, seconds: float, assumptions: list[str]) -> Odds:
    def by_side(column: list[float]) -> dict[str, float]:
        return {side.name: column[side.side] / tally.weight for side in fight.sides}

    trials = 0 if seed is None else int(tally.weight)
    wins = by_side(tally.wins)
    return Odds(
        method="simulated" if trials else "exact",
        wins=wins,
        draw=tally.draws / tally.weight,
        intervals={name: wilson(share, trials) if trials else (share, share) for name, share in wins.items()},
        rounds=tally.rounds / tally.weight,
        deaths={figure.name: tally.deaths[figure.id] / tally.weight for figure in fight.figures},
        any_death=by_side(tally.losses),
        rout=by_side(tally.routs),
        men_lost={fight.sides[side].name: tally.men[side] / tally.weight for side in fight.battle.sides},
        trials=trials,
        seed=seed,
        seconds=seconds,
        compiled=COMPILED,
        assumptions=assumptions,
    )
