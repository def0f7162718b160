"""Casting a spell: the slot or the check, what a failure costs, and what a success does."""

from typing import Final

from firstblow.dice import Dice, plain_dice, step
from firstblow.model.arbiter import Arbiter
from firstblow.model.events import Befell, Spent
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.orders import Cast
from firstblow.model.roll import D20, D100, EVERY, TWO_D6, UNSEEN, Roll
from firstblow.model.ruleset import Outcome, Spell, in_band
from firstblow.model.training import Casting
from firstblow.model.words import Deed, Sense, Why
from firstblow.rules.common.effects import spared, visit
from firstblow.rules.common.luck import luck_modifier, spend
from firstblow.rules.common.spellcraft import (
    BOND,
    INVOKED,
    bond_of,
    burned,
    fits,
    is_lost,
    is_patrons,
    mark_bar,
    outcome_for,
)
from firstblow.rules.common.tables import TAINT_RISK, consult, misfortune
from firstblow.rules.common.wounds import cure, mend

DISAPPROVAL: Final = "disapproval"  # beyond the 1 with which each day begins
KEPT_ON: Final = 12  # a failed check this high does not lose the spell
FAILED: Final = -1000


def roll_bonds(arbiter: Arbiter, fight: Fight) -> None:
    """The bond was made long before, so it is rolled only where the fight file does not give it."""
    for figure in fight.figures:
        casting, given = figure.prowess.casting, figure.creature.bond
        if figure.creature.patron is not None and casting is not None and not figure.count(BOND):
            roll = arbiter.prepare(Why.BOND, figure, D20)
            roll.modify_all(casting.modifiers)
            figure.tally(BOND, arbiter.roll(roll) if given is None else given)


def cast(arbiter: Arbiter, fight: Fight, caster: Figure) -> None:
    """One that the pack does not have is paid for like any other, and the referee says what it does."""
    arbiter.pause(fight)
    order, casting = caster.plan.cast, caster.prowess.casting
    if order is None or casting is None or not caster.able:
        return
    spell = fight.rules.spells.get(order.spell)
    level = order.level if spell is None else spell.level
    fight.eventful = True
    arbiter.note(Deed.CASTS, caster, None, order.spell)
    if fight.rules.spell_checks:
        result = spell_check(arbiter, fight, caster, casting, order, level)
    else:
        result = casting.level
        if spell is None or not spell.power:
            caster.tally(f"slot {level}", 1)
    if spell is not None and result != FAILED:
        work(arbiter, fight, caster, spell, result)


def spell_check(
    arbiter: Arbiter, fight: Fight, caster: Figure, casting: Casting, order: Cast, level: int
) -> int:
    """A natural 20 adds the caster's level again. Ruling: a spell ruled a success has its least result."""
    spell = fight.rules.spells.get(order.spell)
    for ability, points in order.burn:
        spend(arbiter, caster, ability, points)
    arbiter.pause(fight)
    roll = check_roll(arbiter, caster, casting, order, level)
    roll.number = 10 + 2 * level if spell is None else spell.results[0][0]
    passed = arbiter.check(roll)
    natural, least, top = roll.natural, roll.number, roll.natural == roll.dice.highest
    if roll.skipped:
        return FAILED
    total = (
        least - int(not passed) if natural == UNSEEN else roll.total(natural) + (casting.level if top else 0)
    )
    in_range = natural != UNSEEN and natural <= 1 + (caster.count(DISAPPROVAL) if casting.divine else 0)
    if in_range or total < least:
        arbiter.note(Deed.SPELL_FAILS, caster, None, order.spell)
        pay_for_failure(arbiter, fight, caster, casting, order, natural if in_range else 0, total)
        total = FAILED
    if spell is not None and spell.disapproval:
        displease(arbiter, caster, spell.disapproval)
    if is_patrons(caster, order.spell):
        tempt_patron(arbiter, fight, caster)
    return total


def check_roll(arbiter: Arbiter, caster: Figure, casting: Casting, order: Cast, level: int) -> Roll:
    """Spellburn is +1 a point, but for the points that recall a lost spell."""
    training, spell = caster.prowess.training, caster.rules.spells.get(order.spell)
    steps = sum([mark.condition.steps for mark in caster.marks])
    roll = arbiter.prepare(
        Why.SPELL, caster, plain_dice(1, step(20 if training is None else training.action_die, steps))
    )
    roll.detail = order.spell
    roll.watch = EVERY
    roll.heed_naturals(1000)
    roll.modify_all(casting.modifiers)
    roll.modify("spellburn", burned(order) - (level if is_lost(caster, order.spell) else 0))
    roll.modify("Luck", luck_modifier(caster) if spell is not None and spell.luck else 0)
    patron = caster.creature.patron
    roll.modify("bond", bond_of(caster)[1] if patron is not None and order.spell == patron.invoke else 0)
    return roll


