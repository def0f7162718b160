"""Each form that a referee pastes or uploads. The creatures are invented."""

import datetime
import io
import json

import pytest
from openpyxl import Workbook

import firstblow

from support import fight, man

OSE = """# Mire Hound

Lean, and *never* alone.

| Armour Class | 6 [13] |
| --- | --- |
| Hit Dice | 3+1* (14hp) |
| Attacks | 2 × claw (1d4), 1 × bite (1d8) |
| THAC0 | 16 [+3] |
| Movement | 120’ (40’) |
| Morale | 8 (10 in a pack) |

- **Howl:** It is heard for [miles](https://example.org/a_(b) "Far").
"""
FORMS = {
    "a Markdown table": OSE,
    "an HTML table": "<h2>Mire Hound</h2><table><tr><td>Armour Class</td>\n<td>6 [13]</td></tr><tr><td>Hit Dice</td>"
    "<td>3+1*</td></tr><tr><td>Attacks</td><td>2 &times; claw (1d4), 1 &times; bite (1d8)</td></tr></table>",
    "copied from a web page": "Mire Hound\nLean dogs of the fen.\nArmour Class\t6 [13]\nHit Dice\t3+1*\n"
    "Attacks\t2 × claw (1d4), 1 × bite (1d8)\nMorale\t8",
    "Labyrinth Lord": "Mire Hound\nNo. Enc.: 1d6 (2d6)\nAlignment: Neutral\nMovement: 120' (40')\nArmor Class: 6\n"
    "Hit Dice: 3 + 1\nAttacks: 3 (2 claws, bite)\nDamage: 1D4/1D4/1D8\nSave: F2\nMorale: 8\nHoard Class: VI\nXP: 65\n\n"
    "They hunt by night.",
    "no colons, in another order": "MIRE HOUND\nHit Dice 3+1\nDamage 1-4/1-4/1-8\nArmor Class 6\nAttacks 2 claws/1 bite",
    "values on their own lines": "Mire Hound\nArmor Class:\n6\nHit Dice:\n3+1\nAttacks:\n2 claws, 1 bite\nDamage:\n1d4/1d4/1d8",
    "a wrapped value": "Mire Hound\nArmor Class: 6\nAttacks: 2 claws (1d4),\n1 bite (1d8)\nHit Dice: 3+1\nMorale: 8",
    "AD&D": "MIRE HOUND\nFREQUENCY: Rare\nNO. APPEARING: 2-8\nARMOR CLASS: 6\nMOVE: 15”\nHIT DICE: 3 + 1\n% IN LAIR: 10%\n"
    "NO. OF ATTACKS: 3\nDAMAGE/ATTACK: 1-4/1-4/1-8\nSPECIAL ATTACKS: Nil\nSIZE: M",
    "OSRIC": "MIRE HOUND\nFREQUENCY Rare\nMOVE 120ft\nARMOUR CLASS 6 [14]\nHIT DICE 3+1\n"
    "MELEE ATTACKS 2 claws (1d4) and 1 bite (1d8)\nMORALE 65",
    "Swords & Wizardry, in bold": "**Mire Hound**\n**Hit Dice:** 3+1\n**Armor Class:** 6 [13]\n"
    "**Attacks:** 2 claws (1d4), bite (1d8)\n**Saving Throw:** 14\n**Move:** 12\n**Challenge Level/XP:** 3/60",
    "in prose": "12. The kennel. Straw lies deep here. Mire Hound (AC 6, HD 3+1, #AT 3,\nD 1–4/1–4/1–8) guards a chest.",
    "rows from a spreadsheet": "Name\tAC\tHD\tAttacks\tDamage\nMire Hound\t6\t3+1\t3\t1d4/1d4/1d8\n",
    "a Markdown roster": "| Monster | HD | AC | Att |\n|---|---|---|---|\n| Mire Hound | 3+1 | 6 | 2 claws (1d4), bite (1d8) |",
}
FIFTH = """Cinder Drake
Large dragon, neutral evil
Armor Class 17 (natural armor)
Hit Points 95 (10d10 + 40)
Speed 30 ft., fly 60 ft.
STR DEX CON INT WIS CHA
19 (+4) 12 (+1) 18 (+4) 6 (−2) 11 (+0) 8 (−1)
Saving Throws Dex +4, Con +7
Damage Resistances cold; bludgeoning, piercing, and slashing from
nonmagical attacks
Damage Immunities fire
Challenge 6 (2,300 XP)
Smoulder. It sheds dim light.
Actions
Multiattack. The drake makes three attacks: one with its bite and
two with its claws.
Bite. Melee Weapon Attack: +7 to hit, reach 10 ft., one target. Hit:
15 (2d10 + 4) piercing damage plus 3 (1d6) fire damage.
Claw. Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) slashing damage.
Cinder Breath (Recharge 5–6). It fills a 30-foot cone. Each creature there must make a DC 15 Dexterity saving
throw, taking 35 (10d6) fire damage on a failed save, or half as much on a successful one.
"""
FIFTH_2024 = """Cinder Drake
Large Dragon, Neutral Evil
AC 17 Initiative +1 (11)
HP 95 (10d10 + 40)
Speed 30 ft., Fly 60 ft.
Str 19 +4 +4 Dex 12 +1 +4 Con 18 +4 +7
Int 6 −2 −2 Wis 11 +0 +0 Cha 8 −1 −1
Immunities Fire
CR 6 (XP 2,300; PB +3)
Actions
Multiattack. The drake makes one Bite attack and two Claw attacks.
Bite. Melee Attack Roll: +7, reach 10 ft. Hit: 15 (2d10 + 4) Piercing damage plus 3 (1d6) Fire damage.
Claw. Melee Attack Roll: +7, reach 5 ft. Hit: 11 (2d6 + 4) Slashing damage.
Cinder Breath (Recharge 5–6). Dexterity Saving Throw: DC 15, each creature in a 30-foot Cone. Failure: 35 (10d6) Fire
damage. Success: Half damage.
"""
SORCERER = """Chaotic Warrior (2nd level)
Occupation: Tanner
Strength: 16 (+2)
Agility: 13 (+1)
Stamina: 9 (0)
Personality: 8 (-1)
Intelligence: 10 (0)
Luck: 11 (0)

HP: 17; Speed: 25; Init: 3
Ref: 2; Fort: 1; Will: -1

Main Weapon: +1 Longsword melee d4+2+1 (dmg 1d8+2+1+deed)
Secondary Weapon:

AC: (17)* (Chainmail + Shield (+6) Check penalty (-6) Fumble die (d12))
"""
ROWS = [
    ["Name", "AC", "HD", "Damage", "Notes"],
    ["Gnäsher", 6, "1-1", "2-12", "café, “old”"],
    ["Wisp", -2, "1/2", "1-4", ""],
]


