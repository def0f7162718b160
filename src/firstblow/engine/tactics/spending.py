"""Spells, powers and items: what each would gain if it were used now, and whether that is worth its price."""

from typing import Final, final

from firstblow.engine.tactics.forecast import Forecast
from firstblow.engine.tactics.looks import scratch
from firstblow.engine.tactics.uses import Use, touch_chance, weigh_ammunition, weigh_power, weigh_throw
from firstblow.model.enums import Action, is_down
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.orders import Cast
from firstblow.model.powers import Power
from firstblow.model.ruleset import Item
from firstblow.rules.common.affecting import level_of
from firstblow.rules.common.concentration import is_concentrating
from firstblow.rules.common.spell_checks import check_roll
from firstblow.rules.common.spell_limits import (
    BURNABLE,
    is_invocation,
    is_lost,
    may_spellburn,
    why_not_use_spell,
)
from firstblow.rules.common.spell_slots import as_cast
from firstblow.rules.tactical.item_limits import usable, why_not_use_on

# Prices, in deaths to be spared. The party has another room to think of, and its foes have not.
FREE: Final = 0.0
A_SLOT: Final = 0.006
A_SPELL_LEVEL: Final = 0.002
A_CHECK: Final = 0.004  # where a spell is lost only by failing
A_FLASK: Final = 0.008  # or a rare arrow
A_CHARGE: Final = 0.015
A_TREASURE: Final = 0.03  # a potion or a scroll
A_SPELLBURN: Final = 0.06
A_PINCH: Final = 0.6  # the foes' strength over the party's
POINTS_BURNED: Final = 6
LEAST_LEFT: Final = 6  # of an ability, after spellburn
A_RESCUE: Final = 0.8  # of a death, for healing one who is dying
NOW_OR_NEVER: Final = 1.2  # an area, which cannot be used once the melee is joined
BOON_AT_BEST: Final = 0.6  # of the peril
UNDISTURBED: Final = 0.75  # the chance that one in melee gets off a spell that is declared before initiative


@final
class Option:
    """An order that casts or uses something, with what it gains over a blow, in deaths to be spared."""

    def __init__(self, use: Use, gain: float, price: float, cast: Cast | None, item: str) -> None:
        self.use: Final = use
        self.gain: Final = gain
        self.price: Final = price
        self.cast: Final = cast
        self.item: Final = item

    def order(self, figure: Figure) -> None:
        plan = figure.plan
        plan.begin(Action.USE if self.cast is None else Action.CAST)
        plan.cast, plan.item, plan.targets = self.cast, self.item, self.use.targets


