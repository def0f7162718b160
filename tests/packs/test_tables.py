"""Every cell of the shipped tables, as play announces it."""

import re

import pytest
from packs import book_tables as book
from packs.shown import shown

from firstblow import Refusal
from firstblow.dice import parse
from firstblow.packs import pack
from firstblow.packs.loader import load_pack

from support import beast, character, fight, man, monster, order, side, zones

SUITS = [("none", False), ("leather", False), ("none", True), ("leather", True)]
SUITS += [(armour, shield) for armour in ("chain", "plate") for shield in (False, True)]
ARMOURS = [{"armour": armour, "shield": shield} for armour, shield in SUITS]
HORSES = [{"mount": "light horse"}, {"mount": "light horse", "barded": True}]
ARMOUR_CLASSES = [{"ac": ac} for ac in range(2, 10)]
SAVES = ("poison", "wands", "petrify", "breath", "spells")


def needed(roll: str) -> str:
    return "x" if "cannot get through" in roll else re.search(r"needs (?:over )?(\d+)", roll)[1]


def numbers(striker, targets, action="strike", at=None, **keys) -> list[str]:
    """What a copy of the striker needs against each target, or against its horse."""
    marks = [man(f"T{n}", **target) for n, target in enumerate(targets)]
    names = [each["name"] + ("'s light horse" if "mount" in each else "") for each in marks]
    copies = [{**striker, "name": f"S{n}"} for n in range(len(marks))]
    f = fight(copies, side(*marks, surprised=True, **({"zone": at} if at else {})), **keys)
    f.play(*[order(f"S{n}", action, name) for n, name in enumerate(names)])
    rolls = f.misses()
    return [needed(next(roll for roll in rolls if roll.startswith(f"S{n} "))) for n in range(len(marks))]


def saves(member, rules) -> list[str]:
    f, found = fight(member, man("Foe"), rules=rules), []
    for kind in SAVES:
        f.call_save(kind, member["name"])
        found.append(needed(f.question))
        f.answer(True)
    return found


def ends(levels: str) -> list[int]:
    """The first and last levels of "4-6" or "13+"."""
    return [int(levels[:-1]), 40] if levels.endswith("+") else [int(each) for each in levels.split("-")]


def by_name(table):
    return pytest.mark.parametrize("row", table, ids=lambda row: " ".join(row[:2]))


def wielder(weapon):
    return man("S", weapon, **({"mount": "mule"} if weapon == "lance" else {}))


@by_name(book.MELEE)
def test_weapon_against_armour(row):
    assert numbers(wielder(row[0]), ARMOURS + HORSES) == [cell.rstrip("*") for cell in row[2:]]


@by_name(book.MELEE)
def test_only_the_starred_cells_need_7_against_a_prone_man(row):
    prone = [{**armour, "conditions": ["prone"]} for armour in ARMOURS]
    assert numbers(wielder(row[0]), prone) == ["7" if "*" in cell else cell for cell in row[2:10]]


def test_weapon_classes():
    classes = {row[0]: row[1] for row in shown("man-to-man", "weapons")["tables"][0]["rows"]}
    assert [str(classes[row[0]]) for row in book.MELEE] == [row[1] for row in book.MELEE]


@by_name(book.MISSILES)
@pytest.mark.parametrize("band", range(3))
def test_missile_against_armour_at_the_far_end_of_each_range(row, band):
    feet = int(row[1]) * 10 * (band + 1) // 3
    found = numbers(man("S", row[0]), ARMOURS + HORSES, "shoot", "far", zone=zones(feet))
    assert found == [cell.split("-")[band] for cell in row[2:]]


@by_name(book.FANTASY)
def test_fantasy_combat_table(row):
    foes = [{"fantasy": each[0]} for each in book.FANTASY]
    assert numbers(man("S", fantasy=row[0]), foes, rules="chainmail") == row[1:]


@by_name(book.MEN_ATTACKING)
def test_men_attacking(row):
    for kind, levels in zip(("fighting-man", "magic-user", "cleric"), row, strict=False):
        for level in ends(levels):
            assert numbers(character("S", kind, level), ARMOUR_CLASSES, rules="odd", sweep=False) == row[3:]


def test_normal_men_attack_as_first_level_fighters():
    assert numbers(man("S", hd="1+1"), ARMOUR_CLASSES, rules="odd") == book.MEN_ATTACKING[0][3:]


@by_name(book.MONSTERS_ATTACKING)
def test_monsters_attacking(row):
    for hd in row[:2]:
        assert numbers(monster("S", hd), ARMOUR_CLASSES, rules="odd", sweep=False) == row[2:]


