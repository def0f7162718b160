"""Bodies of troops. Ruling: like troops that stand together in a lane fight, and hold or break, as one unit would."""

from mypy_extensions import i64

from firstblow.model.battle import MOST_UNITS, Battle
from firstblow.model.enums import Disorder
from firstblow.model.unit import Unit
from firstblow.rules.mass.contact import set_foe


def spot_of(unit: Unit) -> i64:
    """One number for its lane and its place there."""
    return unit.at * MOST_UNITS + unit.lane


def body_key(unit: Unit) -> i64:
    return (spot_of(unit) * MOST_UNITS + unit.kind) * 2 + (0 if unit.disorder is Disorder.NONE else 1)


def are_one_body(one: Unit, other: Unit) -> bool:
    if one.at != other.at or one.lane != other.lane or one.kind != other.kind:
        return False
    in_like_order = (one.disorder is Disorder.NONE) == (other.disorder is Disorder.NONE)
    return one is other or (in_like_order and one.host is None and other.host is None)


def body_of(unit: Unit) -> list[Unit]:
    """It and those that make a body with it, in the order of their numbers."""
    return [each for each in unit.kin if each is unit or (are_one_body(each, unit) and each.present())]


def bodies_of(battle: Battle) -> dict[int, list[Unit]]:
    """By `body_key`, for the kinds of which an army has several units."""
    bodies: dict[int, list[Unit]] = {}
    for unit in battle.units:
        if unit.has_like and unit.host is None and unit.present():
            key: int = body_key(unit)
            body = bodies.get(key)
            if body is None:
                bodies[key] = [unit]
            else:
                body.append(unit)
    return bodies


def close_ranks(battle: Battle) -> None:
    """Each unit learns how many stand beside it, and where one of a body is in melee the rest are too."""
    for body in bodies_of(battle).values():
        figures: i64 = 0
        engaged: Unit | None = None
        for unit in body:
            figures += unit.figures
            if engaged is None and unit.foe is not None:
                engaged = unit
        for unit in body:
            unit.beside = figures - unit.figures
            if engaged is not None and engaged.foe is not None and unit.foe is None:
                set_foe(unit, engaged.foe, engaged.facing)
                unit.rounds, unit.holding = engaged.rounds, engaged.holding


def share_hits(body: list[Unit]) -> None:
    """Each of their pending kills falls on the unit that it leaves with most of its strength."""
    if len(body) == 1:
        return
    hits: i64 = 0
    slain: i64 = 0
    for unit in body:
        hits, slain = hits + unit.pending, slain + unit.slain
        unit.pending = unit.slain = 0
    for _ in range(slain):
        next_to_fall(body).slain += 1
    each = body[0].troops.hits
    while hits > 0:
        unit = next_to_fall(body)
        taken = min(hits, each - (unit.wounds + unit.pending) % each)
        unit.pending, hits = unit.pending + taken, hits - taken


def next_to_fall(body: list[Unit]) -> Unit:
    """A monster that is wounded already takes hits until it falls."""
    freshest = body[0]
    for unit in body:
        if (unit.wounds + unit.pending) % unit.troops.hits:
            return unit
        if (figures_left(unit) - 1) * freshest.first_men > (figures_left(freshest) - 1) * unit.first_men:
            freshest = unit
    return freshest


def figures_left(unit: Unit) -> i64:
    return unit.figures - unit.slain - (unit.wounds + unit.pending) // unit.troops.hits


def bequeath_loss(destroyed: Unit) -> None:
    """The rest of its body go on counting its men among their losses."""
    for unit in body_of(destroyed):
        if unit is not destroyed:
            unit.mourns += destroyed.first_men + destroyed.mourns
            destroyed.mourns = 0
            return
