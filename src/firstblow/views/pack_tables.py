"""A pack laid out as tables to read."""

import json
from collections.abc import Callable
from dataclasses import replace

from firstblow.errors import plain
from firstblow.model.ruleset import CANNOT
from firstblow.packs.armoury import COLUMNS, Armoury
from firstblow.packs.creatures import Creatures
from firstblow.packs.defences import ML_AND_SCORE
from firstblow.packs.effect_schema import ConditionData, EffectData
from firstblow.packs.options import OptionsData
from firstblow.packs.pack import Pack, singulars
from firstblow.packs.prowess import SAVE_KINDS, matrix_row
from firstblow.views.cast import counted
from firstblow.views.sheets import Sheet, sheet, trimmed
from firstblow.views.specials import specials

ARMOURS = ["None", "Lea", "Sh", "L+Sh", "Ch", "C+Sh", "Pl", "P+Sh", "Horse", "Bard"]
ARMOUR_KEY = "Lea or L is leather, Sh shield, Ch or C chain, Pl or P plate, Bard a barded horse."
ARMOUR_CLASSES = [f"AC {ac}" for ac in range(2, 10)]


def options(pack: Pack) -> list[Sheet]:
    fields = OptionsData.model_fields
    rows = [
        (name, json.dumps(value), fields[name].description)
        for name, value in pack.options.model_dump().items()
    ]
    return [sheet("Options", ["Option", "Value", "Meaning"], rows)]


def rulings(pack: Pack) -> list[Sheet]:
    rows = [(name, ruling.text, ruling.option) for name, ruling in pack.data.rulings.items()]
    return [
        sheet("Rulings", ["On", "Ruling", "Option"], rows, "These choices are Firstblow's, not the authors'.")
    ]


def weapons(pack: Pack) -> list[Sheet]:
    rows = []
    for name in pack.data.weapons:
        weapon = Armoury(pack).weapon(name)
        cells = [f"{up}{'' if up == down else '*'}" for up, down in zip(*weapon.needs, strict=True)]
        rows.append([name, weapon.weapon_class, *cells])
    note = f"2d6, the number or more; * is easier against a prone man. {ARMOUR_KEY}"
    if pack.options.attacks == "man-to-man":
        return [sheet("Weapon against armour", ["Weapon", "Class", *ARMOURS], rows, note)]
    damage = [(name, Armoury(pack).weapon(name).damage or pack.options.damage) for name in pack.data.weapons]
    return [sheet("Weapons", ["Weapon", "Damage"], damage)]


