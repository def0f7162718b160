"""A pack laid out as tables to read."""

import json
from collections.abc import Callable
from dataclasses import replace

from firstblow.errors import plain
from firstblow.packs.pack import Pack, singulars
from firstblow.packs.schema.options import OptionsData
from firstblow.views.pack_tables import arms, classes, effects, items, jousting, monsters, spell_duels, troops
from firstblow.views.sheet import Sheet, sheet, trimmed

SHORT_TABLE = 20  # rows


def options(pack: Pack) -> list[Sheet]:
    fields = OptionsData.model_fields
    rows = [
        (name, json.dumps(value), fields[name].description)
        for name, value in pack.options.model_dump().items()
    ]
    offered = [(name, each.text) for name, each in pack.data.optional_rules.items()]
    note = 'Turn one on as an option, as in --option "NAME=true".'
    return [
        sheet("Options", ["Option", "Value", "Meaning"], rows),
        *[sheet("Optional rules", ["Rule", "Meaning"], offered, note)] * bool(offered),
    ]


def rulings(pack: Pack) -> list[Sheet]:
    """A row for each line of a ruling's text. The option stands beside the first, which is what it changes."""
    rows = [
        (name, rule, None if place else ruling.option)
        for name, ruling in pack.data.rulings.items()
        for place, rule in enumerate(ruling.text.splitlines())
    ]
    return [
        sheet("Rulings", ["On", "Ruling", "Option"], rows, "These choices are Firstblow's, not the authors'.")
    ]


TOPICS: dict[str, Callable[[Pack], list[Sheet]]] = {
    "options": options,
    "weapons": arms.weapons,
    "missiles": arms.missiles,
    "armour": arms.armour,
    "attacks": classes.attacks,
    "saves": classes.saves,
    "classes": classes.classes,
    "morale": monsters.morale,
    "fantasy": monsters.fantasy,
    "feats": monsters.feats,
    "conditions": effects.conditions,
    "effects": effects.effects,
    "spells": effects.spells,
    "counters": spell_duels.spell_duels,
    "powers": effects.powers,
    "items": items.items,
    "tables": effects.rolled_tables,
    "joust": jousting.joust,
    "units": troops.units,
    "battle": troops.battle,
    "creatures": monsters.creatures,
    "unplayed": monsters.unplayed,
    "rulings": rulings,
}


def tables(pack: Pack, topic: str | None = None) -> list[Sheet]:
    """One topic's tables, or all. What the pack leaves empty is left out."""
    sheets = [each for key, lay_out in TOPICS.items() if topic in (None, key) for each in lay_out(pack)]
    return [trimmed(each) for each in sheets if each.rows]


def changed_tables(pack: Pack, parent: Pack) -> list[Sheet]:
    """Those that differ from the parent's, other than by an option. Of a long one, only the rows that do."""
    alike = parent.with_options(pack.table["options"])
    before = {each.title: each.rows for each in [*tables(alike), *options(parent)]}
    found = []
    for each in tables(pack):
        if rows := [row for row in each.rows if row not in before.get(each.title, [])]:
            found.append(each if len(each.rows) <= SHORT_TABLE else replace(each, rows=rows))
    return found


def look_up(pack: Pack, name: str) -> list[Sheet]:
    """The tables of that title, and the rows of any other that have the name in their first column."""
    found = [
        each
        if _names(each.title.partition(" (")[0], name)
        else replace(each, rows=[row for row in each.rows if _names(row[0], name)])
        for each in tables(pack)
    ]
    return [trimmed(each) for each in found if each.rows]


def _names(cell: str, name: str) -> bool:
    return any(f" {word} " in f" {plain(cell)} " for word in singulars(plain(name)))
