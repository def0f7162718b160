"""Drawing on a pack's random tables."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from firstblow.dice import Dice, Stream, parse_damage, plain_dice
from firstblow.errors import Refusal
from firstblow.packs.pack import Pack, band
from firstblow.packs.schema.campaign import RandomTableData, ResultData
from firstblow.prep.region_map import FIRST_MAP, Region, map_of

MOST_DEEP = 20
MOST_ROLLS = 500  # in one draw, however its tables branch
BRACED = re.compile(r"\{([^{}]+)\}")
NUMBERED = re.compile(r"(\d+) ([^,]+)")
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
    """`dice` are totals rolled at the table, one for each roll. Results in `drawn` are skipped, and it is added to."""
    hand = Hand(pack, stream, list(dice), drawn, map_seed)
    found = hand.draw(name)
    hand.refuse_spare_dice(len(dice))
    return found


@dataclass
class Hand:
    """The dice for one draw: first those that were rolled at the table, and then the program's."""

    pack: Pack
    stream: Stream
    dice: list[int]
    drawn: Drawn | None = None
    map_seed: int = FIRST_MAP
    tables: int = 0
    region: Region | None = None  # one for the whole draw, chosen when a row first names it
    chosen: dict[str, int] = field(default_factory=dict)  # by table, a row that is taken with no roll
    take_alive: bool = False  # a row has asked for it

    def draw(self, name: str) -> Draw:
        found = Draw(self.pack.key("random_tables", name))
        self._draw_on(found.table, found, 0, False)
        return found

    def refuse_spare_dice(self, given: int) -> None:
        if self.dice:
            raise Refusal(f"this takes {given - len(self.dice)} rolls, and {given} were given")

    def total(self, dice: Dice, purpose: str) -> int:
        """Of dice that are multiplied, such as 4d6x10, either the total or what they show may be typed."""
        if not self.dice:
            return dice.roll(self.stream)
        typed = self.dice.pop(0)
        if dice.lowest <= typed <= dice.highest and (dice.is_plain or typed in dice.distribution()):
            return typed
        shown = None if dice.is_plain else dice.typed_range()
        if shown is None or not shown[0] <= typed <= shown[1]:
            raise Refusal(f"{typed}, for {purpose}, is not on {dice.text}")
        return dice.read([typed]).total

    def filled(self, text: str, working: list[str] | None = None) -> str:
        """With `working`, its dice are rolls of the draw, which are shown and may have been made at the table."""
        return BRACED.sub(lambda found: self._meaning(found[1], working), text)

    def _meaning(self, braced: str, working: list[str] | None) -> str:
        chart = self.pack.data.map
        if chart is not None and braced in ("land", *chart.layers):
            if self.region is None:
                regions = map_of(self.pack, self.map_seed).regions
                self.region = regions[self.stream.below(len(regions))]
            return self.region.holders.get(braced, self.region.land)
        dice = parse_damage(braced)
        if working is None:
            return str(dice.roll(self.stream))
        number = self.total(dice, "the number met")
        working.append(f"number: {number} on {dice.text}")
        return str(number)

    def _draw_on(self, name: str, found: Draw, depth: int, is_a_part: bool) -> None:
        """A table that gives only a part of the result starts afresh when it has run out."""
        self.tables += 1
        if depth > MOST_DEEP or self.tables > MOST_ROLLS:
            raise Refusal(
                f'the table "{found.table}" goes more than {MOST_DEEP} deep, or past {MOST_ROLLS} rolls'
            )
        table = self.pack.data.random_tables[name]
        is_rolled = len(table.rows) > 1 and name not in self.chosen
        total = self._roll(name, table, is_a_part) if is_rolled else self.chosen.get(name, min(table.rows))
        row = band(table.rows, total)
        self.take_alive |= row.take_alive
        if self.drawn is not None and (row.text or row.foes) and is_rolled:
            self.drawn.setdefault(name, []).append(_row_number(table, total))
        found.working += [f"{name}: {total} on {dice_of(table).text}"] * is_rolled
        text, foes = self.filled(row.text), self._with_leaders(self.filled(row.foes, found.working))
        follows_foes = not text and found.foes and found.text.endswith(found.foes.rpartition(", ")[2])
        found.text = (", " if follows_foes else " ").join(filter(None, [found.text, text or foes]))
        found.foes = ", ".join(filter(None, [found.foes, foes]))
        is_a_part = is_a_part or bool(row.text or row.foes) or len(row.then) > 1
        for inner in row.then:
            self._draw_on(self.pack.key("random_tables", inner), found, depth + 1, is_a_part)

    def _with_leaders(self, foes: str) -> str:
        if ", " in foes:
            return ", ".join(map(self._with_leaders, foes.split(", ")))
        travel, counted = self.pack.data.travel, NUMBERED.fullmatch(foes)
        if travel is None or counted is None:
            return foes
        number, name = int(counted[1]), counted[2]
        leaders = travel.leaders.get(self.pack.find("creatures", name) or "", {})
        led = [self._counted(number // each, leader) for each, leader in leaders.items() if number >= each]
        return ", ".join([self._counted(number, name), *led])

    def _counted(self, number: int, plural: str) -> str:
        return f"{number} {self.pack.find('creatures', plural) or plural if number == 1 else plural}"

    def _roll(self, name: str, table: RandomTableData, is_a_part: bool) -> int:
        """Skipping is as if it were rolled again, so the rows that are left keep their proportions."""
        dice = dice_of(table)
        if not self.dice and self.drawn is None:
            return dice.roll(self.stream)
        chances, met = dice.distribution(), self._foes_met()
        left = {total: chance for total, chance in chances.items() if not self._is_spent(name, total, met)}
        if not left and is_a_part and self.drawn is not None:
            left, self.drawn[name] = dict(chances.items()), []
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

    def _rows_drawn(self, name: str) -> list[ResultData]:
        """The pack may have lost a table or a row since."""
        table, numbers = self.pack.data.random_tables.get(name), (self.drawn or {}).get(name, [])
        return [] if table is None else [table.rows[each] for each in numbers if each in table.rows]

    def _foes_met(self) -> set[str]:
        return {row.foes for name in self.drawn or {} for row in self._rows_drawn(name) if row.foes}

    def _is_spent(self, name: str, total: int, met: set[str], depth: int = 0) -> bool:
        """A result is spent on each row that has it, and foes on each table.

        A row that only leads on is spent when all the tables that it leads to are.
        """
        row = band(self.pack.data.random_tables[name].rows, total)
        if self.drawn is None or depth > MOST_DEEP:
            return False
        if row.text or row.foes:
            return row in self._rows_drawn(name) or (not row.text and row.foes in met)
        inner = [self.pack.key("random_tables", each) for each in row.then]
        return bool(inner) and all(
            self._is_spent(key, n, met, depth + 1)
            for key in inner
            for n in self.pack.data.random_tables[key].rows
        )


def _row_number(table: RandomTableData, total: int) -> int:
    return band({number: number for number in table.rows}, total)
