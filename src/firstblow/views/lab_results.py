"""What the odds lab finds, as plain data. Every chance is a probability, and every interval is of 95%."""

from dataclasses import dataclass, field
from typing import Any

from firstblow.odds.intervals import Chance, wilson


@dataclass(frozen=True)
class Odds:
    """Under the exact method `trials` is 0 and each interval is a point."""

    rules: str
    method: str
    wins: dict[str, float]
    draw: float
    intervals: dict[str, tuple[float, float]]  # for each side's chance of winning
    rounds: float  # the mean
    rounds_interval: tuple[float, float]
    deaths: dict[str, float]  # by figure
    any_death: dict[str, float]  # by side
    rout: dict[str, float]  # by side: that some of it flee or surrender
    men_lost: dict[str, float]  # by side that has units: the mean
    trials: int
    stopped: bool  # before all the trials that were wanted
    seed: int | None
    seconds: float
    compiled: bool
    assumptions: list[str]


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


def estimate_of(chance: Chance) -> Estimate:
    return Estimate(chance.value, *chance.interval())


def share_of(count: float, trials: int) -> Estimate:
    return Estimate(count / trials, *wilson(count / trials, trials))


@dataclass(frozen=True)
class Spread:
    mean: Estimate
    median: Estimate
    ninetieth: Estimate  # nine fights in ten come to this or less
    counts: dict[int, int]  # fights, by value


@dataclass(frozen=True)
class SideReport:
    win: Estimate
    any_death: Estimate
    wipe_out: Estimate
    rout: Estimate
    hp_lost: Spread | None  # this and the next are of a side with figures
    dead: Spread | None
    men_lost: Spread | None  # of a side with units


@dataclass(frozen=True)
class Outlook:
    """How the party fares when it plays in one way."""

    win: Estimate
    any_death: Estimate
    wipe_out: Estimate
    rout: Estimate
    trials: int


@dataclass(frozen=True)
class Report:
    title: str
    rules: str
    party: str
    sides: dict[str, SideReport]
    draw: Estimate
    rounds: Spread
    deaths: dict[str, dict[str, Estimate]]  # by side, and then by figure
    spent: dict[str, Spread]  # the party's spells and items, of those that it ever spends
    other_play: dict[str, Outlook]  # "careless" and "retreating"
    samples: dict[str, int]  # the numbers of the worst trial for the party, a typical one and the best
    trials: int
    margin: float  # half of the widest interval of any chance
    stopped: bool
    seed: int
    seconds: float
    compiled: bool
    assumptions: list[str]


@dataclass(frozen=True)
class Difference:
    label: str  # of the result that is set against the first
    measure: str
    change: Estimate
    real: bool


@dataclass(frozen=True)
class Comparison:
    title: str
    party: str
    labels: list[str]
    results: list[Odds]
    differences: list[Difference]
    notes: list[str]
    estimates: list[dict[str, Estimate]] = field(default_factory=list)  # of each result, by measure


@dataclass(frozen=True)
class Point:
    """One fight of a sweep, as the party fares in it."""

    settings: dict[str, Any]
    win: Estimate
    any_death: Estimate
    wipe_out: Estimate
    rounds: Estimate
    losses: Estimate  # hit points, or an army's men
    trials: int
    change: Estimate | None = None  # in winning, from the point before, if only one setting differs


@dataclass(frozen=True)
class Sweep:
    title: str
    party: str
    losses_in: str  # "hp" or "men"
    points: list[Point]
    stopped: bool
    seed: int
    notes: list[str]


@dataclass(frozen=True)
class Balance:
    who: str
    count: int | None  # None if no number meets the aim
    verdict: str
    tried: Sweep


@dataclass(frozen=True)
class Grid:
    """Exact chances, or with `difference` how much greater they are than under the first pack."""

    title: str
    corner: str
    rows: list[str]
    columns: list[str]
    cells: list[list[float]]
    difference: bool
    note: str
