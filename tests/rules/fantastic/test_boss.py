"""Openings, blows that do not tell, and the single roll."""

import pytest
from conformance.playouts import document

import firstblow

from support import Scripted, character, feat, fight_file, monster, order

OPENINGS = [{"name": "Climb its back", "eases": 1, "known": True}, {"name": "Find the scale", "eases": 2}]


def boss_file(rules="man-to-man", level=4, **boss):
    wyrm = monster("Wyrm", 10, boss={"openings": OPENINGS, "target": 10, "stakes": "thrown down"} | boss)
    return document({"scale": "fantastic"}) + fight_file(
        character("Asa", "fighter", level), wyrm, rules=rules
    )


def boss_fight(*won, **keys):
    f = Scripted(firstblow.load(boss_file(**keys), seed=1))
    for opening in won:
        f.set_opening(opening, "won")
    return f


def last_roll(f, *steps):
    """What Asa has after the boss's blows, which all miss."""
    f.play(*steps)
    while f.roll().startswith("Wyrm"):
        f.answer(False)
    return f.roll()


@pytest.mark.parametrize("rules", ["man-to-man", "odd", "dcc"])
def test_ordinary_blows_do_not_tell_and_it_fights_as_usual(rules):
    f = boss_fight(rules=rules).play(order("Asa", "strike", "Wyrm"))
    while f.rounds < 2 and f.question:
        f.answer(*([True] if "needs" in f.question and f.asks == "roll" else []))
    assert f.hp("Wyrm") == 20
    assert f.hp("Asa") < 20


def test_a_known_opening_is_won_and_a_hidden_one_found_on_two_in_six():
    f = boss_fight()
    trying = last_roll(f, order("Asa", "seek", opening="climb"))
    assert trying == "Asa tries for an opening (Climb its back): needs 2 or less on 1d6"
    f.answer(2)
    assert "An opening in Wyrm is won: Climb its back." in f.log
    assert last_roll(f, order("Asa", "seek")).startswith("Asa looks for an opening")
    f.answer(2)
    assert "An opening in Wyrm is revealed: Find the scale." in f.log


def test_too_few_openings_is_refused_with_the_rule_and_can_be_overruled():
    f = boss_fight("climb")
    with pytest.raises(firstblow.Refusal, match=r"opening.*overrule"):
        f.play(order("Asa", "finish"))
    f.order("Asa", "finish", anyway=True)
    assert "+1 openings" in last_roll(f)


@pytest.mark.parametrize(("dice", "status"), [(8, "dead"), (7, "fled"), (6, "fighting")])
def test_the_single_roll_is_a_fantastic_strike_that_the_openings_ease(dice, status):
    f = boss_fight("climb", "find")
    assert "needs over 10 on 2d6, +3 openings" in last_roll(f, order("Asa", "finish"))
    f.answer(dice)
    assert f.status("Wyrm") == status


@pytest.mark.parametrize("closes", [True, False])
def test_a_failure_brings_the_stakes_and_closes_the_opening_last_won(closes):
    f = boss_fight("find", "climb", closes=closes, stakes="lose weapon")
    last_roll(f, order("Asa", "finish"))
    f.answer(2)
    assert f.weapon("Asa") != "sword"
    assert ("An opening in Wyrm is closed again: Climb its back." in f.log) == closes


def test_under_a_d20_it_is_one_attack_roll_by_anyone():
    f = boss_fight("climb", "find", rules="bx", level=1)
    assert "needs 10 on 1d20, +3 openings" in last_roll(f, order("Asa", "finish"))  # THAC0 19 against AC 9
    f.answer(7)
    assert f.winner == "Blue"


def test_a_foe_can_be_made_a_boss_in_the_middle_of_a_fight_and_an_ordinary_foe_again():
    f = Scripted(firstblow.load(fight_file(character("Asa", "fighter", 4), monster("Wyrm", 10), rules="bx")))
    f.round(("Asa at Wyrm", 20), ("Asa, damage to Wyrm", 5), "Wyrm at Asa")
    f.make_boss("Wyrm", "climb it", "blind it")
    assert (f.scale, f.hp("Wyrm")) == ("fantastic", 15)
    f.set_scale("tactical")
    assert (
        f.play(order("Asa", "strike", "Wyrm"), ("Asa at Wyrm", 20), ("Asa, damage to Wyrm", 5)).hp("Wyrm")
        == 10
    )


def test_the_odds_say_what_they_assume_and_follow_from_it():
    """A harmless boss, one opening won half the time, and one round in which to roll 8 or more on 2d6."""
    boss = {"openings": [{"name": "Climb", "known": True, "on": 3}], "target": 7, "stakes": "death"}
    wyrm = monster("Wyrm", 10, damage="0", boss=boss)
    text = 'scale = "fantastic"\n' + fight_file(character("Asa", "fighter", 4), wyrm, round_limit=2)
    odds = firstblow.fight_odds(text, exact=True)
    assert odds.deaths["Wyrm"] == pytest.approx(1 / 2 * 15 / 36)
    assert odds.deaths["Asa"] == pytest.approx(1 / 2 * 15 / 36)
    assert "3 times in 6" in " ".join(odds.assumptions)


