"""What a figure carries: wearing it, shooting it and spending it."""

from typing import Final

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.belongings import carried, stock
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.ruleset import Item, Weapon
from firstblow.rules.common.wounds import cure, impose

RING: Final = "ring of "
MOST_RINGS: Final = 2


def item_named(figure: Figure, name: str) -> Item:
    """One that the pack lacks is used and spent like any other, and the referee says what it does."""
    return figure.rules.items.get(name) or Item(name, name, "pointed", [], 0, True)


def condition_of(item: Item) -> str:
    """That of its drinker."""
    if item.spell is None:
        return ""
    effect = item.spell.results[0][1][0].effect
    return effect.further[0].condition if item.spell.at == "foes" and effect.further else effect.condition


def powers_of(figure: Figure, name: str) -> list[Item]:
    """Of an item that has several, and none of its own."""
    item = figure.rules.items.get(name)
    if item is None or item.spell is not None or item.ammunition:
        return []
    return [each for each in figure.rules.items.values() if each.carried == name and each.name != name]


def uses_carried(figure: Figure) -> list[Item]:
    """Each thing that could be done with what it carries, by anybody. What the pack plays comes first."""
    found: list[Item] = []
    for name, count in carried(figure.ledger).items():
        item = item_named(figure, name)
        if count:
            found += powers_of(figure, name) or ([] if is_passive(item) else [item])
    return sorted(found, key=lambda item: item.name not in figure.rules.items)


def is_passive(item: Item) -> bool:
    """It is only worn, or is the plain ammunition that any shot spends."""
    return (item.how in ("worn", "wielded") and item.spell is None) or item.ammunition == item.name


def spend_one(figure: Figure, name: str) -> None:
    """Where the referee has let it use what it lacks, nothing is owed."""
    key = ledger.charges(name) if figure.count(ledger.charges(name)) else ledger.carries(name)
    if figure.count(key):
        figure.tally(key, -1)


def is_out_of_ammunition(figure: Figure, missile: Weapon) -> bool:
    """Missiles are counted only for those who list them."""
    if not len(figure.ledger) or not figure.count(ledger.counts(missile.ammunition)):
        return False
    return stock(figure.ledger, missile.ammunition) == 0


def wear(arbiter: Arbiter, fight: Fight, figure: Figure, name: str) -> None:
    """Ruling: whoever carries a thing that is worn has it on, and a second of the same adds nothing.

    Of rings that are always at work, it wears the first two.
    """
    condition = item_named(figure, name).wearing
    if condition and not stock(figure.ledger, name):
        cure(arbiter, fight, figure, condition)
    elif condition and figure.mark_of(condition) is None and has_room_for(figure, name):
        impose(arbiter, fight, figure, condition, 0)


def has_room_for(figure: Figure, name: str) -> bool:
    if not name.startswith(RING):
        return True
    rings = {item_named(figure, each).wearing for each in carried(figure.ledger) if each.startswith(RING)}
    return len([mark for mark in figure.marks if mark.condition.name in rings]) < MOST_RINGS
