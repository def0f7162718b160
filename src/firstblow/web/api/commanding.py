"""What every command to the open fight has in common: it names a question, is one change, and answers with the view."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Request
from pydantic import Field

from firstblow.referee.table.answering import Answering
from firstblow.referee.table.windows import View
from firstblow.store.records import Seat
from firstblow.web.api.bodies import Body
from firstblow.web.guard import InRoom, Referee
from firstblow.web.rendering import is_for_a_page, render
from firstblow.web.room import Room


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

    def __init__(self, room: Room, seat: Seat) -> None:
        self.room, self.seat, self.table = room, seat, room.table
        self.sitting = room.table.open_sitting()
        self.bout, self.record = self.sitting.bout, self.sitting.record
        self.director = self.bout.director

    def answering(self) -> Answering:
        return Answering(self.room.windows.outlook(), self.seat)


Act = TypeVar("Act", bound=Callable[[At, Any], list[str] | None])


def command(router: APIRouter, name: str, seats: object = Referee) -> Callable[[Act], Act]:
    """Makes `act(at, body)` a route for those seats. Whatever it returns is the reply's notes."""

    def add_route(act: Act) -> Act:
        async def carry_out(request: Request, room: InRoom, seat: Seat, body: Command) -> Any:
            with room.table.play():
                room.windows.check(seat, body.question)
                notes = act(At(room, seat), body) or []
            room.windows.spend(seat)
            view = room.windows.window(seat).view
            if is_for_a_page(request):
                return render(
                    "parts/live.html", page=seat.role, view=view, notes=notes, mark=room.windows.mark
                )
            return Reply(view, notes)

        carry_out.__annotations__ |= {"seat": seats, "body": act.__annotations__["body"]}
        route = router.post(
            f"/api/fight/{name}", name=act.__name__, description=act.__doc__, response_model=Reply
        )
        route(carry_out)
        return act

    return add_route
