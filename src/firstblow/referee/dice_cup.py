"""Rolling dice outside any fight."""

import secrets
from collections.abc import Sequence
from fractions import Fraction

from firstblow.dice import Dice, Stream, Throw, parse


def roll(expression: str, *, dice: Sequence[int] | None = None, seed: int | None = None) -> Throw:
    """Roll an expression, or work it out from the dice that were rolled at the table."""
    return throw(parse(expression), dice, seed)


def throw(expression: Dice, dice: Sequence[int] | None, seed: int | None) -> Throw:
    if dice is not None:
        return expression.read(dice)
    return expression.throw(Stream(secrets.randbits(62) if seed is None else seed))


def distribution(expression: str) -> dict[int, Fraction]:
    """The exact chance of each total."""
    return parse(expression).distribution()
