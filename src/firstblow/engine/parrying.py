"""Automatic parries, weighed with the same rules that will play them."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.words import Action, Parrying, Why
from firstblow.rules.common.arms import harms
from firstblow.rules.common.engagement import foes_in_melee
from firstblow.rules.common.to_hit import Blow, to_hit, typical_blow
from firstblow.rules.tactical.declaring import blows_left
from firstblow.rules.tactical.parry import MAJOR, MIDI, MINOR, NO_PARRY, parry_against, penalty, speed_blows


def could_parry(fight: Fight, figure: Figure) -> list[Figure]:
    """The foes that have declared a blow at it and that it could parry, if it has declared no parry yet."""
    plan = figure.plan
    if plan.action is not Action.STRIKE or plan.parries or figure.engaged == 0:
        return []
    return [foe for foe in foes_in_melee(fight, figure) if can_meet(figure, foe)]


def can_meet(figure: Figure, foe: Figure) -> bool:
    strikes = foe.plan.action is Action.STRIKE and foe.plan.strikes(figure)
    return strikes and parry_against(figure, foe) != NO_PARRY


def choose_parries(arbiter: Arbiter, fight: Fight, figure: Figure, parrying: Parrying) -> None:
    """Try each parry in turn, paying for it in blows, and take it back if the tactic says no."""
    plan = figure.plan
    sensible = parrying is Parrying.SENSIBLE
    foes = could_parry(fight, figure)
    best = exchange(arbiter, figure) if sensible and foes else 0.0
    for foe in foes:
        if figure.rules.single_parry and plan.parries:
            return
        targets = plan.targets.copy()
        plan.parries.append(foe)
        affordable = pay_in_blows(figure)
        affordable = affordable and (len(plan.targets) > 0 or may_only_parry(fight, figure))
        worth = exchange(arbiter, figure) if sensible and affordable else 0.0
        if affordable and (worth > best + 1e-9 if sensible else len(plan.targets) > 0):
            best = worth
        else:
            plan.parries.pop()
            plan.targets = targets


def may_only_parry(fight: Fight, figure: Figure) -> bool:
    """The last of a side does not give up its last blow for minor parries alone, or it could never win."""
    return fight.side_of(figure).standing > 1 or any(
        parry_against(figure, foe) >= MIDI for foe in figure.plan.parries
    )


def pay_in_blows(figure: Figure) -> bool:
    """Give up blows until the parries are paid for, and say whether they are."""
    while blows_left(figure, figure.plan) < 0:
        if not figure.plan.targets:
            return False
        figure.plan.targets.pop(spare_blow(figure))
    return True


def spare_blow(figure: Figure) -> int:
    """The blow least missed: a second one at the same foe, or one at a foe that it may riposte anyway."""
    targets = figure.plan.targets
    if len(targets) == 1:
        return 0
    for index in range(len(targets) - 1, -1, -1):
        if targets.count(targets[index]) > 1:
            return index
    for index in range(len(targets) - 1, -1, -1):
        if figure.plan.wards_off(targets[index]) and parry_against(figure, targets[index]) >= MIDI:
            return index
    return len(targets) - 1


def exchange(arbiter: Arbiter, figure: Figure) -> float:
    """The damage that its plan is expected to do this round, and to spare it."""
    plan = figure.plan
    worth = 0.0
    met = 0  # speed blows are earned once at each foe
    for foe in plan.targets:
        blows = 1 if met & foe.bit else 1 + speed_blows(figure, foe)
        worth += blows * blow_worth(arbiter, figure, foe)
        met |= foe.bit
    for foe in plan.parries:
        worth += parry_worth(arbiter, figure, foe)
        if met & foe.bit == 0 and speed_blows(figure, foe):
            worth += speed_blows(figure, foe) * blow_worth(arbiter, figure, foe)
    return worth


def parry_worth(arbiter: Arbiter, figure: Figure, foe: Figure) -> float:
    """A lost weapon is counted as one blow lost to its owner."""
    parry, blow = parry_against(figure, foe), typical_blow(Why.BLOW, foe, figure)
    roll, points = to_hit(arbiter, blow), usual_damage(blow)
    theirs = roll.chance() * points
    roll.modify("parry", penalty(parry))
    parried = roll.chance()
    worth = theirs - parried * points
    if parry == MINOR:
        return worth
    exact = roll.dice.chance_of(roll.number)
    own = blow_worth(arbiter, figure, foe)
    worth += (1.0 - parried) * own
    if figure.rules.single_parry:
        return worth - 2 * exact * own - (own if parry == MAJOR else 0.0)
    return worth if foe.weapon.natural else worth + exact * theirs


def blow_worth(arbiter: Arbiter, striker: Figure, target: Figure) -> float:
    blow = typical_blow(Why.BLOW, striker, target)
    return to_hit(arbiter, blow).chance() * usual_damage(blow)


def usual_damage(blow: Blow) -> float:
    weapon = blow.striker.weapon
    if not harms(weapon, blow.target):
        return 0.0
    dice = blow.attack.damage if weapon.damage is None else weapon.damage
    return 1.0 if dice is None or blow.striker.rules.hit_kills else dice.mean()
