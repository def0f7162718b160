"""Casting a spell: paying for it, whom it takes, and what it does to them."""

from firstblow.dice import Dice
from firstblow.model.arbiter import Arbiter
from firstblow.model.dcc_training import Casting
from firstblow.model.enums import Deed, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.orders import Cast
from firstblow.model.powers import Outcome, Power
from firstblow.model.roll import TWO_D6
from firstblow.model.ruleset import in_band
from firstblow.rules.common.affecting import (
    affect,
    level_of,
    roll_amount,
)
from firstblow.rules.common.areas import area_of, around, caught
from firstblow.rules.common.blow import typical_blow
from firstblow.rules.common.burnout import mind_burnout
from firstblow.rules.common.concentration import is_concentrating, stop_concentrating
from firstblow.rules.common.effects import spared
from firstblow.rules.common.spell_checks import (
    FAILED,
    spell_check,
)
from firstblow.rules.common.spell_limits import fits, is_silenced, outcome_for, reaches, why_not_cast_on
from firstblow.rules.common.spell_slots import as_cast, spend_spell
from firstblow.rules.common.to_hit import to_hit
from firstblow.rules.common.turns import marks_in, start_the_clock
from firstblow.rules.common.wounds import end_on_attack


def cast(arbiter: Arbiter, fight: Fight, caster: Figure) -> None:
    """One that the pack does not have is paid for like any other, and the referee says what it does."""
    arbiter.pause(fight)
    order, casting = caster.plan.cast, caster.prowess.casting
    if order is None or casting is None or not caster.able:
        return
    spell = spell_ordered(caster, order)
    if spell is not None and spell.at == "foes" and not fight.contested():
        return  # the last foe is out already, so the spell is kept
    if is_silenced(caster) and not caster.plan.anyway and (spell is None or not spell.innate):
        arbiter.note(Deed.SILENT, caster)  # since it was declared; the spell is kept
        return
    result = pay_for_spell(arbiter, fight, caster, casting, order)
    if spell is not None and spell.played and result != FAILED:
        take_effect(arbiter, fight, caster, spell, result)
    collapse_if_spent(arbiter, fight, caster, order)


def spell_ordered(caster: Figure, order: Cast) -> Power | None:
    spell = caster.rules.spells.get(order.spell)
    return None if spell is None else as_cast(caster, spell, order.level)


def collapse_if_spent(arbiter: Arbiter, fight: Fight, caster: Figure, order: Cast) -> None:
    if order.burn and caster.standing():
        mind_burnout(arbiter, fight, caster, [ability for ability, _ in order.burn])


def take_effect(arbiter: Arbiter, fight: Fight, caster: Figure, spell: Power, result: int) -> None:
    """`result` is the check, or the level at which it is cast."""
    # Exact odds end with the fight, and a count of turns would set apart positions that play alike.
    duration = spell.duration if fight.rules.rounds_per_turn and not arbiter.enumerates else None
    earlier = None if duration is None else marks_in(fight)
    if spell.first and result >= spell.first[0][0]:
        apply_spell(arbiter, fight, caster, spell, in_band(spell.first, result), result)
    apply_spell(arbiter, fight, caster, spell, band_of(arbiter, caster, spell, result), result)
    if duration is not None and earlier is not None:
        start_the_clock(arbiter, fight, caster, duration, level_of(caster, spell), earlier)


def band_of(arbiter: Arbiter, caster: Figure, power: Power, result: int) -> list[Outcome]:
    """A power with dice of its own goes by those."""
    dice = power.roll
    if dice is not None:
        roll = arbiter.prepare(Why.TABLE, caster, dice)
        roll.detail = power.name
        result = arbiter.roll(roll)
    return in_band(power.results, result)


