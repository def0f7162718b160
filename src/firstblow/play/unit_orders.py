"""Turning what the table says into a unit's order."""

from collections.abc import Sequence

from firstblow.errors import Refusal
from firstblow.model.enums import Action, Facing
from firstblow.model.fight import Fight
from firstblow.model.orders import Order
from firstblow.model.questions import OrdersQuestion
from firstblow.model.unit import Unit
from firstblow.packs.resolve.battle import yards
from firstblow.play.names import lane_named, unit_named, units_named
from firstblow.play.requests import OrderRequest, few_words
from firstblow.rules.mass.ground import gap


def commands_for(
    fight: Fight, question: OrdersQuestion, who: Sequence[str], request: OrderRequest
) -> list[Order]:
    proposed = {order.who: order for order in question.orders}
    waiting = [fight.battle.unit(number) for number in proposed]
    units = [unit for name in who or ["all"] for unit in units_named(fight, name, waiting)]
    for unit in units:
        if unit.id not in proposed:
            raise Refusal(
                f"{unit.name} can take no orders now; these are those of {fight.sides[question.side].name}"
            )
    return [_command(fight, unit, proposed[unit.id], request) for unit in units]


def _command(fight: Fight, unit: Unit, proposed: Order, request: OrderRequest) -> Order:
    """With no target named, it is the one proposed."""
    enemies = [each for each in fight.battle.units if each.army != unit.army and each.present()]
    targets = tuple(unit_named(fight, name, enemies).id for name in request.targets or ())
    if len(targets) > 1 or request.parries:
        raise Refusal("a unit has one target, and does not parry")
    if request.action is Action.FORM and request.formation is None:
        raise Refusal("name the formation: line, column or square")
    if request.inches is not None and not 0 <= request.inches <= 1000:
        raise Refusal("inches must be from 0 to 1,000")
    return Order(
        unit.id,
        request.action,
        targets or (proposed.targets if request.action in (Action.STRIKE, Action.SHOOT) else ()),
        facing=request.facing or Facing.FRONT,
        zone=None
        if request.zone is None or request.action is not Action.MOVE
        else lane_named(fight, request.zone),
        yards=None if request.inches is None else yards(request.inches),
        words=few_words(request.words) if request.action is Action.OTHER else "",
        **request.manner(),
    )


def yards_from(fight: Fight, unit: Unit) -> dict[str, int]:
    """To each unit, by its name. With miniatures the table measures for itself."""
    battle = fight.battle
    return {} if battle.miniatures else {each.name: gap(battle, unit, each) for each in battle.units}
