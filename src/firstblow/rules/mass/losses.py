"""Taking figures off a unit, and a unit off the field."""

from mypy_extensions import i64

from firstblow.model.arbiter import Arbiter
from firstblow.model.battle import Battle
from firstblow.model.enums import Disorder, Status
from firstblow.model.events import Losses, StatusChanged
from firstblow.model.unit import Unit
from firstblow.rules.mass.bodies import bequeath_loss
from firstblow.rules.mass.contact import join_melee, leave_melee


def land_hits(unit: Unit, foe: Unit, hits: i64, magic: bool) -> None:
    """They are left pending. Each counts as several if the foe is weak to the unit's kind, its row or its magic."""
    weak_to = foe.troops.weak_to
    if weak_to:
        by_kind = weak_to.get(unit.troops.name, weak_to.get(unit.troops.row, 1))
        hits *= max(by_kind, weak_to.get("magic", 1)) if magic else by_kind
    foe.pending += hits


def take_losses(arbiter: Arbiter, battle: Battle, unit: Unit) -> i64:
    """Take off what is pending, and return the figures lost. Heroes among troops fall last."""
    hits, slain, unit.pending, unit.slain = unit.pending, unit.slain, 0, 0
    if hits + slain == 0 or not unit.present():
        return 0
    troops = unit.troops
    felled = (unit.wounds + hits) // troops.hits
    unit.wounds = 0 if troops.hits_at_once else (unit.wounds + hits) % troops.hits
    lost = min(unit.figures, felled + slain)
    spare = (felled + slain - lost) * troops.hits
    unit.men -= lost * troops.men
    unit.recount()
    if lost or unit.wounds:
        battle.quiet = 0
    if arbiter.listening:
        arbiter.tell(Losses(unit.id, lost, lost * troops.men, unit.figures, 0 if lost else hits))
    if unit.figures == 0:
        for guest in unit.guests:
            guest.pending += 0 if guest.troops.proof else spare
        if unit.away == unit.fallen_away:
            bequeath_loss(unit)
            remove(arbiter, unit, Status.DEAD)
        else:
            hand_over(unit)
    return lost


def retire_if_empty(arbiter: Arbiter, unit: Unit) -> None:
    """With no figure left it is out of its melee, and destroyed unless some of its men are away and alive."""
    if unit.status is Status.FIGHTING and unit.figures == 0:
        leave_melee(unit)
        if unit.away == unit.fallen_away:
            remove(arbiter, unit, Status.DEAD)


def hand_over(unit: Unit) -> None:
    """With its last figure gone, those who were among it fight on in its place."""
    enemy = unit.assailants[0] if unit.assailants else unit.foe
    leave_melee(unit)
    for guest in unit.guests:
        if enemy is not None and enemy.present() and guest.present() and guest.foe is None:
            join_melee(guest, enemy, guest.facing)


def remove(arbiter: Arbiter, unit: Unit, status: Status) -> None:
    """Ruling: heroes and monsters among troops that flee or are destroyed stay on the field."""
    unit.status, unit.disorder = status, Disorder.NONE
    unit.broke = status is not Status.REMOVED
    if arbiter.listening:
        arbiter.tell(StatusChanged(unit.id, status))
    hand_over(unit)
