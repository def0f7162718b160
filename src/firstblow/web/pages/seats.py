"""The Players page, and a player's way from its QR code to a seat."""

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from markupsafe import Markup
from pydantic import Field

from firstblow.play.requests import NameList
from firstblow.seats.tokens import NoSeat
from firstblow.web.api.bodies import Body
from firstblow.web.api.seats import link_to
from firstblow.web.auth import HOME_PAGES, InApp, Playing, seat_of, sign_in
from firstblow.web.pages.frame import RefereesFrame
from firstblow.web.rendering import render

router = APIRouter()


class Claiming(Body):
    characters: NameList = Field([])


class Joining(Claiming):
    key: str
    name: str = Field("", max_length=300)


@router.get("/players")
async def seats_page(request: Request, frame: RefereesFrame, app: InApp) -> Response:
    invitation = link_to(request, app, "/join", app.seating.invitation)
    return frame.show(
        "players",
        "Players",
        seats=app.campaign.seats.values(),
        names_played=app.seating.names_played,
        own=frame.seat,
        lan=app.address.lan is not None,
        invitation=invitation,
        code=Markup(segno.make(invitation, error="m").svg_inline(border=3, light="#fff", omitsize=True)),
    )


@router.get("/join")
async def join_page(request: Request, app: InApp, key: str = "") -> Response:
    try:
        seat_of(request, app, "player")
    except NoSeat:
        app.seating.check_invited(key)
        return render("join.html", key=key, claims=app.seating.claims())
    return RedirectResponse(HOME_PAGES["player"], 303)


@router.post("/part/join", status_code=204)
async def join(response: Response, app: InApp, body: Joining) -> None:
    app.seating.check_invited(body.key)
    sign_in(response, app, *app.seating.add("player", body.name, body.characters))


@router.get("/part/claim")
async def claim_form(app: InApp, seat: Playing) -> Response:
    own = [each for each in app.campaign.characters.values() if each.name in seat.characters]
    return render(
        "dialogs/claim.html", claims=app.seating.claims(), played=app.seating.names_played(seat), own=own
    )


@router.post("/part/claim", status_code=204)
async def claim(app: InApp, seat: Playing, body: Claiming) -> None:
    app.seating.claim(seat, body.characters)
