"""Automatic parries, weighed with the same rules that will play them."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.words import Action, Parrying, Why
from firstblow.rules.common.arms import harms
from firstblow.rules.common.engagement import engaged
from firstblow.rules.common.to_hit import Blow, to_hit, typical_blow
from firstblow.rules.tactical.declaring import blows_left
from firstblow.rules.tactical.parry import MAJOR, MIDI, MINOR, NO_PARRY, parry_against, penalty, speed_blows


def could_parry(fight: Fight, figure: Figure) -> list[Figure]:
    """The foes that have declared a blow at it and that it could parry, if it has declared no parry yet."""
    plan = figure.plan
    if plan.action is not Action.STRIKE or plan.parries or figure.engaged == 0:
        return []
    return [
        foe
        for foe in fight.figures
        if engaged(figure, foe)
        and foe.plan.action is Action.STRIKE
        and figure in foe.plan.targets
        and parry_against(figure, foe) != NO_PARRY
    ]


def choose_parries(arbiter: Arbiter, fight: Fight, figure: Figure, parrying: Parrying) -> None:
    """Try each parry in turn, paying for it in blows, and take it back if the tactic says no."""
    plan = figure.plan
    sensible = parrying is Parrying.SENSIBLE
    for foe in could_parry(fight, figure):
        if figure.rules.single_parry and plan.parries:
            return
        targets = plan.targets.copy()
        before = exchange(arbiter, figure) if sensible else 0.0
        plan.parries.append(foe)
        while plan.targets and blows_left(figure, plan) < 0:
            plan.targets.pop(spare_blow(figure))
        wanted = exchange(arbiter, figure) > before + 1e-9 if sensible else len(plan.targets) > 0
        if not wanted or blows_left(figure, plan) < 0:
            plan.parries.pop()
            plan.targets = targets


def spare_blow(figure: Figure) -> int:
    """The blow least missed: a second one at the same foe, or one at a foe that it may riposte anyway."""
    targets = figure.plan.targets
    for index in range(len(targets) - 1, -1, -1):
        if targets.count(targets[index]) > 1:
            return index
    for index in range(len(targets) - 1, -1, -1):
        if targets[index] in figure.plan.parries and parry_against(figure, targets[index]) >= MIDI:
            return index
    return len(targets) - 1


def exchange(arbiter: Arbiter, figure: Figure) -> float:
    """The damage that its plan is expected to do this round, and to spare it."""
    plan = figure.plan
    worth = 0.0
    for foe in plan.targets:
        worth += blow_worth(arbiter, figure, foe, 0)
    for foe in plan.parries:
        worth += parry_worth(arbiter, figure, foe)
    counted = 0
    for foe in plan.targets + plan.parries:
        if counted & foe.bit == 0 and speed_blows(figure, foe):
            counted |= foe.bit
            worth += speed_blows(figure, foe) * blow_worth(arbiter, figure, foe, 0)
    return worth


def parry_worth(arbiter: Arbiter, figure: Figure, foe: Figure) -> float:
    """A lost weapon is counted as one blow lost to its owner."""
    parry = parry_against(figure, foe)
    theirs = blow_worth(arbiter, foe, figure, 0)
    worth = theirs - blow_worth(arbiter, foe, figure, penalty(parry))
    if parry == MINOR:
        return worth
    own = blow_worth(arbiter, figure, foe, 0)
    roll = to_hit(arbiter, sample_blow(foe, figure, penalty(parry)))
    exact = roll.dice.chance_of(roll.number)
    worth += (1.0 - roll.chance()) * own
    if figure.rules.single_parry:
        return worth - 2 * exact * own - (own if parry == MAJOR else 0.0)
    return worth if foe.weapon.natural else worth + exact * theirs


def sample_blow(striker: Figure, target: Figure, parry: int) -> Blow:
    blow = typical_blow(Why.BLOW, striker, target)
    blow.parry = parry
    return blow


def blow_worth(arbiter: Arbiter, striker: Figure, target: Figure, parry: int) -> float:
    blow = sample_blow(striker, target, parry)
    if not harms(striker.weapon, target):
        return 0.0
    dice = blow.attack.damage if striker.weapon.damage is None else striker.weapon.damage
    points = 1.0 if dice is None or striker.rules.hit_kills else dice.mean()
    return to_hit(arbiter, blow).chance() * points
