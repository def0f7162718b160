"""The melee table, and all that changes a unit's dice."""

import pytest
from rules.mass.warring import RESERVE, WIDE, battle, command, melee, unit

CLASSES = ["light foot", "heavy foot", "armoured foot", "light horse", "medium horse", "heavy horse"]
# The dice of twelve attackers, and the least that kills.
BOOK = [
    [(12, 6), (6, 6), (4, 6), (6, 6), (4, 6), (3, 6)],
    [(12, 5), (12, 6), (6, 6), (6, 6), (4, 6), (3, 6)],
    [(12, 4), (12, 5), (12, 6), (12, 6), (6, 6), (4, 6)],
    [(24, 5), (24, 6), (12, 6), (12, 6), (6, 6), (4, 6)],
    [(24, 4), (24, 5), (24, 6), (12, 5), (12, 6), (6, 6)],
    [(48, 5), (36, 5), (24, 5), (24, 5), (12, 5), (12, 6)],
]


@pytest.mark.parametrize("row", range(6))
def test_the_melee_table(row):
    blue = unit("Ours", CLASSES[row], 12, front=12)
    assert [melee(blue, unit("Theirs", like)).handful() for like in CLASSES] == BOOK[row]


def test_the_books_example_of_post_melee_morale():
    f = battle(unit("Horse", "heavy horse", 10), unit("Foot", "heavy foot", 20))
    f.play(
        command("Horse", "strike", "Foot", charge=True),
        ("Foot, standing the charge of Horse: needs 9 on 2d6", 9),
        ("Horse against Foot", 8),
        ("Foot against Horse", 2),
        ("Horse, post-melee die", 3),
    )
    assert f.said(
        "Horse 90 (18 for losses, 72 for rating) against Foot 64 (4 for numbers, 60 for rating). "
        "The gap is 26, doubled to 52: back a move, in good order."
    )
    foot = f.units["Foot"]
    assert (f.figures("Horse"), foot.figures, foot.men, foot.at) == (8, 12, 240, 6 + 9)


@pytest.mark.parametrize(
    ("figures", "at", "state", "status"),
    [
        (33, 6, (), "fighting"),  # each figure more than their 30 scores 5 and 1: a gap of 18
        (34, 6 + 4.5, (), "fighting"),
        (37, 6 + 9, (), "fighting"),
        (40, 6 + 9, ("retreating",), "fighting"),
        (44, 6 + 13.5, ("routing",), "fighting"),
        (47, 6, (), "surrendered"),
    ],
)
def test_the_loser_reacts_by_the_gap(figures, at, state, status):
    f = melee(unit("Ours", "heavy foot", figures), unit("Theirs", "heavy foot", 30), keys=WIDE)
    theirs = f.round(("Ours against Theirs", 0), ("Theirs against Ours", 0)).units["Theirs"]
    assert (theirs.at, theirs.state, theirs.status) == (at, state, status)


def test_a_captor_leaves_a_guard_for_every_five_prisoners():
    f = melee(
        unit("Ours", "heavy foot", 47),
        [unit("Theirs", "heavy foot", 30), unit("Rest", "levy", lane="left")],
        keys=WIDE,
    )
    assert f.round(("Ours against Theirs", 0), ("Theirs against Ours", 0)).figures("Ours") == 47 - 6


def test_one_rank_fights_and_fractions_round_down_to_at_least_one_die():
    assert melee(unit("Ours", "light foot", 50), unit("Theirs", "armoured foot")).handful() == (3, 6)
    assert "1d6" in melee(unit("Ours", "light foot", 2), unit("Theirs", "heavy horse")).roll()


def test_each_face_may_be_entered_in_place_of_the_count():
    f = melee(unit("Ours", "heavy foot", 4), unit("Theirs", "light foot", 20), morale=False)
    assert f.round(("Ours against Theirs", 5, 4, 6, 1), ("Theirs against Ours", 0)).figures("Theirs") == 18


@pytest.mark.parametrize(
    ("like", "dice"),
    [
        ("heavy foot", (10, 5)),
        ("armoured foot", (10, 4)),
        ("medium horse", (30, 5)),
        ("heavy horse", (30, 4)),
    ],
)
def test_the_flank_is_a_class_higher_or_one_on_each_die(like, dice):
    assert melee(unit("Ours", like), unit("Theirs", "heavy foot"), "flank").handful() == dice


