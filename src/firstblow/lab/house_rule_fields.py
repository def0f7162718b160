"""The cells of a pack that can be changed on a form."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from firstblow.packs.named_powers import power_names
from firstblow.packs.pack import Pack, Section
from firstblow.packs.resolve.armoury import COLUMNS
from firstblow.packs.resolve.saves import SAVE_KINDS
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.schema.options import OptionsData
from firstblow.packs.toml.document import KeyPath, TomlTable, key_in
from firstblow.packs.toml.key_spelling import alternatives, choices
from firstblow.packs.toml.validation import validated
from firstblow.views.pack_tables.arms import ARMOURS
from firstblow.views.pack_tables.classes import ARMOUR_CLASSES

Columns = dict[str, KeyPath]
MATRIX: Columns = {name: (place,) for place, name in enumerate(ARMOUR_CLASSES)} | {"THAC0": ()}
SAVES: Columns = {name.title(): (place,) for place, name in enumerate(SAVE_KINDS)}
SIMPLE_SAVES: Columns = {name.title(): ("simple_saves", "needs", name) for name in SAVE_KINDS}
NEEDS: Columns = {name: ("needs", column) for name, column in zip(ARMOURS, COLUMNS, strict=True)}
CUSTOMS = {
    "ability_dice": "Dice for an ability score",
    "coin": "A new character's coin",
    "companions": "Characters for a new player",
    "rest_days": "Days of full rest for each healing",
    "rest_heals": "Hit points that such a rest heals",
    "night_heals": "Hit points that a night alone heals",
    "night_heals_all": "A night heals every wound",
    "xp_per_level": "Experience for each level of a beaten foe",
    "xp_per_coin": "Experience for each coin",
    "xp_for_routs": "Foes who flee give experience",
    "xp_scales": "Less experience is earned below one's level",
    "usual_award": "The referee's usual award for a fight",
    "one_level_at_a_time": "Only one level is gained at a time",
    "rerolls_hit_dice": "A new level rolls all hit dice again",
    "winning_level": "The level that wins the game, or 0",
    "heir_tax": "An heir's tax, in percent",
    "fee": "The cost of hiring",
    "hireling_share": "A hireling's share of treasure, in percent",
    "hireling_xp": "A hireling's share of experience, in percent",
    "upkeep": "Monthly upkeep, in percent of experience",
    "least_upkeep": "A hireling's least monthly upkeep",
}


@dataclass(frozen=True)
class Cell:
    path: KeyPath
    label: str
    text: str
    meaning: str = ""
    choices: list[str] = field(default_factory=list)
    is_a_list: bool = False  # of names, with commas between

    @property
    def key(self) -> str:
        return ".".join(map(str, self.path))


@dataclass(frozen=True)
class Form:
    title: str
    columns: list[str]
    rows: dict[str, list[Cell | None]]


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def option_cells(pack: Pack) -> list[Cell]:
    cells = []
    for name, value in pack.options.model_dump().items():
        about = OptionsData.model_fields[name]
        words = ["true", "false"] if isinstance(value, bool) else choices(alternatives(about.annotation))
        cells.append(Cell(("options", name), name, _text(value), about.description or "", words))
    return cells


def forms(pack: Pack) -> list[Form]:
    """What the pack leaves empty is left out."""
    found = [
        _section(pack, "Weapons", "weapons", _keys("class", "damage") | NEEDS),
        _section(pack, "Missiles", "missiles", _keys("range", "shots", "damage")),
        _section(pack, "Armour", "armour", _keys("ac", "move")),
        *_class_forms(pack),
        _form(pack, "Monsters attacking, from hit dice", ("monsters", "attack"), MATRIX),
        _form(pack, "Monsters' saves, from hit dice", ("monsters", "saves"), SAVES),
        _section(pack, "Morale", "troops", _keys("stays_on")),
        _section(
            pack,
            "Bestiary",
            "creatures",
            _keys("hd") | {"HP dice": ("hp_dice",)} | _keys("ac", "damage", "move", "morale"),
        ),
        _natures(pack),
        _customs(pack),
        _form(pack, "Experience needed, by level", ("campaign", "xp"), {"XP": ()}),
    ]
    if pack.options.fantasy_table:
        against: Columns = {name.title(): ("against", name) for name in pack.data.fantasy}
        found.append(_section(pack, "Fantasy Combat Table", "fantasy", against))
    return [each for each in found if each.columns]


def _customs(pack: Pack) -> Form:
    """The pack's `[campaign]`."""
    title, customs = "Between fights", pack.data.campaign
    rows: dict[str, list[Cell | None]] = {
        label: [Cell(("campaign", key), f"{title}, {label}", _text(value), choices=_choices(value))]
        for key, label in CUSTOMS.items()
        if (value := getattr(customs, key, None)) is not None
    }
    return Form(title, ["Value"] * bool(rows), rows)


