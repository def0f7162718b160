"""Each seat's page of the open fight, which is also where its link signs it in."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from firstblow.seats.tokens import Forbidden, NoSeat
from firstblow.store.records import Role
from firstblow.web.app_state import AppState
from firstblow.web.auth import HOME_PAGES, InApp, Watching, seat_of, sign_in
from firstblow.web.pages.frame import Frame
from firstblow.web.rendering import is_for_a_page, render

router = APIRouter()


@router.get(HOME_PAGES["player"])
async def players_page(request: Request, app: Watching) -> Response:
    return await _home(request, app, "player", "Your seat")


@router.get(HOME_PAGES["referee"])
async def referees_page(request: Request, app: InApp) -> Response:
    return await _home(request, app, "referee", "The table")


@router.get(HOME_PAGES["screen"])
async def shared_screen(request: Request, app: Watching) -> Response:
    return await _home(request, app, "screen", "The fight")


async def _home(request: Request, app: AppState, role: Role, title: str) -> Response:
    if "key" in request.query_params:
        return _exchange(app, request.query_params["key"])
    try:
        seat = seat_of(request, app, role)
    except NoSeat:
        if is_for_a_page(request):
            raise
        return RedirectResponse(HOME_PAGES[seat_of(request, app).role], 303)  # the seat that it does have
    if seat.role != role:
        raise Forbidden(f"this page is for the {role}")
    if role == "referee" and app.campaign.open_fight is None and not is_for_a_page(request):
        return RedirectResponse("/fights", 303)
    if (
        role == "referee"
        and app.campaign.open_fight is not None
        and request.headers.get("x-part") == app.seat_views.mark
    ):
        return render(
            "parts/odds_alone.html", view=app.seat_views.seat_view(seat).view, mark=app.seat_views.mark
        )
    return Frame(request, app, seat, await app.view_for(seat)).show(role, title)


def _exchange(app: AppState, key: str) -> Response:
    """A link's token becomes a cookie, and leaves the address bar."""
    seat = app.seating.seat_for(key)
    if seat is None:
        raise NoSeat("this link has been revoked, or is from another campaign")
    response = RedirectResponse(HOME_PAGES[seat.role], 303)
    sign_in(response, app, seat, key)
    return response