def missiles(pack: Pack) -> list[Sheet]:
    arms = [Armoury(pack).missile(name) for name in pack.data.missiles]
    if pack.options.attacks != "man-to-man":
        return [
            sheet("Missiles", ["Weapon", "Range"], [(each.name, each.range) for each in arms], "In feet.")
        ]
    rows = [
        [each.name, each.range * (band + 1) // 3]
        + [
            "-" if each.needs[band][column] == CANNOT else each.needs[band][column]
            for column in range(len(COLUMNS))
        ]
        for each in arms
        for band in range(3)
    ]
    return [sheet("Missiles", ["Weapon", "Feet", *ARMOURS], rows, f"2d6, the number or more. {ARMOUR_KEY}")]


def armour(pack: Pack) -> list[Sheet]:
    rows = [(name, suit.ac, suit.ac - 1, suit.move) for name, suit in pack.data.armour.items()]
    return [sheet("Armour", ["Armour", "AC", "With shield", "Move"], rows)]


def classes(pack: Pack) -> list[Sheet]:
    headings = ["Level", "Title", "XP", "Hit dice", "Fighting Capability", "Spells"]
    return [
        sheet(
            f"{name.title()} (d{kind.hit_die})",
            headings,
            [
                (level, row.title, row.xp, row.hit_dice, row.capability, " ".join(map(str, row.spells)))
                for level, row in sorted(kind.levels.items())
            ],
        )
        for name, kind in pack.data.classes.items()
    ]


def attacks(pack: Pack) -> list[Sheet]:
    kinds = pack.data.classes.items()
    if pack.options.attacks == "2d6":
        bonuses = [
            (name, level, bonus) for name, kind in kinds for level, bonus in kind.simple_attack.items()
        ]
        note = "2d6 less the bonus hits at or under the AC. A monster has +1 for each full hit die."
        return [sheet("Simple attacks", ["Class", "From level", "Bonus"], bonuses, note)]
    if pack.options.attacks != "d20":
        return []
    men = [[name, level, *matrix_row(row)] for name, kind in kinds for level, row in kind.attack.items()]
    monsters = [[hit_dice, *matrix_row(row)] for hit_dice, row in pack.data.monsters.attack.items()]
    return [
        sheet("Men attacking", ["Class", "From level", *ARMOUR_CLASSES], men, "d20, the number or more."),
        sheet("Monsters attacking", ["From hit dice", *ARMOUR_CLASSES], monsters),
    ]


def saves(pack: Pack) -> list[Sheet]:
    kinds, monsters = pack.data.classes.items(), pack.data.monsters
    headings = [kind.title() for kind in SAVE_KINDS]
    note = f"{pack.options.saves}, the number or more. Paralysis is saved as {pack.options.paralysis_save}."
    if pack.options.saves == "2d6":
        simple = [(name, kind.simple_saves) for name, kind in kinds if kind.simple_saves is not None]
        rows = [
            [name, *[each.needs.get(save) for save in SAVE_KINDS], counted(each.every, "level")]
            for name, each in simple
        ]
        return [sheet("Saving throws", ["Class", *headings, "Drops by 1 every"], rows, note)]
    bands = [[name, level, *row] for name, kind in kinds for level, row in kind.saves.items()]
    bands += [["monster", dice, *row] for dice, row in monsters.saves.items()]
    return [sheet("Saving throws", ["Class", "From level", *headings], bands, note)]


def morale(pack: Pack) -> list[Sheet]:
    troops = [(name, each.stays_on) for name, each in pack.data.troops.items()]
    loyalty = [
        (least, f"{each:+d}" if each and isinstance(each, int) else each)
        for least, each in pack.data.loyalty.items()
    ]
    note = "2d6, the number or more."
    if pack.options.morale_roll == "ml":
        troops = [(name, ML_AND_SCORE - score) for name, score in troops]
        note = "2d6, the number or less. This is for a figure with no ML of its own."
    return [
        sheet("Morale", ["Troop type", "Stays on"], troops, note),
        sheet("Loyalty", ["From loyalty", "Morale"], loyalty, "A hireling's modifier to morale."),
    ]


def fantasy(pack: Pack) -> list[Sheet]:
    table = Creatures(pack).rules.fantasy
    rows = [[name, *[row[foe] for foe in table]] for name, row in table.items()]
    note = "2d6: over the number slays, and equal drives back."
    headings = ["Attacker", *[name[:3].title() for name in table]]
    return [sheet("Fantasy Combat Table", headings, rows, note)] if pack.options.fantasy_table else []


def _condition(data: ConditionData) -> str:
    parts = [
        data.helpless and "cannot act",
        data.prone and "starred numbers are easier",
        data.above and "has the first blow",
        data.attack and f"{data.attack:+d} to hit",
        data.melee and f"{data.melee:+d} to blows at it",
        data.missile and f"{data.missile:+d} to shots at it",
    ]
    return "; ".join(str(part) for part in parts if part) or "left to the referee"


def _effect(data: EffectData) -> str:
    shares = {"full hp": "its source's full hp", "hp": "its source's hp", "half the victim": "half its hp"}
    by_row = ", ".join(f"{row} on {number}" for row, number in data.save_by_row.items())
    parts = [
        data.slays and "slain",
        data.drives_off and "driven off",
        data.damage and f"takes {data.damage}",
        data.damage_from and f"takes {shares[data.damage_from]}",
        data.drains and f"loses {counted(data.drains, 'level')}",
        data.condition and data.condition + (f" for {counted(data.rounds, 'round')}" if data.rounds else ""),
        data.weapon and f"{data.weapon}s its weapon",
        data.draws_foe and "another foe joins",
        data.save and f"a save against {data.save} {'halves' if data.halved else 'avoids'} it",
        data.save_bonus and f"{data.save_bonus:+d} to the save",
        by_row and f"saves on 2d6: {by_row}",
        data.spares and f"spares {', '.join(data.spares)}",
    ]
    return "; ".join(str(part) for part in parts if part)


def conditions(pack: Pack) -> list[Sheet]:
    rows = [(name, each.text, _condition(each)) for name, each in pack.data.conditions.items()]
    return [sheet("Conditions", ["Condition", "Meaning", "In the rules"], rows)]


def effects(pack: Pack) -> list[Sheet]:
    rows = [(name, each.text, _effect(each)) for name, each in pack.data.effects.items()]
    return [sheet("Effects and stakes", ["Effect", "The victim", "In the rules"], rows)]


def _bands(bands: dict[int, int] | dict[int, str]) -> str:
    return ", ".join(f"{value}" + (f" from {dice} HD" if dice else "") for dice, value in bands.items())


def feats(pack: Pack) -> list[Sheet]:
    rows = [
        (name, ", ".join(feat.partial), _bands(feat.target), _bands(feat.stakes))
        for name, feat in pack.data.feats.items()
    ]
    headings = ["Feat", "Partial success", "Suggested target", "Suggested stakes"]
    return [sheet("Fantastic strikes", headings, rows)] if pack.options.fantastic_strikes else []


def creatures(pack: Pack) -> list[Sheet]:
    bestiary, rows = Creatures(pack), []
    for name in sorted(pack.data.creatures):
        data, creature = bestiary.data({"like": name}), bestiary.resolve(name, {"like": name})
        damage = "/".join(dict.fromkeys(str(attack.damage or "-") for attack in creature.attacks))
        ml = data.morale if pack.options.morale_roll == "ml" else None
        move = f"{data.move or 0}/{data.fly}" if data.fly else data.move
        rows.append((name, data.hd, creature.ac, move, damage, ml, specials(data)))
    return [
        sheet(
            "Bestiary",
            ["Creature", "HD", "AC", "Move", "Damage", "ML", "Special"],
            rows,
            "A second move is flying.",
        )
    ]


TOPICS: dict[str, Callable[[Pack], list[Sheet]]] = {
    topic.__name__: topic
    for topic in (
        options, weapons, missiles, armour, attacks, saves, classes, morale, fantasy, feats, conditions, effects,
        creatures, rulings,
    )
}  # fmt: skip


def tables(pack: Pack, topic: str | None = None) -> list[Sheet]:
    """One topic's tables, or all. What the pack leaves empty is left out."""
    sheets = [each for key, lay_out in TOPICS.items() if topic in (None, key) for each in lay_out(pack)]
    return [trimmed(each) for each in sheets if each.rows]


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
