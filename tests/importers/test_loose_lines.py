"""Blocks as one-page dungeons print them: figures in the name, and a weapon with no label. They are invented."""

import pytest

import firstblow


def read(text, rules="man-to-man"):
    return firstblow.read_creatures(text, rules=rules).creatures[0].member


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Vesk (4th Level Thief) AC 6 Attack 1d8", "Vesk"),
        ("4 Acolytes (1st level Clerics) AC 7 HD 1", "Acolyte"),
        ("Hild (F4, hp 20) AC 3", "Hild"),
        ("Ogre (4+1 HD) AC 5", "Ogre"),
        ("Hild (captain) (hp 20) AC 3", "Hild (captain)"),
        ("Orc (leader) AC 6 HD 1", "Orc (leader)"),
    ],
)
def test_players_see_the_name_so_it_keeps_no_figures(text, name):
    assert read(text)["name"] == name


@pytest.mark.parametrize(
    ("rest", "weapon", "missile"),
    [
        (", spear", "spear", None),
        (" light crossbow", None, "light crossbow"),
        (", armed with a flail", "flail", None),
        (", Dmg 1d8, battle axe +1", "battle axe +1", None),
        (", mace and short bow", "mace", "short bow"),
        (", #AT 1 mace, spear", "mace", None),
        (", immune to swords", None, None),
        (", guards a sword", None, None),
    ],
)
def test_a_weapon_needs_no_label(rest, weapon, missile):
    member = read(f"Rogo: AC 7, HD 1, hp 3{rest}")
    assert (member.get("weapon"), member.get("missile")) == (weapon, missile)


def test_a_thief_who_is_played_as_a_rogue_casts_none_of_a_rogues_spells():
    assert read("Vesk: AC 6, T4")["spells"] == []
    assert "spells" not in read("Vesk: AC 6, Rogue 4")
    assert "spells" not in read("Vesk: AC 6, T4", "bx")


@pytest.mark.parametrize(
    ("text", "arms"),
    [
        ("Giant rats (3): AC 7; HD 1/2; #AT 1; D 1-3", ("dagger", True)),
        ("Guard wolf: AC 7; HD 2+2; #AT 1 bite; D 1-4", ("dagger", True)),
        ("Wolf: AC 7; HD 2+2; #AT 1 spear; D 1-6", ("spear", None)),
        ("Wolf: AC 7; HD 2+2; #AT 1 weapon; D 1-6", (None, None)),
        ("Orc: AC 6; HD 1; #AT 1; D 1-6", (None, None)),
    ],
)
def test_a_beast_that_names_no_weapon_has_its_namesakes_teeth_and_so_cannot_parry(text, arms):
    member = read(text)
    assert (member.get("weapon"), member.get("natural")) == arms
