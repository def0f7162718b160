"""What a figure can cast, and at whom. Each `why` gives the rule that forbids it, or "" if none does."""

from typing import Final

from firstblow.model import ledger
from firstblow.model.enums import OVERRULE, Status
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, Plan
from firstblow.model.orders import Cast
from firstblow.model.powers import Outcome, Power
from firstblow.model.ruleset import in_band
from firstblow.rules.common.effects import could_harm, spared
from firstblow.rules.common.engagement import began_in_melee
from firstblow.rules.common.line import gets_past_the_line
from firstblow.rules.common.matchups import distance
from firstblow.rules.common.spell_slots import as_cast, prepared_forms, slots_left, why_not_prepared

BURNABLE: Final = ("strength", "agility", "stamina")


def is_caster(figure: Figure) -> bool:
    return figure.prowess.casting is not None


def is_silenced(figure: Figure) -> bool:
    return len(figure.marks) > 0 and any(mark.condition.no_spells for mark in figure.marks)


def may_spellburn(figure: Figure) -> bool:
    casting = figure.prowess.casting
    return figure.rules.spell_checks and casting is not None and not casting.divine


def is_lost(figure: Figure, name: str) -> bool:
    return figure.count(ledger.lost(name)) > 0


def burned(cast: Cast) -> int:
    return sum([points for _, points in cast.burn])


def bond_of(figure: Figure) -> tuple[int, int, int, int]:
    """Invocations, the bonus to them, the patron's spells that are granted, and the days that they must last."""
    check = figure.count(ledger.BOND) or figure.creature.bond or 0
    return in_band(figure.rules.bonds, check) if figure.rules.bonds else (0, 0, 0, 1)


def is_invocation(figure: Figure, name: str) -> bool:
    patron = figure.creature.patron
    return patron is not None and name == patron.invoke


def is_patrons(figure: Figure, name: str) -> bool:
    patron = figure.creature.patron
    return patron is not None and (name == patron.invoke or name in patron.spells[: bond_of(figure)[2]])


def why_not_cast_at_level(figure: Figure, level: int) -> str:
    casting = figure.prowess.casting
    if casting is None or level < 1 or (level > casting.highest and not slots_left(figure, level)):
        return f"{figure.name} cannot cast a spell of level {level}"
    if not figure.rules.spell_checks and slots_left(figure, level) < 1:
        return f"{figure.name} has no spell of level {level} left"
    return ""


def why_not_invoke_patron(figure: Figure, spell: Power) -> str:
    """A granted spell is cast once a day, in place of an invocation."""
    uses, wait = bond_of(figure)[0], figure.count(ledger.BOND_RENEWS_IN)
    if figure.count(ledger.INVOKED) >= uses:
        why = f"patron will not be called on again {f'for {wait} days' if wait > 1 else 'today'}"
        return f"{figure.name}'s {why if uses else 'bond with the patron failed'}"
    return (
        f"{figure.name}'s patron grants {spell.name} once a day"
        if figure.count(ledger.granted(spell.name))
        else ""
    )


def why_not_use_spell(figure: Figure, spell: Power, level: int = 1) -> str:
    casting = figure.prowess.casting
    if spell.uses and spell.uses_left(figure) < 1:
        return f"{figure.name} has no use of {spell.spends or spell.name} left today"
    if spell.natural:
        is_own = spell.name in figure.creature.own_powers
        return "" if is_own else f"{spell.name} is not one of {figure.name}'s powers"
    if not spell.innate and is_silenced(figure):
        hindrance = next(mark.condition.name for mark in figure.marks if mark.condition.no_spells)
        return f"{figure.name} cannot cast while {hindrance}"
    if is_patrons(figure, spell.name):
        return why_not_invoke_patron(figure, spell)
    listed = figure.creature.spells
    is_its_own = (
        spell.name in listed or spell.form_of in listed or len(prepared_forms(figure, spell.name)) > 0
    )
    if casting is None or (casting.spell_list not in spell.lists and not is_its_own):
        return f"{spell.name} is not one of {figure.name}'s spells"
    if not is_its_own and spell.caster_alignment not in (None, figure.creature.alignment):
        return f"{spell.name} is not for one of {figure.name}'s alignment"
    return (
        ""
        if spell.innate
        else why_not_prepared(figure, spell.name)
        or why_not_cast_at_level(figure, as_cast(figure, spell, level).level_for(figure))
    )


def castable(figure: Figure) -> list[Power]:
    """By level, with those that are played first."""
    spells = list(figure.rules.spells.values()) if is_caster(figure) else []
    found = [spell for spell in spells if not why_not_use_spell(figure, spell)]
    return sorted(found, key=lambda spell: (not spell.played, spell.level_for(figure)))


def why_not_spellburn(figure: Figure, cast: Cast, level: int) -> str:
    if cast.burn and not may_spellburn(figure):
        return "only a wizard or an elf under DCC's rules can spellburn"
    for ability in dict(cast.burn):
        points = [points for name, points in cast.burn if name == ability]
        if ability not in BURNABLE or min(points) < 1:
            return "spellburn is 1 or more of Strength, Agility or Stamina"
        if sum(points) > figure.score(ability):
            return f"{figure.name} has {figure.score(ability)} {ability.title()} left to burn"
    if is_lost(figure, cast.spell) and burned(cast) < level:
        return f"{cast.spell} is lost for the day, unless {figure.name} spellburns {level} to recall it"
    if is_invocation(figure, cast.spell) and not cast.burn:
        return "invoking a patron takes at least 1 point of spellburn"
    return ""


