"""One unit of an army, and what it has been ordered to do."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.model.enums import Action, Disorder, Facing, Formation, Stance, Status
from firstblow.model.figure import NOBODY, NOWHERE, Roller
from firstblow.model.troops import Troops

FIRST_UNIT: Final = 10_000  # units are numbered from here, so that one number names a figure or a unit
AS_FAR_AS_IT_CAN: Final = -1

UnitState = tuple[
    Status, int, int, int, int, Facing, int, Disorder, int, int, int, bool, bool, int, int, int, int, int, int,
    Formation, int, Stance, bool, bool, bool, bool,
]  # fmt: skip


@final
class Command:
    """A unit's order while its turn is played."""

    def __init__(self) -> None:
        self.action = Action.WAIT
        self.target: Unit | None = None
        self.charge = False
        self.facing = Facing.FRONT  # as the referee declares it; otherwise it follows from where they stand
        self.lane: i64 = NOWHERE
        self.yards: i64 = AS_FAR_AS_IT_CAN  # or, with miniatures, the range
        self.formation = Formation.LINE
        self.indirect = False
        self.anyway = False
        self.words = ""  # what it does as it holds, where that is something else

    def begin(self, action: Action, target: "Unit | None" = None) -> None:
        self.action = action
        self.target = target
        self.charge = self.indirect = self.anyway = False
        self.facing = Facing.FRONT
        self.words = ""
        self.lane = NOWHERE
        self.yards = AS_FAR_AS_IT_CAN


@final
class Unit(Roller):
    def __init__(self, name: str, side: int, index: int, troops: Troops, men: int, front: int) -> None:
        super().__init__(name, side, FIRST_UNIT + index)
        self.troops: Final = troops
        self.first_men: Final[i64] = men
        self.front: Final[i64] = front  # figures in a rank
        self.army: i64 = 0  # the first advances towards higher positions, and the second towards lower
        self.reserve = False
        self.host: Unit | None = None  # of a hero, a wizard or a monster among troops
        self.guests: Final[list[Unit]] = []
        self.fugitives: list[int] = []  # figures that its rout would send into the party's fight

        # Kept in checkpoints.
        self.status = Status.ABSENT
        self.men: i64 = men  # those in the party's fight too, whatever has befallen them there
        self.lane: i64 = 0
        self.at: i64 = 0
        self.foe: Unit | None = None  # whom it fights in melee
        self.facing = Facing.FRONT  # where it has that foe
        self.rounds: i64 = 0  # of this melee
        self.disorder = Disorder.NONE
        self.disordered_for: i64 = 0
        self.moves: i64 = 0  # these three are since it last rested
        self.melees: i64 = 0
        self.has_charged = False
        self.fatigued = False
        self.checks: i64 = 0  # of its stability
        self.reloading: i64 = 0
        self.shots: i64 = 0
        self.wounds: i64 = 0  # of a monster whose hits add up
        self.guards: i64 = 0  # figures that are watching prisoners
        self.numbed: i64 = 0  # figures that are paralysed
        self.formation = Formation.LINE
        self.forming: i64 = 0  # turns still to go
        self.stance = Stance.ATTACK
        self.commands = False  # the army's commander is with it
        self.has_faced_fear = False
        self.silenced = False

        # Derived from those, and from the figures drawn from it.
        self.away: i64 = 0  # men in the party's fight, the fallen among them
        self.fallen_away: i64 = 0
        self.figures: i64 = 0
        self.assailants: Final[list[Unit]] = []

        # Good for one turn.
        self.order = Command()
        self.went: i64 = 0  # of its move
        self.gained: i64 = 0  # ground, which in a marsh is less
        self.charging = False
        self.climbed = False
        self.fought = False
        self.volleys: i64 = 0
        self.has_countered = False
        self.pending: i64 = 0  # kills that have yet to be taken off
        self.slain: i64 = 0  # the same, for those that no number of hits or armour would stop
        self.driven = False
        self.broke = False  # and the party's fight has yet to hear of it

    def recount(self) -> None:
        figures: i64 = (self.men - self.away) // self.troops.men - self.guards
        self.figures = figures if figures > 0 else 0

    def present(self) -> bool:
        return self.status is Status.FIGHTING and self.figures > 0

    def is_guest(self) -> bool:
        host = self.host
        return host is not None and host.present()

    def forward(self) -> i64:
        return 1 - 2 * self.army

    def men_lost(self) -> i64:
        return self.first_men - self.men + self.fallen_away

    def new_turn(self) -> None:
        self.order.begin(Action.WAIT)
        self.went = self.gained = self.volleys = self.pending = self.slain = 0
        self.charging = self.climbed = self.fought = self.has_countered = self.driven = False

    def state(self) -> UnitState:
        foe = NOBODY if self.foe is None else self.foe.id
        return (
            self.status, self.men, self.lane, self.at, foe, self.facing, self.rounds, self.disorder,
            self.disordered_for, self.moves, self.melees, self.has_charged, self.fatigued, self.checks,
            self.reloading, self.shots, self.wounds, self.guards, self.numbed, self.formation, self.forming,
            self.stance, self.commands, self.has_faced_fear, self.silenced, self.broke,
        )  # fmt: skip

    def restore(self, state: UnitState, units: "list[Unit]") -> None:
        (
            self.status, self.men, self.lane, self.at, foe, self.facing, self.rounds, self.disorder,
            self.disordered_for, self.moves, self.melees, self.has_charged, self.fatigued, self.checks,
            self.reloading, self.shots, self.wounds, self.guards, self.numbed, self.formation, self.forming,
            self.stance, self.commands, self.has_faced_fear, self.silenced, self.broke,
        ) = state  # fmt: skip
        self.foe = None if foe == NOBODY else units[foe - FIRST_UNIT]
        self.assailants.clear()
        self.new_turn()
