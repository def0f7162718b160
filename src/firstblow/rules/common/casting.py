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
from firstblow.rules.common.luck import luck_modifier, spend, waste
from firstblow.rules.common.spellcraft import (
    BOND,
    COMPOSED_AT,
    INVOKED,
    SUSTAINS,
    bond_of,
    burned,
    fits,
    is_invocation,
    is_lost,
    is_patrons,
    mark_bar,
    outcome_for,
    reaches,
)
from firstblow.rules.common.tables import TAINT_RISK, consult, misfortune
from firstblow.rules.common.wounds import cure, impose, mend

DISAPPROVAL: Final = "disapproval"  # beyond the 1 with which each day begins
KEPT_ON: Final = 12  # a failed check this high does not lose the spell
GREAT_BURN: Final = 20
FAILED: Final = -1000


def roll_bonds(arbiter: Arbiter, fight: Fight) -> None:
    """The bond was made long before, so it is rolled only where the fight file does not give it.

    On a natural 1 there is none, and the patron leaves a taint.
    """
    for figure in fight.figures:
        casting, given = figure.prowess.casting, figure.creature.bond
        if figure.creature.patron is not None and casting is not None and not figure.count(BOND):
            roll = arbiter.prepare(Why.BOND, figure, D20)
            roll.modify_all(casting.modifiers)
            check = arbiter.roll(roll) if given is None else given
            spurned = given is None and check - roll.bonus == 1
            figure.tally(BOND, 1 if spurned else check)
            if spurned:
                misfortune(arbiter, fight, "taint", figure)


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
        if spell.first and result >= spell.first[0][0]:
            work(arbiter, fight, caster, spell, in_band(spell.first, result), result)
        work(arbiter, fight, caster, spell, in_band(spell.results, result), result)
    if any(caster.score(ability) == 0 for ability, _ in order.burn) and caster.standing():
        impose(arbiter, fight, caster, "spent", 0)


def spell_check(
    arbiter: Arbiter, fight: Fight, caster: Figure, casting: Casting, order: Cast, level: int
) -> int:
    """The total, or FAILED. A natural 1 fails whatever the total, as does any in a cleric's range of disapproval."""
    spell = fight.rules.spells.get(order.spell)
    for ability, points in order.burn:
        spend(arbiter, caster, ability, points)
    arbiter.pause(fight)
    roll = check_roll(arbiter, caster, casting, order, level)
    roll.number = least = 10 + 2 * level if spell is None else spell.results[0][0]
    natural, total = throw_check(arbiter, caster, casting, order, roll)
    if total == FAILED:
        return FAILED
    ill = natural != UNSEEN and natural <= 1 + (caster.count(DISAPPROVAL) if casting.divine else 0)
    if ill and natural > 1:
        remark(arbiter, caster, order, "has rolled within the range of disapproval")
    if ill or total < least:
        arbiter.note(Deed.SPELL_FAILS, caster, None, order.spell)
        if casting.divine:
            meet_disapproval(arbiter, fight, caster, natural if ill else 0)
        else:
            miscast(arbiter, fight, caster, order, ill, total)
        total = FAILED
    if spell is not None and spell.disapproval:
        displease(arbiter, caster, spell.disapproval)
    if is_patrons(caster, order.spell):
        tempt_patron(arbiter, fight, caster, order.spell)
    return total


def throw_check(
    arbiter: Arbiter, caster: Figure, casting: Casting, order: Cast, roll: Roll
) -> tuple[int, int]:
    """The natural and the total. A natural 20, or 20 points of spellburn, adds the caster's level again.

    Ruling: on a larger die that is the top face, and a smaller has none. A ruled success has the least result.
    """
    if burned(order) >= GREAT_BURN:
        natural, total = 20, roll.total(20) + casting.level
        remark(arbiter, caster, order, f"has burned enough for a natural 20: the check is {total}")
        return natural, total
    passed = arbiter.check(roll)
    natural = roll.natural
    if natural == UNSEEN:
        return UNSEEN, FAILED if roll.skipped else roll.number - int(not passed)
    total = roll.total(natural)
    if natural >= 20 and natural == roll.dice.highest:
        total += casting.level
        remark(
            arbiter,
            caster,
            order,
            f"adds +{casting.level} level for a natural {natural}: the check is {total}",
        )
    return natural, total


def remark(arbiter: Arbiter, caster: Figure, order: Cast, text: str) -> None:
    if arbiter.listening:
        arbiter.tell(Befell(caster.id, order.spell, text))


def check_roll(arbiter: Arbiter, caster: Figure, casting: Casting, order: Cast, level: int) -> Roll:
    """Spellburn is +1 a point, but for the points that recall a lost spell."""
    training, spell = caster.prowess.training, caster.rules.spells.get(order.spell)
    steps = sum([mark.condition.steps for mark in caster.marks])
    sides = 20 if training is None else training.action_dice[caster.dice_spent]
    roll = arbiter.prepare(Why.SPELL, caster, plain_dice(1, step(sides, steps)))
    roll.detail = order.spell
    roll.watch = EVERY
    roll.heed_naturals(1000)
    roll.modify_all(casting.modifiers)
    roll.modify("spellburn", burned(order) - (level if is_lost(caster, order.spell) else 0))
    roll.modify("Luck", luck_modifier(caster) if spell is not None and spell.luck else 0)
    roll.modify("bond", bond_of(caster)[1] if is_invocation(caster, order.spell) else 0)
    return roll


