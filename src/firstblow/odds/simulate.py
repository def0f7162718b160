"""Odds by playing the fight many times."""

from firstblow.dice import Stream
from firstblow.engine.automatic import Automatic
from firstblow.odds.outset import Outset
from firstblow.odds.stalemate import Stalemates
from firstblow.odds.tally import Tally
from firstblow.rules.nesting import play_step


def simulate(outset: Outset, seed: int, first: int, trials: int) -> Tally:
    """A trial's dice come from the seed and its number, so any split of the work gives the same sum."""
    fight = outset.fight
    tally = Tally(len(fight.sides), len(fight.figures))
    stream = Stream(seed)
    arbiter = Automatic(stream)
    stalemates = Stalemates(fight)
    for trial in range(first, first + trials):
        stream.reseed(seed, trial)
        outset.play(arbiter)
        while fight.ending is None:
            if stalemates.reached(fight.round - outset.rounds_before):
                fight.round = fight.rules.round_limit
                break
            play_step(arbiter, fight)
        tally.count(fight, 1.0)
        tally.rounds += fight.round
    return tally