def read(source, **keys):
    return firstblow.read_creatures(source, **keys).creatures


def blows(creature):
    return [attack.damage for attack in creature.attacks for _ in range(attack.count)]


def figures(creatures):
    return [(each.name, each.ac, each.hd, each.hd_bonus, blows(each)) for each in creatures]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "spoil", [str, str.upper, lambda text: "\ufeff" + text.replace("\n", "\r\n").replace(" ", "\u00a0")]
)
def test_one_creature_in_every_form(form, spoil):
    (hound,) = read(spoil(FORMS[form]).replace("&TIMES;", "&times;"))
    assert (hound.name.lower(), *figures([hound])[0][1:]) == ("mire hound", 6, 3, 1, ["1d4", "1d4", "1d8"])
    assert hound.ac_scale == "descending"


def test_what_is_not_understood_is_kept_and_the_odds_name_it():
    (hound,) = read(OSE)
    assert "Lean, and never alone." in hound.notes
    assert "Howl: It is heard for miles." in hound.notes
    f = fight(hound.member, man("Asa"), rules="bx")
    assert "Left out for Mire Hound: howl." in f.odds(trials=10).assumptions


def test_forms_can_be_mixed_and_a_bad_block_sinks_no_other():
    bad = OSE.replace("Mire", "Odd").replace("3+1* (14hp)", "lots")
    found = firstblow.read_creatures(
        "\n\n".join([FIFTH, OSE, bad, "Rat: AC 9; HD 1; #AT 1; D 1-3", FORMS["AD&D"]])
    )
    assert [each.name for each in found.creatures] == ["Cinder Drake", "Mire Hound", "Rat", "MIRE HOUND"]
    assert "Odd Hound" in found.notes[0]
    assert 'cannot read "lots" as hit dice' in found.notes[0]


