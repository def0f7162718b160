"""One of the two, for the length of a round."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from firstblow.model.arbiter import Arbiter
from firstblow.model.events import Scored
from firstblow.model.figure import NOBODY, Figure
from firstblow.model.roll import bounded

AGGRESSIVE: Final = 0
DEFENSIVE: Final = 1
DECEPTIVE: Final = 2
NO_TACTIC: Final = -1
LEAST_MOMENTUM: Final = 1
MOST_MOMENTUM: Final = 20
PLAIN_DC: Final = 10


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Duellist:
    """Bonuses that it wins last to the round's end, and stack."""

    def __init__(self, figure: Figure, attacks: i64) -> None:
        self.figure: Final = figure
        self.attacks: Final = attacks
        self.timing: i64 = (1 << attacks) - 1  # a mask of the exchanges in which it attacks
        self.made: i64 = 0  # action dice used so far
        self.attacked = False
        self.tactic: i64 = NO_TACTIC
        self.aggression: i64 = 0
        self.defence: i64 = 0
        self.deception: i64 = 0
        self.first_total: i64 = PLAIN_DC  # until its first attack is rolled
        self.may_move = False  # it won the round's first tactic

    def gain_bonus(self) -> None:
        if self.tactic == AGGRESSIVE:
            self.aggression += 1
        elif self.tactic == DEFENSIVE:
            self.defence += 1
        elif self.tactic == DECEPTIVE:
            self.deception += 1


def goes_on(one: Figure, other: Figure) -> bool:
    """Neither has fallen or yielded, and no outsider has broken in."""
    return one.standing() and other.standing() and one.rival != NOBODY


def shift_momentum(arbiter: Arbiter, one: Figure, by: i64, other: Figure, others_by: i64) -> None:
    """Ruling: momentum stays within 1 to 20."""
    if by or others_by:
        one.momentum = bounded(one.momentum + by, LEAST_MOMENTUM, MOST_MOMENTUM)
        other.momentum = bounded(other.momentum + others_by, LEAST_MOMENTUM, MOST_MOMENTUM)
        if arbiter.listening:
            tell_momentum(arbiter, one, other)


def tell_momentum(arbiter: Arbiter, one: Figure, other: Figure) -> None:
    """Always in the roster's order, whoever gained."""
    arbiter.tell(Scored("momentum", tuple(sorted([(one.id, one.momentum), (other.id, other.momentum)]))))
