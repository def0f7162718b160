"""Spells that are prepared, and the slots that casting spends."""

from firstblow.model import ledger
from firstblow.model.figure import Figure
from firstblow.model.powers import Power


def slots_left(figure: Figure, level: int) -> int:
    """Where the referee has let it prepare more than its class allows, it has those."""
    casting, rules = figure.prowess.casting, figure.rules
    slots = 0 if casting is None or level > len(casting.slots) else casting.slots[level - 1]
    if len(figure.creature.prepared) and rules.spells_forgotten and not figure.drained:
        known = [rules.spells[name] for name in figure.creature.prepared if name in rules.spells]
        slots = max(
            slots, len([spell for spell in known if spell.level_for(figure) == level and not spell.innate])
        )
    return max(0, slots - figure.count(ledger.slots_used(level)))


def as_cast(figure: Figure, spell: Power, level: int = 1) -> Power:
    """From a slot of that level, if it is above the spell's own; or else from the lowest that is left."""
    if not spell.higher or (level <= spell.level and slots_left(figure, spell.level_for(figure))):
        return spell
    for each in spell.higher:
        if each.level == level if level > spell.level else slots_left(figure, each.level):
            return each
    return spell


def prepared_forms(figure: Figure, name: str) -> list[str]:
    """Those of its prepared spells that it could cast as this one, the likest first."""
    spell, casting, names = figure.rules.spells.get(name), figure.prowess.casting, [name]
    if spell is not None:
        names += [spell.form_of, spell.opposite if casting is not None and casting.reverses else ""]
    return [each for each in names if each in figure.creature.prepared]


def still_prepared(figure: Figure, name: str) -> str:
    """The one that casting it would spend, or "" if none is left."""
    for each in prepared_forms(figure, name):
        if figure.count(ledger.cast(each)) < figure.creature.prepared.count(each):
            return each
    return ""


def why_not_prepared(figure: Figure, name: str) -> str:
    """With none prepared, it may cast any spell of its class."""
    if not len(figure.creature.prepared):
        return ""
    if not prepared_forms(figure, name):
        return f"{figure.name} {'does not know' if figure.rules.spell_checks else 'has not prepared'} {name}"
    if figure.rules.spells_forgotten and not still_prepared(figure, name):
        return f"{figure.name} has already cast {name} today"
    return ""


def spend_spell(figure: Figure, name: str, level: int) -> None:
    figure.tally(ledger.slots_used(level), 1)
    if len(figure.creature.prepared) and figure.rules.spells_forgotten:
        figure.tally(ledger.cast(still_prepared(figure, name) or name), 1)