def test_variants_in_slashes_spans_and_columns():
    slashes = (
        "Gale\nArmour Class: 2 [17] / 0 [19]\nHit Dice: 8 / 12* (36 / 54hp)\nAttacks: 1 × blow (1d8 / 2d8)"
    )
    assert figures(read(slashes)) == [("Gale (8 HD)", 2, 8, 0, ["1d8"]), ("Gale (12 HD)", 0, 12, 0, ["2d8"])]
    span = "Polyp\nArmour Class: 5 [14]\nHit Dice: 2 to 3 (8hp per HD)\nAttacks: 2 to 3 × bite (1d6)"
    assert [(each.hp, len(blows(each))) for each in read(span)] == [([16], 2), ([24], 3)]
    columns = "## Eel\n| | Small | Great |\n|--|--|--|\n| Armor Class | 8 | 5 |\n| Hit Dice | 1 | 6 |\n| Damage | 1d3 | 2d6 |"
    assert figures(read(columns)) == [("Eel, Small", 8, 1, 0, ["1d3"]), ("Eel, Great", 5, 6, 0, ["2d6"])]


def test_basic_fantasy_ascends_from_eleven():
    text = "Moon Elk\nArmor Class: 15 (s)\nHit Dice: 4** (+4)\nNo. of Attacks: 2 hooves, 1 horn\nDamage: 1d4 hoof, 2d6 horn\nSave As: Fighter: 4"
    (elk,) = read(text, rules="bx")
    assert (elk.ac, elk.ac_scale, elk.ac_guessed, blows(elk)) == (
        15,
        "ascending",
        False,
        ["1d4", "1d4", "2d6"],
    )
    assert (elk.member["ac"], elk.member["harmed_by"], elk.member["thac0"]) == (5, "silver", 15)


@pytest.mark.parametrize(
    ("text", "keys", "scale", "guessed", "played", "said"),
    [
        ("Imp: AC 7; HD 1", {}, "descending", True, 7, "taken to be descending"),
        ("Imp: AC 9; HD 1", {"rules": "dcc"}, "ascending", True, 9, "taken to be ascending"),
        (
            "Imp: AC 7; HD 1",
            {"rules": "dcc", "ac": "descending"},
            "descending",
            False,
            12,
            "converted to ascending AC 12",
        ),
        ("Imp: AC 7; HD 1", {"ac": "ascending"}, "ascending", False, 12, "converted to descending AC 12"),
        ("Imp: AC 14; HD 1", {}, "ascending", True, 5, "taken to be ascending"),
        ("Imp: AC 7 [12]; HD 1", {"rules": "dcc", "ac": "ascending"}, "descending", False, 12, "converted"),
        (FIFTH, {"ac": "descending"}, "ascending", False, 2, "converted to descending AC 2"),
    ],
)
def test_which_way_an_armour_class_runs(text, keys, scale, guessed, played, said):
    found = firstblow.read_creatures(text, **keys)
    (imp,) = found.creatures
    assert (imp.ac_scale, imp.ac_guessed, imp.member["ac"]) == (scale, guessed, played)
    assert said in " ".join(found.notes)


@pytest.mark.parametrize("text", [FIFTH, FIFTH_2024, " ".join(FIFTH.split()), FIFTH.upper(), FIFTH.lower()])
def test_fifth_edition(text):
    (drake,) = read(text, rules="dragonologists")
    assert (drake.name.lower(), drake.ac, drake.hd, drake.hd_bonus, drake.hp) == (
        "cinder drake",
        17,
        10,
        40,
        [95],
    )
    assert [(a.name, a.count, a.bonus, a.damage) for a in drake.attacks] == [
        ("bite", 1, 7, "2d10+4"),
        ("claw", 2, 7, "2d6+4"),
    ]
    assert (drake.member["immune"], drake.member["saves"]["constitution"], drake.member["xp"]) == (
        ["fire"],
        7,
        2300,
    )
    f = fight(drake.member | {"name": "It"}, man("Asa", hp=90), rules="dragonologists")
    f.play(
        ("It, damage (dragon breath): 10d6", 30), ("Asa saves against dragon breath: needs 15 on 1d20", 15)
    )
    assert f.hp("Asa") == 75


