"""Simple choices of a foe, a friend or a weapon, which need no weighing."""

from firstblow.model.enums import AgainstRiders, Scale
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.rules.common.arms import can_draw
from firstblow.rules.common.matchups import blows_against, distance


def by_hit_points(foes: list[Figure], weakest: bool) -> Figure:
    """The weakest or the strongest as they are now; of equals, the first listed."""
    best = foes[0]
    for foe in foes:
        if foe.hp < best.hp if weakest else foe.hp > best.hp:
            best = foe
    return best


def is_careless(fight: Fight, figure: Figure) -> bool:
    """In quick combat the party neither parries nor casts. Ruling: its foes do their best."""
    side = fight.side_of(figure)
    return side.careless or (fight.playing is Scale.QUICK and side.party)


def weapon_to_hand(figure: Figure) -> int:
    """The first weapon that it could take up, or -1."""
    for index, weapon in enumerate(figure.creature.weapons):
        if not weapon.unarmed and can_draw(figure, index):
            return index
    return -1


def is_floored(figure: Figure) -> bool:
    """It will not get up by itself."""
    mark = figure.mark_of("prone")
    return mark is not None and mark.lasting()


def worst_off(figures: list[Figure]) -> Figure:
    return min(figures, key=lambda figure: int(figure.hp) / max(1, int(figure.max_hp)))


def nearest_of(fight: Fight, figure: Figure, foes: list[Figure]) -> list[Figure]:
    nearest = min(foes, key=lambda foe: -1 if foe.zone == figure.zone else distance(fight, figure, foe))
    return [foe for foe in foes if foe.zone == nearest.zone]


def aim_at_rider(figure: Figure, aim: AgainstRiders) -> None:
    plan = figure.plan
    plan.unhorse = aim is AgainstRiders.UNHORSE
    if aim is AgainstRiders.HORSE:
        aimed = [foe.mount or foe if foe.mounted else foe for foe in plan.targets]
        # A horse may allow more than its rider, or fewer.
        blows = min([blows_against(figure, foe) for foe in aimed])
        plan.targets = tuple([aimed[blow % len(aimed)] for blow in range(blows)])
