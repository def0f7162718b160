"""The arbiter that plays one simulated fight again, with the same dice, and writes it all down."""

from typing import final

from firstblow.dice import Stream
from firstblow.engine.arbiters.automatic import Automatic, lane_of
from firstblow.engine.arbiters.live_dice import terms_of
from firstblow.model.entries import By
from firstblow.model.events import Rolled
from firstblow.model.roll import Roll


@final
class Logged(Automatic):
    def __init__(self, stream: Stream) -> None:
        super().__init__(stream, True)
        self.typed: list[int] = []  # totals from the table, which are taken first

    def roll(self, roll: Roll) -> int:
        self.throw(roll, False)
        return roll.natural + roll.bonus

    def check(self, roll: Roll) -> bool:
        self.throw(roll, True)
        return roll.passes(roll.natural)

    def throw(self, roll: Roll, is_check: bool) -> None:
        self.stream.turn_to(lane_of(roll, is_check))
        by: By = "table" if self.typed else "auto"
        throw = roll.dice.read([self.typed.pop(0)]) if self.typed else roll.dice.throw(self.stream)
        natural = roll.natural = throw.total
        passed = roll.passes(natural) if is_check else None
        self.tell(
            Rolled(terms_of(roll, is_check), throw.faces, natural, roll.total(natural), passed, by, False)
        )