@pytest.mark.parametrize(
    ("special", "key", "value"),
    [
        ("- **Regeneration:** It regains 2hp per round.", "regenerates", 2),
        ("- **Hide:** Can only be harmed by silver weapons or magic.", "harmed_by", "silver"),
        (
            "Special: breath weapon (3d6, 2/day)",
            "breath",
            {"effect": "fiery breath", "damage": "3d6", "on": 7, "uses": 2},
        ),
    ],
)
def test_known_specials_work(special, key, value):
    assert read(f"Newt\nArmor Class: 5\nHit Dice: 4\nDamage: 1d6\n{special}")[0].member[key] == value


def test_a_poison_that_does_not_kill_is_left_to_the_referee():
    block = "Asp\nArmor Class: 5\nHit Dice: 1\nAttacks: bite (1d3 + poison)\n\n- Poison: {}"
    assert read(block.format("Save or die."))[0].member["attacks"][0]["effect"] == "poison"
    (mild,) = read(block.format("The victim itches."))
    assert ("effect" in mild.member["attacks"][0], mild.unplayed) == (False, ["bite: mild poison"])


def test_a_purple_sorcerer_character_plays_with_its_printed_totals():
    (tanner,) = read(SORCERER, rules="dcc")
    assert (tanner.name, tanner.ac, tanner.hp, tanner.hd, blows(tanner)) == (
        "Tanner",
        17,
        [17],
        None,
        ["1d8+3"],
    )
    f = fight(tanner.member, man("Asa"), rules="dcc")
    assert f.combatants["Tanner"].ac == 17
    f.play(("Tanner, deed die: 1d4", 2))
    assert f.roll() == "Tanner at Asa: needs 10 on 1d20, +2 deed die, +1 magic, +2 Strength"


def test_foundry_actors_of_dcc():
    bite = {"name": "Bite", "type": "weapon", "system": {"toHit": "+3", "damage": "1d6+1", "melee": True}}
    system = {
        "attributes": {
            "ac": {"value": "13"},
            "hp": {"max": 9},
            "hitDice": {"value": "2d8"},
            "init": {"value": "+1"},
        },
        "saves": {"frt": {"value": "+2"}, "ref": {"value": 0}, "wil": {"value": "-1"}},
        "abilities": {"agl": {"value": 16}},
        "details": {"level": {"value": 2}},
        "class": {"className": "Thief"},
    }
    actors = [{"name": kind, "type": kind, "system": system, "items": [bite]} for kind in ("NPC", "Player")]
    found = firstblow.read_creatures(
        "\n".join([json.dumps(actors[0]), "{oops", json.dumps(actors[1])]), rules="dcc"
    )
    npc, player = found.creatures
    assert (npc.ac, npc.hd, npc.attacks[0].bonus, npc.member["saves"]) == (
        13,
        2,
        3,
        {"fort": 2, "ref": 0, "will": -1},
    )
    assert (
        player.member["class"],
        fight(player.member, man("Asa"), rules="dcc").combatants["Player"].ac,
    ) == ("thief", 13)
    assert found.notes[0] == "left out: line 2 is not valid JSON"


def as_csv(rows, separator):
    return "\r\n".join(
        separator.join(f'"{cell}"' if "," in str(cell) else str(cell) for cell in row) for row in rows
    )


WANTED = [("Gnäsher", 6, 1, -1, ["2d6"]), ("Wisp", -2, 0.5, 0, ["1d4"])]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_csv_as_spreadsheets_save_it(separator, encoding):
    rows = [["My bestiary", "", ""], [], ROWS[0], ["", "", "", "", ""], *ROWS[1:], []]
    creatures = read(as_csv(rows, separator).encode(encoding))
    assert figures(creatures) == WANTED
    assert "café" in creatures[0].notes


