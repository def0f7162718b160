"""House rules made on a form: the cells of a pack that can be changed, and the small pack that the changes make."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from itertools import chain
from pathlib import Path
from typing import Any

import tomli_w

from firstblow.errors import Refusal, plain, unknown
from firstblow.packs.armoury import COLUMNS
from firstblow.packs.checks import check_pack
from firstblow.packs.documents import Document, KeyPath, Table, key_in, merged, placed
from firstblow.packs.loader import load_pack, shipped_packs
from firstblow.packs.options import OptionsData
from firstblow.packs.pack import Pack, Section
from firstblow.packs.prowess import SAVE_KINDS
from firstblow.packs.schema import PackData
from firstblow.packs.spelling import alternatives, choices, respelt
from firstblow.referee.lab.axes import read_value
from firstblow.store import saved_fight
from firstblow.views.pack_tables import ARMOUR_CLASSES, ARMOURS

Columns = dict[str, KeyPath]
MATRIX: Columns = {name: (place,) for place, name in enumerate(ARMOUR_CLASSES)} | {"THAC0": ()}
SAVES: Columns = {name.title(): (place,) for place, name in enumerate(SAVE_KINDS)}
SIMPLE_SAVES: Columns = {name.title(): ("simple_saves", "needs", name) for name in SAVE_KINDS}
NEEDS: Columns = {name: ("needs", column) for name, column in zip(ARMOURS, COLUMNS, strict=True)}


@dataclass(frozen=True)
class Cell:
    path: KeyPath
    label: str
    text: str
    meaning: str = ""
    choices: list[str] = field(default_factory=list)

    @property
    def key(self) -> str:
        return ".".join(map(str, self.path))


@dataclass(frozen=True)
class Form:
    title: str
    columns: list[str]
    rows: dict[str, list[Cell | None]]


@dataclass(frozen=True)
class HouseRules:
    base: Pack
    pack: Pack
    changes: Table  # over the base
    changed: list[tuple[str, str, str]]  # what, from and to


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
        _section(pack, "Bestiary", "creatures", _keys("hd", "ac", "damage", "move", "morale")),
    ]
    if pack.options.fantasy_table:
        against: Columns = {name.title(): ("against", name) for name in pack.data.fantasy}
        found.append(_section(pack, "Fantasy Combat Table", "fantasy", against))
    return [each for each in found if each.columns]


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
    entries = {name: pack.filled(section, entry) for name, entry in pack.table.get(section, {}).items()}
    return _laid_out(title, (section,), entries, columns)


def _form(pack: Pack, title: str, root: KeyPath, columns: Columns) -> Form:
    return _laid_out(title, root, _at(pack.table, root) or {}, columns)


def _laid_out(title: str, root: KeyPath, entries: Table, columns: Columns) -> Form:
    def cell(row: str, column: str) -> Cell | None:
        value = _at(entries[row], columns[column])
        if value is None or isinstance(value, list | dict):
            return None
        return Cell((*root, row, *columns[column]), f"{title}, {row}, {column}", _text(value))

    used = [column for column in columns if any(cell(row, column) for row in entries)]
    return Form(title, used, {row: [cell(row, column) for column in used] for row in entries})


def _at(table: Any, path: KeyPath) -> Any:
    for key in path:
        if isinstance(table, list) and isinstance(key, int):
            table = table[key]
        else:
            table = table.get(key_in(table, key)) if isinstance(table, dict) else None
    return table


def house_rules(base: Pack, typed: Mapping[str, str], name: str) -> HouseRules:
    """`typed` holds text by each cell's key."""
    rows = [row for form in forms(base) for row in form.rows.values()]
    cells = {cell.key: cell for cell in [*option_cells(base), *chain(*rows)] if cell is not None}
    changes: Table = {}
    changed = []
    for key, text in typed.items():
        if key not in cells:
            raise unknown("cell", key, cells)
        cell, text = cells[key], text.strip()
        if text != cell.text:
            keeps_text = cell.choices and "true" not in cell.choices
            value = text if keeps_text else read_value(text)
            changes = merged(changes, _nested(merged(base.table, changes), cell.path, value))
            changed.append((cell.label, cell.text, text))
    with placed([]):
        pack = Pack(name, merged(base.table, respelt(PackData, changes)))
        check_pack(pack)
    return HouseRules(base, pack, changes, changed)


def _nested(table: Table, path: KeyPath, value: Any) -> Table:
    """A list replaces its parent's, so a change to one number carries its whole row."""
    if isinstance(path[-1], int):
        row = list(_at(table, path[:-1]))
        row[path[-1]] = value
        path, value = path[:-1], row
    nested: Table = reduce(lambda inner, key: {key: inner}, reversed(path), value)
    return nested


def file_name(title: str) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", title.casefold().removesuffix(".toml")))[:60]
    if not stem or plain(stem) in map(plain, shipped_packs()):
        raise Refusal("give the house rules a name of their own, with a letter or a digit in it")
    return f"{stem}.toml"


def save(folder: Path, rules: str, typed: Mapping[str, str], title: str) -> str:
    """Returns the file's name. It replaces a file only to amend it, and only if no comment would be lost."""
    name = file_name(title)
    path, house = folder / name, house_rules(load_pack(rules, folder), typed, Path(name).stem)
    if not house.changed:
        raise Refusal("nothing has been changed")
    own: Table = {"title": " ".join(title.split()), "parent": rules}
    if path.exists():
        document = Document.read(path) if name == rules else None
        if document is None or document.text != tomli_w.dumps(document.table):
            why = "there is already a file" if document is None else "this would lose what is hand-written in"
            raise Refusal(f"{why} {name}; choose another name")
        own = document.table
    saved_fight.write(path, tomli_w.dumps(merged(own, house.changes)))
    return name


def own_packs(folder: Path) -> dict[str, Table]:
    """The files there that name a parent."""
    return {
        path.name: table
        for path, table in _tables(sorted(folder.glob("*.toml")))
        if key_in(table, "parent") in table
    }


def _tables(paths: Iterable[Path]) -> Iterator[tuple[Path, Table]]:
    for path in filter(Path.is_file, paths):
        with suppress(Refusal):
            yield path, Document.read(path).table
