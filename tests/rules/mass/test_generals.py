"""Whole battles, left to the generals. Each figure is a seeded simulation, judged by its 95% interval."""

from importlib import import_module
from pathlib import Path

import pytest
from conformance.playouts import document
from rules.mass.warring import battle, battle_file, unit

import firstblow
from firstblow.play.trials import COMPILED

from support import sampled


def odds(blue, red, *, ground=None, holds=False, lanes=1, trials=100, distance=24):
    centre = {"name": "centre", "terrain": ground or []}
    table = {
        "rules": "chainmail",
        "scale": "mass",
        "battle": {"distance": distance},
        "lane": [centre] if lanes == 1 else [{"name": "left"}, centre, {"name": "right"}],
        "side": [
            {"name": "Blue", "units": blue},
            {"name": "Red", "units": red, "orders": "hold" if holds else "attack"},
        ],
    }
    return firstblow.load(document(table), seed=1).odds(trials=trials, seed=1)


def foot(figures, lane="centre"):
    return [f"{figures} heavy foot in the {lane}"]


def least(result, side="Blue"):
    return result.intervals[side][0]


@pytest.mark.parametrize(
    ("troops", "sizes"),
    [
        ("heavy foot", [10, 10]),
        ("heavy foot", [7, 7, 7]),
        ("heavy foot", [1] * 12),
        ("longbowmen", [17, 3]),
        ("mongols", [3, 3, 3, 3]),
        ("ogres", [6, 6]),
    ],
)
def test_how_men_are_divided_does_not_decide_a_battle(troops, sizes):
    result = odds([f"{size} {troops}" for size in sizes], [f"{sum(sizes)} {troops}"], trials=200)
    low, high = result.intervals["Blue"]
    assert low < (1 - result.draw) / 2 < high


def test_a_flank_is_worth_the_march():
    flanked = odds(foot(10) + foot(10, "left"), foot(20), holds=True, lanes=3)
    assert least(flanked) > odds(foot(20), foot(20), holds=True).intervals["Blue"][1]


@pytest.fixture(scope="module")
def in_the_open():
    return odds(foot(20), foot(20), holds=True, trials=300).intervals["Red"][1]


@pytest.mark.parametrize(
    ("ground", "help"), [("river", 0), ("ditch", 0), ("village", 0), ("rampart", 0.15), ("wall", 0.15)]
)
def test_every_defence_helps_its_defender(in_the_open, ground, help):
    assert least(odds(foot(20), foot(20), ground=ground, holds=True), "Red") > in_the_open + help


def test_foot_on_a_rampart_beat_their_points_in_knights():
    assert least(odds(["10 knights"], foot(25), ground="rampart", holds=True, trials=40), "Red") > 0.5


@pytest.mark.parametrize(
    ("blue", "ground"), [(["40 armoured foot"], "wall"), ([*foot(20), "catapult"], "gate")]
)
def test_a_wall_is_stormed_and_a_gate_breached(blue, ground):
    assert least(odds(blue, foot(10), ground=ground, holds=True, trials=20)) > 0.5


def test_ten_knights_beat_a_hundred_peasants():
    assert least(odds(["10 knights"], ["100 peasants"], trials=30)) > 0.5


def test_mongols_wear_down_their_points_in_armoured_foot():
    assert least(odds(["10 mongols"], ["24 armoured foot"], trials=40)) > 0.5


def test_knights_ride_round_swiss_pikes():
    assert least(odds(["10 knights"], ["25 swiss"], holds=True, lanes=3, trials=30)) > 0.5


def test_mongols_ride_back_before_they_can_be_reached():
    f = battle(unit("Ours", "mongol", orders="attack"), unit("Theirs", "armoured foot"), distance=6)
    assert f.round().at("Ours") == -12


def test_a_wizard_keeps_behind_his_line():
    ours = [unit("Line", "armoured foot", orders="attack"), unit("Mage", "wizard", 1, orders="attack")]
    f = battle(ours, unit("Theirs", "heavy foot", 40), distance=60)
    places = [(f.round().at("Line"), f.at("Mage")) for _ in range(3)]
    assert all(mage < line for line, mage in places)
    assert places[-1][1] > 0


def test_a_catapult_comes_up_until_it_has_the_range():
    f = battle(
        unit("Ours", "catapult", 4, orders="attack"), unit("Theirs", "levy", 40), distance=40, scatter=False
    )
    assert [(f.round().at("Ours"), f.figures("Theirs")) for _ in range(3)] == [(6, 40), (10, 40), (10, 36)]


def test_troops_do_not_march_in_front_of_archers_who_have_a_shot():
    ours = [unit("Line", "heavy foot", orders="attack"), unit("Bows", "longbowman", orders="attack")]
    f = battle(ours, unit("Theirs", "heavy foot", 40), distance=21).round()
    assert (f.at("Line") <= 1, f.figures("Theirs")) == (True, 40 - 3 - 3)


def test_an_army_does_not_all_make_for_one_weak_unit():
    ours = [unit(name, like, 20, orders="attack") for name, like in (("A", "knight"), ("B", "pikeman"))]
    theirs = [unit("Weak", "peasant", 4), unit("Strong", "heavy foot", 10, lane="left")]
    f = battle(ours, theirs, distance=48).round()
    assert {f.units["A"].lane, f.units["B"].lane} == {"centre", "left"}


def test_a_dragon_flies_up_to_breathe():
    f = battle(
        unit("Ours", "dragon", 1, orders="attack"),
        unit("Theirs", "heavy foot", 40),
        distance=24,
        morale=False,
    )
    assert (f.round().at("Ours"), f.figures("Theirs")) == (15, 30)


@pytest.mark.parametrize("ground", ["stream", "river"])
def test_beaten_troops_do_not_go_to_and_fro_for_ever(ground):
    assert odds(foot(12), foot(20), ground=ground, holds=True, trials=10).draw < 0.5


def test_slow_troops_who_go_round_a_wall_come_level_and_take_the_flank():
    result = odds(["8 armoured foot"], ["8 pikemen"], ground="wall", holds=True, lanes=3, trials=5)
    assert result.draw < 0.5


@pytest.mark.parametrize(
    ("lane", "at", "first"), [("left", 6, "Blue"), ("left", 4.5, "Red"), ("centre", 5, "Red")]
)
def test_a_general_moves_first_only_in_a_race_for_the_flank(lane, at, first):
    file = battle_file(unit("Ours", "knight", lane=lane, behind=-at), unit("Theirs", "heavy foot"))
    fight = firstblow.load(file, seed=1)
    fight.answer(6)
    fight.auto("Blue")
    fight.answer(1)
    assert any(line.startswith(f"Order of moving: {first},") for line in fight.log)


@pytest.mark.skipif(COMPILED, reason="the naive general's arbiter subclasses the core")
def test_with_the_same_army_the_general_beats_a_naive_one(monkeypatch):
    """It takes every pair of battles to show two in three. A sample shows that he is the better."""
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "benchmarks")
    seeds = sampled(range(600), 25)
    mean, margin = import_module("generals").share_won(3, True, seeds)
    assert mean - margin > (2 / 3 if len(seeds) == 600 else 1 / 2)