def meet_disapproval(arbiter: Arbiter, fight: Fight, cleric: Figure, pips: int) -> None:
    """Every failure widens the range, and a natural within it brings a d4 a pip on the table."""
    displease(arbiter, cleric, 1)
    if pips:
        consult(arbiter, fight, DISAPPROVAL, cleric, cleric, plain_dice(pips, 4), -luck_modifier(cleric))


def miscast(arbiter: Arbiter, fight: Fight, caster: Figure, order: Cast, natural_1: bool, total: int) -> None:
    """Under 12 the spell is lost, unless it is a patron's. A 1 brings a mishap, and with spellburn corruption too."""
    spell = fight.rules.spells.get(order.spell)
    losable = spell is None or not spell.power
    if losable and (natural_1 or (total < KEPT_ON and not is_patrons(caster, order.spell))):
        caster.ledger[f"lost {order.spell}"] = 1
        arbiter.note(Deed.SPELL_LOST, caster, None, order.spell)
    if natural_1:
        misfortune(
            arbiter, fight, "invocation mishap" if is_invocation(caster, order.spell) else "mishap", caster
        )
    if natural_1 and order.burn:
        waste(arbiter, caster, order.burn[0][0], 0)
        misfortune(arbiter, fight, "corruption", caster)


def displease(arbiter: Arbiter, cleric: Figure, points: int) -> None:
    cleric.tally(DISAPPROVAL, points)
    if arbiter.listening:
        arbiter.tell(Spent(cleric.id, DISAPPROVAL, points, 1 + cleric.count(DISAPPROVAL)))


def tempt_patron(arbiter: Arbiter, fight: Fight, caster: Figure, spell: str) -> None:
    """The chance of taint is 1% at the first call, and 1% more at each until it comes."""
    caster.tally(INVOKED, 1)
    if not is_invocation(caster, spell):
        caster.tally(f"granted {spell}", 1)
    caster.tally(TAINT_RISK, 1)
    arbiter.pause(fight)
    roll = arbiter.prepare(Why.TAINT, caster, D100)
    roll.number = caster.count(TAINT_RISK)
    roll.sense = Sense.AT_MOST
    if arbiter.check(roll):
        misfortune(arbiter, fight, "taint", caster)


def work(
    arbiter: Arbiter, fight: Fight, caster: Figure, spell: Spell, band: list[Outcome], result: int
) -> None:
    """Ruling: it takes those who were named first, and then others that it fits in the first one's zone."""
    arbiter.pause(fight)
    named = aimed_at(fight, caster, spell, band)
    outcome = outcome_for(spell, band, caster, named[0]) if named else None
    outcome = outcome if outcome is not None and reaches(fight, caster, outcome, named[0]) else None
    if outcome is None or not turns(arbiter, caster, outcome, named[0]):
        arbiter.note(Deed.UNTOUCHED, caster, None, spell.name)
        return
    others = [each for each in fight.figures if each.zone == named[0].zone and each.rider is None]
    others = [each for each in others if not spared(each, outcome.effect)]
    victims: list[Figure] = []
    for each in named + others:
        if (
            each not in victims
            and not mark_bar(fight, caster, spell, each)
            and fits(spell, outcome, caster, each)
            and reaches(fight, caster, outcome, each)
        ):
            victims.append(each)
    if outcome.count is not None:
        victims = victims[
            : measure(arbiter, Why.AFFECTED, caster, spell, outcome.count, 1, outcome.count_plus_level)
        ]
    if victims:
        dc = result if fight.rules.spell_checks else caster_dc(caster) or outcome.effect.dc
        affect(arbiter, fight, caster, spell, outcome, victims, dc)


def caster_dc(caster: Figure) -> int:
    return 0 if caster.prowess.casting is None else caster.prowess.casting.dc


def aimed_at(fight: Fight, caster: Figure, spell: Spell, band: list[Outcome]) -> list[Figure]:
    """Ruling: a spell whose foes have all fallen since it was declared goes to the first other that it fits."""
    named = [target for target in caster.plan.targets if not mark_bar(fight, caster, spell, target)]
    if named or spell.at != "foes":
        return named
    for foe in fight.figures:
        outcome = outcome_for(spell, band, caster, foe)
        fitting = outcome is not None and not spared(foe, outcome.effect)
        if fitting and foe.rider is None and not mark_bar(fight, caster, spell, foe):
            return [foe]
    return []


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
    if spell.concentration and caster.hp:
        sustain(caster, effect.condition, victims)


def sustain(caster: Figure, condition: str, bearers: list[Figure]) -> None:
    for bearer in bearers:
        if bearer.mark_of(condition) is not None:
            caster.ledger[f"{SUSTAINS} {bearer.id} {condition}"] = 1
            caster.ledger[COMPOSED_AT] = caster.hp
