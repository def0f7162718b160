"""How far a simulated figure may be from the truth."""

from dataclasses import dataclass
from math import ceil, factorial, floor, pow, sqrt
from statistics import NormalDist
from typing import Final, final

Z_95: Final = 1.959964


def wilson(share: float, trials: int, z: float = Z_95) -> tuple[float, float]:
    """Wilson's interval, widened where only a few trials went one way. With no trials the share is exact."""
    if not trials:
        return share, share
    spread = z**2 / trials
    middle = (share + spread / 2) / (1 + spread)
    half = sqrt(max(0.0, share * (1 - share)) * spread + spread**2 / 4) / (1 + spread)
    low = min(share, middle - half, poisson_floor(share, trials, z))
    high = max(share, middle + half, 1 - poisson_floor(1 - share, trials, z))
    return max(0.0, low), min(1.0, high)


def poisson_floor(share: float, trials: int, z: float) -> float:
    """The least chance that would give so few, if they are one to three. Wilson's own is too high there."""
    count = round(share * trials)
    if not 1 <= count <= 3:
        return share
    return pow(factorial(count) * NormalDist().cdf(-z), 1 / count) / trials


def margin_of(shares: list[float], trials: int) -> float:
    """Half of the widest of their intervals."""
    return max([high - low for low, high in [wilson(share, trials) for share in shares]]) / 2


def mean_interval(total: float, squares: float, trials: int, z: float = Z_95) -> tuple[float, float]:
    """Of something that is never negative."""
    mean = total / trials
    variance = max(0.0, squares - total * mean) / max(1, trials - 1)
    half = z * sqrt(variance / trials)
    return max(0.0, mean - half), mean + half


def rank_interval(share: float, trials: int) -> tuple[int, int, int]:
    """The places, from 0, of the trial with that share at or below it, and of its interval's ends."""
    middle, half = share * trials, Z_95 * sqrt(trials * share * (1 - share))
    last = trials - 1
    return (
        min(last, max(0, ceil(middle) - 1)),
        max(0, floor(middle - half) - 1),
        min(last, ceil(middle + half)),
    )


def z_for(comparisons: int) -> float:
    """Bonferroni's: so that chance alone makes any of so many differences seem real only one time in twenty."""
    return NormalDist().inv_cdf(1 - 0.025 / max(1, comparisons))


@final
@dataclass
class Chance:
    value: float
    trials: int  # that plain counting would need to be as sure; 0 if it is exact

    def interval(self, z: float = Z_95) -> tuple[float, float]:
        return wilson(self.value, self.trials, z)

    def margin(self) -> float:
        low, high = self.interval()
        return (high - low) / 2

    def keep_under(self, ceiling: "Chance") -> None:
        self.value = min(self.value, ceiling.value)
