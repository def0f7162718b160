"""Whether a figure could hurt another at all, so that a hopeless fight ends instead of going on for ever."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Why
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, Mark
from firstblow.model.powers import When
from firstblow.rules.common.arms import can_draw, shots_of, wield
from firstblow.rules.common.blow import Blow, by_fantasy_table
from firstblow.rules.common.boss_openings import may_finish
from firstblow.rules.common.effects import could_harm
from firstblow.rules.common.feats import why_not_attempt_feat
from firstblow.rules.common.gear import is_out_of_ammunition
from firstblow.rules.common.hits import can_wound
from firstblow.rules.common.matchups import blows_against
from firstblow.rules.common.spell_limits import could_harm_by_spell
from firstblow.rules.common.to_hit import to_hit
from firstblow.rules.common.wards import barrier, is_smothered
from firstblow.rules.tactical.ranged import breath_victims, shot
from firstblow.rules.tactical.reach import within


def could_land(arbiter: Arbiter, blow: Blow) -> bool:
    if blow.target.warded:
        return False
    if len(blow.striker.marks) and is_smothered(blow):
        return False
    if not by_fantasy_table(blow):
        if not can_wound(blow) or (len(blow.target.marks) and barrier(blow)):
            return False
        effect = blow.attack.effect
        harmless = blow.attack.damage is None and blow.weapon().damage is None
        if harmless and not (
            any(each.when is When.HIT for each in blow.striker.triggers())
            or (effect is not None and could_harm(effect, blow.target))
        ):
            return False
    return to_hit(arbiter, blow).chance() > 0


def could_strike(arbiter: Arbiter, figure: Figure, foe: Figure) -> bool:
    """With the weapon in its hand, by the best of its blows."""
    blows = blows_against(figure, foe)
    for nth in range(min(blows, len(figure.creature.attacks))):
        blow = Blow(Why.BLOW, figure, foe, nth)
        blow.odd = blows == 1 or figure.prowess.odd_blow > 0
        if could_land(arbiter, blow):
            return True
    return False


def could_shoot(arbiter: Arbiter, fight: Fight, figure: Figure, foe: Figure) -> bool:
    missile = figure.creature.missile
    if missile is None or figure.attacks_times == 0 or not within(fight, figure, foe, missile.range):
        return False
    if is_out_of_ammunition(figure, missile):
        return False
    blow = shot(fight, figure, missile, foe)
    return could_land(arbiter, blow) and (by_fantasy_table(blow) or not shrugs_off_shots(fight, foe))


def shrugs_off_shots(fight: Fight, foe: Figure) -> bool:
    """A hero whose hits must land together, out of melee, has nothing to fear from too few shots."""
    if not foe.creature.hits_at_once or foe.engaged:
        return False
    shots = 0
    for enemy in fight.side_of(foe).foes:
        missile = enemy.creature.missile
        shots += 0 if missile is None else shots_of(enemy, missile)
    return shots < foe.hp


def better_weapon(arbiter: Arbiter, figure: Figure, foes: list[Figure]) -> int:
    """A weapon that it could draw and then hurt one of these with, or -1."""
    held, found = figure.wielding, -1
    for index in range(len(figure.creature.weapons)):
        if found < 0 and can_draw(figure, index):
            wield(figure, index)
            if any(could_strike(arbiter, figure, foe) for foe in foes):
                found = index
            wield(figure, held)
    return found


def would_try_feat(figure: Figure, foe: Figure) -> bool:
    feat = None if foe.warded else figure.creature.feat
    return (
        feat is not None
        and figure.hp <= figure.creature.feat_at_hp
        and not why_not_attempt_feat(figure, foe, feat.realm)
    )


def could_harm_unbidden(figure: Figure, foe: Figure) -> bool:
    """By a gaze or the like, which comes every round."""
    powers = [each.power for each in figure.triggers() if each.is_constant()]
    return any(could_harm(effect, foe) for each in powers if each.at != "self" for effect in each.effects())


def threatens(arbiter: Arbiter, fight: Fight, figure: Figure, foe: Figure) -> bool:
    if could_shoot(arbiter, fight, figure, foe) or (foe.warded and may_finish(figure, foe)):
        return True
    if figure.zone != foe.zone and figure.pace() == 0 and foe.pace() == 0:
        return False
    mount = figure.mount
    return (
        could_strike(arbiter, figure, foe)
        or better_weapon(arbiter, figure, [foe]) >= 0
        or would_try_feat(figure, foe)
        or (figure.prowess.casting is not None and could_harm_by_spell(figure, foe))
        or (figure.has_triggers and could_harm_unbidden(figure, foe))
        or (mount is not None and mount.standing() and could_strike(arbiter, mount, foe))
    )


def deadlocked(arbiter: Arbiter, fight: Fight) -> bool:
    """Nobody can hurt anybody, and nothing is under way that might change that."""
    for figure in fight.figures:
        figure.closed.clear()  # a rider's first-round bonus will not come again
        figure.routine = None
    for figure in fight.figures:
        if figure.standing() and figure.rider is None:
            for foe in fight.side_of(figure).foes:
                if threatens(arbiter, fight, figure, foe):
                    return False
            if (
                figure.advance
                or breath_victims(fight, figure)
                or any(is_at_work(mark) for mark in figure.marks)
            ):
                return False
    return True


def is_at_work(mark: Mark) -> bool:
    """It will end by itself, or it is hurting its bearer."""
    powers = [each.power for each in mark.condition.triggers if each.is_constant()]
    return not mark.lasting() or any(effect.is_harmful() for each in powers for effect in each.effects())


def survey(fight: Fight) -> None:
    """Note whether tactics must pass over foes that cannot be hurt. Call it when the roster grows."""
    arbiter = Arbiter(False)
    samples = [
        as_it_begins(figure, form)
        for figure in fight.figures
        for form in range(0 if figure.crowd == figure.id else 1, len(figure.forms))
    ]
    fight.futile = len(fight.bosses) > 0 or any(puts_out_of_reach(each) for each in samples)
    for one in samples:
        for other in samples:
            if one.side != other.side and not could_strike(arbiter, one, other):
                fight.futile = True
                return


def puts_out_of_reach(figure: Figure) -> bool:
    """It swallows, blinks or the like, so that some blows would be wasted."""
    effects = figure.creature.effects() if figure.has_triggers else []
    return any(len(figure.rules.condition(each.condition).bars) > 0 for each in effects if each.condition)


def as_it_begins(figure: Figure, form: int) -> Figure:
    fresh = Figure(figure.rules, figure.forms[form][1], figure.name, figure.side, figure.id)
    fresh.mounted = figure.mount is not None
    fresh.refresh()
    return fresh
