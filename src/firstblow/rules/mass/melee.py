"""A round of one melee: both sides roll at once, take their losses, and weigh their morale."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.battle import Battle
from firstblow.model.enums import Deed, Disorder, Facing
from firstblow.model.fight import Fight
from firstblow.model.ruleset import CANNOT
from firstblow.model.troops import Warfare
from firstblow.model.unit import Unit
from firstblow.rules.mass.champions import champion_of, number_against, single_out
from firstblow.rules.mass.contact import gather
from firstblow.rules.mass.ground import in_close_order
from firstblow.rules.mass.losses import land_hits, take_losses
from firstblow.rules.mass.melee_dice import MeleeDice, count_dice, front_rank
from firstblow.rules.mass.movement import carry_on, fall_back
from firstblow.rules.mass.post_melee import Force, weigh_morale


def fight_melee(
    arbiter: Arbiter, fight: Fight, warfare: Warfare, hand: MeleeDice, one: Unit, other: Unit
) -> None:
    """`one` and `other` are fighting each other, and the rest of the melee is fighting one of them."""
    battle, forces = fight.battle, [Force(), Force()]
    melee: list[Unit] = []
    gather(one, melee)
    gather(other, melee)
    for unit in melee:
        forces[unit.army].take_in(unit)
    for unit in melee:
        strike(arbiter, fight, warfare, hand, unit)
    for unit in melee:
        end_round(unit)
    for force in forces:
        for unit in force.units:
            force.lost += take_losses(arbiter, battle, unit)
    for force in forces:
        drive_back(arbiter, battle, force)
    if fight.rules.morale and forces[0].in_order() and forces[1].in_order() and goes_on(melee):
        weigh_morale(arbiter, battle, warfare, forces[0], forces[1])
    for unit in melee:
        carry_on(arbiter, battle, unit)


def goes_on(melee: list[Unit]) -> bool:
    for unit in melee:
        if unit.foe is not None:
            return True
    return False


def strike(arbiter: Arbiter, fight: Fight, warfare: Warfare, hand: MeleeDice, unit: Unit) -> None:
    """A unit makes no reply to its rear, nor while it is in disorder."""
    arbiter.pause(fight)
    foe = unit.foe
    if foe is None or unit.disorder is not Disorder.NONE or (foe.foe is unit and foe.facing is Facing.REAR):
        return
    strike_with(arbiter, fight, warfare, hand, unit, unit, foe)
    for guest in unit.guests:
        if guest.present():
            strike_with(arbiter, fight, warfare, hand, guest, unit, foe)


def strike_with(
    arbiter: Arbiter, fight: Fight, warfare: Warfare, hand: MeleeDice, unit: Unit, body: Unit, foe: Unit
) -> None:
    champion = champion_of(foe) if unit.troops.row != "" or foe.troops.row != "" else None
    if champion is not None and number_against(fight, unit, champion) != CANNOT:
        single_out(arbiter, fight, unit, champion, unit.troops.sword)
        return
    reason = why_not_harm(fight.battle, unit, body, foe)
    if reason:
        arbiter.note(Deed.CANNOT_HARM, unit, foe, reason)
        return
    count_dice(hand, fight.battle, warfare, unit, body, foe)
    kills = hand.throw(arbiter, unit, foe)
    if foe.troops.halves and unit.troops.row in foe.troops.halves:
        kills //= 2
    land_hits(unit, foe, kills, unit.troops.sword > 0)


def why_not_harm(battle: Battle, unit: Unit, body: Unit, foe: Unit) -> str:
    """Close-order pole arms cannot be reached from the front by shorter weapons. Ruling: heroes and monsters can."""
    if foe.troops.proof:
        return "proof"
    if foe.troops.unseen and foe.rounds == 0:
        return "unseen"
    short = not unit.troops.pikes and unit.troops.row == "" and body.facing is Facing.FRONT
    return "pikes" if short and foe.troops.pikes and in_close_order(battle, foe) else ""


def end_round(unit: Unit) -> None:
    """Ruling: a unit with nobody before it turns to its flank or rear, and each paralysing figure holds one foe."""
    unit.rounds += 1
    unit.melees += 1
    unit.fought = True
    unit.numbed = 0
    for other in unit.assailants:
        if other.troops.paralyses and unit.troops.row == "":
            unit.numbed += front_rank(other)
    foe = unit.foe
    if foe is not None and foe.foe is unit and foe.disorder is Disorder.NONE:
        unit.facing = Facing.FRONT


def drive_back(arbiter: Arbiter, battle: Battle, force: Force) -> None:
    """One who is among troops gives ground within their ranks."""
    for unit in force.units:
        if unit.driven and unit.present():
            arbiter.note(Deed.DRIVEN_BACK, unit)
            if not unit.is_guest():
                fall_back(arbiter, battle, unit, unit.troops.move)
        unit.driven = False
