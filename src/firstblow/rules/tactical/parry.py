"""Parries and speed, which both turn on the gap between two weapons' classes."""

from typing import Final

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Attacks, Deed
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.rules.common.arms import disarm
from firstblow.rules.common.blow import Blow
from firstblow.rules.common.crits_and_deeds import reads_the_die, throw
from firstblow.rules.common.hits import can_tell, land
from firstblow.rules.common.matchups import blows_against, fantastic_pair, on_fantasy_table
from firstblow.rules.common.own_turn import begin_attack
from firstblow.rules.common.to_hit import to_hit
from firstblow.rules.tactical.reach import in_reach

NO_PARRY: Final = 0
MINOR: Final = 1
MIDI: Final = 2
MAJOR: Final = 3


def gap(figure: Figure, foe: Figure) -> int:
    """How much heavier the foe's weapon is."""
    return foe.weapon.weapon_class - figure.weapon.weapon_class


def parry_against(figure: Figure, foe: Figure) -> int:
    """Ruling: claws and fists do not parry, and nobody parries a foe at his back."""
    if figure.rules.attacks is not Attacks.MAN_TO_MAN or figure.weapon.natural or not figure.able:
        return NO_PARRY
    heavier = gap(figure, foe)
    if heavier <= -2 or not in_reach(figure, foe) or on_fantasy_table(figure, foe):
        return NO_PARRY
    return MINOR if heavier <= 3 else MIDI if heavier <= 7 else MAJOR


def penalty(parry: int) -> int:
    return -1 if parry == MAJOR else -2


def parry_cost(figure: Figure, foe: Figure) -> int:
    """In blows. Chainmail's minor parry gives up them all, and its major one a speed blow instead."""
    if not figure.rules.single_parry:
        return 1
    parry = parry_against(figure, foe)
    return blows_against(figure, foe) if parry == MINOR else 1 if parry == MIDI else 0


def speed_blows(figure: Figure, foe: Figure) -> int:
    """One more blow at a gap of 4 to 7 and two at 8 or more, for whoever spent a blow or a parry on the foe.

    Ruling: a mount has just its own blows, and nobody earns speed blows at one.
    """
    if figure.weapon.unarmed or figure.rider is not None or foe.rider is not None:
        return 0
    if on_fantasy_table(figure, foe):
        return 0
    if not figure.rules.fantastic_speed and fantastic_pair(figure, foe):
        return 0
    heavier = gap(figure, foe)
    return 2 if heavier >= 8 else 1 if heavier >= 4 else 0


def strike_at_parry(arbiter: Arbiter, fight: Fight, blow: Blow, parry: int) -> bool:
    """Roll a parried blow, and say whether the parrier earns a riposte.

    Against a midi or major parry, an unmodified roll of exactly the table's number disarms the striker
    (ruling); under Chainmail it breaks the parrier's weapon.
    """
    if not begin_attack(arbiter, fight, blow) or not can_tell(arbiter, blow):
        return False
    blow.parry = penalty(parry)
    roll = to_hit(arbiter, blow, in_earnest=True)
    if parry != MINOR:
        roll.watch = roll.number
    hit = throw(arbiter, blow, roll, True) if reads_the_die(blow) else arbiter.check(roll)
    caught, skipped = parry != MINOR and roll.natural == roll.number, roll.skipped
    if hit:
        land(arbiter, fight, blow)
    if caught and fight.rules.single_parry:
        disarm(arbiter, blow.target, True)
        return False
    if caught:
        disarm(arbiter, blow.striker)
    if hit or skipped or parry == MINOR:
        return False
    arbiter.note(Deed.EARNS_RIPOSTE, blow.target, blow.striker)
    return True
