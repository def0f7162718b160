"""The field of a battle: its lanes and their ground, and the two armies on it."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.model.troops import Ground, UnitSpell
from firstblow.model.unit import FIRST_UNIT, Unit, UnitState

MOST_UNITS: Final = 1024


@final
class Strip:
    """Ground that lies across a lane, from `start` up to `end`."""

    def __init__(self, ground: Ground, start: int, end: int) -> None:
        self.ground: Final = ground
        self.start: Final[i64] = start
        self.end: Final[i64] = end
        self.damage: i64 = 0  # from stones

    def breached(self) -> bool:
        return 0 < self.ground.strength <= self.damage


@final
class Lane:
    def __init__(self, name: str, strips: list[Strip]) -> None:
        self.name: Final = name
        self.strips: Final = strips
        self.opened = False  # its walls and gates no longer bar the way; this follows from the objectives
        self.ranks: Final[list[list[Unit]]] = [[], []]  # each army's units, foremost first, as last lined up


@final
class Battle:
    """Every fight has one, and most have no units in it."""

    def __init__(self) -> None:
        self.lanes: list[Lane] = []
        self.depth: i64 = 0  # between the armies' lines; positions are measured from the first one's
        self.width: i64 = 0  # of a lane
        self.frontage: i64 = 0  # the figures that a lane has room for, abreast
        self.miniatures = False  # the referee measures, and declares contacts, flanks and ranges
        self.party_lane: i64 = 0
        self.sides: list[int] = []  # by army
        self.commanders: Final[list[Unit | None]] = [None, None]  # the unit that each army's began with
        self.units: Final[list[Unit]] = []
        self.first_states: Final[list[UnitState]] = []
        self.kinds: Final[list[Unit]] = []  # the first unit of each kind that can make a body
        self.spells: Final[dict[str, UnitSpell]] = {}  # all that its wizards know
        self.damage: tuple[int, ...] = ()  # of each strip, lane by lane, once any has some
        self.last_to_move = False  # the army that is giving orders has seen the other move
        self.quiet: i64 = 0  # turns in a row in which nobody has moved or fallen
        self.ahead: i64 = 0  # battle turns begun, less rounds begun

    def enlist(self, unit: Unit) -> None:
        if unit.commands:
            self.commanders[unit.army] = unit
        if unit.first_men > 1 and not unit.troops.engine and not unit.troops.spells and not self.miniatures:
            self.sort_by_kind(unit)
        for spell in unit.troops.spells:
            self.spells[spell.name] = spell
        unit.recount()
        self.units.append(unit)
        self.first_states.append(unit.state())

    def sort_by_kind(self, unit: Unit) -> None:
        for first in self.kinds:
            if (
                first.army == unit.army
                and first.troops.name == unit.troops.name
                and first.troops == unit.troops
            ):
                unit.kind, unit.has_like, first.has_like = first.kind, True, True
                unit.kin = first.kin
                unit.kin.append(unit)
                return
        self.kinds.append(unit)

    def strips(self) -> list[Strip]:
        return [strip for lane in self.lanes for strip in lane.strips]

    def damage_wall(self, wall: Strip, damage: i64) -> None:
        wall.damage += damage
        self.damage = tuple([int(strip.damage) for strip in self.strips()])

    def restore_walls(self, damage: tuple[int, ...]) -> None:
        if len(damage) or len(self.damage):
            self.damage = damage
            for index, strip in enumerate(self.strips()):
                strip.damage = damage[index] if index < len(damage) else 0

    def unit(self, number: int) -> Unit:
        return self.units[number - FIRST_UNIT]

    def is_joined(self) -> bool:
        """Both armies have troops on the field."""
        armies: i64 = 0
        for unit in self.units:
            if unit.present():
                armies |= unit.army + 1
                if armies == 3:
                    return True
        return False

    def line_up(self, army: i64) -> None:
        """Sort that army into its lanes, so that nobody need search the whole field for a foe."""
        for lane in self.lanes:
            lane.ranks[army].clear()
        places: list[int] = []
        for unit in self.units:
            if unit.army == army and unit.present() and not unit.is_guest():
                places.append(-unit.at * unit.forward() * MOST_UNITS + unit.id - FIRST_UNIT)
        places.sort()
        for place in places:
            unit = self.units[place % MOST_UNITS]
            self.lanes[unit.lane].ranks[army].append(unit)

    def states(self) -> tuple[UnitState, ...]:
        return tuple([unit.state() for unit in self.units]) if self.units else NO_UNITS

    def restore(self, states: tuple[UnitState, ...]) -> None:
        for index, unit in enumerate(self.units):
            state = states[index] if index < len(states) else self.first_states[index]
            unit.restore(state, self.units, self.spells)
        for unit in self.units:
            if unit.foe is not None:
                unit.foe.assailants.append(unit)


NO_UNITS: Final[tuple[UnitState, ...]] = ()
