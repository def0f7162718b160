"""A unit's nerve: its losses, fear, its commander's fall, and rallying."""

from typing import Final

from mypy_extensions import i64

from firstblow.model.arbiter import Arbiter
from firstblow.model.battle import Battle
from firstblow.model.enums import Action, Deed, Disorder, Facing, Sense, Status, Why
from firstblow.model.fight import Fight
from firstblow.model.roll import D6, TWO_D6, Roll
from firstblow.model.troops import Warfare
from firstblow.model.unit import Unit
from firstblow.rules.mass.bodies import body_of
from firstblow.rules.mass.contact import is_surrounded
from firstblow.rules.mass.ground import gap
from firstblow.rules.mass.losses import remove
from firstblow.rules.mass.movement import fall_back

COMMAND_REACH: Final = 120
HARRIED_RALLIES_ON: Final = 2
LOST: Final = (Status.DEAD, Status.FLED, Status.SURRENDERED)


def morale_roll(arbiter: Arbiter, battle: Battle, unit: Unit, why: Why, number: i64) -> Roll:
    """Ruling: what the commander adds to the rolls of units within 12 inches, he adds to their morale."""
    roll = arbiter.prepare(why, unit, TWO_D6)
    roll.number = number
    roll.modify("fatigue", -1 if unit.fatigued else 0)
    roll.modify("daylight", unit.troops.daylight)
    commander = battle.commanders[unit.army]
    if commander is not None and commander.commands and commander.present():
        roll.modify("the commander", 1 if gap(battle, unit, commander) <= COMMAND_REACH else 0)
    return roll


def must_check(unit: Unit) -> bool:
    return unit.present() and not unit.troops.fearless


def check_stability(arbiter: Arbiter, fight: Fight, unit: Unit, cause: str, modifier: i64 = 0) -> None:
    """2d6 for its score to stay, which holds for all of its body."""
    arbiter.pause(fight)
    if must_check(unit) and not stays(arbiter, fight.battle, unit, cause, modifier):
        give_way(arbiter, body_of(unit))


def stays(arbiter: Arbiter, battle: Battle, unit: Unit, cause: str, modifier: i64) -> bool:
    roll = morale_roll(arbiter, battle, unit, Why.STABILITY, unit.troops.stays_on)
    roll.detail = cause
    roll.modify(cause, modifier)
    return arbiter.check(roll)


def give_way(arbiter: Arbiter, body: list[Unit]) -> None:
    """It leaves the field, or surrenders if it is surrounded."""
    status = Status.SURRENDERED if any(is_surrounded(unit) for unit in body) else Status.FLED
    for unit in body:
        if unit.present():
            remove(arbiter, unit, status)


def shares_lost(body: list[Unit]) -> i64:
    lost: i64 = 0
    first: i64 = 0
    for unit in body:
        lost, first = lost + unit.men_lost() + unit.mourns, first + unit.first_men + unit.mourns
    part, whole = body[0].troops.share
    return lost * whole // (first * part)


def check_losses(arbiter: Arbiter, fight: Fight) -> None:
    """It checks on losing its share, and goes with no roll on losing that again. Ruling: reaching it is enough."""
    if not fight.rules.morale:
        return
    for unit in fight.battle.units:
        lost = unit.men_lost() + unit.mourns
        if lost <= 0 or not must_check(unit):
            continue
        part, whole = unit.troops.share
        if lost * whole >= (unit.first_men + unit.mourns) * part * (2 if unit.checks else 1):
            check_body(arbiter, fight, body_of(unit))


def check_body(arbiter: Arbiter, fight: Fight, body: list[Unit]) -> None:
    """Its losses are added up, and one roll holds for all of it."""
    shares, due, lead = shares_lost(body), False, body[0]
    for unit in body:
        due = due or shares > unit.checks
        unit.checks = max(unit.checks, min(shares, 1))
    if shares == 0 or (shares == 1 and not due):
        return
    if shares == 1:
        arbiter.pause(fight)
        if not must_check(lead) or stays(arbiter, fight.battle, lead, "losses", 0):
            return
    give_way(arbiter, body)


def mourn_commanders(arbiter: Arbiter, fight: Fight) -> None:
    """He shares his unit's fate."""
    for commander in fight.battle.commanders:
        if commander is not None and commander.commands and commander.status in LOST:
            lose_commander(arbiter, fight, commander.side)


def lose_commander(arbiter: Arbiter, fight: Fight, side: int) -> None:
    """Every unit of his army checks, at -2. He falls only once."""
    units = [unit for unit in fight.battle.units if unit.side == side]
    commander = fight.battle.commanders[units[0].army]
    if commander is not None and not commander.commands:
        return
    for unit in units:
        unit.commands = False
    arbiter.note(Deed.COMMANDER_FALLS, units[0], None, fight.sides[side].name)
    for unit in units if fight.rules.morale else []:
        if body_of(unit)[0] is unit:
            check_stability(arbiter, fight, unit, "the commander's fall", -2)


