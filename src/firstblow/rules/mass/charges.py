"""Meeting a charge: a volley at it, and the nerve to stand."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.battle import Battle
from firstblow.model.enums import Disorder, Facing, Why
from firstblow.model.fight import Fight
from firstblow.model.troops import LIGHT_HORSE, Warfare
from firstblow.model.unit import Unit
from firstblow.rules.mass.bodies import body_of
from firstblow.rules.mass.ground import in_close_order
from firstblow.rules.mass.losses import take_losses
from firstblow.rules.mass.melee_dice import MeleeDice
from firstblow.rules.mass.morale import morale_roll, must_check, run, stays
from firstblow.rules.mass.movement import carry_on
from firstblow.rules.mass.shooting import can_shoot, loose


def shoot_at_charger(
    arbiter: Arbiter, fight: Fight, warfare: Warfare, hand: MeleeDice, unit: Unit, charger: Unit
) -> None:
    """Pass-through fire: once, at a charge on its front, if it has stood still. Thrown weapons always."""
    arbiter.pause(fight)
    missile = unit.troops.missile
    if missile is None or missile.catches or unit.foe is not charger or charger.facing is not Facing.FRONT:
        return
    if can_shoot(unit) and unit.volleys == 0 and (missile.thrown or unit.went == 0):
        loose(arbiter, fight, warfare, hand, unit, missile, charger)
        for each in body_of(charger):
            take_losses(arbiter, fight.battle, each)


def face_charge(arbiter: Arbiter, fight: Fight, unit: Unit, charger: Unit) -> None:
    """Troops that fail go back a move and a half, and must rally.

    Ruling: no hero or monster forces the test, and a body makes it once for each kind of troops that charges it.
    """
    arbiter.pause(fight)
    if charger.foe is not unit or not must_check(unit) or unit.disorder is not Disorder.NONE:
        return
    if not fight.rules.morale or charger.troops.row != "" or unit.stood == charger.kind:
        return
    body = body_of(unit)
    for each in body:
        each.stood = charger.kind
    if not stands(arbiter, fight.battle, unit, charger):
        chargers = [other for each in body for other in each.assailants]
        run(arbiter, fight.battle, unit, Disorder.RETREAT, 3)
        carry_on(arbiter, fight.battle, chargers)


def stands(arbiter: Arbiter, battle: Battle, unit: Unit, charger: Unit) -> bool:
    """Of foot, only close-order pikes are dreaded. Against them it needs its score to stay."""
    if charger.troops.attacks >= LIGHT_HORSE:
        return stands_against_horse(arbiter, battle, unit, charger)
    dreaded = charger.troops.pikes and in_close_order(battle, charger)
    return not dreaded or stays(arbiter, battle, unit, "the pike charge", 0)


def stands_against_horse(arbiter: Arbiter, battle: Battle, unit: Unit, horse: Unit) -> bool:
    """It needs its number for their class. Swiss and Landsknechte who face them need no roll."""
    facing = horse.facing
    if unit.troops.pikes and unit.troops.close_order and facing is Facing.FRONT:
        return True
    roll = morale_roll(
        arbiter, battle, unit, Why.STAND, unit.troops.stands[horse.troops.attacks - LIGHT_HORSE]
    )
    roll.whom = horse.id
    roll.modify(facing.value, -1 if facing is Facing.FLANK else -2 if facing is Facing.REAR else 0)
    if unit.charging and unit.foe is horse:
        roll.modify("charging too", 2 if unit.troops.attacks >= LIGHT_HORSE else 1)
    return arbiter.check(roll)