def test_there_is_no_reply_to_the_rear_in_the_first_round():
    f = melee(unit("Ours", "heavy foot"), unit("Theirs", "heavy foot"), "rear")
    f.round(("Ours against Theirs", 0)).round(("Ours against Theirs", 0), ("Theirs against Ours", 0))
    assert f.units["Ours"].facing == "front"


def test_pikes_have_a_die_more_for_each_figure():
    assert melee(unit("Ours", "pikeman"), unit("Theirs", "heavy foot")).handful() == (20, 6)


def test_swiss_in_close_order_fight_as_armoured_foot_with_shock_and_cannot_be_reached():
    f = melee(unit("Swiss", "swiss", 20), unit("Theirs", "heavy foot", 30), morale=False)
    assert f.handful() == (10 + 5, 5)
    assert f.round(("Swiss against Theirs", 1)).said("kept off by the pikes of Swiss")


@pytest.mark.parametrize(("impetus", "dice"), [(True, 20), (False, 10)])
def test_impetus(impetus, dice):
    f = battle(unit("Ours", "heavy foot"), unit("Theirs", "heavy foot"), impetus=impetus)
    assert f.play(command("Ours", "strike", "Theirs", charge=True)).handful() == (dice, 6)


def test_standing_horse_reply_a_class_lower_in_the_first_round():
    f = battle(unit("Ours", "heavy foot"), unit("Horse", "heavy horse"), morale=False)
    f.play(command("Ours", "strike", "Horse"), ("Ours against Horse", 0))
    assert f.handful() == (20, 5)
    assert f.play(("Horse against Ours", 0), ("Ours against Horse", 0)).handful() == (30, 5)


def test_the_commander_adds_one_to_each_die():
    assert melee(unit("Ours", "heavy foot", commander=True), unit("Theirs", "heavy foot")).handful() == (
        10,
        5,
    )


@pytest.mark.parametrize(("ours", "theirs", "doubled"), [(20, 20, True), (21, 20, False), (20, 21, False)])
def test_a_melee_is_small_when_neither_side_has_over_twenty(ours, theirs, doubled):
    f = melee(unit("Ours", "armoured foot", ours), unit("Theirs", "heavy foot", theirs))
    assert f.round(("Ours against Theirs", 0), ("Theirs against Ours", 0)).said("doubled") == doubled


def test_fatigue_takes_1_from_the_rating():
    f = melee(unit("Ours", "heavy foot"), unit("Theirs", "heavy foot"))
    f.set_unit("Theirs", fatigued=True)
    f.round(("Ours against Theirs", 0), ("Theirs against Ours", 0))
    assert f.said(
        "Ours 50 (50 for rating) against Theirs 40 (40 for rating). The gap is 10, doubled to 20: back half"
    )


def test_all_in_one_melee_strike_and_are_weighed_together():
    f = melee([unit("Van", "heavy foot"), unit("Wing", "heavy foot", 4)], unit("Theirs", "heavy foot", 22))
    f.contact("Wing", "Theirs", facing="flank")
    f.round(
        ("Van against Theirs", 2),
        ("Theirs against Van", 1),
        ("Wing against Theirs", 3),
        ("Van, post-melee die", 6),
    )
    assert f.said("89 (24 for losses, 65 for rating) against Theirs 89 (4 for numbers, 85 for rating)")
    assert (f.units["Theirs"].foe, f.units["Wing"].facing) == ("Van", "flank")


def test_a_unit_whose_foe_is_gone_turns_on_the_one_at_its_flank():
    f = melee([unit("Van", "levy", 1), unit("Wing", "levy")], unit("Theirs", "heavy foot"), morale=False)
    f.contact("Wing", "Theirs", facing="flank")
    f.round("Van against Theirs", ("Theirs against Van", 1), ("Wing against Theirs", 0))
    assert (f.units["Theirs"].foe, f.units["Theirs"].facing, f.units["Van"].foe) == ("Wing", "front", None)


