"""A round of one melee: both sides roll at once, take their losses, and weigh their morale."""

from mypy_extensions import i64

from firstblow.model.arbiter import Arbiter
from firstblow.model.battle import Battle
from firstblow.model.enums import Deed, Disorder, Facing
from firstblow.model.fight import Fight
from firstblow.model.ruleset import CANNOT
from firstblow.model.troops import Warfare
from firstblow.model.unit import Unit
from firstblow.rules.mass.bodies import share_hits
from firstblow.rules.mass.champions import champion_of, number_against, single_out
from firstblow.rules.mass.frontage import MAIN, Array, Block, figures_facing, front_rank
from firstblow.rules.mass.ground import in_close_order
from firstblow.rules.mass.losses import land_hits, take_losses
from firstblow.rules.mass.melee_dice import MeleeDice, count_dice
from firstblow.rules.mass.movement import carry_on, fall_back
from firstblow.rules.mass.post_melee import Force, weigh_morale


def fight_melee(arbiter: Arbiter, fight: Fight, warfare: Warfare, hand: MeleeDice, melee: list[Unit]) -> None:
    battle, forces = fight.battle, [Force(), Force()]
    arrays = [Array(battle, melee, 0), Array(battle, melee, 1)]
    for unit in melee:
        forces[unit.army].take_in(unit)
    for unit in melee:
        arbiter.pause(fight)
        block = arrays[unit.army].block_led_by(unit)
        if block is not None:
            strike(arbiter, fight, warfare, hand, block, arrays[unit.army], arrays[1 - unit.army])
    for block in arrays[0].blocks + arrays[1].blocks:
        end_round(block)
    for force in forces:
        for unit in force.units:
            force.lost += take_losses(arbiter, battle, unit)
    for force in forces:
        drive_back(arbiter, battle, force)
    if fight.rules.morale and forces[0].in_order() and forces[1].in_order() and goes_on(melee):
        arrays[0].count_engaged(warfare.ranks)
        arrays[1].count_engaged(warfare.ranks)
        weigh_morale(arbiter, battle, warfare, forces[0], forces[1])
    carry_on(arbiter, battle, melee)


def goes_on(melee: list[Unit]) -> bool:
    for unit in melee:
        if unit.foe is not None:
            return True
    return False


def strike(
    arbiter: Arbiter, fight: Fight, warfare: Warfare, hand: MeleeDice, block: Block, own: Array, enemy: Array
) -> None:
    """A unit makes no reply to its rear, nor while it is in disorder. Troops strike those who stand before them."""
    unit = block.lead
    foe = unit.foe
    if foe is None or unit.disorder is not Disorder.NONE or (block.is_faced and foe.facing is Facing.REAR):
        return
    if block.room == 0:
        arbiter.note(Deed.NO_ROOM, unit, None, "fight")
        return
    numbed: i64 = 0
    for each in block.units:
        numbed += each.numbed
    picks_its_foe = block.face != MAIN or (unit.troops.row != "" and block.abreast() == 1)
    if picks_its_foe or enemy.width == 0 or own.width == 0 or len(enemy.blocks) == 1:
        strike_with(arbiter, fight, warfare, hand, unit, unit, foe, max(1, block.abreast() - numbed))
    else:
        for other in enemy.blocks:
            abreast = figures_facing(block, own, other, enemy)
            if abreast:
                strike_with(arbiter, fight, warfare, hand, unit, unit, other.lead, max(1, abreast - numbed))
                numbed = max(0, numbed - abreast)
    for each in block.units:
        for guest in each.guests:
            if guest.present():
                strike_with(arbiter, fight, warfare, hand, guest, unit, foe, front_rank(guest))


def strike_with(
    arbiter: Arbiter,
    fight: Fight,
    warfare: Warfare,
    hand: MeleeDice,
    unit: Unit,
    body: Unit,
    foe: Unit,
    abreast: i64,
) -> None:
    if unit.troops.row != "" and foe.spell is not None and foe.spell.wards:
        arbiter.note(Deed.CANNOT_HARM, unit, foe, "ward")
        return
    champion = champion_of(foe) if unit.troops.row != "" or foe.troops.row != "" else None
    if champion is not None and number_against(fight, unit, champion) != CANNOT:
        single_out(arbiter, fight, unit, champion, unit.troops.sword, abreast)
        return
    reason = why_not_harm(fight.battle, unit, body, foe)
    if reason:
        arbiter.note(Deed.CANNOT_HARM, unit, foe, reason)
        return
    count_dice(hand, fight.battle, warfare, unit, body, foe, abreast)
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


def end_round(block: Block) -> None:
    """Ruling: a unit with nobody before it turns to its flank or rear, and each paralysing figure holds one foe.

    Those who had no room do not tire.
    """
    share_hits(block.units)
    driven = any(unit.driven for unit in block.units)
    for unit in block.units:
        unit.rounds += 1
        unit.melees += 1 if block.room else 0
        unit.fought, unit.driven = True, driven
        unit.numbed = 0
        for other in unit.assailants:
            if other.troops.paralyses and unit.troops.row == "":
                unit.numbed += front_rank(other)
        foe = unit.foe
        if foe is not None and block.is_faced and foe.disorder is Disorder.NONE:
            unit.facing = Facing.FRONT


def drive_back(arbiter: Arbiter, battle: Battle, force: Force) -> None:
    """One who is among troops gives ground within their ranks."""
    for unit in force.units:
        if unit.driven and unit.present():
            arbiter.note(Deed.DRIVEN_BACK, unit)
            if not unit.is_guest():
                fall_back(arbiter, battle, unit, unit.troops.move)
        unit.driven = False
