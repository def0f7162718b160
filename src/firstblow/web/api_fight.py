"""The API of the open fight. Every command answers with the seat's new view."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request

from firstblow.errors import Refusal
from firstblow.model.entries import Interrupt, SkipRound
from firstblow.model.words import Status
from firstblow.referee.table import fights
from firstblow.referee.table.answering import Answering
from firstblow.referee.table.haggling import FeatOdds, haggle
from firstblow.referee.table.luck import burn_luck
from firstblow.referee.table.sitting import Sitting
from firstblow.referee.table.windows import Outlook, View
from firstblow.store.records import Seat
from firstblow.web import bodies
from firstblow.web.guard import AnySeat, InRoom, Playing, Referee
from firstblow.web.rendering import live_part
from firstblow.web.room import Room

router = APIRouter(prefix="/api", tags=["The open fight"])


@dataclass
class Reply:
    """`notes` are warnings, and remarks on what was guessed."""

    view: View
    notes: list[str]


def command(path: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return router.post(f"/fight/{path}", response_model=Reply)


def carry_out(
    request: Request, room: Room, seat: Seat, body: bodies.Command, act: Callable[[Sitting], list[str] | None]
) -> Any:
    """A page asks for HTML, and so needs no second request to show what happened."""
    with room.table.play() as sitting:
        room.windows.check(seat, body.question)
        notes = act(sitting) or []
    room.windows.spend(seat)
    view = room.windows.window(seat).view
    return live_part(view, notes) if request.headers.get("accept") == "text/html" else Reply(view, notes)


def outlook_of(room: Room) -> Outlook:
    outlook = room.windows.outlook()
    assert outlook is not None
    return outlook


def answering(room: Room, seat: Seat) -> Answering:
    return Answering(outlook_of(room), seat)


@router.get("/view")
async def view(room: InRoom, seat: AnySeat) -> View:
    """The table as this seat sees it. The WebSocket at /ws sends `{"revision": n}` whenever that changes."""
    return room.windows.window(seat).view


@command("answer")
async def answer(request: Request, room: InRoom, seat: Playing, body: bodies.Answer) -> Any:
    """Answer the open question. The referee can answer for anyone."""
    given = body.dice, body.yes, body.target, body.choice
    return carry_out(request, room, seat, body, lambda _: answering(room, seat).answer(*given))


@command("pick")
async def pick(request: Request, room: InRoom, seat: Playing, body: bodies.Pick) -> Any:
    """Seal a pick in a duel or a joust. No seat is told it, the referee's included, until both are in."""
    return carry_out(request, room, seat, body, lambda _: answering(room, seat).pick(body.who, body.words()))


@command("luck")
async def luck(request: Request, room: InRoom, seat: Playing, body: bodies.Luck) -> Any:
    """Burn Luck, under DCC's rules. A player can burn only their own characters'."""
    terms = body.points, body.who, body.after
    return carry_out(request, room, seat, body, lambda _: burn_luck(outlook_of(room), seat, *terms))


@command("interrupt")
async def interrupt(request: Request, room: InRoom, seat: Referee, body: bodies.Command) -> Any:
    """Break up a duel, as when a third party strikes. It goes on as an ordinary fight."""
    return carry_out(request, room, seat, body, lambda sitting: sitting.record.overrule(Interrupt()))


@command("order")
async def order(request: Request, room: InRoom, seat: Playing, body: bodies.Order) -> Any:
    """Amend the open declaration. It stays open until it is answered."""
    return carry_out(request, room, seat, body, lambda _: answering(room, seat).order(body.who, body.wish()))


@router.get("/fight/feat-odds")
async def feat_odds(room: InRoom, _: Referee, terms: Annotated[bodies.Haggle, Query()]) -> FeatOdds:
    """The odds of a fantastic strike on these terms. Nothing is declared."""
    return haggle(room.table.open_sitting().bout, terms.who, terms.foe, terms.wish())


@command("undo")
async def undo(request: Request, room: InRoom, seat: Referee, body: bodies.Command) -> Any:
    """Take back the last thing that a person entered, with all that it caused. The dice are kept."""
    return carry_out(request, room, seat, body, Sitting.undo)


@command("redo")
async def redo(request: Request, room: InRoom, seat: Referee, body: bodies.Command) -> Any:
    """Put back what was last undone."""
    return carry_out(request, room, seat, body, lambda sitting: sitting.record.redo())


@command("skip")
async def skip(request: Request, room: InRoom, seat: Referee, body: bodies.Skip) -> Any:
    """Skip the open question, so that nothing comes of it, or the rest of the round."""
    return carry_out(
        request,
        room,
        seat,
        body,
        lambda at: at.record.overrule(SkipRound()) if body.round else at.record.skip(),
    )


