"""A pack laid out as tables to read."""

import json
from collections.abc import Callable
from dataclasses import replace

from firstblow.errors import plain
from firstblow.model.ruleset import CANNOT
from firstblow.packs.armoury import COLUMNS, Armoury
from firstblow.packs.creatures import Creatures
from firstblow.packs.effect_schema import ConditionData, EffectData, OutcomeData, RowData
from firstblow.packs.morale import ML_AND_SCORE, WILL_TO_STAY
from firstblow.packs.options import OptionsData
from firstblow.packs.pack import Pack, singulars
from firstblow.packs.prowess import matrix_row
from firstblow.packs.saves import SAVE_KINDS
from firstblow.packs.schema import ClassData
from firstblow.views.cast import counted
from firstblow.views.sheets import Sheet, sheet, trimmed
from firstblow.views.specials import specials
from firstblow.views.troop_tables import battle, units

ARMOURS = ["None", "Lea", "Sh", "L+Sh", "Ch", "C+Sh", "Pl", "P+Sh", "Horse", "Bard"]
ARMOUR_KEY = "Lea or L is leather, Sh shield, Ch or C chain, Pl or P plate, Bard a barded horse."
ARMOUR_CLASSES = [f"AC {ac}" for ac in range(2, 10)]
SHORT_TABLE = 20  # rows
OURS = "The texts and effects are Firstblow's, not the authors'."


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
        ranges = [(each.name, each.range, each.damage if pack.options.weapon_damage else "") for each in arms]
        return [sheet("Missiles", ["Weapon", "Range", "Damage"], ranges, "In feet.")]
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
    if pack.options.attacks == "5e":
        worn = [
            (name, suit.ac, "all" if suit.nimble is None else suit.nimble)
            for name, suit in pack.data.armour.items()
        ]
        return [
            sheet(
                "Armour",
                ["Armour", "AC", "Most Dexterity"],
                worn,
                f"A shield is +{pack.options.shield_bonus} AC.",
            )
        ]
    if pack.options.attacks == "dcc":
        suits = [(name, s.ac, s.check, -s.slows or "", s.fumble) for name, s in pack.data.armour.items()]
        note = "A shield is +1 AC, -1 to checks, and a fumble die of 1d8 at least. Speed is in feet."
        return [sheet("Armour", ["Armour", "AC", "Check", "Speed", "Fumble"], suits, note)]
    rows = [(name, suit.ac, suit.ac - 1, suit.move) for name, suit in pack.data.armour.items()]
    return [sheet("Armour", ["Armour", "AC", "With shield", "Move"], rows)]


def _dcc_class(name: str, kind: ClassData) -> Sheet:
    headings = ["Level", "Attack", "Actions", "Crit", "Threat", "Ref", "Fort", "Will"]
    rows = [
        [level, row.deed or f"{row.attack:+d}", row.actions, row.crit, f"{row.threat}-20" * (row.threat < 20)]
        + [f"{row.saves.get(save, 0):+d}" for save in ("ref", "fort", "will")]
        + [row.spell_level or "", row.luck_die, "/".join(map(str, row.backstab.values()))]
        for level, row in sorted(kind.levels.items())
    ]
    alignments = "/".join(dict.fromkeys(each for row in kind.levels.values() for each in row.backstab))
    note = f"Backstab is {alignments}." if alignments else ""
    return sheet(
        f"{name.title()} (d{kind.hit_die})", [*headings, "Spell level", "Luck die", "Backstab"], rows, note
    )


def _dcc_attacks(pack: Pack) -> list[Sheet]:
    hands = [(least, f"{r.main:+d}d", f"{r.off:+d}d", r.crits) for least, r in pack.data.two_weapons.items()]
    crits = [(kind, _bands(bands)) for kind, bands in pack.data.monsters.crits.items()]
    deeds = [(name, _effect(pack.data.effects[pack.key("effects", name)])) for name in pack.data.deeds]
    return [
        sheet("Two weapons", ["From Agility", "Main hand", "Off hand", "Main hand crits"], hands),
        sheet("Monsters' crits", ["Kind", "Die and table"], crits),
        sheet("Mighty Deeds", ["Deed", "In the rules"], deeds, OURS),
    ]


