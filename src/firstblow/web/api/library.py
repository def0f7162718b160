"""Importing, and the library of creatures."""

from typing import Literal

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse
from pydantic import Base64Bytes, Field

from firstblow.importers.statblock import Scale, StatBlock
from firstblow.packs.creatures import Creatures
from firstblow.packs.loader import DEFAULT_PACK, load_pack
from firstblow.referee.importing import Import, Imported, read_creatures
from firstblow.referee.table import shelves
from firstblow.views import bestiary, exports
from firstblow.web.api.bodies import Body
from firstblow.web.guard import REFEREE_ONLY, InRoom
from firstblow.web.rendering import download
from firstblow.web.room import Room

MOST_SHOWN = 100
router = APIRouter(prefix="/api", tags=["The library"], dependencies=REFEREE_ONLY)


class Source(Body):
    text: str = ""
    file: Base64Bytes | None = Field(None, description="In Base64. It is read in place of the text.")
    rules: str = DEFAULT_PACK
    ac: Scale | None = Field(None, description="Which way armour classes run, where the format does not say.")
    keep: Literal["library", "party"] | None = None


async def take_in(room: Room, source: Source) -> tuple[Import, list[StatBlock]]:
    pack = load_pack(source.rules, room.table.folder)
    given = source.text if source.file is None else source.file
    read, blocks = await run_in_threadpool(read_creatures, given, pack, source.ac)
    if source.keep == "library":
        read.notes[:0] = shelves.shelve(room.table, blocks)
    elif source.keep == "party":
        read.notes[:0] = shelves.enrol(room.table, pack, source.rules, read.creatures)
    return read, blocks


@router.post("/import")
async def import_creatures(room: InRoom, source: Source) -> Import:
    """Read a paste or a file. Nothing is kept unless `keep` says where."""
    return (await take_in(room, source))[0]


@router.get("/library")
async def search_library(room: InRoom, words: str = "", rules: str = DEFAULT_PACK) -> list[Imported]:
    """The first 100 creatures whose names hold those words, as that pack would play them."""
    found = shelves.search(room.table.campaign, words, MOST_SHOWN)
    return shelves.under(Creatures(load_pack(rules, room.table.folder)), found)


@router.delete("/library", status_code=204)
async def delete_creature(room: InRoom, name: str) -> None:
    """Delete a creature for good. Fights that have it keep their own."""
    shelves.discard(room.table, name)


@router.get("/library.{format}", response_class=PlainTextResponse)
async def export_library(room: InRoom, format: Literal["csv", "md"]) -> Response:
    """All of it, as CSV or as Markdown."""
    table = bestiary.bestiary_sheet(each.block for each in shelves.search(room.table.campaign, ""))
    if format == "csv":
        return download(exports.as_csv(table), "library.csv", "text/csv")
    return download(exports.as_markdown(table), "library.md", "text/markdown")
