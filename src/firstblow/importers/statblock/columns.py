"""Parting the columns of a block with several creatures, where a copy has run them together with single spaces."""

import re
from itertools import pairwise

from firstblow.importers.statblock.text import masked, pattern

WORD = re.compile(r"\S+")
HIT_DICE = pattern(r"(?:\d{1,2}|1/[24])(?:d\d{1,2})?\*{0,3}(?: ?[-+] ?\d{1,3})?\*{0,3}(?: ?\([^()]{1,20}\))?")
JOINS_ON = pattern(r"(?:[,/&+x-]|and|or|to|plus|by)$|~")
LEADS_ON = pattern(r"(?:.*[,/&+:-]|x|and|or|to|plus|by)$")
SHAPES = (
    pattern(r"\d{0,9}d\d|\d{1,9}-\d"),
    re.compile(r"[-+]?\d"),
    re.compile(r"[A-Z]"),
    re.compile(r"[a-z]"),
)
MIXED_NUMBER = pattern(r"\d 1/[24]\b")


def count_columns(hit_dice: str, armour: str) -> int:
    """The armour class is given once for them all, or once for each."""
    dice, classes = _pieces(hit_dice, SHAPES[1]), _pieces(armour, SHAPES[1])
    is_clear = len(classes) == len(dice) or (len(classes) == 1 and not MIXED_NUMBER.match(hit_dice))
    return len(dice) if is_clear and all(HIT_DICE.fullmatch(each) for each in dice) else 1


def parted(value: str, columns: int) -> list[str] | None:
    """A cell for each column, or one that they share. None where it cannot be told which is whose."""
    shape = next((each for each in SHAPES if each.match(value)), None)
    readings = [[value]] if shape is None else [_pieces(value, shape), _pieces(value, re.compile(r"\S"))]
    return next(
        (each for each in readings if len(each) == columns), [value] if len(readings[0]) == 1 else None
    )


def _pieces(value: str, shape: re.Pattern[str]) -> list[str]:
    """A new one begins at each word of that shape which nothing joins to the last."""
    words = list(WORD.finditer(masked(value)))
    starts = [
        word.start()
        for last, word in pairwise(words)
        if shape.match(word[0]) and not JOINS_ON.match(word[0]) and not LEADS_ON.match(last[0])
    ]
    return [value[start:end].strip() for start, end in zip([0, *starts], [*starts, None], strict=True)]