def test_a_unit_takes_one_more_guard_for_odd_prisoners_but_keeps_a_figure():
    f = melee(unit("Ours", "heavy foot", 20), [unit("Theirs", "heavy foot", 6), RESERVE])
    assert f.round(("Ours against Theirs", 0), ("Theirs against Ours", 0)).figures("Ours") == 20 - 2
    f = melee(unit("Ours", "heavy foot", 2, rating=99), [unit("Theirs", "heavy foot"), RESERVE])
    f.round(("Ours against Theirs", 0), ("Theirs against Ours", 0))
    assert (f.figures("Ours"), f.state("Ours")) == (1, ("1 on guard",))


@pytest.mark.parametrize(("long_melees", "rounds"), [(False, 1), (True, 10)])
def test_a_melee_goes_on_in_the_next_turn_or_with_long_melees_for_ten_rounds_in_this(long_melees, rounds):
    f = melee(unit("Ours", "levy"), unit("Theirs", "levy"), long_melees=long_melees)
    f.round(*[("Ours against Theirs", 0), ("Theirs against Ours", 0)] * rounds)


def test_a_long_melee_ends_when_one_gives_ground():
    f = melee(unit("Ours", "heavy foot", 34), unit("Theirs", "heavy foot", 30), long_melees=True, keys=WIDE)
    f.round(("Ours against Theirs", 0), ("Theirs against Ours", 0))


@pytest.mark.parametrize(
    ("keys", "dice"),
    [
        ({"front": 14}, 14),
        ({"formation": "column"}, 3),
        ({"formation": "square"}, 5),
        ({"formation": "column", "front": 2}, 2),
    ],
)
def test_the_front_rank_of_a_line_a_column_and_a_square(keys, dice):
    assert melee(unit("Ours", "heavy foot", 23, **keys), unit("Theirs", "heavy foot")).handful() == (dice, 6)


def test_a_square_has_no_flank_or_rear():
    f = melee(unit("Ours", "heavy foot"), unit("Theirs", "heavy foot", formation="square"), "rear")
    assert (f.handful(), f.play(("Ours against Theirs", 0)).handful()) == ((10, 6), (2, 6))


@pytest.mark.parametrize(
    ("like", "dice"), [("light foot", (5, 6)), ("armoured foot", (20, 5)), ("light horse", (20, 6))]
)
def test_only_heavy_and_armoured_foot_gain_by_pikes(like, dice):
    assert melee(unit("Ours", like, pikes=True), unit("Theirs", "heavy foot")).handful() == dice


@pytest.mark.parametrize(
    ("keys", "ground", "dice"),
    [
        ({}, None, (15, 4)),
        ({"figures": 9}, None, (9, 6)),
        ({"formation": "column"}, None, (3, 6)),
        ({}, "woods", (10 - 2, 6)),
    ],
)
def test_close_order_takes_ten_figures_in_line_on_open_ground(keys, ground, dice):
    ground = ground and [{"kind": ground, "at": 0, "deep": 9}]
    assert (
        melee(unit("Swiss", "swiss", **keys), unit("Theirs", "light foot"), ground=ground).handful() == dice
    )


@pytest.mark.parametrize(
    ("ours", "facing", "dice"),
    [
        (unit("Ours", "heavy foot"), "flank", (10, 6)),
        (unit("Ours", "pikeman"), "front", (15, 6)),
        (unit("Ours", "hero", 1), "front", (4, 6)),
    ],
)
def test_pikes_heroes_and_a_flank_attack_reach_close_order_which_defends_as_armoured_foot(ours, facing, dice):
    assert melee(ours, unit("Swiss", "swiss"), facing).handful() == dice


def test_ordinary_pikes_keep_nobody_off():
    assert melee(unit("Ours", "heavy foot"), unit("Theirs", "pikeman")).handful() == (10, 6)


def test_light_foot_have_no_impetus_and_nobody_has_it_after_the_first_round():
    f = battle(unit("Ours", "light foot"), unit("Theirs", "light foot"))
    assert f.play(command("Ours", "strike", "Theirs", charge=True)).handful() == (10, 6)
    f = battle(unit("Ours", "heavy foot"), unit("Theirs", "heavy foot"), long_melees=True)
    f.play(
        command("Ours", "strike", "Theirs", charge=True),
        ("Ours against Theirs", 0),
        ("Theirs against Ours", 0),
    )
    assert f.handful() == (10, 6)


