"""Who is in melee with whom. A pair stays engaged until one of them falls, leaves or breaks off."""

from typing import Final

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Deed
from firstblow.model.fight import Fight, Side
from firstblow.model.figure import NOBODY, Figure, Figures, has, joined

IN_MELEE: Final = (Action.STRIKE, Action.FEAT, Action.GRAPPLE)


def engaged(one: Figure, other: Figure) -> bool:
    return one.engaged.has(other.id)


def engage(attacker: Figure, defender: Figure) -> None:
    """Whoever closes to melee is the attacker."""
    if not engaged(attacker, defender):
        attacker.engaged.add(defender.id)
        defender.engaged.add(attacker.id)
        attacker.closed.add(defender.id)


def first_round(one: Figure, other: Figure) -> bool:
    return one.closed.has(other.id) or other.closed.has(one.id)


def began_in_melee(fight: Fight, figure: Figure) -> bool:
    """It is in melee with a foe who was already upon it as the round began."""
    return bool(figure.engaged) and any(not first_round(figure, foe) for foe in foes_in_melee(fight, figure))


def foes_in_melee(fight: Fight, figure: Figure) -> list[Figure]:
    return fight.among(figure.engaged)


def disengage(fight: Fight, figure: Figure) -> None:
    while figure.engaged:
        foe = fight.figures[figure.engaged.pop()]
        foe.engaged.discard(figure.id)
        foe.leads.discard(figure.id)
        foe.turning.discard(figure.id)
        figure.leads.clear()
        figure.turning.clear()
    mount = figure.mount
    if mount is not None:
        disengage(fight, mount)


def first_rival(fight: Fight) -> Figure | None:
    """The first listed of the two in a duel or a joust."""
    for figure in fight.figures:
        if figure.rival != NOBODY:
            return figure
    return None


def may_be_met(fight: Fight, figure: Figure) -> bool:
    """In a duel or a joust. Ruling: nobody meets one who is hidden."""
    return figure.standing() and figure.rider is None and not has(fight.hidden, figure)


def champion(fight: Fight, side: Side) -> Figure | None:
    for figure in side.figures:
        if may_be_met(fight, figure):
            return figure
    return None


def champions(fight: Fight) -> Figures:
    """The first figure of each of the first two sides that have any."""
    found: Figures = ()
    for side in fight.sides:
        figure = champion(fight, side)
        if figure is not None and len(found) < 2:
            found = joined(found, figure)
    return found


def pair_off(fight: Fight, one: Figure, other: Figure) -> None:
    """The two leave any general melee."""
    disengage(fight, one)
    disengage(fight, other)
    one.rival, other.rival = other.id, one.id
    one.momentum = other.momentum = 0
    other.zone = one.zone
    if other.mount is not None and other.mounted:
        other.mount.zone = one.zone
    engage(one, other)


def part_rivals(fight: Fight) -> None:
    for figure in fight.figures:
        figure.rival = NOBODY


def break_in(arbiter: Arbiter, fight: Fight, outsider: Figure, duellist: Figure) -> None:
    """An outsider's blow ends a duel. Ruling: the two rejoin the melee in the next round."""
    hostile = outsider.allegiance != duellist.allegiance and outsider.id != duellist.rival
    if duellist.rival != NOBODY and duellist.apart and hostile:
        arbiter.note(Deed.DUEL_BROKEN, outsider, duellist)
        part_rivals(fight)
