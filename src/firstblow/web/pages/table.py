"""Each seat's page of the open fight, which is also where its link signs it in."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from firstblow.referee.table.seating import Forbidden, NoSeat
from firstblow.store.records import Role
from firstblow.web.guard import HOME_PAGES, InRoom, seat_of, sign_in
from firstblow.web.pages.frame import Frame
from firstblow.web.rendering import is_for_a_page, render
from firstblow.web.room import Room

router = APIRouter()


@router.get(HOME_PAGES["player"])
async def players_page(request: Request, room: InRoom) -> Response:
    return _home(request, room, "player", "Your seat")


@router.get(HOME_PAGES["referee"])
async def referees_page(request: Request, room: InRoom) -> Response:
    return _home(request, room, "referee", "The table")


@router.get(HOME_PAGES["screen"])
async def shared_screen(request: Request, room: InRoom) -> Response:
    return _home(request, room, "screen", "The fight")


def _home(request: Request, room: Room, role: Role, title: str) -> Response:
    if "key" in request.query_params:
        return _exchange(room, request.query_params["key"])
    seat = seat_of(request, room, role)
    if seat.role != role:
        raise Forbidden(f"this page is for the {role}")
    if role == "referee" and room.table.sitting is None and not is_for_a_page(request):
        return RedirectResponse("/fights", 303)
    if (
        role == "referee"
        and room.table.sitting is not None
        and request.headers.get("x-part") == room.windows.mark
    ):
        return render("parts/odds_alone.html", view=room.windows.window(seat).view, mark=room.windows.mark)
    return Frame(request, room, seat).show(role, title)


def _exchange(room: Room, key: str) -> Response:
    """A link's token becomes a cookie, and leaves the address bar."""
    seat = room.seating.seat_for(key)
    if seat is None:
        raise NoSeat("this link has been revoked, or is from another campaign")
    response = RedirectResponse(HOME_PAGES[seat.role], 303)
    sign_in(response, room, seat, key)
    return response
