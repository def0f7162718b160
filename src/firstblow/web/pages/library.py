"""The Library page."""

from fastapi import APIRouter, Response

from firstblow.referee.table import rulebooks, shelves
from firstblow.web.api.library import MOST_SHOWN, Source, take_in
from firstblow.web.guard import REFEREE_ONLY, InRoom
from firstblow.web.pages.frame import RefereesFrame
from firstblow.web.rendering import render

router = APIRouter(dependencies=REFEREE_ONLY)


@router.get("/library")
async def library_page(frame: RefereesFrame, room: InRoom) -> Response:
    return frame.show(
        "library",
        "The library",
        packs=rulebooks.at_hand(room.table.folder),
        rules=rulebooks.usual(room.table),
        found=shelves.search(room.table.campaign, "", MOST_SHOWN),
        most=MOST_SHOWN,
    )


@router.get("/part/library")
async def found(room: InRoom, words: str = "") -> Response:
    return render(
        "parts/found.html", found=shelves.search(room.table.campaign, words, MOST_SHOWN), most=MOST_SHOWN
    )


@router.post("/part/import")
async def imported(room: InRoom, source: Source) -> Response:
    read, blocks = await take_in(room, source)
    return render("parts/import.html", read=read, blocks=blocks, keep=source.keep, most=MOST_SHOWN)
