"""Marching, charging, changing lanes and formation, and falling back."""

from typing import Final

from mypy_extensions import i64

from firstblow.model.arbiter import Arbiter
from firstblow.model.battle import Battle
from firstblow.model.enums import Action, Deed, Disorder, Facing, Formation, Status
from firstblow.model.events import Marched
from firstblow.model.unit import AS_FAR_AS_IT_CAN, Unit
from firstblow.rules.mass.contact import facing_of, join_melee, leave_melee
from firstblow.rules.mass.ground import (
    CONTROL,
    STEP,
    apart,
    charge_move,
    gap,
    ground_under,
    is_walled_off,
    pace,
    sortie,
    travel,
)
from firstblow.rules.mass.guests import join_troops
from firstblow.rules.mass.losses import remove

JOINS_WITHIN: Final = 30
OFF_THE_FIELD: Final = 240  # behind its army's line
FAR: Final = 100_000


def move(arbiter: Arbiter, battle: Battle, unit: Unit, halves: i64) -> None:
    """Carry out its order, up to so many halves of its move."""
    order, target = unit.order, unit.order.target
    action = order.action
    whole = charge_move(unit) if order.charge else pace(battle, unit)
    allowance = whole * halves // 2 - unit.went
    if action is Action.STRIKE and target is not None:
        attack(arbiter, battle, unit, target, allowance)
    elif unit.foe is not None and action is not Action.BREAK_OFF and action is not Action.FLEE:
        return
    elif action is Action.SHOOT and target is not None:
        close_to_range(arbiter, battle, unit, target, allowance)
    elif action is Action.ADVANCE:
        wanted = FAR if order.yards == AS_FAR_AS_IT_CAN else order.yards - unit.gained
        advance(arbiter, battle, unit, wanted, allowance)
    elif action is Action.BREAK_OFF or action is Action.FLEE:
        back_away(arbiter, battle, unit, whole * halves // 2)
    elif halves == 2:
        manoeuvre(arbiter, battle, unit)


def manoeuvre(arbiter: Arbiter, battle: Battle, unit: Unit) -> None:
    order = unit.order
    if order.action is Action.MOVE:
        cross(battle, unit, order.lane, FAR if order.anyway else pace(battle, unit))
        go(arbiter, battle, unit, unit.at, True)
    elif order.action is Action.JOIN and order.target is not None:
        join_troops(arbiter, unit, order.target)
    elif order.action is Action.FORM:
        form(arbiter, unit, order.formation)
    elif order.action is Action.SURRENDER:
        remove(arbiter, unit, Status.SURRENDERED)


def go(arbiter: Arbiter, battle: Battle, unit: Unit, at: i64, changed_lane: bool = False) -> None:
    """Put it there, with whoever is among it."""
    if at == unit.at and not changed_lane:
        return
    yards, unit.at = (at - unit.at) * unit.forward(), at
    unit.gained += yards
    battle.quiet = 0
    for guest in unit.guests:
        guest.lane, guest.at = unit.lane, at
    if yards > 0 and battle.lanes[unit.lane].strips and not unit.troops.flies:
        unit.climbed = any(ground.climb for ground in ground_under(battle, unit))
    if arbiter.listening and not battle.miniatures:
        arbiter.tell(Marched(unit.id, unit.lane, at, yards))


def cross(battle: Battle, unit: Unit, lane: i64, allowance: i64) -> i64:
    """Towards that lane; returns the move that it takes. Ruling: any unit can cross one lane with its whole move."""
    most = max(allowance // battle.width, 1 if allowance >= unit.troops.move > 0 else 0)
    lanes = min(apart(lane, unit.lane), most)
    unit.lane += lanes if lane > unit.lane else -lanes
    unit.went += lanes * battle.width
    return lanes * battle.width


def screen(battle: Battle, unit: Unit, goal: i64) -> Unit | None:
    """The first enemy in its lane on the way forward to `goal`, that cannot be passed.

    Ruling: one that is in melee can be, unless it fills the frontage or is fighting the same kind of troops.
    """
    forward = unit.forward()
    for enemy in battle.lanes[unit.lane].ranks[1 - unit.army]:
        if (enemy.at - goal) * forward > 0:
            break
        foe = enemy.foe
        bars = foe is None or foe.kind == unit.kind or enemy.figures + enemy.beside >= battle.frontage
        if bars and enemy.present() and (enemy.at - unit.at) * forward >= 0:
            return None if unit.troops.flies else enemy
    return None


def attack(arbiter: Arbiter, battle: Battle, unit: Unit, target: Unit, allowance: i64) -> None:
    """Ruling: a unit that meets another enemy more than an inch short of its own attacks that one."""
    order = unit.order
    if unit.foe is not None or not target.present():
        if order.charge and unit.foe is target and unit.rounds == 0 and not unit.charging:
            unit.charging = True
            arbiter.note(Deed.CHARGES, unit, target, unit.facing.value)
        return
    crosses = unit.lane != target.lane
    if battle.miniatures or order.anyway:
        unit.lane, unit.went = target.lane, unit.went + STEP
        facing = Facing.FRONT if battle.miniatures else facing_of(unit, target, crosses)
        make_contact(arbiter, battle, unit, target, facing)
        return
    lane, allowance = unit.lane, allowance - cross(battle, unit, target.lane, allowance)
    met = screen(battle, unit, target.at - (CONTROL + STEP) * unit.forward())
    foe = target if met is None else met
    at, spent = travel(battle.lanes[unit.lane], unit, foe.at, max(allowance, 0))
    unit.went += spent
    if at == foe.at and unit.lane == foe.lane:
        make_contact(arbiter, battle, unit, foe, facing_of(unit, foe, crosses))
    else:
        go(arbiter, battle, unit, at, lane != unit.lane)


def make_contact(arbiter: Arbiter, battle: Battle, unit: Unit, foe: Unit, facing: Facing) -> None:
    """A flank or a rear that the referee has declared stands."""
    order = unit.order
    declared = order.facing if foe is order.target else Facing.FRONT
    go(arbiter, battle, unit, foe.at)
    for guest in unit.guests:
        guest.lane = unit.lane
    unit.charging = order.charge
    join_melee(unit, foe, facing if declared is Facing.FRONT else declared)
    arbiter.note(Deed.CHARGES if order.charge else Deed.ENGAGES, unit, foe, unit.facing.value)


def join_nearby(arbiter: Arbiter, battle: Battle, unit: Unit) -> None:
    """One that has come within 3 inches of the melee that it was making for joins it."""
    target = unit.order.target
    if unit.order.action is not Action.STRIKE or target is None or target.foe is None or unit.foe is not None:
        return
    if gap(battle, unit, target) > JOINS_WITHIN or is_walled_off(battle.lanes[unit.lane], unit, target.at):
        return
    if unit.present() and unit.disorder is Disorder.NONE and not unit.is_guest():
        unit.order.charge, crosses, unit.lane = False, unit.lane != target.lane, target.lane
        make_contact(arbiter, battle, unit, target, facing_of(unit, target, crosses))


def advance(arbiter: Arbiter, battle: Battle, unit: Unit, yards: i64, allowance: i64) -> None:
    """So far straight ahead if its move allows, and no nearer to an enemy than an inch."""
    met = screen(battle, unit, unit.at + FAR * unit.forward())
    room = max(0, yards if met is None else min(yards, apart(met.at, unit.at) - CONTROL))
    at, spent = travel(battle.lanes[unit.lane], unit, unit.at + room * unit.forward(), max(allowance, 0))
    unit.went += spent
    go(arbiter, battle, unit, at)


def carry_on(arbiter: Arbiter, battle: Battle, units: list[Unit]) -> None:
    """The winners of a charge go on with the rest of it, and may so begin another melee."""
    lined_up: i64 = -1  # the army whose ranks are known to be as it now stands
    for unit in units:
        is_free = unit.foe is None and unit.present() and unit.disorder is Disorder.NONE
        if not unit.charging or not is_free:
            continue
        left = charge_move(unit) - unit.went
        unit.has_charged, unit.charging, unit.order.charge = True, False, False
        if left > 0 and not battle.miniatures and not unit.order.anyway:
            if lined_up != 1 - unit.army:
                lined_up = 1 - unit.army
                battle.line_up(lined_up)  # those who were beaten have gone back
            ride_on(arbiter, battle, unit, left)


def ride_on(arbiter: Arbiter, battle: Battle, unit: Unit, left: i64) -> None:
    met = screen(battle, unit, unit.at + left * unit.forward())
    if met is None:
        advance(arbiter, battle, unit, left, left)
    else:
        attack(arbiter, battle, unit, met, left)


def close_to_range(arbiter: Arbiter, battle: Battle, unit: Unit, target: Unit, allowance: i64) -> None:
    """It moves no further than it must."""
    missile = unit.missile()
    if missile is None or battle.miniatures or unit.order.anyway or not target.present():
        return
    short = gap(battle, unit, target) - missile.range
    if unit.troops.split_move:
        short = 2 * (short - sortie(unit))  # each yard that it gains takes half a yard off its sortie
    if short > 0 and (target.at - unit.at) * unit.forward() > 0:
        advance(arbiter, battle, unit, short + -short % STEP, allowance)


def back_away(arbiter: Arbiter, battle: Battle, unit: Unit, whole: i64) -> None:
    """Ruling: a unit that keeps its face to the enemy goes at half pace, and one that quits the field at full."""
    order = unit.order
    yards = whole if order.action is Action.FLEE else whole // 2
    yards = yards if order.yards == AS_FAR_AS_IT_CAN else min(yards, order.yards)
    yards = max(0, yards - yards % STEP - unit.went)
    unit.went += yards
    fall_back(arbiter, battle, unit, yards)
    if order.action is Action.FLEE and battle.miniatures and unit.present():
        remove(arbiter, unit, Status.FLED)


def fall_back(arbiter: Arbiter, battle: Battle, unit: Unit, yards: i64) -> None:
    """Ruling: one that ends more than 24 inches behind its army's line has left the field."""
    leave_melee(unit)
    go(arbiter, battle, unit, travel(battle.lanes[unit.lane], unit, unit.at - FAR * unit.forward(), yards)[0])
    behind = -unit.at if unit.army == 0 else unit.at - battle.depth
    if behind > OFF_THE_FIELD and not battle.miniatures:
        remove(arbiter, unit, Status.FLED)


def form(arbiter: Arbiter, unit: Unit, formation: Formation) -> None:
    """It takes a move, or two between line and square. Poor troops take double, and Swiss and horse half.

    Ruling: part of a move is the whole turn, and the new formation holds from the first.
    """
    moves = 1 if unit.formation is Formation.COLUMN or formation is Formation.COLUMN else 2
    unit.formation, unit.forming = formation, (moves * unit.troops.drill + 1) // 2
    unit.went = unit.troops.move
    arbiter.note(Deed.FORMS, unit, None, formation.value)
