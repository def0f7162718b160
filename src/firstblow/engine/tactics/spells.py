"""Casting by a list: the first of a figure's listed spells that would do some good."""

from firstblow.engine.tactics.taking_alive import endangers, spared_by
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, Figures
from firstblow.model.orders import Cast
from firstblow.model.powers import Power
from firstblow.rules.common.areas import caught, friends_upon
from firstblow.rules.common.spell_limits import (
    is_invocation,
    likely_outcome,
    listed_spells,
    reaches,
    why_not_cast_on,
    why_not_spellburn,
)


def best_spell(fight: Fight, caster: Figure, only_powers: bool) -> tuple[Cast, list[Figure]] | None:
    """With those that it is worth casting at. It spellburns only the 1 point that invoking a patron takes."""
    for spell in [
        each for each in listed_spells(caster) if not each.natural and (each.innate or not only_powers)
    ]:
        invoking = is_invocation(caster, spell.name)
        cast = Cast(spell.name, spell.level, (("strength", 1),) if invoking else ())
        marks = [
            figure
            for figure in fight.figures
            if figure.rider is None and is_worth(fight, caster, spell, figure)
        ]
        if marks and not why_not_spellburn(caster, cast, spell.level):
            return cast, marks
    return None


def group_for(spell: Power, caster: Figure, first: Figure, marks: list[Figure]) -> Figures:
    """A spell that would take one named foe alone is cast at all those beside it."""
    outcome = likely_outcome(spell, caster, first)
    if outcome is None or outcome.alone is None:
        return first.alone
    return (first, *[each for each in marks if each is not first and each.zone == first.zone])


def is_among_friends(fight: Fight, caster: Figure, spell: Power, target: Figure) -> bool:
    """An area that is aimed at it would be aimed into a melee."""
    return spell.area > 0 and fight.rules.areas and len(friends_upon(fight, caster, target)) > 0


def breath_targets(fight: Fight, figure: Figure, area: int, foes: list[Figure]) -> Figures:
    """The foes that it catches: of all these, or of those who are clear of its friends, whichever gains it more."""
    best: Figures = ()
    best_gain = 0
    for marks in ([foe for foe in foes if not friends_upon(fight, figure, foe)], foes):
        victims = caught(fight, figure, area, marks) if marks else ()
        targets = tuple([each for each in victims if each.allegiance != figure.allegiance])
        if 2 * len(targets) - len(victims) > best_gain:
            best, best_gain = targets, 2 * len(targets) - len(victims)
    return best


def is_worth(fight: Fight, caster: Figure, spell: Power, target: Figure) -> bool:
    """Healing waits until half the hit points are gone, and no condition is laid on twice."""
    outcome = None if why_not_cast_on(fight, caster, spell, target) else likely_outcome(spell, caster, target)
    aloof = target.allegiance != caster.allegiance and (target.apart or target.warded)
    if outcome is None or aloof or not reaches(fight, caster, outcome, target):
        return False
    if is_among_friends(fight, caster, spell, target):
        return False
    effect = outcome.effect
    if effect.does_damage() and endangers(spared_by(fight, caster), target, spell.area > 0):
        return False
    if outcome.heals():
        return target.hp * 2 <= target.max_hp
    return (effect.does_damage() and target.standing()) or any(kind.bears_on(target) for kind in effect.kinds)
