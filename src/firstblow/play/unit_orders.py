"""Turning what the table says into a unit's order."""

from collections.abc import Sequence

from firstblow.errors import Refusal
from firstblow.model.enums import Action, Facing
from firstblow.model.fight import Fight
from firstblow.model.orders import Cast, Order
from firstblow.model.questions import OrdersQuestion
from firstblow.model.troops import UnitSpell
from firstblow.model.unit import Unit
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.battle import yards
from firstblow.play.names import lane_named, one_of, unit_named, units_named
from firstblow.play.requests import OrderRequest
from firstblow.rules.mass.ground import gap
from firstblow.rules.mass.guests import parts_company
from firstblow.values import one_line


def commands_for(
    pack: Pack, fight: Fight, question: OrdersQuestion, who: Sequence[str], request: OrderRequest
) -> list[Order]:
    proposed = {order.who: order for order in question.orders}
    waiting = [fight.battle.unit(number) for number in proposed]
    units = [unit for name in who or ["all"] for unit in units_named(fight, name, waiting)]
    for unit in units:
        if unit.id not in proposed:
            raise Refusal(
                f"{unit.name} can take no orders now; these are those of {fight.sides[question.side].name}"
            )
    if parts_company(request.action) or request.action is Action.FORM:
        named = {unit.id for unit in units}  # one who is ordered along with his troops stays among them
        units = [unit for unit in units if unit.host is None or unit.host.id not in named]
    return [_command(pack, fight, unit, proposed[unit.id], request) for unit in units]


def _spell(pack: Pack, unit: Unit, name: str | None) -> UnitSpell:
    spells = unit.troops.spells
    if not spells:
        raise Refusal(f"{unit.name}: it has no spells")
    if name is None:
        raise Refusal(f"name the spell: {', '.join(each.name for each in spells)}")
    known = pack.key("unit_spells", name) if pack.find("unit_spells", name) else name
    return spells[one_of("spell", known, [each.name for each in spells])]


def _command(pack: Pack, fight: Fight, unit: Unit, proposed: Order, request: OrderRequest) -> Order:
    """With no target named, it is the one proposed."""
    spell = _spell(pack, unit, request.spell) if request.action is Action.CAST else None
    friendly = request.action is Action.JOIN or (spell is not None and spell.friendly)
    hostile = request.action in (Action.STRIKE, Action.SHOOT) or (
        spell is not None and not friendly and not spell.summons
    )
    likely = [each for each in fight.battle.units if (each.army == unit.army) == friendly and each.present()]
    as_proposed = tuple(
        each for each in proposed.targets if hostile and fight.battle.unit(each).army != unit.army
    )
    targets = tuple(unit_named(fight, name, likely).id for name in request.targets or ())
    if len(targets) > 1 or request.parries:
        raise Refusal("a unit has one target, and does not parry")
    if request.action is Action.FORM and request.formation is None:
        raise Refusal("name the formation: line, column or square")
    if request.inches is not None and not 0 <= request.inches <= 1000:
        raise Refusal("inches must be from 0 to 1,000")
    return Order(
        unit.id,
        request.action,
        targets or as_proposed,
        cast=None if spell is None else Cast(spell.name),
        facing=request.facing or Facing.FRONT,
        zone=None
        if request.zone is None or request.action is not Action.MOVE
        else lane_named(fight, request.zone),
        yards=None if request.inches is None else yards(request.inches),
        words=one_line(request.words or "") if request.action is Action.OTHER else "",
        **request.manner(),
    )


def yards_from(fight: Fight, unit: Unit) -> dict[str, int]:
    """To each unit, by its name. With miniatures the table measures for itself."""
    battle = fight.battle
    return {} if battle.miniatures else {each.name: gap(battle, unit, each) for each in battle.units}
