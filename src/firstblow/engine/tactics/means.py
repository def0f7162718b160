"""What a figure has left to cast and to use, and the price of spending each."""

from typing import Final, final

from firstblow.engine.tactics.looks import Look, Looks
from firstblow.model.figure import Figure
from firstblow.model.orders import Cast
from firstblow.model.powers import Power
from firstblow.model.ruleset import Item
from firstblow.rules.common.concentration import is_concentrating
from firstblow.rules.common.spell_limits import is_lost, why_not_use_spell
from firstblow.rules.common.spell_slots import as_cast
from firstblow.rules.tactical.item_limits import usable

# Prices, in deaths to be spared. The party has another room to think of, and its foes have not.
FREE: Final = 0.0
A_SLOT: Final = 0.006
A_SPELL_LEVEL: Final = 0.002
A_CHECK: Final = 0.004  # where a spell is lost only by failing
A_FLASK: Final = 0.008  # or a rare arrow
A_CHARGE: Final = 0.015
A_TREASURE: Final = 0.03  # a potion or a scroll

NOW_OR_NEVER: Final = 1.2  # of its gain, for an area, which cannot be used once the melee is joined
BOON_AT_BEST: Final = 0.6  # of the peril
REMEMBERED: Final = 24  # states of one figure


@final
class Castable:
    def __init__(self, figure: Figure, spell: Power) -> None:
        self.spell: Final = spell
        self.is_checked: Final = figure.rules.spell_checks and not spell.natural
        self.price: Final = A_CHECK if self.is_checked else price_of(spell, figure)
        self.most: Final = most_of(spell)
        self.cast: Final = Cast(spell.name, spell.level)


@final
class Means:
    """Of these spells, and of what it carries."""

    def __init__(self, figure: Figure, spells: list[Power]) -> None:
        spells = [as_cast(figure, each) for each in spells]
        self.spells: Final = [Castable(figure, each) for each in spells if may_cast(figure, each)]
        self.items: Final = usable(figure)


@final
class Remembered:
    """A figure's means, with all that they depend on."""

    def __init__(self, figure: Figure, look: Look, only_powers: bool, spends: bool) -> None:
        self.look: Final = look
        self.only_powers: Final = only_powers
        self.spends: Final = spends
        self.in_melee: Final = bool(figure.engaged)
        self.ledger: Final = dict(figure.ledger)
        self.means: Final = Means(figure, weighed_spells(figure, only_powers, spends))

    def fits(self, figure: Figure, look: Look, only_powers: bool, spends: bool) -> bool:
        same = look is self.look and only_powers == self.only_powers and spends == self.spends
        return same and bool(figure.engaged) == self.in_melee and figure.ledger == self.ledger


@final
class KnownMeans:
    """The same few states come again in every trial, and asking the rules costs more than a round of blows."""

    def __init__(self, looks: Looks) -> None:
        self.looks: Final = looks
        self.by_figure: Final[list[list[Remembered]]] = []

    def of(self, figure: Figure, only_powers: bool, spends: bool) -> Means:
        while len(self.by_figure) <= figure.id:
            self.by_figure.append([])
        known, look = self.by_figure[figure.id], self.looks.of(figure)
        for each in known:
            if each.fits(figure, look, only_powers, spends):
                return each.means
        if len(known) == REMEMBERED:
            known.pop()  # the first were met first, and so are the likeliest to come again
        known.append(Remembered(figure, look, only_powers, spends))
        return known[-1].means


def may_cast(figure: Figure, spell: Power) -> bool:
    if spell.concentration and is_concentrating(figure):
        return False
    return not why_not_use_spell(figure, spell) and not is_lost(figure, spell.name)


def weighed_spells(figure: Figure, only_powers: bool, spends: bool) -> list[Power]:
    """One whose spells are listed in order casts by that list, and weighs only its own powers."""
    creature, known = figure.creature, figure.rules.spells
    if figure.prowess.casting is None:
        return []
    names = creature.own_powers + ([] if creature.spells_in_order and spends else creature.spells)
    return [known[name] for name in names if name in known and (known[name].innate or not only_powers)]


def most_of(spell: Power) -> float:
    """The share of the peril that it could take away at the very best."""
    if spell.at == "foes":
        return NOW_OR_NEVER
    heals = any(each.heals() for each in spell.results[-1][1])
    return NOW_OR_NEVER if heals else BOON_AT_BEST


def price_of(spell: Power, caster: Figure) -> float:
    return FREE if spell.innate and not spell.uses else A_SLOT + A_SPELL_LEVEL * spell.level_for(caster)


def price_of_item(item: Item) -> float:
    if not item.spent:
        return FREE
    return (
        A_FLASK if item.missile is not None or item.ammunition else A_CHARGE if item.charges else A_TREASURE
    )
