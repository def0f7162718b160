"""Between an order, which is stored, and a plan, which the rules act on."""

from dataclasses import replace
from itertools import cycle, islice

from firstblow.engine.orders.units import why_not_command
from firstblow.errors import Refusal
from firstblow.model.enums import Action, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import NOBODY, NOWHERE, Figure, Figures, Plan
from firstblow.model.orders import Order
from firstblow.rules.common.arms import shots_of
from firstblow.rules.common.boss_openings import boss_facing
from firstblow.rules.common.matchups import blows_against
from firstblow.rules.tactical.declarations import why_not_order
from firstblow.rules.tactical.intentions import why_not_after_initiative, why_not_intend


def is_at_a_boss(action: Action) -> bool:
    """Such an order's target is not the plan's, since the figure does not close with it."""
    return action is Action.SEEK or action is Action.FINISH


def order_of(fight: Fight, figure: Figure) -> Order:
    plan = figure.plan
    boss = boss_facing(fight, figure, plan.boss) if is_at_a_boss(plan.action) else None
    return Order(
        figure.id,
        plan.action,
        tuple([foe.id for foe in plan.targets]) if boss is None else (boss.id,),
        tuple([foe.id for foe in plan.parries]),
        plan.facing,
        None if plan.zone == NOWHERE else plan.zone,
        plan.weapon if plan.action is Action.DRAW else None,
        plan.feat if plan.action in (Action.FEAT, Action.FINISH) else None,
        plan.cast if plan.action is Action.CAST else None,
        plan.deed,
        (boss.id, plan.opening)
        if boss is not None and plan.action is Action.SEEK and plan.opening != NOWHERE
        else None,
        item=plan.item if plan.action is Action.USE else "",
        words=plan.words if plan.action is Action.OTHER else "",
        unhorse=plan.unhorse and len(plan.targets) > 0,
        charge=plan.charge,
        subdue=plan.subdue,
        anyway=plan.anyway,
        only=plan.only,
    )


def plan_of(fight: Fight, order: Order) -> Plan:
    plan = Plan()
    plan.action = order.action
    if is_at_a_boss(order.action):
        plan.boss = order.targets[0] if order.targets else NOBODY
    else:
        plan.targets = figures_numbered(fight, order.targets)
    plan.parries = figures_numbered(fight, order.parries)
    plan.facing = order.facing
    plan.unhorse = order.unhorse
    plan.zone = NOWHERE if order.zone is None else zone_numbered(fight, order.zone)
    plan.weapon = order.weapon or 0
    plan.feat, plan.cast, plan.deed = order.feat, order.cast, order.deed
    plan.charge, plan.subdue, plan.anyway, plan.only = order.charge, order.subdue, order.anyway, order.only
    plan.item, plan.words = order.item, order.words
    plan.opening = NOWHERE if order.opening is None else order.opening[1]
    return plan


def figure_numbered(fight: Fight, number: int) -> Figure:
    if not 0 <= number < len(fight.figures):
        raise Refusal(f"there is no figure number {number}")
    return fight.figures[number]


def figures_numbered(fight: Fight, numbers: tuple[int, ...]) -> Figures:
    return tuple(figure_numbered(fight, number) for number in numbers)


def zone_numbered(fight: Fight, number: int) -> int:
    if not 0 <= number < len(fight.zones):
        raise Refusal(f"there is no zone number {number}")
    return number


def why_not_amend(fight: Fight, why: Why, order: Order) -> str:
    """The rule that forbids this order now, or "" if none does."""
    if why is Why.COMMAND:
        return why_not_command(fight, order)
    figure, plan = figure_numbered(fight, order.who), plan_of(fight, order)
    if why is Why.PARRY:
        if order.action is not Action.STRIKE or any(foe.zone != figure.zone for foe in plan.targets):
            return f"{figure.name} has moved, and only blows and parries can still change"
        if order.facing is not figure.plan.facing:
            return f"{figure.name} has moved, and cannot change facing"
    if why is Why.INTENTION:
        return why_not_intend(fight, figure, plan) or why_not_order(fight, figure, plan)
    reason = why_not_order(fight, figure, plan)
    return reason if reason or why is Why.PARRY else why_not_after_initiative(fight, figure, plan)


def shared_out(fight: Fight, why: Why, order: Order, least: int) -> Order:
    """Deal all the blows or shots that it has left among the targets, and at least one for each name given."""
    figure = fight.figures[order.who]
    missile = figure.creature.missile
    if order.action is Action.STRIKE and order.targets:
        most = max(blows_against(figure, fight.figures[foe]) for foe in order.targets)
    elif order.action is Action.SHOOT and missile is not None:
        most = shots_of(figure, missile)
    else:
        return order
    for blows in range(most, least - 1, -1):
        dealt = replace(order, targets=tuple(islice(cycle(order.targets), blows)))
        if not why_not_amend(fight, why, dealt):
            return dealt
    return order