def why_not_cast_on(fight: Fight, caster: Figure, spell: Power, target: Figure) -> str:
    """Healing and cures reach the fallen who still live."""
    friendly = spell.at != "foes"
    misplaced = spell.at != "anyone" and (target.allegiance == caster.allegiance) != friendly
    if misplaced or (spell.at == "self" and target is not caster):
        return f"{spell.name} is cast at {'the caster' if spell.at == 'self' else spell.at}"
    if not target.standing() and not (friendly and is_within_help(spell, target)):
        return f"{target.name} is {'dead' if target.status is Status.DEAD and not fight.round else 'out of the fight'}"
    if fight.hides(target, caster):
        return f"{caster.name} cannot see {target.name}"
    feet = spell.range_for(caster)
    if distance(fight, caster, target) > feet or (feet == 0 and target.zone != caster.zone):
        return f"{target.name} is out of range"
    if spell.touch and fight.lined and not gets_past_the_line(fight, caster, target):
        return f"{target.name} is out of reach"
    return ""


def is_within_help(spell: Power, fallen: Figure) -> bool:
    if fallen.status is Status.DEAD:
        return any(effect.raises() for effect in spell.effects())
    return fallen.status is Status.DYING or fallen.status is Status.HELPLESS


def why_not_cast(fight: Fight, figure: Figure, plan: Plan) -> str:
    cast = plan.cast
    if cast is None or plan.parries:
        return "name a spell to cast, and nothing else"
    spell = fight.rules.spells.get(cast.spell)
    if spell is None:
        bar = why_not_prepared(figure, cast.spell) or why_not_cast_at_level(figure, cast.level)
        return unless_overruled(bar, plan) or why_not_spellburn(figure, cast, cast.level)
    reasons = [
        unless_overruled(why_not_use_spell(figure, spell, cast.level), plan),
        why_not_spellburn(figure, cast, spell.level),
        "" if plan.targets or not spell.played else "name a target",
    ]
    # The referee may put a friend in an area.
    aimed = [each for each in plan.targets if not (plan.only and each.allegiance == figure.allegiance)]
    for reason in reasons + [why_not_cast_on(fight, figure, spell, each) for each in aimed if spell.played]:
        if reason:
            return reason
    return ""


def unless_overruled(reason: str, plan: Plan) -> str:
    return "" if plan.anyway or not reason else reason + OVERRULE


def fits(spell: Power, outcome: Outcome, caster: Figure, target: Figure) -> bool:
    kinds = target.creature.kinds
    if spell.only and not any(kind in kinds for kind in spell.only):
        return False
    if (
        outcome.alignment >= 0
        and abs(caster.creature.alignment - target.creature.alignment) != outcome.alignment
    ):
        return False
    if outcome.slain and target.status is not Status.DEAD:
        return False
    if outcome.up_to_half and target.hp >= target.max_hp // 2:
        return False
    if outcome.friend is not None and outcome.friend != (target.allegiance == caster.allegiance):
        return False
    if outcome.suffering and not any(target.mark_of(name) is not None for name in outcome.suffering):
        return False
    if target.prowess.hit_dice < outcome.least_hd or (
        outcome.large is not None and outcome.large != target.creature.large
    ):
        return False
    if (outcome.flying is not None and outcome.flying != target.flies()) or (
        outcome.armoured is not None and outcome.armoured != (target.creature.suit is not None)
    ):
        return False
    return is_weak_enough(outcome, target) and (not outcome.kind or outcome.kind in kinds)


def is_weak_enough(outcome: Outcome, target: Figure) -> bool:
    prowess = target.prowess
    if prowess.hit_dice != outcome.most_hd:
        return prowess.hit_dice < outcome.most_hd
    return prowess.plus <= outcome.most_plus and not (outcome.ordinary and target.creature.special)


def reaches(fight: Fight, caster: Figure, outcome: Outcome, target: Figure) -> bool:
    if outcome.out_of_melee and began_in_melee(fight, target):
        return False
    return outcome.range == 0 or distance(fight, caster, target) <= outcome.range


def outcome_for(spell: Power, outcomes: list[Outcome], caster: Figure, target: Figure) -> Outcome | None:
    for outcome in outcomes:
        if fits(spell, outcome, caster, target):
            return outcome
    return None


def likely_outcome(spell: Power, caster: Figure, target: Figure) -> Outcome | None:
    """At the caster's level; where spells are checked, on a middling success."""
    casting = caster.prowess.casting
    at = (
        spell.results[len(spell.results) // 3][0]
        if (caster.rules.spell_checks and not spell.natural) or casting is None or spell.roll is not None
        else casting.level
    )
    outcome = outcome_for(spell, in_band(spell.results, at), caster, target)
    return None if outcome is None or spared(target, outcome.effect) else outcome


def listed_spells(figure: Figure) -> list[Power]:
    """Those of its own list that it could cast now without spellburn."""
    names = figure.creature.own_powers + figure.creature.spells
    spells = [figure.rules.spells[name] for name in names if name in figure.rules.spells]
    return [
        spell for spell in spells if not why_not_use_spell(figure, spell) and not is_lost(figure, spell.name)
    ]


def could_harm_by_spell(figure: Figure, foe: Figure) -> bool:
    for spell in listed_spells(figure):
        outcome = likely_outcome(spell, figure, foe) if spell.at == "foes" else None
        if outcome is not None and could_harm(outcome.effect, foe):
            return True
    return False
