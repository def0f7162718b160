"""Choosing a class, which a player may do as well as the referee."""

from fastapi import APIRouter
from pydantic import Field

from firstblow.campaign.party import funnel
from firstblow.play.requests import Name, Small
from firstblow.seats.permissions import own_character
from firstblow.web.api.bodies import Body
from firstblow.web.api.tidings import Tidings, tidings_of, told_to
from firstblow.web.auth import InApp, Playing

router = APIRouter(prefix="/api", tags=["The party"])


class ChosenClass(Body):
    character_class: Name
    hit_die: Small | None = Field(
        None, description="As rolled at the table; by default the program rolls it."
    )


@router.post("/party/{id}/class")
async def choose_class(app: InApp, seat: Playing, id: str, body: ChosenClass) -> Tidings:
    """Give a class to one of level 0 who has earned a level. A player may, for the seat's own."""
    id = own_character(app.campaign, seat, id).id
    tidings = tidings_of(
        app, lambda: funnel.choose_class(app.campaign, id, body.character_class, app.dice, body.hit_die)
    )
    return told_to(seat, tidings)