def pay_for_spell(arbiter: Arbiter, fight: Fight, caster: Figure, casting: Casting, order: Cast) -> int:
    """The check, which may be FAILED; or, where a slot is spent, the caster's level."""
    spell = spell_ordered(caster, order)
    level = order.level if spell is None else spell.level_for(caster)
    fight.eventful = True
    name = f"{order.spell} at level {level}" if spell is not None and spell.heightened else order.spell
    arbiter.note(Deed.CALLS_ON if spell is not None and spell.natural else Deed.CASTS, caster, None, name)
    end_on_attack(arbiter, fight, caster)
    if spell is not None:
        spell.spend_use(caster)
    if spell is not None and spell.concentration and is_concentrating(caster):
        stop_concentrating(arbiter, fight, caster)
    if spell is not None and spell.natural:
        return level_of(caster, spell)
    if fight.rules.spell_checks:
        return spell_check(arbiter, fight, caster, casting, order, level)
    if spell is None or not spell.innate:
        spend_spell(caster, order.spell, level)
    return casting.level


def apply_spell(
    arbiter: Arbiter, fight: Fight, caster: Figure, spell: Power, band: list[Outcome], result: int
) -> None:
    """Ruling: it takes those who were named first, and then others that it fits in the first one's zone."""
    arbiter.pause(fight)
    has_area = area_of(caster, caster.plan) > 0
    named = in_the_area(fight, caster, spell, band) if has_area else aimed_at(fight, caster, spell, band)
    if named and spell.mixed_victims:
        affect_each_as_it_fits(arbiter, fight, caster, spell, band, named, result)
    else:
        affect_like_the_first(arbiter, fight, caster, spell, band, named, result)


def affect_like_the_first(
    arbiter: Arbiter,
    fight: Fight,
    caster: Figure,
    spell: Power,
    band: list[Outcome],
    named: list[Figure],
    result: int,
) -> None:
    outcome = outcome_for(spell, band, caster, named[0]) if named else None
    outcome = outcome if outcome is not None and reaches(fight, caster, outcome, named[0]) else None
    if outcome is None or not roll_to_turn(arbiter, caster, outcome, named[0]):
        arbiter.note(Deed.UNTOUCHED, caster, None, spell.name)
        return
    if spell.touch and not touches(arbiter, caster, named[0]):
        return
    dc = dc_of(caster, spell, outcome, result)
    if area_of(caster, caster.plan):
        victims = [each for each in named if fits(spell, outcome, caster, each)]
    else:
        victims = those_it_fits(fight, caster, spell, outcome, named)
    if outcome.hit_dice is not None:
        victims = weakest_first(arbiter, caster, spell, outcome, outcome.hit_dice, victims)
        for each in band:
            fitting = [victim for victim in victims if outcome_for(spell, band, caster, victim) is each]
            affect(arbiter, fight, caster, spell, each, fitting, dc)
    elif outcome.darts:
        aimed = [each for each in victims if each in named][: outcome.darts]
        for place, victim in enumerate(aimed):
            darts = len(range(place, outcome.darts, len(aimed)))
            affect(arbiter, fight, caster, spell, outcome, [victim], dc, darts)
    elif outcome.alone is not None and len(caster.plan.targets) == 1:
        affect(arbiter, fight, caster, spell, outcome, victims[:1], dc, 1, outcome.alone)
    else:
        if outcome.count is not None:
            victims = victims[
                : roll_amount(
                    arbiter, Why.AFFECTED, caster, spell, outcome.count, 1, outcome.count_plus_level
                )
            ]
        affect(arbiter, fight, caster, spell, outcome, victims, dc)


def dc_of(caster: Figure, spell: Power, outcome: Outcome, result: int) -> int:
    is_checked = caster.rules.spell_checks and not spell.natural
    return spell.dc or (result if is_checked else caster_dc(caster) or outcome.effect.dc)


def touches(arbiter: Arbiter, caster: Figure, target: Figure) -> bool:
    """A foe who can act takes an attack roll. Ruling: the spell is spent on a miss."""
    if target.allegiance == caster.allegiance or not target.able:
        return True
    return arbiter.check(to_hit(arbiter, typical_blow(Why.BLOW, caster, target), in_earnest=True))


