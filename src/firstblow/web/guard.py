"""Who may come in: the Host and Origin of every request, and the seat behind its token."""

import ipaddress
import json
import re
from contextlib import suppress
from typing import Annotated, get_args
from urllib.parse import urlsplit

from fastapi import Depends, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from firstblow.errors import Refusal
from firstblow.referee.table.seating import Forbidden
from firstblow.referee.table.seating import NoSeat as NoSeat
from firstblow.store.records import Role, Seat
from firstblow.web.room import Room

ROLES: tuple[Role, ...] = get_args(Role)
MOST_BYTES = 1_000_000
MOST_IMPORTED = 27_000_000  # the largest file, in Base64
HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
A_YEAR = 365 * 24 * 3600
HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
]


class Gate:
    """A foreign Host is a page on the internet that has pointed its own name at this machine."""

    def __init__(self, app: ASGIApp, names: frozenset[str]) -> None:
        self.app = app
        self.names = {"localhost", *[name.lower() for name in names]}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *HEADERS]
            await send(message)

        refusal = None if scope["type"] == "lifespan" else self._refusal(scope)
        if refusal is None:
            await self.app(scope, receive, send_guarded)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await JSONResponse({"error": refusal[1]}, refusal[0])(scope, receive, send_guarded)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._is_ours(host):
            return 403, "this server does not answer to that name; start it with --host-name to allow one"
        changes = scope["type"] == "websocket" or scope["method"] not in ("GET", "HEAD")
        if changes and origin is not None and origin.lower().partition("://")[2] != host.lower():
            return 403, "another site's page may not act at this table"
        if "transfer-encoding" in headers:
            return 411, "a request must state its Content-Length"
        most = MOST_IMPORTED if scope["path"].endswith("/import") else MOST_BYTES
        if int(headers.get("content-length", 0)) > most:
            return 413, f"a request is limited to {most:,} bytes"
        return None

    def _is_ours(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return "@" not in host and (name in self.names or ipaddress.ip_address(name) is not None)
        except ValueError:
            return False


async def room_of(connection: HTTPConnection) -> Room:
    room: Room = connection.app.state.room
    room.table.catch_up()
    return room


async def whole_characters(connection: HTTPConnection) -> None:
    """JSON can carry half of a character, which could be neither stored nor shown."""
    if isinstance(connection, Request) and (body := await connection.body()):
        text = ""
        with suppress(ValueError, RecursionError):  # what is not JSON is refused by its route
            text = json.dumps(json.loads(body), ensure_ascii=False)
        if HALF_A_CHARACTER.search(text):
            raise Refusal("the request holds half of a character (a lone surrogate)")


InRoom = Annotated[Room, Depends(room_of)]


def cookie_name(room: Room, role: Role) -> str:
    """Cookies ignore ports, and one browser may be both the referee's and the shared screen."""
    return f"firstblow_{room.address.port}_{role}"


def sign_in(response: Response, room: Room, seat: Seat, token: str) -> None:
    response.set_cookie(cookie_name(room, seat.role), token, A_YEAR, httponly=True, samesite="lax")


def seat_of(connection: HTTPConnection, room: Room, role: str | None = None) -> Seat:
    """A bearer token, or else the cookie of the role that the page says it has."""
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    wanted = role or connection.headers.get("x-seat") or connection.query_params.get("seat")
    cookies = [connection.cookies.get(cookie_name(room, each)) for each in ROLES if wanted in (None, each)]
    for token in [bearer.strip()] if scheme.lower() == "bearer" else cookies:
        if token and (seat := room.seating.seat_for(token)):
            return seat
    raise NoSeat(
        "you have no seat at this table: open the link that Firstblow printed, or scan the referee's code"
    )


async def any_seat(
    request: Request, room: InRoom, _: Annotated[object, Depends(HTTPBearer(auto_error=False))]
) -> Seat:
    return seat_of(request, room)


AnySeat = Annotated[Seat, Depends(any_seat)]


async def referee_seat(seat: AnySeat) -> Seat:
    if seat.role != "referee":
        raise Forbidden("only the referee may do that")
    return seat


async def playing_seat(seat: AnySeat) -> Seat:
    if seat.role == "screen":
        raise Forbidden("a shared screen only watches")
    return seat


Referee = Annotated[Seat, Depends(referee_seat)]
Playing = Annotated[Seat, Depends(playing_seat)]
