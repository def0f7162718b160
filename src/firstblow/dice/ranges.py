"""Old-school ranges such as 2-12, read as the dice that give them."""

from typing import Final

from firstblow.dice.limits import MOST_DICE, MOST_SIDES

COMMON_SIDES: Final[tuple[int, ...]] = (4, 6, 8, 10, 12, 20, 100)


def spell(count: int, sides: int, plus: int) -> str:
    """Plain dice in canonical notation."""
    return f"{count}d{sides}" + (f"{plus:+}" if plus else "")


def read_range(low: int, high: int) -> list[str]:
    """The plain readings of a range, best first: several if referees differ, none if no dice give it.

    A reading that nobody would choose while a plainer one exists (5d4-2 for 3-18) is left out.
    """
    if low >= high:
        return [str(low)] if low == high else []
    span = high - low
    ranked: list[tuple[int, int, str]] = []
    for count in range(1, min(span, MOST_DICE) + 1):
        sides, plus = span // count + 1, low - count
        if span % count == 0 and sides <= MOST_SIDES:
            ranked.append((_strangeness(count, sides, plus), abs(plus), spell(count, sides, plus)))
    ranked.sort()
    return [each[2] for each in ranked if each[0] == ranked[0][0]]


def _strangeness(count: int, sides: int, plus: int) -> int:
    """How far a referee would have to reach for this reading; 0 is the first thought."""
    common = sides in COMMON_SIDES
    if count == 1:
        return 0 if common or sides <= 3 or plus == 0 else 4
    if plus == 0:
        return 0 if common else 1 if sides == 3 else 2
    if common:
        return 1 if plus > 0 else 3
    return 5
