"""Taking the luck out of simulated odds, and pairing the dice of fights that are compared."""

from math import sqrt

import pytest

import firstblow
from firstblow.dice import Stream, parse
from firstblow.odds.intervals import wilson
from firstblow.odds.luck import Luck
from firstblow.odds.playouts import Playouts
from firstblow.odds.regression import Fit, Moments
from firstblow.odds.simulate import simulate
from firstblow.odds.starting_point import StartingPoint
from firstblow.play.fight_state import opening
from firstblow.play.sources import open_source

from support import fight_file, monster

BRAWL = fight_file(
    monster("Asa", 3, hp=9, ac=5), monster("Bo", 3, hp=9, ac=6), rules="odd", initiative="side"
)


def test_a_lanes_dice_do_not_depend_on_what_other_lanes_have_drawn():
    def draws(*lanes):
        stream, found = Stream(5), []
        for lane in lanes:
            stream.turn_to(lane)
            found.append((lane, stream.below(1 << 30)))
        return found

    alone = draws(3, 3, 3)
    assert [each for each in draws(1, 3, 2, 2, 3, 1, 3) if each[0] == 3] == alone
    assert len({number for _, number in draws(3, 3, 4, 4)}) == 4


def test_one_lanes_dice_are_independent_of_the_next_lanes_and_of_their_own_last():
    """Chi-square on the 216 triples has 215 degrees of freedom, and is over 300 once in ten thousand."""
    stream, counts, trials = Stream(0), {}, 6480
    for trial in range(trials):
        stream.reseed(1, trial)
        faces = []
        for lane in (6, 7, 6):
            stream.turn_to(lane)
            faces.append(stream.total(1, 6))
        counts[tuple(faces)] = counts.get(tuple(faces), 0) + 1
    assert len(counts) == 216
    assert sum((count - 30) ** 2 / 30 for count in counts.values()) < 300


@pytest.mark.parametrize(
    ("dice", "most", "mean"), [("1d6", 4, 3), ("1d6+2", 1, 1), ("1d8", 9, 4.5), ("2d4", 3, 47 / 16)]
)
def test_the_mean_of_dice_whose_excess_is_wasted(dice, most, mean):
    assert parse(dice).mean_up_to(most) == pytest.approx(mean)


def test_an_outcome_that_luck_explains_wholly_is_put_right_however_the_dice_fell():
    """A fair coin decides it, and came up heads 130 times in 200."""
    moments = Moments(1)
    for trial in range(200):
        luck = Luck()
        luck.attacks = 512.0 if trial < 130 else -512.0
        moments.count(luck)
        moments.where[0].add(luck, float(trial < 130))
    assert Fit(moments, 200).chance(0, 130).value == pytest.approx(0.5)


def test_it_is_surer_than_counting_and_still_holds_the_truth():
    fight, trials = firstblow.load(BRAWL), 1000
    truth = fight.odds(exact=True).wins["Blue"]
    for seed in range(3):
        odds = fight.odds(trials=trials, seed=seed)
        low, high = odds.intervals["Blue"]
        assert high - low < 0.7 * 2 * 1.96 * sqrt(truth * (1 - truth) / trials)
        assert abs(odds.wins["Blue"] - truth) < high - low
        assert sum(odds.wins.values()) + odds.draw == pytest.approx(1)


def test_rounding_puts_no_bias_in_a_fight_of_very_few_rolls():
    """Bo kills if he wins the initiative and hits on 10 or more: 1/2 * 11/20. Otherwise Asa, who cannot miss, does."""
    asa, bo = monster("Asa", 1, hp=1, attack=50), monster("Bo", 1, hp=1)
    odds = firstblow.fight_odds(fight_file(asa, bo, rules="odd", initiative="side"), trials=2000, seed=1)
    assert odds.wins["Red"] == pytest.approx(11 / 40, abs=0.03)


def test_one_trial_in_fifty_does_not_rule_out_a_chance_that_would_often_give_it():
    """At 3 in 1,000, 50 trials have one or more 14 times in 100."""
    assert wilson(1 / 50, 50)[0] < 0.003
    assert wilson(49 / 50, 50)[1] > 0.997


def test_a_paired_difference_is_surer_than_its_two_figures_are():
    found = firstblow.compare(BRAWL, {"Asa.hp": [9, 10]}, trials=1000, seed=1)
    change = next(each.change for each in found.differences if each.measure == "Victory to Blue")
    exact = [each.wins["Blue"] for each in firstblow.compare(BRAWL, {"Asa.hp": [9, 10]}, exact=True).results]
    apart = sqrt(sum((high - low) ** 2 for low, high in [each.intervals["Blue"] for each in found.results]))
    assert change.high - change.low < apart
    assert change.low < exact[1] - exact[0] < change.high


def test_a_step_of_a_sweep_is_surer_than_its_two_points_are():
    points = firstblow.sweep(BRAWL, {"Asa.hp": [9, 10]}, trials=1000, seed=1).points
    exact = [each.wins["Blue"] for each in firstblow.compare(BRAWL, {"Asa.hp": [9, 10]}, exact=True).results]
    first, change = points[0].change, points[1].change
    assert first is None
    assert change.high - change.low < sqrt(sum((each.win.high - each.win.low) ** 2 for each in points))
    assert change.low < exact[1] - exact[0] < change.high


def test_a_sweep_gives_no_step_where_two_settings_change_at_once():
    points = firstblow.sweep(BRAWL, {"Asa.hp": [9, 10], "Bo.hp": [4, 5]}, trials=5, seed=1).points
    assert [each.change is not None for each in points] == [False, True, False, True]


def test_a_comparison_shows_the_intervals_that_the_odds_have():
    found = firstblow.compare(BRAWL, {"Asa.hp": [9, 10]}, trials=400, seed=1)
    shown = [each["Victory to Blue"] for each in found.estimates]
    assert [(each.low, each.high) for each in shown] == [each.intervals["Blue"] for each in found.results]


def test_one_orders_lead_over_another_is_taken_trial_by_trial():
    """The scores are 1, 1, 0, -1, 1 and 1, 0, 0, 1: the gaps of the shared four sum to -1, and their squares to 5."""
    roster, _ = open_source(BRAWL, None, None)
    one, other = (Playouts(StartingPoint(roster.fight, opening(roster, 0)), 0, 1) for _ in range(2))
    one.trials, one.triumphs, one.disasters = 5, 0b10011, 0b01000
    other.trials, other.triumphs = 4, 0b1001
    assert one.lead_over(other) == pytest.approx((-1 / 4, sqrt(5 + 1 - 1 / 4) / 4))


@pytest.mark.parametrize("fight", ["four-and-six", BRAWL], ids=["melee", "brawl"])
def test_each_kind_of_luck_averages_nothing(fight):
    roster, _ = open_source(fight, None, None)
    moments = simulate(StartingPoint(roster.fight, opening(roster, 0)), 3, 0, 600).moments
    for kind, total in enumerate(moments.total.numbers()):
        assert abs(total) <= 4 * sqrt(moments.products[kind].numbers()[kind])