def two_heroes(*won, rules="man-to-man", level=4, **keys):
    wyrm = monster("Wyrm", 10, boss={"openings": OPENINGS, "target": 10, "stakes": "lose weapon"})
    heroes = [character(name, "fighter", level) for name in ("Asa", "Bo")]
    f = Scripted(
        firstblow.load('scale = "fantastic"\n' + fight_file(heroes, wyrm, rules=rules, **keys), seed=1)
    )
    for opening in won:
        f.set_opening(opening, "won")
    return f


def own_rolls(f, *orders):
    return [roll for roll in f.play(*orders).strikers() if not roll.startswith("Wyrm")]


def test_in_a_round_each_opening_is_tried_for_once_and_one_figure_has_the_single_roll():
    climbs = [order(name, "seek", opening="climb") for name in ("Asa", "Bo")]
    assert own_rolls(two_heroes(), *climbs) == ["Asa tries for an opening (Climb its back)"]
    assert len(own_rolls(two_heroes(), climbs[0], order("Bo", "seek"))) == 2
    assert len(own_rolls(two_heroes("climb", "find"), order("Asa", "finish"), order("Bo", "finish"))) == 1


@pytest.mark.parametrize("action", ["seek", "finish"])
def test_one_who_is_stunned_before_the_rounds_end_leaves_it_to_the_next(action):
    f = two_heroes("climb", "find")
    f.play(order("Asa", action), order("Bo", action)).roll()
    f.impose("Asa", "stunned", rounds=1)
    assert [roll[:2] for roll in own_rolls(f)] == ["Bo"]


def test_the_single_roll_waits_if_an_opening_has_closed_since_it_was_declared():
    f = boss_fight("climb", "find")
    f.play(order("Asa", "finish")).roll()
    f.set_opening("climb", "revealed")
    assert own_rolls(f) == []


def test_a_failed_try_wins_nothing_and_a_search_may_find_nothing_more():
    f = boss_fight()
    last_roll(f, order("Asa", "seek", opening="climb"))
    f.answer(3)
    assert not any("is won" in line for line in f.log)
    f.set_opening("find", "revealed")
    last_roll(f, order("Asa", "seek"))
    f.answer(1)
    assert "Asa finds nothing more." in f.log


def test_a_hidden_opening_cannot_be_tried_for_and_on_2d6_the_single_roll_takes_a_rank():
    with pytest.raises(firstblow.Refusal, match="opening"):
        boss_fight().play(order("Asa", "seek", opening="find"))
    with pytest.raises(firstblow.Refusal, match="ranked Hero"):
        boss_fight("climb", "find", level=2).play(order("Asa", "finish"))


def test_a_partial_success_closes_nothing_and_the_boss_is_as_proof_as_before():
    f = boss_fight("climb", "find", effect="wound")
    last_roll(f, order("Asa", "finish"))
    f.answer(7)
    assert not any("closed" in line for line in f.log)
    assert own_rolls(f, order("Asa", "strike", "Wyrm")) == []


def test_under_dcc_the_attack_has_its_deed_die_and_a_miss_brings_the_stakes():
    f = boss_fight("climb", "find", rules="dcc", stakes="death")
    assert last_roll(f, order("Asa", "finish")) == "Asa, deed die: 1d6"
    assert f.play(("Asa, deed die", 2)).roll().endswith("+2 deed die, +3 openings")
    f.answer(2)
    assert (f.hp("Asa"), f.status("Wyrm")) == (0, "fighting")


def test_a_skipped_single_roll_brings_nothing():
    f = boss_fight("climb", "find", rules="bx", stakes="death")
    last_roll(f, order("Asa", "finish"))
    f.skip()
    assert (f.status("Asa"), f.status("Wyrm")) == ("fighting", "fighting")


def test_a_boss_takes_no_harm_from_a_spell_and_checks_no_morale():
    wyrm = monster("Wyrm", 10, boss={"openings": OPENINGS})
    f = Scripted(
        firstblow.load(
            'scale = "fantastic"\n' + fight_file(character("Asa", "magic-user", 7), wyrm, rules="odd")
        )
    )
    f.call_morale("Red")
    f.cast("Asa", "magic missile", "Wyrm")
    assert f.round(("Asa, damage (magic missile)", 6), "Wyrm at Asa").hp("Wyrm") == 20


def test_under_a_d20_a_hero_may_make_it_a_fantastic_strike_on_terms_of_his_own():
    f = boss_fight("climb", "find", rules="odd")
    assert last_roll(f, feat("Asa", "Wyrm", "drive off", target=9)).endswith(
        "needs over 9 on 2d6, +3 openings"
    )


def test_a_failure_with_no_opening_won_closes_none():
    f = boss_fight(stakes="lose weapon")
    last_roll(f, order("Asa", "finish", anyway=True))
    f.answer(2)
    assert (f.weapon("Asa"), f.rounds) == ("bare hands", 2)