def _fifth_class(name: str, kind: ClassData) -> Sheet:
    rows = [
        (level, f"{row.attack:+d}", row.attacks, " ".join(map(str, row.spells)))
        for level, row in sorted(kind.levels.items())
    ]
    note = f"It is proficient in saves of {' and '.join(each.title() for each in kind.proficient)}."
    return sheet(
        f"{name.title()} (d{kind.hit_die})", ["Level", "Proficiency", "Attacks", "Spells"], rows, note
    )


def classes(pack: Pack) -> list[Sheet]:
    if pack.options.attacks == "5e":
        return [_fifth_class(name, kind) for name, kind in pack.data.classes.items()]
    if pack.options.attacks == "dcc":
        return [_dcc_class(name, kind) for name, kind in pack.data.classes.items()]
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
        return _dcc_attacks(pack) if pack.options.attacks == "dcc" else []
    men = [[name, level, *matrix_row(row)] for name, kind in kinds for level, row in kind.attack.items()]
    monsters = [[hit_dice, *matrix_row(row)] for hit_dice, row in pack.data.monsters.attack.items()]
    return [
        sheet("Men attacking", ["Class", "From level", *ARMOUR_CLASSES], men, "d20, the number or more."),
        sheet("Monsters attacking", ["From hit dice", *ARMOUR_CLASSES], monsters),
    ]


def saves(pack: Pack) -> list[Sheet]:
    if pack.options.saves == "5e":
        note = "d20 with the ability's modifier, and proficiency if the class has it, the DC or more."
        return [sheet("Saving throws", ["Save"], [[name.title()] for name in pack.data.abilities], note)]
    if pack.options.saves == "dcc":
        three = [("Fortitude", "Stamina"), ("Reflex", "Agility"), ("Will", "Personality")]
        note = "d20 with the class's bonus and the ability's modifier, the DC or more."
        return [sheet("Saving throws", ["Save", "Ability"], three, note)]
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
    if pack.options.morale_roll == "will":
        troops, note = [("any", WILL_TO_STAY)], "d20 with the Will bonus, the number or more."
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
        data.damage and f"{data.damage:+d} to damage",
        data.save and f"{data.save:+d} to saves",
        data.steps and f"{data.steps:+d}d on its attacks and checks",
        data.exposed and f"{data.exposed:+d}d on attacks at it",
    ]
    return "; ".join(str(part) for part in parts if part) or "left to the referee"


def _effect(data: EffectData, dc: bool = False) -> str:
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
        data.save and dc and f"DC {data.dc}",
        data.heals and f"heals {data.heals}",
        data.cures and f"cures {', '.join(data.cures)}",
        data.save_bonus and f"{data.save_bonus:+d} to the save",
        by_row and f"saves on 2d6: {by_row}",
        data.spares and f"spares {', '.join(data.spares)}",
    ]
    return "; ".join(str(part) for part in parts if part)


def conditions(pack: Pack) -> list[Sheet]:
    rows = [(name, each.text, _condition(each)) for name, each in pack.data.conditions.items()]
    return [sheet("Conditions", ["Condition", "Meaning", "In the rules"], rows)]


def effects(pack: Pack) -> list[Sheet]:
    rows = [
        (name, each.text, _effect(each, pack.options.ascending)) for name, each in pack.data.effects.items()
    ]
    return [sheet("Effects and stakes", ["Effect", "The victim", "In the rules"], rows)]


def _outcome(data: OutcomeData) -> str:
    fitting = [
        data.kind,
        data.alignment and f"{data.alignment} alignment",
        data.most_hd and f"up to {data.most_hd} HD",
    ]
    parts = [
        data.needs and f"needs {data.needs} on 2d6",
        (data.count != "1" or data.count_plus_level)
        and f"affects {data.count}" + " + level" * data.count_plus_level,
        data.heals_hit_dice and f"heals {data.heals_hit_dice} of its hit dice",
        _effect(data),
        data.per_level and "the dice are for each level",
        data.plus_level and "the level is added",
    ]
    whom = ", ".join(str(each) for each in fitting if each)
    return f"{whom}: " * bool(whom) + "; ".join(str(part) for part in parts if part)


