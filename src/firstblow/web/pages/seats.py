"""The Players page, and a player's way from its QR code to a seat."""

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from markupsafe import Markup
from pydantic import Field

from firstblow.referee.table.seating import NoSeat
from firstblow.web.api.bodies import Body, Names
from firstblow.web.api.seats import link_to
from firstblow.web.guard import HOME_PAGES, InRoom, Playing, seat_of, sign_in
from firstblow.web.pages.frame import RefereesFrame
from firstblow.web.rendering import render

router = APIRouter()


class Claiming(Body):
    characters: Names = Field([])


class Joining(Claiming):
    key: str
    name: str = Field("", max_length=300)


@router.get("/players")
async def seats_page(request: Request, frame: RefereesFrame, room: InRoom) -> Response:
    invitation = link_to(request, room, "/join", room.seating.invitation)
    return frame.show(
        "players",
        "Players",
        seats=room.table.seats.values(),
        own=frame.seat,
        lan=room.address.lan is not None,
        invitation=invitation,
        code=Markup(segno.make(invitation, error="m").svg_inline(border=3, light="#fff", omitsize=True)),
    )


@router.get("/join")
async def join_page(request: Request, room: InRoom, key: str = "") -> Response:
    try:
        seat_of(request, room, "player")
    except NoSeat:
        room.seating.check_invited(key)
        return render("join.html", key=key, claims=room.seating.claims())
    return RedirectResponse(HOME_PAGES["player"], 303)


@router.post("/part/join", status_code=204)
async def join(response: Response, room: InRoom, body: Joining) -> None:
    room.seating.check_invited(body.key)
    sign_in(response, room, *room.seating.add("player", body.name, body.characters))


@router.get("/part/claim")
async def claim_form(room: InRoom, seat: Playing) -> Response:
    own = [each for each in room.table.characters.values() if each.name in seat.characters]
    return render("dialogs/claim.html", claims=room.seating.claims(), played=seat.characters, own=own)


@router.post("/part/claim", status_code=204)
async def claim(room: InRoom, seat: Playing, body: Claiming) -> None:
    room.seating.claim(seat, body.characters)
