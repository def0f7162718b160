"""A small input for each kind of fault that other people's files have shown. The creatures are invented."""

import io
import json
import re
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

import firstblow

from support import fight, man

CASES = json.loads(Path(__file__).with_name("misreads.json").read_text(encoding="utf-8"))


def figures(creature):
    hd = creature.hd and (
        "under 1" if creature.hd < 1 else f"{creature.hd}{creature.hd_bonus:+}".removesuffix("+0")
    )
    return {
        "name": creature.name.lower(),  # capitals are kept as printed
        "count": creature.count,
        "ac": creature.ac,
        "ac_scale": creature.ac_scale,
        "hd": hd,
        "hp": creature.hp,
        "attacks": [[each.count, each.damage] for each in creature.attacks if each.option == 0],
        "morale": creature.morale,
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_it_is_read_rightly(case):
    read = [figures(each) for each in firstblow.read_creatures(case["input"], rules=case["rules"]).creatures]
    assert len(read) == len(case["expected"])
    assert [
        {key: own[key] for key in wanted} for own, wanted in zip(read, case["expected"], strict=True)
    ] == [each | {"name": each["name"].lower()} for each in case["expected"]]


def one(source, rules="bx"):
    (creature,) = firstblow.read_creatures(source, rules=rules).creatures
    return creature


def blows(creature):
    return [(each.count, each.bonus, each.damage) for each in creature.attacks if each.option == 0]


@pytest.mark.parametrize(
    ("lead", "name", "count"),
    [
        ("In the webs overhead lurk 3 crab spiders", "crab spiders", 3),
        ("the lair of 3 ghouls", "ghouls", 3),
        ("Six orcs are asleep on the floor", "orcs", 6),
        ("The ten pillars hide a giant spider", "giant spider", 1),
        ("Behind the altar skulks an old troll", "old troll", 1),
        ("2 guards watch over 3 wolves", "wolves", 3),
        ("An ugly minotaur guards it", "ugly minotaur", 1),
        ("Room 7: The pit hides a crew of 6 Snips [pg 83]", "Snips", 6),
        ("They attack anyone. 4 Rats", "Rats", 4),
        ("Grak the Bold", "Grak the Bold", 1),
        ("A Knight of the Moon", "Knight of the Moon", 1),
        ("3 attack dogs", "attack dogs", 3),
    ],
)
def test_the_creature_is_found_in_its_sentence(lead, name, count):
    creature = one(f"{lead} (AC 6, HD 1)")
    assert (creature.name, creature.count, creature.attacks) == (name, count, [])


@pytest.mark.parametrize(
    ("printed", "wanted"),
    [
        ("Atk claw/claw/bite (1d3/1d3/1d8)", [(2, None, "1d3"), (1, None, "1d8")]),
        ("Atk 2 (1d4, 1d6) or 1 (2d6)", [(1, None, "1d4"), (1, None, "1d6")]),
        ("Atk claw 1d4 bite 1d8", [(1, None, "1d4"), (1, None, "1d8")]),
        ("Atk sting (1d4 + poison) 2 hooks (1d6)", [(1, None, "1d4"), (2, None, "1d6")]),
        ("Atk +3 bite (1d6)", [(1, 3, "1d6")]),
        ("Att 1 x touch, (2d4)", [(1, None, "2d4")]),
        ("#AT 1 sword or 1 sling; D 1d8 sword, 1d4 sling", [(1, None, "1d8")]),
        ("MV 9 1d4x2", [(2, None, "1d4")]),
    ],
)
def test_lists_of_attacks(printed, wanted):
    assert blows(one(f"Imp: AC 6; HD 2; {printed}")) == wanted


@pytest.mark.parametrize("rest", ["\n17. Stores. Dust.", "\nThey snore.", "\nCELLAR: 2 casks."])
def test_hit_points_end_with_their_line(rest):
    assert one(f"2 Imps: AC 6, HD 1, hp 5, 3{rest}").hp == [5, 3]


@pytest.mark.parametrize("name", ["Attack Dog", "CLASS II DEMON", "Speed Demon"])
def test_a_name_may_begin_like_a_label(name):
    block = "Armor Class: 6\nHit Dice: 2\nDamage: 1d6\n"
    assert [each.name for each in firstblow.read_creatures(f"Imp\n{block}{name}\n{block}").creatures] == [
        "Imp",
        name,
    ]


CARD = "Imp\nArmor Class: 6\nHit Dice: 2\nAttacks: 1 bite (1d4)\n"


@pytest.mark.parametrize(
    ("source", "remark"),
    [
        ("Imp: AC 6; HD 2; Atk bite (1d4); tail (1d6)", '"tail (1d6)" looks like an attack'),
        ("Imp: AC 6; HD 2; Atk 2 claws (1d4/1d6), bite (1d8)", "looks like damage"),
        ("Imp: AC 6; HD 2; ML steady (12)", "looks like a field"),
        (f"{CARD}\nIt is sly.\n\nMorale: 9", '"Morale: 9" looks like a field'),
        (f"{CARD}\nIts young are AC 9, HD 1.", "looks like a stat block"),
        ("Name,AC,HD,Hurts\nImp,6,2,1d6", 'the column "Hurts" looks like attacks'),
        ("Name,Count,AC,HD\nImp,lots,6,2", 'the count "lots" is read as 1'),
        (
            '{"name": "Imp", "ac": 6, "hd": 2, "moves": [{"name": "Nip", "desc": "bite 1d6"}]}',
            "looks like an attack",
        ),
    ],
)
def test_what_is_not_used_is_pointed_out(source, remark):
    assert remark in " ".join(firstblow.read_creatures(source, rules="bx").notes)


def test_treasure_and_plain_prose_draw_no_remark():
    text = "Imp: AC 6 [13]; HD 2; D 1-4. It has a sword, 2d6 gp and 1d4 sp each. They attack at dusk and move fast."
    assert firstblow.read_creatures(text, rules="bx").notes == []


def test_a_line_of_basic_fantasy():
    """Its unarmoured man has AC 11 and moves 40' a round, where B/X's has AC 9 and a move of 12."""
    member = one("Tinker: AC 11, HD 1, #At 1 club, Dam 1d4, Mv 30', Sv F1, ML 7").member
    assert (member["ac"], member["move"]) == (9, 9)


def test_shadowdark():
    heron = one(
        "SOOT HERON\nA tall grey wader.\nAC 9, HP 11, ATK 2 beak +2 (1d6) or 1 dart (near) +1 (1d4), "
        "MV double near (fly), S +1, D +2, C +0, I -3, W +1, Ch -2, AL N, LV 2\nWary. It is never surprised."
    )
    assert (heron.name, heron.ac_scale, heron.ac_guessed, blows(heron)) == (
        "SOOT HERON",
        "ascending",
        False,
        [(2, 2, "1d6")],
    )
    assert (heron.member["hd"], heron.member["fly"], heron.attacks[1].damage) == ("2", 24, "1d4")


def played_ac(creature, rules):
    return fight(creature.member, man("Asa"), rules=rules).combatants[creature.name].ac


def test_a_rosters_ac_counts_its_dexterity_already():
    assert played_ac(one("Name,Class,Level,HP,AC,DEX\nYsolt,Fighter,2,12,2,16"), "bx") == 2


def armour(name, equipped=True, **system):
    return {"name": name, "type": "armor", "system": system | {"equipped": equipped}}


YSOLT = {
    "name": "Ysolt",
    "type": "character",
    "system": {
        "ac": {"value": 9},
        "hp": {"max": 12},
        "scores": {"dex": {"value": 13}},
        "details": {"class": "Fighter", "level": 2, "xp": {"value": 2750}},
    },
    "items": [
        armour("Chain Mail", type="heavy", ac={"value": 5}),
        armour("Plate Mail", equipped=False, type="heavy", ac={"value": 3}),
        armour("Shield", type="shield", ac={"value": 1}),
    ],
}


def test_a_foundry_character_has_its_worn_armour_and_its_experience(tmp_path):
    assert played_ac(one(json.dumps(YSOLT)), "bx") == 5 - 1 - 1
    with firstblow.Campaign(tmp_path / "home.firstblow") as campaign:
        campaign.import_creatures(json.dumps(YSOLT), rules="bx", party=True)
        ysolt = campaign.character("Ysolt")
        assert (ysolt.xp, ysolt.member["shield"], ysolt.member["armour"]) == (2750, True, "chain")


def test_a_foundry_character_of_dcc_has_its_worn_armour():
    system = {
        "attributes": {"ac": {"value": 10}, "hp": {"max": 9}},
        "saves": {"frt": {"value": 1}},
        "abilities": {"agl": {"value": 13}},
        "details": {"level": {"value": 1}},
        "class": {"className": "Warrior"},
    }
    items = [armour("Shield", acBonus="+1"), armour("Hide", acBonus="+3")]
    actor = {"name": "Ysolt", "type": "Player", "system": system, "items": items}
    assert played_ac(one(json.dumps(actor), "dcc"), "dcc") == 10 + 1 + 1 + 3


def test_a_workbook_whose_stored_size_is_stale():
    book, saved, stale = Workbook(), io.BytesIO(), io.BytesIO()
    for row in [("Name", "AC", "HD"), ("Imp", 6, 1), ("Elk", 7, 4)]:
        book.active.append(row)
    book.save(saved)
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(stale, "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(rb'<dimension ref="A1:C3"', b'<dimension ref="A1:C2"', old.read(name)))
    assert [each.name for each in firstblow.read_creatures(stale.getvalue()).creatures] == ["Imp", "Elk"]


@pytest.mark.parametrize(
    ("table", "name"),
    [
        ("AC,HD,Notes\n6,1,Hates bells", "Figure"),
        ("AC,HD,Habits\n6,1,It sleeps by day and hunts the lanes by night.", "Figure"),
        ("Comments,Foe,AC,HD\nHates bells,Imp,6,1", "Imp"),
        ("Name,AC,HD\n<b>Imp</b> &amp; cat,6,1", "Imp & cat"),
    ],
)
def test_the_names_in_a_table(table, name):
    assert one(table).name == name


def test_fantasy_statblocks():
    note = """Seen by the mill.
```statblock
name: Pewter Squire
ac: 17 (plate)
hp: 27
hit_dice: 6d8
speed: 25 ft.
stats: [14, 10, 10, 8, 10, 8]
saves:
  - dex: 2
actions:
  - name: Mallet
    desc: Melee Weapon Attack: +4 to hit, one target. Hit: 6 (1d8 + 2) bludgeoning damage.
```
> ```statblock
> name: Imp
> ac: 6 [13]
> hit_dice: 1-1
> attack: 2 x claw (1d3)
> ```
```statblock
name: [oops
```
```statblock
a: [&x [1, 1], *x]
```"""
    found = firstblow.read_creatures(note, rules="dragonologists")
    squire, imp = found.creatures
    assert (squire.ac, squire.hp, blows(squire), squire.member["saves"]) == (
        17,
        [27],
        [(1, 4, "1d8+2")],
        {"dexterity": 2},
    )
    assert (imp.ac, imp.hd, imp.hd_bonus, blows(imp)) == (6, 1, -1, [(2, None, "1d3")])
    assert "record 3: this is not valid YAML" in found.notes[0]
    assert "may not have aliases" in found.notes[1]


def test_the_export_of_improved_initiative():
    imp = {"Name": "Imp", "AC": {"Value": 13}, "HP": {"Value": 9, "Notes": "(2d8)"}}
    export = {
        "Creatures": ["a1", "b2"],
        "Creatures.a1": imp,
        "ImprovedInitiative.Creatures.b2": json.dumps(imp | {"Name": "Elk"}),
        "PersistentCharacters.c3": {"Name": "Ysolt", "StatBlock": imp},
        "Spells.d4": {"Name": "Light"},
    }
    found = firstblow.read_creatures(json.dumps(export), rules="dragonologists")
    assert [(each.name, each.ac) for each in found.creatures] == [("Imp", 13), ("Elk", 13), ("Ysolt", 13)]


@pytest.mark.parametrize(
    ("above", "name"),
    [
        ("## Snow Ape\n\n_Big apes that attack on sight_\n", "Snow Ape"),
        ("Bog Crab\nA crab with 8 legs.", "Bog Crab"),
        ("Kitchen\nUnder the long oak table sleep 3 rats.", "rats"),
    ],
)
def test_a_title_names_what_its_prose_does_not(above, name):
    assert one(f"{above}\nAC 6, HD 1").name == name


def test_a_counted_name_is_no_wrapped_attack():
    read = firstblow.read_creatures(f"{CARD}\nElk (1d6)\nArmor Class: 7\nHit Dice: 4\nDamage: 1d8").creatures
    assert [(each.name, len(each.attacks)) for each in read] == [("Imp", 1), ("Elk", 1)]
