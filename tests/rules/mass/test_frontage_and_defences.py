"""The room that units share, ground that helps its holder, and walls."""

import pytest
from rules.mass.warring import MINIATURES, RESERVE, battle, command, melee, refused, unit

FOOT = unit("Theirs", "heavy foot", 20)
HALVES = [unit("Van", "heavy foot"), unit("Rest", "heavy foot")]
WALL = [{"kind": "wall", "at": 20}]


def test_two_units_of_like_troops_throw_one_handful_and_share_their_losses():
    f = melee(HALVES, FOOT, distance=0)
    assert f.handful() == (10, 6)
    f.round(("Van against Theirs", 4), ("Theirs against Van", 4))
    assert (f.figures("Van"), f.figures("Rest")) == (8, 8)


@pytest.mark.parametrize(("roll", "fate"), [(7, "fighting"), (6, "fled")])
def test_a_body_checks_once_when_it_has_lost_its_share_as_a_whole(roll, fate):
    f = battle([*HALVES, RESERVE], FOOT)
    f.set_unit("Van", figures=4)
    f.round().set_unit("Rest", figures=9)
    f.round(("Van, morale for losses: needs 7 on 2d6", roll))
    assert (f.fate("Van"), f.fate("Rest")) == (fate, fate)


def test_a_body_stands_a_charge_or_runs_together():
    f = battle(unit("Horse", "heavy horse"), HALVES, distance=18)
    f.round(command("Horse", "strike", "Van", charge=True), ("Van, standing the charge of Horse", 2))
    assert f.state("Van") == f.state("Rest") == ("retreating",)


def test_unlike_troops_fill_the_front_by_quality_and_are_struck_by_those_before_them():
    f = melee([unit("Mob", "peasant", 20), unit("Guard", "armoured foot", 4)], FOOT, morale=False)
    f.contact("Guard", "Theirs")
    f.round(
        ("Mob against Theirs: 3 dice, killing on 6 (6 as light foot against heavy foot)", 0),
        ("Theirs against Guard: 2 dice, killing on 6 (4 as heavy foot against armoured foot)", 1),
        ("Theirs against Mob: 6 dice, killing on 5+ (6 as heavy foot against light foot)", 2),
        ("Guard against Theirs: 4 dice, killing on 5+ (4 as armoured foot against heavy foot)", 0),
    )
    assert (f.figures("Guard"), f.figures("Mob")) == (3, 18)


@pytest.mark.parametrize(
    ("facing", "keys", "fights"), [("front", {}, 0), ("flank", {}, 1), ("front", MINIATURES, 1)]
)
def test_a_full_front_has_no_room_but_a_flank_has_and_with_miniatures_the_referee_measures(
    facing, keys, fights
):
    f = melee([unit("Van", "heavy foot"), unit("Mob", "levy")], FOOT, morale=False, keys=keys)
    f.contact("Mob", "Theirs", facing=facing)
    f.round(("Van against Theirs", 0), ("Theirs against Van", 0), *[("Mob against Theirs", 0)] * fights)
    assert f.said("Mob: no room to fight") != fights


def test_units_that_come_from_one_lane_together_have_no_flank_but_one_that_is_level_has():
    wing = [each | {"lane": "left"} for each in HALVES]
    f = battle(wing, FOOT, distance=3).play(
        command("Van", "strike", "Theirs"), command("Rest", "strike", "Theirs")
    )
    assert (f.handful(), f.units["Rest"].facing) == ((10, 6), "front")
    assert battle(wing[0], FOOT, distance=1).play(command("Van", "strike", "Theirs")).handful() == (10, 5)


def test_two_ranks_of_a_lane_shoot_however_many_units_stand_there():
    f = battle(
        [unit("Van", "crossbowman", 20), unit("Rest", "heavy crossbowman")], unit("Theirs", "heavy foot", 40)
    )
    assert (f.round().figures("Theirs"), f.said("Rest: no room to shoot")) == (40 - 3 - 3, True)


def test_ten_knights_who_kill_twelve_of_a_hundred_peasants_are_weighed_against_two_ranks():
    f = melee(unit("Knights", "knight"), unit("Mob", "peasant", 100))
    f.round(("Knights against Mob", 12), ("Mob against Knights", 0), ("Knights, post-melee die", 3))
    assert f.said("Knights 126 (36 for losses, 90 for rating) against Mob 70 (10 for numbers, 60 for rating)")
    assert (f.fate("Knights"), f.at("Mob")) == ("fighting", 6 + 9)


@pytest.mark.parametrize(
    ("kind", "dice"), [("hill", 8), ("ditch", 7), ("village", 7), ("rampart", 5), ("wall", 3)]
)
def test_ground_takes_dice_from_the_attacker_and_none_from_its_holder(kind, dice):
    f = melee(unit("Ours", "heavy foot"), FOOT, ground=[{"kind": kind, "at": 5, "deep": 0.5}])
    assert (f.handful(), f.play(("Ours against Theirs", 0)).handful()) == ((dice, 6), (10, 6))


@pytest.mark.parametrize(
    ("like", "facing", "dice"), [("heavy foot", "flank", (10, 5)), ("sprite", "front", (5, 6))]
)
def test_it_is_no_help_against_a_flank_attack_or_a_flyer(like, facing, dice):
    assert melee(unit("Ours", like), FOOT, facing, ground=["rampart"]).handful() == dice


