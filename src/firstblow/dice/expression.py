"""A whole dice expression, and one throw of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Final, final

from mypy_extensions import i64

from firstblow.dice.arithmetic import Number
from firstblow.dice.arithmetic import plus as with_modifier
from firstblow.dice.die import Die
from firstblow.dice.digit_dice import has_digit_dice, percentile
from firstblow.dice.face_sources import FaceSource, RolledFaces, TypedFaces
from firstblow.dice.limits import Budget, check_size
from firstblow.dice.lookup import Lookup
from firstblow.dice.pool import Pool, pools_in
from firstblow.dice.stream import Stream
from firstblow.dice.term import Term
from firstblow.errors import Refusal

MOST_REMEMBERED: Final = 4096


@final
@dataclass(frozen=True)
class Throw:
    """The faces that came up (or the one sum that was typed for them), the total, and its working."""

    faces: tuple[int, ...]
    total: int
    working: str

    def __reduce__(self) -> tuple[object, ...]:
        # Once compiled, a frozen class cannot be copied field by field.
        return Throw, (self.faces, self.total, self.working)


@final
class Dice:
    """An expression that can be rolled, read off real dice, or asked for its odds.

    Instances are cached and shared, so nothing may change one. Two are equal if their `text` is.
    """

    def __init__(self, term: Term, reading: str = "") -> None:
        self.text: Final = term.text()
        self.reading: Final = reading or term.words()
        self.lowest: Final = term.lowest
        self.highest: Final = term.highest
        self._term = term
        self._pools = pools_in(term)
        self._table: Lookup | None = None
        self._mean: float | None = None
        plain = term.as_plain()
        self.is_plain: Final = plain is not None  # it is NdS+k
        count, sides, plus = (0, 0, 0) if plain is None else plain
        self._count: i64 = count
        self._sides: i64 = sides
        self._plus: i64 = plus
        self._one_die: Final = float(sides if count == 1 else 0)  # its sides, if it is no more than that
        self._plain_mean: Final = count * (sides + 1) / 2 + plus

    def roll(self, stream: Stream) -> int:
        """A total alone, as fast as may be."""
        if self.is_plain:
            return stream.total(self._count, self._sides) + self._plus
        return self._term.roll(stream)

    def throw(self, stream: Stream) -> Throw:
        """The same draws and total as `roll`, with the faces and the working."""
        return self._show(RolledFaces(stream))

    def read(self, numbers: Sequence[int]) -> Throw:
        """The throw that real dice made, from each face in order or from the sum of plain dice."""
        try:
            hand = TypedFaces(self._faces_of(numbers), summed=len(numbers) == 1 and self._takes_sum())
            throw = self._show(hand)
            hand.finish()
        except Refusal as refusal:
            raise Refusal(f"{self.text}: {refusal}; {self._wanted()}") from None
        return throw

    def typed_range(self) -> tuple[int, int] | None:
        """The least and greatest single number that can be typed for the whole roll, if one can."""
        if len(self._pools) != 1:
            return None
        pool = self._pools[0]
        if pool.tallies and pool.count > 1:
            return 0, pool.count
        if pool.plain or (pool.count == 1 and not pool.die.calls_for_more()):
            return pool.count, pool.count * pool.die.sides
        return None

    def first_of_several(self) -> int | None:
        """The most that the first die can show, where the roll can be typed as one number or die by die."""
        if self._is_percentile():
            return 90
        return self._pools[0].die.sides if self._takes_sum() else None

    def modifier(self) -> int | None:
        """The k of NdS+k, if it is no more than that."""
        return int(self._plus) if self.is_plain else None

    def number_of_dice(self) -> int:
        """The N of NdS+k. Anything else counts as one die."""
        return int(self._count) if self.is_plain else 1

    def times(self, count: int) -> "Dice":
        """The sum of so many rolls of it."""
        if count == 1:
            return self
        if self.is_plain:
            return plain_dice(int(self._count) * count, int(self._sides), int(self._plus) * count)
        from firstblow.dice.parsing import restore

        return restore("+".join([f"({self.text})"] * count), "")

    def redoubled(self) -> "Dice":
        """Twice the dice, and the same modifiers."""
        if self.is_plain:
            return plain_dice(int(self._count) * 2, int(self._sides), int(self._plus))
        from firstblow.dice.parsing import restore

        return restore(re.sub(r"\b(\d+)d(?=\d)", lambda count: f"{int(count[1]) * 2}d", self.text), "")

    def mean(self) -> float:
        if self.is_plain:
            return self._plain_mean
        if self._mean is None:
            self._mean = self._term.mean(Budget(self.text))
        return self._mean

    def distribution(self) -> dict[int, Fraction]:
        """The exact chance of each possible total, lowest first."""
        return self._odds().fractions()

    def outcomes(self) -> list[tuple[int, float]]:
        """Each possible total and its chance, lowest first. The list is shared: do not change it."""
        return self._odds().outcomes

    def at_least(self, n: int) -> float:
        """The chance of a total of n or more."""
        if n <= self.lowest:
            return 1.0
        if n > self.highest:
            return 0.0
        return (
            float(self.highest + 1 - n) / self._one_die if self._one_die > 0.0 else self._odds().at_least(n)
        )

    def mean_up_to(self, most: int) -> float:
        """Where any greater total counts as this."""
        if most >= self.highest:
            return self.mean()
        mean = float(min(most, self.lowest))
        if self._one_die > 0.0 and most > self.lowest:
            above = float(most - self.lowest)
            return mean + above * (1.0 - (above + 1.0) / (2.0 * self._one_die))
        for total in range(self.lowest + 1, most + 1):
            mean += self.at_least(total)
        return mean

    def chance_of(self, n: int) -> float:
        """The chance of a total of exactly n."""
        return self._odds().chance_of(n) if self.lowest <= n <= self.highest else 0.0

    def _odds(self) -> Lookup:
        if self._table is None:
            self._table = Lookup(self._term)
        return self._table

    def _show(self, hand: FaceSource) -> Throw:
        total, working = self._term.show(hand)
        return Throw(tuple(hand.faces), total, working)

    def _faces_of(self, numbers: Sequence[int]) -> Sequence[int]:
        """A d100 is two real dice, and a d66 is read out as one number."""
        if len(numbers) == 2 and self._is_percentile():
            return [percentile(numbers)]
        if len(numbers) == 1 and 0 < numbers[0] < 1000 and has_digit_dice(self._term):
            return [int(digit) for digit in str(numbers[0])]
        return numbers

    def _is_percentile(self) -> bool:
        return self.typed_range() == (1, 100)

    def _takes_sum(self) -> bool:
        pools = self._pools
        return len(pools) == 1 and (pools[0].plain or pools[0].tallies) and pools[0].count > 1

    def _wanted(self) -> str:
        """What can be typed, in words."""
        if not self._pools:
            return "there are no dice to type"
        wanted = "type " + ", then ".join([_wanted_for(pool) for pool in self._pools])
        if self._takes_sum():
            pool = self._pools[0]
            return (
                f"{wanted}, or their {'hits' if pool.tallies else 'sum'} from {pool.lowest} to {pool.highest}"
            )
        return f"{wanted}, or both dice, as 70,3" if self._is_percentile() else wanted

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and other.text == self.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Dice({self.text!r})"

    def __reduce__(self) -> tuple[object, ...]:
        # Compiled classes cannot be copied or sent to a worker process field by field.
        from firstblow.dice.parsing import restore

        return restore, (self.text, self.reading)


def _wanted_for(pool: Pool) -> str:
    faces = f"{pool.count} {'face' if pool.count == 1 else 'faces'} from 1 to {pool.die.sides}"
    return f"{faces} and one more for each reroll or explosion" if pool.die.calls_for_more() else faces


_plain: Final[dict[tuple[int, int, int], Dice]] = {}


def plain_dice(count: int, sides: int, plus: int = 0) -> Dice:
    """NdS+k without the parser (cached). With a count of 0 it is the constant `plus`."""
    key = (count, sides, plus)
    dice = _plain.get(key)
    if dice is None:
        if count:
            check_size(count, sides)
        if len(_plain) >= MOST_REMEMBERED:
            _plain.clear()
        dice = _plain[key] = Dice(with_modifier(Pool(count, Die(sides)), plus) if count else Number(plus))
    return dice
