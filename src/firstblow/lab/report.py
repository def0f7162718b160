"""A fight's whole report, and any one of its trials blow by blow."""

import time
from bisect import bisect_right
from collections.abc import Mapping
from functools import partial
from itertools import accumulate

from firstblow.encounters.roster import Roster
from firstblow.errors import Refusal
from firstblow.lab.other_play import other_play
from firstblow.model.events import Event, RoundBegan, TurnBegan
from firstblow.model.fight import Side
from firstblow.model.history import History, Step
from firstblow.odds.histograms import Counts
from firstblow.odds.intervals import mean_interval, rank_interval
from firstblow.odds.simulate import witness
from firstblow.odds.starting_point import StartingPoint
from firstblow.play.odds import MOST_TRIALS, Method, simulated
from firstblow.play.trials import COMPILED, Progress, Run
from firstblow.views.lab_results import Estimate, Outlook, Report, SideReport, Spread, estimate_of
from firstblow.views.scene import LogLine
from firstblow.views.text import log
from firstblow.views.text.assumptions import assumptions
from firstblow.views.text.events import sentence
from firstblow.views.text.names import Names


def make_report(roster: Roster, history: History, method: Method, progress: Progress) -> Report:
    method.check()
    started = time.perf_counter()
    run = simulated(Run(roster, history, method.drawn_seed(), detailed=True), method, progress)
    fight, chances = roster.fight, run.chances()
    fight.restore(run.outset.position, 0)
    return Report(
        title=roster.blueprint.title,
        rules=roster.pack.name,
        party=fight.party().name,
        sides={side.name: side_report(run, side) for side in fight.sides},
        draw=estimate_of(chances.draw),
        rounds=spread_of(run.spreads.rounds),
        deaths={
            side.name: {
                each.name: estimate_of(chances.deaths[each.id]) for each in side.figures if not each.spare
            }
            for side in fight.sides
        },
        spent={
            supply.name: spread_of(counts)
            for supply, counts in zip(run.spreads.supplies, run.spreads.spent, strict=True)
            if max(counts)
        },
        other_play={name: outlook_of(each) for name, each in other_play(run, progress).items()},
        samples=samples_of(run.spreads.costs, run.spreads.firsts),
        trials=run.trials,
        margin=run.margin(),
        stopped=run.stopped,
        seed=run.seed,
        seconds=time.perf_counter() - started,
        compiled=COMPILED,
        assumptions=assumptions(fight),
    )


def side_report(run: Run, side: Side) -> SideReport:
    chances, counts = run.chances(), partial(run.spreads.of, side.side)
    return SideReport(
        win=estimate_of(chances.wins[side.side]),
        any_death=estimate_of(chances.losses[side.side]),
        wipe_out=estimate_of(chances.wipe_outs[side.side]),
        rout=estimate_of(chances.routs[side.side]),
        hp_lost=spread_of(counts("hp")) if side.figures else None,
        dead=spread_of(counts("dead")) if side.figures else None,
        men_lost=spread_of(counts("men")) if side.side in run.fight.battle.sides else None,
    )


def outlook_of(run: Run) -> Outlook:
    chances, party = run.chances(), run.fight.party().side
    win, any_death, wipe_out, rout = (
        estimate_of(each[party]) for each in (chances.wins, chances.losses, chances.wipe_outs, chances.routs)
    )
    return Outlook(win, any_death, wipe_out, rout, run.trials)


def samples_of(costs: Counts, firsts: Mapping[int, int]) -> dict[str, int]:
    """The numbers of the worst trial, a typical one and the best. `firsts` has the first trial of each cost."""
    typical = value_at(costs, sum(costs.values()) // 2)
    return {"worst": firsts[max(costs)], "typical": firsts[typical], "best": firsts[min(costs)]}


def spread_of(counts: Counts) -> Spread:
    trials = sum(counts.values())
    total, squares = (sum(value**power * count for value, count in counts.items()) for power in (1, 2))
    median, ninetieth = (
        Estimate(*[value_at(counts, place) for place in rank_interval(share, trials)]) for share in (0.5, 0.9)
    )
    mean = Estimate(total / trials, *mean_interval(total, squares, trials))
    return Spread(mean, median, ninetieth, dict(sorted(counts.items())))


def value_at(counts: Counts, place: int) -> int:
    """The value at that place, were all the trials put in order."""
    values = sorted(counts)
    return values[bisect_right(list(accumulate(counts[value] for value in values)), place)]


def replay_trial(roster: Roster, history: History, seed: int, trial: int) -> list[LogLine]:
    """The roster is left as that trial ended."""
    check_trial(trial)
    outset = StartingPoint(roster.fight, history)
    return log_of(outset, witness(outset, seed, trial))


def check_trial(trial: int) -> None:
    if not 0 <= trial < MOST_TRIALS:
        raise Refusal(f"a simulated fight's number is from 0 to {MOST_TRIALS - 1:,}, not {trial}")


def log_of(outset: StartingPoint, events: list[Event]) -> list[LogLine]:
    """Of a fight that has just been played out."""
    steps = [Step(outset.position, 0)]
    for event in events:
        if isinstance(event, RoundBegan | TurnBegan):
            steps.append(Step(outset.position, 0))
        steps[-1].events.append(event)
    lines = log.lines(steps, partial(sentence, Names.of(outset.fight)))
    endless = LogLine("From here nobody can ever fall, so it is a draw.", "end")
    return [*lines, endless] if outset.fight.ending is None else lines
