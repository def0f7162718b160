"""A page of a seat, in its frame. It fetches itself again, with X-Part, to follow a change."""

from typing import Annotated

from fastapi import Depends, Request, Response

from firstblow.seats.revisions import View
from firstblow.store.records import Seat
from firstblow.web.app_state import AppState
from firstblow.web.auth import InApp, Referee
from firstblow.web.rendering import is_for_a_page, render


class Frame:
    def __init__(self, request: Request, app: AppState, seat: Seat, view: View | None = None) -> None:
        self.request, self.app, self.seat, self.view = request, app, seat, view

    def show(self, page: str, title: str, /, **values: object) -> Response:
        return render(
            "parts/live.html" if is_for_a_page(self.request) else "frame.html",
            view=self.view or self.app.seat_views.seat_view(self.seat).view,
            mark=self.app.seat_views.mark,
            notes=[],
            page=page,
            title=title,
            path=self.request.url.path,
            **values,
        )


async def _referees_frame(request: Request, app: InApp, seat: Referee) -> Frame:
    return Frame(request, app, seat)


RefereesFrame = Annotated[Frame, Depends(_referees_frame)]
