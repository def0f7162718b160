"""What tires a unit, and what rests it."""

import pytest
from rules.mass.warring import battle, command, melee, unit

BLOODLESS = ("Ours against Theirs", 0), ("Theirs against Ours", 0)
THEIRS = unit("Theirs", "heavy foot", stamina=0)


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


@pytest.mark.parametrize(("moves", "rounds"), [(0, 3), (1, 2), (2, 1), (3, 1)])
def test_a_charge_tires_with_two_moves_and_a_round_or_with_one_move_and_two(moves, rounds):
    f = battle(unit("Ours", "heavy foot"), THEIRS, distance=9 * moves + 6)
    for _ in range(moves):
        f.round(command("Ours", "advance"))
    f.play(command("Ours", "strike", "Theirs", charge=True))
    for _ in range(rounds):
        assert f.state("Ours") == ()
        f.round(*BLOODLESS)
    assert f.state("Ours") == ("fatigued",)


def test_with_no_charge_three_moves_and_two_rounds_do_not_tire():
    f = battle(unit("Ours", "heavy foot"), THEIRS, distance=27)
    f.round(command("Ours", "advance")).round(command("Ours", "advance"))
    assert f.round(command("Ours", "strike", "Theirs"), *BLOODLESS).round(*BLOODLESS).state("Ours") == ()


def moves_to_tire(f):
    for moves in range(1, 12):
        if "fatigued" in f.round(command("Ours", "advance", inches=1)).state("Ours"):
            return moves
    return None


@pytest.mark.parametrize(
    ("like", "keys", "moves"),
    [
        ("heavy foot", {"ground": ["hill"]}, 3),
        ("swiss", {}, 10),
        ("hero", {}, None),
        ("levy", {"fatigue": False}, None),
    ],
)
def test_uphill_counts_double_swiss_last_twice_as_long_and_heroes_never_tire(like, keys, moves):
    assert moves_to_tire(battle(unit("Ours", like), THEIRS, distance=40, **keys)) == moves


def test_a_rest_begins_the_count_again():
    f = battle(unit("Ours", "heavy foot"), THEIRS, distance=40)
    for _ in range(4):
        f.round(command("Ours", "advance", inches=1))
    assert moves_to_tire(f.round(command("Ours", "wait"))) == 5


def test_a_change_of_formation_is_a_move():
    f = battle(unit("Ours", "heavy foot"), THEIRS, distance=40).round(
        command("Ours", "form", formation="column")
    )
    assert moves_to_tire(f) == 4


def test_swiss_march_for_ten_moves_before_they_tire():
    f = battle(unit("Ours", "swiss"), THEIRS, distance=200)
    assert [f.round(command("Ours", "advance")).state("Ours") for _ in range(10)] == [()] * 9 + [
        ("fatigued",)
    ]
