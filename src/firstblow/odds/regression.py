"""Chances with the luck taken out: each outcome is regressed on the trials' luck, whose true mean is nothing."""

from math import sqrt
from typing import Final, final

from firstblow.odds.intervals import Chance
from firstblow.odds.luck import KINDS, Luck

ENOUGH: Final = 60  # trials with an outcome, and without it, for a fit to be trusted
NEGLIGIBLE: Final = 1e-4  # of a kind's variance; so is what rounding alone could leave


@final
class Moments:
    """The sums that a regression needs. They are whole numbers, so any split of the trials gives the same."""

    def __init__(self, outcomes: int) -> None:
        self.total: Final = Luck()
        self.products: Final = [Luck() for _ in range(KINDS)]
        self.where: Final = [Luck() for _ in range(outcomes)]  # over the trials that had each outcome

    def count(self, luck: Luck) -> None:
        numbers = luck.numbers()
        self.total.add(luck, 1.0)
        for kind in range(KINDS):
            self.products[kind].add(luck, numbers[kind])

    def parts(self) -> list[Luck]:
        return [self.total, *self.products, *self.where]

    def numbers(self) -> list[float]:
        return [number for each in self.parts() for number in each.numbers()]

    def add(self, numbers: list[float]) -> None:
        more = Luck()
        for place, each in enumerate(self.parts()):
            each.add(more.take(numbers[place * KINDS : (place + 1) * KINDS]), 1.0)


@final
class Fit:
    """Least squares, by Cholesky's factors. A kind of luck that adds nothing to the others is left out."""

    def __init__(self, moments: Moments, trials: int) -> None:
        self.moments: Final = moments
        self.trials: Final = trials
        self.means: Final = [each / max(1, trials) for each in moments.total.numbers()]
        self.factors: Final = [[0.0] * KINDS for _ in range(KINDS)]
        self.kinds: Final[list[int]] = []
        for kind in range(KINDS):
            self.factor(kind)
        self.drift: Final = self.solved(self.means)

    def factor(self, kind: int) -> None:
        products = self.moments.products[kind].numbers()
        row = self.solved(
            [products[each] - self.trials * self.means[kind] * self.means[each] for each in range(KINDS)]
        )
        left = products[kind] - self.trials * self.means[kind] ** 2 - dot(row, row)
        if left > max(float(self.trials), NEGLIGIBLE * products[kind]):
            row[kind] = sqrt(left)
            self.factors[kind] = row
            self.kinds.append(kind)

    def solved(self, numbers: list[float]) -> list[float]:
        """In the terms in which the kinds of luck are independent and of one size."""
        found = [0.0] * KINDS
        for kind in self.kinds:
            found[kind] = (numbers[kind] - dot(self.factors[kind], found)) / self.factors[kind][kind]
        return found

    def slopes(self, outcome: int, count: float) -> list[float]:
        """All nothing for an outcome that is too rare, or too common, to be fitted."""
        if min(count, self.trials - count) < ENOUGH:
            return [0.0] * KINDS
        sums = self.moments.where[outcome].numbers()
        return self.solved([sums[kind] - count * self.means[kind] for kind in range(KINDS)])

    def chance(self, outcome: int, count: float) -> Chance:
        trials, slopes = self.trials, self.slopes(outcome, count)
        share = count / trials
        if not any(slopes):
            return Chance(share, trials)
        plain = count * (1.0 - share)
        unexplained = max(plain / 100, plain - dot(slopes, slopes)) / (trials - len(self.kinds) - 1)
        variance = unexplained * (1.0 / trials + dot(self.drift, self.drift))
        value = min(1.0, max(0.0, share - dot(slopes, self.drift)))
        return Chance(value, max(1, round(share * (1.0 - share) / variance)))


def dot(one: list[float], other: list[float]) -> float:
    total = 0.0
    for place in range(len(one)):
        total += one[place] * other[place]
    return total
