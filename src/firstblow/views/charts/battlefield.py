"""The field as a drawing: a band for each lane, the first army on the left, each unit's front where it stands."""

from dataclasses import dataclass

from firstblow.views.scene import BattleView, StripView, UnitView

WIDTH = 1000
UNIT_WIDTH, ROW = 150, 26
MARGIN = UNIT_WIDTH + 50
PAD = 4
LONGEST_LABEL = 15


@dataclass
class Block:
    unit: UnitView
    army: int
    x: int
    y: int
    label: str
    filled: int  # of its width, for its strength


@dataclass
class Patch:
    strip: StripView
    x: int
    width: int


@dataclass
class Band:
    name: str
    y: int
    height: int
    party: bool
    patches: list[Patch]
    blocks: list[Block]


@dataclass
class FieldMap:
    height: int
    bands: list[Band]
    lines: tuple[int, int]  # where the armies began


class Ruler:
    def __init__(self, battle: BattleView) -> None:
        places = [
            0,
            battle.distance,
            *[unit.at for army in battle.armies for unit in army.units if _is_drawn(unit)],
        ]
        self.least, self.span = min(places), max(1, max(places) - min(places))

    def x(self, inches: float) -> int:
        return round(min(WIDTH, max(0, MARGIN + (inches - self.least) / self.span * (WIDTH - 2 * MARGIN))))


def _is_drawn(unit: UnitView) -> bool:
    return unit.status == "fighting" and unit.figures > 0 and unit.among is None


def field_map(battle: BattleView) -> FieldMap:
    ruler, bands, y = Ruler(battle), [], 0
    for lane in battle.lanes:
        units = [
            (army, unit)
            for army, each in enumerate(battle.armies)
            for unit in each.units
            if unit.lane == lane.name
        ]
        blocks = _lay_out([each for each in units if _is_drawn(each[1])], ruler, y + PAD)
        height = max([block.y + ROW - y for block in blocks] + [ROW + PAD]) + PAD - 2
        patches = [
            Patch(each, ruler.x(each.start), max(5, ruler.x(each.end) - ruler.x(each.start)))
            for each in lane.terrain
        ]
        bands.append(Band(lane.name, y, height, lane.party, patches, blocks))
        y += height
    return FieldMap(y, bands, (ruler.x(0), ruler.x(battle.distance)))


def _lay_out(units: list[tuple[int, UnitView]], ruler: Ruler, top: int) -> list[Block]:
    """Two who are fighting each other share a row, and the rest take the first row that has room."""
    foes = {unit.name: unit.foe for _, unit in units}
    groups: dict[frozenset[str], list[tuple[int, UnitView]]] = {}
    for army, unit in units:
        paired = unit.foe is not None and foes.get(unit.foe) == unit.name
        groups.setdefault(frozenset([unit.name, str(unit.foe)] if paired else [unit.name]), []).append(
            (army, unit)
        )
    rows: list[list[int]] = []
    blocks = []
    for group in sorted(groups.values(), key=len, reverse=True):
        xs = [ruler.x(unit.at) - (UNIT_WIDTH + 1 if army == 0 else -1) for army, unit in group]
        free = (
            row
            for row, taken in enumerate(rows)
            if all(abs(x - other) > UNIT_WIDTH for x in xs for other in taken)
        )
        row = next(free, len(rows))
        rows += [[]] * (row == len(rows))
        rows[row] = rows[row] + xs
        blocks += [_block(unit, army, x, top + row * ROW) for (army, unit), x in zip(group, xs, strict=True)]
    return blocks


def _block(unit: UnitView, army: int, x: int, y: int) -> Block:
    name = unit.name if len(unit.name) <= LONGEST_LABEL else unit.name[: LONGEST_LABEL - 1] + "…"
    return Block(
        unit, army, x, y, name, round(UNIT_WIDTH * min(1, unit.figures / max(1, unit.first_figures)))
    )
