"""Spells and items that friends use on one another when no foe is near."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Status
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.orders import Cast
from firstblow.model.powers import Power
from firstblow.model.ruleset import Item
from firstblow.rules.common.casting import cast
from firstblow.rules.common.gear import uses_carried
from firstblow.rules.common.spell_limits import likely_outcome, listed_spells, why_not_cast
from firstblow.rules.tactical.item_limits import why_not_use
from firstblow.rules.tactical.using import use


def cast_upon(arbiter: Arbiter, fight: Fight, caster: Figure, spell: Power, patient: Figure) -> bool:
    """Whether it could."""
    plan = caster.plan
    plan.begin(Action.CAST)
    plan.cast, plan.targets = Cast(spell.name, spell.level, ()), patient.alone
    if why_not_cast(fight, caster, plan):
        return False
    cast(arbiter, fight, caster)
    return True


def use_upon(arbiter: Arbiter, fight: Fight, user: Figure, item: Item, patient: Figure) -> bool:
    """Whether it could."""
    plan = user.plan
    plan.begin(Action.USE)
    plan.item, plan.targets = item.name, patient.alone
    if why_not_use(fight, user, plan):
        return False
    use(arbiter, fight, user)
    return True


def cure_the_doomed(arbiter: Arbiter, fight: Fight) -> None:
    """Once a fight is over, friends spend what they have on whoever would die of a slow poison or the like."""
    for patient in fight.figures:
        for friend in fight.figures if doom_of(patient) else []:
            if friend.able and friend.allegiance == patient.allegiance:
                try_each_cure(arbiter, fight, friend, patient)


def doom_of(figure: Figure) -> str:
    for mark in figure.marks:
        if mark.condition.fatal and figure.status is not Status.DEAD:
            return mark.condition.name
    return ""


def try_each_cure(arbiter: Arbiter, fight: Fight, healer: Figure, patient: Figure) -> None:
    """Spells, which a night brings back, come before items. There is time to walk over to the patient."""
    zone, healer.zone = healer.zone, patient.zone
    for spell in listed_spells(healer):
        if ends_its_doom(spell, healer, patient):
            cast_upon(arbiter, fight, healer, spell, patient)
    for item in uses_carried(healer):
        if ends_its_doom(item.spell, healer, patient):
            use_upon(arbiter, fight, healer, item, patient)
    healer.zone = zone


def ends_its_doom(spell: Power | None, healer: Figure, patient: Figure) -> bool:
    doom = doom_of(patient)
    outcome = likely_outcome(spell, healer, patient) if doom and spell is not None and spell.played else None
    return outcome is not None and any(kind.ends(doom, False) for kind in outcome.effect.kinds)
