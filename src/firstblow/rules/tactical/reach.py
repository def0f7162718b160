"""Whom a figure can strike or shoot."""

from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.rules.common.engagement import engaged, first_round
from firstblow.rules.common.line import foes_past_the_line, line_allows
from firstblow.rules.common.matchups import blows_against, distance, foes_open_to


def acts(figure: Figure) -> bool:
    """A mount fights only while it is ridden."""
    return figure.able and (figure.rider is None or is_riding(figure.rider))


def is_riding(rider: Figure) -> bool:
    return rider.mounted and rider.able


def in_reach(striker: Figure, foe: Figure) -> bool:
    """Anyone in the zone, but a foe at one's back or one who has just changed sides.

    A blow must also get past the line, as a parry need not.
    """
    if not foe.standing() or foe.zone != striker.zone or striker.cannot_face(foe) or foe.switched:
        return False
    return striker.rider is None or is_underfoot(striker.rider, foe)


def can_strike(fight: Fight, striker: Figure, foe: Figure) -> bool:
    return in_reach(striker, foe) and (not fight.hemmed or line_allows(fight, striker, foe, striker.plan))


def is_underfoot(rider: Figure, foe: Figure) -> bool:
    """A horse strikes footmen from its rider's second round."""
    return not foe.mounted and foe.rider is None and engaged(rider, foe) and not first_round(rider, foe)


def foes_in_reach(fight: Fight, striker: Figure, blows: int = 1) -> list[Figure]:
    """Those against whom it has so many blows, room or none. The list may be the side's own: do not change it."""
    foes = fight.side_of(striker).foes
    hampered = (
        striker.rider is not None or striker.behind != 0 or striker.dice_spent != 0 or fight.any_switched
    )
    if fight.lined:
        foes = foes_past_the_line(fight, striker, foes)
    if len(fight.zones) == 1 and not hampered:
        return foes if blows == 1 else foes_open_to(striker, foes, blows)
    return [foe for foe in foes if in_reach(striker, foe) and blows_against(striker, foe) >= blows]


def within(fight: Fight, figure: Figure, foe: Figure, feet: int) -> bool:
    return (
        foe.standing()
        and not foe.switched
        and not figure.cannot_face(foe)
        and distance(fight, figure, foe) <= feet
    )


def foes_within(fight: Fight, figure: Figure, feet: int) -> list[Figure]:
    return [foe for foe in fight.side_of(figure).foes if within(fight, figure, foe, feet)]
