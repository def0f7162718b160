"""Saving throws."""

from typing import Final

from firstblow.dice import Dice
from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Deed, Why
from firstblow.model.events import Befell
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.powers import Effect
from firstblow.model.roll import EVERY, TWO_D6, UNSEEN, Roll, die_stepped
from firstblow.rules.common.bonus_dice import add_bonus_dice
from firstblow.rules.common.guard import wards_against
from firstblow.rules.common.luck import burn_for_a_life, modifier_lost
from firstblow.rules.common.resistance import (
    harm_of_effect,
    save_bonuses,
)
from firstblow.rules.common.wounds import cure

SAVES_WITH: Final = {"fort": "stamina", "ref": "agility", "will": "personality"}
SECOND_SAVE: Final = "a second save"
MAGICAL: Final = ("spells", "wands", "petrify")


def check_die(figure: Figure, sides: int = 20) -> Dice:
    """Stepped by its conditions."""
    return die_stepped(sides, sum([mark.condition.check_steps for mark in figure.marks]))


def save(arbiter: Arbiter, figure: Figure, kind: str, against: str, bonus: int = 0, dc: int = 0) -> bool:
    roll = save_roll(arbiter, figure, kind, against, bonus, dc)
    return roll is not None and makes_save(arbiter, figure, roll)


def makes_save(arbiter: Arbiter, figure: Figure, roll: Roll) -> bool:
    add_bonus_dice(arbiter, roll, figure)
    return arbiter.check(roll)


def save_roll(
    arbiter: Arbiter,
    figure: Figure,
    kind: str,
    against: str,
    bonus: int = 0,
    dc: int = 0,
    source: Figure | None = None,
    harm: list[str] | None = None,
) -> Roll | None:
    """The table's number or more, on a d20 or on 2d6; or a d20 and the bonus against a DC. None is a sure failure.

    Ruling: what is magical, for B/X's Wisdom, is any spell, any wand and petrification.
    """
    rules, magical = figure.rules, kind in MAGICAL or (harm is not None and "spells" in harm)
    bonuses = (
        save_bonuses(figure, [kind, *(harm or [])]) if figure.marks or figure.creature.saves_against else []
    )
    kind = rules.save_names[kind]
    for mark in figure.marks:
        if kind in mark.condition.fails:
            return None
    on_a_d20 = len(figure.marks) > 0 and rules.save_dice.highest == 20
    roll = arbiter.prepare(Why.SAVE, figure, check_die(figure) if on_a_d20 else rules.save_dice)
    roll.detail = against
    roll.number = dc if rules.saves_against_dc else figure.prowess.saves[kind]
    if rules.saves_against_dc:
        roll.modify(kind.title(), figure.prowess.saves[kind])
    if rules.naturals_on_saves:
        roll.heed_naturals()
    if rules.ability_loss and figure.ledger:
        roll.modify(f"lost {SAVES_WITH[kind].title()}", modifier_lost(figure, SAVES_WITH[kind]))
    roll.modify(against, bonus)
    roll.modify_all(bonuses)
    if magical:
        roll.modify_all(figure.creature.magic_saves)
    for mark in figure.marks:
        if wards_against(mark.condition, figure, source):
            roll.modify(mark.condition.name, mark.condition.save + mark.condition.magic_save * int(magical))
    return roll


def roll_against(
    arbiter: Arbiter, figure: Figure, effect: Effect, dc: int, source: Figure | None
) -> Roll | None:
    """None if it has no save."""
    if not effect.save_by_row:
        harm = harm_of_effect(effect)
        return (
            save_roll(arbiter, figure, effect.save, effect.name, effect.save_bonus, dc, source, harm)
            if effect.save
            else None
        )
    if figure.prowess.row not in effect.save_by_row:
        return None
    roll = arbiter.prepare(Why.SAVE, figure, TWO_D6)
    roll.detail = effect.name
    roll.number = effect.save_by_row[figure.prowess.row]
    return roll


def save_chance(arbiter: Arbiter, figure: Figure, effect: Effect) -> float:
    roll = roll_against(arbiter, figure, effect, effect.dc, None)
    if roll is None:
        return 0.0
    add_bonus_dice(None, roll, figure)
    return roll.chance()


def resists(arbiter: Arbiter, fight: Fight, figure: Figure, effect: Effect, dc: int, source: Figure) -> bool:
    if effect.save and effect.type in figure.creature.always_saves:
        if arbiter.listening:
            arbiter.tell(Befell(figure.id, effect.name, f"saves against {effect.type} with no roll"))
        return True
    roll = roll_against(arbiter, figure, effect, dc, source)
    in_a_pinch = fight.rules.luck_burning and figure.creature.player and effect.fells()
    if roll is not None:
        roll.watch = EVERY if in_a_pinch else UNSEEN
        if makes_save(arbiter, figure, roll) or (
            in_a_pinch and burn_for_a_life(arbiter, fight, figure, roll)
        ):
            return True
        if has_second_try(arbiter, figure, effect):
            again = roll_against(arbiter, figure, effect, dc, source)
            if again is not None and makes_save(arbiter, figure, again):
                return True
    return effect.save != "" and not effect.save_by_row and use_legendary_resistance(arbiter, figure, effect)


def has_second_try(arbiter: Arbiter, figure: Figure, effect: Effect) -> bool:
    """Advantage on a save is a second roll. Unbidden, a fighter spends his on the first that he fails."""
    creature = figure.creature
    if len(creature.advantage_against) and effect.condition in creature.advantage_against:
        return True
    if not creature.second_saves or figure.count(ledger.cast(SECOND_SAVE)) >= creature.second_saves:
        return False
    if arbiter.choose(Why.OFFER, figure, ["roll the save again", "keep it"], 0):
        return False
    figure.tally(ledger.cast(SECOND_SAVE), 1)
    return True


def use_legendary_resistance(arbiter: Arbiter, figure: Figure, effect: Effect) -> bool:
    """Legendary resistance makes a failed save a success. Unbidden, it is kept for what is worse than damage."""
    legend = figure.creature.legend
    if legend is None or figure.count(ledger.LEGENDARY_RESISTANCES) >= legend.resistances:
        return False
    grave = effect.condition != "" or any(kind.harms for kind in effect.kinds)
    if arbiter.choose(Why.RESIST, figure, ["resist", "suffer it"], 0 if grave else 1):
        return False
    figure.tally(ledger.LEGENDARY_RESISTANCES, 1)
    arbiter.note(Deed.DEFIES, figure, None, effect.name)
    return True


def shake_off(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """Some saves are made again as each of the victim's turns ends."""
    for kind, condition in ledger.read_shakes_off(figure.ledger):
        arbiter.pause(fight)
        key = ledger.shakes_off(kind, condition)
        if not figure.standing() or not figure.count(key):
            continue
        if figure.mark_of(condition) is None or save(
            arbiter, figure, kind, f"being {condition}", 0, figure.count(key)
        ):
            del figure.ledger[key]
            cure(arbiter, fight, figure, condition)
