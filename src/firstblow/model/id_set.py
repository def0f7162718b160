"""A few figures' numbers, such as those of the foes that one is in melee with."""

from typing import Final, final

from mypy_extensions import i64

IN_A_WORD: Final = 62
A_FULL_WORD: Final = (1 << IN_A_WORD) - 1
NONE_LEFT: Final = -1


@final
class IdSet:
    """Low numbers are bits of one word, and the rest are listed, since a longer mask is slow in a great melee."""

    def __init__(self) -> None:
        self.low: i64 = 0
        self.high: Final[list[int]] = []
        self.highs: i64 = 0  # how many of that list count; it never shrinks, to spare the allocations
        # A bit for each remainder that a listed number may have, so most searches are spared.
        self.hints: i64 = 0

    def __bool__(self) -> bool:
        return self.low != 0 or self.highs != 0

    def has(self, number: i64) -> bool:
        if number < IN_A_WORD:
            return (self.low >> number) & 1 != 0
        return self.place_of(number) < self.highs

    def place_of(self, number: i64) -> i64:
        """In the list; or past its end."""
        place: i64 = 0
        if self.hints & hint_of(number) == 0:
            return self.highs
        while place < self.highs and i64(self.high[place]) != number:
            place += 1
        return place

    def add(self, number: i64) -> None:
        if number < IN_A_WORD:
            self.low |= 1 << number
        elif self.place_of(number) == self.highs:
            if self.highs == len(self.high):
                self.high.append(number)
            else:
                self.high[self.highs] = number
            self.highs += 1
            self.hints |= hint_of(number)

    def discard(self, number: i64) -> None:
        if number < IN_A_WORD:
            self.low &= ~(1 << number)
            return
        place = self.place_of(number)
        if place < self.highs:
            self.highs -= 1
            self.high[place] = self.high[self.highs]

    def clear(self) -> None:
        self.low = self.highs = self.hints = 0

    def first_from(self, least: i64) -> i64:
        """The lowest number that is not under this one, or NONE_LEFT."""
        rest = self.low >> least if least < IN_A_WORD else i64(0)
        if rest != 0:
            return least + i64(int(rest & -rest).bit_length()) - 1
        found: i64 = NONE_LEFT
        for place in range(self.highs):
            number = i64(self.high[place])
            if number >= least and (found == NONE_LEFT or number < found):
                found = number
        return found

    def pop(self) -> i64:
        """Any one of them."""
        if self.highs == 0:
            number = self.first_from(0)
            self.low &= self.low - 1
            return number
        self.highs -= 1
        return self.high[self.highs]

    def mask(self) -> int:
        """A bit for each, as a checkpoint has it."""
        mask = int(self.low)
        for place in range(self.highs):
            mask |= 1 << self.high[place]
        return mask

    def restore(self, mask: int) -> None:
        self.highs = self.hints = 0
        while mask > A_FULL_WORD:
            number = mask.bit_length() - 1
            self.add(number)
            mask ^= 1 << number
        self.low = mask


def hint_of(number: i64) -> i64:
    return 1 << (number & 31)
