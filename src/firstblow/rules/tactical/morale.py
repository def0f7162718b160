"""Morale, checked as a side's losses mount."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.fight import Fight, Side
from firstblow.model.figure import Figure
from firstblow.model.roll import TWO_D6
from firstblow.model.words import Sense, Status, Why
from firstblow.rules.tactical.flight import rout


def check_losses(arbiter: Arbiter, fight: Fight) -> None:
    """Ruling: losses that pass two thresholds at once bring one check."""
    if not fight.rules.morale:
        return
    for side in fight.sides:
        arbiter.pause(fight)
        met = thresholds_met(fight, side)
        if met > side.checks:
            side.checks = met
            check_morale(arbiter, fight, side)


def thresholds_met(fight: Fight, side: Side) -> int:
    """The fallen are the dead and the helpless. Mounts are not counted."""
    strength = fallen = 0
    for figure in side.figures:
        status = figure.status
        if figure.rider is None and status is not Status.ABSENT and status is not Status.REMOVED:
            strength += 1
            if status is Status.DEAD or status is Status.HELPLESS:
                fallen += 1
    met = 0
    for part, whole in fight.rules.morale_at:
        if fallen and fallen * whole >= strength * part:
            met += 1
    return met


def check_morale(arbiter: Arbiter, fight: Fight, side: Side) -> None:
    """Player characters never check. Ruling: all who need the same roll share it."""
    waiting = [figure for figure in side.figures if figure.rider is None and figure.creature.morale.checks]
    while waiting:
        morale = waiting[0].creature.morale
        alike = [figure for figure in waiting if figure.creature.morale is morale]
        waiting = [figure for figure in waiting if figure.creature.morale is not morale]
        arbiter.pause(fight)
        alike = [figure for figure in alike if figure.standing()]
        if alike and side.foes and not holds(arbiter, side, alike):
            rout(arbiter, fight, side, alike)


def holds(arbiter: Arbiter, side: Side, alike: list[Figure]) -> bool:
    """2d6: the troop type's score or more, or ML or less."""
    first = alike[0]
    morale = first.creature.morale
    if morale.deserts:
        return False
    roll = arbiter.prepare(Why.MORALE, side, TWO_D6)
    if roll.labelled and len(alike) < side.standing:
        roll.detail = ", ".join(dict.fromkeys([figure.creature.name for figure in alike]))
    roll.number = morale.number
    roll.sense = Sense.AT_MOST if first.rules.morale_under else Sense.AT_LEAST
    roll.modify_all(morale.modifiers)
    return arbiter.check(roll)
