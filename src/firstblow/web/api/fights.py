"""The campaign's fights: setting them up, opening them, and their logs."""

from dataclasses import dataclass

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from firstblow.campaign.fights import catalogue
from firstblow.campaign.fights.catalogue import FightListing
from firstblow.campaign.fights.preview import Preview
from firstblow.campaign.fights.setup import Setup
from firstblow.campaign.open_fight.open_fight import OpenFight
from firstblow.lab.suggest_scale import Suggestion, suggest
from firstblow.views.battlefield import field_sheet
from firstblow.views.roster import roster_sheet
from firstblow.views.scene import LogLine
from firstblow.views.sheets import exports
from firstblow.web.auth import REFEREE_ONLY, InApp
from firstblow.web.rendering import download, file_stem

router = APIRouter(prefix="/api", tags=["Fights"], dependencies=REFEREE_ONLY)


@dataclass
class NewFight(Setup):
    """With `start` it begins at once, and the fight that was open is paused."""

    start: bool = False


@router.get("/fights")
async def list_fights(app: InApp) -> list[FightListing]:
    """Every fight: prepared, open, paused or finished."""
    return catalogue.listings(app.campaign)


@router.post("/fights")
async def prepare_fight(app: InApp, setup: NewFight) -> FightListing:
    """Prepare a fight, or start it."""
    return await app.lock.holding(lambda: catalogue.prepare(app.campaign, setup, setup.start))


@router.get("/fights/{id}/setup")
async def setup_of(app: InApp, id: str) -> Setup:
    """A prepared fight, as it was typed."""
    return catalogue.setup_of(app.campaign, id)


@router.put("/fights/{id}")
async def change_fight(app: InApp, id: str, setup: NewFight) -> FightListing:
    """Set a prepared fight up afresh, and perhaps start it."""
    return await app.lock.holding(lambda: catalogue.prepare(app.campaign, setup, setup.start, id))


@router.post("/fights/preview")
async def preview_fight(app: InApp, setup: Setup) -> Preview:
    """How the foes would be read. Nothing is kept."""
    return await app.reading(lambda campaign: catalogue.preview(campaign, setup))


@router.post("/fights/suggest")
async def suggest_scale(app: InApp, setup: Setup) -> Suggestion:
    """The scale that suits that fight, and why. Nothing is kept."""
    return await app.reading(lambda campaign: suggest(catalogue.roster_to_try(campaign, setup)))


@router.post("/fights/{id}/open")
async def resume_fight(app: InApp, id: str) -> FightListing:
    """Start a prepared fight, or go back to one. The fight that was open is paused."""
    return await app.lock.holding(lambda: catalogue.resume_fight(app.campaign, id)[0])


@router.post("/fights/{id}/pause")
async def pause_fight(app: InApp, id: str) -> FightListing:
    """Take it off the table and the players' screens, if it is there. It is kept as it is."""
    return catalogue.pause(app.campaign, id)


@router.delete("/fights/{id}", status_code=204)
async def delete_fight(app: InApp, id: str) -> None:
    """Delete a fight for good. The party keeps its wounds."""
    catalogue.discard(app.campaign, id)


@router.get("/fights/{id}/log")
async def whole_log(app: InApp, id: str) -> list[LogLine]:
    """The whole log, in sentences."""
    return await app.lock.holding(lambda: app.campaign.started_fight(id).state.log_lines())


@router.get("/fights/{id}/log.md", response_class=PlainTextResponse)
async def markdown_log(app: InApp, id: str) -> Response:
    """The whole log and the roster, as Markdown."""
    return await app.lock.holding(lambda: _markdown_log(app.campaign.started_fight(id)))


def _markdown_log(open_fight: OpenFight) -> Response:
    card, state = open_fight.card, open_fight.state
    text = exports.log_as_markdown(
        card.title,
        card.rules,
        state.log_lines(),
        [field_sheet(state.fight), roster_sheet(state.fight, state.hidden)],
    )
    name = file_stem(card.title) or "fight"
    return download(text, f"{name}.md", "text/markdown")
