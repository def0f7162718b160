"""Damage written the old way, as a range."""

import pytest

from firstblow.dice import parse_damage, read_range
from firstblow.errors import Refusal

DAMAGE = {
    "1-2": "1d2",
    "1-3": "1d3",
    "1-5": "1d5",
    "1-6": "1d6",
    "1-10": "1d10",
    "0-3": "1d4-1",
    "2-4": "1d3+1",
    "2-5": "1d4+1",
    "2-6": "2d3",
    "2-7": "1d6+1",
    "2-8": "2d4",
    "2--8": "2d4",
    "2–8": "2d4",
    "2 to 8": "2d4",
    "(2-8 points)": "2d4",
    "2-11": "1d10+1",
    "2-12": "2d6",
    "2-16": "2d8",
    "2-20": "2d10",
    "2-24": "2d12",
    "3-8": "1d6+2",
    "3-13": "2d6+1",
    "3-18": "3d6",
    "3-24": "3d8",
    "3-30": "3d10",
    "4-9": "1d6+3",
    "4-24": "4d6",
    "5-20": "5d4",
    "5-30": "5d6",
    "10-100": "10d10",
    "30-300": "30d10",
    "40-400": "40d10",
    "1-6+1": "1d6+1",
    "1-1": "1",
    "(1 point)": "1",
    "1 point": "1",
    "0": "0",
    "1d4-2": "1d4-2",
    "10-1d4": "10-1d4",
}


@pytest.mark.parametrize(("text", "dice"), DAMAGE.items())
def test_damage(text, dice):
    assert parse_damage(text).text == dice


def test_a_range_that_referees_dispute_is_refused_with_both_readings():
    assert read_range(3, 12) == ["3d4", "1d10+2"]
    with pytest.raises(Refusal, match=r"3d4 or 1d10\+2"):
        parse_damage("3-12")


def test_a_falling_range_is_not_subtraction():
    assert read_range(6, 1) == []
    with pytest.raises(Refusal, match='did you mean "1-6"'):
        parse_damage("6-1")


def test_every_reading_spans_its_range():
    for low in range(13):
        for high in range(low, 61):
            spans = {(dice.lowest, dice.highest) for dice in map(parse_damage, read_range(low, high))}
            assert spans == {(low, high)}
