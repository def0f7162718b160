"""Who is in melee with whom. A unit fights one foe, and any number may fight it."""

from firstblow.model.enums import Disorder, Facing, Formation
from firstblow.model.unit import Unit
from firstblow.rules.mass.ground import CONTROL, apart


def set_foe(unit: Unit, foe: Unit, facing: Facing) -> None:
    """Assailants stay in the order of their numbers, as a checkpoint would restore them."""
    unit.foe, unit.facing, unit.rounds = foe, facing, 0
    place = len(foe.assailants)
    while place and foe.assailants[place - 1].id > unit.id:
        place -= 1
    foe.assailants.insert(place, unit)


def join_melee(unit: Unit, foe: Unit, facing: Facing) -> None:
    """A square has no flank or rear."""
    set_foe(unit, foe, Facing.FRONT if foe.formation is Formation.SQUARE else facing)
    unit.holding = False
    if foe.foe is None:
        set_foe(foe, unit, Facing.FRONT)
        foe.holding = True
    elif unit.facing is Facing.FRONT:
        face_front(foe, unit)


def face_front(unit: Unit, before_it: Unit) -> None:
    """One that has not yet turned to its flank or rear fights whoever comes at its front, and so do its like."""
    flanker = unit.foe
    if (
        flanker is None
        or flanker.foe is None
        or flanker.facing is Facing.FRONT
        or unit.facing is not Facing.FRONT
    ):
        return
    for each in [other for other in flanker.assailants if other.kind == unit.kind == flanker.foe.kind]:
        flanker.assailants.remove(each)
        set_foe(each, before_it, Facing.FRONT)


def leave_melee(unit: Unit) -> None:
    """Those who were fighting it turn on whoever else is fighting them."""
    if unit.foe is None:
        return
    unit.foe.assailants.remove(unit)
    unit.foe, unit.facing, unit.rounds, unit.holding = None, Facing.FRONT, 0, False
    while unit.assailants:
        other = unit.assailants.pop()
        other.foe, other.facing, other.rounds = None, Facing.FRONT, 0
        if other.assailants:
            set_foe(other, other.assailants[0], Facing.FRONT)
        else:
            other.holding = False


def facing_of(unit: Unit, foe: Unit, from_another_lane: bool) -> Facing:
    """Ruling: the rear is from behind, or at troops in disorder.

    The flank is from another lane: from level with it, or while a friend who came another way holds it in melee.
    """
    if foe.disorder is not Disorder.NONE or (unit.at - foe.at) * foe.forward() < 0:
        return Facing.REAR
    pinned = foe.foe is not None and foe.foe.came_from != unit.came_from
    return (
        Facing.FLANK if from_another_lane and (pinned or apart(unit.at, foe.at) <= CONTROL) else Facing.FRONT
    )


def gather(unit: Unit, melee: list[Unit]) -> None:
    """Add it and all who are fighting it, directly or not, but for its own foe."""
    melee.append(unit)
    for other in unit.assailants:
        if other is not unit.foe:
            gather(other, melee)


def is_surrounded(unit: Unit) -> bool:
    """Ruling: it is attacked in the rear, and from another quarter too."""
    behind = [other for other in unit.assailants if other.facing is Facing.REAR]
    return 0 < len(behind) < len(unit.assailants)
