"""Where a general's missile troops will shoot from, so that his other troops do not march in front of them."""

from typing import final

from mypy_extensions import i64

from firstblow.engine.tactics.unit_values import cost_of, worth_of_shot
from firstblow.model.battle import Battle
from firstblow.model.enums import Action
from firstblow.model.troops import Warfare
from firstblow.model.unit import Unit
from firstblow.rules.mass.frontage import shoots_in_ranks
from firstblow.rules.mass.ground import CONTROL, gap


@final
class FiringLine:
    def __init__(self, ahead: i64) -> None:
        self.ahead = ahead  # where its hindmost will stand, counted the way that its army faces
        self.harm = 0.0  # of this turn's best shot, as a share of what would break the target

    def room_for(self, unit: Unit) -> i64:
        """How far that one can go and leave the shooters a clear shot; less than 0 if it is in their way already."""
        return self.ahead + CONTROL - unit.at * unit.forward()


def firing_lines(battle: Battle, warfare: Warfare, shooters: list[Unit]) -> dict[int, FiringLine]:
    """By lane, once the shooters have their orders."""
    lines: dict[int, FiringLine] = {}
    for unit in shooters:
        missile, target = unit.troops.missile, unit.order.target
        if missile is None or missile.thrown or unit.foe is not None or not shoots_in_ranks(unit):
            continue
        yards, harm = unit.order.yards if unit.order.action is Action.ADVANCE else 0, 0.0
        if unit.order.action is Action.SHOOT and target is not None and target.lane == unit.lane:
            yards = 0 if unit.troops.split_move else max(0, gap(battle, unit, target) - missile.range)
            harm = worth_of_shot(battle, warfare, unit, missile, target) / cost_of(target)
            harm *= 2 if missile.twice and yards == 0 else 1
        elif unit.order.action is not Action.ADVANCE and unit.order.action is not Action.WAIT:
            continue
        ahead = unit.at * unit.forward() + yards
        line = lines.setdefault(unit.lane, FiringLine(ahead))
        line.ahead, line.harm = min(line.ahead, ahead), max(line.harm, harm)
    return lines