@pytest.mark.parametrize("rules", ["odd", "bx"])
def test_armour_classes(rules):
    f = fight([man(f"T{n}", **armour) for n, armour in enumerate(ARMOURS)], man("Foe"), rules=rules)
    assert [each.ac for each in f.combatants.values()][:8] == [9, 7, 8, 6, 5, 4, 3, 2]


@by_name(book.D20_SAVES)
def test_d20_saves(row):
    for level in ends(row[1]):
        assert saves(character("Asa", row[0], level), "odd") == row[2:]


@pytest.mark.parametrize("rules", ["odd-2d6", "man-to-man"])
@pytest.mark.parametrize(
    ("kind", "first", "drops_at"),
    [
        ("cleric", (8, 8, 9, 10, 9), (5, 9)),
        ("fighting-man", (8, 8, 9, 9, 10), (4, 7, 10)),
        ("magic-user", (8, 8, 8, 10, 9), (6, 11)),
    ],
)
def test_2d6_saves_drop_by_one_every_few_levels(rules, kind, first, drops_at):
    for drops, level in enumerate(drops_at):
        assert saves(character("Asa", kind, level - 1), rules) == [str(n - drops) for n in first]
        assert saves(character("Asa", kind, level), rules) == [str(n - drops - 1) for n in first]


@pytest.mark.parametrize("rules", ["odd", "odd-2d6"])
@pytest.mark.parametrize(("hd", "level"), [("1/2", 1), (3, 3), ("4+1", 4), (10, 10)])
def test_monsters_save_as_fighting_men_of_their_hit_dice(rules, hd, level):
    assert saves(monster("Thing", hd), rules) == saves(character("Asa", "fighting-man", level), rules)


def simple_bonuses(members) -> list[int]:
    f = fight(members, side(man("Foe"), surprised=True), rules="odd-2d6", most_on_one=0)
    return [-int((re.search(r", (-\d+) ", roll) or "00")[1]) for roll in f.misses()]


@pytest.mark.parametrize(
    ("kind", "bonuses"),
    [
        ("fighting-man", [0, 0, 1, 2, 3, 4, 5, 5, 6, 7]),
        ("cleric", [0, 0, 0, 1, 1, 2, 2, 2, 3, 3]),
        ("rogue", [0, 0, 0, 1, 1, 2, 2, 2, 3, 3]),
        ("magic-user", [0, 0, 0, 1, 1, 1, 1, 2, 2, 2]),
    ],
)
def test_simple_attack_bonuses_hold_past_level_10(kind, bonuses):
    members = [character(f"L{level}", kind, level) for level in [*range(1, 11), 16]]
    assert simple_bonuses(members) == [*bonuses, bonuses[-1]]


def test_a_monster_has_1_for_each_full_hit_die_and_a_man_has_none():
    members = [monster(f"M{n}", hd) for n, hd in enumerate(["1/2", "1-1", "1", "1+1", "4+1"])]
    assert simple_bonuses([*members, beast("bandit")]) == [0, 0, 1, 1, 4, 0]


def thac0(member) -> int:
    return int(numbers(member, [{"ac": 0}], rules="bx")[0])


@by_name(book.BX_BANDS)
def test_bx_class_bands(row):
    later = [int(each[1]) for each in book.BX_BANDS if each[0] == row[0] and int(each[1]) > int(row[1])]
    for level in (int(row[1]), later[0] - 1 if later else int(row[1]) + 1):
        assert thac0(character("Asa", row[0], level)) == int(row[2])
        assert saves(character("Asa", row[0], level), "bx") == row[3:]


@pytest.mark.parametrize(
    ("bonus", "band"),
    [
        (0, ("1/2", 1)),
        *[(n, (f"{n}+1", n + 1)) for n in range(1, 7)],
        *[(7 + step, (f"{n}+1", n + 2)) for step, n in enumerate(range(7, 21, 2))],
        (14, ("21+1", 30)),
    ],
)
def test_bx_monsters_attack_by_hit_dice(bonus, band):
    assert [thac0(monster("Thing", hd)) for hd in band] == [19 - bonus] * 2


@pytest.mark.parametrize(
    ("band", "row"),
    [
        ((1, 3), "12 13 14 15 16"),
        ((4, 6), "10 11 12 13 14"),
        ((7, 9), "8 9 10 10 12"),
        ((10, 12), "6 7 8 8 10"),
        ((13, 15), "4 5 6 5 8"),
        ((16, 18), "2 3 4 3 6"),
        ((19, 21), "2 2 2 2 4"),
        ((22, 30), "2 2 2 2 2"),
    ],
)
def test_bx_monsters_save_by_hit_dice(band, row):
    assert [saves(monster("Thing", hd), "bx") for hd in band] == [row.split()] * 2