@pytest.mark.parametrize(
    ("hd", "damage"),
    [
        ("01-Jan", "12-Feb"),
        ("Jan-01", "02-Dec"),
        ("1/1/2026", "2/12/2026"),
        ("2026-01-01", "2026-12-02"),
        ("01. Jan", "02. Dez"),
        ("46023", "46065"),
    ],
)
def test_figures_that_were_turned_into_dates(hd, damage):
    found = firstblow.read_creatures(f"Name;AC;HD;Damage\nGnäsher;6;{hd};{damage}")
    assert figures(found.creatures) == WANTED[:1]
    assert "was made a date by a spreadsheet, and is read as 2-12" in " ".join(found.notes)


def test_a_workbook():
    book, saved = Workbook(), io.BytesIO()
    book.active.append(["Only a cover"])
    sheet = book.create_sheet()
    day = datetime.datetime
    for row in [
        ["Bestiary"],
        [],
        ROWS[0],
        ["Gnäsher", 6.0, day(2026, 1, 1), day(2026, 2, 12)],
        ["Wisp", -2, 0.5, day(2026, 4, 1)],
    ]:
        sheet.append(row)
    book.save(saved)
    assert figures(read(saved.getvalue())) == WANTED


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (b"%PDF-1.7", "this PDF is damaged"),
        (b"PK\x03\x04 and no more", "not a workbook"),
        ("", "the text is empty"),
        ('{"name": ', "not valid JSON"),
        ('{"a":' * 100_000, "too deeply nested"),
        ('[{"name": "Chair"}]', "record 1: this is no kind of creature"),
        ('{"name": "Imp", "armor_class": [], "hit_points": 3}', 'record 1, "Imp", is not laid out'),
        ("Name,AC,HD\nImp,6,many", 'row 2: stat block "Imp'),
        ("```statblock\nmonster: Imp\n```", 'it only refers to "Imp"'),
        ("Nothing but prose.", "no armour class"),
        (b" " * 20_000_001, "up to 20,000,000 bytes"),
    ],
    ids=range(11),
)
def test_refusals_name_the_cause(source, words):
    with pytest.raises(firstblow.Refusal, match=words):
        read(source)


@pytest.mark.parametrize("ac", ["(2)", "2-", "−2", "-2.0", "'-2"])
def test_a_negative_as_spreadsheets_show_it_and_a_row_of_totals(ac):
    assert figures(read(f"Name;AC;HD;Damage\nWisp;{ac};0,5;1-4\nTotal;-2;0,5;")) == WANTED[1:]


EELS = [("Eel, Small", 8, 1, 0, ["1d3"]), ("Eel, Great", 5, 6, 1, ["1d4", "1d4", "2d6"])]


@pytest.mark.parametrize(
    "text",
    [
        "Eel\nSmall Great\nFREQUENCY Common Very rare\nMOVE 90ft 120ft\nARMOUR CLASS 8 [12] 5 [15]\nHIT DICE 1 6+1\n"
        "MELEE ATTACKS 1 bite (1d3) 2 fins (1d4) and 1 bite (2d6)",
        "Eel\nSmall Great\nArmor Class: 8 5\nHit Dice: 1* 6 + 1\nNo. of Attacks: 1 bite 2 fins, 1 bite\n"
        "Damage: 1d3 1d4 fin, 2d6 bite\nSave As: Fighter: 1 Fighter: 6\nMorale: 7",
        "Eel\nSmall Great\nARMOR CLASS: 8 5\nHIT DICE: 1 6+1\nNO. OF ATTACKS: 1 3\nDAMAGE/ATTACK: 1-3 1-4/1-4/2-12",
    ],
)
def test_columns_that_a_copy_has_run_together(text):
    assert figures(read(text)) == EELS


def test_run_together_columns_with_no_names_a_shared_figure_and_a_row_that_cannot_be_parted():
    found = firstblow.read_creatures("Eel\nArmor Class: 8\nHit Dice: 1 2 3\nDamage: 1d3 1d4\nMorale: 7")
    assert figures(found.creatures) == [(f"Eel ({hd} HD)", 8, hd, 0, []) for hd in (1, 2, 3)]
    assert ({each.morale for each in found.creatures}, "Damage cannot be parted" in found.notes[0]) == (
        {7},
        True,
    )


