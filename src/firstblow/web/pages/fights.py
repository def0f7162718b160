"""The Fights page: setting one up, the list of them, and a fight's sheet."""

from fastapi import APIRouter, Response

from firstblow.errors import Refusal
from firstblow.model.words import Scale
from firstblow.referee.table import characters, fights, rulebooks
from firstblow.referee.table.crib import crib
from firstblow.referee.table.preparing import FIGHT_FILE, Setup
from firstblow.web.api.fights import suggest_scale
from firstblow.web.guard import REFEREE_ONLY, InRoom
from firstblow.web.pages.frame import RefereesFrame
from firstblow.web.rendering import render

router = APIRouter(dependencies=REFEREE_ONLY)


@router.get("/fights")
async def fights_page(frame: RefereesFrame, room: InRoom, foes: str = "", rules: str = "") -> Response:
    return frame.show(
        "fights",
        "Fights",
        foes=foes,
        fights=fights.listings(room.table),
        packs=rulebooks.at_hand(room.table.folder),
        rules=rules or rulebooks.usual(room.table),
        party=characters.sheets(room.table),
    )


@router.post("/part/preview")
async def preview(room: InRoom, setup: Setup) -> Response:
    return render("parts/preview.html", preview=fights.preview(room.table, setup), hidden=setup.hidden)


@router.post("/part/suggestion")
async def suggestion(room: InRoom, setup: Setup) -> Response:
    """A battle of figures that were typed one by one is not offered, since its units would have to be typed anew."""
    try:
        found = await suggest_scale(room, setup)
    except Refusal:
        return Response()
    offered = found.scale not in (setup.scale, Scale.MASS) and not FIGHT_FILE.search(setup.foes)
    return render("parts/suggestion.html", found=found, offered=offered)


@router.get("/fights/{id}/sheet")
async def sheet(room: InRoom, id: str) -> Response:
    return render(
        "paper/fight.html", card=room.table.card(id), crib=crib(fights.bout_for_sheet(room.table, id))
    )
