"""A wizard's spells in a battle, and the counter-spell. Those that slay are missiles."""

from typing import Final

from firstblow.model.arbiter import Arbiter
from firstblow.model.battle import Battle
from firstblow.model.enums import Deed, Disorder, Status, Why
from firstblow.model.events import StatusChanged
from firstblow.model.fight import Fight
from firstblow.model.roll import TWO_D6
from firstblow.model.troops import UnitSpell
from firstblow.model.unit import Unit
from firstblow.rules.mass.bodies import body_of

COUNTERS_ON: Final = 7


def is_countered(arbiter: Arbiter, fight: Fight, caster: Unit) -> bool:
    """7 for the stronger, and 1 more for each degree weaker. Ruling: a wizard tries once a turn, from anywhere."""
    for rival in fight.battle.units:
        missile = rival.troops.missile
        is_wizard = missile is not None and missile.spell
        if is_wizard and rival.army != caster.army and rival.present() and not rival.has_countered:
            rival.has_countered = True
            roll = arbiter.prepare(Why.COUNTER_SPELL, rival, TWO_D6)
            roll.whom = caster.id
            roll.number = COUNTERS_ON + max(0, caster.troops.row_bonus - rival.troops.row_bonus)
            return arbiter.check(roll)
    return False


def spend_spell(caster: Unit) -> None:
    spell = caster.order.spell
    if spell is not None and not spell.free:
        caster.casts += 1


def is_shielded(arbiter: Arbiter, caster: Unit, target: Unit) -> bool:
    shielded = target.spell is not None and target.spell.stops_magic
    if shielded:
        arbiter.note(Deed.CANNOT_HARM, caster, target, "shell")
    return shielded


def cast(arbiter: Arbiter, fight: Fight, caster: Unit, spell: UnitSpell) -> None:
    """Ruling: a spell takes one body, in place of any that was on it, and its turns begin with the next."""
    target = caster.order.target
    spend_spell(caster)
    fight.battle.quiet = 0
    arbiter.note(Deed.CONJURES if target is None else Deed.ENCHANTS, caster, target, spell.name)
    if is_countered(arbiter, fight, caster):
        return
    if target is None:
        summon(arbiter, fight.battle, caster, spell)
    elif not is_shielded(arbiter, caster, target):
        for each in body_of(target):
            each.spell, each.spell_turns = spell, spell.turns + 1


def awaiting_summons(battle: Battle, caster: Unit, spell: UnitSpell) -> Unit | None:
    for unit in battle.units:
        waits = unit.reserve and unit.status is Status.ABSENT
        if waits and unit.army == caster.army and unit.troops.row == spell.summons:
            return unit
    return None


def summon(arbiter: Arbiter, battle: Battle, caster: Unit, spell: UnitSpell) -> None:
    """It comes out of his army's reserve, to where he stands."""
    unit = awaiting_summons(battle, caster, spell)
    if unit is not None:
        unit.status, unit.disorder = Status.FIGHTING, Disorder.NONE
        unit.lane, unit.at = caster.lane, caster.at
        if arbiter.listening:
            arbiter.tell(StatusChanged(unit.id, unit.status))


def wear_off(arbiter: Arbiter, unit: Unit) -> None:
    """At the turn's end."""
    spell = unit.spell
    if spell is not None:
        unit.spell_turns -= 1
        if unit.spell_turns <= 0:
            unit.spell = None
            arbiter.note(Deed.DISENCHANTED, unit, None, spell.name)