def _choices(value: Any) -> list[str]:
    return ["true", "false"] if isinstance(value, bool) else []


def _natures(pack: Pack) -> Form:
    title = "Bestiary: kinds and powers"
    columns = {"kinds": "Kinds", "powers": "Powers", "immune": "Immune to"}
    rows: dict[str, list[Cell | None]] = {}
    for name in pack.listed("creatures"):
        data = validated(CreatureData, pack.entry("creatures", name))
        lists = {"kinds": data.kinds, "powers": power_names(data), "immune": data.immune}
        rows[name] = [
            Cell(
                ("creatures", name, key), f"{title}, {name}, {columns[key]}", ", ".join(names), is_a_list=True
            )
            for key, names in lists.items()
        ]
    return Form(title, list(columns.values()), rows)


def _class_forms(pack: Pack) -> Iterator[Form]:
    every: Columns = {"Drops every": ("simple_saves", "every")}
    bonuses: Columns = {save.title(): ("saves", save) for save in ("fort", "ref", "will")}
    yield _form(
        pack, "Classes: hit die, and saves on 2d6", ("classes",), _keys("hit_die") | SIMPLE_SAVES | every
    )
    for name in pack.data.classes:
        title, root = name.title(), ("classes", name)
        by_level = _keys("hit_dice", "capability", "xp", "attack", "attacks", "deed", "actions", "threat")
        yield _form(pack, f"{title}: levels", (*root, "levels"), by_level | bonuses)
        yield _form(pack, f"{title}: d20 attacks, from level", (*root, "attack"), MATRIX)
        yield _form(pack, f"{title}: 2d6 attacks, from level", (*root, "simple_attack"), {"Bonus": ()})
        yield _form(pack, f"{title}: d20 saves, from level", (*root, "saves"), SAVES)


def _keys(*keys: str) -> Columns:
    return {key.upper() if len(key) == 2 else key.replace("_", " ").capitalize(): (key,) for key in keys}


def _section(pack: Pack, title: str, section: Section, columns: Columns) -> Form:
    """An entry shows what it takes from the one that it is like."""
    entries = {name: pack.filled(section, pack.table[section][name]) for name in pack.listed(section)}
    return _laid_out(title, (section,), entries, columns)


def _form(pack: Pack, title: str, root: KeyPath, columns: Columns) -> Form:
    return _laid_out(title, root, value_at(pack.table, root) or {}, columns)


def _laid_out(title: str, root: KeyPath, entries: TomlTable, columns: Columns) -> Form:
    def cell(row: str, column: str) -> Cell | None:
        value = value_at(entries[row], columns[column])
        if value is None or isinstance(value, list | dict):
            return None
        return Cell((*root, row, *columns[column]), f"{title}, {row}, {column}", _text(value))

    used = [column for column in columns if any(cell(row, column) for row in entries)]
    return Form(title, used, {row: [cell(row, column) for column in used] for row in entries})


def value_at(table: Any, path: KeyPath) -> Any:
    for key in path:
        if isinstance(table, list) and isinstance(key, int):
            table = table[key]
        else:
            table = table.get(key_in(table, key)) if isinstance(table, dict) else None
    return table


def cells_of(pack: Pack) -> dict[str, Cell]:
    rows = [row for form in forms(pack) for row in form.rows.values()]
    return {cell.key: cell for cell in [*option_cells(pack), *chain(*rows)] if cell is not None}


def changed_cells(pack: Pack, parent: Pack) -> list[tuple[str, str, str]]:
    """What, from and to, whether or not the options bring it into play."""
    before, after = cells_of(parent), cells_of(pack)
    both = [(before[key], cell) for key, cell in after.items() if key in before]
    return [(new.label, old.text, new.text) for old, new in both if old.text != new.text]
