"""Which of a man-to-man pair has the first blow."""

from firstblow.model.enums import Facing, Initiative
from firstblow.model.figure import Figure
from firstblow.rules.common.engagement import first_round
from firstblow.rules.tactical.parry import MAJOR, gap, parry_against


def has_first_blow(figure: Figure, foe: Figure) -> bool:
    return figure.leads.has(foe.id)


def settle_first_blow(one: Figure, other: Figure) -> None:
    """Decide it for this round; call it once a round for a pair."""
    if has_first_blow(one, other):
        first = in_later_round(one, other)
    elif has_first_blow(other, one):
        first = in_later_round(other, one)
    elif is_attacker(one, other):
        first = in_first_round(one, other)
    else:
        first = in_first_round(other, one)
    second = other if first is one else one
    if seizes(second, first) and not outflanks(first, second):
        first, second = second, first
    if first.timing() > second.timing():
        first, second = second, first
    first.leads.add(second.id)
    second.leads.discard(first.id)
    first.turning.discard(second.id)
    if second.cannot_face(first):
        second.turning.add(first.id)
    else:
        second.turning.discard(first.id)


def is_attacker(one: Figure, other: Figure) -> bool:
    if one.rules.initiative is Initiative.LISTED:
        return one.side < other.side
    return not other.closed.has(one.id)


def charging(figure: Figure, foe: Figure) -> bool:
    """A pike, spear or lance in the hands of the attacker, in the pair's first round."""
    return figure.weapon.charges and first_round(figure, foe) and is_attacker(figure, foe)


def in_first_round(attacker: Figure, defender: Figure) -> Figure:
    """The attacker, unless the defender's weapon is 2 or more classes longer or he fights from above.

    Under Chainmail a defender who is 4 or more classes lighter may take it instead of parrying.
    """
    longer = gap(attacker, defender)
    if longer >= 2 or overlooks(defender, attacker):
        return defender
    quicker = attacker.rules.single_parry and longer <= -4 and not defender.plan.wards_off(attacker)
    return (
        defender if quicker and not defender.weapon.unarmed and not charging(attacker, defender) else attacker
    )


def in_later_round(holder: Figure, other: Figure) -> Figure:
    """It stays with who had it, unless the other's weapon is 2 or more classes lighter or he fights from above.

    A man taken in the rear is second in the round after.
    """
    if other.turning.has(holder.id):
        return holder
    return other if gap(other, holder) >= 2 or overlooks(other, holder) else holder


def overlooks(figure: Figure, foe: Figure) -> bool:
    return figure.above and not foe.above


def outflanks(figure: Figure, foe: Figure) -> bool:
    return figure.plan.facing is not Facing.FRONT and figure.plan.strikes(foe)


def seizes(figure: Figure, foe: Figure) -> bool:
    """From the flank or the rear; or by a major parry, unless the foe is charging."""
    if outflanks(figure, foe):
        return True
    return figure.plan.wards_off(foe) and parry_against(figure, foe) == MAJOR and not charging(foe, figure)
