"""Morale, loyalty, flight, pursuit and surrender."""

import pytest

from firstblow import Refusal

from support import beast, character, fight, man, monster, order, say, side


def band(count, **keys):
    return fight(man("Asa"), man("Foe", count=count), morale=True, **keys)


def checks_after(f, *slain) -> int:
    for number in slain:
        f.set_hp(f"Foe {number}", 0)
    start, checks = f.rounds, 0
    while f.roll() and f.rounds == start:
        checks += "morale" in f.roll()
        f.answer("morale" in f.roll())
    return checks


def called(member, **keys):
    f = fight(man("Asa"), member, **keys)
    f.call_morale("Red")
    return f


@pytest.mark.parametrize("rules", ["man-to-man", "odd"])
def test_morale_is_checked_when_a_third_has_fallen_and_again_at_two_thirds(rules):
    f = band(6, rules=rules)
    assert [checks_after(f, number) for number in range(1, 6)] == [0, 1, 0, 1, 0]


def test_bx_checks_at_the_first_death_and_at_half():
    f = band(6, rules="bx")
    assert [checks_after(f, number) for number in range(1, 6)] == [1, 0, 1, 0, 0]


def test_losses_that_pass_both_marks_at_once_bring_one_check():
    assert checks_after(band(6), 1, 2, 3, 4) == 1


def test_the_helpless_count_as_fallen():
    f = band(3)
    f.impose("Foe 1", "petrified")
    assert checks_after(f) == 1


def test_morale_can_be_turned_off():
    assert checks_after(fight(man("Asa"), man("Foe", count=3), morale=False), 1) == 0


def test_where_sides_strike_in_turn_morale_comes_before_the_reply():
    f = fight(man("Asa"), man("Foe", count=2, hp=1), rules="odd", morale=True)
    f.round(("Asa at Foe 1", 20), ("Asa, damage to Foe 1", 1), ("Red, morale", 8), "Foe 2 at Asa")


@pytest.mark.parametrize(("ac", "score"), [(6, 8), (5, 7)])
def test_with_no_troop_type_it_is_light_foot_or_heavy_foot_in_chain(ac, score):
    assert called(man("Bren", ac=ac)).roll() == f"Red, morale: needs {score} on 2d6"


@pytest.mark.parametrize(
    ("rules", "dice", "runs"), [("odd", 8, 0), ("odd", 7, 1), ("bx", 9, 0), ("bx", 10, 1)]
)
def test_they_stay_on_the_score_or_more_or_on_ml_or_less(rules, dice, runs):
    assert (
        called(man("Bren", morale=9), rules=rules).play(("Red, morale", dice)).log.count("Bren runs.") == runs
    )


@pytest.mark.parametrize(
    ("member", "rules"),
    [(beast("zombie"), "odd"), (man("Bren", morale=12), "bx"), (man("Bren", loyalty=19), "odd")],
)
def test_the_fearless_never_check(member, rules):
    assert "morale" not in called(member, rules=rules).roll()


def test_player_characters_never_check_but_their_hirelings_do():
    f = fight([character("Asa", "cleric", 1), character("Cy", "cleric", 1, loyalty=10)], man("Bren"))
    f.call_morale("Blue")
    f.play(("Blue (Cy), morale", 2), say("Pursue?", False))
    assert (f.status("Asa"), f.status("Cy")) == ("fighting", "fled")


@pytest.mark.parametrize(
    ("ends", "plus"), [((4, 6), -2), ((7, 8), -1), ((9, 12), 0), ((13, 14), 1), ((15, 18), 2)]
)
def test_a_hireling_adds_his_loyaltys_modifier(ends, plus):
    for loyalty in ends:
        assert called(man("Bren", loyalty=loyalty)).roll().endswith(f"{plus:+} loyalty" if plus else "2d6")


def test_a_loyalty_of_3_deserts_without_a_roll():
    assert "Bren runs." in called(man("Bren", loyalty=3)).log


