"""Which items a figure can use, and on whom. Each `why` gives the rule that forbids it, or "" if none does."""

from firstblow.errors import plain
from firstblow.model import ledger
from firstblow.model.belongings import stock
from firstblow.model.enums import OVERRULE
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, Plan
from firstblow.model.ruleset import Item
from firstblow.rules.common.arms import shots_of
from firstblow.rules.common.gear import is_passive, item_named, powers_of, uses_carried
from firstblow.rules.common.matchups import distance
from firstblow.rules.common.spell_limits import is_silenced, why_not_cast_on


def usable(figure: Figure) -> list[Item]:
    return [item for item in uses_carried(figure) if not why_not_wield(figure, item)]


def is_a_missile(item: Item) -> bool:
    return item.missile is not None or item.ammunition != ""


def why_not_use(fight: Fight, figure: Figure, plan: Plan) -> str:
    """The referee can overrule any rule, but not an order that makes no sense."""
    item = item_named(figure, plan.item)
    if not plan.item or plan.parries:
        return "name an item to use, and nothing else"
    reason = why_senseless(figure, item) or why_not_aim(fight, figure, item, plan)
    if reason or plan.anyway:
        return reason
    reason = why_not_wield(figure, item)
    for target in plan.targets:
        reason = reason or why_not_use_on(fight, figure, item, target)
    return reason and reason + OVERRULE


def why_senseless(figure: Figure, item: Item) -> str:
    missile, powers = figure.creature.missile, powers_of(figure, item.name)
    if powers:
        return f"name one of its powers: {', '.join([each.name for each in powers])}"
    if item.ammunition and (missile is None or missile.ammunition != item.ammunition):
        return f"{figure.name} has nothing that shoots the {item.name}"
    if is_passive(item):
        return "give the order to shoot" if item.ammunition else f"the {item.name} works by being {item.how}"
    return ""


def why_not_aim(fight: Fight, figure: Figure, item: Item, plan: Plan) -> str:
    spell, missile = item.spell, figure.creature.missile
    if not plan.targets:
        return "name a target" if spell is not None or item.ammunition else ""
    if not is_a_missile(item):
        aimed = [each for each in plan.targets if not (plan.only and each.allegiance == figure.allegiance)]
        reasons = [] if spell is None else [why_not_cast_on(fight, figure, spell, each) for each in aimed]
        return next((each for each in reasons if each), "").replace(" is cast at ", " is for ")
    most = shots_of(figure, missile) if item.ammunition and missile is not None else 1
    if len(plan.targets) > most:
        return f"{figure.name} can loose {most} in a round"
    for foe in plan.targets:
        if foe.allegiance == figure.allegiance or not foe.standing():
            return f"{foe.name} is {'on the same side' if foe.standing() else 'out of the fight'}"
    return ""


def why_not_wield(figure: Figure, item: Item) -> str:
    if not stock(figure.ledger, item.carried):
        return f"{figure.name} carries no {item.carried}"
    if not may_use(figure, item):
        return f"the {item.carried} is only for a {' or a '.join(item.users)}, or one who casts as such"
    if item.uses and figure.count(ledger.cast(item.name)) >= item.uses:
        return f"the {item.name} cannot be used again today"
    if item.once_a_fight and figure.count(ledger.used(item.name)):
        return f"the {item.name} cannot be used again so soon"
    if is_negated(figure, item):
        return f"the {item.carried} is negated for this round"
    if item.how == "read" and is_silenced(figure):
        return f"{figure.name} cannot speak the words"
    if is_a_missile(item) and figure.engaged and not figure.rules.shots_in_melee:
        return "nobody can throw or shoot while in melee"
    if is_a_missile(item) and figure.attacks_times == 0:
        return f"{figure.name} cannot attack"
    return why_senseless(figure, item)


def is_negated(figure: Figure, item: Item) -> bool:
    return (
        item.how == "pointed"
        and len(item.users) > 0
        and any(mark.condition.no_wands for mark in figure.marks)
    )


def may_use(figure: Figure, item: Item) -> bool:
    """Ruling: a monster that casts spells is of every list."""
    casting = figure.prowess.casting
    if casting is not None and (not casting.spell_list or plain(casting.spell_list) in item.users):
        return True
    return not item.users or any(kind in item.users for kind in figure.creature.kinds)


def why_not_use_on(fight: Fight, figure: Figure, item: Item, target: Figure) -> str:
    missile = figure.creature.missile if item.ammunition else item.missile
    if missile is not None and distance(fight, figure, target) > missile.range:
        return (
            f"{target.name} is {distance(fight, figure, target)} feet away, and the range is {missile.range}"
        )
    if item.once_a_day and target.count(ledger.had(item.carried)):
        return f"the {item.carried} has been used on {target.name} today"
    return ""
