"""DCC's spell check, and what a failure costs a wizard, a cleric or one who calls on a patron."""

from typing import Final

from firstblow.dice import plain_dice
from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.dcc_training import Casting
from firstblow.model.enums import Deed, Sense, Status, Why
from firstblow.model.events import Befell, Spent
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.orders import Cast
from firstblow.model.powers import Power
from firstblow.model.roll import D20, D100, EVERY, UNSEEN, Roll, die_stepped
from firstblow.rules.common.luck import burn_for_a_life, lose_points_for_good, luck_modifier, spend
from firstblow.rules.common.mishap_tables import misfortune, roll_on_effect_table
from firstblow.rules.common.spell_limits import bond_of, burned, is_invocation, is_lost, is_patrons

DISAPPROVAL: Final = "disapproval"  # the name of the table, and of the score that the referee may set
KEPT_ON: Final = 12  # a failed check this high does not lose the spell
GREAT_BURN: Final = 20
FAILED: Final = -1000


def roll_bonds(arbiter: Arbiter, fight: Fight) -> None:
    """The bond was made long before, so it is rolled only where the fight file does not give it.

    On a natural 1 there is none, and the patron leaves a taint.
    """
    for figure in fight.figures:
        casting, given = figure.prowess.casting, figure.creature.bond
        if figure.creature.patron is not None and casting is not None and not figure.count(ledger.BOND):
            roll = arbiter.prepare(Why.BOND, figure, D20)
            roll.modify_all(casting.modifiers)
            check = arbiter.roll(roll) if given is None else given
            spurned = given is None and check - roll.bonus == 1
            figure.tally(ledger.BOND, 1 if spurned else check)
            if given is None and arbiter.listening:
                arbiter.tell(Befell(figure.id, "bond", bond_in_words(figure)))
            if spurned:
                misfortune(arbiter, fight, "taint", figure)


def bond_in_words(figure: Figure) -> str:
    uses, _, _, days = bond_of(figure)
    often = "once" if uses == 1 else f"{uses} times"
    span = "a day" if days == 1 else f"in {days} days"
    return f"may invoke the patron {often} {span}" if uses else "has no bond with the patron"


def spell_check(
    arbiter: Arbiter, fight: Fight, caster: Figure, casting: Casting, order: Cast, level: int
) -> int:
    """The total, or FAILED. A natural 1 fails whatever the total, as does any in a cleric's range of disapproval."""
    spell = fight.rules.spells.get(order.spell)
    for ability, points in order.burn:
        spend(arbiter, caster, ability, points)
        caster.ledger[ledger.SPELLBURNED] = 1
    arbiter.pause(fight)
    roll = check_roll(arbiter, caster, casting, order, level)
    roll.number = least = 10 + 2 * level if spell is None else spell.results[0][0]
    natural, total = throw_check(arbiter, caster, casting, order, roll)
    if total == FAILED:
        return FAILED
    ill = natural != UNSEEN and natural <= 1 + (caster.count(ledger.DISAPPROVAL) if casting.divine else 0)
    if ill and natural > 1:
        tell_of_spell(arbiter, caster, order, "has rolled within the range of disapproval")
    if (
        not ill
        and total < least
        and is_for_the_dying(caster)
        and burn_for_a_life(arbiter, fight, caster, roll)
    ):
        total = least
    if ill or total < least:
        arbiter.note(Deed.SPELL_FAILS, caster, None, order.spell)
        if casting.divine:
            meet_disapproval(arbiter, fight, caster, natural if ill else 0)
        else:
            miscast(arbiter, fight, caster, order, ill, total)
        total = FAILED
    if spell is not None and spell.disapproval:
        raise_disapproval(arbiter, caster, spell.disapproval)
    if is_patrons(caster, order.spell):
        tempt_patron(arbiter, fight, caster, order.spell)
    return total


def is_for_the_dying(caster: Figure) -> bool:
    return any(each.status is Status.DYING and each.side == caster.side for each in caster.plan.targets)


def scroll_check(arbiter: Arbiter, reader: Figure, spell: Power) -> int:
    """The total, or FAILED. Ruling: the reader makes the check, and a failure costs only the scroll."""
    casting = reader.prowess.casting or Casting("", 0, [], 0, [], False)
    order = Cast(spell.name, spell.level)
    roll = check_roll(arbiter, reader, casting, order, spell.level)
    roll.number = least = spell.results[0][0]
    natural, total = throw_check(arbiter, reader, casting, order, roll)
    if natural != 1 and total >= least:
        return total
    arbiter.note(Deed.SPELL_FAILS, reader, None, spell.name)
    return FAILED


