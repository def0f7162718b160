"""Who is charging, for the powers that need a charge and for the spears that are set against one."""

from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.rules.common.engagement import began_in_melee, foes_in_melee


def charges(fight: Fight, figure: Figure, foe: Figure) -> bool:
    """Ruling: whoever closes from outside any melee has had the run for it, unless it is in a passage."""
    if not figure.closed.has(foe.id) or began_in_melee(fight, figure) or fight.width_of(figure.zone):
        return False
    return not any(each.closed.has(figure.id) for each in foes_in_melee(fight, figure))


def has_a_charge(figure: Figure) -> bool:
    if figure.plan.charge or (figure.mounted and figure.weapon.charges):
        return True
    return figure.has_triggers and any(each.is_a_charge for each in figure.triggers())


def meets_a_charge(fight: Fight, figure: Figure, foe: Figure) -> bool:
    return has_a_charge(foe) and charges(fight, foe, figure)