def spread_fear(arbiter: Arbiter, fight: Fight, terror: Unit) -> None:
    """Enemy units within its reach check their stability. Ruling: each does so once in a battle."""
    battle = fight.battle
    for unit in battle.units:
        if unit.army == terror.army or unit.has_faced_fear or not must_check(unit):
            continue
        near = unit.foe is terror if battle.miniatures else gap(battle, unit, terror) <= terror.troops.fear
        if near and terror.present():
            for each in body_of(unit):
                each.has_faced_fear = True
            check_stability(arbiter, fight, unit, f"fear of {terror.name}")


def run(arbiter: Arbiter, battle: Battle, unit: Unit, disorder: Disorder, half_moves: i64) -> None:
    """Its body must rally. A retreat halts friends that it meets, and a rout routs them. Ruling: it meets the first."""
    start = unit.at
    for each in body_of(unit):
        each.disorder, each.disordered_for, each.charging = disorder, 0, False
        each.broke = each.broke or disorder is Disorder.ROUT
        each.order.begin(Action.WAIT)
        arbiter.note(Deed.ROUTS if disorder is Disorder.ROUT else Deed.RETREATS, each)
        fall_back(arbiter, battle, each, each.troops.move * half_moves // 2)
    friend = None if battle.miniatures else friend_met(battle, unit, start)
    if friend is not None and disorder is Disorder.ROUT and not friend.troops.fearless:
        run(arbiter, battle, friend, disorder, half_moves)
    elif friend is not None:
        for each in body_of(friend):
            each.forming = max(each.forming, 2)  # the rest of this turn, and the next
            arbiter.note(Deed.HALTED, each, unit)


def friend_met(battle: Battle, unit: Unit, start: i64) -> Unit | None:
    forward = unit.forward()
    for friend in battle.lanes[unit.lane].ranks[unit.army]:
        between = (start - friend.at) * forward > 0 and (friend.at - unit.at) * forward >= 0
        idle = friend.foe is None and friend.disorder is Disorder.NONE
        if between and idle and friend.lane == unit.lane and friend.present():
            return friend
    return None


def must_rally(unit: Unit) -> bool:
    return unit.disorder is not Disorder.NONE and unit.present()


def rally_the_broken(arbiter: Arbiter, fight: Fight, warfare: Warfare) -> None:
    """Those of a body that broke together make one roll."""
    tried: list[Unit] = []
    for unit in fight.battle.units:
        if must_rally(unit) and unit not in tried:
            arbiter.pause(fight)
            body = [
                each
                for each in body_of(unit)
                if each.disordered_for == unit.disordered_for and each not in tried
            ]
            tried += body
            if must_rally(unit):
                rally(arbiter, fight.battle, warfare, body)


def rally(arbiter: Arbiter, battle: Battle, warfare: Warfare, body: list[Unit]) -> None:
    """At once if it is left alone, on 3 to 6 in the second turn and 6 in the third; in the fourth it is gone.

    If it is attacked it needs 1 or 2. With the commander it needs no roll. Ruling: one that fails goes back a move.
    """
    turn = body[0].disordered_for  # it broke in the turn before its first
    for unit in body:
        unit.disordered_for += 1
    if turn == 0:
        return
    is_gone = turn > len(warfare.rallies_on)
    halts = not is_gone and (
        any(unit.commands for unit in body) or rallies(arbiter, body[0], warfare.rallies_on[turn - 1])
    )
    for unit in body:
        if is_gone:
            remove(arbiter, unit, Status.FLED)
        elif halts:
            unit.disorder, unit.disordered_for = Disorder.NONE, 0
            turn_at_bay(unit)
            arbiter.note(Deed.RALLIES, unit)
        else:
            fall_back(arbiter, battle, unit, unit.troops.move)


def turn_at_bay(unit: Unit) -> None:
    """Ruling: one that rallies under attack faces the troops that it is fighting."""
    foe = unit.foe
    if foe is not None:
        for other in [
            each for each in unit.assailants if each.kind == foe.kind and each.facing is foe.facing
        ]:
            other.facing = Facing.FRONT


def rallies(arbiter: Arbiter, unit: Unit, number: int) -> bool:
    if number <= 1 and not unit.fought:
        return True
    roll = arbiter.prepare(Why.RALLY, unit, D6)
    roll.number = HARRIED_RALLIES_ON if unit.fought else number
    roll.sense = Sense.AT_MOST if unit.fought else Sense.AT_LEAST
    return arbiter.check(roll)