def throw_check(
    arbiter: Arbiter, caster: Figure, casting: Casting, order: Cast, roll: Roll
) -> tuple[int, int]:
    """The natural and the total. A natural 20, or 20 points of spellburn, adds the caster's level again.

    Ruling: on a larger die that is the top face, and a smaller has none. A ruled success has the least result.
    """
    if burned(order) >= GREAT_BURN:
        natural, total = 20, roll.total(20) + casting.level
        tell_of_spell(arbiter, caster, order, f"has burned enough for a natural 20: the check is {total}")
        return natural, total
    passed = arbiter.check(roll)
    natural = roll.natural
    if natural == UNSEEN:
        return UNSEEN, FAILED if roll.skipped else roll.number - int(not passed)
    total = roll.total(natural)
    if natural >= 20 and natural == roll.dice.highest:
        total += casting.level
        tell_of_spell(
            arbiter,
            caster,
            order,
            f"adds +{casting.level} level for a natural {natural}: the check is {total}",
        )
    return natural, total


def tell_of_spell(arbiter: Arbiter, caster: Figure, order: Cast, text: str) -> None:
    if arbiter.listening:
        arbiter.tell(Befell(caster.id, order.spell, text))


def check_roll(arbiter: Arbiter, caster: Figure, casting: Casting, order: Cast, level: int) -> Roll:
    """Spellburn is +1 a point, but for the points that recall a lost spell."""
    training, spell = caster.prowess.training, caster.rules.spells.get(order.spell)
    steps = sum([mark.condition.steps for mark in caster.marks])
    sides = 20 if training is None else training.action_dice[caster.dice_spent]
    roll = arbiter.prepare(Why.SPELL, caster, die_stepped(sides, steps))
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
    raise_disapproval(arbiter, cleric, 1)
    if pips:
        roll_on_effect_table(
            arbiter, fight, DISAPPROVAL, cleric, cleric, plain_dice(pips, 4), -luck_modifier(cleric)
        )


def miscast(arbiter: Arbiter, fight: Fight, caster: Figure, order: Cast, natural_1: bool, total: int) -> None:
    """Under 12 the spell is lost, unless it is a patron's. A 1 brings a mishap, and with spellburn corruption too."""
    spell = fight.rules.spells.get(order.spell)
    losable = spell is None or not spell.innate
    if losable and (natural_1 or (total < KEPT_ON and not is_patrons(caster, order.spell))):
        caster.ledger[ledger.lost(order.spell)] = 1
        arbiter.note(Deed.SPELL_LOST, caster, None, order.spell)
    if natural_1:
        misfortune(
            arbiter, fight, "invocation mishap" if is_invocation(caster, order.spell) else "mishap", caster
        )
    if natural_1 and order.burn:
        lose_points_for_good(arbiter, caster, order.burn[0][0], 0)
        misfortune(arbiter, fight, "corruption", caster)


def raise_disapproval(arbiter: Arbiter, cleric: Figure, points: int) -> None:
    cleric.tally(ledger.DISAPPROVAL, points)
    if arbiter.listening:
        arbiter.tell(Spent(cleric.id, DISAPPROVAL, points, 1 + cleric.count(ledger.DISAPPROVAL)))


def tempt_patron(arbiter: Arbiter, fight: Fight, caster: Figure, spell: str) -> None:
    """The chance of taint is 1% at the first call, and 1% more at each until it comes."""
    caster.tally(ledger.INVOKED, 1)
    if bond_of(caster)[3] > 1 and not caster.count(ledger.BOND_RENEWS_IN):
        caster.tally(ledger.BOND_RENEWS_IN, bond_of(caster)[3])
    if not is_invocation(caster, spell):
        caster.tally(ledger.granted(spell), 1)
    caster.tally(ledger.TAINT_RISK, 1)
    arbiter.pause(fight)
    roll = arbiter.prepare(Why.TAINT, caster, D100)
    roll.number = caster.count(ledger.TAINT_RISK)
    roll.sense = Sense.AT_MOST
    if arbiter.check(roll):
        misfortune(arbiter, fight, "taint", caster)
