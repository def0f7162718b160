"""Building a battle's field and units from a blueprint."""

import re
from typing import Any

from firstblow.encounters.blueprint import Blueprint, Levy
from firstblow.encounters.creature_units import troops_like
from firstblow.encounters.members import count_and_name
from firstblow.encounters.scale_schema import FieldData, LaneData, StripData, UnitData
from firstblow.errors import Refusal, capitalised, place_among, plain
from firstblow.model.battle import MOST_UNITS, Lane, Strip
from firstblow.model.enums import Stance, Status
from firstblow.model.fight import Fight
from firstblow.model.unit import Unit
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.battle import battle_of, ground_of, troops_data, troops_of, yards
from firstblow.packs.schema.battle import TroopsData
from firstblow.packs.toml.document import TomlTable, under
from firstblow.packs.toml.key_spelling import respelt
from firstblow.packs.toml.validation import validated

USUAL_LANES = ("left", "centre", "right")
IN_LANE = re.compile(r"(.*?\S)\s+(?:in|on|at)\s+(?:the\s+)?(.+)", re.IGNORECASE | re.DOTALL)
USUAL_FIGURES = 10
USUAL_DEPTH = 6  # of terrain that is placed but not measured
HALF_AN_INCH = 5
TROOPS_KEYS = set(TroopsData.model_fields)


def read_unit(pack: Pack, given: Any) -> TomlTable:
    """ "20 heavy foot on the left", or a table, as a table that names its kind of troops."""
    battle_of(pack)
    if isinstance(given, str):
        given = _unit_in_words(pack, given.strip())
    if not isinstance(given, dict):
        raise Refusal(
            'a unit is a count of figures and a kind of troops ("20 heavy foot"), or a table in { }'
        )
    unit: TomlTable = respelt(UnitData, given)
    data = validated(UnitData, unit)
    name = data.name or data.like
    if name is None:
        raise Refusal('"name" is missing')
    unit = {"name": capitalised(name), **unit}
    if "attacks_as" not in unit and (key := _creature_only(pack, data.like or name)):
        troops = troops_like(pack, {"name": key.capitalize(), "like": key})
        return troops | unit | {"like": troops["like"]}
    if data.like is not None or ("attacks_as" in unit and not pack.find("units", name)):
        return unit
    try:
        return {**unit, "like": pack.key("units", name)}
    except Refusal as refusal:
        raise Refusal(f'{refusal} For a name of your own, say what it is "like".') from None


def _creature_only(pack: Pack, name: str) -> str | None:
    return None if pack.find("units", name) else pack.find("creatures", name)


def names_troops(pack: Pack, text: str) -> bool:
    """Whether those words are a kind of troops, whose count is of figures, and not a creature."""
    try:
        return pack.find("units", _unit_in_words(pack, text.strip())["like"]) is not None
    except Refusal:
        return False


def _unit_in_words(pack: Pack, text: str) -> TomlTable:
    """A kind of troops is counted in figures, and any other creature by the head."""
    placed = None if pack.find("units", text) else IN_LANE.fullmatch(text)
    text = text if placed is None else placed[1]
    count, name = count_and_name(text)
    if count and not count.isdecimal():
        raise Refusal(f'a unit\'s figures are a whole number, and not "{count}"')
    creature = _creature_only(pack, name)
    unit: TomlTable = {"name": capitalised(name), "like": creature or pack.key("units", name)}
    counted = "men" if creature else "figures"
    return unit | ({counted: int(count)} if count else {}) | ({"lane": placed[2]} if placed else {})


def lane_among(name: str, lanes: list[str]) -> int:
    names = [plain(lane) for lane in lanes]
    spelt = plain(name) if plain(name) in names else plain(name).replace("center", "centre")
    return place_among("lane", spelt if spelt in names else name, lanes)


