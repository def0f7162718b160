"""Rolling dice outside any fight."""

import os
from collections.abc import Sequence
from fractions import Fraction

from firstblow.dice import Dice, Stream, Throw, parse
from firstblow.errors import Refusal, expect


def roll(expression: str, *, dice: Sequence[int] | None = None, seed: int | None = None) -> Throw:
    """Roll an expression, or work it out from the dice that were rolled at the table."""
    expect(str, expression=expression)
    return throw(parse(expression), dice, seed)


def throw(expression: Dice, dice: Sequence[int] | None, seed: int | None) -> Throw:
    expect(int | None, seed=seed)
    if dice is not None:
        if not isinstance(dice, Sequence) or not all(type(face) is int for face in dice):
            raise Refusal(f"dice must be a list of whole numbers, such as [3, 4], not {dice!r}")
        return expression.read(dice)
    return expression.throw(Stream(fresh_seed() if seed is None else seed))


def distribution(expression: str) -> dict[int, Fraction]:
    """The exact chance of each total."""
    expect(str, expression=expression)
    return parse(expression).distribution()


def fresh_seed() -> int:
    """Short enough to read out and type again."""
    return int.from_bytes(os.urandom(8)) % 1_000_000_000
