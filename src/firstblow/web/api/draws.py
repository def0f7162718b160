"""Random tables, and the map that hunts are dealt from."""

from fastapi import APIRouter
from pydantic import Field

from firstblow.campaign import draws
from firstblow.play.requests import Name
from firstblow.prep.hunts import Hunt
from firstblow.prep.random_tables import Draw
from firstblow.prep.region_map import MAP_PACK, Map, map_of
from firstblow.prep.travel import Day
from firstblow.store.hunt_records import KeptHunt
from firstblow.web.api.bodies import Body, PackOrGame
from firstblow.web.auth import REFEREE_ONLY, InApp

router = APIRouter(prefix="/api", tags=["Random tables"], dependencies=REFEREE_ONLY)


class Rules(Body):
    rules: PackOrGame = ""


class Rolled(Rules):
    dice: list[int] = Field([], description="Totals rolled at the table, one for each roll in turn.")
    ask: bool = Field(
        False, description="If more rolls are needed, keep nothing, and name the next in a refusal."
    )


class Drawing(Rolled):
    table: Name
    unseen: bool = Field(False, description="Skip what such draws have had before.")


class Journey(Rolled):
    terrain: Name


class NewMap(Body):
    rules: str = MAP_PACK
    seed: int | None = Field(None, ge=0, le=2**32)


@router.post("/draws")
async def draw(app: InApp, body: Drawing) -> Hunt | Draw:
    """Draw on a random table. A hunt is dealt to suit the party, and goes in the guild's record."""
    return await app.lock.holding(
        lambda: draws.draw_for(
            app.campaign, body.rules, body.table, app.dice, body.dice, body.unseen, body.ask
        )
    )


@router.get("/hunts")
async def hunts(app: InApp) -> list[KeptHunt]:
    """The guild's record of the hunts on the campaign's map, from the latest."""
    return draws.hunts_on_the_map(app.campaign)


@router.post("/travel")
async def travel(app: InApp, body: Journey) -> Day:
    """A day's travel: skills, the check for the terrain, the encounter, surprise and distance."""
    return draws.travel_for(app.campaign, body.rules, body.terrain, app.dice, body.dice, body.ask)


@router.post("/draws/forget", status_code=204)
async def forget_draws(app: InApp, body: Rules) -> None:
    """Let a pack's tables start afresh."""
    draws.forget_draws(app.campaign, body.rules)


@router.get("/map")
async def campaign_map(app: InApp, rules: str = MAP_PACK) -> Map:
    """The campaign's map under that pack."""
    return map_of(app.campaign.pack(rules), draws.map_seed(app.campaign))


@router.post("/map")
async def new_map(app: InApp, body: NewMap) -> Map:
    """Draw another map, and keep it."""
    seed = app.dice.below(1_000_000) if body.seed is None else body.seed
    chart = map_of(app.campaign.pack(body.rules), seed)
    draws.keep_map(app.campaign, seed)
    return chart
