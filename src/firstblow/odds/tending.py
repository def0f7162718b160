"""Healing between the rooms of a delve, by the spells and items of a fight."""

from typing import Final

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.powers import Power
from firstblow.model.ruleset import Item
from firstblow.rules.common.affecting import level_of
from firstblow.rules.common.gear import uses_carried
from firstblow.rules.common.spell_limits import likely_outcome, listed_spells
from firstblow.rules.tactical.first_aid import cast_upon, use_upon

MOST_DISAPPROVAL: Final = 3  # beyond the 1 with which a day begins
MOST_TRIES: Final = 20  # for each patient, since a power may cost nothing and heal nothing


class Healer:
    """Of a figure that has yet to join a fight."""

    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        figure.ledger = {ledger.as_key(key): count for key, count in figure.given_lasting}
        self.spells = sorted([each for each in listed_spells(figure) if is_a_cure(each)], key=spell_level)
        self.items = [each for each in uses_carried(figure) if is_a_remedy(each)]
        figure.ledger = {}


def is_a_remedy(item: Item) -> bool:
    spell = item.spell
    return spell is not None and is_a_cure(spell)


def spell_level(spell: Power) -> int:
    return spell.level


def is_a_cure(spell: Power) -> bool:
    for _, band in spell.results:
        for outcome in band:
            if outcome.heals():
                return spell.at != "foes" and not spell.disapproval
    return False


def tend(arbiter: Arbiter, fight: Fight, healers: list[Healer], party: list[Figure]) -> None:
    """The worst hurt comes first, and spells, which a night brings back, come before items."""
    for _ in range(MOST_TRIES * len(party)):
        hurt = sorted([each for each in party if each.standing() and each.hp < each.max_hp], key=share_left)
        if not treat_one(arbiter, fight, healers, hurt):
            return


def share_left(figure: Figure) -> float:
    return int(figure.hp) / int(figure.max_hp)


def treat_one(arbiter: Arbiter, fight: Fight, healers: list[Healer], hurt: list[Figure]) -> bool:
    for patient in hurt:
        for healer in healers:
            if healer.figure.able and cast_on(arbiter, fight, healer, patient):
                return True
        for healer in healers:
            if healer.figure.able and use_on(arbiter, fight, healer, patient):
                return True
    return False


def cast_on(arbiter: Arbiter, fight: Fight, healer: Healer, patient: Figure) -> bool:
    caster = healer.figure
    if caster.count(ledger.DISAPPROVAL) >= MOST_DISAPPROVAL:
        return False
    for spell in healer.spells:
        if is_wanted(spell, caster, patient) and cast_upon(arbiter, fight, caster, spell, patient):
            return True
    return False


def use_on(arbiter: Arbiter, fight: Fight, healer: Healer, patient: Figure) -> bool:
    user = healer.figure
    for item in healer.items:
        spell = item.spell
        is_of_use = spell is not None and is_wanted(spell, user, patient)
        if is_of_use and use_upon(arbiter, fight, user, item, patient):
            return True
    return False


def is_wanted(spell: Power, healer: Figure, patient: Figure) -> bool:
    """A cure is kept until half of the hit points are gone, or until its average would not be wasted."""
    outcome = likely_outcome(spell, healer, patient)
    if outcome is None:
        return False
    dice, level = outcome.effect.heals, level_of(healer, spell)
    if outcome.heals_hit_dice:
        mean = (
            min(outcome.heals_hit_dice, max(1, patient.prowess.hit_dice)) * (patient.creature.hit_die + 1) / 2
        )
    elif dice is not None:
        mean = dice.mean() * (level if outcome.per_level else 1) + (level if outcome.plus_level else 0)
    else:
        return False
    return patient.hp * 2 <= patient.max_hp or int(patient.max_hp - patient.hp) >= mean
