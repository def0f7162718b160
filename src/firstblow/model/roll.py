"""A roll about to be made: whose it is, what it needs, and every modifier."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.dice import Dice, plain_dice, step
from firstblow.model.creature import Modifiers
from firstblow.model.enums import Sense, Why
from firstblow.model.figure import NOBODY, Roller

D3: Final = plain_dice(1, 3)
D4: Final = plain_dice(1, 4)
D6: Final = plain_dice(1, 6)
TWO_D6: Final = plain_dice(2, 6)
D20: Final = plain_dice(1, 20)
D100: Final = plain_dice(1, 100)
FARTHEST: Final = 10  # steps from a d20 to an end of the chain
FROM_D20: Final = [plain_dice(1, step(20, steps)) for steps in range(-FARTHEST, FARTHEST + 1)]
EVERY: Final = -9998  # to watch: the rule tells every natural apart
UNSEEN: Final = -9999  # a natural that no dice show


def die_stepped(sides: i64, steps: i64) -> Dice:
    """The die so many steps along the chain. A d20's are looked up, since a duel calls for one at most blows."""
    if sides == 20:
        return FROM_D20[bounded(steps, -FARTHEST, FARTHEST) + FARTHEST]
    return plain_dice(1, step(sides, steps))


def bounded(number: i64, least: i64, most: i64) -> i64:
    """`min` and `max` would box their numbers."""
    return least if number < least else most if number > most else number


@final
class Roll:
    """Simulation fills in the same one again and again, and keeps no labels."""

    def __init__(self, labelled: bool) -> None:
        self.labelled: Final = labelled
        self.modifiers: Modifiers = []
        self.working: Modifiers = []
        self.why = Why.BLOW
        self.who = Roller("", 0)
        self.whom: i64 = NOBODY
        self.detail = ""  # the weapon, the effect or the troops that it concerns
        self.dice = D6
        self.number: i64 = 0
        self.sense = Sense.AT_LEAST
        self.bonus: i64 = 0  # more is better for the roller, whatever the sense
        self.naturals = False  # the dice's worst always fails, and the best of a d20 or more always passes
        self.watch: i64 = UNSEEN  # the one natural that the rule tells apart, beyond pass or fail
        self.sure_from: i64 = 20
        self.natural: i64 = UNSEEN
        self.skipped = False

    def begin(self, why: Why, who: Roller, dice: Dice) -> "Roll":
        self.why = why
        self.who = who
        self.whom = NOBODY
        self.dice = dice
        self.sense = Sense.AT_LEAST
        self.bonus = 0
        self.naturals = False
        self.watch = UNSEEN
        return self

    def modify(self, label: str, amount: i64) -> None:
        if amount != 0:
            self.bonus += amount
            if self.labelled:
                self.modifiers.append((label, amount))

    def explain(self, label: str, amount: i64) -> None:
        """Something that went into its dice or its number, and is not added to the total."""
        if self.labelled and amount != 0:
            self.working.append((label, amount))

    def modify_all(self, modifiers: Modifiers) -> None:
        if modifiers:  # apart from the loop, so that the compiler puts this test in the place of the call
            self.modify_each(modifiers)

    def modify_each(self, modifiers: Modifiers) -> None:
        for label, amount in modifiers:
            self.modify(label, amount)

    def must_beat(self, number: i64) -> None:
        """Over the number passes, and equalling it is watched for. Call it after the modifiers."""
        self.number = number
        self.sense = Sense.OVER
        self.watch = number - self.bonus

    def overrule(self, amount: i64) -> None:
        """A modifier that comes after the rule has set the terms."""
        self.modify("referee", amount)
        if self.sense is Sense.OVER:
            self.must_beat(self.number)

    def heed_naturals(self, sure_from: i64 = 20) -> None:
        self.naturals = True
        self.sure_from = sure_from

    def showed_watched(self) -> bool:
        return self.watch != UNSEEN and self.natural == self.watch

    def total(self, natural: i64) -> i64:
        return natural - self.bonus if self.sense is Sense.AT_MOST else natural + self.bonus

    def edge(self) -> i64:
        """The worst natural that passes."""
        least = self.number - self.bonus
        if self.sense is not Sense.AT_LEAST:
            if self.sense is Sense.AT_MOST:
                return self.number + self.bonus
            least += 1
        if self.naturals:
            if least <= self.dice.lowest:
                return self.dice.lowest + 1
            if least > self.dice.highest and self.dice.highest >= self.sure_from:
                return self.dice.highest
        return least

    def passes(self, natural: i64) -> bool:
        return natural <= self.edge() if self.sense is Sense.AT_MOST else natural >= self.edge()

    def chance(self) -> float:
        if self.sense is Sense.AT_MOST:
            return 1.0 - self.dice.at_least(self.edge() + 1)
        return self.dice.at_least(self.edge())
