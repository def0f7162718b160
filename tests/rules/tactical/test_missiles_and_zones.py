"""Shooting, and going from zone to zone."""

import pytest

from firstblow import Refusal

from support import character, fight, man, order, side, zones


def apart(feet, asa=None, bren=None, **keys):
    return fight(
        asa or man("Asa", "short bow"), side(bren or man("Bren"), zone="far"), zone=zones(feet), **keys
    )


@pytest.mark.parametrize(("feet", "number"), [(50, 6), (51, 7), (100, 7), (101, 8), (150, 8)])
def test_each_range_band_is_a_third_of_the_range(feet, number):
    assert apart(feet).roll() == f"Asa shoots at Bren: needs {number} on 2d6"


def test_nothing_is_shot_beyond_the_range():
    with pytest.raises(Refusal, match="range is 150"):
        apart(151).order("Asa", "shoot", "Bren")


@pytest.mark.parametrize(
    ("rules", "modifiers"),
    [
        ("odd", [", +2 short range", ", +1 medium range", ""]),
        ("bx", [", +1 short range", "", ", -1 long range"]),
    ],
)
def test_range_modifies_a_d20_shot(rules, modifiers):
    rolls = [
        apart(feet, character("Asa", "fighter", 1, "short bow"), rules=rules).roll()
        for feet in (50, 100, 150)
    ]
    assert rolls == [f"Asa shoots at Bren: needs 10 on 1d20{each}" for each in modifiers]


@pytest.mark.parametrize(("cover", "minus"), [("cover", -1), ("hard cover", -2)])
def test_cover_counts_against_missiles_only(cover, minus):
    assert apart(50, bren=man("Bren", conditions=[cover])).roll().endswith(f"{minus} {cover}")
    assert fight(man("Asa"), man("Bren", conditions=[cover])).roll().endswith("on 2d6")


@pytest.mark.parametrize(
    ("score", "ending"), [(8, "-1 Dexterity"), (9, "2d6"), (12, "2d6"), (13, "+1 Dexterity")]
)
def test_dexterity_bears_on_missiles(score, ending):
    assert apart(50, man("Asa", "short bow", abilities={"dexterity": score})).roll().endswith(ending)


def test_a_thrown_weapon_uses_the_short_bows_row_at_its_own_range():
    assert apart(30, man("Asa", missile="thrown axe")).roll() == "Asa shoots at Bren: needs 8 on 2d6"


def test_a_hero_has_one_shot_like_any_man():
    apart(150, character("Asa", "fighting-man", 4, "short bow")).round("Asa shoots at Bren")


def test_nobody_shoots_in_melee_and_an_archer_falls_back_on_a_dagger():
    f = fight(man("Bren"), man("Asa", "short bow"))
    with pytest.raises(Refusal, match="in melee"):
        f.play(order("Asa", "shoot", "Bren"))
    f.round("Bren at Asa", "Asa at Bren: needs 6 on 2d6")


def test_a_shot_falls_before_the_melee():
    f = apart(50, bren=man("Bren", hp=3)).round(("Asa shoots at Bren", 6), ("Asa, damage to Bren: 1d6", 3))
    assert f.winner == "Blue"


def test_the_range_shortens_as_a_foe_comes_on():
    f = apart(150, bren=man("Bren", move=6))
    assert [f.misses()[0][-8:] for _ in range(3)] == ["8 on 2d6", "7 on 2d6", "6 on 2d6"]


@pytest.mark.parametrize(("armour", "rounds"), [("leather", 2), ("chain", 3), ("plate", 4)])
def test_a_figure_strikes_in_the_round_that_it_arrives_and_armour_slows_it(armour, rounds):
    f = apart(240, man("Asa", armour=armour), man("Bren", move=0))
    assert f.roll().startswith("Asa at Bren")
    assert f.rounds == rounds


def test_foes_who_come_to_meet_each_other_share_the_distance():
    f = apart(480, man("Asa"))
    f.roll()
    assert f.rounds == 2


def test_a_bx_round_covers_a_third_of_the_move():
    f = apart(120, man("Asa"), man("Bren", move=0), rules="bx")
    f.roll()
    assert f.rounds == 3


def test_walking_out_of_a_melee_draws_a_parting_blow():
    f = fight(man("Asa"), man("Bren"), zone=zones(100))
    f.round(order("Bren", "move", zone="far"), "Asa, parting blow at Bren: needs 7 on 2d6, +1 rear")
    assert f.combatants["Bren"].zone == "far"


def test_breaking_off_draws_no_parting_blow():
    f = fight(man("Asa"), man("Bren"), zone=zones(60)).round(order("Bren", "break off", zone="far"))
    assert (f.combatants["Bren"].zone, f.combatants["Bren"].engaged) == ("far", ())


def test_breaking_off_is_at_half_pace_and_gives_up_the_blows():
    f = fight(man("Asa"), man("Bren"), zone=zones(61)).round(
        order("Bren", "break off", zone="far"), "Asa at Bren"
    )
    assert f.combatants["Bren"].zone == "near"


def test_a_shot_whose_target_has_fallen_goes_to_another_in_range():
    archers = [man("Asa", "short bow"), man("Cy", "short bow")]
    f = fight(archers, side(man("Bren", hp=1), man("Dan"), zone="far"), zone=zones(150))
    f.round(("Asa shoots at Bren", 12), ("Asa, damage to Bren", 1), "Cy shoots at Dan")


def test_the_range_shortens_as_the_archer_comes_on_too():
    f = apart(200, bren=man("Bren", move=0)).round(order("Asa", "move", zone="far"))
    assert f.play(order("Asa", "shoot", "Bren")).roll() == "Asa shoots at Bren: needs 7 on 2d6"
