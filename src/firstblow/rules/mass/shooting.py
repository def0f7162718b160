"""Volleys of missiles, and arquebus fire."""

from mypy_extensions import i64

from firstblow.model.arbiter import Arbiter
from firstblow.model.battle import Battle
from firstblow.model.enums import Action, Deed, Disorder, Why
from firstblow.model.fight import Fight
from firstblow.model.roll import D6, TWO_D6
from firstblow.model.ruleset import CANNOT, in_band
from firstblow.model.troops import ARMOURS, Missile, Volley, Warfare
from firstblow.model.unit import AS_FAR_AS_IT_CAN, Unit
from firstblow.rules.mass.bodies import are_one_body, body_of, share_hits
from firstblow.rules.mass.champions import number_against, single_out
from firstblow.rules.mass.frontage import front_rank, shooters
from firstblow.rules.mass.ground import CONTROL, gap, is_in_cover
from firstblow.rules.mass.losses import land_hits
from firstblow.rules.mass.melee_dice import MeleeDice


def can_shoot(unit: Unit) -> bool:
    return unit.present() and not unit.silenced and unit.reloading == 0 and unit.disorder is Disorder.NONE


def range_to(battle: Battle, unit: Unit, target: Unit) -> i64:
    """With miniatures it is as the referee declares it."""
    if battle.miniatures:
        return 0 if unit.order.yards == AS_FAR_AS_IT_CAN else unit.order.yards
    return gap(battle, unit, target)


def is_indirect(battle: Battle, unit: Unit, target: Unit) -> bool:
    """As it is ordered. Ruling: it must also shoot over friends when the foremost in its lane stands between."""
    if unit.order.indirect:
        return True
    friends = battle.lanes[unit.lane].ranks[unit.army]
    if battle.miniatures or not friends or unit.lane != target.lane:
        return False
    foremost, forward = friends[0], unit.forward()
    return (foremost.at - unit.at) * forward > CONTROL and (target.at - foremost.at) * forward > CONTROL


def shooting_with(unit: Unit, target: Unit) -> list[Unit]:
    """It and those of its body who have the same shot to make."""
    if not unit.has_like:
        return [unit]
    return [each for each in body_of(unit) if each is unit or has_the_same_shot(each, unit, target)]


def has_the_same_shot(other: Unit, unit: Unit, target: Unit) -> bool:
    mark = other.foe or (other.order.target if other.order.action is Action.SHOOT else None)
    is_as_ready = can_shoot(other) and other.volleys == unit.volleys and other.went == unit.went
    return is_as_ready and mark is not None and are_one_body(mark, target)


def shots_left(arbiter: Arbiter, unit: Unit, missile: Missile, target: Unit) -> i64:
    """Bows shoot twice if they have not moved. After more than a half move, it must beat the enemy's die."""
    if unit.went * 2 > unit.troops.move:
        own = arbiter.roll(arbiter.prepare(Why.HASTE, unit, D6))
        if own <= arbiter.roll(arbiter.prepare(Why.HASTE, target, D6)):
            for each in shooting_with(unit, target):
                each.volleys += 1
            return 0
    return (2 if missile.twice and unit.went == 0 else 1) - unit.volleys


def loose(
    arbiter: Arbiter,
    fight: Fight,
    warfare: Warfare,
    hand: MeleeDice,
    unit: Unit,
    missile: Missile,
    target: Unit,
) -> None:
    """One volley of its body, whose kills are left pending. Two ranks shoot."""
    firers: i64 = 0
    for each in shooting_with(unit, target):
        each.volleys += 1
        each.reloading = missile.every if missile.every > 1 else 0
        firers += shooters(fight.battle, each)
    if target.troops.row != "" and shoot_at_monster(arbiter, fight, unit, target):
        return
    if target.troops.proof or target.troops.missile_proof:
        arbiter.note(Deed.CANNOT_HARM, unit, target, "proof")
    elif firers == 0:
        arbiter.note(Deed.NO_ROOM, unit, None, "shoot")
    else:
        kills = kills_of(arbiter, fight.battle, warfare, hand, unit, missile, target, as_firers(unit, firers))
        land_hits(unit, target, kills, unit.troops.magic_arrows)
        if target.has_like:
            share_hits(body_of(target))


def kills_of(
    arbiter: Arbiter,
    battle: Battle,
    warfare: Warfare,
    hand: MeleeDice,
    unit: Unit,
    missile: Missile,
    target: Unit,
    firers: i64,
) -> i64:
    """Cover halves them."""
    covered = is_in_cover(battle, target)
    if missile.needs:
        fire_guns(hand, missile, firers, range_to(battle, unit, target), covered)
        return hand.throw(arbiter, unit, target, missile.name)
    indirect = target.foe is None and is_indirect(battle, unit, target)
    armour = target.troops.armour + (1 if indirect else 0)
    if armour >= len(ARMOURS):
        arbiter.note(Deed.CANNOT_HARM, unit, target, "indirect")
        return 0
    kills = volley(arbiter, warfare.volleys[armour], unit, missile, target, firers)
    if covered and kills:
        arbiter.note(Deed.COVERED, target)
    return kills // 2 if covered else kills


def as_firers(unit: Unit, figures: i64) -> i64:
    """What so many of its figures count as on the missile table."""
    firers = figures * unit.troops.worth
    return firers * 3 // 2 if unit.troops.marksmen else firers


def fire_guns(hand: MeleeDice, missile: Missile, firers: i64, yards: i64, covered: bool) -> None:
    """A die for each figure, whatever the armour. Ruling: cover is -1."""
    numbers = [number for reach, number in missile.needs if yards <= reach]
    hand.begin(firers, numbers[0] if numbers else missile.needs[-1][1])
    hand.note("firing", firers)
    hand.add_to_each("cover", -1 if covered else 0)


def volley(arbiter: Arbiter, table: Volley, unit: Unit, missile: Missile, target: Unit, firers: i64) -> i64:
    """A d6 for each group gives its kills. More firers than the table has split evenly."""
    groups = (firers + table.most - 1) // table.most
    kills: i64 = 0
    for group in range(groups):
        size = (firers + group) // groups
        low, high = in_band(table.kills, size)
        if low == high:
            kills += low
            arbiter.note(
                Deed.LOOSES, unit, target, f"{size} shooting kill {low}" if arbiter.listening else ""
            )
            continue
        roll = arbiter.prepare(Why.VOLLEY, unit, D6)
        roll.whom, roll.number = target.id, table.high_on
        roll.modify(missile.name, missile.bonus)
        roll.modify("the commander", 1 if unit.commands else 0)
        roll.modify("daylight", unit.troops.daylight)
        if roll.labelled:
            roll.working = [("shooting", size), ("killed on a low die", low), ("on a high one", high)]
        if arbiter.check(roll):
            kills += high
        elif not roll.skipped:
            kills += low
    return kills


def shoot_at_monster(arbiter: Arbiter, fight: Fight, unit: Unit, target: Unit) -> bool:
    """Enchanted arrows roll on the Fantasy Combat Table, and a hero's can bring down a dragon on the wing."""
    if unit.troops.magic_arrows and number_against(fight, unit, target) != CANNOT:
        single_out(arbiter, fight, unit, target, 0, front_rank(unit))
        return True
    number = unit.troops.shoots_down.get(target.troops.row, 0)
    if number == 0 or not target.troops.flies:
        return False
    roll = arbiter.prepare(Why.CHAMPIONS, unit, TWO_D6)
    roll.whom, roll.number = target.id, number
    target.slain += int(arbiter.check(roll))
    return True
