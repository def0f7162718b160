"""Spells, powers and items: what each would gain if it were used now, and whether that is worth its price."""

from typing import Final, final

from firstblow.engine.tactics.forecast import Forecast
from firstblow.engine.tactics.looks import scratch
from firstblow.engine.tactics.means import (
    A_CHECK,
    FREE,
    NOW_OR_NEVER,
    Castable,
    Means,
    most_of,
    price_of_item,
)
from firstblow.engine.tactics.uses import Use, touch_chance, weigh_ammunition, weigh_power, weigh_throw
from firstblow.model.enums import Action
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.orders import Cast
from firstblow.model.powers import Power
from firstblow.model.ruleset import Item
from firstblow.rules.common.affecting import level_of
from firstblow.rules.common.spell_checks import check_roll
from firstblow.rules.common.spell_limits import (
    BURNABLE,
    is_invocation,
    may_spellburn,
)
from firstblow.rules.tactical.item_limits import why_not_use_on

A_SPELLBURN: Final = 0.06  # a price, as in means.py
A_PINCH: Final = 0.6  # the foes' strength over the party's
POINTS_BURNED: Final = 6
LEAST_LEFT: Final = 6  # of an ability, after spellburn
A_RESCUE: Final = 0.8  # of a death, for healing one who is dying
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
        self.peril: Final = forecast.peril_now()
        self.most_price: Final = most_price
        self.options: Final[list[Option]] = []
        self.weighs_all = False
        self.surplus = 0.0  # of the best so far, over its price

    def affords(self, price: float, most: float = NOW_OR_NEVER) -> bool:
        """Whether it could beat the best so far. No gain is more than so much of the peril, unless somebody is down."""
        if price > self.most_price or self.weighs_all or self.forecast.anybody_down:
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

    def add_spells(self, spells: list[Castable]) -> None:
        figure = self.figure
        for each in spells:
            spell = each.spell
            if not self.affords(each.price, each.most):
                continue
            if each.is_checked:
                self.add_checked(spell, (("strength", 1),) if is_invocation(figure, spell.name) else ())
                self.add_spellburn(spell)
            else:
                chance = self.gets_off(spell) if figure.rules.declare_first and not spell.innate else 1.0
                use = weigh_power(self.forecast, self.fight, figure, spell, level_of(figure, spell))
                self.add(use, chance, each.price, each.cast, "")

    def gets_off(self, spell: Power) -> float:
        """Declared before initiative, it may be disrupted. An area is lost if a few foes move first and all close."""
        if self.figure.engaged:
            return UNDISTURBED
        foes = self.forecast.foes.figures
        may_all_close = 0 < len(foes) <= self.forecast.held and foes[0].zone == self.figure.zone
        return 0.5 if spell.area > 0 and may_all_close else 1.0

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

    def add_items(self, items: list[Item]) -> None:
        forecast, fight, figure = self.forecast, self.fight, self.figure
        for item in items:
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


def every_option(fight: Fight, figure: Figure, spells: list[Power]) -> list[Option]:
    """For advice: each of these spells and of its items, at its best target and at any price, the best first."""
    weighing = Weighing(Forecast(), fight, figure, 1.0)
    weighing.thrifty, weighing.weighs_all = False, True
    means = Means(figure, spells)
    weighing.add_spells(means.spells)
    weighing.add_items(means.items)
    return sorted(weighing.options, key=lambda option: -option.gain)


def best_option(
    forecast: Forecast, fight: Fight, figure: Figure, means: Means, spends: bool
) -> Option | None:
    carries = len(means.items) > 0 and not figure.dice_spent and figure.rider is None
    if not (means.spells or carries) or not fight.side_of(figure).foes:
        return None
    if any(mark.condition.upholds for mark in figure.marks):
        return None  # anything more would break its concentration
    weighing = Weighing(forecast, fight, figure, 1.0 if spends else FREE)
    weighing.add_spells(means.spells)
    if carries:
        weighing.add_items(means.items)
    best = weighing.best()
    if best is not None:
        forecast.promised -= best.use.foes_gain
    return best
