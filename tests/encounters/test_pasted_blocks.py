"""Stat blocks as modules print them give the right figures in play. The foe is an unarmoured man."""

import pytest

from support import fight, man, monster

OGRE = 'Ogre: AC 5; MV 9"; HD 4+1; hp 19; #AT 1; D 3-8'
BEAR = (
    "Cave bear AC 5 [14], HD 7 (31hp), Att 2 × claw (1d8), 1 × bite (2d6), THAC0 13 [+6], MV 120' (40'), ML 9"
)
ORCS = "Orcs (3): AC 6; HD 1; hp 6, 5, 4; MV 120' (40'); #AT 1 spear; D 1-6; Save F1; ML 5; AL C"


@pytest.mark.parametrize(
    ("rules", "blow", "reply"),
    [
        ("odd", "needs 5 on 1d20", "needs 14 on 1d20"),
        ("bx", "needs 6 on 1d20", "needs 15 on 1d20"),
        ("odd-2d6", "needs 9 or less on 2d6", "needs 5 or less on 2d6"),
        ("man-to-man", "needs 7 on 2d6", "needs 8 on 2d6"),
    ],
)
def test_an_ogre(rules, blow, reply):
    f = fight(OGRE, man("Bren"), rules=rules)
    assert f.hp("Ogre") == 19
    assert f.roll().startswith(f"Ogre at Bren: {blow}")
    f.play(("Ogre at Bren", True), ("Ogre, damage to Bren: 1d6+2", 6))
    assert f.hp("Bren") == 12
    assert f"Bren at Ogre: {reply}" in f.misses()


def test_where_a_hit_kills_printed_hit_points_give_way_to_hits():
    f = fight(ORCS, man("Bren"), rules="chainmail")
    assert (f.hp("Orc 1"), f.roll()) == (1, "Orc 1 at Bren: needs 8 on 2d6")


def test_listed_attacks_and_a_printed_thac0():
    steps = [
        step
        for dice in ("1d8", "1d8", "2d6")
        for step in (("Cave bear at Bren: needs 4 on 1d20", 4), (f"Cave bear, damage to Bren: {dice}",))
    ]
    fight(BEAR, man("Bren", hp=99), rules="bx").round(*steps, "Bren at Cave bear")


@pytest.mark.parametrize(("rules", "needs"), [("bx", "5 or less"), ("odd", "8"), ("man-to-man", "8")])
def test_hit_points_and_morale(rules, needs):
    f = fight(man("Bren"), ORCS, rules=rules)
    assert [f.hp(f"Orc {number}") for number in (1, 2, 3)] == [6, 5, 4]
    f.call_morale("Red")
    assert f.roll() == f"Red, morale: needs {needs} on 2d6"


def test_a_rider_with_no_damage_does_none():
    f = fight("Crawler AC 7 [12], HD 3+1* (14hp), Att 8 × tentacle (paralysis)", man("Bren"), rules="bx")
    f.play(("Crawler at Bren", 20), ("Bren saves against paralysis", 20))
    assert (f.hp("Bren"), f.strikers().count("Crawler at Bren")) == (20, 7)


def test_a_poisoned_weapon_still_does_its_damage():
    f = fight("Thug: AC 7; HD 1; #AT 1; D by weapon + poison", man("Bren"), rules="bx")
    f.play(("Thug at Bren", 20), ("Thug, damage to Bren: 1d6", 1), "Bren saves against poison")


@pytest.mark.parametrize(
    ("attack", "damage"),
    [
        ("Att +1 sword (1d8+1)", 6),
        ("#AT 1 sword +1; D 2-9", 6),
        ("Att sword +1 (1d8)", 6),
        ("Att +1 axe (1d8+3)", 8),
    ],
)
def test_a_magic_weapon_is_magic_and_adds_its_plus_once(attack, damage):
    f = fight(f"Chief: AC 5; HD 1; {attack}", monster("Shade", 2, harmed_by="magic"), rules="bx")
    f.play(("Chief at Shade: needs 10 on 1d20, +1 magic", 9), ("Chief, damage to Shade", 5))
    assert f.hp("Shade") == 20 - damage
