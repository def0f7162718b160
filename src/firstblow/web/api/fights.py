"""The campaign's fights, and the packs that they can be played under."""

import re
from dataclasses import dataclass

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse

from firstblow.referee.suggesting import Suggestion, suggest
from firstblow.referee.table import fights, rulebooks
from firstblow.referee.table.fights import FightListing
from firstblow.referee.table.preparing import Setup
from firstblow.referee.table.previewing import Preview
from firstblow.referee.table.rulebooks import Rulebook
from firstblow.views import exports
from firstblow.views.field import field_sheet
from firstblow.views.roster import roster_sheet
from firstblow.views.scene import LogLine
from firstblow.web.guard import REFEREE_ONLY, InRoom
from firstblow.web.rendering import download

router = APIRouter(prefix="/api", tags=["Fights"], dependencies=REFEREE_ONLY)


@dataclass
class NewFight(Setup):
    """With `start` it begins at once, and the fight that was open is paused."""

    start: bool = False


@router.get("/packs")
async def list_packs(room: InRoom) -> list[Rulebook]:
    """The shipped packs, and those in the campaign's folder."""
    return rulebooks.at_hand(room.table.folder)


@router.get("/fights")
async def list_fights(room: InRoom) -> list[FightListing]:
    """Every fight: prepared, open, paused or finished."""
    return fights.listings(room.table)


@router.post("/fights")
async def prepare_fight(room: InRoom, setup: NewFight) -> FightListing:
    """Prepare a fight, or start it."""
    return fights.prepare(room.table, setup, setup.start)


@router.post("/fights/preview")
async def preview_fight(room: InRoom, setup: Setup) -> Preview:
    """How the foes would be read. Nothing is kept."""
    return fights.preview(room.table, setup)


@router.post("/fights/suggest")
async def suggest_scale(room: InRoom, setup: Setup) -> Suggestion:
    """The scale that suits that fight, and why. Nothing is kept."""
    return await run_in_threadpool(suggest, fights.roster_to_try(room.table, setup))


@router.post("/fights/{id}/open")
async def open_fight(room: InRoom, id: str) -> FightListing:
    """Start a prepared fight, or go back to one. The fight that was open is paused."""
    return fights.open_fight(room.table, id)


@router.post("/fights/{id}/pause")
async def pause_fight(room: InRoom, id: str) -> FightListing:
    """Take it off the table and the players' screens, if it is there. It is kept as it is."""
    return fights.pause(room.table, id)


@router.delete("/fights/{id}", status_code=204)
async def delete_fight(room: InRoom, id: str) -> None:
    """Delete a fight for good. The party keeps its wounds."""
    fights.discard(room.table, id)


@router.get("/fights/{id}/log")
async def whole_log(room: InRoom, id: str) -> list[LogLine]:
    """The whole log, in sentences."""
    return room.table.sitting_of(id).bout.log_lines()


@router.get("/fights/{id}/log.md", response_class=PlainTextResponse)
async def markdown_log(room: InRoom, id: str) -> Response:
    """The whole log and the roster, as Markdown."""
    sitting = room.table.sitting_of(id)
    card, bout = sitting.card, sitting.bout
    text = exports.log_as_markdown(
        card.title, card.rules, bout.log_lines(), [field_sheet(bout.fight), roster_sheet(bout.fight)]
    )
    name = "-".join(re.findall(r"[a-z0-9]+", card.title.lower()))[:60] or "fight"
    return download(text, f"{name}.md", "text/markdown")
