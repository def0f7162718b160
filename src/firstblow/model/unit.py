"""One unit of an army, and what it has been ordered to do."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.model.enums import Action, Disorder, Facing, Formation, Stance, Status
from firstblow.model.figure import NOBODY, NOWHERE, Roller
from firstblow.model.troops import Missile, Troops, UnitSpell

FIRST_UNIT: Final = 10_000  # units are numbered from here, so that one number names a figure or a unit
AS_FAR_AS_IT_CAN: Final = -1
AS_FIELDED: Final = -2  # in place of a host's number: whichever unit the fight file had it join

UnitState = tuple[
    Status, int, int, int, int, Facing, int, Disorder, int, int, int, bool, bool, int, int, int, int, int, int,
    Formation, int, Stance, bool, bool, bool, bool, int, bool, str, int, int, int,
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
        self.spell: UnitSpell | None = None  # that it casts, or shoots in place of its usual missile
        self.anyway = False
        self.words = ""  # what it does as it holds, where that is something else

    def begin(self, action: Action, target: "Unit | None" = None) -> None:
        self.action = action
        self.target = target
        self.spell = None
        self.charge = self.indirect = self.anyway = False
        self.facing = Facing.FRONT
        self.words = ""
        self.lane = NOWHERE
        self.yards = AS_FAR_AS_IT_CAN

    def follow(self, other: "Command") -> None:
        self.begin(other.action, other.target)
        self.charge, self.lane, self.yards = other.charge, other.lane, other.yards


@final
class Unit(Roller):
    def __init__(self, name: str, side: int, index: int, troops: Troops, men: int, front: int) -> None:
        super().__init__(name, side, FIRST_UNIT + index)
        self.troops: Final = troops
        self.first_men: Final[i64] = men
        self.front: Final[i64] = front  # figures in a rank
        self.army: i64 = 0  # the first advances towards higher positions, and the second towards lower
        self.reserve = False
        self.first_host: Unit | None = None
        self.kind: i64 = index  # shared by the units of an army that can make one body
        self.has_like = False  # another has that kind
        self.kin: list[Unit] = [self]  # all that have it, in one list that they share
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
        self.host: Unit | None = None  # of a hero, a wizard or a monster among troops
        self.holding = False  # it was attacked where it stood, and so has the good of the ground
        self.spell: UnitSpell | None = None  # that is on it
        self.spell_turns: i64 = 0
        self.casts: i64 = 0  # spells that it has spent
        self.mourns: i64 = 0  # the men of units that were destroyed in its body, whose loss it bears

        # Derived from those, and from the figures drawn from it.
        self.away: i64 = 0  # men in the party's fight, the fallen among them
        self.fallen_away: i64 = 0
        self.figures: i64 = 0
        self.assailants: Final[list[Unit]] = []
        self.guests: Final[list[Unit]] = []

        # Good for one turn.
        self.order = Command()
        self.came_from: i64 = 0  # the lane in which it began the turn
        self.beside: i64 = 0  # the other figures of its body
        self.crowded_by: i64 = 0  # friends at its spot who have room to shoot before it
        self.engaged: i64 = 0  # its figures that post-melee morale counts
        self.stood: i64 = NOBODY  # the kind of troops whose charge it has stood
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

    def set_host(self, host: "Unit | None") -> None:
        """Guests stay in the order of their numbers, as a checkpoint would restore them."""
        if self.host is not None:
            self.host.guests.remove(self)
        self.host = host
        if host is not None:
            place = len(host.guests)
            while place and host.guests[place - 1].id > self.id:
                place -= 1
            host.guests.insert(place, self)

    def missile(self) -> Missile | None:
        """What it would shoot by its order."""
        spell = self.order.spell
        return self.troops.missile if spell is None else spell.missile

    def forward(self) -> i64:
        return 1 - 2 * self.army

    def men_lost(self) -> i64:
        return self.first_men - self.men + self.fallen_away

    def new_turn(self) -> None:
        self.order.begin(Action.WAIT)
        self.went = self.gained = self.volleys = self.pending = self.slain = self.beside = self.crowded_by = 0
        self.came_from, self.stood = self.lane, NOBODY
        self.charging = self.climbed = self.fought = self.has_countered = self.driven = False

    def state(self) -> UnitState:
        foe = NOBODY if self.foe is None else self.foe.id
        host, spell = (
            NOBODY if self.host is None else self.host.id,
            "" if self.spell is None else self.spell.name,
        )
        return (
            self.status, self.men, self.lane, self.at, foe, self.facing, self.rounds, self.disorder,
            self.disordered_for, self.moves, self.melees, self.has_charged, self.fatigued, self.checks,
            self.reloading, self.shots, self.wounds, self.guards, self.numbed, self.formation, self.forming,
            self.stance, self.commands, self.has_faced_fear, self.silenced, self.broke, host, self.holding,
            spell, self.spell_turns, self.casts, self.mourns,
        )  # fmt: skip

    def restore(self, state: UnitState, units: "list[Unit]", spells: dict[str, UnitSpell]) -> None:
        (
            self.status, self.men, self.lane, self.at, foe, self.facing, self.rounds, self.disorder,
            self.disordered_for, self.moves, self.melees, self.has_charged, self.fatigued, self.checks,
            self.reloading, self.shots, self.wounds, self.guards, self.numbed, self.formation, self.forming,
            self.stance, self.commands, self.has_faced_fear, self.silenced, self.broke, host, self.holding,
            spell, self.spell_turns, self.casts, self.mourns,
        ) = state  # fmt: skip
        self.foe = None if foe == NOBODY else units[foe - FIRST_UNIT]
        among = (
            self.first_host if host == AS_FIELDED else None if host == NOBODY else units[host - FIRST_UNIT]
        )
        if among is not self.host:
            self.set_host(among)
        self.spell = spells[spell] if spell else None
        self.assailants.clear()
        self.new_turn()
