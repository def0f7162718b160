"""Like troops that stand together fare as one unit would, whatever befalls them."""

import pytest
from rules.mass.warring import RESERVE, battle, command, melee, unit

import firstblow

from support import Decision

FOOT = unit("Theirs", "heavy foot", 40)


def parts(like, *sizes, **keys):
    return [unit(name, like, size, **keys) for name, size in zip("ABCDEF", sizes, strict=False)]


def left(field, names):
    return [field.figures(name) for name in names]


def test_they_shoot_one_volley():
    """Two firers kill nobody behind a shield, and six kill two."""
    assert battle(parts("crossbowman", 2, 2, 2), FOOT).round().figures("Theirs") == 38


def test_horse_archers_ride_out_for_one_volley():
    f = battle(parts("mongol", 2, 2, 2), FOOT, distance=24)
    assert f.round(*[command(name, "shoot", "Theirs") for name in "ABC"]).figures("Theirs") == 38


def test_one_die_says_whether_they_shoot_after_a_long_move():
    f = battle(parts("crossbowman", 5, 5, orders="attack"), FOOT, distance=28)
    f.round(("A, die for shooting after a long move", 1), ("Theirs, die for shooting after a long move", 6))
    assert (f.figures("Theirs"), f.said("B, die for shooting")) == (40, False)


def test_two_ranks_shoot_at_a_charge_though_they_have_had_no_orders():
    ours = [unit("Ours", "heavy foot", 40), unit("Mage", "wizard", 1, behind=12)]
    f = battle(ours, parts("crossbowman", 20, 20), morale=False)
    f.round(Decision("Mage", lambda fight: fight.cast("Mage", "confusion", ["A"])))
    before = f.figures("Ours")
    f.play(command("Mage", "wait"), command("Ours", "strike", "A", charge=True))
    assert (f.roll().startswith("Ours against"), before - f.figures("Ours")) == (True, 3 + 3)


def test_a_volley_falls_on_all_of_them():
    f = battle(unit("Ours", "crossbowman", 20), parts("heavy foot", 2, 2, 2, 2), morale=False)
    assert sum(left(f.round(), "ABCD")) == 8 - 3 - 3


def test_so_does_a_fire_ball():
    f = battle(unit("Mage", "wizard", 1), parts("heavy foot", 5, 5, 10), morale=False)
    assert left(f.round(), "ABC") == [3, 3, 6]


def test_monsters_among_them_fall_one_at_a_time():
    """Seven hits fell one ogre of six hits, and do not merely wound two."""
    f = melee(unit("Ours", "knight"), parts("ogre", 2, 2), morale=False)
    f.round(("Ours against A", 7), ("B against Ours", 0))
    assert sum(left(f, "AB")) == 3


def test_a_unit_that_is_destroyed_still_counts_among_their_losses(tmp_path):
    ours = [*parts("heavy foot", 1, 1, 1, 1, 1, 1), RESERVE]
    f = battle(ours, unit("Theirs", "crossbowman", 3))
    f.round(("Theirs, volley at A", 6)).save(tmp_path / "saved")
    f.fight = firstblow.resume(tmp_path / "saved")
    assert f.play(("Theirs, volley at B", 6)).roll().startswith("C, morale for losses")


def test_they_make_one_roll_for_fear():
    f = battle(unit("Hero", "superhero", 1), parts("heavy foot", 5, 5))
    f.round(("A, morale for fear of Hero", 6))
    assert (f.fate("A"), f.fate("B")) == ("fled", "fled")


def test_they_rally_together():
    f = battle(unit("Ours", "levy"), parts("heavy foot", 5, 5), distance=24)
    for name in "AB":
        f.set_unit(name, disorder="routing")
        f.contact("Ours", name)
    f.round(("Ours against B", 0), ("A, rally", 2))
    assert f.state("A") == f.state("B") == ()


def test_a_rout_carries_away_all_of_the_body_that_it_meets():
    theirs = [unit("Van", "peasant", 10), *parts("heavy foot", 5, 5, behind=6), RESERVE]
    f = melee(unit("Ours", "heavy foot"), theirs)
    f.round(("Ours against Van", 2), ("Van against Ours", 0), ("Ours, post-melee die", 6))
    assert f.state("A") == f.state("B") == ("routing",)


def test_their_captor_leaves_a_guard_for_every_five_of_them():
    f = melee(unit("Ours", "knight"), [*parts("peasant", 2, 2, 2, 2, 2), RESERVE])
    f.round(("Ours against A", 0), ("B against Ours", 0))
    assert (f.fate("E"), f.figures("Ours")) == ("surrendered", 10 - 2)


@pytest.mark.parametrize(("disorder", "dice"), [("in order", (20, 4)), ("retreating", (40, 4))])
def test_swiss_who_run_are_light_foot_again(disorder, dice):
    f = battle(unit("Ours", "knight"), unit("Theirs", "swiss"))
    f.set_unit("Theirs", disorder=disorder)
    f.contact("Ours", "Theirs", facing="rear")
    assert f.handful() == dice


@pytest.mark.parametrize(("sizes", "dice"), [((5, 5), (10 + 5, 5)), ((5, 4), (4, 6))])
def test_swiss_are_in_close_order_when_they_are_ten_in_all(sizes, dice):
    assert melee(parts("swiss", *sizes), FOOT, distance=0).handful() == dice


def test_heroes_go_on_rolling_while_any_of_a_body_of_monsters_is_left():
    f = melee(unit("Ours", "hero", 4), parts("ogre", 2, 2), morale=False)
    while not f.roll().startswith("Ours"):
        f.answer(2)
    for _ in range(4):
        assert f.roll().startswith("Ours")
        f.answer(12)
    f.misses()
    assert left(f, "AB") == [0, 0]
