"""Importing, and the library of creatures: the API and its page."""

from typing import Literal

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse
from pydantic import Base64Bytes, Field

from firstblow.errors import Refusal
from firstblow.importers.statblock import Scale, StatBlock
from firstblow.packs.creatures import Creatures
from firstblow.packs.loader import DEFAULT_PACK, load_pack, shipped_packs
from firstblow.referee.importing import Import, Imported, read_creatures
from firstblow.referee.table import shelves
from firstblow.views import bestiary, exports
from firstblow.web.bodies import Body
from firstblow.web.guard import InRoom, Referee, referee_seat
from firstblow.web.pages import page, seated, usual_pack
from firstblow.web.rendering import render
from firstblow.web.room import Room

MOST_SHOWN = 100
router = APIRouter(prefix="/api", tags=["The library"], dependencies=[Depends(referee_seat)])
pages = APIRouter(include_in_schema=False)


class Source(Body):
    text: str = ""
    file: Base64Bytes | None = Field(None, description="In Base64. It is read in place of the text.")
    rules: str = DEFAULT_PACK
    ac: Scale | None = Field(None, description="Which way armour classes run, where the format does not say.")
    keep: Literal["library", "party"] | None = None


async def _read(room: Room, source: Source) -> tuple[Import, list[StatBlock]]:
    pack, given = (
        load_pack(source.rules, room.table.folder),
        source.text if source.file is None else source.file,
    )
    read, blocks = await run_in_threadpool(read_creatures, given, pack, source.ac)
    if source.keep == "library":
        read.notes[:0] = shelves.shelve(room.table, blocks)
    elif source.keep == "party":
        read.notes[:0] = shelves.enrol(room.table, pack, source.rules, read.creatures)
    return read, blocks


@router.post("/import")
async def import_creatures(room: InRoom, source: Source) -> Import:
    """Read a paste or a file. Nothing is kept unless `keep` says where."""
    return (await _read(room, source))[0]


@router.get("/library")
async def library(room: InRoom, words: str = "", rules: str = DEFAULT_PACK) -> list[Imported]:
    """The first 100 creatures whose names hold those words, as that pack would play them."""
    found = shelves.search(room.table.campaign, words, MOST_SHOWN)
    return shelves.under(Creatures(load_pack(rules, room.table.folder)), found)


@router.delete("/library", status_code=204)
async def discard_creature(room: InRoom, name: str) -> None:
    """Delete a creature for good. Fights that have it keep their own."""
    shelves.discard(room.table, name)


@router.get("/library.{form}", response_class=PlainTextResponse)
async def export_library(room: InRoom, form: Literal["csv", "md"]) -> Response:
    """All of it, as CSV or as Markdown."""
    table = bestiary.bestiary_sheet(each.block for each in shelves.search(room.table.campaign, ""))
    text, kind = (exports.as_csv(table), "csv") if form == "csv" else (exports.as_markdown(table), "markdown")
    headers = {"Content-Disposition": f'attachment; filename="library.{form}"'}
    return PlainTextResponse(text, headers=headers, media_type=f"text/{kind}")


@pages.get("/library")
async def library_page(request: Request, room: InRoom) -> Response:
    seated(request, room, "referee")
    found = shelves.search(room.table.campaign, "", MOST_SHOWN)
    values = {"packs": shipped_packs(), "usual": usual_pack(room), "found": found, "most": MOST_SHOWN}
    return page(request, room, "referee", "parts/library.html", "The library", **values)


@pages.get("/part/library")
async def found_part(room: InRoom, _: Referee, words: str = "") -> Response:
    return render(
        "parts/found.html", found=shelves.search(room.table.campaign, words, MOST_SHOWN), most=MOST_SHOWN
    )


@pages.post("/part/import")
async def import_part(room: InRoom, _: Referee, source: Source) -> Response:
    try:
        read, blocks = await _read(room, source)
    except Refusal as refusal:
        return render("parts/import.html", error=str(refusal))
    return render("parts/import.html", error="", read=read, blocks=blocks, keep=source.keep, most=MOST_SHOWN)
