"""Stat blocks as a table, for a screen, a spreadsheet or Markdown."""

from collections.abc import Iterable
from itertools import groupby

from firstblow.importers.statblock.block import Attack, StatBlock
from firstblow.views.sheet import Sheet, sheet

HEADINGS = [
    "Name",
    "Count",
    "AC",
    "AAC",
    "HD",
    "HP",
    "Class",
    "Level",
    "Attacks",
    "Move",
    "Morale",
    "Special",
    "Notes",
]


def hit_dice(block: StatBlock) -> str:
    if block.hd is None:
        return ""
    return block.hp_dice or (
        "1/2" if block.hd == 0.5 else f"{block.hd:g}{block.hd_bonus:+d}".removesuffix("+0")
    )


def attacks(block: StatBlock) -> str:
    routines = groupby(block.attacks, key=lambda attack: attack.option)
    return " or ".join(", ".join(map(_attack, routine)) for _, routine in routines)


def _attack(attack: Attack) -> str:
    harm = " + ".join(filter(None, [attack.damage, attack.rider]))
    bonus = "" if attack.bonus is None else f" {attack.bonus:+d} {'ranged' if attack.ranged else 'to hit'}"
    return f"{attack.count} x {attack.name}{bonus}" + (f" ({harm})" if harm else "")


def bestiary_sheet(blocks: Iterable[StatBlock]) -> Sheet:
    """Its headings are ones that the importer knows. An armour class goes under the way that it runs."""
    return sheet("", HEADINGS, map(row_of, blocks))


def row_of(block: StatBlock) -> list[object]:
    ac = [block.ac, None] if block.ac_scale == "descending" else [None, block.ac]
    feet = block.speeds.get("walk")
    return [
        block.name, block.count, *ac, hit_dice(block), ", ".join(map(str, block.hp)), block.character_class,
        block.level, attacks(block), None if feet is None else f"{feet} ft", block.morale, "; ".join(block.specials),
        block.notes,
    ]  # fmt: skip
