"""Playing on from one order, many times, to set it beside the others that a figure could be given."""

from math import sqrt
from typing import Final, final

from firstblow.dice import Stream
from firstblow.engine.arbiters.automatic import Automatic
from firstblow.model.enums import Status
from firstblow.model.fight import Fight
from firstblow.odds.casualties import any_dead
from firstblow.odds.starting_point import StartingPoint
from firstblow.rules.common.spell_limits import listed_spells
from firstblow.rules.nesting import play_step

# Work is counted in the cost of one plain figure's round. These are what weighing costs beside that.
A_SPELL: Final = 2
A_TRIAL: Final = 2  # rounds, for going back and reading the round's entries again


@final
class Playouts:
    """A trial's dice come from the seed and its number, so orders that share a seed meet the same luck."""

    def __init__(self, outset: StartingPoint, side: int, seed: int) -> None:
        self.outset: Final = outset
        self.side: Final = side
        self.seed: Final = seed
        self.stream: Final = Stream(seed)
        self.arbiter: Final = Automatic(self.stream)
        self.cost: Final = cost_of_a_round(outset.fight)
        self.living: Final = [
            each for each in outset.fight.sides[side].figures if each.status is not Status.DEAD
        ]
        self.trials = 0
        self.wins = 0
        self.deaths = 0
        self.triumphs = 0  # a bit for each trial that was won with no death
        self.disasters = 0  # and for each that was lost with one

    def play(self) -> int:
        """One more trial. Returns the work that it took."""
        outset, fight = self.outset, self.outset.fight
        self.stream.reseed(self.seed, self.trials)
        outset.play(self.arbiter)
        steps = 1
        while fight.ending is None and not outset.stalemates.reached(fight.round - outset.rounds_before):
            play_step(self.arbiter, fight)
            steps += 1
        won, died = int(fight.winner is fight.sides[self.side]), int(any_dead(fight, self.living))
        self.wins += won
        self.deaths += died
        if won > died:
            self.triumphs |= 1 << self.trials
        elif died > won:
            self.disasters |= 1 << self.trials
        self.trials += 1
        return self.cost * (steps + A_TRIAL)

    def score(self) -> float:
        """The chance of winning, less that of a death."""
        return (self.wins - self.deaths) / self.trials

    def error(self) -> float:
        """The score's standard error. A few like trials show no spread, so one that went otherwise is assumed."""
        decisive = self.triumphs.bit_count() + self.disasters.bit_count()
        return sqrt(decisive + 1.0 - self.trials * self.score() ** 2) / self.trials

    def lead_over(self, other: "Playouts") -> tuple[float, float]:
        """In score, and its standard error, from the trials that both have played, die for die."""
        trials = min(self.trials, other.trials)
        shared = (1 << trials) - 1
        good, bad = self.triumphs & shared, self.disasters & shared
        their_good, their_bad = other.triumphs & shared, other.disasters & shared
        lead = good.bit_count() - bad.bit_count() - their_good.bit_count() + their_bad.bit_count()
        opposed = ((good & their_bad) | (bad & their_good)).bit_count()
        squares = (good ^ their_good).bit_count() + (bad ^ their_bad).bit_count() + 2 * opposed
        return lead / trials, sqrt(squares + 1.0 - lead * lead / trials) / trials


def cost_of_a_round(fight: Fight) -> int:
    cost = len(fight.battle.units)
    for figure in fight.figures:
        if figure.standing():
            cost += 1 + A_SPELL * len(listed_spells(figure)) + len(figure.given_lasting)
        elif figure.status is Status.ABSENT:
            cost += 1  # it may yet come in
    return max(1, cost)
