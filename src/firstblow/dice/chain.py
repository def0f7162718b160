"""The dice chain of DCC."""

from bisect import bisect_left, bisect_right
from typing import Final

CHAIN: Final[tuple[int, ...]] = (3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30)


def step(sides: int, steps: int) -> int:
    """The die so many steps up the chain, or down if negative, stopping at d3 and d30.

    A die that is not on the chain joins it with its first step, or stays if the chain is all behind it.
    """
    if steps > 0:
        ahead = bisect_right(CHAIN, sides)
        return CHAIN[min(ahead + steps, len(CHAIN)) - 1] if ahead < len(CHAIN) else sides
    behind = bisect_left(CHAIN, sides)
    return CHAIN[max(0, behind + steps)] if steps and behind else sides
