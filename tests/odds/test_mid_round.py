"""Odds from an open question, worked by hand. Unarmoured men hit on 10 or more of a d20, and have 1 hp."""

import pytest

from support import fight, man

HIT, MISS = 0.55, 0.45
LEADING = HIT / (1 - MISS * MISS)  # the chance of the man who strikes next
TRAILING = 1 - LEADING


def duel(hp=1, **options):
    return fight(man("Asa", hp=1), man("Bren", hp=hp), rules="odd", **options)


def assert_odds(f, blue, draw=0.0):
    before = f.question, f.log, f.combatants
    exact, tried = f.odds(exact=True), f.odds(trials=1000, seed=1)
    assert (exact.wins["Blue"], exact.draw) == pytest.approx((blue, draw))
    assert (tried.wins["Blue"], tried.draw) == pytest.approx((blue, draw), abs=0.05)
    assert (f.question, f.log, f.combatants) == before


def test_before_the_first_blow():
    assert_odds(duel(), LEADING)


def test_after_a_miss():
    assert_odds(duel().play(("Asa at Bren", 9)), TRAILING)


def test_between_a_hit_and_its_damage():
    f = fight(man("Asa", hp=1), man("Bren", hp=2, damage="1"), rules="odd").play(("Asa at Bren", 10))
    assert_odds(f, 5 / 6 + TRAILING / 6)


@pytest.mark.parametrize("shown", [1, 5])
def test_between_the_two_initiative_dice(shown):
    leads = (shown - 1) / 6 + 1 / 12  # a tie is rolled again
    both_miss = MISS * MISS / 2
    f = duel(initiative="side").play(("Blue, initiative", shown))
    assert_odds(f, leads * HIT + (1 - leads) * MISS * HIT + both_miss)


def test_while_harm_waits_to_land():
    f = duel(initiative="simultaneous").play(("Asa at Bren", 10), ("Asa, damage to Bren", 1))
    assert_odds(f, MISS, draw=HIT)


def test_after_an_override():
    f = duel(hp=20)
    f.set_hp("Bren", 1)
    f.impose("Bren", "stunned", rounds=1)
    assert_odds(f, HIT + MISS * LEADING)


def test_an_amended_order_counts_before_it_is_final():
    f = duel(idle_figures_defend=False)
    f.order("Asa", "wait")
    assert_odds(f, TRAILING)


def test_the_rounds_already_played_count_towards_the_limit():
    f = duel(round_limit=2).round(("Asa at Bren", 1), ("Bren at Asa", 1))
    assert_odds(f, HIT, draw=MISS * MISS)


def test_undone_dice_are_not_foreseen():
    f = duel().play(("Asa at Bren", 20))
    f.undo()
    assert_odds(f, LEADING)


def test_after_the_end():
    assert_odds(duel().play(("Asa at Bren", 20), ("Asa, damage to Bren", 1)), 1)
