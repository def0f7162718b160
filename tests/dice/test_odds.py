"""Exact distributions against hand calculation, brute force, icepool and the rolled dice."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from icepool import d

from firstblow.dice import Stream, parse
from firstblow.errors import Refusal

BRUTE_FORCE = [
    ("3d6+2", [6] * 3, lambda *f: sum(f) + 2),
    ("5d2", [2] * 5, lambda *f: sum(f)),
    ("3d1", [1] * 3, lambda *f: 3),
    ("4d6kh3", [6] * 4, lambda *f: sum(f) - min(f)),
    ("5d4kl2", [4] * 5, lambda *f: sum(sorted(f)[:2])),
    ("5d4dl1dh2", [4] * 5, lambda *f: sum(sorted(f)[1:3])),
    ("6d3dl3dh1", [3] * 6, lambda *f: sum(sorted(f)[3:5])),
    ("4d6mi3kh2", [6] * 4, lambda *f: sum(max(face, 3) for face in sorted(f)[2:])),
    ("4d6cs>=5", [6] * 4, lambda *f: sum(face >= 5 for face in f)),
    ("4d6kh2cs<4", [6] * 4, lambda *f: sum(face < 4 for face in sorted(f)[2:])),
    ("2d6ro<3", [6] * 4, lambda a, b, c, e: (c if a < 3 else a) + (e if b < 3 else b)),
    ("2d4xo", [4] * 4, lambda a, b, c, e: a + b + c * (a == 4) + e * (b == 4)),
    ("1d8-1d4*2", [8, 4], lambda a, b: a - b * 2),
    ("(1d6-3)*(1d4-2)", [6, 4], lambda a, b: (a - 3) * (b - 2)),
    ("(1d8-4)/1d3", [8, 3], lambda a, b: (a - 4) // b),
    ("max(1d6-2,1)", [6], lambda a: max(a - 2, 1)),
    ("min(1d6,1d8,5)", [6, 8], lambda a, b: min(a, b, 5)),
    ("2d6>1d12", [6, 6, 12], lambda a, b, c: int(a + b > c)),
    ("2d6*2=5", [6, 6], lambda a, b: 0),
    ("2d6=7", [6, 6], lambda a, b: int(a + b == 7)),
]
# The sides, the faces that explode, the most extra dice, and what is kept of all the faces in rising order.
GROWING = {
    "2d3!kh2": (3, {3}, 10, slice(-2, None)),
    "2d3!dl1": (3, {3}, 10, slice(1, None)),
    "2d3e1kl2": (3, {1}, 10, slice(2)),
    "2d3e2dh1": (3, {2}, 10, slice(-1)),
    "3d4xo>2kh2": (4, {3, 4}, 1, slice(-2, None)),
    "2d2xo>=1dl1": (2, {1, 2}, 1, slice(1, None)),
}
ICEPOOL = {
    "100d6": lambda: 100 @ d(6),
    "7d30+3d7": lambda: 7 @ d(30) + 3 @ d(7),
    "10d10kh3": lambda: d(10).highest(10, 3),
    "12d6dl1": lambda: d(6).highest(12, 11),
    "3d6!": lambda: 3 @ d(6).explode(depth=10),
    "2d6!>4": lambda: 2 @ d(6).explode([5, 6], depth=10),
    "2d4e1": lambda: 2 @ d(4).explode([1], depth=10),
    "3d4!!kh2": lambda: d(4).explode(depth=10).highest(3, 2),
    "4d6rr1kh3": lambda: d(6).reroll([1], depth="inf").highest(4, 3),
    "2d6ro1!": lambda: 2 @ d(6).reroll([1], depth=1).explode(depth=10),
    "2d6!cs6": lambda: 2 @ icepool.Die([0] * 5 + [1]).explode(depth=10),
}


def runs(sides, exploding, extra):
    """Every way that one die and its extra dice can fall."""
    for face in range(1, sides + 1):
        rests = runs(sides, exploding, extra - 1) if extra and face in exploding else [()]
        yield from ((face, *rest) for rest in rests)


def assert_odds(text, ways):
    dice, total = parse(text), sum(ways.values())
    expected = {value: Fraction(ways[value], total) for value in sorted(ways)}
    assert list(dice.distribution().items()) == list(expected.items())
    assert (dice.lowest, dice.highest) == (min(ways), max(ways))
    assert dice.mean() == pytest.approx(float(sum(value * chance for value, chance in expected.items())))


@pytest.mark.parametrize("text", GROWING)
def test_extra_dice_join_those_that_are_kept_or_dropped(text):
    sides, exploding, extra, kept = GROWING[text]
    ways = Counter()
    for throw in product(runs(sides, exploding, extra), repeat=int(text[0])):
        faces = sorted(face for run in throw for face in run)
        ways[sum(faces[kept])] += Fraction(1, sides ** len(faces))
    assert_odds(text, ways)


@pytest.mark.parametrize(
    ("text", "doubled"),
    [("2d6+1", "4d6+1"), ("4d6dl1dh1", "8d6dl1dh1"), ("1d6[cold]+1d4", "2d6[cold]+2d4")],
)
def test_a_crit_doubles_only_the_numbers_of_dice(text, doubled):
    assert parse(text).redoubled().text == doubled


@pytest.mark.parametrize(("text", "sides", "rule"), BRUTE_FORCE, ids=[case[0] for case in BRUTE_FORCE])
def test_against_brute_force(text, sides, rule):
    assert_odds(text, Counter(rule(*faces) for faces in product(*(range(1, n + 1) for n in sides))))


@pytest.mark.parametrize("text", ICEPOOL)
def test_against_icepool(text):
    assert_odds(text, dict(ICEPOOL[text]().items()))


@pytest.mark.parametrize("text", [*(case[0] for case in BRUTE_FORCE), *list(ICEPOOL)[1:]])
def test_rolled_frequencies_agree_with_the_distribution(text):
    dice, stream, rolls = parse(text), Stream(1), 3000
    seen = Counter(dice.roll(stream) for _ in range(rolls))
    assert set(seen) <= set(dice.distribution())
    reaching = rolls
    for total in sorted(seen):
        # Kolmogorov-Smirnov, at one false alarm in a thousand.
        assert abs(reaching / rolls - dice.at_least(total)) < 1.95 / rolls**0.5
        reaching -= seen[total]


def test_look_ups():
    dice = parse("2d6*10")
    assert [dice.at_least(n) for n in (-5, 20, 81, 90, 120, 121)] == [1.0, 1.0, 10 / 36, 10 / 36, 1 / 36, 0.0]
    assert [dice.chance_of(n) for n in (0, 70, 71, 500)] == [0.0, 6 / 36, 0.0, 0.0]
    assert dice.outcomes()[:2] == [(20, 1 / 36), (30, 2 / 36)]


def test_weights_too_large_for_a_float_still_give_chances():
    assert parse("999d6").at_least(3497) == 0.5


@pytest.mark.parametrize("text", ["1000d10000", "1000d100kh500", "1000d20!", "1d10000*1d10000"])
def test_odds_too_costly_are_refused_but_the_dice_still_roll(text):
    dice = parse(text)
    with pytest.raises(Refusal, match="too long"):
        dice.distribution()
    assert dice.lowest <= dice.roll(Stream(1)) <= dice.highest


def test_a_mean_needs_no_distribution():
    assert parse("1000d10000+1").mean() == 5_000_501