@final
class Weighing:
    """The options of one figure as it declares."""

    def __init__(self, forecast: Forecast, fight: Fight, figure: Figure, most_price: float) -> None:
        forecast.make(fight, figure)
        self.forecast: Final = forecast
        self.fight: Final = fight
        self.figure: Final = figure
        self.thrifty = fight.side_of(figure).party
        self.forgone: Final = forecast.free_blow(figure)
        self.peril: Final = forecast.peril(0.0, 0.0, None, 0.0)
        self.most_price: Final = most_price
        self.options: Final[list[Option]] = []
        self.weighs_all = False
        self.surplus = 0.0  # of the best so far, over its price
        self.anybody_down = any(
            is_down(each.status) or each.allegiance != each.side for each in fight.side_of(figure).figures
        )

    def affords(self, price: float, most: float = NOW_OR_NEVER) -> bool:
        """Whether it could beat the best so far. No gain is more than so much of the peril, unless somebody is down."""
        if price > self.most_price or self.weighs_all or self.anybody_down:
            return price <= self.most_price
        return self.peril * most - self.asking(price) > self.surplus

    def asking(self, price: float) -> float:
        return price if self.thrifty else price / 10

    def add(self, use: Use | None, chance: float, price: float, cast: Cast | None, item: str) -> None:
        if use is None:
            return
        chance *= use.chance
        after = self.forecast.peril(use.own_gain, use.foes_gain + self.forgone, use.patient, use.healed)
        wasted = self.forecast.peril(0.0, self.forgone, None, 0.0) if chance < 1.0 else 0.0
        gain = self.peril - chance * (after - A_RESCUE * use.rescued) - (1.0 - chance) * wasted
        gain *= NOW_OR_NEVER if use.has_area else 1.0
        use.foes_gain *= chance
        self.options.append(Option(use, gain, self.asking(price), cast, item))
        self.surplus = max(self.surplus, gain - self.asking(price))

    def add_spells(self, spells: list[Power]) -> None:
        figure, rules = self.figure, self.figure.rules
        for spell in [as_cast(figure, each) for each in spells]:
            if not self.may_cast(spell):
                continue
            if rules.spell_checks and not spell.natural:
                self.add_checked(spell, (("strength", 1),) if is_invocation(figure, spell.name) else ())
                self.add_spellburn(spell)
            else:
                chance = self.gets_off(spell) if rules.declare_first and not spell.innate else 1.0
                use = weigh_power(self.forecast, self.fight, figure, spell, level_of(figure, spell))
                self.add(
                    use,
                    chance,
                    price_of(spell, figure),
                    None if use is None else Cast(spell.name, spell.level),
                    "",
                )

    def gets_off(self, spell: Power) -> float:
        """Declared before initiative, it may be disrupted. An area is lost if a few foes move first and all close."""
        if self.figure.engaged:
            return UNDISTURBED
        foes = self.forecast.foes.figures
        may_all_close = 0 < len(foes) <= self.forecast.held and foes[0].zone == self.figure.zone
        return 0.5 if spell.area > 0 and may_all_close else 1.0

    def may_cast(self, spell: Power) -> bool:
        """The price comes first, since it is the cheaper test and most often settles it."""
        figure = self.figure
        price = A_CHECK if figure.rules.spell_checks and not spell.natural else price_of(spell, figure)
        return (
            self.affords(price, most_of(spell))
            and not why_not_use_spell(figure, spell)
            and not is_lost(figure, spell.name)
            and not (spell.concentration and is_concentrating(figure))
        )

    def add_checked(self, spell: Power, burn: tuple[tuple[str, int], ...]) -> None:
        """It is weighed at the middle of the checks that would pass."""
        figure, casting = self.figure, self.figure.prowess.casting
        price = (A_SPELLBURN if burn else A_CHECK) + A_CHECK * spell.disapproval
        if (
            casting is None
            or not self.affords(price, most_of(spell))
            or any(figure.score(each) - n < LEAST_LEFT for each, n in burn)
        ):
            return
        cast = Cast(spell.name, spell.level, burn)
        roll = check_roll(scratch(), figure, casting, cast, spell.level)
        roll.number = spell.results[0][0]
        chance, result = roll.chance(), (roll.edge() + roll.dice.highest) // 2 + roll.bonus
        self.add(weigh_power(self.forecast, self.fight, figure, spell, result), chance, price, cast, "")

    def add_spellburn(self, spell: Power) -> None:
        in_a_pinch = self.thrifty and self.forecast.odds_against(0.0, 0.0) > A_PINCH
        if spell.at == "foes" and in_a_pinch and may_spellburn(self.figure):
            ability = max(BURNABLE, key=self.figure.score)
            self.add_checked(
                spell, ((ability, min(POINTS_BURNED, max(1, self.figure.score(ability) - LEAST_LEFT))),)
            )

    def add_items(self) -> None:
        forecast, fight, figure = self.forecast, self.fight, self.figure
        for item in usable(figure) if self.affords(A_FLASK if self.most_price else FREE) else []:
            spell, price = item.spell, price_of_item(item)
            if not self.affords(price):
                continue
            if item.ammunition:
                use = weigh_ammunition(forecast, fight, figure, item)
            elif spell is not None and item.missile is not None:
                use = weigh_throw(forecast, fight, figure, item, spell, item.missile)
            elif spell is not None:
                result = spell.results[0][0] if figure.rules.spell_checks else level_of(figure, spell)
                use = weigh_power(forecast, fight, figure, spell, result)
            else:
                continue
            if use is not None and not why_not_use_on(fight, figure, item, use.targets[0]):
                self.add(
                    use, touch_chance(figure, use.targets[0]) if item.touch else 1.0, price, None, item.name
                )

    def best(self) -> Option | None:
        """The one that gains most over its price, if any gains more than that."""
        best: Option | None = None
        for option in self.options:
            if option.gain - option.price > (0.0 if best is None else best.gain - best.price):
                best = option
        return best


def most_of(spell: Power) -> float:
    """The share of the peril that it could take away at the very best."""
    if spell.at == "foes":
        return NOW_OR_NEVER
    heals = any(each.effect.heals is not None or each.heals_hit_dice > 0 for each in spell.results[-1][1])
    return NOW_OR_NEVER if heals else BOON_AT_BEST


def price_of(spell: Power, caster: Figure) -> float:
    return FREE if spell.innate and not spell.uses else A_SLOT + A_SPELL_LEVEL * spell.level_for(caster)


def price_of_item(item: Item) -> float:
    if not item.spent:
        return FREE
    return (
        A_FLASK if item.missile is not None or item.ammunition else A_CHARGE if item.charges else A_TREASURE
    )


def every_option(fight: Fight, figure: Figure, spells: list[Power]) -> list[Option]:
    """For advice: each of these spells and of its items, at its best target and at any price, the best first."""
    weighing = Weighing(Forecast(), fight, figure, 1.0)
    weighing.thrifty, weighing.weighs_all = False, True
    weighing.add_spells(spells)
    weighing.add_items()
    return sorted(weighing.options, key=lambda option: -option.gain)


def best_option(
    forecast: Forecast, fight: Fight, figure: Figure, only_powers: bool, spends: bool
) -> Option | None:
    carries = len(figure.ledger) > 0 and not figure.dice_spent and figure.rider is None
    spells = weighed_spells(figure, only_powers, spends)
    if not (spells or carries) or not fight.side_of(figure).foes:
        return None
    if any(mark.condition.upholds for mark in figure.marks):
        return None  # anything more would break its concentration
    weighing = Weighing(forecast, fight, figure, 1.0 if spends else FREE)
    weighing.add_spells(spells)
    if carries:
        weighing.add_items()
    best = weighing.best()
    if best is not None:
        forecast.promised -= best.use.foes_gain
    return best


def weighed_spells(figure: Figure, only_powers: bool, spends: bool) -> list[Power]:
    """One whose spells are listed in order casts by that list, and weighs only its own powers."""
    creature, known = figure.creature, figure.rules.spells
    if figure.prowess.casting is None:
        return []
    names = creature.own_powers + ([] if creature.spells_in_order and spends else creature.spells)
    return [known[name] for name in names if name in known and (known[name].innate or not only_powers)]
