"""The field as a drawing: a band for each lane, the first army on the left, each unit's front where it stands.

Across it is measured in per cent and downward in ems, so that it fits any screen and its type stays the same size.
"""

from dataclasses import dataclass

from firstblow.views.scene import BattleView, StripView, UnitView

WIDTH, UNIT_WIDTH, THINNEST = 100, 25, 0.6
MARGIN = UNIT_WIDTH + 1
LEGEND, ROW = 1.25, 1.75  # heights, of a lane's name and of a row of units


@dataclass
class Block:
    unit: UnitView
    army: int
    x: float
    y: float  # within its lane
    filled: int  # per cent of its width, for its strength
    width: float = UNIT_WIDTH


@dataclass
class Patch:
    strip: StripView
    x: float
    width: float


@dataclass
class Band:
    name: str
    y: float
    height: float
    party: bool
    patches: list[Patch]
    blocks: list[Block]


@dataclass
class FieldMap:
    height: float
    bands: list[Band]
    lines: tuple[float, float]  # where the armies began


class Ruler:
    def __init__(self, battle: BattleView) -> None:
        places = [
            0,
            battle.distance,
            *[unit.at for army in battle.armies for unit in army.units if _is_drawn(unit)],
        ]
        self.least, self.span = min(places), max(1, max(places) - min(places))

    def x(self, inches: float) -> float:
        return round(min(WIDTH, max(0, MARGIN + (inches - self.least) / self.span * (WIDTH - 2 * MARGIN))), 2)


def _is_drawn(unit: UnitView) -> bool:
    return unit.status == "fighting" and unit.figures > 0 and unit.among is None


def field_map(battle: BattleView) -> FieldMap:
    ruler, bands, y = Ruler(battle), [], 0.0
    for lane in battle.lanes:
        units = [
            (army, unit)
            for army, each in enumerate(battle.armies)
            for unit in each.units
            if unit.lane == lane.name
        ]
        blocks = _lay_out([each for each in units if _is_drawn(each[1])], ruler)
        height = max([block.y + ROW for block in blocks], default=LEGEND)
        patches = [
            Patch(each, ruler.x(each.start), max(THINNEST, ruler.x(each.end) - ruler.x(each.start)))
            for each in lane.terrain
        ]
        bands.append(Band(lane.name, y, height, lane.party, patches, blocks))
        y += height
    return FieldMap(y, bands, (ruler.x(0), ruler.x(battle.distance)))


def _lay_out(units: list[tuple[int, UnitView]], ruler: Ruler) -> list[Block]:
    """Two who are fighting each other share a row, and the rest take the first row that has room."""
    foes = {unit.name: unit.foe for _, unit in units}
    groups: dict[frozenset[str], list[tuple[int, UnitView]]] = {}
    for army, unit in units:
        paired = unit.foe is not None and foes.get(unit.foe) == unit.name
        groups.setdefault(frozenset([unit.name, str(unit.foe)] if paired else [unit.name]), []).append(
            (army, unit)
        )
    rows: list[list[float]] = []
    blocks = []
    for group in sorted(groups.values(), key=len, reverse=True):
        xs = [ruler.x(unit.at) - (UNIT_WIDTH + 0.1 if army == 0 else -0.1) for army, unit in group]
        free = (
            row
            for row, taken in enumerate(rows)
            if all(abs(x - other) > UNIT_WIDTH for x in xs for other in taken)
        )
        row = next(free, len(rows))
        rows += [[]] * (row == len(rows))
        rows[row] = rows[row] + xs
        blocks += [
            _block(unit, army, x, LEGEND + row * ROW) for (army, unit), x in zip(group, xs, strict=True)
        ]
    return blocks


def _block(unit: UnitView, army: int, x: float, y: float) -> Block:
    return Block(unit, army, round(x, 2), y, round(100 * min(1, unit.figures / max(1, unit.first_figures))))
