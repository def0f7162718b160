"""Where ground lies and whom it bears on, and what is left to the referee's tape with miniatures."""

import pytest
from rules.mass.warring import MINIATURES, RESERVE, battle, command, melee, refused, unit

from support import Decision

FOOT = unit("Theirs", "heavy foot", 20)


def strip(kind, at, deep=0.5):
    return {"kind": kind, "at": at, "deep": deep}


@pytest.mark.parametrize(("at", "barred"), [(2, False), (3.5, False), (4, True), (9.5, True), (10, False)])
def test_only_ground_that_lies_between_them_bars_a_charge(at, barred):
    f = battle(unit("Ours", "knight", behind=-4), FOOT, distance=10, ground=[strip("rough", at)])
    if barred:
        refused(f, "across the rough", "Ours", "strike", "Theirs", charge=True)
    else:
        f.play(command("Ours", "strike", "Theirs", charge=True))


@pytest.mark.parametrize(("like", "reached"), [("heavy foot", 3.5), ("catapult", 3)])
def test_foot_scale_a_wall_and_an_engine_stops_at_it(like, reached):
    f = battle(unit("Ours", like, 4, behind=-3), FOOT, distance=60, ground=[strip("wall", 3)])
    assert f.round(command("Ours", "advance"), command("Theirs", "wait")).at("Ours") == reached


def test_an_engine_is_only_slowed_by_ground_other_than_marsh():
    f = battle(unit("Ours", "catapult", 4), FOOT, distance=60, ground=[strip("hill", 0, 10)])
    assert f.round(command("Ours", "advance")).at("Ours") == 3


@pytest.mark.parametrize(("who", "wall"), [("Ours", "gate"), ("Theirs", "wall")])
def test_an_engine_batters_the_nearest_wall_before_it_and_not_one_that_it_has_passed(who, wall):
    engines = [unit(name, "catapult", 4, behind=-10) for name in ("Ours", "Theirs")]
    ground = [strip("wall", 5), strip("gate", 26), strip("wall", 34), strip("gate", 55)]
    f = battle(*engines, distance=60, ground=ground)
    f.round(*[command(name, "batter" if name == who else "wait") for name in ("Ours", "Theirs")])
    assert f.said(f"a stone at the {wall}")


def test_an_engine_in_melee_batters_nothing():
    f = melee(unit("Ours", "catapult", 4), FOOT, distance=0, ground=[strip("wall", 20)])
    refused(f, "while in melee", "Ours", "batter")


@pytest.mark.parametrize(("behind", "left"), [(3.5, 10), (4, 6), (6, 6), (6.5, 10)])
def test_a_stray_stone_slays_only_within_its_two_inch_circle(behind, left):
    f = battle(
        unit("Ours", "catapult", 4), [FOOT, unit("Rear", "levy", behind=behind)], distance=20, morale=False
    )
    f.round(command("Ours", "shoot", "Theirs"), ("Ours, the over die", 5), ("Ours, the under die", 1))
    assert f.figures("Rear") == left


def test_a_unit_in_melee_can_charge_only_to_meet_a_charge_as_it_comes():
    f = battle(unit("Ours", "heavy foot"), FOOT, morale=False).play(command("Ours", "strike", "Theirs"))
    refused(f, "in melee already", "Theirs", "strike", "Ours", charge=True)
    f = battle(unit("Ours", "heavy foot"), FOOT, morale=False)
    f.play(command("Ours", "strike", "Theirs", charge=True)).harmless_turn()
    refused(f, "in melee already", "Theirs", "strike", "Ours", charge=True)


def test_horse_that_are_not_come_at_do_not_count_as_standing():
    f = melee(unit("Ours", "heavy horse"), FOOT)
    assert f.handful() == (30, 5)


def test_the_kills_left_over_from_his_troops_do_not_reach_one_who_is_proof():
    theirs = [unit("Theirs", "light foot", 1), unit("Shade", "wraith", 1, joins="Theirs")]
    f = melee(unit("Ours", "knight"), theirs, morale=False)
    f.play(("Ours against Theirs", 9)).harmless_turn()
    assert (f.figures("Theirs"), f.figures("Shade")) == (0, 1)


def test_post_melee_morale_counts_two_ranks_of_the_frontage_among_all_the_units():
    """Twelve armoured foot at 7 leave room for eight of the levies at 4."""
    f = melee([unit("Guard", "armoured foot", 12), unit("Mob", "levy", 30)], FOOT)
    f.contact("Mob", "Theirs")
    f.harmless_turn()
    assert f.said("116 (116 for rating) against Theirs 100 (100 for rating)")


def test_with_miniatures_it_counts_two_ranks_of_each_units_own_front():
    f = melee([unit("Guard", "armoured foot", 12), unit("Mob", "levy", 30)], FOOT, keys=MINIATURES)
    f.contact("Mob", "Theirs")
    f.harmless_turn()
    assert f.said(f"(12 for numbers, {12 * 7 + 20 * 4} for rating)")


def test_a_unit_with_a_wider_front_of_its_own_fights_with_all_of_it():
    assert melee(unit("Ours", "heavy foot", 20, front=15), FOOT).handful() == (15, 6)


def test_a_hero_joins_troops_within_his_move_or_wherever_the_referee_has_measured():
    def field(behind, **keys):
        return battle(
            [unit("Orm", "hero", 1), unit("Ours", "levy", behind=behind)], FOOT, distance=40, **keys
        )

    refused(field(12.5), "more than a move away", "Orm", "join", "Ours")
    for f in (field(12), field(20, keys=MINIATURES)):
        assert f.round(command("Orm", "join", "Ours")).units["Orm"].among == "Ours"


def test_with_miniatures_a_spell_and_a_charge_are_in_range_if_the_referee_orders_them():
    f = battle([unit("Mage", "wizard", 1), unit("Ours", "knight")], FOOT, distance=60, keys=MINIATURES)
    f.play(Decision("Mage", lambda fight: fight.cast("Mage", "slowness", "Theirs")))
    assert f.play(command("Ours", "strike", "Theirs", charge=True)).roll().startswith("Theirs, standing the")


def test_with_miniatures_a_catapult_still_has_its_least_range():
    f = battle(unit("Ours", "catapult", 4), FOOT, keys=MINIATURES)
    refused(f, "too near", "Ours", "shoot", "Theirs", inches=14)
    f.play(command("Ours", "shoot", "Theirs", inches=15))


def test_with_miniatures_nobody_backs_off_the_table():
    f = battle([unit("Ours", "light horse", behind=20), RESERVE], FOOT, keys=MINIATURES)
    assert f.round(command("Ours", "break off")).fate("Ours") == "fighting"


def test_an_attack_that_the_referee_allows_out_of_reach_still_finds_the_rear_of_troops_in_disorder():
    f = battle(unit("Ours", "heavy foot"), [FOOT, RESERVE], distance=30)
    f.set_unit("Theirs", disorder="retreating")
    assert f.play(command("Ours", "strike", "Theirs", charge=True, anyway=True)).handful() == (20, 5)


def test_a_body_that_has_stayed_for_its_losses_does_not_check_for_them_again():
    f = battle([unit("Van", "heavy foot", 9), unit("Rest", "heavy foot", 9), RESERVE], FOOT, distance=40)
    f.set_unit("Van", figures=2)
    f.round(("Van, morale for losses", 7)).round()
    assert (f.fate("Van"), f.fate("Rest")) == ("fighting", "fighting")
