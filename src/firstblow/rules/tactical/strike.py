"""Striking one blow: finding its target, rolling it, and what a hit does."""

from typing import Final

from mypy_extensions import i64

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Facing, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.rules.common.blow import Blow, by_fantasy_table
from firstblow.rules.common.concentration import spoil_spells
from firstblow.rules.common.crits_and_deeds import follow_through, swing
from firstblow.rules.common.engagement import break_in, disengage, engage
from firstblow.rules.common.feats import try_feat
from firstblow.rules.common.hits import (
    can_tell,
    hit_the_defenceless,
    is_at_the_helpless,
    is_defenceless,
    land,
)
from firstblow.rules.common.line import beset, is_stuck_behind, with_room
from firstblow.rules.common.matchups import blows_against, swings_made
from firstblow.rules.common.own_turn import begin_attack
from firstblow.rules.common.to_hit import to_hit
from firstblow.rules.common.wounds import impose, slay
from firstblow.rules.tactical.reach import acts, can_strike, foes_in_reach, in_reach

A_HORDE: Final = 50


def declared_blow(striker: Figure, nth: i64) -> Blow:
    plan = striker.plan
    made: i64 = swings_made(striker) if striker.dice_spent else 0
    blow = Blow(Why.FEAT if plan.action is Action.FEAT else Why.BLOW, striker, plan.targets[nth], made + nth)
    blow.facing = plan.facing
    blow.unhorse = plan.unhorse
    return blow


def speed_blow(striker: Figure, foe: Figure) -> Blow:
    """It comes from the same quarter as the blows declared at that foe, and with the same aim."""
    blow = Blow(Why.SPEED_BLOW, striker, foe, 0)
    if striker.plan.strikes(foe):
        blow.facing = striker.plan.facing
        blow.unhorse = striker.plan.unhorse
    return blow


def blows_spent(striker: Figure, foe: Figure) -> int:
    """How many of the blows that it has against that foe are declared, as blows or as parries."""
    return min(len(striker.plan.targets) + len(striker.plan.parries), blows_against(striker, foe))


def find_mark(arbiter: Arbiter, fight: Fight, blow: Blow) -> bool:
    """The fallen do not strike, nor under B/X the blind."""
    while True:
        arbiter.pause(fight)
        if not acts(blow.striker) or blow.striker.attacks_times == 0:
            return False
        hemmed = fight.hemmed
        if can_strike(fight, blow.striker, blow.target) if hemmed else in_reach(blow.striker, blow.target):
            engage(blow.striker, blow.target)
            if hemmed or blow.target.idle:
                beset(fight, blow.striker, blow.target)
            return True
        if is_at_the_helpless(blow) and (
            blow.striker.plan.anyway or not is_stuck_behind(fight, blow.striker)
        ):
            return True
        if not turn_blow(arbiter, fight, blow):
            return False


def turn_blow(arbiter: Arbiter, fight: Fight, blow: Blow) -> bool:
    """An ordinary blow whose target is gone may go elsewhere; no other may."""
    if blow.why is not Why.BLOW:
        return False
    foes = foes_in_reach(fight, blow.striker, blows_spent(blow.striker, blow.target))
    # In a horde nearly all have room, so they are sifted only once a pick has found none.
    if fight.crowded and (len(foes) < A_HORDE or blow.target.standing()):
        foes = with_room(fight, blow.striker, foes)
    target = arbiter.pick(fight, blow.striker, foes) if foes else None
    if target is None:
        return False
    blow.target = target
    blow.facing = Facing.FRONT
    return True


def strike(arbiter: Arbiter, fight: Fight, blow: Blow) -> None:
    """Roll one blow that nobody parries and, if it lands, its damage."""
    if not begin_attack(arbiter, fight, blow):
        return
    roll_blow(arbiter, fight, blow)
    if fight.marked and fight.rules.blows_spoil_spells:
        spoil_spells(arbiter, fight, blow.target.alone)


def roll_blow(arbiter: Arbiter, fight: Fight, blow: Blow) -> None:
    if blow.target.apart:
        break_in(arbiter, fight, blow.striker, blow.target)
    if blow.target.warded:
        can_tell(arbiter, blow)
    elif blow.why is Why.FEAT and blow.striker.plan.feat is not None:
        try_feat(arbiter, fight, blow.striker, blow.target, blow.striker.plan.feat)
    elif by_fantasy_table(blow):
        strike_on_fantasy_table(arbiter, fight, blow)
    elif can_tell(arbiter, blow):
        roll_to_hit(arbiter, fight, blow)


def roll_to_hit(arbiter: Arbiter, fight: Fight, blow: Blow) -> None:
    if fight.marked and is_defenceless(blow):
        hit_the_defenceless(arbiter, fight, blow)
    elif blow.striker.rules.blows_follow_through or blow.striker.has_triggers:
        follow_through(arbiter, fight, blow, swing(arbiter, fight, blow))
    elif arbiter.check(to_hit(arbiter, blow, in_earnest=True)):
        land(arbiter, fight, blow)


def strike_on_fantasy_table(arbiter: Arbiter, fight: Fight, blow: Blow) -> None:
    """Ruling: one who is driven back leaves the melee, and loses what is left of his round."""
    roll = to_hit(arbiter, blow)
    if not fight.rules.fantasy_slays:
        if arbiter.check(roll):
            land(arbiter, fight, blow)
    elif arbiter.check(roll):
        slay(arbiter, fight, blow.target)
    elif roll.showed_watched():
        disengage(fight, blow.target)
        impose(arbiter, fight, blow.target, "driven back", 1)
