"""How large a roll may be, and how much work its odds may take."""

from typing import Final, final

from firstblow.errors import Refusal

MOST_DICE: Final = 1000
MOST_SIDES: Final = 10_000
LARGEST_TOTAL: Final = 1_000_000_000
LONGEST_TEXT: Final = 200
DEEPEST_BRACKETS: Final = 20
MOST_EXPLOSIONS: Final = 10
# Rerolling until clear must clear one face in this many, or one roll could take millions of throws.
RAREST_CLEAR_FACE: Final = 100
MOST_STEPS: Final = 3_000_000


def check_size(count: int, sides: int) -> None:
    """Refuse a handful of dice that is impossible or past the limits."""
    if not 1 <= count <= MOST_DICE:
        raise Refusal(f"a roll takes from 1 to {MOST_DICE:,} dice, not {count:,}")
    if not 1 <= sides <= MOST_SIDES:
        raise Refusal(f"a die has from 1 to {MOST_SIDES:,} sides, not {sides:,}")


@final
class Budget:
    """The work left for one distribution. It is counted, not timed, so every machine refuses the same."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._left = MOST_STEPS

    def spend(self, steps: int, bits: int = 0, other_bits: int = 0) -> None:
        """Pay in advance for multiplying numbers of these lengths so many times."""
        self._left -= steps + steps * (bits + other_bits + bits * other_bits // 200) // 1000
        if self._left < 0:
            raise Refusal(
                f'the exact odds of "{self._text}" would take too long to work out; '
                "use fewer or smaller dice (it can still be rolled)"
            )
