"""What tires a unit, and what rests it."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Deed, Disorder
from firstblow.model.unit import Unit


def tire(arbiter: Arbiter, unit: Unit) -> None:
    """At the turn's end. Uphill counts double, and a charge that strikes home is not counted as a move too."""
    if unit.went == 0 and not unit.fought and unit.disorder is Disorder.NONE:
        rest(arbiter, unit)
        return
    if unit.went and not (unit.has_charged and unit.order.action is Action.STRIKE and unit.fought):
        unit.moves += 2 if unit.climbed else 1
    if is_spent(unit) and not unit.fatigued:
        unit.fatigued = True
        arbiter.note(Deed.TIRES, unit)


def is_spent(unit: Unit) -> bool:
    """Five moves; three rounds of melee; or a charge with two moves and a round, or with one move and two.

    Swiss last twice as long.
    """
    moves, melees = unit.moves // unit.troops.stamina, unit.melees // unit.troops.stamina
    return moves >= 5 or melees >= 3 or (unit.has_charged and melees >= 1 and moves + melees >= 3)


def rest(arbiter: Arbiter, unit: Unit) -> None:
    """One turn clears it all."""
    if unit.fatigued:
        arbiter.note(Deed.RESTED, unit)
    unit.moves = unit.melees = 0
    unit.fatigued = unit.has_charged = False
