"""Distances on the field, and what the ground does to those who cross it."""

from typing import Final

from mypy_extensions import i64

from firstblow.model.battle import Battle, Lane, Strip
from firstblow.model.enums import Disorder, Formation
from firstblow.model.troops import INCH, Ground
from firstblow.model.unit import Unit

STEP: Final = 5  # half an inch; every position is a whole number of them
CONTROL: Final = 10  # a unit controls an inch about it
CLOSE_ORDER: Final = 10  # figures: five by two
NEAR_WOODS: Final = 60


def apart(one: i64, other: i64) -> i64:
    return one - other if one > other else other - one


def inches(yards: i64) -> str:
    return f'{int(yards) / INCH:g}"'


def gap(battle: Battle, one: Unit, other: Unit) -> i64:
    """Ruling: the way along the lane, and a lane's width for each lane between."""
    return apart(one.at, other.at) + battle.width * apart(one.lane, other.lane)


def ground_under(battle: Battle, unit: Unit) -> list[Ground]:
    return [strip.ground for strip in battle.lanes[unit.lane].strips if strip.start <= unit.at <= strip.end]


def pace(battle: Battle, unit: Unit) -> i64:
    """A column on a road goes further."""
    if unit.formation is Formation.COLUMN and any(ground.road for ground in ground_under(battle, unit)):
        return under_spell(unit, unit.troops.move + unit.troops.road)
    return under_spell(unit, unit.troops.move)


def charge_move(unit: Unit) -> i64:
    return under_spell(unit, unit.troops.charge)


def under_spell(unit: Unit, yards: i64) -> i64:
    spell = unit.spell
    return yards if spell is None else yards * spell.pace // 100


def sortie(unit: Unit) -> i64:
    """How far it could go out to shoot, and still come back, on what is left of its move."""
    return max(0, under_spell(unit, unit.troops.move) - unit.went) // 2


def travel(lane: Lane, unit: Unit, goal: i64, allowance: i64) -> tuple[i64, i64]:
    """Where it gets to on the way to `goal`, and how much of its move that takes."""
    step: i64 = STEP if goal > unit.at else -STEP
    if not lane.strips or unit.troops.flies:
        yards = min(apart(goal, unit.at), allowance - allowance % STEP)
        return unit.at + (yards if step > 0 else -yards), yards
    at: i64 = unit.at
    spent: i64 = 0
    while at != goal:
        cost = step_cost(lane, unit, at if step > 0 else at - STEP, allowance, spent)
        if spent + cost > allowance:
            break
        at, spent = at + step, spent + cost
    return at, spent


def step_cost(lane: Lane, unit: Unit, cell: i64, allowance: i64, spent: i64) -> i64:
    """A river halts it on each bank, and takes a whole move. Ruling: so does a wall, and a stream at most."""
    cost: i64 = STEP
    for strip in lane.strips:
        ground = strip.ground
        if strip.start <= cell < strip.end:
            if bars_the_way(lane, strip, unit) or (ground.bars_engines and unit.troops.engine):
                return allowance + 1
            if ground.halts or is_shut(lane, strip):
                return max(allowance, STEP)
            if ground.costs:
                return min(ground.costs, max(allowance, STEP)) if spent == 0 else ground.costs
            if ground.slows:
                cost = 2 * STEP
    return cost


def is_shut(lane: Lane, strip: Strip) -> bool:
    return strip.ground.blocks and not lane.opened and not strip.breached()


def bars_the_way(lane: Lane, strip: Strip, unit: Unit) -> bool:
    return is_shut(lane, strip) and (unit.troops.engine or not strip.ground.scalable)


def is_manned_by(lane: Lane, strip: Strip, unit: Unit) -> bool:
    """It stands on that ground, or within an inch behind it. At the far edge it has the ground at its back.

    A wall that is open or breached is no help.
    """
    crossed = unit.at - strip.start if unit.army == 0 else strip.end - unit.at
    return -CONTROL <= crossed < strip.end - strip.start and (is_shut(lane, strip) or not strip.ground.blocks)


def lies_across(strip: Strip, unit: Unit, goal: i64) -> bool:
    """It is on the unit's way there. Nothing is in a flyer's."""
    low, high = (unit.at, goal) if unit.at < goal else (goal, unit.at)
    return strip.start < high and low < strip.end and not unit.troops.flies


def charge_barred_by(lane: Lane, unit: Unit, goal: i64) -> Ground | None:
    """Ground on the way there. One who has just come over a defence has no room to charge those who hold it."""
    for strip in lane.strips:
        ground = strip.ground
        if ground.bars_charge and (is_shut(lane, strip) or not ground.blocks):
            beyond = strip.start if unit.army else strip.end
            is_held = (
                ground.defence > 0 and unit.at == beyond and 0 < (goal - beyond) * unit.forward() <= CONTROL
            )
            if lies_across(strip, unit, goal) or (is_held and not unit.troops.flies):
                return ground
    return None


def is_walled_off(lane: Lane, unit: Unit, goal: i64) -> bool:
    for strip in lane.strips:
        if bars_the_way(lane, strip, unit) and lies_across(strip, unit, goal):
            return True
    return False


def is_in_cover(battle: Battle, unit: Unit) -> bool:
    lane = battle.lanes[unit.lane]
    for strip in lane.strips:
        if strip.ground.cover and is_manned_by(lane, strip, unit):
            return True
    return False


def in_close_order(battle: Battle, unit: Unit) -> bool:
    """Swiss and Landsknechte, at least five by two and in order, on ground where a body can keep its form."""
    if not unit.troops.close_order or unit.disorder is not Disorder.NONE:
        return False
    if unit.figures + unit.beside < CLOSE_ORDER or unit.formation is Formation.COLUMN:
        return False
    return not any(ground.breaks_order for ground in ground_under(battle, unit))


def is_near_woods(battle: Battle, unit: Unit) -> bool:
    strips = battle.lanes[unit.lane].strips
    return any(
        each.ground.wooded and each.start - NEAR_WOODS <= unit.at <= each.end + NEAR_WOODS for each in strips
    )
