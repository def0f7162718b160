"""Exact odds against published figures, and against icepool, which shares no code with the rules."""

import pytest
from icepool import Die, d2, d3, d4, d6, d20
from icepool import map as follow

import firstblow

from support import fight_file, man, monster

TWO_D6 = 2 @ d6


def exactly(*sides, **keys):
    odds = firstblow.fight_odds(fight_file(*sides, **keys), exact=True)
    assert (odds.method, odds.trials) == ("exact", 0)
    return odds


def blow(hits, damage=d6):
    return hits.if_else(damage, 0)


def ends(start, a_round, *dice, rounds="inf"):
    """Blue's chance, Red's, and a draw's. A state is Blue's hit points and then those of Red's figures."""

    def step(state, *shown):
        return a_round(*state, *shown) if state[0] > 0 and any(state[1:]) else state

    def winner(state):
        return (state[0] > 0) - any(state[1:])

    end = follow(step, Die([start]), *dice, repeat=rounds, star=False).map(winner, star=False)
    return pytest.approx([float(end.probability(each)) for each in (1, -1, 0)], abs=1e-9)


def chances(odds):
    return [odds.wins["Blue"], odds.wins["Red"], odds.draw]


def less(hp, damage):
    return max(0, hp - damage)


def blue_first(blue, red, by_blue, by_red):
    red = less(red, by_blue)
    return less(blue, by_red) if red else blue, red


def either_first(blue, red, by_blue, by_red, blue_leads):
    if blue_leads:
        return blue_first(blue, red, by_blue, by_red)
    return blue_first(red, blue, by_red, by_blue)[::-1]


def together(blue, red, by_blue, by_red):
    return less(blue, by_red), less(red, by_blue)


@pytest.mark.parametrize(
    ("example", "wins", "draw"),
    [
        ("veteran-and-orc", {"Veteran": 0.795368, "Orc": 0.204632}, 0),
        ("hero-and-ogre", {"Hero": 0.171132, "Ogre": 0.777474}, 0.051393),
        ("sword-and-spear", {"Sword": 0.728607, "Spear": 0.271393}, 0),
    ],
)
def test_the_published_odds(example, wins, draw):
    odds = firstblow.fight_odds(example)
    assert odds.method == "exact"
    assert odds.wins == pytest.approx(wins, abs=1e-6)
    assert odds.draw == pytest.approx(draw, abs=1e-6)


@pytest.mark.parametrize(
    ("rules", "blue_hits", "red_hits"),
    [
        ("odd", d20 >= 12, d20 >= 14),
        ("bx", d20 >= 19 - 7, d20 >= 19 - 5),
        ("odd-2d6", TWO_D6 - 1 <= 7, TWO_D6 - 1 <= 5),
    ],
)
def test_each_attack_system(rules, blue_hits, red_hits):
    odds = exactly(monster("A", 1, ac=5, hp=5), monster("B", 1, ac=7, hp=4), rules=rules)
    assert chances(odds) == ends((5, 4), blue_first, blow(blue_hits), blow(red_hits))


def test_the_weapon_table():
    odds = exactly(man("A", "mace", armour="plate", hp=3), man("B", "sword", armour="leather", hp=5))
    assert chances(odds) == ends((3, 5), blue_first, blow(TWO_D6 >= 8), blow(TWO_D6 >= 10))


def test_where_a_hit_kills():
    odds = exactly(man("A", "mace", armour="plate"), man("B", "sword", armour="leather"), rules="chainmail")
    assert chances(odds) == ends((1, 1), blue_first, blow(TWO_D6 >= 8, 1), blow(TWO_D6 >= 10, 1))


@pytest.mark.parametrize(
    ("initiative", "a_round", "more"),
    [("side", either_first, [d2 == 1]), ("simultaneous", together, [])],
)
def test_initiative_each_round(initiative, a_round, more):
    odds = exactly(man("A", ac=5, hp=5), man("B", ac=7, hp=4), rules="odd", initiative=initiative)
    assert chances(odds) == ends((5, 4), a_round, blow(d20 >= 12), blow(d20 >= 14), *more)


