"""Asking for the odds: which method, how many trials, and what the answer rests on."""

import time
from dataclasses import dataclass
from math import ceil, prod

from firstblow.encounters.roster import Roster
from firstblow.errors import Refusal
from firstblow.model.history import History
from firstblow.odds.chances import Chances
from firstblow.odds.exact import TooLarge, exact
from firstblow.odds.intervals import Z_95, Chance
from firstblow.odds.pairing import measured_rounds
from firstblow.odds.starting_point import StartingPoint
from firstblow.odds.tally import Tally
from firstblow.play.loose_dice import fresh_seed
from firstblow.play.trials import COMPILED, Progress, Run, unwatched
from firstblow.play.workers import processes
from firstblow.views.lab_results import Odds
from firstblow.views.text.assumptions import assumptions

# Budgets count work and never time, so that a seed gives the same answer on any machine.
CHEAP_ROUNDS = 60_000
CHEAP_POSITIONS = 2_500
MOST_ROUNDS = 5_000_000
USUAL_TRIALS = 20_000
USUAL_WORK = 4_000_000  # figures times rounds
PILOT_TRIALS = 100
MOST_TRIALS = 1_000_000_000
MOST_JOBS = 256
FINEST, COARSEST = 0.0001, 0.2


@dataclass(frozen=True)
class Method:
    exact: bool = False
    trials: int | None = None
    seed: int | None = None
    jobs: int = 1
    precision: float | None = None  # the widest margin wanted on any chance

    def check(self) -> None:
        if self.exact + (self.trials is not None) + (self.precision is not None) > 1:
            raise Refusal(
                "ask for exact odds or for a number of trials, not both, and for a precision only with neither"
            )
        if self.trials is not None and not 1 <= self.trials <= MOST_TRIALS:
            raise Refusal(f"trials must be from 1 to {MOST_TRIALS:,}, not {self.trials}")
        if not 1 <= self.jobs <= MOST_JOBS:
            raise Refusal(f"jobs must be from 1 to {MOST_JOBS}, not {self.jobs}")
        if self.precision is not None and not FINEST <= self.precision <= COARSEST:
            raise Refusal(
                f"the precision must be from {FINEST:.2%} to {COARSEST:.0%}, not {self.precision * 100:g}%; "
                "half a point is 0.5% or 0.005"
            )

    def drawn_seed(self) -> int:
        return fresh_seed() if self.seed is None else self.seed


def reckon(roster: Roster, history: History, method: Method, progress: Progress = unwatched) -> Odds:
    """This plays on the roster's figures, so it must not be the roster of a fight in play."""
    return reckon_with_chances(roster, history, method, progress)[0]


def reckon_with_chances(
    roster: Roster, history: History, method: Method, progress: Progress
) -> tuple[Odds, Chances]:
    method.check()
    started = time.perf_counter()
    outset = StartingPoint(roster.fight, history)
    tally, run = _exactly(outset, method), None
    if tally is None:
        run = simulated(Run(roster, history, method.drawn_seed()), method, progress)
        tally = run.tally
    roster.fight.restore(outset.position, 0)
    chances = Chances(tally, roster.fight)
    return _odds(roster, chances, run, time.perf_counter() - started), chances


def _exactly(outset: StartingPoint, method: Method) -> Tally | None:
    if method.trials is not None or not (method.exact or _positions(outset) <= CHEAP_POSITIONS):
        return None
    try:
        return exact(outset, MOST_ROUNDS if method.exact else CHEAP_ROUNDS)
    except TooLarge:
        if method.exact:
            raise Refusal(
                "this fight can go too many ways for exact odds; simulate it instead, to any precision, "
                "or give fixed hit points to fewer figures"
            ) from None
        return None


def _positions(outset: StartingPoint) -> int:
    """A quick guess, by hit points alone."""
    fight = outset.fight
    fight.restore(outset.position, 0)
    if fight.battle.units or fight.stages:
        return MOST_ROUNDS
    if fight.begun:
        return prod(figure.hp for figure in fight.figures if figure.standing())
    if fight.rules.hit_kills:
        return prod(figure.prowess.hits + 1 for figure in fight.figures)
    return prod(
        figure.given_hp or figure.creature.hit_dice.highest for figure in fight.figures if not figure.spare
    )


def simulated(run: Run, method: Method, progress: Progress) -> Run:
    """A few trials first show how long this fight is, and how uncertain, and so how many more are needed."""
    run.extend(min(PILOT_TRIALS, method.trials or PILOT_TRIALS), progress)
    with processes(method.jobs) as pool:
        if method.precision is None:
            run.extend(method.trials or usual_trials(run), progress, pool, method.jobs)
        while method.precision is not None and run.margin() > method.precision and not run.stopped:
            run.extend(_trials_for(run, method.precision), progress, pool, method.jobs)
    return run


def usual_trials(run: Run) -> int:
    fight = run.fight
    rounds = max(1.0, run.tally.rounds / run.trials - run.outset.rounds_before)
    affordable = USUAL_WORK / rounds / (len(fight.figures) + len(fight.battle.units))
    return min(USUAL_TRIALS, max(1, round(affordable / PILOT_TRIALS)) * PILOT_TRIALS)


def _trials_for(run: Run, precision: float) -> int:
    likely = run.trials * (run.margin() / precision) ** 2
    at_worst = (Z_95 / precision) ** 2 / 4
    # A short run has little of its luck taken out yet, and so asks for more than it will need.
    wanted = min(likely, at_worst, 8.0 * run.trials)
    return max(run.trials + PILOT_TRIALS, ceil(wanted / PILOT_TRIALS) * PILOT_TRIALS)


def _odds(roster: Roster, chances: Chances, run: Run | None, seconds: float) -> Odds:
    def by_side(column: list[Chance]) -> dict[str, float]:
        return {side.name: column[side.side].value for side in fight.sides}

    fight, trials = roster.fight, 0 if run is None else run.trials
    tally, rounds = chances.tally, measured_rounds(chances.tally)
    return Odds(
        rules=roster.pack.name,
        method="simulated" if trials else "exact",
        wins=by_side(chances.wins),
        draw=chances.draw.value,
        intervals={side.name: chances.wins[side.side].interval() for side in fight.sides},
        rounds=rounds.value,
        rounds_interval=rounds.interval(),
        deaths={figure.name: chances.deaths[figure.id].value for figure in fight.figures if not figure.spare},
        any_death=by_side(chances.losses),
        rout=by_side(chances.routs),
        men_lost={fight.sides[side].name: tally.men[side] / tally.weight for side in fight.battle.sides},
        trials=trials,
        stopped=run is not None and run.stopped,
        seed=None if run is None else run.seed,
        seconds=seconds,
        compiled=COMPILED,
        assumptions=assumptions(fight),
    )