class Armies:
    def __init__(self, pack: Pack, fight: Fight, blueprint: Blueprint, orders: list[Stance]) -> None:
        self.pack, self.battle, self.orders = pack, fight.battle, orders
        self.field = validated(FieldData, blueprint.battle)
        self.data: list[UnitData] = []
        self.battle.depth, self.battle.width = yards(self.field.distance), yards(self.field.width)
        self.battle.miniatures = self.field.miniatures
        for index, lane in enumerate(blueprint.lanes or [{"name": name} for name in USUAL_LANES]):
            with under("lane", index, "terrain"):
                data = validated(LaneData, lane)
                self.battle.lanes.append(Lane(data.name, [self._strip(each) for each in data.terrain]))
        with under("battle", "party_lane"):
            self.battle.party_lane = self.lane(self.field.party_lane, 0)

    def _strip(self, data: StripData) -> Strip:
        """Unless placed, a stream or a gate lies midway, a road runs all along, and the rest between the lines."""
        ground, depth = ground_of(self.pack, data.kind), self.battle.depth
        if ground.costs or ground.halts or ground.blocks:
            start = yards(self.field.distance / 2 if data.at is None else data.at)
            return Strip(ground, start, start + HALF_AN_INCH)
        if data.at is None and data.deep is None:
            return (
                Strip(ground, -depth, 2 * depth)
                if ground.road
                else Strip(ground, HALF_AN_INCH, depth - HALF_AN_INCH)
            )
        deep = data.deep or USUAL_DEPTH
        start = yards((self.field.distance - deep) / 2 if data.at is None else data.at)
        return Strip(ground, start, start + max(HALF_AN_INCH, yards(deep)))

    def lane(self, name: str | None, nth: int = 0) -> int:
        """With no name, the nth of a deal that begins at the centre."""
        names = [lane.name for lane in self.battle.lanes]
        if name is None:
            from_the_centre = sorted(range(len(names)), key=lambda lane: abs(2 * lane + 1 - len(names)))
            return from_the_centre[nth % len(names)]
        return lane_among(name, names)

    def named(self, name: str, side: int | None = None) -> Unit:
        units = [unit for unit in self.battle.units if side in (None, unit.side)]
        what = "unit" if side is None else "unit of this side,"
        return units[place_among(what, name, [unit.name for unit in units])]

    def field_unit(self, levy: Levy) -> Unit:
        """Nothing is changed until all of the unit has been understood."""
        battle, data = self.battle, validated(UnitData, levy.unit)
        kind = troops_data(self.pack, {key: value for key, value in levy.unit.items() if key in TROOPS_KEYS})
        troops = troops_of(
            self.pack, self.pack.key("units", data.like) if data.like else str(data.name), kind
        )
        sides = battle.sides + [levy.side] * (levy.side not in battle.sides)
        if len(sides) > 2 or len(battle.units) >= MOST_UNITS:
            raise Refusal(f"a battle has two armies, and at most {MOST_UNITS:,} units")
        battle.frontage = self.field.frontage or battle_of(self.pack).front
        front = data.front or battle.frontage
        unit = Unit(
            self._unique(str(data.name)), levy.side, len(battle.units), troops, _men(data, kind), front
        )
        unit.army, unit.reserve, unit.formation = sides.index(levy.side), data.reserve, data.formation
        unit.status = Status.ABSENT if levy.late or data.reserve else Status.FIGHTING
        unit.stance, unit.commands = data.orders or self.orders[levy.side], data.commander
        self._place(unit, data)
        if data.commander and battle.commanders[unit.army] is not None:
            with under("commander"):
                raise Refusal("an army has one commander")
        battle.sides = sides
        unit.set_host(unit.first_host)
        battle.enlist(unit)
        self.data.append(data.model_copy(update={"member": kind.member}))
        return unit

    def _place(self, unit: Unit, data: UnitData) -> None:
        dealt = [
            each
            for each, given in zip(self.battle.units, self.data, strict=True)
            if each.army == unit.army and given.lane is None and each.first_host is None
        ]
        with under("lane"):
            unit.lane = self.lane(data.lane, len(dealt))
        unit.at = -yards(data.behind) if unit.army == 0 else self.battle.depth + yards(data.behind)
        if data.joins is not None:
            with under("joins"):
                unit.first_host = host = self.named(data.joins, unit.side)
                if unit.troops.men > 1 or host.first_host is not None:
                    raise Refusal(
                        "only heroes, wizards and monsters join a unit, and not one that has joined another"
                    )
            unit.lane, unit.at = host.lane, host.at

    def _unique(self, name: str) -> str:
        taken = {plain(unit.name) for unit in self.battle.units}
        return next(
            each
            for n in range(1, MOST_UNITS + 1)
            if plain(each := f"{name} {n}" if n > 1 else name) not in taken
        )

    def member_of(self, unit: Unit) -> TomlTable:
        """What one of its men is in the party's fight. What this pack lacks is left out."""
        data = self.data[self.battle.units.index(unit)]
        member = dict(data.member or {"man": True})
        for key in ("like", "mount"):
            if key in member and not self.pack.find("creatures", str(member[key])):
                member = {"hd": unit.troops.worth} if key == "like" else {**member, "mount": None}
        name = unit.name if unit.first_men == 1 else unit.troops.name.capitalize()
        troop = troops_data(self.pack, {"like": data.like}).troop if data.like else data.troop
        return {"name": name, "troop": troop} | {
            key: value for key, value in member.items() if value is not None
        }

    def points(self, side: int) -> float:
        return sum(
            unit.troops.points * int(unit.first_men // unit.troops.men)
            for unit in self.battle.units
            if unit.side == side
        )


def _men(data: UnitData, kind: TroopsData) -> int:
    if data.men is not None and data.figures is not None:
        raise Refusal('give "figures" or "men", and not both')
    if data.men is not None and data.men < kind.men_each:
        with under("men"):
            raise Refusal(f"it takes {kind.men_each} of them to make one figure")
    usual = 1 if kind.men_each == 1 else 4 if kind.engine else USUAL_FIGURES
    return data.men or (data.figures or usual) * kind.men_each
