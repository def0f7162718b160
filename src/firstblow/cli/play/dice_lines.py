"""Dice as they are typed in play: "8", "3,5", or "15/4" for two rolls that were thrown together."""

import re

from firstblow.cli.output import note
from firstblow.cli.typed_dice import read_dice
from firstblow.errors import Refusal
from firstblow.model.enums import Why
from firstblow.model.questions import Question, RollQuestion
from firstblow.play.fight_state import FightState
from firstblow.play.hosts import Host
from firstblow.play.live_fight import LiveFight

DICE_LINE = re.compile(r"[-\d\s,;+./]+")


def enter_dice(live: LiveFight, line: str) -> None:
    if line.startswith("+"):
        raise Refusal(f"type the dice before modifiers, or add one of your own with `modify {line}`")
    first, *later = [tuple(read_dice(part)) for part in line.split("/")]
    if not isinstance(live.state.open_question(), RollQuestion):
        raise Refusal("no roll is due yet; press Enter to accept what is proposed, or change it")
    if later:
        # Rehearsed on a copy, so that a slip in a later roll leaves the first unentered too.
        _enter_together(LiveFight(Host(FightState.loads(live.state.dumps()))), first, later)
    if not _enter_together(live, first, later):
        note(["what follows the / was not needed"])


def _enter_together(live: LiveFight, first: tuple[int, ...], later: list[tuple[int, ...]]) -> bool:
    """Returns whether they were all used."""
    opening, round_number = live.state.question, live.state.fight.round
    live.answer(first)
    for faces in later:
        if live.state.fight.round != round_number or not _goes_with(opening, live.state.question):
            return False
        live.answer(faces)
    return True


def _goes_with(opening: Question | None, then: Question | None) -> bool:
    """Damage goes with its blow, and one initiative with another."""
    if not isinstance(opening, RollQuestion) or not isinstance(then, RollQuestion):
        return False
    one, other = opening.terms, then.terms
    if other.why is Why.DAMAGE:
        return (one.who, one.whom) == (other.who, other.whom)
    return one.why is other.why is Why.INITIATIVE
