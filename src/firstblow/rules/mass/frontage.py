"""Who has room to fight. Ruling: friends at one spot share a frontage, and have another at a flank or a rear."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.model.battle import Battle
from firstblow.model.enums import Action, Disorder, Facing, Formation
from firstblow.model.unit import Unit
from firstblow.rules.mass.bodies import spot_of

COLUMN_FRONT: Final = 3
SHOOTING_RANKS: Final = 2
# The faces of a melee on which a unit may fight.
MAIN: Final = 0
AT_A_FLANK: Final = 1
AT_A_REAR: Final = 2
AGAINST_FLANKERS: Final = 3
AGAINST_THOSE_BEHIND: Final = 4
FACES: Final = 5


def front_rank(unit: Unit) -> i64:
    """One rank fights. Ruling: a column is three figures wide, and a square shows a quarter of its figures."""
    front = unit.front
    if unit.formation is not Formation.LINE:
        front = min(front, COLUMN_FRONT if unit.formation is Formation.COLUMN else max(1, unit.figures // 4))
    return min(front, unit.figures)


def face_of(unit: Unit) -> i64:
    if unit.facing is not Facing.FRONT:
        return AT_A_FLANK if unit.facing is Facing.FLANK else AT_A_REAR
    foe = unit.foe
    if foe is None or foe.facing is Facing.FRONT:
        return MAIN
    return AGAINST_FLANKERS if foe.facing is Facing.FLANK else AGAINST_THOSE_BEHIND


@final
class Block:
    """The units of one body that fight on one face, and so throw one handful."""

    def __init__(self, lead: Unit, face: i64) -> None:
        self.lead = lead  # whose dice they all have
        self.face: Final = face
        self.units: Final = [lead]
        self.first: i64 = 0  # its first place in the rank
        self.room: i64 = 0
        self.is_faced = False  # its foe is fighting it, and not a friend

    def takes(self, unit: Unit, face: i64) -> bool:
        lead = self.lead
        alike = (
            unit.fatigued == lead.fatigued
            and unit.charging == lead.charging
            and unit.formation is lead.formation
        )
        return unit.kind == lead.kind and face == self.face and alike and unit.disorder is lead.disorder

    def take_in(self, unit: Unit) -> None:
        self.units.append(unit)
        if unit.commands or (len(unit.guests) > 0 and not self.lead.commands):
            self.lead = unit

    def abreast(self) -> i64:
        figures: i64 = 0
        for unit in self.units:
            figures += front_rank(unit) if unit.present() else 0
        return min(figures, self.room)

    def goes_before(self, other: "Block") -> bool:
        """Ruling: heroes and monsters have room first, then those who were there first, then the better troops."""
        one, two = self.lead, other.lead
        if (one.troops.row == "") != (two.troops.row == ""):
            return one.troops.row != ""
        return one.rounds > two.rounds if one.rounds != two.rounds else one.troops.rating > two.troops.rating


@final
class Array:
    """One army's blocks in a melee, in the order in which they have room."""

    def __init__(self, battle: Battle, melee: list[Unit], army: i64) -> None:
        self.shares: Final = not battle.miniatures
        self.blocks: Final[list[Block]] = []
        self.frontage: i64 = battle.frontage
        self.width: i64 = 0  # the places that are filled on the main face
        for unit in melee:
            if unit.army == army:
                self.frontage = max(self.frontage, unit.front)
                block = self.block_for(unit)
                block.is_faced = block.is_faced or (unit.foe is not None and unit.foe.foe is unit)
        self.deal_places()

    def block_for(self, unit: Unit) -> Block:
        face = face_of(unit)
        for each in self.blocks:
            if each.takes(unit, face):
                each.take_in(unit)
                return each
        block, place = Block(unit, face), len(self.blocks)
        while place and block.goes_before(self.blocks[place - 1]):
            place -= 1
        self.blocks.insert(place, block)
        return block

    def deal_places(self) -> None:
        """With miniatures the referee has measured, and each unit has its own front."""
        taken = [0] * FACES
        for block in self.blocks:
            block.first = taken[block.face]
            block.room = self.frontage - block.first
            if self.shares and block.lead.disorder is Disorder.NONE:
                taken[block.face] += block.abreast()
        self.width = taken[MAIN]

    def block_led_by(self, unit: Unit) -> Block | None:
        for block in self.blocks:
            if block.lead is unit:
                return block
        return None

    def count_engaged(self, ranks: i64) -> None:
        """Ruling: those in the melee are its first ranks, once the ranks behind have filled their gaps."""
        taken = [0] * FACES
        for block in self.blocks:
            for unit in block.units:
                room = ranks * (self.frontage if self.shares else unit.front) - taken[block.face]
                unit.engaged = min(unit.figures, room)
                taken[block.face] += unit.engaged if self.shares else 0


def figures_facing(block: Block, own: Array, other: Block, enemy: Array) -> i64:
    """How many of its front rank have the other before them, when each main face is spread along the enemy's."""
    if other.face != MAIN or other.lead.disorder is not Disorder.NONE:
        return 0
    start = (other.first * own.width + enemy.width - 1) // enemy.width
    end = ((other.first + other.abreast()) * own.width + enemy.width - 1) // enemy.width
    return max(0, min(end, block.first + block.abreast()) - max(start, block.first))


def shooters(battle: Battle, unit: Unit) -> i64:
    """Two ranks shoot, in what room their friends have left them."""
    room = SHOOTING_RANKS * max(battle.frontage, unit.front) - unit.crowded_by
    return max(0, min(min(unit.figures, SHOOTING_RANKS * front_rank(unit)), room))


def share_the_shooting(battle: Battle, army: i64) -> None:
    """Among its missile troops. Those who are ordered to shoot have room first."""
    units = [unit for unit in battle.units if unit.army == army and shoots_in_ranks(unit)]
    if battle.miniatures or len(units) < 2:
        return
    taken: dict[int, int] = {}
    for ordered in (True, False):
        for unit in units:
            if (unit.order.action is Action.SHOOT) == ordered:
                unit.crowded_by = taken.get(spot_of(unit), 0)
                taken[spot_of(unit)] = unit.crowded_by + shooters(battle, unit)


def shoots_in_ranks(unit: Unit) -> bool:
    missile = unit.troops.missile
    is_ready = unit.present() and unit.disorder is Disorder.NONE
    return missile is not None and missile.catches == 0 and unit.troops.row == "" and is_ready
