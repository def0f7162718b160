"""A figure that has moved or waited, and is then attacked in the same round, defends with its blows and its reach."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Attacks, Deed
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, joined
from firstblow.rules.common.engagement import foes_in_melee
from firstblow.rules.common.line import beset, is_stuck_behind
from firstblow.rules.common.matchups import blows_against
from firstblow.rules.tactical.movement import RETREATING, halt
from firstblow.rules.tactical.reach import acts, can_strike, foes_in_reach


def stand_ready(fight: Fight, figure: Figure) -> None:
    """Its turn has gone with no blow. Ruling: where sides strike in turn, one who steps up waits for his next."""
    if not fight.rules.idle_figures_defend or figure.dice_spent or figure.mark_of(RETREATING) is not None:
        return
    if fight.rules.attacks is Attacks.MAN_TO_MAN or not is_stuck_behind(fight, figure):
        figure.idle = True
        fight.idlers.append(figure)


def stand_ready_unspent(fight: Fight, figure: Figure) -> bool:
    """Ruling: one who has spent none of its several blows, and has no foe left who allows so many, has waited."""
    blows = len(figure.plan.targets) + len(figure.plan.parries)
    if blows > 1 and acts(figure) and not figure.idle and not foes_in_reach(fight, figure, blows):
        stand_ready(fight, figure)
        return figure.idle
    return False


def attackers_of(fight: Fight, figure: Figure) -> list[Figure]:
    """Those at whom it could strike back. Some may have closed with it before its turn."""
    if not figure.idle or not acts(figure):
        return []
    return [
        foe
        for foe in foes_in_melee(fight, figure)
        if (foe.plan.strikes(figure) or foe in figure.assailants)
        and (foe.plan.action is Action.STRIKE or foe.plan.action is Action.FEAT)
        and not foe.warded
        and blows_against(figure, foe) > 0
        and can_strike(fight, figure, foe)
    ]


def take_guard(arbiter: Arbiter, fight: Fight, figure: Figure, foes: list[Figure]) -> None:
    """Ruling: the first of them settles how many blows it has, and it shares those among all who allow as many."""
    blows = blows_against(figure, foes[0])
    foes = [foe for foe in foes if blows_against(figure, foe) >= blows]
    figure.idle = False
    halt(figure)
    figure.plan.begin(Action.STRIKE)
    for nth in range(blows):
        figure.plan.targets = joined(figure.plan.targets, foes[nth % len(foes)])
        beset(fight, figure, foes[nth % len(foes)])
    arbiter.note(Deed.DEFENDS, figure, foes[0])


def defend_in_the_melee(arbiter: Arbiter, fight: Fight, figure: Figure) -> bool:
    foes = attackers_of(fight, figure)
    if foes:
        take_guard(arbiter, fight, figure, foes)
    return len(foes) > 0


def outreaches(figure: Figure, foe: Figure) -> bool:
    """The foe has just closed, with a weapon that is 2 or more classes shorter."""
    return foe.closed.has(figure.id) and figure.weapon.weapon_class - foe.weapon.weapon_class >= 2
