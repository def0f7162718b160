"""Invented lines in the shapes that modules print."""

import pytest
from importers.statblock.kit import read, read_stat_blocks

from firstblow.importers.statblock import Attack, StatBlock


def with_basics(fields: str) -> StatBlock:
    return read(f"Gribble: AC 6; HD 2; {fields}")


def test_odd_inline():
    block = read('3 Orcs (AC 6, MV 9", HD 1, hp 5,4,3)')
    assert (block.name, block.count, block.ac, block.ac_scale) == ("Orcs", "3", 6, "descending")
    assert (block.move, block.hd, block.hp, block.attacks) == (9, 1, (5, 4, 3), ())
    assert (block.notes, block.remarks) == ("", ())


def test_advanced_module_line():
    block = read(
        "Fen cats (2): AC 5; MV 15”; HD 3+1; hp 17, 12; THAC0 16; #AT 3; D 1–3/1–3/1–6; "
        "SA rake, leap; SD surprised only on a 1; MR 10%; AL N; XP 1,150."
    )
    assert (block.hd, block.hd_bonus, block.hp, block.thac0, block.move) == (3, 1, (17, 12), 16, 15)
    assert block.attacks == (Attack(count=2, damage="1d3"), Attack(damage="1d6"))
    assert block.specials == ("rake", "leap", "surprised only on a 1", "magic resistance 10%")
    assert block.defences == block.specials[2:]
    assert block.notes == "AL N; XP 1,150"


def test_basic_module_line():
    block = read("6 guards: AC 6, HD 1-1, hp 3 each, #AT 1, D 1-6, MV (20'), Save NM, ML 7")
    assert (block.count, block.hd, block.hd_bonus, block.hp) == ("6", 1, -1, (3,))
    assert (block.move, block.saves_as, block.morale, block.remarks) == (6, "normal man", 7, ())


def test_old_school_essentials_inline():
    block = read(
        "Crypt eater AC 6 [13], HD 2* (9hp), Att 2 × claw (1d3 + paralysis), 1 × bite (1d4), "
        "THAC0 18 [+1], MV 90’ (30’), SV D12 W13 P14 B15 S16 (2), ML 9, AL Chaotic, XP 25"
    )
    assert (block.name, block.ac, block.hd, block.hp, block.thac0) == ("Crypt eater", 6, 2, (9,), 18)
    assert block.attacks == (Attack("claw", 2, None, "1d3", "paralysis"), Attack("bite", 1, None, "1d4"))
    assert block.saves == {"poison": 12, "wands": 13, "petrify": 14, "breath": 15, "spells": 16}
    assert (block.saves_as, block.character_class, block.move) == ("fighter 2", None, 9)


def test_swords_and_wizardry():
    block = read(
        "Footpad (Thf3): HP 9; AC 7[12]; Atk club (1d4) or shortbow x2 (1d6); Save 13; Special: none."
    )
    assert (block.name, block.character_class, block.level, block.hd) == ("Footpad (Thf3)", "thief", 3, None)
    assert block.attacks == (Attack("club", damage="1d4"), Attack("shortbow", 2, damage="1d6", option=1))
    assert (set(block.saves.values()), block.specials) == ({13}, ())


def test_labyrinth_lord_inline():
    block = read(
        "Moles (2) (AL N, MV 60' (20'), AC 7, HD 2, #AT 3 (2 claws, bite), DG 1d2/1d2/1d6, SV F1) HP 9, 7"
    )
    assert (block.name, block.count, block.hp, block.saves_as) == ("Moles", "2", (9, 7), "fighter 1")
    assert block.attacks == (Attack("claws", 2, damage="1d2"), Attack("bite", damage="1d6"))


def test_loose_inline_owns_up_to_its_guesses():
    block = read("**imp** HD 2 AC 6 1d4/1d4 F2 MV 12 ML 7 XP 200; hates *bells*")
    assert (block.name, block.saves_as, block.level) == ("imp", "fighter 2", None)
    assert block.attacks == (Attack(count=2, damage="1d4"),)
    assert block.notes == "XP 200; hates bells"
    assert len(block.remarks) == 2


def test_a_dcc_line_is_ascending_even_when_its_ac_is_low():
    block = read(
        "Ooze: Init -2; Atk slam +3 melee (1d6+1); AC 9; HD 3d8 (hp 13); "
        "Act 1d20; SV Fort +3, Ref +0, Will -1"
    )
    assert (block.ac, block.ac_scale, block.hd, block.hp) == (9, "ascending", 3, (13,))
    assert block.attacks == (Attack("slam", 1, 3, "1d6+1"),)
    assert "Fort +3, Ref +0, Will -1" in block.notes


