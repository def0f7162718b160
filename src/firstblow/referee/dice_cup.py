"""Rolling dice outside any fight."""

import os
from collections.abc import Sequence
from fractions import Fraction

from firstblow.dice import Dice, Stream, Throw, parse


def roll(expression: str, *, dice: Sequence[int] | None = None, seed: int | None = None) -> Throw:
    """Roll an expression, or work it out from the dice that were rolled at the table."""
    return throw(parse(expression), dice, seed)


def throw(expression: Dice, dice: Sequence[int] | None, seed: int | None) -> Throw:
    if dice is not None:
        return expression.read(dice)
    return expression.throw(Stream(fresh_seed() if seed is None else seed))


def distribution(expression: str) -> dict[int, Fraction]:
    """The exact chance of each total."""
    return parse(expression).distribution()


def fresh_seed() -> int:
    """Short enough to read out and type again."""
    return int.from_bytes(os.urandom(8)) % 1_000_000_000
