"""The API of the campaign: its fights and its party. All of it is the referee's."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse

from firstblow.packs.loader import load_pack, shipped_packs
from firstblow.referee.lab.house_rules import own_packs
from firstblow.referee.suggesting import Suggestion, suggest
from firstblow.referee.table import characters, fights
from firstblow.referee.table.crib import Crib, crib
from firstblow.referee.table.fights import FightListing
from firstblow.referee.table.party import CharacterSheet, sheet_of
from firstblow.referee.table.preparing import Preview, Setup
from firstblow.views import log
from firstblow.views.field import field_sheet
from firstblow.views.roster import roster_sheet
from firstblow.views.scene import LogLine
from firstblow.web.guard import InRoom, referee_seat

router = APIRouter(prefix="/api", tags=["The campaign"], dependencies=[Depends(referee_seat)])


@router.get("/packs")
async def packs(room: InRoom) -> dict[str, str]:
    """The names and titles of the shipped packs, and of those in the campaign's folder."""
    own = {name: str(table.get("title", "")) for name, table in own_packs(room.table.folder).items()}
    return {name: load_pack(name).data.title for name in shipped_packs()} | own


@router.get("/fights")
async def list_fights(room: InRoom) -> list[FightListing]:
    """Every fight: prepared, open, paused or finished."""
    return [fights.listing(room.table, card) for card in room.table.cards.values()]


@router.post("/preview")
async def preview(room: InRoom, setup: Setup) -> Preview:
    """How the foes would be read. Nothing is kept."""
    return fights.preview(room.table, setup)


@router.post("/suggestion")
async def suggestion(room: InRoom, setup: Setup) -> Suggestion:
    """The scale that suits that fight, and why. Nothing is kept."""
    return await run_in_threadpool(suggest, fights.roster_to_try(room.table, setup))


@router.post("/fights")
async def prepare(room: InRoom, setup: Setup, start: Annotated[bool, Query()] = False) -> FightListing:
    """Prepare a fight, and with `start` begin it at once."""
    return fights.prepare(room.table, setup, start)


@router.post("/fights/pause", status_code=204)
async def pause(room: InRoom) -> None:
    """Take the open fight off the table and the players' screens. It is kept as it is."""
    fights.pause(room.table)


@router.post("/fights/{id}/open")
async def open_fight(room: InRoom, id: str) -> FightListing:
    """Start a prepared fight, or go back to one. The fight that was open is paused."""
    return fights.open_fight(room.table, id)


@router.delete("/fights/{id}", status_code=204)
async def discard(room: InRoom, id: str) -> None:
    """Delete a fight for good. The party keeps its wounds."""
    fights.discard(room.table, id)


@router.get("/fights/{id}/log")
async def whole_log(room: InRoom, id: str) -> list[LogLine]:
    """The whole log, in sentences."""
    return room.table.sitting_of(id).log()


@router.get("/fights/{id}/log.md", response_class=PlainTextResponse)
async def markdown_log(room: InRoom, id: str) -> PlainTextResponse:
    """The whole log and the roster, as Markdown."""
    sitting = room.table.sitting_of(id)
    card = sitting.card
    fight = sitting.bout.fight
    text = log.markdown(card.title, card.rules, sitting.log(), [field_sheet(fight), roster_sheet(fight)])
    name = "-".join(re.findall(r"[a-z0-9]+", card.title.lower()))[:60] or "fight"
    headers = {"Content-Disposition": f'attachment; filename="{name}.md"'}
    return PlainTextResponse(text, headers=headers, media_type="text/markdown")


@router.get("/fights/{id}/sheet")
async def sheet(room: InRoom, id: str) -> Crib:
    """The roster and the numbers that this fight needs, as on the printed sheet."""
    return crib(fights.bout_for_sheet(room.table, id))


@router.get("/party")
async def party(room: InRoom) -> list[CharacterSheet]:
    """The campaign's characters, with the hit points that they have now."""
    return [sheet_of(character) for character in room.table.characters.values()]


@router.post("/party")
async def add_character(room: InRoom, sheet: CharacterSheet) -> CharacterSheet:
    """Add a character."""
    return characters.write_up(room.table, sheet)


@router.post("/party/heal", status_code=204)
async def heal_all(room: InRoom) -> None:
    """Bring every living character back to full hit points."""
    characters.heal_all(room.table)


@router.put("/party/{id}")
async def change_character(room: InRoom, id: str, sheet: CharacterSheet) -> CharacterSheet:
    """Rewrite a character. A fight that has started keeps the figure that it has."""
    return characters.write_up(room.table, sheet, id)


@router.delete("/party/{id}", status_code=204)
async def dismiss(room: InRoom, id: str) -> None:
    """Delete a character for good."""
    characters.dismiss(room.table, id)
