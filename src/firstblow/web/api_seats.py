"""The API of seats, and the socket that tells a seat when its view has changed."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect

from firstblow.referee.table.seating import Claim
from firstblow.store.records import Role, Seat
from firstblow.web import bodies
from firstblow.web.guard import InRoom, NoSeat, Playing, Referee, seat_of, sign_in
from firstblow.web.room import SEAT_REVOKED, Room

router = APIRouter(tags=["Seats"])
PAGES = {"referee": "/", "player": "/play", "screen": "/screen"}


@dataclass
class SeatListing:
    id: str
    role: Role
    name: str
    characters: list[str]
    yours: bool


@dataclass
class Seats:
    """`invitation` is the link in the QR code. Phones can reach it only if `lan` is true."""

    seats: list[SeatListing]
    invitation: str
    lan: bool


@dataclass
class Granted:
    """The token is shown this once. Send it as a bearer token, or open the link."""

    id: str
    token: str
    link: str


def origin(request: Request, room: Room) -> str:
    lan = room.address.lan
    return str(request.base_url).rstrip("/") if lan is None else f"http://{lan}:{room.address.port}"


def granted(request: Request, room: Room, seat: Seat, token: str) -> Granted:
    return Granted(seat.id, token, f"{origin(request, room)}{PAGES[seat.role]}?key={token}")


def check_invited(room: Room, key: str) -> None:
    if not room.seating.is_invited(key):
        raise NoSeat("this invitation has run out; scan the referee's code again")


@router.get("/api/seats")
async def seats(request: Request, room: InRoom, seat: Referee) -> Seats:
    """Who is at the table, and the players' invitation."""
    everyone = room.table.seats.values()
    listed = [
        SeatListing(each.id, each.role, each.name, each.characters, each.id == seat.id) for each in everyone
    ]
    return Seats(
        listed, f"{origin(request, room)}/join?key={room.seating.invitation}", room.address.lan is not None
    )


@router.post("/api/seats")
async def add_seat(request: Request, room: InRoom, _: Referee, body: bodies.NewSeat) -> Granted:
    """Make a seat for a shared screen, a bot or another referee."""
    return granted(request, room, *room.seating.add(body.role, body.name, body.characters))


@router.delete("/api/seats/{id}", status_code=204)
async def revoke(room: InRoom, _: Referee, id: str) -> None:
    """End a seat at once. The invitation changes too."""
    room.seating.revoke(id)


@router.get("/api/join")
async def characters_to_pick(room: InRoom, key: str) -> list[Claim]:
    """The characters that a player with the invitation's key can pick from."""
    check_invited(room, key)
    return room.seating.claims()


@router.post("/api/join")
async def join(request: Request, response: Response, room: InRoom, body: bodies.Join) -> Granted:
    """Take a player's seat with the invitation's key."""
    check_invited(room, body.key)
    seat, token = room.seating.add("player", body.name, body.characters)
    sign_in(response, room, seat, token)
    return granted(request, room, seat, token)


@router.post("/api/seat", status_code=204)
async def claim(room: InRoom, seat: Playing, body: bodies.Claim) -> None:
    """Change which characters this seat plays."""
    room.seating.claim(seat, body.characters)


@router.websocket("/ws")
async def revisions(socket: WebSocket, room: InRoom) -> None:
    try:
        seat = seat_of(socket, room)
    except NoSeat:
        await socket.close(SEAT_REVOKED)
        return
    await socket.accept()
    pushing = asyncio.create_task(room.push_revisions(socket, seat))
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
    pushing.cancel()
    with suppress(asyncio.CancelledError, WebSocketDisconnect, RuntimeError):
        await pushing
