"""Conditions that tie one figure to another: charms, holds and spells that can be dispelled, and servants."""

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Status
from firstblow.model.fight import Fight
from firstblow.model.figure import NOBODY, Figure
from firstblow.rules.common.wounds import change_status, has_its_own, impose, settle, wake_the_charmed


def lay(
    arbiter: Arbiter,
    fight: Fight,
    source: Figure,
    victim: Figure,
    name: str,
    rounds: int,
    until: int = NOBODY,
) -> None:
    """Impose a condition, and note who did where that will matter. One laid on itself turns it against its side."""
    condition = fight.rules.condition(name)
    if condition.needs_its_source() and source is not victim:
        victim.ledger[ledger.laid_by(name)] = source.id + 1
        if condition.ends_with_source:
            source.ledger[ledger.BINDS] = 1
    if condition.changes_sides:
        served = source.allegiance if source is not victim else side_against(fight, victim)
        victim.ledger[ledger.serves(name)] = served + 1
    impose(arbiter, fight, victim, name, rounds, until)


def side_against(fight: Fight, figure: Figure) -> int:
    """The first that stands and is not its own."""
    others = [side.side for side in fight.sides if side.side != figure.side]
    return next((side for side in others if fight.sides[side].standing), others[0])


def stay_charmed(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """A foe who brings a charm from an earlier fight serves the party still."""
    if not fight.home_of(figure).party:
        for mark in [mark for mark in figure.marks if mark.condition.changes_sides and mark.condition.lasts]:
            figure.ledger[ledger.serves(mark.condition.name)] = fight.party().side + 1
            settle(arbiter, fight, figure)


def dismiss_servants(arbiter: Arbiter, fight: Fight) -> None:
    """Ruling: the charmed and the summoned hold no field alone. With their masters gone they wake, or leave."""
    for side in [side for side in fight.sides if side.standing and not has_its_own(side)]:
        for figure in side.ranks:
            if figure.servant and figure.standing() and figure.side == side.side:
                change_status(arbiter, fight, figure, Status.REMOVED)
    wake_the_charmed(arbiter, fight)