@pytest.mark.parametrize(("dice", "hd"), [("1 1/2", 1.5), ("3 + 1", 3), ("4 (18 hp)", 4), ("2 9hp", 2)])
def test_one_value_with_a_space_in_it_is_no_two_columns(dice, hd):
    assert [each.hd for each in read(f"Eel\nArmor Class: 8\nHit Dice: {dice}\nMorale: 7")] == [hd]


@pytest.mark.parametrize(
    ("multiattack", "routine"),
    [
        (
            "It makes two claw attacks. If it is hungry, it can also make a bite attack.",
            [("claw", 2), ("bite", 1)],
        ),
        (
            "It makes two attacks: two with its pike (as a man) or one with its bite and one with its claws (as a drake).",
            [("bite", 1), ("claw", 1)],
        ),
    ],
)
def test_a_multiattack_of_two_sentences_or_for_another_form(multiattack, routine):
    head, _, rest = FIFTH.partition("The drake makes")
    (drake,) = read(f"{head}{multiattack}\n{rest[rest.index('Bite.') :]}")
    assert [(each.name, each.count) for each in drake.attacks if each.option == 0] == routine


@pytest.mark.parametrize(
    ("lead", "name", "count"),
    [
        ("Behind the arras wait goblin sentries (5)", "goblin sentries", 5),
        ("With them is their pet, a giant stoat", "giant stoat", 1),
        ("a giant stoat", "giant stoat", 1),
        ("Cultists, 2d6", "Cultists", "2d6"),
        ("The Thing That Waits Below", "The Thing That Waits Below", 1),
    ],
)
def test_the_words_that_bring_a_creature_in_are_no_part_of_its_name(lead, name, count):
    assert [(each.name, each.count) for each in read(f"{lead}: AC 5; HD 1")] == [(name, count)]


def test_a_bare_armour_class_keeps_its_direction_in_the_library(tmp_path):
    with firstblow.Campaign(tmp_path / "home") as campaign:
        campaign.import_creatures("Imp: AC 7; HD 1", rules="bx")
        assert campaign.library("imp", rules="dcc")[0].member["ac"] == 12


@pytest.mark.parametrize("wrap", ["{}", "```json\n{}\n```\n", "// from the old campaign\n{}"])
def test_json_as_it_is_copied_and_as_other_programs_write_its_numbers(wrap):
    record = json.dumps({"name": "\x1b[32mImp\x1b[0m", "ac": 6.0, "hd": 2.0, "damage": "1d4"})
    assert figures(read(wrap.format(record))) == [("Imp", 6, 2, 0, ["1d4"])]


def test_a_roster_with_loose_accents_a_full_stop_and_a_level_that_is_no_number():
    found = firstblow.read_creatures(
        "Name,Class,Level,AC,HP\nA\u030asa,Fighter.,3,4,17\nBren,cleric,#REF!,5,9"
    )
    assert [found.creatures[0].member[key] for key in ("name", "class", "level")] == [
        "Åsa",
        "fighting-man",
        3,
    ]
    assert 'Bren: cannot read "#REF!" as a level' in found.notes


def test_hit_points_with_boxes_to_tick():
    (ghouls,) = read("Ghouls: AC 14, HD 2, #At 1, Dam 1d4, Ml 9\nHP 9 ☐☐☐☐☐ ☐☐☐☐\n   6 ☐☐☐☐☐ ☐")
    assert (ghouls.count, ghouls.hp) == (2, [9, 6])


def test_improved_initiative():
    bite = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage."
    record = {
        "Name": "Reed Imp",
        "HP": {"Value": 9, "Notes": "(2d6 + 2)"},
        "AC": {"Value": 15, "Notes": "(hide)"},
        "Abilities": {"Dex": 14},
        "Saves": [{"Name": "Dex", "Modifier": 4}],
        "DamageImmunities": ["fire"],
        "Actions": [{"Name": "Bite", "Content": bite, "Usage": ""}],
    }
    (imp,) = read(json.dumps(record), rules="dragonologists")
    assert (figures([imp]), imp.hp, imp.attacks[0].bonus) == ([("Reed Imp", 15, 2, 2, ["1d6+2"])], [9], 4)
    assert [imp.member[key] for key in ("abilities", "saves", "immune")] == [
        {"dexterity": 14},
        {"dexterity": 4},
        ["fire"],
    ]
