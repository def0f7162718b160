"""Odds by playing the fight many times."""

from firstblow.dice import Stream
from firstblow.engine.arbiters.logged import Logged
from firstblow.engine.tactics.tactician import Tactician
from firstblow.model.events import Event
from firstblow.odds.histograms import Histograms
from firstblow.odds.starting_point import StartingPoint
from firstblow.odds.tally import Tally
from firstblow.rules.nesting import play_step


def simulate(
    outset: StartingPoint, seed: int, first: int, trials: int, spreads: Histograms | None = None
) -> Tally:
    """A trial's dice come from the seed and its number, so any split of the work gives the same sum."""
    fight = outset.fight
    tally = Tally(fight)
    arbiter = outset.gauging()
    for trial in range(first, first + trials):
        arbiter.stream.reseed(seed, trial)
        arbiter.begin()
        play_out(outset, arbiter)
        tally.count_trial(fight, trial, arbiter.finish())
        if spreads is not None:
            spreads.count(trial)
    return tally


def witness(outset: StartingPoint, seed: int, trial: int) -> list[Event]:
    """That trial again, with all that happened in it. The fight is left as it ended."""
    arbiter = Logged(Stream(seed, trial))
    play_out(outset, arbiter)
    return arbiter.events


def play_out(outset: StartingPoint, arbiter: Tactician) -> None:
    outset.play(arbiter)
    play_on(outset, arbiter)


def play_on(outset: StartingPoint, arbiter: Tactician) -> None:
    fight = outset.fight
    while fight.ending is None:
        if outset.stalemates.reached(fight.round - outset.rounds_before):
            fight.round = fight.rules.round_limit
            return
        play_step(arbiter, fight)
