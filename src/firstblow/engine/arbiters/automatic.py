"""The arbiter of simulation: a seeded stream for the dice, and tactics for the rest."""

from typing import Final, final

from firstblow.dice import Stream
from firstblow.engine.tactics.tactician import Tactician
from firstblow.model.roll import Roll


@final
class Automatic(Tactician):
    def __init__(self, stream: Stream) -> None:
        super().__init__(False)
        self.stream: Final = stream

    def roll(self, roll: Roll) -> int:
        return roll.dice.roll(self.stream) + roll.bonus

    def check(self, roll: Roll) -> bool:
        roll.natural = roll.dice.roll(self.stream)
        return roll.passes(roll.natural)

    def lot(self, count: int) -> int:
        return self.stream.below(count)