def test_knights_storm_a_rampart_as_armoured_foot():
    f = melee(unit("Ours", "knight"), FOOT, ground=["rampart"])
    assert (f.handful(), f.play(("Ours against Theirs", 0)).handful()) == ((5, 5), (5, 6))


def test_troops_that_hold_man_the_wall_and_it_takes_a_whole_move_to_scale():
    f = battle(unit("Ours", "levy", behind=-14), FOOT, distance=24, ground=WALL)
    assert [f.round(command("Ours", "advance"), command("Theirs", "wait")).at("Ours") for _ in range(2)] == [
        20,
        20.5,
    ]
    f = battle(unit("Ours", "levy"), FOOT, distance=24, ground=WALL)
    assert f.round().at("Theirs") == 20.5


def test_four_light_stones_breach_a_wall_and_an_undo_mends_it():
    f = battle([unit("Ours", "catapult", 4), unit("Horse", "light horse")], FOOT, distance=24, ground=WALL)
    for _ in range(3):
        f.round(command("Ours", "batter"))
        refused(f, "not ready", "Ours", "batter")
        f.round(command("Ours", "wait"))
    assert f.said("a stone at the wall, which has 4 of 16 left")
    f.round(command("Ours", "batter"))
    assert f.said("a breach in the wall")
    f.play(command("Horse", "strike", "Theirs", charge=True))
    assert f.roll().startswith("Theirs, standing the charge")
    while f.said("Battle turn 7"):
        f.undo()
    f.round().round(command("Ours", "wait"))
    refused(f, "across the wall", "Horse", "strike", "Theirs", charge=True)


@pytest.mark.parametrize(
    ("like", "ground", "why"),
    [("archer", WALL, "only stones"), ("catapult", None, "no wall"), ("heavy catapult", WALL, "too near")],
)
def test_who_cannot_batter(like, ground, why):
    refused(battle(unit("Ours", like, 4), FOOT, distance=24, ground=ground), why, "Ours", "batter")


@pytest.mark.parametrize(
    ("over", "under", "fell", "left"),
    [
        (5, 1, '5" over, at 25" in the centre lane.', (20, 6)),
        (1, 4, '4" short, at 16" in the centre lane.', (20, 10)),
        (2, 1, '2" over, at 22" in the centre lane, and catches half as many.', (18, 10)),
    ],
)
def test_a_stone_that_misses_says_where_it_fell_and_slays_those_who_are_there(over, under, fell, left):
    f = battle(unit("Ours", "catapult", 4), [FOOT, unit("Rear", "levy", behind=5)], distance=20, morale=False)
    f.round(command("Ours", "shoot", "Theirs"), ("Ours, the over die", over), ("Ours, the under die", under))
    assert f.said(f"The stone misses Theirs. It falls {fell}")
    assert (f.figures("Theirs"), f.figures("Rear")) == left


@pytest.mark.parametrize("kind", ["river", "stream", "hill"])
def test_troops_that_hold_go_up_to_any_defence(kind):
    f = battle(unit("Ours", "levy"), FOOT, distance=24, ground=[{"kind": kind, "at": 16, "deep": 0.5}])
    assert f.round().at("Theirs") == 16.5


def test_those_who_have_just_scaled_a_wall_cannot_charge_its_holders():
    f = battle(unit("Ours", "heavy foot", behind=-20.5), FOOT | {"behind": -3}, distance=24, ground=WALL)
    refused(f, "across the wall", "Ours", "strike", "Theirs", charge=True)


def test_a_melee_that_fills_the_lane_cannot_be_passed():
    ours = [unit("Van", "heavy foot"), unit("Horse", "light horse")]
    for figures, reached in ((10, 5), (9, 15)):
        f = melee(ours, unit("Theirs", "heavy foot", figures), morale=False)
        f.play(command("Horse", "advance", inches=15)).roll()
        assert f.at("Horse") == reached


def test_a_charge_that_carries_on_stops_at_the_enemy_behind_those_who_ran():
    theirs = [unit("Van", "light horse"), unit("Guard", "armoured foot", behind=4)]
    f = battle(unit("Ours", "knight"), theirs)
    f.play(command("Ours", "strike", "Van", charge=True), ("Van, standing the charge of Ours", 2)).roll()
    assert (f.at("Ours"), f.units["Ours"].foe) == (10, "Guard")


def test_a_unit_fights_its_front_though_its_flank_was_reached_first():
    f = battle([unit("Wing", "levy", lane="left", behind=-6), unit("Van", "heavy foot")], FOOT, morale=False)
    f.play(command("Wing", "strike", "Theirs"), command("Van", "strike", "Theirs"))
    f.round(("Van against Theirs", 0), ("Theirs against Van", 0), ("Wing against Theirs", 0))
    assert f.units["Wing"].facing == "flank"


@pytest.mark.parametrize("kind", ["wall", "river", "ditch"])
@pytest.mark.parametrize(("crosser", "holder", "at"), [("Ours", "Theirs", 3.5), ("Theirs", "Ours", 3)])
def test_ground_is_no_help_to_those_who_have_it_at_their_backs(kind, crosser, holder, at):
    f = battle(unit("Ours", "heavy foot"), FOOT, ground=[{"kind": kind, "at": 3, "deep": 0.5}])
    f.set_unit(crosser, at=at)
    f.play(command(holder, "strike", crosser, charge=False))
    assert (f.handful(), f.play(("Ours against Theirs", 0)).handful()) == ((10, 6), (10, 6))
