"""The powers that come with a figure's turn and with its attacks, in a melee or in a duel."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Status
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.occasion import Occasion, happen
from firstblow.model.powers import When
from firstblow.rules.common.blow import Blow
from firstblow.rules.common.holds import squeeze
from firstblow.rules.common.wards import is_turned_aside
from firstblow.rules.common.wounds import end_on_attack


def begin_own_turn(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    if len(figure.ledger):
        squeeze(arbiter, fight, figure)
    if figure.has_triggers:
        occasion = Occasion(When.TURN_BEGINS)
        occasion.in_melee = bool(figure.engaged)
        happen(arbiter, fight, figure, occasion)


def begin_attack(arbiter: Arbiter, fight: Fight, blow: Blow) -> bool:
    """Returns whether the attack can still be made. It is short, so that a plain blow pays for no call."""
    is_plain = not (fight.marked or blow.striker.has_triggers or blow.target.has_triggers)
    return is_plain or (gets_past_wards(arbiter, fight, blow) and gets_past_powers(arbiter, fight, blow))


def gets_past_wards(arbiter: Arbiter, fight: Fight, blow: Blow) -> bool:
    if not fight.marked:
        return True
    end_on_attack(arbiter, fight, blow.striker)
    return not is_turned_aside(arbiter, fight, blow)


def gets_past_powers(arbiter: Arbiter, fight: Fight, blow: Blow) -> bool:
    if not (blow.striker.has_triggers or blow.target.has_triggers):
        return True
    for when, bearer, other in [
        (When.ATTACKS, blow.striker, blow.target),
        (When.ATTACKED, blow.target, blow.striker),
    ]:
        if bearer.has_triggers:
            occasion = Occasion(when, other)
            occasion.in_melee = not blow.is_shot
            happen(arbiter, fight, bearer, occasion)
    return blow.striker.able and blow.target.status is not Status.FLED
