"""How fights ended, counted by trials or weighed by chances."""

from collections.abc import Iterator
from typing import Final, final

from mypy_extensions import i64

from firstblow.model.enums import Status, is_down
from firstblow.model.fight import Fight, Side
from firstblow.odds.casualties import counts_as_dead
from firstblow.odds.luck import KINDS, Luck
from firstblow.odds.regression import Moments

BATCHES: Final = 64


@final
class Outcomes:
    """Each thing that a fight can come to has a number: one of these, plus that of its side or its figure."""

    def __init__(self, sides: int, figures: int) -> None:
        self.draw: Final[i64] = 0
        self.wins: Final[i64] = 1
        self.losses: Final[i64] = 1 + sides  # one of its figures died, or with none a unit was lost
        self.routs: Final[i64] = 1 + 2 * sides  # one of it fled or surrendered
        self.wipe_outs: Final[i64] = 1 + 3 * sides
        self.deaths: Final[i64] = 1 + 4 * sides
        self.count: Final[i64] = 1 + 4 * sides + figures


@final
class Batch:
    """Every 64th trial. Two fights with the same dice are compared batch by batch, so no trial need be kept."""

    def __init__(self, outcomes: Outcomes) -> None:
        self.trials = 0.0
        self.rounds = 0.0
        self.luck: Final = Luck()
        self.counts: Final = [0.0] * outcomes.deaths  # single figures' deaths are never compared

    def numbers(self) -> list[float]:
        return [self.trials, self.rounds, *self.luck.numbers(), *self.counts]

    def add(self, more: Iterator[float]) -> None:
        self.trials += next(more)
        self.rounds += next(more)
        self.luck.add(Luck().take([next(more) for _ in range(KINDS)]), 1.0)
        add_each(self.counts, more)


@final
class Tally:
    def __init__(self, fight: Fight) -> None:
        self.outcomes: Final = Outcomes(len(fight.sides), len(fight.figures))
        self.weight = 0.0
        self.rounds = 0.0
        self.rounds_squared = 0.0  # of trials only, for the interval of their mean
        self.counts: Final = [0.0] * self.outcomes.count
        self.men: Final = [0.0] * len(fight.sides)  # that each side's units have lost
        self.moments: Final = Moments(self.outcomes.count)
        self.batches: Final = [Batch(self.outcomes) for _ in range(BATCHES)]
        self.luck: Luck | None = None  # this and the next are of the trial that is being counted
        self.batch = self.batches[0]

    def is_exact(self) -> bool:
        """It was weighed by chances, and has no trials."""
        return self.batches[0].trials == 0.0

    def count_trial(self, fight: Fight, trial: i64, luck: Luck) -> None:
        rounds = float(fight.round)
        self.batch = batch = self.batches[trial % BATCHES]
        batch.trials += 1.0
        batch.rounds += rounds
        batch.luck.add(luck, 1.0)
        self.luck = luck
        self.moments.count(luck)
        self.count(fight, 1.0)
        self.rounds += rounds
        self.rounds_squared += rounds * rounds

    def note(self, outcome: i64, weight: float) -> None:
        add_to(self.counts, outcome, weight)
        luck = self.luck
        if luck is not None:
            self.moments.where[outcome].add(luck, 1.0)
            if outcome < self.outcomes.deaths:
                add_to(self.batch.counts, outcome, 1.0)

    def count(self, fight: Fight, weight: float) -> None:
        self.weight += weight
        winner = fight.winner
        self.note(self.outcomes.draw if winner is None else self.outcomes.wins + winner.side, weight)
        for side in fight.sides:
            self.count_side(fight, side, weight)

    def count_side(self, fight: Fight, side: Side, weight: float) -> None:
        died = broke = lives = False
        for figure in side.figures:
            status = figure.status
            if counts_as_dead(fight, figure):
                self.note(self.outcomes.deaths + figure.id, weight)
                died = died or figure.is_counted()
            elif status is not Status.ABSENT and figure.is_counted():
                lives = True
                broke = broke or status is Status.FLED or status is Status.SURRENDERED
        for unit in fight.battle.units:
            if unit.side == side.side and unit.status is not Status.ABSENT:
                add_to(self.men, side.side, weight * int(unit.men_lost()))
                died = died or (not side.figures and unit.status is not Status.FIGHTING)
                lives = lives or (not side.figures and not is_down(unit.status))
                broke = broke or unit.status is Status.FLED or unit.status is Status.SURRENDERED
        if died:
            self.note(self.outcomes.losses + side.side, weight)
        if broke:
            self.note(self.outcomes.routs + side.side, weight)
        if died and not lives:
            self.note(self.outcomes.wipe_outs + side.side, weight)

    def numbers(self) -> list[float]:
        """In a form that can cross between processes."""
        numbers = [self.weight, self.rounds, self.rounds_squared, *self.counts, *self.men]
        for batch in self.batches:
            numbers += batch.numbers()
        return numbers + self.moments.numbers()

    def add(self, numbers: list[float]) -> None:
        more = iter(numbers)
        self.weight += next(more)
        self.rounds += next(more)
        self.rounds_squared += next(more)
        add_each(self.counts, more)
        add_each(self.men, more)
        for batch in self.batches:
            batch.add(more)
        self.moments.add(list(more))


def add_to(column: list[float], index: i64, weight: float) -> None:
    """Compiled, `+=` on a list's float goes through Python's general addition."""
    column[index] = column[index] + weight


def add_each(column: list[float], more: Iterator[float]) -> None:
    for index in range(len(column)):
        add_to(column, index, next(more))
