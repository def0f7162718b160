"""What the roster must hold before a fantastic strike is rolled."""

from firstblow.encounters.blueprint import Enlistment
from firstblow.encounters.roster import Roster
from firstblow.model.enums import Status
from firstblow.model.figure import Figure
from firstblow.model.orders import Feat


def reserve_for_stakes(roster: Roster, feat: Feat, foe: Figure) -> bool:
    """Ruling: where the stakes draw another foe and none is waiting, it is one more of the same kind.

    Returns whether one was enlisted.
    """
    stakes, side = roster.fight.rules.effects.get(feat.stakes), roster.fight.side_of(foe)
    waits = any(figure.reserve and figure.status is Status.ABSENT for figure in side.figures)
    if stakes is None or not stakes.draws_foe or waits:
        return False
    member = {key: value for key, value in roster.member_of(foe).items() if key not in ("hp", "boss")}
    roster.enlist(Enlistment(foe.side, {**member, "count": 1, "reserve": True}, late=True))
    return True
