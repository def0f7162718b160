"""Dice: notation, rolling, typed-in faces, the dice chain and exact distributions."""

from firstblow.dice.chain import CHAIN, step
from firstblow.dice.expression import Dice, Throw, plain_dice
from firstblow.dice.parsing import parse, parse_damage
from firstblow.dice.ranges import read_range
from firstblow.dice.stream import Stream

__all__ = ["CHAIN", "Dice", "Stream", "Throw", "parse", "parse_damage", "plain_dice", "read_range", "step"]
