"""Rolling dice outside any fight."""

import os
from collections.abc import Sequence
from fractions import Fraction
from types import UnionType
from typing import get_args

from firstblow.dice import Dice, Stream, Throw, parse
from firstblow.errors import Refusal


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


def expect(kind: type | UnionType, /, **arguments: object) -> None:
    """Refuse a library argument of the wrong type before it can enter a fight. True is not a number."""
    kinds = get_args(kind) or (kind,)
    for name, value in arguments.items():
        if not isinstance(value, kind) or (isinstance(value, bool) and bool not in kinds):
            wanted = " or ".join(each.__name__.removesuffix("Type") for each in kinds)
            raise Refusal(f"{name} must be {wanted}, not {value!r}")
