"""The parts of a figure's armour class that depend on the blow: its shield, its size and its wards."""

from firstblow.model import ledger
from firstblow.model.condition import Condition
from firstblow.model.enums import Action, Attacks, Facing
from firstblow.model.figure import Figure
from firstblow.model.roll import Roll
from firstblow.rules.common.blow import Blow


def add_shield_and_size(roll: Roll, blow: Blow) -> None:
    creature = blow.target.creature
    if blow.striker.creature.large:
        roll.modify("the foe is small", -creature.against_large)
    in_use = shield_helps(blow)
    if in_use and creature.shield_stowed:
        roll.modify("shield", -creature.shield)
    elif not in_use and not creature.shield_stowed:
        roll.modify("no shield", creature.shield)


def shield_helps(blow: Blow) -> bool:
    target = blow.target
    if blow.facing is Facing.REAR and target.rules.rear_ignores_shield:
        return False
    for mark in target.marks:
        if mark.condition.shieldless:
            return False
    return not (target.rules.two_hands_bar_shield and has_both_hands_full(target))


def has_both_hands_full(figure: Figure) -> bool:
    """Ruling: a bow fills them for the rest of a round in which it is shot, and an archer's until he is in melee."""
    missile = figure.creature.missile
    if missile is not None and missile.two_handed:
        holds_it = figure.creature.archer and not figure.engaged
        if holds_it or figure.plan.action is Action.SHOOT:
            return True
    return figure.weapon.two_handed and not figure.weapon.natural


def wards_against(condition: Condition, bearer: Figure, foe: Figure | None) -> bool:
    """Some wards hold only against those of another alignment. One whose source is not known is taken to."""
    return (
        not condition.other_alignments or foe is None or foe.creature.alignment != bearer.creature.alignment
    )


def armour_lost(blow: Blow) -> int:
    """What a blow gains by rust or acid on its target's armour."""
    target, suit = blow.target, blow.target.creature.suit
    if suit is None:
        return 0
    if not any(mark.condition.armourless for mark in target.marks):
        return min(suit.plus, target.count(ledger.ARMOUR_TARNISHED))
    if target.rules.attacks is not Attacks.MAN_TO_MAN:
        return suit.points + suit.plus
    needs = blow.weapon().needs[blow.band]
    return min(13, needs[target.creature.column]) - needs[suit.bare_column] + suit.plus
