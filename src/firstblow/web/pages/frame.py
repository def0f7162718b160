"""A page of a seat, in its frame. It fetches itself again, with X-Part, to follow a change."""

from typing import Annotated

from fastapi import Depends, Request, Response

from firstblow.store.records import Seat
from firstblow.web.guard import InRoom, Referee
from firstblow.web.rendering import is_for_a_page, render
from firstblow.web.room import Room


class Frame:
    def __init__(self, request: Request, room: Room, seat: Seat) -> None:
        self.request, self.room, self.seat = request, room, seat

    def show(self, page: str, title: str, /, **values: object) -> Response:
        return render(
            "parts/live.html" if is_for_a_page(self.request) else "frame.html",
            view=self.room.windows.window(self.seat).view,
            mark=self.room.windows.mark,
            notes=[],
            page=page,
            title=title,
            path=self.request.url.path,
            **values,
        )


async def _referees_frame(request: Request, room: InRoom, seat: Referee) -> Frame:
    return Frame(request, room, seat)


RefereesFrame = Annotated[Frame, Depends(_referees_frame)]
