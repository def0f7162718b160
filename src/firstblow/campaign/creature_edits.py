"""Changing a creature of the library. What is typed is read as a spreadsheet's cells are."""

import csv
import io
from dataclasses import asdict, dataclass, replace

from pydantic import ConfigDict, with_config

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.creature_library import specimen_named
from firstblow.encounters.pasted import playable
from firstblow.errors import Refusal, plain
from firstblow.importers.statblock import StatBlock
from firstblow.importers.uploads import read_anything
from firstblow.packs.resolve.creatures import Creatures
from firstblow.store.records import Specimen
from firstblow.values import one_line
from firstblow.views.sheets import bestiary

# By key, its column and the fields of a block that the column gives. The first of those must come out.
COLUMNS = {
    "ac": ("AC", ("ac",)),
    "hd": ("HD", ("hd", "hd_bonus", "hp_dice")),
    "hp": ("HP", ("hp",)),
    "attacks": ("Attacks", ("attacks",)),
    "move": ("Move", ("speeds", "move", "fly")),
    "morale": ("Morale", ("morale",)),
    "specials": ("Special", ("specials", "defences")),
}
NEEDED = ("ac", "hd")
AS_PRINTED_IN_FIFTH = ("attacks", "move")  # these have figures that no cell holds


@with_config(ConfigDict(extra="forbid"))
@dataclass
class CreatureChange:
    """Each is text, as a stat block prints it. What is left out stays as it is."""

    name: str | None = None
    ac: str | int | None = None
    hd: str | int | None = None
    hp: str | int | None = None
    attacks: str | None = None
    move: str | None = None
    morale: str | int | None = None
    specials: str | None = None
    notes: str | None = None


def cells_of(block: StatBlock) -> dict[str, str]:
    """All that can be changed, as it stands."""
    row = dict(zip(bestiary.HEADINGS, bestiary.row_of(block), strict=True)) | {"AC": block.ac}
    fixed = AS_PRINTED_IN_FIFTH if block.dialect == "5e" else ()
    cells = {key: row[column] for key, (column, _) in COLUMNS.items() if key not in fixed}
    named = {"name": block.name} | cells | {"notes": block.notes}
    return {key: "" if value is None else str(value) for key, value in named.items()}


def revise(campaign: OpenCampaign, name: str, change: CreatureChange) -> Specimen:
    """Fights that have it keep their own."""
    with campaign.change():
        old = specimen_named(campaign, name)
        given = {key: " ".join(str(text).split()) for key, text in asdict(change).items() if text is not None}
        cells, block = cells_of(old.block), old.block
        for key, text in given.items():
            if key not in cells:
                raise Refusal(
                    f"a fifth-edition creature's {key} cannot be changed here; import its block again"
                )
            if text != " ".join(cells[key].split()):
                block = _with(block, key, text)
        new = Specimen(plain(block.name), block)
        if new.id != old.id and campaign.rows.creature(new.id) is not None:
            raise Refusal(f'the library already has "{block.name}"')
        playable(Creatures(campaign.pack()), block, [])
        campaign.rows.drop(old)
        campaign.rows.put(new)
    return new


def _with(block: StatBlock, key: str, text: str) -> StatBlock:
    if key == "notes":
        return replace(block, notes=text)
    if key == "name":
        if not plain(text):
            raise Refusal("a creature needs a name")
        return replace(block, name=one_line(text, 70))
    column, fields = COLUMNS[key]
    read = _read(column, text, block)
    if read is None or (getattr(read, fields[0]) in (None, (), {}) if text else key in NEEDED):
        raise Refusal(f'"{text}" cannot be read as {column}' if text else f"a creature needs its {column}")
    if not text and key == "hp" and block.dialect == "5e":
        raise Refusal("a fifth-edition creature needs its hit points")
    own = {name: read.ac if name == key == "ac" else each for name, each in block.member_keys.items()}
    return replace(block, member_keys=own, **{field: getattr(read, field) for field in fields})


def _read(column: str, text: str, block: StatBlock) -> StatBlock | None:
    armour = "AAC" if block.ac_scale == "ascending" else "AC"
    row = {"Name": "Figure", armour: "9", "HD": "1"} | {armour if column == "AC" else column: text}
    file = io.StringIO()
    csv.writer(file).writerows([row.keys(), row.values()])
    try:
        return read_anything(file.getvalue(), False).blocks[0]
    except Refusal:
        return None
