"""The seat behind a request's token, and which seats a route is open to."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from firstblow.seats.tokens import Forbidden, NoSeat
from firstblow.store.records import Role, Seat
from firstblow.web.app_state import AppState

HOME_PAGES: dict[Role, str] = {"referee": "/", "player": "/play", "screen": "/screen"}
A_YEAR = 365 * 24 * 3600


async def app_to_watch(connection: HTTPConnection) -> AppState:
    """It does not wait for a long change, so it is good only for `seat_of` and `view_for`."""
    app: AppState = connection.app.state.app
    if not app.lock.is_held():
        app.campaign.catch_up()
    return app


Watching = Annotated[AppState, Depends(app_to_watch)]


async def app_when_free(app: Watching) -> AppState:
    if app.lock.is_held():
        await app.ready()
    return app


InApp = Annotated[AppState, Depends(app_when_free)]


def cookie_name(app: AppState, role: Role) -> str:
    """Cookies ignore ports, and one browser may be both the referee's and the shared screen."""
    return f"firstblow_{app.address.port}_{role}"


def sign_in(response: Response, app: AppState, seat: Seat, token: str) -> None:
    response.set_cookie(cookie_name(app, seat.role), token, A_YEAR, httponly=True, samesite="lax")


def seat_of(connection: HTTPConnection, app: AppState, role: str | None = None) -> Seat:
    """A bearer token, or else the cookie of the role that the page says it has."""
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    wanted = role or connection.headers.get("x-seat") or connection.query_params.get("seat")
    cookies = [
        connection.cookies.get(cookie_name(app, each)) for each in HOME_PAGES if wanted in (None, each)
    ]
    for token in [bearer.strip()] if scheme.lower() == "bearer" else cookies:
        if token and (seat := app.seating.seat_for(token)):
            return seat
    raise NoSeat(
        "you have no seat at this table: open the link that Firstblow printed, or scan the referee's code"
    )


async def any_seat(
    request: Request, app: Watching, _: Annotated[object, Depends(HTTPBearer(auto_error=False))]
) -> Seat:
    return seat_of(request, app)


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
REFEREE_ONLY = [Depends(referee_seat)]
