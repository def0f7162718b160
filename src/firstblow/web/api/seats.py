"""Seats, and the socket that tells a seat when its view has changed."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from fastapi import APIRouter, Request, WebSocket, WebSocketDisconnect
from pydantic import Field

from firstblow.play.requests import NameList
from firstblow.seats.tokens import NoSeat
from firstblow.store.records import Role
from firstblow.web.api.bodies import Body
from firstblow.web.app_state import SEAT_REVOKED, AppState
from firstblow.web.auth import HOME_PAGES, InApp, Referee, Watching, seat_of

router = APIRouter(prefix="/api", tags=["Seats"])


class NewSeat(Body):
    role: Role
    name: str = Field("", max_length=300)
    characters: NameList = Field([])


@dataclass
class SeatListing:
    id: str
    role: Role
    name: str
    characters: list[str]
    yours: bool


@dataclass
class Granted:
    """The token is shown this once. Send it as a bearer token, or open the link."""

    id: str
    token: str
    link: str


def link_to(request: Request, app: AppState, path: str, key: str) -> str:
    """By the address that the room's other devices can reach, if there is one."""
    lan, port = app.address.lan, app.address.port
    origin = str(request.base_url).rstrip("/") if lan is None else f"http://{lan}:{port}"
    return f"{origin}{path}?key={key}"


@router.get("/seats")
async def list_seats(app: InApp, own: Referee) -> list[SeatListing]:
    """Who is at the table."""
    seats = app.campaign.seats.values()
    return [
        SeatListing(each.id, each.role, each.name, app.seating.names_played(each), each.id == own.id)
        for each in seats
    ]


@router.post("/seats")
async def add_seat(request: Request, app: InApp, _: Referee, body: NewSeat) -> Granted:
    """Make a seat for a player, a shared screen, a bot or another referee."""
    seat, token = app.seating.add(body.role, body.name, body.characters)
    return Granted(seat.id, token, link_to(request, app, HOME_PAGES[seat.role], token))


@router.delete("/seats/{id}", status_code=204)
async def revoke_seat(app: InApp, _: Referee, id: str) -> None:
    """End a seat at once. The players' QR code changes too."""
    app.seating.revoke(id)


@router.websocket("/socket")
async def revisions(socket: WebSocket, app: Watching) -> None:
    try:
        seat = seat_of(socket, app)
    except NoSeat:
        await socket.close(SEAT_REVOKED)
        return
    await socket.accept()
    pushing = asyncio.create_task(app.push_revisions(socket, seat))
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
    pushing.cancel()
    with suppress(asyncio.CancelledError, WebSocketDisconnect, RuntimeError):
        await pushing