def test_individual_initiative_is_rolled_once():
    odds = exactly(man("A", ac=5, hp=5), man("B", ac=7, hp=4), rules="odd", initiative="individual")
    dice = blow(d20 >= 12), blow(d20 >= 14)
    first, second = (ends((5, 4), either_first, *dice, leads).expected for leads in (True, False))
    assert odds.wins["Blue"] == pytest.approx((first[0] + second[0]) / 2)


def test_rolled_hit_points():
    odds = exactly({"name": "A", "hd": "1+1", "ac": 5}, {"name": "B", "hd": "1-1", "ac": 7}, rules="odd")
    start = follow(lambda blue, red: (blue + 1, max(1, red - 1)), d6, d6)
    assert chances(odds) == ends(start, blue_first, blow(d20 >= 11), blow(d20 >= 14))


def test_one_against_two():
    def a_round(blue, first, second, by_blue, by_first, by_second, at_first):
        if first and (at_first or not second):
            first = less(first, by_blue)
        else:
            second = less(second, by_blue)
        return less(blue, by_first * bool(first) + by_second * bool(second)), first, second

    blue = {"members": [man("A", ac=2, hp=4, damage="1d3")], "targeting": "random"}
    odds = exactly(blue, [man("B", hp=3, damage="1d2"), man("C", hp=2, damage="2")], rules="odd")
    dice = blow(d20 >= 10, d3), blow(d20 >= 17, d2), blow(d20 >= 17, 2), d2 == 1
    assert chances(odds) == ends((4, 3, 2), a_round, *dice)


def test_regeneration():
    def a_round(*state_and_blows):
        blue, red = blue_first(*state_and_blows)
        return blue, min(5, red + 1) if red else 0

    odds = exactly(man("A", hp=4, damage="1d4"), man("B", hp=5, damage="1d2", regenerates=1), rules="odd")
    assert chances(odds) == ends((4, 5), a_round, blow(d20 >= 10, d4), blow(d20 >= 10, d2))


def test_poison():
    odds = exactly(man("A", hp=6), man("B", hp=5, damage="1d2", effect="poison"), rules="odd")
    bite = blow(d20 >= 10, (d20 >= 12).if_else(d2, 99))
    assert chances(odds) == ends((6, 5), blue_first, blow(d20 >= 10), bite)


def test_a_touch_that_does_the_full_hit_points_of_its_bearer():
    odds = exactly(man("A", hp=5), man("B", hp=4, damage="0", effect="dragon breath"), rules="odd")
    touch = blow(d20 >= 10, (d20 >= 15).if_else(2, 4))
    assert chances(odds) == ends((5, 4), blue_first, blow(d20 >= 10), touch)


@pytest.mark.parametrize("limit", [1, 3])
def test_a_round_limit(limit):
    odds = exactly(man("A", hp=6), man("B", hp=5), rules="odd", round_limit=limit)
    assert chances(odds) == ends((6, 5), blue_first, blow(d20 >= 10), blow(d20 >= 10), rounds=limit)


def test_the_mean_number_of_rounds():
    odds = exactly(man("A", hp=1), man("B", hp=1), rules="odd")
    assert odds.rounds == pytest.approx(1 / (1 - 0.45**2))
    assert odds.deaths == pytest.approx({"A": odds.wins["Red"], "B": odds.wins["Blue"]})


@pytest.mark.parametrize(
    "source",
    [
        "four-and-six",
        fight_file("3 gnolls", "3 orcs", rules="odd", initiative="side"),
        fight_file(
            {"members": [man("A", count=2)], "targeting": "random"},
            {"members": [man("B", count=3)], "targeting": "random"},
            rules="odd",
        ),
        "dragons-gate",
    ],
    ids=["a crowd", "rolled hit points", "millions of ways in one round", "in a later round"],
)
def test_past_the_budget_exact_odds_are_refused_without_spending_it(source):
    with pytest.raises(firstblow.Refusal, match="too many ways for exact odds; simulate"):
        firstblow.fight_odds(source, exact=True)
