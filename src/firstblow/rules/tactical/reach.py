"""Whom a figure can strike or shoot, and how many times."""

from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.ruleset import MAGIC
from firstblow.model.words import Attacks
from firstblow.rules.common.engagement import engaged, first_round


def acts(figure: Figure) -> bool:
    """A mount fights only while it is ridden."""
    return figure.able and (figure.rider is None or (figure.rider.mounted and figure.rider.able))


def on_fantasy_table(one: Figure, other: Figure) -> bool:
    return one.rules.fantasy_table and one.prowess.row != "" and other.prowess.row != ""


def fantastic_pair(one: Figure, other: Figure) -> bool:
    """Ruling: where the Fantasy Combat Table is used, a figure with no row on it counts as normal."""
    if one.rules.fantasy_table:
        return on_fantasy_table(one, other)
    return one.prowess.fantastic and other.prowess.fantastic


def blows_against(striker: Figure, foe: Figure) -> int:
    """A figure that faces several foes has the least of its counts against them."""
    if striker.rules.attacks is not Attacks.MAN_TO_MAN:
        return striker.prowess.sweep if foe.prowess.weak else striker.prowess.attacks
    if fantastic_pair(striker, foe):
        return 1
    return striker.prowess.blows + (1 if striker.rules.magic_blow and striker.weapon.rarity == MAGIC else 0)


def in_reach(striker: Figure, foe: Figure) -> bool:
    """Anyone in the zone, but a foe at one's back. A horse strikes footmen from its rider's second round."""
    if not foe.standing() or foe.zone != striker.zone or striker.behind & foe.bit != 0:
        return False
    if striker.rider is None:
        return True
    rider = striker.rider
    return not foe.mounted and foe.rider is None and engaged(rider, foe) and not first_round(rider, foe)


def foes_in_reach(fight: Fight, striker: Figure, blows: int = 1) -> list[Figure]:
    """Those against whom it has at least so many blows."""
    foes = fight.side_of(striker).foes
    return [foe for foe in foes if in_reach(striker, foe) and blows_against(striker, foe) >= blows]


def distance(fight: Fight, one: Figure, other: Figure) -> int:
    """In feet, less what either has already covered towards the other."""
    feet = fight.distances[one.zone][other.zone]
    if one.bound == other.zone:
        feet -= one.advance
    if other.bound == one.zone:
        feet -= other.advance
    return max(0, feet)


def within(fight: Fight, figure: Figure, foe: Figure, feet: int) -> bool:
    return foe.standing() and figure.behind & foe.bit == 0 and distance(fight, figure, foe) <= feet


def foes_within(fight: Fight, figure: Figure, feet: int) -> list[Figure]:
    return [foe for foe in fight.side_of(figure).foes if within(fight, figure, foe, feet)]
