"""Whom a burst, a cone or a bolt catches."""

from typing import Final

from firstblow.model.enums import Action
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, Figures, Plan
from firstblow.model.line import station
from firstblow.rules.common.engagement import foes_in_melee
from firstblow.rules.common.gear import item_named

SQUARE_FEET_IN_A_PASSAGE: Final = 25  # for each figure
SQUARE_FEET_IN_THE_OPEN: Final = 100


def area_of(figure: Figure, plan: Plan) -> int:
    """In square feet, or 0 if that plan has none."""
    breath = figure.creature.breath
    if not figure.rules.areas:
        return 0
    if plan.action is Action.BREATHE and breath is not None:
        return breath.area
    spell = figure.rules.spells.get(plan.cast.spell) if plan.action is Action.CAST and plan.cast else None
    if plan.action is Action.USE:
        spell = item_named(figure, plan.item).spell
    return 0 if spell is None else spell.area


def holds(fight: Fight, area: int, zone: int) -> int:
    """Ruling: it is never less than one figure."""
    return max(1, area // (SQUARE_FEET_IN_A_PASSAGE if fight.width_of(zone) else SQUARE_FEET_IN_THE_OPEN))


def caught_by_plan(fight: Fight, figure: Figure, plan: Plan) -> Figures:
    """A spell spreads from those who are named. A breath's order names every foe that it is for."""
    area, named = area_of(figure, plan), [each for each in plan.targets if each.standing()]
    if not area or not named:
        return ()
    if plan.only:
        return tuple(dict.fromkeys(named))
    return caught(
        fight, figure, area, named if plan.action is Action.BREATHE else around(fight, figure, named)
    )


def around(fight: Fight, source: Figure, named: list[Figure]) -> list[Figure]:
    """Those who are named, and then the other foes in the first one's zone, in their marching order.

    Ruling: aimed only at those who are clear of the melee, it is placed to spare the melee. Hidden foes come last,
    so that they change nothing for those who are seen.
    """
    zone, into_melee = named[0].zone, any(friends_upon(fight, source, each) for each in named)
    others = sorted([foe for foe in fight.side_of(source).foes if foe.zone == zone], key=station)
    seen = [
        foe
        for foe in others
        if not fight.hides(foe, source) and (into_melee or not friends_upon(fight, source, foe))
    ]
    return named + seen + [foe for foe in others if fight.hides(foe, source)]


def friends_upon(fight: Fight, source: Figure, foe: Figure) -> list[Figure]:
    """Nothing is in the way of its own breath, but a caster can be in his own burst."""
    return [
        each
        for each in foes_in_melee(fight, foe)
        if each.side == source.side
        and each.rider is None
        and (each is not source or source.plan.action is not Action.BREATHE)
    ]


def caught(fight: Fight, source: Figure, area: int, marks: list[Figure]) -> Figures:
    """Each of these in turn, with the source's friends who are in melee with it, until the area is full."""
    zone, most = marks[0].zone, holds(fight, area, marks[0].zone)
    found: dict[Figure, None] = {}
    for mark in marks:
        if len(found) >= most:
            break
        if mark.zone == zone:
            for each in [mark, *friends_upon(fight, source, mark)]:
                found[each] = None
    return tuple(list(found)[:most])
