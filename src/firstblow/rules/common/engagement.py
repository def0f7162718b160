"""Who is in melee with whom. A pair stays engaged until one of them falls, leaves or breaks off."""

from firstblow.model.fight import Fight, Side
from firstblow.model.figure import NOBODY, Figure


def engaged(one: Figure, other: Figure) -> bool:
    return one.engaged & other.bit != 0


def engage(attacker: Figure, defender: Figure) -> None:
    """Whoever closes to melee is the attacker."""
    if not engaged(attacker, defender):
        attacker.engaged |= defender.bit
        defender.engaged |= attacker.bit
        attacker.closed |= defender.bit


def first_round(one: Figure, other: Figure) -> bool:
    return one.closed & other.bit != 0 or other.closed & one.bit != 0


def foes_in_melee(fight: Fight, figure: Figure) -> list[Figure]:
    return fight.among(figure.engaged)


def disengage(fight: Fight, figure: Figure) -> None:
    if figure.engaged != 0:
        others = ~figure.bit
        for foe in fight.figures:
            if figure.engaged & foe.bit != 0:
                foe.engaged &= others
                foe.leads &= others
                foe.turning &= others
        figure.engaged = figure.leads = figure.turning = 0
    mount = figure.mount
    if mount is not None:
        disengage(fight, mount)


def first_rival(fight: Fight) -> Figure | None:
    """The first listed of the two in a duel or a joust."""
    for figure in fight.figures:
        if figure.rival != NOBODY:
            return figure
    return None


def champion(side: Side) -> Figure | None:
    for figure in side.figures:
        if figure.standing() and figure.rider is None:
            return figure
    return None


def pair_champions(fight: Fight, momentum: int) -> None:
    """The first figure of each of the first two sides. Everyone else stands by."""
    one, other = champion(fight.sides[0]), champion(fight.sides[1])
    if one is not None and other is not None:
        one.rival, other.rival = other.id, one.id
        one.momentum = other.momentum = momentum
        other.zone = one.zone
        if other.mount is not None and other.mounted:
            other.mount.zone = one.zone
        engage(one, other)
