"""Losses, standing a charge, fear, the commander's fall and rallying."""

import pytest
from rules.mass.warring import MINIATURES, RESERVE, WIDE, battle, command, melee, unit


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


@pytest.mark.parametrize(
    ("like", "modifier"), [("heavy foot", "+1"), ("light horse", "+2"), ("medium horse", "+2")]
)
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
        unit("Ours", "heavy foot", 44),
        [unit("Theirs", "heavy foot", 30), unit("Rear", "levy", behind=6)],
        keys=WIDE,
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


def test_with_miniatures_only_a_unit_in_contact_feels_that_fear():
    sides = unit("Orm", "superhero", 1), [unit("Theirs", "heavy foot"), RESERVE]
    assert battle(*sides, keys=MINIATURES).strikers() == []
    assert melee(*sides, keys=MINIATURES).roll().startswith("Theirs, morale for fear of Orm")


def test_fear_is_faced_once_and_not_by_friends():
    f = battle([unit("Orm", "superhero", 1), unit("Ours", "levy")], unit("Theirs", "heavy foot"))
    f.round(("Theirs, morale for fear of Orm", 7)).round()


def test_with_morale_off_there_is_no_test_of_any_kind():
    blue = [unit("Horse", "heavy horse"), unit("Orm", "superhero", 1)]
    f = battle(
        blue, [unit("Theirs", "levy", commander=True), unit("Wing", "levy", lane="left")], morale=False
    )
    f.round(
        command("Horse", "strike", "Theirs", charge=True),
        ("Horse against Theirs", 10),
        ("Theirs against Horse", 0),
    )
    assert (f.said("The commander of Red has fallen"), f.fate("Wing")) == (True, "fighting")


@pytest.mark.parametrize(("daylight", "ending"), [(False, "-1 fatigue"), (True, "-1 fatigue, -1 daylight")])
def test_fatigue_and_an_orcs_daylight_are_each_minus_1(daylight, ending):
    f = battle(unit("Ours", "levy"), unit("Orcs", "orc"), daylight=daylight)
    f.set_unit("Orcs", fatigued=True)
    f.call_morale("Orcs")
    assert f.roll().endswith(f"needs 7 on 2d6, {ending}")


def test_losses_to_missiles_are_checked_before_the_melees_and_the_rest_after():
    blue = [unit("Van", "levy", lane="left"), unit("Bows", "crossbowman")]
    f = melee(blue, [unit("Wing", "levy", 12, lane="left"), unit("Theirs", "light foot")])
    f.round(
        ("Bows, volley at Theirs", 1),
        ("Theirs, morale for losses", 8),
        ("Van against Wing", 3),
        ("Wing against Van", 2),
        ("Van, post-melee die", 1),
        ("Wing, morale for losses", 8),
    )


@pytest.mark.parametrize("facings", [["rear"], ["front", "flank"]])
def test_one_that_is_not_surrounded_flees(facings):
    f = battle([unit("Van", "levy"), unit("Wing", "levy")], [unit("Theirs", "heavy foot"), RESERVE])
    for name, facing in zip(("Van", "Wing"), facings, strict=False):
        f.contact(name, "Theirs", facing=facing)
    f.call_morale("Theirs")
    assert f.play((f.roll(), 2)).fate("Theirs") == "fled"


@pytest.mark.parametrize(("like", "figures"), [("hero", 1), ("pikeman", 10), ("swiss", 9), ("dragon", 1)])
def test_only_ordinary_horse_and_close_order_pikes_force_a_test(like, figures):
    f = battle(unit("Ours", like, figures, fear=0), unit("Theirs", "heavy foot"))
    assert f.play(command("Ours", "strike", "Theirs", charge=True)).roll().startswith("Ours against Theirs")


@pytest.mark.parametrize(("like", "facing"), [("pikeman", "front"), ("swiss", "flank")])
def test_other_pikes_and_swiss_in_the_flank_must_roll_to_stand(like, facing):
    assert "standing the charge" in charged(like, "heavy horse", facing=facing).roll()


