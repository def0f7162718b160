"""Playing the open fight: the view, answers and orders, and the referee's word on the open question."""

from dataclasses import dataclass, field

from fastapi import APIRouter
from pydantic import Field

from firstblow.play.requests import Name, NameList, Number, OrderRequest, Small
from firstblow.seats.luck import burn_luck
from firstblow.seats.revisions import View
from firstblow.web.api.command_route import At, Command, RecordCommand, command
from firstblow.web.auth import AnySeat, Playing, Watching

router = APIRouter(tags=["Playing"])


@router.get("/api/view")
async def view(app: Watching, seat: AnySeat) -> View:
    """The table as this seat sees it. The WebSocket at /api/socket says whenever that changes."""
    return await app.view_for(seat)


class Answer(Command):
    """With nothing else, the program rolls, or what is proposed stands; from a player, that they are ready."""

    dice: list[Number] | None = Field(None, max_length=2000, description="Each face, or their sum.")
    yes: bool | None = Field(None, description="From the referee, also that a check passes or fails.")
    target: Name | None = None
    choice: Name | None = Field(None, description="One of the prompt's `choices`.")


@command(router, "answer", Playing)
def answer(at: At, body: Answer) -> None:
    """Answer the open question. The referee can answer for anyone."""
    at.answering().answer(body.dice, body.yes, body.target, body.choice)


@dataclass(frozen=True, kw_only=True)
class Order(RecordCommand, OrderRequest):
    """With no `who`, it is for all of this seat's figures that are declaring."""

    who: NameList = field(default_factory=list)


@command(router, "order", Playing)
def order(at: At, body: Order) -> list[str]:
    """Amend the open declaration. It stays open until it is answered."""
    return at.answering().order(body.who, body)


class Pick(Command):
    """A duel takes a `tactic`, and a joust an `aim` and a `seat`. With none of them, the program picks."""

    who: Name | None = Field(None, description="By default, this seat's next figure to pick.")
    tactic: Name | None = None
    aim: Name | None = None
    seat: Name | None = None


@command(router, "pick", Playing)
def pick(at: At, body: Pick) -> None:
    """Seal a pick in a duel or a joust. No seat is told it, the referee's included, until both are in."""
    at.answering().pick(body.who, [word for word in (body.tactic, body.aim, body.seat) if word is not None])


class Luck(Command):
    points: int = Field(1, ge=1, le=1000)
    who: Name | None = Field(None, description="By default the roller, or this seat's character.")
    after: bool = Field(False, description="On the roll just made, and not the open one.")


@command(router, "luck", Playing)
def luck(at: At, body: Luck) -> None:
    """Burn Luck, under DCC's rules. A player can burn only their own characters'."""
    burn_luck(at.live, at.scenes, at.seat, body.points, body.who, body.after)


class Modify(Command):
    amount: Small = Field(description="Added to the open roll; more is better for whoever rolls.")


@command(router, "modify")
def modify(at: At, body: Modify) -> None:
    """Give the open roll a modifier of the referee's own."""
    at.live.modify(body.amount)


class Skip(Command):
    round: bool = Field(False, description="Skip the rest of the round, and not just the open question.")


@command(router, "skip")
def skip(at: At, body: Skip) -> None:
    """Skip the open question, so that nothing comes of it, or the rest of the round."""
    at.live.skip(body.round)


class Auto(Command):
    side: Name
    on: bool = True


@command(router, "auto")
def auto(at: At, body: Auto) -> None:
    """Leave a side to roll and decide for itself, or take it back."""
    at.live.automate([body.side], body.on)


@command(router, "undo")
def undo(at: At, body: Command) -> None:
    """Take back the last thing that a person entered, with all that it caused. The dice are kept."""
    at.live.undo()


@command(router, "redo")
def redo(at: At, body: Command) -> None:
    """Put back what was last undone."""
    at.live.redo()


@command(router, "reset")
def reset(at: At, body: Command) -> None:
    """Start the fight again with the same figures and hit points. Its log is dropped; this cannot be undone."""
    at.live.reset()