def pay_for_failure(
    arbiter: Arbiter,
    fight: Fight,
    caster: Figure,
    casting: Casting,
    order: Cast,
    ill_natural: int,
    total: int,
) -> None:
    """A cleric's range of disapproval grows, and a roll within it brings a d4 a pip. A wizard may lose the spell."""
    if casting.divine:
        displease(arbiter, caster, 1)
        if ill_natural:
            consult(
                arbiter,
                fight,
                DISAPPROVAL,
                caster,
                caster,
                plain_dice(ill_natural, 4),
                -luck_modifier(caster),
            )
        return
    if ill_natural or (total < KEPT_ON and not is_patrons(caster, order.spell)):
        caster.ledger[f"lost {order.spell}"] = 1
        arbiter.note(Deed.SPELL_LOST, caster, None, order.spell)
    if ill_natural:
        misfortune(arbiter, fight, "mishap", caster)
    if ill_natural and order.burn:
        misfortune(arbiter, fight, "corruption", caster)


def displease(arbiter: Arbiter, cleric: Figure, points: int) -> None:
    cleric.tally(DISAPPROVAL, points)
    if arbiter.listening:
        arbiter.tell(Spent(cleric.id, DISAPPROVAL, points, 1 + cleric.count(DISAPPROVAL)))


def tempt_patron(arbiter: Arbiter, fight: Fight, caster: Figure) -> None:
    """The chance of taint is 1% at the first call, and 1% more at each until it comes."""
    caster.tally(INVOKED, 1)
    caster.tally(TAINT_RISK, 1)
    arbiter.pause(fight)
    roll = arbiter.prepare(Why.TAINT, caster, D100)
    roll.number = caster.count(TAINT_RISK)
    roll.sense = Sense.AT_MOST
    if arbiter.check(roll):
        misfortune(arbiter, fight, "taint", caster)


def work(arbiter: Arbiter, fight: Fight, caster: Figure, spell: Spell, result: int) -> None:
    """Ruling: it takes those who were named first, and then others that it fits in the first one's zone."""
    arbiter.pause(fight)
    named = [target for target in caster.plan.targets if not mark_bar(fight, caster, spell, target)]
    outcome = outcome_for(spell, in_band(spell.results, result), caster, named[0]) if named else None
    if outcome is None or not turns(arbiter, caster, outcome, named[0]):
        arbiter.note(Deed.UNTOUCHED, caster, None, spell.name)
        return
    others = [each for each in fight.figures if each.zone == named[0].zone and each.rider is None]
    victims: list[Figure] = []
    for each in named + others:
        if (
            each not in victims
            and not mark_bar(fight, caster, spell, each)
            and fits(spell, outcome, caster, each)
        ):
            victims.append(each)
    if outcome.count is not None:
        victims = victims[
            : measure(arbiter, Why.AFFECTED, caster, spell, outcome.count, 1, outcome.count_plus_level)
        ]
    if victims:
        affect(arbiter, fight, caster, spell, outcome, victims, result)


def turns(arbiter: Arbiter, caster: Figure, outcome: Outcome, target: Figure) -> bool:
    if not outcome.needs:
        return True
    roll = arbiter.prepare(Why.TURNING, caster, TWO_D6)
    roll.whom = target.id
    roll.number = outcome.needs
    return arbiter.check(roll)


def measure(
    arbiter: Arbiter, why: Why, caster: Figure, spell: Spell, dice: Dice, times: int, plus_level: bool
) -> int:
    level = 0 if caster.prowess.casting is None or not plus_level else caster.prowess.casting.level
    if dice.lowest == dice.highest:
        return dice.lowest * times + level
    roll = arbiter.prepare(why, caster, dice if times == 1 else dice.times(times))
    roll.detail = spell.name
    roll.modify("level", level)
    return max(0, arbiter.roll(roll))


def affect(
    arbiter: Arbiter,
    fight: Fight,
    caster: Figure,
    spell: Spell,
    outcome: Outcome,
    victims: list[Figure],
    dc: int,
) -> None:
    effect, casting = outcome.effect, caster.prowess.casting
    times = max(1, casting.level) if outcome.per_level and casting is not None else 1
    if effect.text and arbiter.listening and not effect.save and not effect.slays:
        for victim in [each for each in victims if not spared(each, effect)]:
            arbiter.tell(Befell(victim.id, spell.name, effect.text))
    for victim in [each for each in victims if not spared(each, effect)]:
        hit_dice = min(outcome.heals_hit_dice, max(1, victim.prowess.hit_dice))
        dice = plain_dice(hit_dice, victim.creature.hit_die) if hit_dice else effect.heals
        if dice is not None and victim.hp < victim.max_hp:
            points = measure(arbiter, Why.HEALING, caster, spell, dice, times, outcome.plus_level)
            mend(arbiter, fight, victim, points, spell.name)
        for name in effect.cures:
            cure(arbiter, fight, victim, name)
    points = 0 if effect.damage is None else 1
    if effect.damage is not None and not fight.rules.hit_kills:
        points = measure(arbiter, Why.DAMAGE, caster, spell, effect.damage, times, outcome.plus_level)
    visit(arbiter, fight, effect, caster, victims, points, dc)
