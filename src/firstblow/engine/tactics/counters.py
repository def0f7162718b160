"""Automatic play in a spell duel: whether to give up a turn to counter, and with what."""

from firstblow.engine.tactics.spells import is_among_friends
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.powers import Power
from firstblow.model.roll import die_stepped
from firstblow.rules.common.spell_limits import is_invocation, is_lost, likely_outcome, listed_spells


def best_counter(fight: Fight, defender: Figure, attacker: Figure, spells: list[Power]) -> Power | None:
    """Against a spell at its side it tries the counter likeliest to work, if that has over one chance in three.

    Of equals it takes one that strikes back. It spends nothing that it would not in its own turn: it recalls no lost
    spell, calls on no patron that it does not list, and brings no area down on a friend.
    """
    order = attacker.plan.cast
    attack = None if order is None else fight.rules.spells[order.spell]
    if attack is None or not threatens(attacker, attack, defender) or has_better_to_do(defender, attack):
        return None
    best: Power | None = None
    best_worth = 1 / 3
    for spell in spells:
        worth = chance_to_cast(defender, spell) + (0.01 if spell.at == "foes" else 0.0)
        if worth > best_worth and is_cheap(fight, defender, attacker, spell):
            best, best_worth = spell, worth
    return best


def threatens(attacker: Figure, spell: Power, defender: Figure) -> bool:
    plan = attacker.plan
    friends = [each for each in [*plan.targets, *plan.caught] if each.allegiance == defender.allegiance]
    return any(likely_outcome(spell, attacker, each) is not None for each in friends)


def has_better_to_do(defender: Figure, attack: Power) -> bool:
    """It would give up a spell of its own that is two levels greater."""
    return any(each.at == "foes" and each.level >= attack.level + 2 for each in listed_spells(defender))


def is_cheap(fight: Fight, defender: Figure, attacker: Figure, spell: Power) -> bool:
    if is_lost(defender, spell.name) or is_among_friends(fight, defender, spell, attacker):
        return False
    return not is_invocation(defender, spell.name) or spell.name in defender.creature.spells


def chance_to_cast(caster: Figure, spell: Power) -> float:
    casting, training = caster.prowess.casting, caster.prowess.training
    bonus = 0 if casting is None else sum([amount for _, amount in casting.modifiers])
    steps = sum([mark.condition.steps for mark in caster.marks])
    die = die_stepped(20 if training is None else training.action_dice[0], steps)
    return die.at_least(max(2, spell.results[0][0] - bonus))