def spells(pack: Pack) -> list[Sheet]:
    known, key = pack.data.spells.items(), "From check" if pack.options.spell_checks else "From level"
    listed = [
        (name, "power" if s.power else s.level, ", ".join(s.lists) or "patron", s.at, s.range or "", s.text)
        for name, s in known
    ]
    results = [
        (name, least, _outcome(each)) for name, s in known for least, row in s.results.items() for each in row
    ]
    patrons = [(name, ", ".join([p.invoke, *p.spells]), p.text) for name, p in pack.data.patrons.items()]
    bonds = [(least, each.uses, each.bonus, each.spells) for least, each in pack.data.bond.items()]
    return [
        sheet("Spells", ["Spell", "Level", "Lists", "At", "Feet", "Meaning"], listed, OURS),
        sheet("What spells do", ["Spell", key, "In the rules"], results),
        sheet("Patrons", ["Patron", "Spells", "Meaning"], patrons, OURS),
        sheet("Patron bond", ["From check", "Uses", "Bonus", "Spells granted"], bonds),
    ]


def _row(pack: Pack, row: RowData) -> str:
    further = f"roll for {' and '.join(row.then)}" * bool(row.then)
    return "; ".join(filter(None, [_effect(row, pack.options.saves == "dcc"), further]))


def rolled_tables(pack: Pack) -> list[Sheet]:
    return [
        sheet(
            name[:1].upper() + name[1:] + (f" ({table.dice}{' + Luck' * table.luck})" if table.dice else ""),
            ["From", "The victim", "In the rules"],
            [(least, row.text, _row(pack, row)) for least, row in sorted(table.rows.items())],
            OURS,
        )
        for name, table in pack.data.tables.items()
    ]


def joust(pack: Pack) -> list[Sheet]:
    data = pack.data.joust
    if data is None:
        return []
    rows = [[name, *[aim.against[seat] for seat in data.seats]] for name, aim in data.aims.items()]
    points = ", ".join(f"{letter} {worth:+d}" for letter, worth in data.points.items())
    note = f"The lance Breaks, Glances or Misses; the other loses his Helm, is Injured or Unhorsed. Points: {points}."
    seats = [(name, ", ".join(aim.seats)) for name, aim in data.aims.items()]
    return [
        sheet("The joust", ["Aim", *[seat.capitalize() for seat in data.seats]], rows, note),
        sheet("Seats in the joust", ["Aim", "Seats that it allows"], seats),
    ]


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
    bestiary, rows, dcc = Creatures(pack), [], pack.options.attacks == "dcc"
    for name in sorted(pack.data.creatures):
        data, creature = bestiary.data({"like": name}), bestiary.resolve(name, {"like": name})
        damage = "/".join(dict.fromkeys(str(attack.damage or "-") for attack in creature.attacks))
        ml = data.morale if pack.options.morale_roll == "ml" else None
        move = f"{data.move or 0}/{data.fly}" if data.fly else data.move
        bonus = "/".join(dict.fromkeys(f"{data.attack + each.bonus:+d}" for each in creature.attacks))
        three = "/".join(f"{creature.levels[0].saves.get(save, 0):+d}" for save in ("fort", "ref", "will"))
        own = (
            [bonus, data.actions or "d20", three]
            if dcc
            else [bonus if pack.options.ascending else None, None, None]
        )
        rows.append([name, data.hp_dice or data.hd, creature.ac, move, damage, *own, ml, specials(data)])
    headings = [
        "Creature",
        "HD",
        "AC",
        "Move",
        "Damage",
        "Attack",
        "Actions",
        "Fort/Ref/Will",
        "ML",
        "Special",
    ]
    note = "A second move is flying." + " Moves are in tens of feet. These figures are Firstblow's." * dcc
    return [sheet("Bestiary", headings, rows, note)]


TOPICS: dict[str, Callable[[Pack], list[Sheet]]] = {
    topic.__name__.removeprefix("rolled_"): topic
    for topic in (
        options, weapons, missiles, armour, attacks, saves, classes, morale, fantasy, feats, conditions, effects,
        spells, rolled_tables, joust, units, battle, creatures, rulings,
    )
}  # fmt: skip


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