@pytest.mark.parametrize(
    ("heading", "name", "count"),
    [
        ("", "", "1"),
        ("Twelve orcs:", "orcs", "12"),
        ("twenty-four rats", "rats", "24"),
        ("2d6 goblins:", "goblins", "2d6"),
        ("Goblins (1-6):", "Goblins", "1d6"),
        ("Goblins (three):", "Goblins", "3"),
        ("Goblins ×4 —", "Goblins", "4"),
        ("3. 2-8 gnomes,", "gnomes", "2d4"),
        ("Grak (in his lair):", "Grak (in his lair)", "1"),
        ("Orcs (4, asleep):", "Orcs (asleep)", "4"),
        ("Two-headed dog:", "Two-headed dog", "1"),
        ("Attack dogs (3):", "Attack dogs", "3"),
        ("5 Bog men.", "Bog men", "5"),
        ("Giant\nrats (3):", "Giant rats", "3"),
        ("The door is stuck. Behind it are six bats:", "bats", "6"),
    ],
)
def test_name_and_count(heading, name, count):
    block = read(f"{heading} AC 6; HD 1")
    assert (block.name, block.count) == (name, count)


@pytest.mark.parametrize(
    ("printed", "ac", "scale", "basis", "remarks"),
    [
        ("AC −2", -2, "descending", "inferred", 0),
        ("AC 10", 10, "descending", "bare", 0),
        ("AC 14 [5]", 5, "descending", "stated", 0),
        ("Armour Class: 7/12", 7, "descending", "stated", 0),
        ("AAC 9", 9, "ascending", "stated", 0),
        ("AC 14", 14, "ascending", "inferred", 0),
        ("AC 5 (7)", 5, "descending", "bare", 1),
    ],
)
def test_armour_class(printed, ac, scale, basis, remarks):
    block = read(f"{printed}; HD 1")
    assert (block.ac, block.ac_scale, block.ac_basis, len(block.remarks)) == (ac, scale, basis, remarks)


@pytest.mark.parametrize(
    ("printed", "hd", "bonus", "hp"),
    [
        ("HD 6 + 3**", 6, 3, ()),
        ("HD ½", 0.5, 0, ()),
        ("HD 1/2 (2hp)", 0.5, 0, (2,)),
        ("HD 1-4 hp", 0.5, 0, ()),
        ("HD 1 hp", 0.5, 0, (1,)),
        ("HD 1 hp 4", 1, 0, (4,)),
        ("HD 2-7 hp", 1, 0, ()),
        ("HD 2d8+1", 2, 1, ()),
        ("HD 3-5", 3, 0, ()),
        ("2 HD, 9 hp", 2, 0, (9,)),
        ("hp 7", None, 0, (7,)),
        ("hp 2x5, 3 and 1", None, 0, (5, 5, 3, 1)),
    ],
)
def test_hit_dice_and_points(printed, hd, bonus, hp):
    block = read(f"AC 6, {printed}")
    assert (block.hd, block.hd_bonus, block.hp) == (hd, bonus, hp)


def test_several_hp_give_the_count():
    assert with_basics("hp 5, 4, 3").count == "3"


@pytest.mark.parametrize(
    ("text", "character_class", "level"),
    [
        ("Ola: AC 9; MU 3", "magic-user", 3),
        ("Ola: F4; AC 2", "fighter", 4),
        ("Ola, C3, AC 2", "cleric", 3),
        ("Ola: AC 9; LVL 3", None, 3),
        ("Ola: AC 9; Level 2 fighter", "fighter", 2),
        ("Ola: AC 9; 3rd-level magic user", "magic-user", 3),
        ("Ola: AC 9; Class: Cleric; Level: 5", "cleric", 5),
        ("4th level thief: AC 7", "thief", 4),
        ("Ola: AC 9; F3/MU2", "fighter", 3),
        ("Ola: AC 9; LVL 0", "normal man", 0),
        ("Ola: AC 2; S 17, I 9, W 8, D 15, C 14, Ch 10; F4", "fighter", 4),
    ],
)
def test_class_and_level(text, character_class, level):
    block = read(text)
    assert (block.character_class, block.level, block.hd, block.attacks) == (character_class, level, None, ())


