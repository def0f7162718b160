"""What a unit may be ordered to do. Each `why` gives the rule that forbids an order, or "" if none does."""

from typing import Final

from mypy_extensions import i64

from firstblow.model.battle import Battle
from firstblow.model.enums import OVERRULE, Action, Disorder, Facing, Formation
from firstblow.model.figure import NOWHERE
from firstblow.model.troops import INCH, Missile
from firstblow.model.unit import Unit
from firstblow.rules.mass.ground import (
    apart,
    charge_barred_by,
    gap,
    ground_under,
    is_walled_off,
    pace,
)
from firstblow.rules.mass.shooting import is_indirect, range_to

ACTIONS: Final = (
    Action.STRIKE, Action.SHOOT, Action.ADVANCE, Action.WAIT, Action.MOVE, Action.BREAK_OFF, Action.FORM,
    Action.FLEE, Action.SURRENDER,
)  # fmt: skip


def takes_orders(unit: Unit) -> bool:
    """Those among troops go where those go, but shoot as they please."""
    if not unit.present() or unit.disorder is not Disorder.NONE or unit.forming > 0:
        return False
    return unit.troops.missile is not None or not unit.is_guest()


def is_in_melee(unit: Unit) -> bool:
    host = unit.host
    return unit.foe is not None or (host is not None and host.present() and host.foe is not None)


def why_not_order(battle: Battle, unit: Unit) -> str:
    """For its `order`. The referee can overrule any rule, but not an order that makes no sense."""
    reason = why_order_is_senseless(battle, unit)
    if reason or unit.order.anyway:
        return reason
    reason = why_order_is_forbidden(battle, unit)
    return reason and reason + OVERRULE


def why_order_is_senseless(battle: Battle, unit: Unit) -> str:
    order, target = unit.order, unit.order.target
    if order.action not in ACTIONS:
        return f"a unit cannot {order.action.value}"
    if (order.action is Action.STRIKE or order.action is Action.SHOOT) != (target is not None):
        return "name one enemy unit" if target is None else f"it takes no target to {order.action.value}"
    if target is not None and (target.army == unit.army or not target.present()):
        return f"the unit {target.name} is {'of the same army' if target.present() else 'not on the field'}"
    if target is not None and target.is_guest():
        return f"the unit {target.name} is among troops; name those"
    if order.action is Action.MOVE and (order.lane == NOWHERE or order.lane == unit.lane):
        return "name another lane to move to"
    return why_not_equipped(unit, order.action)


def why_not_equipped(unit: Unit, action: Action) -> str:
    if action is Action.SHOOT and unit.troops.missile is None:
        return "it has no missiles"
    if unit.is_guest() and action is not Action.SHOOT and action is not Action.WAIT:
        return "it goes where the troops that it is among go"
    target = unit.order.target
    if unit.foe is not None and action is Action.STRIKE and target is not None and target is not unit.foe:
        return f"it is in melee with {unit.foe.name}"
    if unit.foe is not None and action in (Action.ADVANCE, Action.MOVE, Action.FORM):
        return "it is in melee"
    return ""


def why_order_is_forbidden(battle: Battle, unit: Unit) -> str:
    order, target, missile = unit.order, unit.order.target, unit.troops.missile
    if order.action is Action.STRIKE and target is not None:
        return why_not_charge(battle, unit, target) if order.charge else why_not_attack(battle, unit, target)
    if order.action is Action.SHOOT and target is not None and missile is not None:
        return why_not_shoot(battle, unit, missile, target, reach_of(battle, unit))
    if unit.foe is not None and order.action in (Action.BREAK_OFF, Action.FLEE) and unit.troops.row == "":
        return "only heroes and monsters may withdraw from a melee"
    if order.action is Action.MOVE:
        lanes = max(1, pace(battle, unit) // battle.width)
        return "that lane is more than a move away" if apart(order.lane, unit.lane) > lanes else ""
    if order.action is Action.FORM and order.formation is unit.formation:
        return f"it is in {unit.formation.value} already"
    return ""


def why_not_attack(battle: Battle, unit: Unit, target: Unit) -> str:
    if unit.foe is not None:
        return ""
    if unit.troops.engine:
        return "an engine's crew stays with it"
    if not battle.miniatures and is_walled_off(battle.lanes[target.lane], unit, target.at):
        return f"the way to {target.name} is shut"
    return ""


def why_not_charge(battle: Battle, unit: Unit, target: Unit) -> str:
    """Ruling: a unit that has just been charged in front may charge to meet it."""
    if unit.troops.charge == 0 or unit.formation is Formation.SQUARE:
        return "a square cannot charge" if unit.troops.charge else "these troops cannot charge"
    if unit.foe is not None:
        met = target.charging and target.foe is unit and unit.rounds == 0 and target.facing is Facing.FRONT
        return "" if met else "it is in melee already"
    if battle.miniatures:
        return ""
    ground = charge_barred_by(battle.lanes[target.lane], unit, target.at)
    if ground is not None:
        return f"nobody can charge across the {ground.name}"
    yards = gap(battle, unit, target)
    if yards > unit.troops.charge:
        return (
            f"the unit {target.name} is {inches(yards)} away, and its charge is {inches(unit.troops.charge)}"
        )
    return ""


def inches(yards: i64) -> str:
    return f'{int(yards) / INCH:g}"'


def reach_of(battle: Battle, unit: Unit) -> i64:
    """How much nearer it could come and still shoot. An engine cannot move and shoot."""
    if battle.miniatures or unit.troops.engine or unit.is_guest():
        return 0
    return pace(battle, unit)


def why_not_shoot(battle: Battle, unit: Unit, missile: Missile, target: Unit, reach: i64) -> str:
    if unit.silenced or unit.reloading:
        return "it has been silenced" if unit.silenced else "it is not ready to shoot again"
    if is_in_melee(unit):
        return "it cannot shoot while in melee"
    return why_not_in_line_of_fire(battle, unit, missile, target, reach)


def why_not_in_line_of_fire(battle: Battle, unit: Unit, missile: Missile, target: Unit, reach: i64) -> str:
    """For a shot from `reach` yards nearer than it stands."""
    if target.foe is not None:
        return "nobody may shoot into a melee"
    yards = range_to(battle, unit, target)
    if yards - reach > missile.range:
        return "the target is out of range"
    if yards < missile.least_range and not (battle.miniatures and yards == 0):
        return "the target is too near for it"
    if missile.catches or not is_indirect(battle, unit, target):
        return ""
    if not missile.lobs:
        return "only bows can shoot over friends"
    if (yards - reach) * 3 > missile.range * 2:
        return "indirect fire has two thirds of the range"
    roofed = any(ground.roofed for ground in ground_under(battle, target))
    return "woods and roofs stop indirect fire" if roofed else ""
