"""Dice rolled at the table and typed in."""

import pickle

import pytest

from firstblow.dice import parse
from firstblow.errors import Refusal


@pytest.mark.parametrize(
    ("text", "numbers", "total", "working"),
    [
        ("1d8−2", [6], 4, "[6] - 2"),
        ("1d8–2", [6], 4, "[6] - 2"),
        ("1D8 - 2", [6], 4, "[6] - 2"),
        ("2d6+1", [3, 4], 8, "[3, 4] + 1"),
        ("2d6+1", [7], 8, "[7] + 1"),
        ("3d6x10", [11], 110, "[11] * 10"),
        ("2d6 9+", [9], 1, "[9] >= 9"),
        ("2-in-6", [3], 0, "[3] <= 2"),
        ("4d6kh3+2", [6, 5, 3, 1], 16, "[6, 5, 3, (1)] + 2"),
        ("2d20kl", [15, 4], 4, "[(15), 4]"),
        ("2d6!", [6, 2, 6, 1], 15, "[6!+6!+1, 2]"),
        ("1d6xo", [6, 6], 12, "[6!+6]"),
        ("1d2!", [2] * 11, 22, "[" + "2!+" * 10 + "2]"),
        ("2d6!kh1", [6, 5, 1], 6, "[6!, (1), (5)]"),
        ("4d6!kh3", [6, 5, 3, 1, 4], 15, "[6!, 4, 5, (3), (1)]"),
        ("4d6!dl1", [6, 5, 3, 1, 4], 18, "[6!, 4, 5, 3, (1)]"),
        ("2d6!!kh1", [6, 5, 1], 7, "[6!+1, (5)]"),
        ("2d6ro<3", [1, 5, 2], 7, "[1→2, 5]"),
        ("1d6rr1", [1, 1, 4], 4, "[1→1→4]"),
        ("2d6mi2", [1, 3], 5, "[1 as 2, 3]"),
        ("3d6cs>=5", [5, 4, 6], 2, "[5*, 4, 6*]"),
        ("max(1d4-2,1)", [1], 1, "max([1] - 2, 1)"),
        ("1d8+1d6[fire]", [8, 2], 10, "[8] + [2] fire"),
        ("(1d4-2)/2", [1], -1, "([1] - 2) / 2"),
        ("½d4", [3], 2, "([3] + 1) / 2"),
        ("d%", [0], 100, "[100]"),
        ("d%", [70, 3], 73, "[73]"),
        ("d%", [3, 70], 73, "[73]"),
        ("d%", [7, 3], 73, "[73]"),
        ("d%", [0, 4], 4, "[4]"),
        ("d%", [10, 0], 10, "[10]"),
        ("d%+5", [0, 0], 105, "[100] + 5"),
        ("2d100", [70, 3], 73, "[70, 3]"),
        ("d66", [3, 5], 35, "[3|5]"),
        ("d66", [35], 35, "[3|5]"),
        ("2d10", [0, 3], 13, "[10, 3]"),
        ("3", [], 3, "3"),
    ],
)
def test_reading(text, numbers, total, working):
    throw = parse(text).read(numbers)
    assert (throw.total, throw.working) == (total, working)
    assert parse(text).read(throw.faces) == throw == pickle.loads(pickle.dumps(throw))


@pytest.mark.parametrize(
    ("text", "numbers", "message"),
    [
        ("1d6", [7], "d6 cannot show 7; type 1 face from 1 to 6"),
        ("1d6", [0], "cannot show 0"),
        ("1d6", [10**30], "cannot show"),
        ("1d6", [], "too few"),
        ("2d6+1", [13], "cannot add up to 13; type 2 faces from 1 to 6, or their sum from 2 to 12"),
        ("2d10", [0], "cannot add up to 0"),
        ("2d6", [1, 2, 3], "too many"),
        ("4d6kh3", [5], "too few"),
        ("1d8+1d4", [3, 8], "d4 cannot show 8; type 1 face from 1 to 8, then 1 face from 1 to 4"),
        ("1d6!", [6], "one more for each reroll or explosion"),
        ("1d6!", [5, 1], "too many"),
        ("d%", [73, 3], "tens and the units"),
        ("d%", [70, 10], "tens and the units"),
        ("d66", [37], "d6 cannot show 7"),
        ("d66", [8], "cannot show 8"),
        ("3", [3], "no dice to type"),
    ],
)
def test_numbers_the_dice_cannot_show(text, numbers, message):
    with pytest.raises(Refusal, match=message):
        parse(text).read(numbers)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("d20+5", (1, 20)),
        ("2d6+1", (2, 12)),
        ("max(1d4-2,1)", (1, 4)),
        ("1d6mi2", (1, 6)),
        ("4d6kh3", None),
        ("1d6!", None),
        ("1d6+1d4", None),
        ("3", None),
    ],
)
def test_typed_range(text, expected):
    assert parse(text).typed_range() == expected
