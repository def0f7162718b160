"""Striking one blow: finding its target, rolling it, and what a hit does."""

from mypy_extensions import i64

from firstblow.model.arbiter import Arbiter
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.ruleset import MAGIC
from firstblow.model.words import Action, Deed, Facing, Why
from firstblow.rules.common.arms import harms, plus_against
from firstblow.rules.common.effects import inflict
from firstblow.rules.common.engagement import disengage, engage
from firstblow.rules.common.feats import try_feat
from firstblow.rules.common.wounds import impose, slay, unhorse, wound
from firstblow.rules.tactical.reach import acts, blows_against, foes_in_reach, in_reach
from firstblow.rules.tactical.to_hit import Blow, by_fantasy_table, to_hit


def declared_blow(striker: Figure, nth: i64) -> Blow:
    plan = striker.plan
    blow = Blow(Why.FEAT if plan.action is Action.FEAT else Why.BLOW, striker, plan.targets[nth], nth)
    blow.facing = plan.facing
    blow.unhorse = plan.unhorse
    return blow


def speed_blow(striker: Figure, foe: Figure) -> Blow:
    """It comes from the same quarter as the blows declared at that foe, and with the same aim."""
    blow = Blow(Why.SPEED_BLOW, striker, foe, 0)
    if foe in striker.plan.targets:
        blow.facing = striker.plan.facing
        blow.unhorse = striker.plan.unhorse
    return blow


def blows_spent(striker: Figure, foe: Figure) -> int:
    """How many of the blows that it has against that foe are declared, as blows or as parries."""
    return min(len(striker.plan.targets) + len(striker.plan.parries), blows_against(striker, foe))


def find_mark(arbiter: Arbiter, fight: Fight, blow: Blow) -> bool:
    """The fallen do not strike. An ordinary blow whose target is gone may go elsewhere; no other may."""
    striker = blow.striker
    while True:
        arbiter.pause(fight)
        if not acts(striker):
            return False
        if in_reach(striker, blow.target):
            engage(striker, blow.target)
            return True
        if blow.why is not Why.BLOW:
            return False
        foes = foes_in_reach(fight, striker, blows_spent(striker, blow.target))
        target = arbiter.pick(fight, striker, foes) if foes else None
        if target is None:
            return False
        blow.target = target
        blow.facing = Facing.FRONT


def strike(arbiter: Arbiter, fight: Fight, blow: Blow) -> None:
    """Roll one blow that nobody parries and, if it lands, its damage."""
    feat = blow.striker.plan.feat
    if blow.why is Why.FEAT and feat is not None:
        try_feat(arbiter, fight, blow.striker, blow.target, feat)
    elif by_fantasy_table(blow):
        strike_on_fantasy_table(arbiter, fight, blow)
    elif can_tell(arbiter, blow) and arbiter.check(to_hit(arbiter, blow)):
        land(arbiter, fight, blow)


def can_tell(arbiter: Arbiter, blow: Blow) -> bool:
    """No dice are rolled for a weapon that cannot harm its target."""
    weapon = blow.weapon()
    if harms(weapon, blow.target):
        return True
    claws = weapon.natural and not weapon.unarmed
    arbiter.note(Deed.UNHARMED, blow.target, blow.striker, "attack" if claws else weapon.name)
    return False


def strike_on_fantasy_table(arbiter: Arbiter, fight: Fight, blow: Blow) -> None:
    """Ruling: one who is driven back leaves the melee, and loses what is left of his round."""
    roll = to_hit(arbiter, blow)
    if arbiter.check(roll):
        slay(arbiter, fight, blow.target)
    elif roll.showed_watched():
        disengage(fight, blow.target)
        impose(arbiter, fight, blow.target, "driven back", 1)


def land(arbiter: Arbiter, fight: Fight, blow: Blow) -> None:
    arbiter.pause(fight)
    target = blow.target
    if not target.standing():
        return
    if blow.unhorse and target.mounted:
        unhorse(arbiter, fight, target)
        return
    points = damage(arbiter, blow)
    if points:
        wound(arbiter, fight, target, points)
    effect = blow.attack.effect
    if effect is not None and blow.why is not Why.SHOT:
        inflict(arbiter, fight, effect, blow.striker, [target])


def damage(arbiter: Arbiter, blow: Blow) -> int:
    """A hit does at least 1, however it is modified or halved."""
    striker, weapon = blow.striker, blow.weapon()
    dice = blow.attack.damage if weapon.damage is None else weapon.damage
    if dice is None:
        return 0
    if striker.rules.hit_kills:
        return 1
    roll = arbiter.prepare(Why.DAMAGE, striker, dice)
    roll.whom = blow.target.id
    if weapon.rarity == MAGIC and striker.rules.magic_damage:
        roll.modify("magic", plus_against(weapon, blow.target))
    if blow.why is not Why.SHOT:
        roll.modify_all(striker.creature.might)
    points = arbiter.roll(roll)
    if roll.skipped:
        return 0
    return max(1, points // 2 if blow.target.creature.half_damage else points)
