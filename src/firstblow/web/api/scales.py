"""The referee's word on the open fight's scales: duels in a melee, bosses, stages and units."""

from fastapi import APIRouter
from pydantic import Field

from firstblow.model.entries import Interrupt
from firstblow.model.enums import Disorder, Facing, OpeningState, Scale, Stance, Status
from firstblow.play.scale_commands import UnitChange
from firstblow.web.api.bodies import Name, NameList, Number, Small, StatusWord
from firstblow.web.api.command_route import At, Command, command

router = APIRouter(tags=["Scales"])


class NewScale(Command):
    scale: Scale


@command(router, "scale")
def scale(at: At, body: NewScale) -> None:
    """Change the scale: at once if nothing has been entered in this round, and otherwise from the next."""
    at.director.set_scale(body.scale)


class Challenge(Command):
    who: Name
    foe: Name
    anyway: bool = Field(False, description="Bring back one who is out of the fight for it.")


@command(router, "challenge")
def challenge(at: At, body: Challenge) -> None:
    """Begin a duel in the midst of the melee, if the challenged side accepts."""
    at.director.challenge(body.who, body.foe, body.anyway)


@command(router, "interrupt")
def interrupt(at: At, body: Command) -> None:
    """Break up a duel, as when a third party strikes. It goes on as an ordinary fight."""
    at.record.overrule(Interrupt())


class Boss(Command):
    who: Name
    openings: NameList = Field([])
    needs: Small | None = Field(None, description="How many of them must be won; by default all.")


@command(router, "boss")
def boss(at: At, body: Boss) -> None:
    """Make a foe a boss, and change the scale to fantastic."""
    at.director.make_boss(body.who, body.openings, body.needs)


class Opening(Command):
    opening: Name
    state: OpeningState


@command(router, "opening")
def opening(at: At, body: Opening) -> None:
    """Reveal a boss's opening, tick it off, or close it again."""
    at.director.set_opening(body.opening, body.state)


@command(router, "next-stage")
def next_stage(at: At, body: Command) -> None:
    """Begin the next stage now, without waiting for this one to be won."""
    at.director.next_stage()


class Achieve(Command):
    objective: Name


@command(router, "achieve")
def achieve(at: At, body: Achieve) -> None:
    """Tick off an objective, with what it does to the battle."""
    at.director.achieve(body.objective)


class AddUnit(Command):
    side: Name
    unit: Name = Field(description='Such as "10 knights on the left".')


@command(router, "add-unit")
def add_unit(at: At, body: AddUnit) -> None:
    """Bring a new unit onto the field."""
    at.director.raise_unit(body.side, body.unit)


class ReviseUnit(Command):
    """What is left out stays as it is."""

    who: Name
    figures: Number | None = None
    men: Number | None = None
    status: StatusWord | None = None
    lane: Name | None = None
    at: float | None = Field(None, ge=-1000, le=1000, description="Inches from the first army's line.")
    disorder: Disorder | None = None
    fatigued: bool | None = None
    orders: Stance | None = None


@command(router, "revise-unit")
def revise_unit(at: At, body: ReviseUnit) -> None:
    """Set a unit's strength, place, state or simple orders."""
    status = None if body.status is None else Status(body.status)
    change = UnitChange(status=status, **body.model_dump(exclude={"question", "who", "status"}))
    at.director.change_unit(body.who, change)


class Contact(Command):
    who: Name
    foe: Name | None = Field(None, description="With none, it leaves its melee.")
    facing: Facing = Facing.FRONT


@command(router, "contact")
def contact(at: At, body: Contact) -> None:
    """Put a unit in melee at once, or take it out."""
    at.director.contact(body.who, body.foe, body.facing)


class Detach(Command):
    who: Name
    men: Small


@command(router, "detach")
def detach(at: At, body: Detach) -> None:
    """Draw men from a unit into the party's fight."""
    at.director.detach(body.who, body.men)
