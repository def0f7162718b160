"""Losses, standing a charge, fear, the commander's fall and rallying."""

import pytest
from scales.warring import battle, command, melee, unit

RESERVE = unit("Reserve", "giant", 1, lane="left", behind=20, missile="axes")  # it never checks, nor shoots


def thinned(like, lost, **keys):
    f = battle(unit("Ours", "levy"), [unit("Theirs", like, 12, **keys), RESERVE], distance=40)
    f.set_unit("Theirs", figures=12 - lost)
    return f


@pytest.mark.parametrize(
    ("like", "share", "score"),
    [
        ("peasant", 3, 8),
        ("levy", 3, 8),
        ("light foot", 3, 8),
        ("heavy foot", 4, 7),
        ("elite heavy foot", 4, 6),
        ("armoured foot", 4, 6),
        ("mongol", 4, 6),
        ("medium horse", 4, 7),
        ("swiss", 6, 5),
        ("heavy horse", 6, 6),
        ("norman knight", 6, 6),
        ("knight", 6, 4),
    ],
)
def test_each_kind_checks_at_its_share_of_losses(like, share, score):
    assert thinned(like, share - 1).round().units["Theirs"].status == "fighting"
    check = f"Theirs, morale for losses: needs {score} on 2d6"
    assert thinned(like, share).round((check, score)).units["Theirs"].status == "fighting"
    assert thinned(like, share).round((check, score - 1)).units["Theirs"].status == "fled"


def test_one_that_has_stayed_goes_with_no_roll_on_losing_the_share_again():
    f = thinned("heavy foot", 4).round(("Theirs, morale for losses", 12))
    f.set_unit("Theirs", figures=5)
    assert f.round().units["Theirs"].status == "fighting"
    f.set_unit("Theirs", figures=4)
    assert f.round().units["Theirs"].status == "fled"


def test_a_surrounded_unit_that_fails_surrenders():
    f = melee([unit("Van", "levy"), unit("Wing", "levy")], [unit("Theirs", "heavy foot"), RESERVE])
    f.contact("Wing", "Theirs", facing="rear")
    f.call_morale("Theirs")
    while "morale" not in f.roll():
        f.answer(0)
    assert f.play((f.roll(), 2)).units["Theirs"].status == "surrendered"


def charged(like, horse, **order):
    f = battle(unit("Horse", horse), [unit("Theirs", like), RESERVE])
    return f.play(command("Horse", "strike", "Theirs", charge=True, **order))


@pytest.mark.parametrize(
    ("like", "least"),
    [
        ("peasant", 9),
        ("light foot", 8),
        ("levy", 8),
        ("heavy foot", 7),
        ("elite heavy foot", 6),
        ("armoured foot", 6),
        ("light horse", 5),
        ("medium horse", 4),
        ("heavy horse", 3),
    ],
)
def test_the_score_to_stand_a_charge(like, least):
    numbers = [charged(like, f"{weight} horse").needs() for weight in ("light", "medium", "heavy")]
    assert numbers == [least, least + 1, least + 2]


@pytest.mark.parametrize(("facing", "modifier"), [("flank", "-1 flank"), ("rear", "-2 rear")])
def test_it_is_harder_from_the_flank_and_the_rear(facing, modifier):
    assert modifier in charged("heavy foot", "heavy horse", facing=facing).roll()


@pytest.mark.parametrize(("like", "modifier"), [("heavy foot", "+1"), ("medium horse", "+2")])
def test_it_is_easier_when_both_charge(like, modifier):
    f = charged(like, "heavy horse").play(command("Theirs", "strike", "Horse", charge=True))
    assert f"{modifier} charging too" in f.roll()


def test_those_who_fail_go_back_a_move_and_a_half_and_the_horse_ride_on():
    f = charged("heavy foot", "heavy horse").round(("Theirs, standing the charge of Horse", 8))
    assert (f.units["Theirs"].at, f.state("Theirs"), f.units["Horse"].at) == (6 + 13.5, ("retreating",), 18)


def test_swiss_pikes_stand_with_no_roll_and_their_own_charge_forces_a_check():
    assert charged("swiss", "heavy horse").roll().startswith("Theirs against Horse")
    assert charged("heavy foot", "swiss").roll() == "Theirs, morale for the pike charge: needs 7 on 2d6"


def test_a_unit_that_is_left_alone_rallies_in_its_first_turn():
    f = charged("heavy foot", "heavy horse").round(("Theirs, standing the charge of Horse", 2))
    assert f.round(command("Horse", "wait")).state("Theirs") == ()


def harried():
    """It has failed to rally in its first turn, under attack."""
    f = battle(
        unit("Horse", "heavy horse"), [unit("Theirs", "armoured foot"), RESERVE], morale=True, distance=6
    )
    f.round(
        command("Horse", "strike", "Theirs", charge=True, anyway=True),
        ("Theirs, standing the charge of Horse", 2),
    )
    f.set_unit("Horse", figures=7)
    f.play(command("Horse", "strike", "Theirs"), ("Horse against Theirs", 0))
    assert f.roll() == "Theirs, rally: needs 2 or less on 1d6"
    return f.round(("Theirs, rally", 3))


def test_then_it_needs_3_and_then_6_and_then_it_is_gone():
    f = harried()
    for roll, dice in (("needs 3 on 1d6", 2), ("needs 6 on 1d6", 5)):
        f.set_unit("Theirs", at=20)
        f.round(command("Horse", "wait"), (f"Theirs, rally: {roll}", dice))
    assert f.round().units["Theirs"].status == "fled"
    assert harried().round(command("Horse", "wait"), ("Theirs, rally", 3)).state("Theirs") == ()


def test_a_rout_routs_the_friends_that_it_meets():
    f = melee(
        unit("Ours", "heavy foot", 44), [unit("Theirs", "heavy foot", 30), unit("Rear", "levy", behind=6)]
    )
    assert f.round(("Ours against Theirs", 0), ("Theirs against Ours", 0)).state("Rear") == ("routing",)


def test_when_the_commander_falls_every_unit_checks_at_minus_two():
    army = [unit("Guard", "heavy foot", 2, commander=True), unit("Wing", "heavy foot", lane="left"), RESERVE]
    f = melee(unit("Ours", "heavy foot"), army).play(("Ours against Guard", 2), ("Guard against Ours", 0))
    assert f.roll() == "Wing, morale for the commander's fall: needs 7 on 2d6, -2 the commander's fall"
    assert f.play((f.roll(), 8)).units["Wing"].status == "fled"


@pytest.mark.parametrize(("behind", "helped"), [(12, True), (13, False)])
def test_units_within_twelve_inches_of_the_commander_add_one(behind, helped):
    f = battle(
        unit("Ours", "levy"), [unit("Van", "levy"), unit("Guard", "levy", behind=behind, commander=True)]
    )
    f.call_morale("Van")
    assert ("+1 the commander" in f.roll()) == helped


@pytest.mark.parametrize(("distance", "rolls"), [(15, ["Theirs, morale for fear of Orm"]), (16, [])])
def test_a_superhero_within_his_charge_spreads_fear(distance, rolls):
    f = battle(unit("Orm", "superhero", 1), [unit("Theirs", "heavy foot"), RESERVE], distance=distance)
    assert f.strikers() == rolls
