"""Drawing on a pack's random tables."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from firstblow.dice import Dice, Stream, parse_damage, plain_dice
from firstblow.errors import Refusal
from firstblow.packs.pack import Pack, band
from firstblow.packs.schema.campaign import RandomTableData
from firstblow.prep.region_map import FIRST_MAP, Region, map_of

MOST_DEEP = 20
MOST_ROLLS = 500  # in one draw, however its tables branch
BRACED = re.compile(r"\{([^{}]+)\}")
Drawn = dict[str, list[int]]  # by table, the rows that have come up


@dataclass
class Draw:
    """`foes` is as they are typed in setting up a fight, and `working` has a line for each roll."""

    table: str
    text: str = ""
    foes: str = ""
    working: list[str] = field(default_factory=list)


def dice_of(table: RandomTableData) -> Dice:
    return plain_dice(1, max(1, *table.rows)) if table.dice is None else parse_damage(table.dice)


def draw(
    pack: Pack,
    name: str,
    stream: Stream,
    dice: Sequence[int] = (),
    drawn: Drawn | None = None,
    map_seed: int = FIRST_MAP,
) -> Draw:
    """`dice` are totals rolled at the table, one for each roll. Rows in `drawn` are skipped, and it is added to."""
    hand = _Hand(pack, stream, list(dice), drawn, map_seed)
    found = Draw(pack.key("random_tables", name))
    hand.draw_on(found.table, found, 0)
    if hand.dice:
        raise Refusal(f"this draw takes {len(found.working)} rolls, and {len(dice)} were given")
    return found


@dataclass
class _Hand:
    pack: Pack
    stream: Stream
    dice: list[int]
    drawn: Drawn | None
    map_seed: int
    tables: int = 0
    region: Region | None = None  # one for the whole draw, chosen when a row first names it

    def filled(self, text: str) -> str:
        return BRACED.sub(lambda found: self.meaning(found[1]), text)

    def meaning(self, braced: str) -> str:
        chart = self.pack.data.map
        if chart is None or braced not in ("land", *chart.layers):
            return str(parse_damage(braced).roll(self.stream))
        if self.region is None:
            regions = map_of(self.pack, self.map_seed).regions
            self.region = regions[self.stream.below(len(regions))]
        return self.region.holders.get(braced, self.region.land)

    def draw_on(self, name: str, found: Draw, depth: int) -> None:
        self.tables += 1
        if depth > MOST_DEEP or self.tables > MOST_ROLLS:
            raise Refusal(
                f'the table "{found.table}" goes more than {MOST_DEEP} deep, or past {MOST_ROLLS} rolls'
            )
        table = self.pack.data.random_tables[name]
        total = self.roll(name, table) if len(table.rows) > 1 else min(table.rows)
        row = band(table.rows, total)
        if self.drawn is not None and (row.text or row.foes) and len(table.rows) > 1:
            self.drawn.setdefault(name, []).append(_row_number(table, total))
        found.working += [f"{name}: {total} on {dice_of(table).text}"] * (len(table.rows) > 1)
        text, foes = self.filled(row.text), self.filled(row.foes)
        follows_foes = not text and found.foes and found.text.endswith(found.foes.rpartition(", ")[2])
        found.text = (", " if follows_foes else " ").join(filter(None, [found.text, text or foes]))
        found.foes = ", ".join(filter(None, [found.foes, foes]))
        for inner in row.then:
            self.draw_on(self.pack.key("random_tables", inner), found, depth + 1)

    def roll(self, name: str, table: RandomTableData) -> int:
        """Skipping is as if it were rolled again, so the rows that are left keep their proportions."""
        dice = dice_of(table)
        if not self.dice and self.drawn is None:
            return dice.roll(self.stream)
        chances = dice.distribution()
        left = {total: chance for total, chance in chances.items() if not self.is_spent(name, total, 0)}
        if not left:
            raise Refusal(
                f'everything on the table "{name}" has been drawn; start it afresh, or allow repeats'
            )
        if self.dice:
            total = self.dice.pop(0)
            if total not in left:
                why = "has been drawn before; roll again" if total in chances else f"is not on {dice.text}"
                raise Refusal(f'{total}, on the table "{name}", {why}')
            return total
        point = sum(left.values()) * self.stream.below(1 << 30) / (1 << 30)
        return next(total for total, chance in left.items() if (point := point - chance) < 0)

    def is_spent(self, name: str, total: int, depth: int) -> bool:
        """A row that only leads on is spent when a table that it leads to is."""
        table = self.pack.data.random_tables[name]
        row = band(table.rows, total)
        if self.drawn is None or depth > MOST_DEEP:
            return False
        if row.text or row.foes:
            return _row_number(table, total) in self.drawn.get(name, ())
        inner = [self.pack.key("random_tables", each) for each in row.then]
        return any(
            all(self.is_spent(key, n, depth + 1) for n in self.pack.data.random_tables[key].rows)
            for key in inner
        )


def _row_number(table: RandomTableData, total: int) -> int:
    return band({number: number for number in table.rows}, total)
