"""Weapons, missiles and armour."""

from firstblow.model.ruleset import CANNOT
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.armoury import COLUMNS, Armoury
from firstblow.views.sheet import Sheet, sheet

ARMOURS = ["None", "Lea", "Sh", "L+Sh", "Ch", "C+Sh", "Pl", "P+Sh", "Horse", "Bard"]

ARMOUR_KEY = "Lea or L is leather, Sh shield, Ch or C chain, Pl or P plate, Bard a barded horse."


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
