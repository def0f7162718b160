"""A distribution laid out for look-up."""

from bisect import bisect_left
from fractions import Fraction
from typing import final

from firstblow.dice.limits import Budget
from firstblow.dice.term import Term


@final
class Lookup:
    """The chance of each total of a term, and of reaching it."""

    def __init__(self, term: Term) -> None:
        budget = Budget(term.text())
        self._weights = term.weights(budget)
        self._ways = sum(self._weights.values())
        # Reducing the fractions can cost more than finding the weights did.
        budget.spend(10 * len(self._weights), self._ways.bit_length(), self._ways.bit_length() // 4)
        self._totals = sorted(self._weights)
        self._lowest: int = self._totals[0]
        self._gapless = self._totals[-1] - self._lowest == len(self._totals) - 1
        self.outcomes = [(total, self._weights[total] / self._ways) for total in self._totals]
        self._reaching: list[float] = []
        remaining = self._ways
        for total in self._totals:
            self._reaching.append(remaining / self._ways)
            remaining -= self._weights[total]

    def fractions(self) -> dict[int, Fraction]:
        return {total: Fraction(self._weights[total], self._ways) for total in self._totals}

    def chance_of(self, total: int) -> float:
        return self._weights.get(total, 0) / self._ways

    def at_least(self, total: int) -> float:
        """The chance of this total or more, for one no higher than the highest."""
        if self._gapless and total >= self._lowest:
            return self._reaching[total - self._lowest]
        return self._reaching[bisect_left(self._totals, total)]
