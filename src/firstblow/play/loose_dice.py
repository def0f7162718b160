"""Rolling dice outside any fight."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

from firstblow.dice import Dice, Stream

SEEDS = 1_000_000_000  # short enough to read out and type again


@dataclass(frozen=True)
class Roll:
    """`dice` are the faces that came up, or the one sum that was given for them."""

    expression: str
    reading: str
    dice: list[int]
    working: str
    total: int


def roll(expression: Dice, dice: Sequence[int] | None = None, seed: int | None = None) -> Roll:
    thrown = expression.throw(stream_of(seed)) if dice is None else expression.read(dice)
    return Roll(expression.text, expression.reading, list(thrown.faces), thrown.working, thrown.total)


def stream_of(seed: int | None) -> Stream:
    return Stream(fresh_seed() if seed is None else seed)


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8)) % SEEDS
