"""Every way of writing a member, a zone and an option."""

import pytest

import firstblow

from support import Scripted, fight, fight_file, man, side


def fielded(*members, seed=1, **keys):
    figures = firstblow.load(fight_file(man("Asa"), list(members), **keys), seed=seed).combatants
    return {name: each for name, each in figures.items() if each.side == "Red"}


@pytest.mark.parametrize(
    "member",
    [
        "3 orc",
        "3 Orcs",
        " 3 x ORCS ",
        "3× orc",
        "orc x3",
        "Orcs (3)",
        {"name": "Orc", "count": 3},
        {"like": "orc", "count": "3"},
    ],
)
def test_a_bestiary_name_with_a_count(member):
    assert {name: each.ac for name, each in fielded(member).items()} == {"Orc 1": 6, "Orc 2": 6, "Orc 3": 6}


@pytest.mark.parametrize(
    "member", ["1d3+1 goblins", "2-4 goblins", "goblins (2-4)", {"like": "goblin", "count": "1d3+1"}]
)
def test_a_count_in_dice_is_rolled(member):
    assert {len(fielded(member, seed=seed)) for seed in range(16)} == {2, 3, 4}


def test_like_figures_are_numbered_across_members():
    assert list(fielded("orc", "2 orcs", "2 elves")) == ["Orc", "Orc 2", "Orc 3", "Elf 1", "Elf 2"]


@pytest.mark.parametrize(("keys", "hit_points"), [({"hp": [9, 8]}, [9, 8]), ({"hp": 9, "count": 2}, [9, 9])])
def test_hit_points_for_each_or_for_all(keys, hit_points):
    assert [each.hp for each in fielded({"like": "orc", **keys}).values()] == hit_points


@pytest.mark.parametrize(
    "member",
    [{"like": "orc", "count": 4, "hp": [30, 20]}, "4 Orcs: AC 6, HD 1, hp 30, 20"],
    ids=["table", "block"],
)
def test_those_beyond_a_list_of_hit_points_roll_theirs(member):
    first, second, *rest = (each.hp for each in fielded(member).values())
    assert (first, second, len(rest)) == (30, 20, 2)
    assert max(rest) <= 6


@pytest.mark.parametrize(
    ("keys", "ac"),
    [
        ({}, 9),
        ({"armour": "chain", "shield": True}, 4),
        ({"armour": "chain", "shield": 0}, 5),
        ({"armour": "Plate Mail +1", "shield": 2}, -1),
        ({"ac": 3, "shield": True}, 3),
    ],
)
def test_armour_class(keys, ac):
    assert fielded(man("Bren", **keys), rules="odd")["Bren"].ac == ac


def test_a_table_overrides_its_block_and_its_block_overrides_the_bestiary():
    member = {"like": "ghoul", "block": "Eater: AC 3; HD 2; hp 7", "hp": 11, "damage": "1d3"}
    f = fight(member, man("Bren"), rules="odd-2d6")
    assert (f.combatants["Eater"].ac, f.hp("Eater")) == (3, 11)
    f.play(("Eater at Bren", 1, 1), ("Eater, damage to Bren: 1d3", 1), "Bren saves against ghoul paralysis")


def test_a_reserve_waits_to_be_brought_in():
    f = fight(man("Asa"), [man("Bren"), man("Cole", reserve=True)], rules="odd")
    assert (f.status("Cole"), len(f.strikers())) == ("reserve", 2)
    f.set_status("Cole", "fighting")
    assert len(f.strikers()) == 3


@pytest.mark.parametrize("far", [150, "150 ft", "150'", "150 yards", '15"', "15 in"])
def test_a_distance_holds_both_ways_and_through_other_zones(far):
    zones = [{"name": "A"}, {"name": "B", "distances": {"a": 100, "C": far}}, {"name": "C"}]
    f = fight(man("Asa", "short bow"), side(man("Bren"), zone="c"), zone=zones)
    with pytest.raises(firstblow.Refusal, match="Bren is 250 feet away"):
        f.order("Asa", "shoot", "Bren")


def test_the_callers_rules_and_options_outrank_the_files():
    text = fight_file(man("Asa"), man("Bren"), rules="bx", damage="1d8", Sweep=False)
    f = Scripted(firstblow.load(text, rules="ODD 2d6", options={"Damage": "1d12"}))
    f.play(("Asa at Bren", 1, 1), ("Asa, damage to Bren: 1d12", 12))
