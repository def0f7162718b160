"""Burning Luck from a seat. A player burns their own characters' Luck, and only on the party's rolls."""

from firstblow.errors import Refusal
from firstblow.model.events import Rolled
from firstblow.model.figure import Figure
from firstblow.model.questions import RollQuestion, Terms
from firstblow.model.unit import FIRST_UNIT
from firstblow.play.live_fight import LiveFight
from firstblow.play.names import one_of
from firstblow.rules.common import luck
from firstblow.seats.scenes import Scenes
from firstblow.seats.tokens import Forbidden
from firstblow.store.records import Seat
from firstblow.views.roster import luck_of

NOT_NOW = "Luck is burned on the party's open roll, or straight after one of its rolls"


def burn_luck(live: LiveFight, scenes: Scenes, seat: Seat, points: int, who: str | None, after: bool) -> None:
    if seat.role == "referee":
        live.burn_luck(points, who, after)
    elif roll := _the_roll(scenes, seat, after):
        live.burn_luck(points, _own_burner(scenes, seat, who, roll).name, after)
    else:
        raise Refusal(NOT_NOW)


def rolls_for_luck(scenes: Scenes, seat: Seat) -> list[bool]:
    """The values of `after` that this seat has a roll for, and somebody who may burn Luck on it."""
    return [after for after in (True, False) if _may_burn(scenes, seat, _the_roll(scenes, seat, after))]


def _may_burn(scenes: Scenes, seat: Seat, roll: Terms | None) -> bool:
    fight, played = scenes.open_fight.state.fight, scenes.played.get(seat.id, set())
    if roll is None or roll.who is None or roll.who >= FIRST_UNIT:
        return False
    burners = [each for each in fight.figures if seat.role == "referee" or each.id in played]
    return any(
        not luck.why_not_burn_luck(fight, each, fight.figures[roll.who], roll.why, 1) for each in burners
    )


def _the_roll(scenes: Scenes, seat: Seat, after: bool) -> Terms | None:
    """To a player every other roll is alike, so that trying tells nothing of the referee's."""
    state, referee = scenes.open_fight.state, seat.role == "referee"
    question = state.question if referee else scenes.party_question
    terms = question.terms if isinstance(question, RollQuestion) and not after else None
    if after and state.last_roll() is not None:
        events = [event for step in state.history.steps[-2:] for event in step.events]
        last = next((each for each in events[::-1] if isinstance(each, Rolled) and each.by != "auto"), None)
        terms = None if last is None or luck.is_past_luck(last.terms.why, last.faces) else last.terms
    return terms if terms and terms.who is not None and (referee or scenes.known.may_roll(terms)) else None


def _own_burner(scenes: Scenes, seat: Seat, who: str | None, roll: Terms) -> Figure:
    played = scenes.played.get(seat.id, set())
    own = [each for each in scenes.known.figures if each.id in played and luck_of(each) is not None]
    if not own:
        raise Forbidden("this seat has no character with Luck to burn")
    if who is not None:
        return own[one_of("character of this seat", who, [each.name for each in own])]
    return next((each for each in own if each.id == roll.who), own[0])
