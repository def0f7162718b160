"""The party's marching order."""

from fastapi import APIRouter
from pydantic import Field

from firstblow.campaign.party.marching_order import MarchingOrder, arrange, marching_order
from firstblow.play.requests import NameList
from firstblow.web.api.bodies import Body
from firstblow.web.auth import REFEREE_ONLY, InApp

router = APIRouter(prefix="/api", tags=["The party"], dependencies=REFEREE_ONLY)


class Arrangement(Body):
    front: NameList = Field([])
    rear: NameList = Field([])


@router.get("/marching-order")
async def show_marching_order(app: InApp) -> MarchingOrder:
    """Who marches in front and who in the rear, with the foremost first."""
    return marching_order(app.campaign)


@router.post("/marching-order")
async def change_marching_order(app: InApp, body: Arrangement) -> MarchingOrder:
    """Arrange the party. Those who are not named stay in their own line, after those who are."""
    return arrange(app.campaign, body.front, body.rear)
