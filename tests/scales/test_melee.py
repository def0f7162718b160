"""The melee table, and all that changes a unit's dice."""

import pytest
from scales.warring import battle, command, melee, unit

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
    f = melee(unit("Ours", "heavy foot", figures), unit("Theirs", "heavy foot", 30))
    theirs = f.round(("Ours against Theirs", 0), ("Theirs against Ours", 0)).units["Theirs"]
    assert (theirs.at, theirs.state, theirs.status) == (at, state, status)


def test_a_captor_leaves_a_guard_for_every_five_prisoners():
    f = melee(
        unit("Ours", "heavy foot", 47), [unit("Theirs", "heavy foot", 30), unit("Rest", "levy", lane="left")]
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


def test_three_rounds_of_melee_bring_fatigue_and_a_class_less():
    f = melee(unit("Ours", "heavy foot"), unit("Theirs", "heavy foot", stamina=0))
    for _ in range(3):
        assert "fatigued" not in f.state("Ours")
        f.round(("Ours against Theirs", 0), ("Theirs against Ours", 0))
    assert f.handful() == (5, 6)
    assert f.play(("Ours against Theirs", 0)).handful() == (10, 5)


def test_five_moves_bring_fatigue_and_a_turn_at_rest_clears_it():
    f = battle(unit("Ours", "heavy foot"), unit("Theirs", "heavy foot"), distance=100)
    for _ in range(5):
        assert f.state("Ours") == ()
        f.round(command("Ours", "advance"))
    assert (f.units["Ours"].at, f.state("Ours")) == (45, ("fatigued",))
    assert f.round(command("Ours", "wait")).state("Ours") == ()


def test_a_hero_fights_as_four_and_falls_only_to_four_hits_at_once():
    f = melee(unit("Orm", "hero", 1), unit("Theirs", "heavy foot", 20), morale=False)
    assert f.handful() == (4, 5)
    for _ in range(2):
        assert f.round(("Orm against Theirs", 0), ("Theirs against Orm", 3)).figures("Orm") == 1
    assert f.play(("Orm against Theirs", 0), ("Theirs against Orm", 4)).winner == "Red"


def test_an_ogre_falls_to_six_hits_in_all():
    f = melee(unit("Ogre", "ogre", 1), unit("Theirs", "heavy foot", 20), morale=False)
    assert f.round(("Ogre against Theirs", 0), ("Theirs against Ogre", 5)).figures("Ogre") == 1
    assert f.play(("Ogre against Theirs", 0), ("Theirs against Ogre", 1)).winner == "Red"


def test_a_hero_among_troops_adds_to_their_dice():
    f = melee(
        [unit("Ours", "heavy foot"), unit("Orm", "hero", 1, joins="Ours")], unit("Theirs", "heavy foot")
    )
    assert f.handful() == (10, 5)


@pytest.mark.parametrize(("dice", "figures", "at"), [(10, 0, 6), (9, 1, 15), (8, 1, 6)])
def test_a_hero_slays_an_ogre_over_nine_and_drives_it_back_on_nine(dice, figures, at):
    f = melee(unit("Orm", "hero", 1), unit("Ogre", "ogre", 1), morale=False)
    f.play(("Orm singles out Ogre", dice), ("Ogre singles out Orm", 2))
    assert (f.figures("Ogre"), f.units["Ogre"].at) == (figures, at)


def test_troops_cannot_harm_a_wraith():
    f = melee(unit("Ours", "heavy foot"), unit("Wraith", "wraith", 1), morale=False)
    assert f.round(("Wraith against Ours", 0)).said("no such weapon can harm Wraith")