def test_the_fearless_and_the_disordered_take_no_test_and_horse_that_walk_up_force_none():
    assert charged("hero", "heavy horse").roll().startswith("Horse against Theirs")
    f = charged("heavy foot", "heavy horse")
    f.set_unit("Theirs", disorder="retreating")
    assert f.roll().startswith("Horse against Theirs")
    f = battle(unit("Horse", "heavy horse"), unit("Theirs", "levy")).play(
        command("Horse", "strike", "Theirs")
    )
    assert f.roll().startswith("Horse against Theirs")


def shaken(figures, *friends, **keys):
    """Forty against thirty is a retreat of 9 inches from the sixth, and forty-four a rout of 13 and a half."""
    f = melee(
        unit("Ours", "heavy foot", figures), [unit("Theirs", "heavy foot", 30, **keys), *friends], keys=WIDE
    )
    return f.round(("Ours against Theirs", 0), ("Theirs against Ours", 0))


@pytest.mark.parametrize(
    ("keys", "halted"),
    [({"behind": 9}, True), ({"behind": 9.5}, False), ({}, False), ({"behind": 6, "lane": "left"}, False)],
)
def test_a_retreat_halts_the_friend_that_it_meets_for_the_next_turn(keys, halted):
    f = shaken(40, unit("Rear", "levy", **keys))
    assert f.state("Rear") == ("halted",) * halted
    assert f.round().state("Rear") == ()


def test_a_rout_only_halts_the_fearless():
    assert shaken(44, unit("Orm", "hero", 1, behind=6)).state("Orm") == ("halted",)


def test_one_that_fails_to_rally_goes_back_a_move():
    assert harried().at("Theirs") == 6 + 9 + 6  # a move and a half from the charge, and one more


@pytest.mark.parametrize(
    ("commander", "rolls"), [(True, []), (False, [("Theirs, rally: needs 2 or less on 1d6", 2)])]
)
def test_under_attack_it_rallies_on_2_but_with_the_commander_it_needs_no_roll(commander, rolls):
    f = shaken(40, commander=commander)
    f.round(command("Ours", "strike", "Theirs"), ("Ours against Theirs", 0), *rolls)
    assert f.state("Theirs") == ("commander",) * commander
    assert f.play(("Ours against Theirs", 0)).roll().startswith("Theirs against Ours")  # it has turned


@pytest.mark.parametrize(("behind", "fate"), [(15, "fighting"), (15.5, "fled")])
def test_more_than_24_inches_behind_its_line_it_has_left_the_field(behind, fate):
    for who, other in (("Ours", "Theirs"), ("Theirs", "Ours")):
        armies = {who: [unit(who, "levy", behind=behind), RESERVE], other: unit(other, "levy")}
        assert battle(armies["Ours"], armies["Theirs"]).round(command(who, "flee")).fate(who) == fate


def test_the_plus_for_charging_too_is_only_against_those_whom_it_charges():
    f = battle([unit("Van", "levy"), unit("Horse", "heavy horse")], unit("Theirs", "heavy foot"))
    f.play(command("Van", "strike", "Theirs", charge=True), command("Horse", "strike", "Theirs", charge=True))
    f.play(command("Theirs", "strike", "Van", charge=True))
    assert f.roll() == "Theirs, standing the charge of Horse: needs 9 on 2d6"


def test_a_unit_in_disorder_takes_no_orders():
    assert "Theirs" not in shaken(40, RESERVE).play(command("Reserve", "wait")).question


def test_the_fearless_stay_whatever_their_losses():
    assert thinned("giant", 11, missile="axes").round().fate("Theirs") == "fighting"


def test_the_commanders_plus_is_gone_when_he_is():
    f = battle(unit("Ours", "levy"), [unit("Van", "levy"), unit("Guard", "levy", commander=True)])
    f.set_unit("Guard", status="removed")
    f.call_morale("Van")
    assert f.roll().endswith("on 2d6")
