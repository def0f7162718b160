"""Seeded random numbers, the same whether compiled or interpreted.

A 32-bit multiply-with-carry generator with a period near 2**62. Every multiplier here is under 2**31 and
every other factor under 2**32, so nothing overflows an i64, which would wrap only when compiled.
"""

from typing import Final, final

from mypy_extensions import i64

# MULTIPLIER * 2**32 - 1 is a safe prime, which is what gives the full period.
MULTIPLIER: Final = 2083801278
WORD: Final = 0xFFFFFFFF
MOST_CHOICES: Final = 0x80000000
LANES: Final = 1024


def _mix(word: i64) -> i64:
    """Permute 32-bit words so that each bit in changes about half of the bits out."""
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & WORD
    return word ^ (word >> 15)


@final
class Lane:
    def __init__(self) -> None:
        self.turn: i64 = 0
        self.seeding: i64 = 0  # of the stream, in which its turns were counted


@final
class Stream:
    """The random numbers of one seed and index. Not for secrets."""

    def __init__(self, seed: int, index: int = 0) -> None:
        self._low: i64 = 0
        self._carry: i64 = 0
        self._first_low: i64 = 0
        self._first_carry: i64 = 0
        self._lanes: Final[list[Lane]] = []
        self._seeding: i64 = 0
        self._lots: i64 = 0
        self.reseed(seed, index)

    def reseed(self, seed: int, index: int) -> None:
        """Start again, exactly as a new stream of this seed and index would."""
        self._low = 0x243F6A88
        self._carry = 0x13198A2E
        self._absorb(seed)
        self._absorb(index)
        # The generator's two fixed points have a carry of 0 and of MULTIPLIER - 1.
        self._carry = 1 + self._carry % (MULTIPLIER - 2)
        self._first_low, self._first_carry, self._lots = self._low, self._carry, 0
        self._seeding += 1

    def turn_to(self, number: i64) -> None:
        """Go to the next numbers of one of so many lanes, which depend on nothing that was drawn in any other.

        Two fights with one seed then have the same dice for the same purposes, however else they differ.
        """
        number &= LANES - 1
        if i64(len(self._lanes)) <= number:
            self._widen(number)
        lane = self._lanes[number]
        if lane.seeding != self._seeding:
            lane.turn, lane.seeding = 0, self._seeding
        self._jump(lane.turn * LANES * 2 + number)
        lane.turn += 1

    def _widen(self, number: int) -> None:
        while len(self._lanes) <= number:
            self._lanes.append(Lane())

    def lot(self, n: int) -> int:
        """As `below`, in a lane of its own."""
        self._lots += 1
        self._jump(self._lots * LANES * 2 + LANES)
        return self.below(n)

    def _jump(self, key: i64) -> None:
        self._low = _mix((self._first_low + (key & 0x7FFFFFFF) * 0x61C88647) & WORD)
        self._carry = self._first_carry

    def below(self, n: int) -> int:
        """One of 0 to n - 1, for n up to 2**31."""
        if n < 1 or n > MOST_CHOICES:
            raise ValueError(f"cannot choose among {n} numbers")
        choices: i64 = n
        state: i64 = self._low * MULTIPLIER + self._carry
        self._low = low = state & WORD
        self._carry = carry = state >> 32
        return ((low ^ carry) * choices) >> 32

    def total(self, count: i64, sides: i64) -> i64:
        """The sum of some dice: the same draws as `below(sides) + 1` for each, without the calls."""
        low = self._low
        carry = self._carry
        total = count
        while count > 0:
            state = low * MULTIPLIER + carry
            low = state & WORD
            carry = state >> 32
            total += ((low ^ carry) * sides) >> 32
            count -= 1
        self._low = low
        self._carry = carry
        return total

    def _absorb(self, number: int) -> None:
        """Stir in a whole number of any size, 31 bits at a time; the 32nd bit marks its last word."""
        rest = 2 * number if number >= 0 else -2 * number - 1
        while rest > 0x7FFFFFFF:
            self._stir(rest & 0x7FFFFFFF)
            rest >>= 31
        self._stir(rest | 0x80000000)

    def _stir(self, word: i64) -> None:
        low = _mix(self._low ^ word)
        self._carry = _mix((self._carry + low) & WORD)
        self._low = _mix(low ^ self._carry)
