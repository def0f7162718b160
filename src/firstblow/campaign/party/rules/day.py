"""A character's day: the spells that it has ready, the items that it carries, and what they can mend."""

from collections import Counter
from dataclasses import dataclass, field

from firstblow.campaign.ability_points import scores_now
from firstblow.campaign.party.rules.burdens import burdens_of
from firstblow.campaign.party.rules.conditions import (
    conditions_of,
)
from firstblow.encounters.schema import creature_keys
from firstblow.model import ledger
from firstblow.model.belongings import carried
from firstblow.model.figure import AVERAGE, Figure
from firstblow.model.powers import Power
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.resolve.item_lists import printed_one
from firstblow.rules.common.gear import item_named, uses_carried
from firstblow.rules.common.spell_limits import castable
from firstblow.rules.common.spell_slots import slots_left, why_not_prepared
from firstblow.rules.tactical.item_limits import may_use
from firstblow.store.records import Character


@dataclass(frozen=True)
class Prepared:
    name: str
    spent: bool


@dataclass(frozen=True)
class Carried:
    name: str
    words: str  # as a book prints it
    uses: list[str]  # what can be done with it
    heals: bool
    is_played: bool  # or else the referee says what it does


@dataclass(frozen=True)
class Day:
    """`burdens` are all that can be cured or overruled, in words."""

    burdens: list[str]
    items: list[Carried]
    luck: int | None  # where it can be burned
    is_caster: bool = False
    slots: dict[int, int] = field(default_factory=dict)  # by level; none where spells are checked
    spells_left: dict[int, int] = field(default_factory=dict)
    prepared: list[Prepared] = field(default_factory=list)
    castable: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)
    disapproval: int = 1
    patron_answers_in: int = 0  # days, where that is more than a night

    def has_cast(self) -> bool:
        return bool(self.lost) or any(self.spells_left[level] < n for level, n in self.slots.items())


def day_of(creatures: Creatures, character: Character, for_player: bool = False) -> Day:
    figure, burdens = figure_of(creatures, character), list(burdens_of(character, for_player))
    casting = figure.prowess.casting
    items = _carried(figure, with_charges=not (for_player and figure.rules.secret_charges))
    luck = scores_now(character).get("luck", AVERAGE) if figure.rules.luck_burning else None
    if casting is None or character.dead:
        return Day(burdens, items, luck)
    slots = {} if figure.rules.spell_checks else {level: n for level, n in enumerate(casting.slots, 1) if n}
    unknown = [name for name in figure.creature.prepared if name not in figure.rules.spells]
    return Day(
        burdens,
        items,
        luck,
        True,
        slots,
        {level: slots_left(figure, level) for level in slots},
        _prepared(figure),
        [
            spell.name
            for spell in sorted(castable(figure), key=heals, reverse=True)  # most often cast between fights
            if not figure.count(ledger.lost(spell.name))
        ]
        + [name for name in dict.fromkeys(unknown) if not why_not_prepared(figure, name)],
        ledger.read_lost(figure.ledger),
        1 + figure.count(ledger.DISAPPROVAL),
        figure.count(ledger.BOND_RENEWS_IN),
    )


def figure_of(creatures: Creatures, character: Character) -> Figure:
    entry = creature_keys(character.member)
    figure = Figure(
        creatures.rules, creatures.resolve(character.name, entry, party=True), character.name, 0, 0
    )
    figure.ledger = {ledger.as_key(key): count for key, count in character.lasting.items()}
    return figure


def _carried(figure: Figure, with_charges: bool) -> list[Carried]:
    uses = [each for each in uses_carried(figure) if not each.ammunition]
    return [
        Carried(
            name,
            printed_one(figure.ledger, name, count, with_charges),
            [each.name for each in uses if each.carried == name],
            heals(item_named(figure, name).spell) and may_use(figure, item_named(figure, name)),
            name in figure.rules.items,
        )
        for name, count in carried(figure.ledger).items()
    ]


def heals(spell: Power | None) -> bool:
    """Of a spell, or of the one in an item."""
    bands = [] if spell is None else spell.results
    return any(each.heals() for _, band in bands for each in band)


def would_cure(spell: Power, character: Character) -> bool:
    """It raises the dead, or ends something that lasts."""
    suffered = conditions_of(character)
    for outcome in [each for _, band in spell.results for each in band]:
        kinds = outcome.effect.kinds
        if character.dead != outcome.effect.raises():
            continue
        if character.dead and (not outcome.suffering or set(outcome.suffering) & set(suffered)):
            return True
        if any(
            kind.ends(name, ledger.spell_level(name) in character.lasting)
            for kind in kinds
            for name in suffered
        ):
            return True
    return False


def _prepared(figure: Figure) -> list[Prepared]:
    seen, found = Counter[str](), []
    for name in figure.creature.prepared:
        seen[name] += 1
        found.append(Prepared(name, seen[name] <= figure.count(ledger.cast(name))))
    return found
