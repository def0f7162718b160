"""The difference between two fights that were played with the same dice.

The spread of their batches' differences shows how much of the luck the two had in common.
"""

from math import hypot, sqrt
from typing import Final, final

from firstblow.odds.chances import Chances
from firstblow.odds.intervals import Z_95, Chance, mean_interval
from firstblow.odds.regression import ENOUGH, dot
from firstblow.odds.tally import BATCHES, Tally


@final
class Measured:
    """A chance or a mean of one fight, ready to be set against the same of another."""

    def __init__(self, tally: Tally, value: float, chance: Chance | None, batches: list[float]) -> None:
        self.tally: Final = tally
        self.value: Final = value
        self.chance: Final = chance  # none, for the mean of the rounds
        self.batches: Final = batches  # none, if it is exact or too rare to be paired

    def interval(self, z: float = Z_95) -> tuple[float, float]:
        tally = self.tally
        if self.chance is not None:
            return self.chance.interval(z)
        if tally.is_exact():
            return self.value, self.value
        return mean_interval(tally.rounds, tally.rounds_squared, int(tally.weight), z)


def measured_chance(chances: Chances, outcome: int) -> Measured:
    """The luck is taken out of each batch."""
    tally, fit, chance = chances.tally, chances.fit, chances.by_outcome[outcome]
    count = tally.counts[outcome]
    if fit is None or min(count, tally.weight - count) < ENOUGH:
        return Measured(tally, chance.value, chance, [])
    slopes = fit.slopes(outcome, count)
    batches = [
        (batch.counts[outcome] - dot(slopes, fit.solved(batch.luck.numbers()))) / batch.trials
        for batch in tally.batches
    ]
    return Measured(tally, chance.value, chance, batches)


def measured_rounds(tally: Tally) -> Measured:
    batches = [batch.rounds / batch.trials for batch in tally.batches] if tally.weight >= 2 * BATCHES else []
    return Measured(tally, tally.rounds / tally.weight, None, batches)


def change_between(before: Measured, after: Measured, z: float = Z_95) -> tuple[float, float, float]:
    """With the ends of its interval. Newcombe's, for what cannot be paired, is only cautious."""
    change = after.value - before.value
    if before.batches and after.batches:
        margin = paired_margin(before, after, z)
        return change, change - margin, change + margin
    (was_low, was_high), (low, high) = before.interval(z), after.interval(z)
    down = hypot(after.value - low, was_high - before.value)
    up = hypot(high - after.value, before.value - was_low)
    return change, change - down, change + up


def paired_margin(before: Measured, after: Measured, z: float) -> float:
    """Student's, with one trial's worth added: that the two never differed does not show that they cannot."""
    gaps = [after.batches[place] - before.batches[place] for place in range(BATCHES)]
    mean, trials = sum(gaps) / BATCHES, min(before.tally.weight, after.tally.weight)
    variance = sum([(gap - mean) ** 2 for gap in gaps]) / (BATCHES - 1) / BATCHES
    return z * (1.0 + (z * z + 1.0) / (4 * (BATCHES - 1))) * sqrt(variance + 1.0 / trials**2)
