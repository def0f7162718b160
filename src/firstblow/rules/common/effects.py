"""What special attacks, feats and stakes do to a figure."""

from firstblow.dice import Dice
from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Deed, Sense, Status, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.occasion import Occasion, happen
from firstblow.model.powers import Effect, When
from firstblow.model.roll import D100
from firstblow.rules.common.amulets import after_amulets
from firstblow.rules.common.disruption import disrupt
from firstblow.rules.common.engagement import break_in
from firstblow.rules.common.luck import lose_points_for_good
from firstblow.rules.common.resistance import (
    after_resistance,
    harm_of_effect,
    is_immune,
    takes_no_damage,
)
from firstblow.rules.common.saves import resists
from firstblow.rules.common.wounds import wound


def harm(arbiter: Arbiter, fight: Fight, victim: Figure, points: int, effect: Effect, dice: int = 0) -> int:
    """Returns the points that it takes."""
    if (
        points
        and effect.of_a_weapon
        and victim.creature.half_damage
        and effect.type not in victim.creature.weathers
    ):
        points = max(1, points // 2)
    if points and victim.hardy:
        points = after_resistance(arbiter, victim, points, harm_of_effect(effect), dice)
    if points:
        wound(arbiter, fight, victim, points, effect.name)
    return points


def spared(figure: Figure, effect: Effect) -> bool:
    for kind in effect.spares:
        for own in figure.creature.bane_kinds:  # compiled, this is several times as fast as `in`
            if own == kind:
                return True
    return figure.hardy and is_immune(figure, harm_of_effect(effect))


def could_harm(effect: Effect, figure: Figure) -> bool:
    """It could bring the figure nearer to being out of the fight."""
    if spared(figure, effect) or figure.warded:
        return False
    condition = figure.rules.conditions.get(effect.condition)
    if condition is not None and (condition.changes_sides or len(condition.triggers) > 0):
        return True
    wounds = effect.does_damage() and not (figure.hardy and takes_no_damage(figure, harm_of_effect(effect)))
    return wounds or any(kind.harms or kind.fells for kind in effect.kinds)


def roll_count(arbiter: Arbiter, why: Why, source: Figure, effect: Effect, dice: Dice) -> int:
    """A fixed number needs no roll."""
    if dice.lowest == dice.highest:
        return dice.lowest
    roll = arbiter.prepare(why, source, dice)
    roll.detail = effect.name
    return max(0, arbiter.roll(roll))


def inflict(arbiter: Arbiter, fight: Fight, effect: Effect, source: Figure, victims: list[Figure]) -> None:
    """Damage is rolled once for all the victims, and each has its own save."""
    points = roll_effect_damage(arbiter, fight, effect, source)
    apply_to_each(arbiter, fight, effect, source, victims, points, effect.dc)


def suffer_mishap(arbiter: Arbiter, fight: Fight, effect: Effect, victim: Figure, times: int) -> None:
    """One that nobody deals, such as a fall. Under DCC each 6 of a fall costs 1 Strength or Agility for good."""
    if effect.maims_on == 0 and effect.damage is not None and not fight.rules.hit_kills:
        roll = arbiter.prepare(Why.DAMAGE, victim, effect.damage.times(times))
        roll.detail = effect.name
        apply_to_each(arbiter, fight, effect, victim, [victim], max(0, arbiter.roll(roll)), effect.dc)
        return
    rolls = [roll_effect_damage(arbiter, fight, effect, victim) for _ in range(times)]
    apply_to_each(arbiter, fight, effect, victim, [victim], sum(rolls), effect.dc)
    for _ in range(rolls.count(effect.maims_on) if effect.maims_on else 0):
        lose_points_for_good(arbiter, victim, ("strength", "agility")[arbiter.lot(2)], 1)


def apply_to_each(
    arbiter: Arbiter,
    fight: Fight,
    effect: Effect,
    source: Figure,
    victims: list[Figure],
    points: int,
    dc: int,
    times: int = 1,
) -> None:
    """`times` is how often its dice were rolled for those points."""
    for aimed_at in victims:
        arbiter.pause(fight)
        victim = after_amulets(arbiter, fight, effect, source, aimed_at) if len(aimed_at.marks) else aimed_at
        if victim is not None:
            apply_to(arbiter, fight, effect, source, victim, points, dc, times)


def apply_to(
    arbiter: Arbiter,
    fight: Fight,
    effect: Effect,
    source: Figure,
    victim: Figure,
    points: int,
    dc: int,
    times: int,
) -> None:
    remedied = not victim.standing() or victim.hp == 0
    if remedied:
        remedy(arbiter, fight, effect, source, victim)
    if not victim.standing() or victim.hp == 0:
        return
    if victim.apart:
        break_in(arbiter, fight, source, victim)
    hp = victim.hp
    if victim.warded and source.allegiance != victim.allegiance:
        arbiter.note(Deed.DOES_NOT_TELL, victim, source)
    elif spared(victim, effect) or shrugs_off(arbiter, effect, source, victim):
        arbiter.note(Deed.SPARED, victim, source, effect.name)
    elif not resists(arbiter, fight, victim, effect, dc, source):
        dealt = victim.hp // 2 if effect.damage_from == "half the victim" else points
        harm(arbiter, fight, victim, dealt, effect, dice_in(effect, source) * times)
        apply_unsaved(arbiter, fight, effect, source, victim, dc, remedied)
    elif effect.halved:
        harm(arbiter, fight, victim, points // 2, effect, dice_in(effect, source) * times // 2)
    if victim.has_triggers and not effect.is_a_reflex and (effect.does_damage() or victim.hp == 0):
        occasion = Occasion(When.STRUCK, source)
        occasion.harm, occasion.points = harm_of_effect(effect), max(0, hp - victim.hp)
        answer_harm(arbiter, fight, victim, occasion)


def shrugs_off(arbiter: Arbiter, effect: Effect, source: Figure, victim: Figure) -> bool:
    """A balrog's resistance is against a caster of level 11, and 5 in 100 greater for each level less."""
    resistance = victim.creature.magic_resistance
    if not resistance or not effect.of_a_spell or source.allegiance == victim.allegiance:
        return False
    roll = arbiter.prepare(Why.POWER, victim, D100)
    roll.detail, roll.sense = "magic resistance", Sense.AT_MOST
    roll.number = resistance + 5 * (11 - source.caster_level())
    return arbiter.check(roll)


def remedy(arbiter: Arbiter, fight: Fight, effect: Effect, source: Figure, victim: Figure) -> None:
    """For one who is out of the fight, and so makes no save."""
    lives = victim.status is Status.HELPLESS or victim.status is Status.DYING
    for kind in effect.kinds:
        if (kind.raises or (kind.is_remedy and lives)) and not spared(victim, effect):
            kind.apply(arbiter, fight, effect, source, victim)
            lives = lives or victim.hp > 0  # it may just have been raised


def answer_harm(arbiter: Arbiter, fight: Fight, victim: Figure, occasion: Occasion) -> None:
    happen(arbiter, fight, victim, occasion)
    if victim.hp == 0:
        occasion.when = When.SLAIN
        happen(arbiter, fight, victim, occasion)


def dice_in(effect: Effect, source: Figure) -> int:
    """B/X counts a breath that does its source's hit points as a die for each of its hit dice."""
    dice = effect.damage
    return source.prowess.hit_dice if dice is None else dice.number_of_dice()


def roll_effect_damage(arbiter: Arbiter, fight: Fight, effect: Effect, source: Figure) -> int:
    dice = effect.damage
    if not effect.does_damage():
        return 0
    if fight.rules.hit_kills:
        return 1
    if effect.damage_from == "full hp":
        return source.max_hp
    if effect.damage_from == "the blow":
        return source.points_at_issue
    if dice is None:
        return source.hp_at_first if fight.deferring else source.hp
    roll = arbiter.prepare(Why.DAMAGE, source, dice)
    roll.detail = effect.name
    return max(0, arbiter.roll(roll))


def apply_unsaved(
    arbiter: Arbiter, fight: Fight, effect: Effect, source: Figure, victim: Figure, dc: int, remedied: bool
) -> None:
    if victim.hp == 0:
        return
    for kind in effect.kinds:
        if not (remedied and kind.is_remedy):
            kind.apply(arbiter, fight, effect, source, victim)
    if (
        len(fight.intentions)
        and victim.standing()
        and (effect.save or source.allegiance != victim.allegiance)
    ):
        disrupt(arbiter, fight, victim)
    if effect.repeats and victim.mark_of(effect.condition) is not None:
        victim.ledger[ledger.shakes_off(effect.save, effect.condition)] = dc
