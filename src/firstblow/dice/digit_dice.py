"""Dice that are read as the digits of one number: a d66, and the two d10s of a d100."""

from collections.abc import Sequence
from typing import Final, final

from firstblow.dice.die import Die
from firstblow.dice.face_sources import FaceSource
from firstblow.dice.limits import Budget
from firstblow.dice.pool import Pool
from firstblow.dice.stream import Stream
from firstblow.dice.term import Term
from firstblow.dice.weights import Weights
from firstblow.errors import Refusal

DIGIT_DICE: Final[tuple[str, ...]] = ("44", "66", "88", "666")


@final
class DigitDice(Term):
    """A die for each digit of its name, so that a d66 has 36 results, from 11 to 66."""

    def __init__(self, name: str) -> None:
        self.count = len(name)
        self.sides = int(name[0])
        dice: list[Term] = [Pool(1, Die(self.sides)) for _ in name]
        super().__init__(int("1" * self.count), int(name), dice)

    def text(self) -> str:
        return f"d{self.highest}"

    def words(self) -> str:
        return f"{self.count}d{self.sides}, read as {'hundreds, ' if self.count > 2 else ''}tens and units"

    def roll(self, stream: Stream) -> int:
        return _number([stream.below(self.sides) + 1 for _ in range(self.count)])

    def show(self, hand: FaceSource) -> tuple[int, str]:
        faces = [hand.face(self.sides) for _ in range(self.count)]
        return _number(faces), f"[{'|'.join([str(face) for face in faces])}]"

    def weights(self, budget: Budget) -> Weights:
        totals = [0]
        for _ in range(self.count):
            totals = [10 * total + face for total in totals for face in range(1, self.sides + 1)]
        budget.spend(len(totals))
        return dict.fromkeys(totals, 1)


def _number(digits: list[int]) -> int:
    return int("".join([str(digit) for digit in digits]))


def has_digit_dice(term: Term) -> bool:
    return isinstance(term, DigitDice) or any(map(has_digit_dice, term.parts))


def percentile(pair: Sequence[int]) -> int:
    """70 and 3 in either order, or two plain d10s with the tens first. Two noughts are 100."""
    tens, units = (pair[1], pair[0]) if pair[1] > 10 else (pair[0], pair[1])
    if tens < 10:
        tens *= 10
    if tens not in range(0, 100, 10) or not 0 <= units <= 9:
        raise Refusal(f"{pair[0]} and {pair[1]} are not the tens and the units of percentile dice")
    return tens + units or 100
