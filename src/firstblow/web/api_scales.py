"""The API of a fight's scales: changing them, duels in a melee, bosses, stages and units."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request
from pydantic import Field

from firstblow.model.words import Disorder, Facing, OpeningState, Scale, Stance, Status
from firstblow.referee.directing import Director, UnitChange
from firstblow.web.api_fight import Reply, carry_out
from firstblow.web.bodies import Command, Name, Number, Small
from firstblow.web.guard import InRoom, Referee

router = APIRouter(prefix="/api/fight", tags=["Scales"])


class NewScale(Command):
    scale: Scale


class Challenge(Command):
    who: Name
    whom: Name
    anyway: bool = Field(False, description="Bring back one who is out of the fight for it.")


class Boss(Command):
    who: Name
    openings: str = Field("", max_length=5000, description="With semicolons or line breaks between.")
    needs: Small | None = None


class Opening(Command):
    opening: Name
    state: OpeningState


class Achieve(Command):
    objective: Name


class Raise(Command):
    side: Name
    unit: Name = Field(description='Such as "10 knights on the left".')


class ChangeUnit(Command):
    """What is left out stays as it is."""

    who: Name
    figures: Number | None = None
    men: Number | None = None
    status: Literal["fighting", "dead", "fled", "surrendered", "removed"] | None = None
    lane: Name | None = None
    at: Annotated[float, Field(ge=-1000, le=1000)] | None = Field(
        None, description="Inches from the first army's line."
    )
    disorder: Disorder | None = None
    fatigued: bool | None = None
    orders: Stance | None = None

    def change(self) -> UnitChange:
        status = None if self.status is None else Status(self.status)
        return UnitChange(
            self.figures, self.men, status, self.lane, self.at, self.disorder, self.fatigued, self.orders
        )


class Contact(Command):
    who: Name
    foe: Name | None = Field(None, description="With none, it leaves its melee.")
    facing: Facing = Facing.FRONT


class Detach(Command):
    who: Name
    men: Small


def director(room: InRoom) -> Director:
    return room.table.open_sitting().bout.director


@router.post("/scale", response_model=Reply)
async def scale(request: Request, room: InRoom, seat: Referee, body: NewScale) -> Any:
    """Change the scale: at once if nothing has been entered in this round, and otherwise from the next."""
    return carry_out(request, room, seat, body, lambda _: director(room).set_scale(body.scale))


@router.post("/challenge", response_model=Reply)
async def challenge(request: Request, room: InRoom, seat: Referee, body: Challenge) -> Any:
    """Begin a duel in the midst of the melee, if the challenged side accepts."""
    return carry_out(
        request, room, seat, body, lambda _: director(room).challenge(body.who, body.whom, body.anyway)
    )


@router.post("/boss", response_model=Reply)
async def boss(request: Request, room: InRoom, seat: Referee, body: Boss) -> Any:
    """Make a foe a boss, and change the scale to fantastic."""
    openings = [each.strip() for each in body.openings.replace("\n", ";").split(";") if each.strip()]
    return carry_out(
        request, room, seat, body, lambda _: director(room).make_boss(body.who, openings, body.needs)
    )


@router.post("/opening", response_model=Reply)
async def opening(request: Request, room: InRoom, seat: Referee, body: Opening) -> Any:
    """Reveal a boss's opening, tick it off, or close it again."""
    return carry_out(
        request, room, seat, body, lambda _: director(room).set_opening(body.opening, body.state)
    )


@router.post("/stage", response_model=Reply)
async def stage(request: Request, room: InRoom, seat: Referee, body: Command) -> Any:
    """Begin the next stage now, without waiting for this one to be won."""
    return carry_out(request, room, seat, body, lambda _: director(room).next_stage())


@router.post("/achieve", response_model=Reply)
async def achieve(request: Request, room: InRoom, seat: Referee, body: Achieve) -> Any:
    """Tick off an objective, with what it does to the battle."""
    return carry_out(request, room, seat, body, lambda _: director(room).achieve(body.objective))


@router.post("/raise", response_model=Reply)
async def raise_unit(request: Request, room: InRoom, seat: Referee, body: Raise) -> Any:
    """Bring a new unit onto the field."""
    return carry_out(request, room, seat, body, lambda _: director(room).raise_unit(body.side, body.unit))


@router.post("/unit", response_model=Reply)
async def unit(request: Request, room: InRoom, seat: Referee, body: ChangeUnit) -> Any:
    """Set a unit's strength, place, state or simple orders."""
    return carry_out(request, room, seat, body, lambda _: director(room).change_unit(body.who, body.change()))


@router.post("/contact", response_model=Reply)
async def contact(request: Request, room: InRoom, seat: Referee, body: Contact) -> Any:
    """Put a unit in melee at once, or take it out."""
    return carry_out(
        request, room, seat, body, lambda _: director(room).contact(body.who, body.foe, body.facing)
    )


@router.post("/detach", response_model=Reply)
async def detach(request: Request, room: InRoom, seat: Referee, body: Detach) -> Any:
    """Draw men from a unit into the party's fight."""
    return carry_out(request, room, seat, body, lambda _: director(room).detach(body.who, body.men))
