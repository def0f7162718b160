"""Automatic parries."""

from typing import Final

from mypy_extensions import i64

from firstblow.engine.tactics.blow_values import BlowValues
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Parrying
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, FigureSet, has, is_among, joined, with_
from firstblow.model.id_set import NONE_LEFT
from firstblow.rules.common.engagement import foes_in_melee
from firstblow.rules.tactical.declarations import blows_left
from firstblow.rules.tactical.parry import MIDI, NO_PARRY, parry_against

UNWEIGHED: Final = -1e9
WORTHWHILE: Final = 1e-9  # a gain that is more than rounding


def is_free_to_parry(fight: Fight, figure: Figure) -> bool:
    """It stands and fights, and has declared no parry yet."""
    plan = figure.plan
    if plan.action is not Action.STRIKE or len(plan.parries):
        return False
    return fight.side_of(figure).parrying is not Parrying.NEVER


def can_meet(figure: Figure, foe: Figure) -> bool:
    """The foe has declared a blow at it, which it could parry."""
    strikes = foe.plan.strikes(figure) and foe.plan.action is Action.STRIKE
    return strikes and parry_against(figure, foe) != NO_PARRY


def could_parry(fight: Fight, figure: Figure) -> bool:
    return is_free_to_parry(fight, figure) and any(
        can_meet(figure, foe) for foe in foes_in_melee(fight, figure)
    )


def choose_parries(arbiter: Arbiter, matches: BlowValues, fight: Fight, figure: Figure) -> None:
    """Try each parry in turn, paying for it in blows, and take it back if the tactic says no."""
    plan, best = figure.plan, UNWEIGHED
    sensible = fight.side_of(figure).parrying is Parrying.SENSIBLE
    number = figure.engaged.first_from(0) if is_free_to_parry(fight, figure) else i64(NONE_LEFT)
    while number != NONE_LEFT and not (len(plan.parries) and figure.rules.single_parry):
        foe, number = fight.figures[number], figure.engaged.first_from(number + 1)
        if not can_meet(figure, foe):
            continue
        if sensible and best == UNWEIGHED:
            best = exchange(arbiter, matches, figure)
        targets, parries = plan.targets, plan.parries
        plan.parries = joined(parries, foe)
        affordable = pay_in_blows(figure) and (len(plan.targets) > 0 or may_only_parry(fight, figure))
        worth = exchange(arbiter, matches, figure) if sensible and affordable else 0.0
        if affordable and (worth > best + WORTHWHILE if sensible else len(plan.targets) > 0):
            best = worth
        else:
            plan.targets, plan.parries = targets, parries


def may_only_parry(fight: Fight, figure: Figure) -> bool:
    """The last of a side does not give up its last blow for minor parries alone, or it could never win."""
    return fight.side_of(figure).standing > 1 or any(
        parry_against(figure, foe) >= MIDI for foe in figure.plan.parries
    )


def pay_in_blows(figure: Figure) -> bool:
    """Give up blows until the parries are paid for, and say whether they are."""
    plan = figure.plan
    while blows_left(figure, plan) < 0:
        if not len(plan.targets):
            return False
        if len(plan.targets) == 1:
            plan.targets = ()
        else:
            spare = spare_blow(figure)
            plan.targets = plan.targets[:spare] + plan.targets[spare + 1 :]
    return True


def spare_blow(figure: Figure) -> int:
    """The blow least missed: a second one at the same foe, or one at a foe that it may riposte anyway."""
    targets = figure.plan.targets
    for index in range(len(targets) - 1, 0, -1):
        if is_among(targets[index], targets[:index]):
            return index
    for index in range(len(targets) - 1, -1, -1):
        if figure.plan.wards_off(targets[index]) and parry_against(figure, targets[index]) >= MIDI:
            return index
    return len(targets) - 1


def exchange(arbiter: Arbiter, matches: BlowValues, figure: Figure) -> float:
    """The damage that its plan is expected to do this round, and to spare it."""
    worth = 0.0
    met: FigureSet = 0  # speed blows are earned once at each foe
    for foe in figure.plan.targets:
        match = matches.of(arbiter, figure, foe)
        worth += match.blow
        if match.speed_blows and not has(met, foe):
            worth += match.speed_blows * match.blow
            met = with_(met, foe)
    for foe in figure.plan.parries:
        match = matches.of(arbiter, figure, foe)
        worth += match.parry_worth(arbiter, figure, foe)
        if match.speed_blows and not has(met, foe):
            worth += match.speed_blows * match.blow
    return worth