def test_a_bx_normal_human_has_his_own_saves():
    assert saves(beast("normal man"), "bx") == ["14", "15", "16", "17", "18"]


def hit_dice(members, rules) -> list[str]:
    unrolled = [{key: value for key, value in each.items() if key != "hp"} for each in members]
    events = fight(unrolled, man("Foe"), rules=rules).summary()["events"]
    return [each["terms"]["dice"] for each in events if each.get("terms", {}).get("why") == "hit points"]


def test_bx_hit_dice():
    dice = {"fighter": 8, "cleric": 6, "magic-user": 4, "thief": 4, "dwarf": 8, "halfling": 6, "elf": 6}
    assert hit_dice([character(kind, kind, 3) for kind in dice], "bx") == [f"3d{n}" for n in dice.values()]


def test_hit_dice_by_level_are_d6_with_the_plus_added_once():
    members = [character(f"C{n}", row[0], int(row[1])) for n, row in enumerate(book.LEVELS)]
    assert hit_dice(members, "odd") == [re.sub(r"^\d+", r"\g<0>d6", row[4]) for row in book.LEVELS]


def test_class_levels():
    levels = [
        [sheet["title"].split()[0].lower(), *[str(cell) or "-" for cell in row]]
        for sheet in shown("odd", "classes")["tables"]
        for row in sheet["rows"]
        if sheet["title"].startswith(("Fighting", "Magic", "Cleric"))  # test_classes.py has the others
    ]
    assert [[*row, "-"][:7] for row in levels] == book.LEVELS


@pytest.mark.parametrize(
    ("score", "troops"),
    [
        (8, ["light foot", "peasants", "levies", "light horse"]),
        (7, ["heavy foot", "medium horse"]),
        (6, ["elite heavy foot", "armoured foot", "Mongols", "heavy horse", "Norman knights"]),
        (5, ["Swiss pikemen"]),
        (4, ["mounted knights"]),
    ],
)
def test_each_troop_types_score_to_stay(score, troops):
    for troop in troops:
        f = fight(man("Asa"), side(man("Bren"), troop=troop))
        f.call_morale("Red")
        assert f.roll() == f"Red, morale: needs {score} on 2d6"


@pytest.mark.parametrize(
    ("weapon", "inches"),
    [*[row[:2] for row in book.MISSILES], ("thrown axe", 3), ("thrown spear", 3), ("javelin", 6)],
)
def test_each_missiles_range(weapon, inches):
    f = fight(man("Asa", missile=weapon), side(man("Bren"), zone="far"), zone=zones(300))
    with pytest.raises(Refusal, match=f"the range is {inches}0$"):
        f.order("Asa", "shoot", "Bren")


@pytest.mark.parametrize(("score", "dice"), [(7, "2d6"), (14, "2d6"), (15, "2d6+2")])
def test_constitution_bears_on_each_hit_die(score, dice):
    assert hit_dice([character("Asa", "cleric", 2, abilities={"constitution": score})], "odd") == [dice]


def test_bx_abilities_share_one_scale_and_hit_dice_stop_at_nine():
    data, scale = load_pack("bx").data, [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]
    for uses in data.abilities.values():
        for use, bands in uses.items():
            wanted = [-2, *[-1] * 5, *[0] * 4, *[1] * 5, 2] if use == "initiative" else scale
            assert [pack.band(bands, score) for score in range(3, 19)] == wanted
    past_nine = {"fighter": 2, "cleric": 1, "magic-user": 1, "thief": 2, "dwarf": 3, "elf": 2, "halfling": 0}
    for name, plus in past_nine.items():
        for level, row in data.classes[name].levels.items():
            assert row.hit_dice == (f"9+{plus * (level - 9)}" if level > 9 else str(level)), name


@pytest.mark.parametrize(("rules", "score", "sides", "less"), [("odd", 6, 6, 1), ("bx", 3, 6, 3)])
def test_each_hit_die_gives_at_least_1_whatever_the_constitution(rules, score, sides, less):
    (rolled,) = hit_dice([character("Asa", "cleric", 2, abilities={"constitution": score})], rules)
    dice, one = parse(rolled), sum(max(1, face - less) for face in range(1, sides + 1)) / sides
    assert (dice.lowest, dice.mean()) == (2, pytest.approx(2 * one))
