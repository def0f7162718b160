"""What a power does to the victims that have been settled on: its dice, its healing and its effect."""

from typing import Final

from firstblow.dice import Dice, plain_dice
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Status, Why
from firstblow.model.events import Befell
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.powers import Effect, Outcome, Power
from firstblow.rules.common.concentration import sustain
from firstblow.rules.common.effects import apply_to_each, roll_effect_damage, spared
from firstblow.rules.common.wounds import mend

LIFE_BONUS: Final = 2  # and the spell's level, for a cleric of the Life domain


def level_of(caster: Figure, spell: Power) -> int:
    if spell.fixed_level:
        return spell.least_level
    if spell.natural:
        return caster.prowess.level or caster.prowess.hit_dice
    return max(spell.least_level, 0 if caster.prowess.casting is None else caster.prowess.casting.level)


def takes_a_slot(caster: Figure, spell: Power) -> bool:
    """It is no cantrip, power or potion."""
    return not spell.innate and (spell.heightened or caster.rules.spells.get(spell.name) is spell)


def ability_added(caster: Figure, spell: Power) -> list[tuple[str, int]]:
    casting = caster.prowess.casting
    return casting.ability if spell.adds_ability and casting is not None else []


def roll_amount(
    arbiter: Arbiter, why: Why, caster: Figure, spell: Power, dice: Dice, times: int, plus_level: bool
) -> int:
    level = level_of(caster, spell) if plus_level else 0
    if dice.lowest == dice.highest:
        return dice.lowest * times + level
    roll = arbiter.prepare(why, caster, dice if times == 1 else dice.times(times))
    roll.detail = spell.name
    roll.modify("level", level)
    if why is Why.HEALING:
        roll.modify_all(ability_added(caster, spell))
    if why is Why.HEALING and caster.creature.heals_more and takes_a_slot(caster, spell):
        roll.modify("life", LIFE_BONUS + spell.level_for(caster))
    elif why is Why.DAMAGE and len(caster.creature.spell_damage) and takes_a_slot(caster, spell):
        roll.modify_all(caster.creature.spell_damage)
    return max(0, arbiter.roll(roll))


def affect(
    arbiter: Arbiter,
    fight: Fight,
    caster: Figure,
    spell: Power,
    outcome: Outcome,
    victims: list[Figure],
    dc: int,
    darts: int = 1,
    instead: Effect | None = None,
) -> None:
    if not victims:
        return
    effect = instead or outcome.effect
    times = darts * (max(1, level_of(caster, spell)) if outcome.per_level else 1)
    if arbiter.listening and is_worth_telling(effect):
        for victim in [each for each in victims if not spared(each, effect)]:
            arbiter.tell(Befell(victim.id, spell.name, effect.text))
    if effect.heals is not None or outcome.heals_hit_dice:
        patients = [each for each in victims if not spared(each, effect) and each.hp < each.max_hp]
        heal_all(arbiter, fight, caster, spell, outcome, patients, times)
    if effect.damage is not None and not fight.rules.hit_kills:
        points = roll_amount(arbiter, Why.DAMAGE, caster, spell, effect.damage, times, outcome.plus_level)
    else:
        points = roll_effect_damage(arbiter, fight, effect, caster)
    apply_to_each(arbiter, fight, effect, caster, victims, points, dc, times)
    if spell.concentration and caster.hp:
        sustain(caster, effect.condition, victims)


def heal_all(
    arbiter: Arbiter,
    fight: Fight,
    caster: Figure,
    spell: Power,
    outcome: Outcome,
    patients: list[Figure],
    times: int,
) -> None:
    patients = [each for each in patients if takes_healing(arbiter, each, spell)]
    shares: list[int] = []
    for place, patient in enumerate(patients):
        hit_dice = min(outcome.heals_hit_dice, max(1, patient.prowess.hit_dice))
        dice = plain_dice(hit_dice, patient.creature.hit_die) if hit_dice else outcome.effect.heals
        assert dice is not None
        if not shares:
            points = roll_amount(arbiter, Why.HEALING, caster, spell, dice, times, outcome.plus_level)
            shares = share_out(points, patients, caster, outcome) if outcome.shared else []
        points = shares[place] if shares else min(points, room_to_heal(patient, outcome))
        mend(arbiter, fight, patient, points, spell.name)
    heals_another = caster.creature.heals_itself and any(each is not caster for each in patients)
    if heals_another and takes_a_slot(caster, spell):
        mend(arbiter, fight, caster, LIFE_BONUS + spell.level_for(caster), spell.name)


def room_to_heal(patient: Figure, outcome: Outcome) -> int:
    return max(0, (patient.max_hp // 2 if outcome.up_to_half else patient.max_hp) - patient.hp)


def share_out(points: int, patients: list[Figure], caster: Figure, outcome: Outcome) -> list[int]:
    """Ruling: each point goes to the weakest of those who were named, and once they are served to the weakest other."""
    shares = [0] * len(patients)
    for _ in range(points):
        needs = [
            (int(each not in caster.plan.targets), int(each.hp) + shares[place], place)
            for place, each in enumerate(patients)
            if shares[place] < room_to_heal(each, outcome)
        ]
        if not needs:
            break
        shares[min(needs)[2]] += 1
    return shares


def is_worth_telling(effect: Effect) -> bool:
    """Its words say more than the log will anyway, and no save may belie them."""
    return (
        effect.text not in ("", f"is {effect.condition}", "is healed")
        and not effect.save
        and not effect.fells()
    )


def takes_healing(arbiter: Arbiter, figure: Figure, spell: Power) -> bool:
    """Where it is wasted on the living, the log says so."""
    if can_be_healed(figure):
        return True
    if arbiter.listening and figure.status is not Status.DEAD:
        arbiter.tell(Befell(figure.id, spell.name, "cannot be healed by magic"))
    return False


def can_be_healed(figure: Figure) -> bool:
    return figure.status is not Status.DEAD and not any(mark.condition.no_healing for mark in figure.marks)
