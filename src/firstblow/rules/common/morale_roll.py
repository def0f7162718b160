"""The morale roll."""

from typing import Final

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Sense, Status, Why
from firstblow.model.fight import Side
from firstblow.model.figure import Figure

FEARLESS: Final = 12
A_PACK: Final = 4


def is_shaken(figure: Figure) -> bool:
    """It has lost half of its hit points."""
    return figure.standing() and figure.hp * 2 <= figure.max_hp


def must_check(figure: Figure) -> bool:
    """Ruling: a Hero, a Superhero or a Wizard need not while he has over half of his hit points."""
    morale = figure.creature.morale
    return morale.checks and (not morale.heroic or is_shaken(figure))


def is_so(circumstance: str, side: Side, alike: list[Figure]) -> bool:
    """One of those in which B/X gives a creature another ML."""
    first = alike[0]
    if circumstance == "led":
        return any(each.able and leads(each, first) for each in side.figures)
    if circumstance == "in a pack":
        pack = [
            each for each in side.figures if each.crowd == first.crowd and each.status is not Status.ABSENT
        ]
        return len(pack) >= A_PACK and 2 * len([each for each in pack if each.standing()]) >= len(pack)
    if circumstance == "blood is spilt":
        return any(each.hp < each.max_hp for each in side.figures + side.foes)
    if circumstance == "in melee":
        return any(each.engaged for each in alike)
    return any(each.count(ledger.SEARED) > 0 for each in alike)


def leads(figure: Figure, follower: Figure) -> bool:
    """Whoever the referee has made a leader, or a king, chieftain or leader of its own people."""
    kinds = figure.creature.kinds
    is_kin = any(kind in kinds for kind in follower.creature.kinds if kind != "person")
    return figure.creature.leader or ("leader" in kinds and is_kin)


def holds(arbiter: Arbiter, side: Side, alike: list[Figure]) -> bool:
    """2d6 for the troop type's score or more, or for ML or less; under DCC, 11 or more on a d20 with Will."""
    first = alike[0]
    morale = first.creature.morale
    if morale.deserts:
        return False
    number = morale.number
    for circumstance, other in morale.otherwise:
        number = other if is_so(circumstance, side, alike) else number
    if morale.otherwise and number >= FEARLESS:
        return True
    roll = arbiter.prepare(Why.MORALE, side, first.rules.morale_dice)
    if roll.labelled and len(alike) < side.standing:
        roll.detail = ", ".join(dict.fromkeys([figure.creature.name for figure in alike]))
    roll.number = number
    roll.sense = Sense.AT_MOST if first.rules.morale_under else Sense.AT_LEAST
    roll.modify_all(morale.modifiers)
    for mark in first.marks:  # Ruling: a shared roll has a condition's modifier only if all are under it.
        if all(figure.mark_of(mark.condition.name) is not None for figure in alike):
            roll.modify(mark.condition.name, mark.condition.morale)
    return arbiter.check(roll)
