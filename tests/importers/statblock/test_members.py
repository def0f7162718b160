"""Stat blocks as members of a side."""

import pytest
from importers.statblock.kit import adapted, read

from firstblow.importers.adapting.vocabulary import Vocabulary

VOCABULARY = Vocabulary(
    weapons={"sword": "sword", "two handed sword": "two-handed sword", "spear": "spear", "dagger": "dagger"},
    missiles={"short bow": "short bow", "spear": "spear"},
    effects={"poison": "poison", "paralysis": "paralysis", "petrify": "petrify", "drain": "drain"},
    classes={"fighter": "fighting-man", "magic user": "magic-user"},
)


def member(text: str) -> dict[str, object]:
    return adapted(read(text), VOCABULARY)[0]


def with_basics(fields: str) -> dict[str, object]:
    return member(f"Gribble: AC 6; HD 2; {fields}")


def test_a_whole_line():
    assert member("Orcs (2): AC 6; HD 1+1; hp 5, 4; MV 120' (40'); #AT 1 spear; D 1d6; Save F1; ML 8") == {
        "name": "Orc",
        "count": 2,
        "ac": 6,
        "hd": "1+1",
        "hp": [5, 4],
        "move": 12,
        "weapon": "spear",
        "attacks": [{"name": "spear", "count": 1, "damage": "1d6"}],
        "saves_as": "fighting-man 1",
        "morale": 8,
    }


def test_what_is_not_printed_stays_unset():
    assert member("AC 6 HD ½") == {"name": "Figure", "count": 1, "ac": 6, "hd": "1/2"}


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("3 Wolves", "Wolf"),
        ("3 Lizard men", "Lizard man"),
        ("3 Men-at-arms", "Man-at-arms"),
        ("3 Zombies", "Zombie"),
        ("3 HARPIES", "HARPY"),
        ("3 leeches", "leech"),
        ("3 horses", "horse"),
        ("3 Rats, giant", "Rat, giant"),
        ("1 Cyclops", "Cyclops"),
        ("1 Silas", "Silas"),
        ("Silas", "Silas"),
    ],
)
def test_the_name_is_of_one_figure(heading, name):
    assert member(f"{heading}: AC 6; HD 1")["name"] == name


def test_ascending_armour_is_converted_and_says_so():
    table = member("AAC 14; HD 1")
    assert table["ac"] == 5
    assert "ascending AC 14 is converted to descending AC 5" in table["notes"]


def test_too_few_hp_leave_the_rest_to_be_rolled():
    assert member("5 Orcs (AC 6, HD 1, hp 5,4,3)")["hp"] == [5, 4, 3]


def test_a_class_that_the_pack_lacks_fights_by_hit_dice():
    assert member("AC 9; MU 3").items() >= {"class": "magic-user", "level": 3}.items()
    table = member("AC 4; Dwarf 3")
    assert (table["hd"], "class" in table) == ("3", False)
    assert "the pack has no dwarf" in table["notes"]


@pytest.mark.parametrize(("hd", "man"), [("1/2", True), ("1-1", True), ("1", True), ("1+1", False)])
def test_only_the_weak_save_as_men(hd, man):
    table = member(f"AC 6; HD {hd}; Save NM")
    assert (table.get("man", False), "notes" in table) == (man, not man)


@pytest.mark.parametrize(
    ("attacks", "weapon", "missile"),
    [
        ("rusty two-handed sword (1d10)", "two-handed sword", None),
        ("longsword (1d8) or shortbow (1d6)", "sword", "short bow"),
        ("short bow (1d6) or dagger (1d4)", "dagger", "short bow"),
        ("sword (1d8) or spear (1d6)", "sword", "spear"),
        ("silver dagger", "silver dagger", None),
        ("+1 sword", "sword +1", None),
        ("+1 sword (1d8+1)", "sword +1", None),
        ("2 claws (1d4)", None, None),
    ],
)
def test_weapons(attacks, weapon, missile):
    table = with_basics(f"Atk {attacks}")
    assert (table.get("weapon"), table.get("missile")) == (weapon, missile)
    assert table.get("natural", False) == (weapon is None)


def test_of_other_alternatives_the_first_is_used():
    table = with_basics("Atk sword (1d8) or dagger (1d4) or breath")
    assert table["attacks"] == [{"name": "sword", "count": 1, "damage": "1d8"}]
    assert "dagger (1d4)" in table["notes"]
    assert table["unplayed"] == ["or breath"]


@pytest.mark.parametrize(
    ("fields", "effects"),
    [
        ("Atk claw (1d4), bite (1d6 + poison)", [None, "poison"]),
        ("Atk sting (1d4), claw (1d6); SA poison", ["poison", None]),
        ("#AT 2; D 1-3/1-6; SA paralyzation", ["paralysis", "paralysis"]),
        ("D 1-4; SA energy drain", ["drain"]),
        ("D 1-4; SA blood drain", [None]),
        ("D 1-4; SD poison", [None]),
        ("D 1-4; Special: immune to sleep, poison", [None]),
        ("D 1-4; SA poison gas", [None]),
    ],
)
def test_effects(fields, effects):
    assert [attack.get("effect") for attack in with_basics(fields)["attacks"]] == effects


@pytest.mark.parametrize(
    ("special", "keys"),
    [
        ("regenerates 3 hp/round", {"regenerates": 3}),
        ("hit only by silver or magic", {"harmed_by": "silver"}),
        ("+1 or better weapon to hit", {"harmed_by": "magic"}),
        ("+2 or better weapon to hit", {"harmed_by": "magic", "unplayed": ["+2 or better weapon to hit"]}),
        ("petrifying gaze", {"gaze": "petrify"}),
        ("regenerates 1 hp/turn", {"unplayed": ["regenerates 1 hp/turn"]}),
        ("magic does only half damage", {"unplayed": ["magic does only half damage"]}),
        ("+1 to hit", {"unplayed": ["+1 to hit"]}),
    ],
)
def test_specials(special, keys):
    assert with_basics(f"Special: {special}") == {"name": "Gribble", "count": 1, "ac": 6, "hd": "2"} | keys


def test_a_dcc_bonus_is_not_added_to_that_for_hit_dice():
    table = member("Init +1; Atk spear +2 melee (1d8); AC 13; HD 2d8; Act 1d20")
    assert (table["thac0"], table["attacks"]) == (17, [{"name": "spear", "count": 1, "damage": "1d8"}])


def test_morale_on_another_scale_is_noted():
    table = with_basics("ML 15")
    assert "morale" not in table
    assert "morale 15" in table["notes"]
