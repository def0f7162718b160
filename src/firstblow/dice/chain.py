"""The dice chain of DCC."""

from typing import Final

CHAIN: Final[tuple[int, ...]] = (3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30)


def step(sides: int, steps: int) -> int:
    """The die so many steps up the chain, or down if negative, stopping at d3 and d30.

    A die that is not on the chain joins it with its first step, or stays if the chain is all behind it.
    """
    if steps == 0:
        return sides
    if steps > 0:
        ahead = [each for each in CHAIN if each > sides]
    else:
        ahead = [each for each in reversed(CHAIN) if each < sides]
    return ahead[min(abs(steps), len(ahead)) - 1] if ahead else sides
