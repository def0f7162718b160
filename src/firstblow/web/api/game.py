"""The campaign's game, and the packs that it can be played under."""

from dataclasses import dataclass

from fastapi import APIRouter

from firstblow.campaign import house_packs
from firstblow.campaign.game import choose_game
from firstblow.campaign.packs import Rulebook
from firstblow.play.requests import Name
from firstblow.web.api.bodies import Body
from firstblow.web.api.tidings import Tidings, tidings_of
from firstblow.web.auth import REFEREE_ONLY, InApp

router = APIRouter(prefix="/api", tags=["The game"], dependencies=REFEREE_ONLY)


@dataclass
class Game:
    """Until one is `chosen`, it is the default."""

    rules: str
    chosen: bool


class NewGame(Body):
    rules: Name


@router.get("/game")
async def game(app: InApp) -> Game:
    """The pack that is the default for characters, fights, imports and draws."""
    return Game(app.campaign.game, bool(app.campaign.chosen_game))


@router.post("/game")
async def change_game(app: InApp, body: NewGame) -> Tidings:
    """Choose the game. A ready party that is untouched gives way to that game's."""
    return tidings_of(app, lambda: choose_game(app.campaign, body.rules))


@router.get("/packs")
async def list_packs(app: InApp) -> list[Rulebook]:
    """The shipped packs, the campaign's own, and those in its folder."""
    return app.campaign.packs.at_hand()


@router.delete("/packs/{name}", status_code=204)
async def delete_pack(app: InApp, name: str) -> None:
    """Delete a pack that the campaign keeps and does not use. A file of that name is left alone."""
    house_packs.forget(app.campaign, name)
