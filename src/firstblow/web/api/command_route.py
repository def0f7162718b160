"""What every command to the open fight has in common: it names a question, is one change, and answers with the view."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Request
from pydantic import Field, with_config

from firstblow.campaign.fights.host import CampaignHost
from firstblow.play.live_fight import LiveFight
from firstblow.seats.permissions import SeatPermissions
from firstblow.seats.revisions import View
from firstblow.seats.scenes import Scenes
from firstblow.store.records import Seat
from firstblow.web.api.bodies import NO_OTHER_KEYS, Body
from firstblow.web.app_state import AppState
from firstblow.web.auth import InApp, Referee
from firstblow.web.rendering import is_for_a_page, render

QuestionId = Annotated[
    str, Field(description="That of this seat's latest view. Each is good for one command.")
]


class Command(Body):
    question: QuestionId


@with_config(NO_OTHER_KEYS)
@dataclass(frozen=True, kw_only=True)
class RecordCommand:
    """For a command whose other keys are the fields of one of the records in `play.requests`."""

    question: QuestionId


@dataclass
class Reply:
    """`notes` are warnings, and remarks on what was guessed."""

    view: View
    notes: list[str]


@dataclass
class At:
    """A seat at the open fight."""

    live: LiveFight
    scenes: Scenes
    seat: Seat

    def answering(self) -> SeatPermissions:
        return SeatPermissions(self.live, self.scenes, self.seat)


Act = TypeVar("Act", bound=Callable[[At, Any], list[str] | None])


def command(router: APIRouter, name: str, seats: object = Referee) -> Callable[[Act], Act]:
    """Makes `act(at, body)` a route for those seats. Whatever it returns is the reply's notes."""

    def add_route(act: Act) -> Act:
        def enter(app: AppState, seat: Seat, body: Command) -> tuple[Reply, str]:
            live = LiveFight(CampaignHost(app.campaign))
            with live.change():
                app.seat_views.check(seat, body.question)
                notes = act(At(live, app.seat_views.scenes(), seat), body) or []
            app.seat_views.spend(seat)
            return Reply(app.seat_views.seat_view(seat).view, notes), app.seat_views.mark

        async def carry_out(request: Request, app: InApp, seat: Seat, body: Command) -> Any:
            reply, mark = await app.lock.holding(lambda: enter(app, seat, body))
            if is_for_a_page(request):
                return render(
                    "parts/live.html", page=seat.role, view=reply.view, notes=reply.notes, mark=mark
                )
            return reply

        carry_out.__annotations__ |= {"seat": seats, "body": act.__annotations__["body"]}
        route = router.post(
            f"/api/fight/{name}", name=act.__name__, description=act.__doc__, response_model=Reply
        )
        route(carry_out)
        return act

    return add_route
