"""Burning Luck from a seat. A player burns their own characters' Luck, and only on the party's rolls."""

from firstblow.errors import Refusal
from firstblow.model.events import Rolled
from firstblow.model.figure import Figure
from firstblow.model.questions import RollQuestion, Terms
from firstblow.referee.names import one_of
from firstblow.referee.table.outlook import Outlook
from firstblow.referee.table.seating import Forbidden
from firstblow.store.records import Seat
from firstblow.views.roster import luck_of

NOT_NOW = "Luck is burned on the party's open roll, or straight after one of its rolls"


def burn_luck(outlook: Outlook, seat: Seat, points: int, who: str | None, after: bool) -> None:
    sitting = outlook.sitting
    if seat.role == "referee":
        sitting.bout.burn_luck(points, who, after)
    elif roll := _the_roll(outlook, seat, after):
        sitting.bout.burn_luck(points, _own_burner(outlook, seat, who, roll).name, after)
    else:
        raise Refusal(NOT_NOW)
    if after:
        sitting.odds.go_back_to((sitting.moment()[0] - 1, 0))


def rolls_for_luck(outlook: Outlook, seat: Seat) -> list[bool]:
    """The values of `after` that this seat has a roll for."""
    return [after for after in (True, False) if _the_roll(outlook, seat, after) is not None]


def _the_roll(outlook: Outlook, seat: Seat, after: bool) -> Terms | None:
    """To a player every other roll is alike, so that trying tells nothing of the referee's."""
    record, referee = outlook.sitting.record, seat.role == "referee"
    question = record.question if referee else outlook.party_question
    terms = question.terms if isinstance(question, RollQuestion) and not after else None
    if after and record.last_roll() is not None:
        events = [event for step in record.history.steps[-2:] for event in step.events]
        terms = next(
            (each.terms for each in events[::-1] if isinstance(each, Rolled) and each.by != "auto"), None
        )
    return terms if terms and terms.who is not None and (referee or outlook.known.may_roll(terms)) else None


def _own_burner(outlook: Outlook, seat: Seat, who: str | None, roll: Terms) -> Figure:
    played = outlook.played.get(seat.id, set())
    own = [each for each in outlook.known.figures if each.id in played and luck_of(each) is not None]
    if not own:
        raise Forbidden("this seat has no character with Luck to burn")
    if who is not None:
        return own[one_of("character of this seat", who, [each.name for each in own])]
    return next((each for each in own if each.id == roll.who), own[0])