def test_gnolls_have_plus_2():
    assert called(beast("gnoll")).roll() == "Red, morale: needs 7 on 2d6, +2 temper"


def test_failed_morale_with_no_way_out_is_surrender():
    f = called(side(man("Bren"), cornered=True)).play(("Red, morale", 2))
    assert (f.status("Bren"), f.winner) == ("surrendered", "Blue")


def test_those_who_rout_and_are_caught_surrender():
    f = called(man("Bren", move=6)).play(("Red, morale", 2), say("Pursue?", True))
    assert f.status("Bren") == "surrendered"


def test_a_cornered_figure_cannot_flee():
    with pytest.raises(Refusal, match="cornered"):
        fight(side(man("Asa"), cornered=True), man("Bren")).order("Asa", "flee")


def test_any_figure_may_surrender_on_its_turn():
    f = fight(man("Asa"), man("Bren")).round(order("Bren", "surrender"))
    assert (f.status("Bren"), f.winner) == ("surrendered", "Blue")


def test_each_foe_in_melee_has_a_parting_blow_as_from_the_rear_and_the_faster_gets_away():
    f = fight([man("Asa"), man("Cy"), man("Dan")], man("Bren", move=15))
    f.round(
        order("Dan", "wait"),
        order("Bren", "flee"),
        "Asa, parting blow at Bren: needs 7 on 2d6, +1 rear",
        "Cy, parting blow at Bren",
    )
    assert f.status("Bren") == "fled"


@pytest.mark.parametrize(
    ("striker", "runner", "modifiers"),
    [
        (character("Asa", "cleric", 6), man("Bren"), "+1 rear"),
        (monster("Asa", "6+3"), man("Bren"), "+1 rear"),
        (character("Asa", "fighting-man", 1), man("Bren"), "+1 Fighting Capability, +1 rear"),
        (monster("Asa", "6+3"), monster("Bren", 2), "+3 hit dice, +1 rear"),
    ],
)
def test_a_parting_blow_has_the_odd_modifier_only_from_a_figure_with_one_blow(striker, runner, modifiers):
    f = fight(striker, runner).play(order("Bren", "flee"))
    assert f.roll() == f"Asa, parting blow at Bren: needs 7 on 2d6, {modifiers}"


def test_a_parting_blow_may_slay():
    f = fight(man("Asa"), man("Bren", hp=1))
    f.round(order("Bren", "flee"), ("Asa, parting blow at Bren", 6), ("Asa, damage to Bren", 1))
    assert f.status("Bren") == "dead"


def test_the_slower_is_caught_and_is_still_in_the_fight():
    f = fight(man("Asa"), man("Bren", move=9))
    f.round(order("Bren", "flee"), "Asa, parting blow at Bren", "Asa at Bren")
    assert "Asa catches Bren." in f.log


def test_the_slower_gets_away_if_nobody_pursues():
    f = fight(side(man("Asa"), pursues=False), man("Bren", move=9))
    assert f.round(order("Bren", "flee"), "Asa, parting blow at Bren").status("Bren") == "fled"


@pytest.mark.parametrize(("die", "status"), [(4, "fled"), (2, "fighting")])
def test_a_d6_each_settles_equal_speeds(die, status):
    f = fight(man("Asa"), man("Bren")).play(order("Bren", "flee"), "Asa, parting blow at Bren")
    f.play(
        ("Red, the chase", 3),
        ("Blue, the chase", 3),
        ("Red, the chase after a tie: 1d6", die),
        ("Blue, the chase after a tie", 3),
    )
    assert f.status("Bren") == status


def test_it_is_the_fastest_pursuer_who_catches_up():
    f = fight([man("Asa", move=6), man("Cy", move=15)], man("Bren")).play(order("Bren", "flee"))
    assert (f.misses() and f.status("Bren"), "Cy catches Bren." in f.log) == ("fighting", True)