@pytest.mark.parametrize(
    ("printed", "move", "fly"),
    [
        ("MV 120' (40')", 12, None),
        ("MV (40')", 12, None),
        ("MV 150 (50)", 15, None),
        ('MV 6"/18"', 6, 18),
        ('MV 6"//12"', 6, None),
        ("MV 3, Fl 18", 3, 18),
        ("Move 3 (Fly 18)", 3, 18),
        ("Move 6/12 (swimming)", 6, None),
        ("MV 90' (30') / 240' (80') flying", 9, 24),
        ("MV fly 360' (120')", None, 36),
    ],
)
def test_movement(printed, move, fly):
    block = with_basics(printed)
    assert (block.move, block.fly) == (move, fly)


@pytest.mark.parametrize(
    ("printed", "attacks"),
    [
        ("#AT 1 spear; D 1d6", [Attack("spear", damage="1d6")]),
        ("#AT 2; D 2-7", [Attack(count=2, damage="1d6+1")]),
        ("#AT 1; D 1-8+1 (sword)", [Attack("sword", damage="1d8+1")]),
        ("#AT 1; D by weapon", [Attack("weapon")]),
        ("#AT 1; D Trident", [Attack("Trident")]),
        ("D 1", [Attack(damage="1")]),
        ("D 1-4 and poison", [Attack(damage="1d4", rider="poison")]),
        ("#AT 1 bite + poison; D 1-8", [Attack("bite", damage="1d8", rider="poison")]),
        (
            "#AT 2 claws/1 bite; D 1-3/1-3/1-6",
            [Attack("claws", 2, damage="1d3"), Attack("bite", damage="1d6")],
        ),
        ("#AT 1 or 2; D 1-8 or 1-4/1-4", [Attack(damage="1d8"), Attack(count=2, damage="1d4", option=1)]),
        ("Att 8 × tentacle (paralysis)", [Attack("tentacle", 8, rider="paralysis")]),
        ("Att 1 × weapon (1d6 or by weapon)", [Attack("weapon", damage="1d6")]),
        (
            "Att [2 × claw (1d4), 1 × bite (2d8)] or breath",
            [Attack("claw", 2, damage="1d4"), Attack("bite", damage="2d8"), Attack("breath", option=1)],
        ),
        ("Atk sword (1d8), shield, 120 gp", [Attack("sword", damage="1d8")]),
        ("D 1-4/1", [Attack(damage="1d4"), Attack(damage="1")]),
        ("#AT 0", []),
    ],
)
def test_attacks(printed, attacks):
    assert list(with_basics(printed).attacks) == attacks


@pytest.mark.parametrize(
    ("printed", "remark"),
    [
        ("#AT 4/3; D 1-8", "#AT 4/3 is read as 1 a round"),
        ("D 3-12", "3-12 is read as 3d4; it could be 1d10+2"),
        ("#AT 3; D 1-4/1-6", "do not match"),
        ("#AT 3; D 1-3/1-3/1-3 + paralysis", "every attack"),
        ("hp 4 each", "no count is given"),
        ("SD hard to see; AC 9 in human form", "AC is given more than once"),
        ("Moral 8", 'did you mean "Morale"?'),
    ],
)
def test_a_guess_is_remarked_on(printed, remark):
    assert remark in "; ".join(with_basics(printed).remarks)


def test_prose_is_kept_and_not_taken_for_stats():
    block = with_basics("SA swallows foes of HD 1. The key is in area C3. They move 30' and save 12 gp")
    assert (block.hd, block.level, block.move, block.saves) == (2, None, None, {})
    assert "The key is in area C3" in block.specials


@pytest.mark.parametrize(
    "text",
    [
        "Orc: AC 6; HD 1; MV 9\nGiant rats (2): MV 12; HD 2; AC 7",
        "Orc: AC 6; HD 1; MV 9. Giant\nrats (2): MV 12; HD 2; AC 7.",
        "Orc: AC 6; HD 1; MV 9 2 Giant rats: MV 12; HD 2; AC 7",
        "Orc AC 6 HD 1 MV 9\n\n2 Giant rats\nMV 12 HD 2 AC 7",
        "Orc (AC 6, HD 1, MV 9) and 2 Giant rats (MV 12, HD 2, AC 7) wait here.",
        "1. Orc, AC 6, HD 1, MV 9\n2. Two Giant rats, MV 12, HD 2, AC 7",
    ],
)
def test_several_blocks_in_one_paste(text):
    blocks = [(each.name, each.count, each.ac, each.hd, each.move) for each in read_stat_blocks(text)]
    assert blocks == [("Orc", "1", 6, 1, 9), ("Giant rats", "2", 7, 2, 12)]


def test_a_line_may_break_inside_a_word_or_a_range():
    block = with_basics("#AT\n2; D 1-\n4/\n1-6 + poi-\nson")
    assert block.attacks == (Attack(damage="1d4"), Attack(damage="1d6", rider="poison"))
