"""The pages. A page fetches itself again, with X-Part, to follow a change."""

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from markupsafe import Markup

from firstblow.packs.loader import DEFAULT_PACK, shipped_packs
from firstblow.referee.table import fights
from firstblow.referee.table.crib import crib
from firstblow.referee.table.seating import Forbidden
from firstblow.store.records import Role, Seat
from firstblow.web import api_campaign, api_seats
from firstblow.web.guard import InRoom, NoSeat, seat_of, sign_in
from firstblow.web.rendering import LIVE_PARTS, render
from firstblow.web.room import Room

router = APIRouter(include_in_schema=False)


def seated(request: Request, room: Room, role: Role) -> Seat:
    seat = seat_of(request, room, role)
    if seat.role != role:
        raise Forbidden(f"this page is for the {role}")
    return seat


def exchange(room: Room, key: str) -> Response:
    """A link's token becomes a cookie, and leaves the address bar."""
    seat = room.seating.seat_for(key)
    if seat is None:
        raise NoSeat("this link has been revoked, or is from another campaign")
    response = RedirectResponse(api_seats.PAGES[seat.role], 303)
    sign_in(response, room, seat, key)
    return response


def page(request: Request, room: Room, role: Role, content: str, title: str, **values: object) -> Response:
    view = room.windows.window(seated(request, room, role)).view
    template = "parts/live.html" if "x-part" in request.headers else "page.html"
    return render(
        template, view=view, notes=[], content=content, title=title, path=request.url.path, **values
    )


@router.get("/")
async def fight(request: Request, room: InRoom, key: str | None = None) -> Response:
    if key is not None:
        return exchange(room, key)
    seated(request, room, "referee")
    if room.table.sitting is None and "x-part" not in request.headers:
        return RedirectResponse("/fights", 303)
    return page(request, room, "referee", LIVE_PARTS["referee"], "The table")


@router.get("/play")
async def play(request: Request, room: InRoom, key: str | None = None) -> Response:
    return (
        page(request, room, "player", LIVE_PARTS["player"], "Your seat")
        if key is None
        else exchange(room, key)
    )


@router.get("/screen")
async def screen(request: Request, room: InRoom, key: str | None = None) -> Response:
    return (
        page(request, room, "screen", LIVE_PARTS["screen"], "The fight")
        if key is None
        else exchange(room, key)
    )


@router.get("/fights")
async def fights_page(request: Request, room: InRoom, foes: str = "") -> Response:
    seated(request, room, "referee")
    listed, packs = await api_campaign.list_fights(room), await api_campaign.packs(room)
    values = {
        "fights": listed,
        "packs": packs,
        "usual": usual_pack(room),
        "party": await api_campaign.party(room),
    }
    return page(request, room, "referee", "parts/fights.html", "Fights", foes=foes, **values)


def usual_pack(room: Room) -> str:
    """That of the last fight."""
    shipped = shipped_packs()
    started = [card.rules for card in room.table.cards.values() if card.rules in shipped and not card.recipe]
    return started[-1] if started else DEFAULT_PACK


@router.get("/seats")
async def seats_page(request: Request, room: InRoom) -> Response:
    seats = await api_seats.seats(request, room, seated(request, room, "referee"))
    drawing = segno.make(seats.invitation, error="m").svg_inline(border=3, light="#fff", omitsize=True)
    return page(request, room, "referee", "parts/seats.html", "Players", seats=seats, code=Markup(drawing))


@router.get("/join")
async def join(request: Request, room: InRoom, key: str = "") -> Response:
    try:
        seat_of(request, room, "player")
    except NoSeat:
        return render("join.html", key=key, claims=await api_seats.characters_to_pick(room, key))
    return RedirectResponse("/play", 303)


@router.get("/fights/{id}/sheet")
async def sheet(request: Request, room: InRoom, id: str) -> Response:
    seated(request, room, "referee")
    return render("sheet.html", card=room.table.card(id), crib=crib(fights.bout_for_sheet(room.table, id)))