def affect_each_as_it_fits(
    arbiter: Arbiter,
    fight: Fight,
    caster: Figure,
    spell: Power,
    band: list[Outcome],
    named: list[Figure],
    result: int,
) -> None:
    """As a wall stops the weak and burns the strong."""
    taken: list[list[Figure]] = []
    for outcome in band:
        fitting = those_it_fits(fight, caster, spell, outcome, named)
        taken.append([each for each in fitting if outcome_for(spell, band, caster, each) is outcome])
    if not any(taken):
        arbiter.note(Deed.UNTOUCHED, caster, None, spell.name)
    for place, outcome in enumerate(band):
        affect(arbiter, fight, caster, spell, outcome, taken[place], dc_of(caster, spell, outcome, result))


def those_it_fits(
    fight: Fight, caster: Figure, spell: Power, outcome: Outcome, named: list[Figure]
) -> list[Figure]:
    others = [each for each in fight.figures if each.zone == named[0].zone and each.rider is None]
    others = [each for each in others if not spared(each, outcome.effect)]
    if spell.at == "anyone":
        others = [each for each in others if each.allegiance == named[0].allegiance]
    victims: list[Figure] = []
    for each in named + others:
        if (
            each not in victims
            and not why_not_cast_on(fight, caster, spell, each)
            and fits(spell, outcome, caster, each)
            and reaches(fight, caster, outcome, each)
        ):
            victims.append(each)
    return victims


def weakest_first(
    arbiter: Arbiter, caster: Figure, spell: Power, outcome: Outcome, dice: Dice, figures: list[Figure]
) -> list[Figure]:
    """B/X: as many as the hit dice rolled will cover. Less than one die counts as one, and a plus as nothing."""
    left = roll_amount(arbiter, Why.HIT_DICE, caster, spell, dice, 1, outcome.count_plus_level)
    taken: list[Figure] = []
    for figure in sorted([each for each in figures if not spared(each, outcome.effect)], key=whole_hit_dice):
        left -= whole_hit_dice(figure)
        if left < 0 and (taken or not outcome.at_least_one):
            break
        taken.append(figure)
    if not taken:
        arbiter.note(Deed.UNTOUCHED, caster, None, spell.name)
    return taken


def whole_hit_dice(figure: Figure) -> int:
    return max(1, figure.prowess.hit_dice)


def caster_dc(caster: Figure) -> int:
    return 0 if caster.prowess.casting is None else caster.prowess.casting.dc


def aimed_at(fight: Fight, caster: Figure, spell: Power, band: list[Outcome]) -> list[Figure]:
    """Ruling: a spell whose foes have all fallen since it was declared goes to the first other that it fits."""
    named = [target for target in caster.plan.targets if not why_not_cast_on(fight, caster, spell, target)]
    if named or spell.at != "foes":
        return named
    for foe in fight.figures:
        outcome = outcome_for(spell, band, caster, foe)
        fitting = outcome is not None and not spared(foe, outcome.effect)
        if fitting and foe.rider is None and not why_not_cast_on(fight, caster, spell, foe):
            return [foe]
    return []


def in_the_area(fight: Fight, caster: Figure, spell: Power, band: list[Outcome]) -> list[Figure]:
    """Once all the foes in it have fallen, it goes to others. Ruling: it then spares the caster's friends."""
    left = [each for each in caster.plan.caught if each.standing()]
    if caster.plan.only or any(each.allegiance != caster.allegiance for each in left):
        return left
    named = aimed_at(fight, caster, spell, band)
    if not named or named[0].allegiance == caster.allegiance:
        return left
    found = caught(fight, caster, spell.area, around(fight, caster, named))
    return [each for each in found if each.allegiance != caster.allegiance]


def roll_to_turn(arbiter: Arbiter, caster: Figure, outcome: Outcome, target: Figure) -> bool:
    if not outcome.needs:
        return True
    roll = arbiter.prepare(Why.TURNING, caster, TWO_D6)
    roll.whom = target.id
    roll.number = outcome.needs
    return arbiter.check(roll)