@command("modify")
async def modify(request: Request, room: InRoom, seat: Referee, body: bodies.Modify) -> Any:
    """Give the open roll a modifier of the referee's own."""
    return carry_out(request, room, seat, body, lambda sitting: sitting.record.modify(body.amount))


@command("hp")
async def hit_points(request: Request, room: InRoom, seat: Referee, body: bodies.HitPoints) -> Any:
    """Wound or heal a figure, or set its hit points."""

    def act(sitting: Sitting) -> None:
        if body.damage is not None and body.hp is None and body.max_hp is None:
            sitting.bout.change_hp(body.who, -body.damage)
        elif body.damage is None and body.hp is not None:
            sitting.bout.set_hp(body.who, body.hp, body.max_hp)
        else:
            raise Refusal("give either damage or hp")

    return carry_out(request, room, seat, body, act)


@command("condition")
async def condition(request: Request, room: InRoom, seat: Referee, body: bodies.Condition) -> Any:
    """Impose a condition or lift it. One that the pack does not have is only a reminder."""

    def act(sitting: Sitting) -> list[str]:
        if body.lift:
            sitting.bout.lift(body.who, body.condition)
            return []
        return sitting.bout.impose(body.who, body.condition, body.rounds, body.until)

    return carry_out(request, room, seat, body, act)


@command("revise")
async def revise(request: Request, room: InRoom, seat: Referee, body: bodies.Revise) -> Any:
    """Rename one figure, or change its numbers. The bestiary and the party's sheets are not touched."""
    changes = body.model_dump(exclude={"question", "who"}, exclude_none=True)
    return carry_out(request, room, seat, body, lambda sitting: sitting.bout.revise(body.who, changes))


@command("status")
async def status(request: Request, room: InRoom, seat: Referee, body: bodies.SetStatus) -> Any:
    """Take a figure out of the fight, or bring it back; "fighting" also brings in a reserve."""
    return carry_out(request, room, seat, body, lambda at: at.bout.set_status(body.who, Status(body.status)))


@command("add")
async def add(request: Request, room: InRoom, seat: Referee, body: bodies.Add) -> Any:
    """Bring more figures into the fight."""
    return carry_out(
        request,
        room,
        seat,
        body,
        lambda sitting: sitting.reinforce(body.side, body.foes, body.hidden, room.table.campaign),
    )


@command("place")
async def place(request: Request, room: InRoom, seat: Referee, body: bodies.Place) -> Any:
    """Put a figure in a zone at once."""
    return carry_out(request, room, seat, body, lambda sitting: sitting.bout.place(body.who, body.zone))


@command("hide")
async def hide(request: Request, room: InRoom, seat: Referee, body: bodies.Hide) -> Any:
    """Hide foes from the players, or reveal them. The party cannot strike at a hidden foe. No undo reveals one."""
    return carry_out(request, room, seat, body, lambda sitting: sitting.hide(body.who, body.hidden))


@command("save")
async def saving_throw(request: Request, room: InRoom, seat: Referee, body: bodies.SavingThrow) -> Any:
    """Call for one saving throw or check from several figures. The rolls come up next."""
    kind = "untrained " * body.untrained + body.kind
    return carry_out(request, room, seat, body, lambda at: at.bout.call_save(kind, body.who, body.dc))


@command("inflict")
async def inflict(request: Request, room: InRoom, seat: Referee, body: bodies.Inflict) -> Any:
    """Visit one of the pack's effects on a figure, such as poison or a fall. Its rolls come up next."""
    return carry_out(request, room, seat, body, lambda at: at.bout.inflict(body.who, body.effect, body.times))


@command("score")
async def score(request: Request, room: InRoom, seat: Referee, body: bodies.Score) -> Any:
    """Set an ability as it stands now, or a cleric's range of disapproval."""
    return carry_out(
        request, room, seat, body, lambda at: at.bout.set_score(body.who, body.score, body.value)
    )


@command("morale")
async def morale(request: Request, room: InRoom, seat: Referee, body: bodies.Morale) -> Any:
    """Call for a morale check from a side's figures or from one unit, beyond those that losses bring."""
    return carry_out(request, room, seat, body, lambda sitting: sitting.bout.director.call_morale(body.side))


@command("auto")
async def auto(request: Request, room: InRoom, seat: Referee, body: bodies.Auto) -> Any:
    """Leave a side to roll and decide for itself, or take it back."""
    return carry_out(request, room, seat, body, lambda sitting: sitting.bout.automate([body.side], body.on))


@command("reset")
async def reset(request: Request, room: InRoom, seat: Referee, body: bodies.Command) -> Any:
    """Start the fight again with the same figures and hit points. Its log is dropped; this cannot be undone."""
    return carry_out(request, room, seat, body, lambda sitting: fights.reset(room.table, sitting))
