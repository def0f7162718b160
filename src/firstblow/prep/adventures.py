"""An adventure, and its file."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import tomli_w
from pydantic import BaseModel, ConfigDict, Field

from firstblow.encounters.field_types import OPEN, Width
from firstblow.encounters.schema import SideData
from firstblow.importers.modules.keys import check_room_count
from firstblow.packs.toml.document import Document, TomlTable, placed, under
from firstblow.packs.toml.validation import validated
from firstblow.prep.imports import Imported
from firstblow.store.adventure_records import KeptAdventure, KeptRoom, Resident


@dataclass(frozen=True)
class Occupant(Imported):
    words: str  # those of the module that it came from
    source: str  # inline, elsewhere, library, bestiary or file
    guesses: list[str]
    roll: str = ""  # that brings a wandering monster, as "1-4"


@dataclass
class Room:
    key: str
    name: str
    text: str
    creatures: list[Occupant]
    width: int | str | None = None  # figures abreast, or feet as "10 ft"
    treasure: int | None = None  # in gold pieces
    side: TomlTable = field(default_factory=dict)  # its keys other than `members`


@dataclass
class Adventure:
    title: str
    rules: str
    rooms: list[Room]
    wandering: list[Occupant]
    notes: list[str]
    options: TomlTable = field(default_factory=dict)
    party: TomlTable = field(default_factory=dict)
    wandering_chance: int = 1  # in 6
    wandering_dice: str = ""  # by default one die, as large as the table


class RoomData(BaseModel):
    """Its other keys are a side's."""

    model_config = ConfigDict(extra="allow")
    key: str | int
    name: str = ""
    text: str = ""
    width: Width | None = None
    treasure: int | None = Field(None, ge=0)


class AdventureData(BaseModel):
    model_config = ConfigDict(extra="forbid")
    title: str = ""
    rules: str | None = None
    options: TomlTable = {}
    party: TomlTable = {}
    wandering: list[str | TomlTable] = []
    wandering_chance: int = Field(1, ge=1, le=6)
    wandering_dice: str = ""
    room: list[RoomData]


def read_adventure_file(document: Document) -> AdventureData:
    with placed([document]):
        data = validated(AdventureData, document.table)
        check_room_count(len(data.room))
        with under("party"):
            validated(SideData, {"name": "Party"} | data.party)
        for at, room in enumerate(data.room):
            with under("room", at):
                validated(SideData, {"name": "Room"} | (room.model_extra or {}))
    return data


def width_in_words(width: int | str | None) -> str:
    return (
        f"{width} abreast" if isinstance(width, int) else f"{width} wide" if width not in (None, OPEN) else ""
    )


def as_toml(adventure: Adventure) -> str:
    rooms = [room_table(room, [each.member for each in room.creatures]) for room in adventure.rooms]
    return file_text(adventure, adventure.wandering, rooms)


def room_table(room: Room | KeptRoom, members: list[TomlTable]) -> TomlTable:
    own = {"name": room.name, "text": room.text, "width": room.width, "treasure": room.treasure}
    return {"key": room.key} | _given(own | room.side | {"members": members})


def file_text(
    adventure: Adventure | KeptAdventure, wandering: Sequence[Occupant | Resident], rooms: list[TomlTable]
) -> str:
    table = {
        "title": adventure.title,
        "rules": adventure.rules,
        "options": adventure.options,
        "party": adventure.party,
        "wandering": [_given({"roll": each.roll}) | each.member for each in wandering],
        "wandering_chance": None if adventure.wandering_chance == 1 else adventure.wandering_chance,
        "wandering_dice": adventure.wandering_dice,
    }
    return tomli_w.dumps(_given(table) | {"room": rooms}, multiline_strings=True)


def _given(table: TomlTable) -> TomlTable:
    return {key: value for key, value in table.items() if value not in (None, "", [], {})}
