"""The arbiter of simulation: a seeded stream for the dice, and tactics for the rest."""

from typing import Final

from mypy_extensions import i64

from firstblow.dice import Stream
from firstblow.engine.tactics.tactician import Tactician
from firstblow.model.roll import Roll

SIDES: Final = 3  # that have lanes to themselves; to share one costs only some of the pairing


class Automatic(Tactician):
    def __init__(self, stream: Stream, listening: bool = False) -> None:
        super().__init__(listening)
        self.stream: Final = stream

    def roll(self, roll: Roll) -> int:
        self.stream.turn_to(lane_of(roll, False))
        return roll.dice.roll(self.stream) + roll.bonus

    def check(self, roll: Roll) -> bool:
        self.stream.turn_to(lane_of(roll, True))
        roll.natural = roll.dice.roll(self.stream)
        return roll.passes(roll.natural)

    def lot(self, count: int) -> int:
        return self.stream.lot(count)


def lane_of(roll: Roll, is_check: bool) -> i64:
    """Each figure, unit and side has two: one for checks, such as attacks, and one for damage and the rest."""
    who = roll.who
    return 2 * (who.side if who.id < 0 else who.id + SIDES) + (1 if is_check else 0)
