"""Quick combat's table, as plain data that is kept with the fight."""

from dataclasses import dataclass
from typing import Final

from firstblow.model.enums import Status

SAFE_ENOUGH: Final = 0.95  # the party's chance of winning, against a rabble
# A figure, and its hit points, status, levels drained and lasting conditions at the end.
Fate = tuple[int, int, Status, int, tuple[str, ...]]
Tally = tuple[int, str, int]  # a figure, a key of its ledger, and the count at the end


@dataclass(frozen=True)
class Row:
    """How one playing of the fight came out. Figures that it left as they were have no fate."""

    rounds: int
    fates: tuple[Fate, ...]
    tallies: tuple[Tally, ...] = ()  # arrows shot, weapons broken, ability points lost and the like


@dataclass(frozen=True)
class Band:
    """The rows from `first` to `last` on the d100. The pairs are the least and the most among them."""

    first: int
    last: int
    won: bool
    deaths: tuple[int, int]
    hp: tuple[int, int]
    rounds: tuple[int, int]


@dataclass(frozen=True)
class Cost:
    """To the party, over so many trials: two chances and two means."""

    win: float
    death: float
    hp: float
    rounds: float
    trials: int


@dataclass(frozen=True)
class Prospect:
    bands: tuple[Band, ...]
    careless: Cost
    careful: Cost
    mercy: bool = False

    def is_a_rabble(self) -> bool:
        return self.careless.win >= SAFE_ENOUGH


@dataclass(frozen=True)
class QuickTable:
    rows: tuple[Row, ...]  # a hundred, from the worst for the party to the best
    prospect: Prospect
