"""What every command to the open fight has in common: it names a question, is one change, and answers with the view."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Request
from pydantic import Field

from firstblow.seats.permissions import SeatPermissions
from firstblow.seats.revisions import View
from firstblow.store.records import Seat
from firstblow.web.api.bodies import Body
from firstblow.web.app_state import AppState
from firstblow.web.auth import InApp, Referee
from firstblow.web.rendering import is_for_a_page, render


class Command(Body):
    question: Annotated[
        str, Field(description="That of this seat's latest view. Each is good for one command.")
    ]


@dataclass
class Reply:
    """`notes` are warnings, and remarks on what was guessed."""

    view: View
    notes: list[str]


class At:
    """A seat at the open fight."""

    def __init__(self, app: AppState, seat: Seat) -> None:
        self.app, self.seat, self.campaign = app, seat, app.campaign
        self.open_fight = app.campaign.require_open_fight()
        self.live, self.record = self.open_fight.live, self.open_fight.record
        self.director = self.live.director

    def answering(self) -> SeatPermissions:
        return SeatPermissions(self.app.seat_views.scenes(), self.seat)


Act = TypeVar("Act", bound=Callable[[At, Any], list[str] | None])


def command(router: APIRouter, name: str, seats: object = Referee) -> Callable[[Act], Act]:
    """Makes `act(at, body)` a route for those seats. Whatever it returns is the reply's notes."""

    def add_route(act: Act) -> Act:
        async def carry_out(request: Request, app: InApp, seat: Seat, body: Command) -> Any:
            with app.campaign.play():
                app.seat_views.check(seat, body.question)
                notes = act(At(app, seat), body) or []
            app.seat_views.spend(seat)
            view = app.seat_views.seat_view(seat).view
            if is_for_a_page(request):
                return render(
                    "parts/live.html", page=seat.role, view=view, notes=notes, mark=app.seat_views.mark
                )
            return Reply(view, notes)

        carry_out.__annotations__ |= {"seat": seats, "body": act.__annotations__["body"]}
        route = router.post(
            f"/api/fight/{name}", name=act.__name__, description=act.__doc__, response_model=Reply
        )
        route(carry_out)
        return act

    return add_route
