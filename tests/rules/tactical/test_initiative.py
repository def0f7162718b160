"""Surprise, and the four kinds of initiative."""

import pytest

import firstblow

from support import beast, character, fight, fight_file, man, order, side


@pytest.mark.parametrize(("die", "strikers"), [(2, ["Asa at Bren"]), (3, ["Asa at Bren", "Bren at Asa"])])
def test_an_unaware_side_is_surprised_on_1_or_2_and_loses_one_round(die, strikers):
    f = fight(man("Asa"), side(man("Bren"), unaware=True))
    f.play(("Red, surprise: needs 2 or less on 1d6", die))
    f.round(*strikers).round("Asa at Bren", "Bren at Asa")


def test_both_sides_may_be_surprised_and_the_fight_goes_on():
    f = fight(man("Asa"), man("Bren"), surprise=True).play(("Blue, surprise", 1), ("Red, surprise", 1))
    assert (f.roll(), f.rounds) == ("Asa at Bren: needs 7 on 2d6", 2)


@pytest.mark.parametrize(("die", "weapon"), [(1, "bare hands"), (2, "sword")])
def test_a_surprised_character_drops_his_weapon_one_time_in_four(die, weapon):
    f = fight(side(character("Asa", "cleric", 1), surprised=True), man("Bren"))
    assert f.play(("Asa keeps hold of the weapon: needs 2 on 1d4", die)).weapon("Asa") == weapon


def test_side_initiative_is_a_d6_a_side_each_round():
    f = fight(man("Asa"), man("Bren"), rules="odd", initiative="side")
    f.round(("Blue, initiative: 1d6", 4), ("Red, initiative: 1d6", 3), "Asa at Bren", "Bren at Asa")
    f.round(("Blue, initiative", 1), ("Red, initiative", 2), "Bren at Asa", "Asa at Bren")


def test_a_tie_is_rolled_again():
    f = fight(man("Asa"), man("Bren"), rules="odd", initiative="side")
    f.play(("Blue, initiative", 4), ("Red, initiative", 4))
    f.round(
        ("Blue, initiative after a tie", 1), ("Red, initiative after a tie", 2), "Bren at Asa", "Asa at Bren"
    )


def test_only_those_who_tied_roll_again():
    f = fight(man("Asa"), man("Bren"), man("Cy"), rules="odd", initiative="side")
    f.play(("Blue, initiative", 3), ("Red, initiative", 5), ("Green, initiative", 3))
    f.round(
        ("Blue, initiative after a tie", 1),
        ("Green, initiative after a tie", 6),
        "Bren at Asa",
        "Cy at Asa",
        "Asa at Bren",
    )


def test_individual_initiative_is_rolled_once_and_like_figures_share_a_roll():
    f = fight([man("Asa"), man("Cy")], man("Orc", count=2), rules="odd", initiative="individual")
    f.play(("Asa, initiative", 1), ("Cy, initiative", 6), ("Orc 1, initiative", 3))
    for _ in range(2):
        f.round("Cy at Orc 1", "Orc 1 at Asa", "Orc 2 at Asa", "Asa at Orc 1")


def test_a_latecomer_goes_last():
    f = fight(man("Asa"), man("Bren"), rules="odd", initiative="individual")
    f.play(("Asa, initiative", 1), ("Bren, initiative", 6))
    f.add("Red", man("Cy"))
    f.misses()
    f.round("Bren at Asa", "Asa at Bren", "Cy at Asa")


@pytest.mark.parametrize("rules", ["man-to-man", "odd"])
def test_under_simultaneous_initiative_damage_lands_together(rules):
    f = fight(man("Asa", hp=1), man("Bren", hp=1), rules=rules, initiative="simultaneous")
    f.round(("Asa at Bren", 12), ("Asa, damage to Bren", 1), ("Bren at Asa", 12), ("Bren, damage to Asa", 1))
    assert (f.status("Asa"), f.status("Bren"), f.winner) == ("dead", "dead", None)


@pytest.mark.parametrize("action", ["surrender", "flee"])
def test_a_mortal_wound_that_has_yet_to_land_cannot_be_escaped(action):
    f = fight(man("Asa"), man("Bren", hp=1, move=24), rules="odd", initiative="simultaneous")
    f.play(("Asa at Bren", 12), ("Asa, damage to Bren", 1), order("Bren", action)).misses()
    assert f.status("Bren") == "dead"


def test_under_listed_initiative_the_first_side_always_goes_first_and_the_slain_do_not_reply():
    f = fight(man("Asa"), man("Bren", hp=1), rules="odd").round("Asa at Bren", "Bren at Asa")
    assert f.round(("Asa at Bren", 12), ("Asa, damage to Bren", 1)).winner == "Blue"


def test_under_listed_initiative_the_first_side_is_the_attacker_whoever_closes():
    f = fight(man("Asa"), [man("Bren"), man("Cy")]).round("Asa at Bren", "Bren at Asa", "Cy at Asa")
    f.round(order("Asa", "strike", "Cy"), "Asa at Cy", "Bren at Asa", "Cy at Asa")


@pytest.mark.parametrize(("kind", "status"), [("cockatrice", "petrified"), ("wight", "dead")])
def test_under_simultaneous_initiative_a_touch_takes_hold_at_the_rounds_end(kind, status):
    name = kind.capitalize()
    f = fight(beast(kind), man("Bren", "sword +1"), rules="odd", initiative="simultaneous", sweep=False)
    assert f.play((f"{name} at Bren", 20), (f"{name}, damage to Bren", 1)).strikers()[-1] == f"Bren at {name}"
    assert f.status("Bren") == status


def test_a_number_appearing_is_rolled_as_the_fight_begins():
    text = fight_file(man("Asa"), "1d2+1 orcs")
    assert {len(firstblow.load(text, seed=seed).combatants) for seed in range(12)} == {1 + 2, 1 + 3}
