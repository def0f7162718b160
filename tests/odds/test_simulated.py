"""Simulation against the exact odds, and fights that nobody can win."""

from dataclasses import replace
from math import sqrt

import pytest

import firstblow

from support import character, fight_file, man, monster, side, zones

TRIALS = 1500
FEAT = {"effect": "slay", "target": 9, "stakes": "thrown down"}
FIGHTS = {
    "side initiative": fight_file(man("A", hp=5), "orc", rules="bx", initiative="side"),
    "simultaneous": fight_file(man("A", hp=5), man("B", hp=4), rules="odd-2d6", initiative="simultaneous"),
    "parries": fight_file(
        side(character("A", "fighter", 2, "mace", hp=3), parry="always"),
        man("B", "spear", hp=4, damage="1d3"),
    ),
    "single parries": fight_file(
        side(man("A", "mace"), parry="sensible"), side(man("B", "pike"), parry="sensible"), rules="chainmail"
    ),
    "morale": fight_file(
        man("A", hp=4, ac=2, fearless=True), man("B", hp=1, count=3, damage="1"), rules="odd", morale=True
    ),
    "a mount": fight_file(
        man("A", "lance", mount="light horse"),
        side(man("B", "spear", count=2), against_riders="unhorse"),
        rules="chainmail",
    ),
    "zones": fight_file(
        side(man("A", "short bow", hp=3), zone="far"), man("B", hp=5), rules="odd", zone=zones(140)
    ),
    "a feat": fight_file(character("A", "fighter", 4, hp=7, feat=FEAT), monster("B", 4, hp=4)),
    "surprise": fight_file(
        side(character("A", "fighter", 1, hp=4), unaware=True), "1d2 kobolds", rules="odd"
    ),
    "three sides": fight_file(*[man(name, hp=1) for name in "ABC"], rules="odd", initiative="individual"),
}
GHOST = man("Ghost", harmed_by="magic", damage="0")
TROLL = monster("Troll", 1, hp=9, damage="0", regenerates=3, regenerates_after=2)
HOPELESS = {
    "immune": fight_file(man("A"), GHOST),
    "out of reach": fight_file(man("A", move=0), side(man("B", move=0), zone="far"), zone=zones(50)),
    "out-regenerated": fight_file(man("A", damage="1d2"), TROLL, rules="odd"),
    "too few hits at once": fight_file(man("A"), character("B", "fighter", 8, damage="0"), rules="chainmail"),
}


def near(share, chance):
    return abs(share - chance) <= 3.5 * sqrt(max(0, chance * (1 - chance)) / TRIALS) + 1e-9


@pytest.mark.parametrize("name", FIGHTS)
def test_simulation_agrees_with_the_exact_odds(name):
    exact = firstblow.fight_odds(FIGHTS[name], exact=True)
    tried = firstblow.fight_odds(FIGHTS[name], trials=TRIALS, seed=1)
    assert (tried.method, tried.trials) == ("simulated", TRIALS)
    assert sum(exact.wins.values()) + exact.draw == pytest.approx(1)
    assert 0.02 < exact.wins["Blue"] < 0.98
    for column in ("wins", "deaths", "any_death", "rout"):
        for key, chance in getattr(exact, column).items():
            assert near(getattr(tried, column)[key], chance), (column, key)
    assert tried.rounds == pytest.approx(exact.rounds, rel=0.1)


def test_the_interval_holds_the_truth_about_nineteen_times_in_twenty():
    truth = 0.55 / (1 - 0.45**2)
    fight = firstblow.load(fight_file(man("A", hp=1), man("B", hp=1), rules="odd"))
    intervals = [fight.odds(trials=50, seed=seed).intervals["Blue"] for seed in range(100)]
    assert 88 <= sum(low <= truth <= high for low, high in intervals) < 100


@pytest.mark.parametrize("begun", [False, True])
def test_jobs_do_not_change_the_result(begun):
    fight = firstblow.load(FIGHTS["side initiative"], seed=1)
    if begun:
        fight.answer(4)
    one, two = (replace(fight.odds(trials=2200, seed=7, jobs=jobs), seconds=0) for jobs in (1, 2))
    assert one == two


@pytest.mark.parametrize("method", [{"exact": True}, {"trials": 5000, "seed": 1}], ids=["exact", "simulated"])
@pytest.mark.parametrize("name", HOPELESS)
def test_a_fight_that_nobody_can_win_is_a_draw(name, method):
    odds = firstblow.fight_odds(HOPELESS[name], **method)
    assert (odds.draw, odds.wins) == (pytest.approx(1), {"Blue": 0, "Red": 0})


@pytest.mark.parametrize("name", HOPELESS)
def test_it_is_a_draw_in_play_too(name):
    fight = firstblow.load(HOPELESS[name], options={"round_limit": 50}, seed=1, auto=True)
    assert (fight.question, fight.winner) == (None, None)


def test_a_long_fight_that_can_be_won_is_not_cut_short():
    text = fight_file(man("A", damage="1"), man("B", hp=30, damage="0"), rules="odd")
    odds = firstblow.fight_odds(text, trials=100, seed=1)
    assert (odds.wins["Blue"], odds.rounds) == (1, pytest.approx(30 / 0.55, rel=0.05))
