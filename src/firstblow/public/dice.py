"""Dice by themselves."""

from fractions import Fraction

from firstblow.dice import parse
from firstblow.play import loose_dice
from firstblow.play.loose_dice import Roll
from firstblow.public.arguments import Faces, checked


@checked
def roll(expression: str, *, dice: Faces = None, seed: int | None = None) -> Roll:
    """Roll an expression, or work it out from the dice that were rolled at the table."""
    return loose_dice.roll(parse(expression), dice, seed)


@checked
def distribution(expression: str) -> dict[int, Fraction]:
    """The exact chance of each total."""
    return parse(expression).distribution()
