"""Looking ahead from the open roll to the blows that are declared and still to come."""

from contextlib import suppress
from typing import Final, final

from firstblow.engine.arbiters.live import Live
from firstblow.engine.arbiters.live_dice import terms_of
from firstblow.engine.arbiters.replay import replay_step
from firstblow.engine.tactics.tactician import Tactician
from firstblow.model.enums import ATTACKS, Why
from firstblow.model.fight import Fight
from firstblow.model.history import History
from firstblow.model.questions import Terms
from firstblow.model.roll import UNSEEN, Roll

MOST_FORESEEN: Final = 4


class FarEnough(Exception):
    pass


@final
class UpcomingRolls(Tactician):
    """Every blow misses, and it stops at whatever is not a blow that somebody has declared."""

    def __init__(self, declared: set[int]) -> None:
        super().__init__(False)
        self.declared = declared
        self.seen: list[Terms] = []

    def roll(self, roll: Roll) -> int:
        if self.seen:
            raise FarEnough
        self.seen.append(terms_of(roll, False))
        roll.skipped = True
        return 0

    def check(self, roll: Roll) -> bool:
        if self.seen and (roll.why not in ATTACKS or roll.who.id not in self.declared):
            raise FarEnough
        self.seen.append(terms_of(roll, True))
        if len(self.seen) > MOST_FORESEEN:
            raise FarEnough
        roll.natural, roll.skipped = UNSEEN, True
        return roll.why is Why.SAVE

    def lot(self, count: int) -> int:
        return 0


def upcoming(spare: Fight, history: History, declared: set[int]) -> list[Terms]:
    """The blows after the open roll. `spare` is a second copy of the fight, which this plays on."""
    foresight = UpcomingRolls(declared)
    with suppress(FarEnough):
        replay_step(Live(spare, history, foresight), spare, history.steps[-1])
    return foresight.seen[1:]
