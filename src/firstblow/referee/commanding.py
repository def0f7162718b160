"""Turning what the table says into a unit's order."""

from collections.abc import Sequence

from firstblow.errors import Refusal
from firstblow.model.fight import Fight
from firstblow.model.orders import Order
from firstblow.model.questions import OrdersQuestion
from firstblow.model.unit import Unit
from firstblow.model.words import Action, Facing
from firstblow.packs.warfare import yards
from firstblow.referee.names import lane_named, unit_named, units_named
from firstblow.referee.ordering import Wish


def commands_for(fight: Fight, question: OrdersQuestion, who: Sequence[str], wish: Wish) -> list[Order]:
    proposed = {order.who: order for order in question.orders}
    waiting = [fight.battle.unit(number) for number in proposed]
    units = [unit for name in who or ["all"] for unit in units_named(fight, name, waiting)]
    for unit in units:
        if unit.id not in proposed:
            raise Refusal(
                f"{unit.name} takes no orders now; these are those of {fight.sides[question.side].name}"
            )
    return [_command(fight, unit, proposed[unit.id], wish) for unit in units]


def _command(fight: Fight, unit: Unit, proposed: Order, wish: Wish) -> Order:
    """With no target named, it is the one proposed."""
    enemies = [each for each in fight.battle.units if each.army != unit.army and each.present()]
    targets = tuple(unit_named(fight, name, enemies).id for name in wish.targets or ())
    if len(targets) > 1 or wish.parries:
        raise Refusal("a unit has one target, and does not parry")
    if wish.action is Action.FORM and wish.formation is None:
        raise Refusal("name the formation: line, column or square")
    if wish.inches is not None and not 0 <= wish.inches <= 1000:
        raise Refusal("inches must be from 0 to 1,000")
    return Order(
        unit.id,
        wish.action,
        targets or (proposed.targets if wish.action in (Action.STRIKE, Action.SHOOT) else ()),
        facing=wish.facing or Facing.FRONT,
        zone=None if wish.zone is None or wish.action is not Action.MOVE else lane_named(fight, wish.zone),
        charge=wish.charge,
        anyway=wish.anyway,
        yards=None if wish.inches is None else yards(wish.inches),
        formation=wish.formation,
        indirect=wish.indirect,
    )
