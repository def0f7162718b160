"""How lucky a trial was: each roll's result less its expectation, weighted by how much it was likely to matter.

A weight is fixed before its die is rolled, so each sum has a mean of exactly nothing however poor the weights are.
`gauging.py` keeps the sums, and `regression.py` takes them out of the outcomes. No rule knows of any of this.
"""

from math import floor
from typing import Final, final

KINDS: Final = 14
GRAIN: Final = 1024.0  # sums are whole numbers of its parts, so that they add up alike in any order


@final
class Luck:
    """Compiled, these fields are plain doubles, where a list would box each."""

    def __init__(self) -> None:
        self.attacks = 0.0  # this and the next six are weighed by how evenly the fight stands
        self.damage = 0.0
        self.initiative = 0.0
        self.saves = 0.0
        self.morale = 0.0
        self.others = 0.0
        self.blows = 0.0  # attacks and damage again, for a fight that is less sure than it looks
        self.hit_points = 0.0  # as they are rolled
        self.progress = 0.0  # the foes' hit points that are taken
        self.foes_morale = 0.0
        self.relief = 0.0  # this and the rest bear on the first death in the party
        self.harm_taken = 0.0
        self.peril = 0.0  # the same, where no death was likely
        self.felling = 0.0  # and with more weight on a killing blow

    def add(self, other: "Luck", times: float) -> None:
        self.attacks += other.attacks * times
        self.damage += other.damage * times
        self.initiative += other.initiative * times
        self.saves += other.saves * times
        self.morale += other.morale * times
        self.others += other.others * times
        self.blows += other.blows * times
        self.hit_points += other.hit_points * times
        self.progress += other.progress * times
        self.foes_morale += other.foes_morale * times
        self.relief += other.relief * times
        self.harm_taken += other.harm_taken * times
        self.peril += other.peril * times
        self.felling += other.felling * times

    def numbers(self) -> list[float]:
        return [
            self.attacks, self.damage, self.initiative, self.saves, self.morale, self.others, self.blows,
            self.hit_points, self.progress, self.foes_morale, self.relief, self.harm_taken, self.peril, self.felling,
        ]  # fmt: skip

    def take(self, numbers: list[float]) -> "Luck":
        (
            self.attacks, self.damage, self.initiative, self.saves, self.morale, self.others, self.blows,
            self.hit_points, self.progress, self.foes_morale, self.relief, self.harm_taken, self.peril, self.felling,
        ) = numbers  # fmt: skip
        return self

    def round_off(self, dither: float) -> None:
        """To the grain. `dither` is drawn evenly from 0 to 1, so that a mean of nothing stays exactly that.

        Plain rounding would not do: the regression finds the least steady difference between two sums, and trusts it.
        """
        self.attacks = grains(self.attacks, dither)
        self.damage = grains(self.damage, dither)
        self.initiative = grains(self.initiative, dither)
        self.saves = grains(self.saves, dither)
        self.morale = grains(self.morale, dither)
        self.others = grains(self.others, dither)
        self.blows = grains(self.blows, dither)
        self.hit_points = grains(self.hit_points, dither)
        self.progress = grains(self.progress, dither)
        self.foes_morale = grains(self.foes_morale, dither)
        self.relief = grains(self.relief, dither)
        self.harm_taken = grains(self.harm_taken, dither)
        self.peril = grains(self.peril, dither)
        self.felling = grains(self.felling, dither)


def grains(luck: float, dither: float) -> float:
    return float(floor(luck * GRAIN + dither))
