"""The morale roll."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Sense, Why
from firstblow.model.fight import Side
from firstblow.model.figure import Figure


def is_shaken(figure: Figure) -> bool:
    """It has lost half of its hit points."""
    return figure.standing() and figure.hp * 2 <= figure.max_hp


def holds(arbiter: Arbiter, side: Side, alike: list[Figure]) -> bool:
    """2d6 for the troop type's score or more, or for ML or less; under DCC, 11 or more on a d20 with Will."""
    first = alike[0]
    morale = first.creature.morale
    if morale.deserts:
        return False
    roll = arbiter.prepare(Why.MORALE, side, first.rules.morale_dice)
    if roll.labelled and len(alike) < side.standing:
        roll.detail = ", ".join(dict.fromkeys([figure.creature.name for figure in alike]))
    roll.number = morale.number
    roll.sense = Sense.AT_MOST if first.rules.morale_under else Sense.AT_LEAST
    roll.modify_all(morale.modifiers)
    for mark in first.marks:  # Ruling: a shared roll has a condition's modifier only if all are under it.
        if all(figure.mark_of(mark.condition.name) is not None for figure in alike):
            roll.modify(mark.condition.name, mark.condition.morale)
    return arbiter.check(roll)