def test_a_charge_up_a_hill_has_no_impetus():
    f = battle(
        unit("Ours", "heavy foot"),
        unit("Theirs", "heavy foot"),
        ground=[{"kind": "hill", "at": 5, "deep": 4}],
    )
    assert f.play(command("Ours", "strike", "Theirs", charge=True, anyway=True)).handful() == (10 - 2, 6)


def test_light_horse_that_stand_fight_as_armoured_foot_but_not_if_they_charge_to_meet_it():
    f = battle(unit("Ours", "heavy foot"), unit("Horse", "light horse"), morale=False, impetus=False)
    f.play(command("Ours", "strike", "Horse", charge=True))
    assert f.play(("Ours against Horse", 0)).handful() == (10, 5)
    f = battle(unit("Ours", "heavy foot"), unit("Horse", "light horse"), morale=False, impetus=False)
    f.play(command("Ours", "strike", "Horse", charge=True), command("Horse", "strike", "Ours", charge=True))
    assert f.play(("Ours against Horse", 0)).handful() == (20, 6)


def test_a_6_always_kills_and_a_1_never_does():
    assert melee(unit("Orcs", "orc"), unit("Theirs", "light foot"), daylight=True).handful() == (10, 6)
    assert melee(unit("Orcs", "orc"), unit("Theirs", "heavy foot"), daylight=True).handful() == (10, 6)
    ours = [unit("Ours", "armoured foot", commander=True), unit("Orm", "hero", 1, joins="Ours")]
    assert melee(ours, unit("Theirs", "light foot"), "flank").handful() == (10, 2)


def test_the_fatigued_are_no_lower_than_light_foot():
    f = melee(unit("Ours", "light foot"), unit("Theirs", "light foot"))
    f.set_unit("Ours", fatigued=True)
    assert (f.handful(), f.play(("Ours against Theirs", 0)).handful()) == ((10, 6), (10, 6))


def test_a_handful_shows_its_working():
    f = melee(unit("Ours", "pikeman", commander=True), unit("Theirs", "light foot"))
    assert f.roll().endswith(
        "20 dice, killing on 4+ (10 as heavy foot against light foot, +10 dice for pole arms, "
        "+1 on each die for the commander)"
    )


def test_a_handful_says_why_a_class_has_changed():
    f = melee(unit("Ours", "heavy foot"), unit("Theirs", "heavy foot"), "flank")
    f.set_unit("Theirs", fatigued=True)
    assert f.roll().endswith(
        "as armoured foot against light foot, the attack raised by the flank, the defence lowered by fatigue)"
    )


@pytest.mark.parametrize(("face", "left"), [(5, 10), (6, 9)])
def test_a_single_die_is_read_by_its_face(face, left):
    f = melee(unit("Ours", "heavy foot", 1), unit("Theirs", "heavy foot"), morale=False)
    assert f.round(("Ours against Theirs", face), ("Theirs against Ours", 0)).figures("Theirs") == left


def test_horse_that_have_moved_or_are_monsters_do_not_count_as_standing():
    f = battle(unit("Horse", "heavy horse"), unit("Theirs", "heavy foot"), morale=False)
    assert f.play(command("Horse", "advance", inches=1), command("Theirs", "strike", "Horse")).handful() == (
        30,
        5,
    )
    f = battle(unit("Roc", "roc", 1), unit("Theirs", "heavy foot"), morale=False)
    assert f.play(command("Theirs", "strike", "Roc")).handful() == (8, 6)


def test_a_unit_in_disorder_makes_no_reply_and_is_not_weighed():
    f = melee(unit("Ours", "heavy foot", 40), unit("Theirs", "heavy foot"))
    f.set_unit("Theirs", disorder="retreating")
    assert not f.play(("Ours against Theirs", 0)).said("The gap")
    assert "Theirs against" not in f.roll()


def test_fatigue_is_one_class_lower_both_ways():
    f = melee(unit("Ours", "heavy horse"), unit("Theirs", "medium horse"))
    f.set_unit("Ours", fatigued=True)
    assert (f.handful(), f.play(("Ours against Theirs", 0)).handful()) == ((10, 6), (10, 6))
