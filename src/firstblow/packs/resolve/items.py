"""A pack's items as the plain fields that the rules read: one entry for each thing that can be done."""

from dataclasses import replace
from functools import lru_cache

from firstblow.errors import Refusal, plain
from firstblow.model.powers import Power
from firstblow.model.ruleset import MAGIC, SILVER, Item, Weapon
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.armoury import Armoury
from firstblow.packs.resolve.effects import outcome_of
from firstblow.packs.resolve.spells import duration_of, spell_of
from firstblow.packs.schema.item import ItemData, ItemPowerData
from firstblow.packs.toml.document import under

SCROLL = "scroll of "
STORED = "stored "
STORING = "ring of spell storing"
MOST_PLUS = 5  # of magic ammunition


@lru_cache(maxsize=16)
def items_of(pack: Pack) -> dict[str, Item]:
    """By name, in plain spelling. One of several powers is named as in "staff of power: fire ball"."""
    found = [
        _scroll(pack, name) for name, spell in pack.data.spells.items() if spell.lists and not spell.power
    ]
    found += [_stored(each) for each in found] if pack.find("items", STORING) else []
    for name, data in pack.data.items.items():
        with under("items", name):
            found += _uses(pack, plain(name), data)
    return {item.name: item for item in found}


def _uses(pack: Pack, name: str, data: ItemData) -> list[Item]:
    item = Item(
        name,
        name,
        data.how,
        [plain(each) for each in data.users],
        data.charges,
        data.spent,
        _spell(pack, name, data, data.how),
        _thrown(pack, name, data) if data.how == "thrown" else None,
        wearing=_condition(pack, "wearing", data.wearing),
        once_a_day=data.once_a_day,
        twice=data.twice,
        ordinary=data.ordinary,
        also_harms=[plain(each) for each in data.also_harms],
        mixed=_condition(pack, "mixed", data.mixed),
    )
    if data.how == "shot":
        return _makes(replace(item, ammunition=name))
    found = [_limited(item, data)]
    for power, each in data.powers.items():
        with under("powers", power):
            whole = f"{name}: {plain(power)}"
            found.append(_limited(replace(item, name=whole, spell=_spell(pack, whole, each, data.how)), each))
    return found


def _limited(item: Item, data: ItemPowerData) -> Item:
    spent = item.spent and not data.free
    return replace(item, touch=data.touch, uses=data.uses, once_a_fight=data.once_a_fight, spent=spent)


def _stored(scroll: Item) -> Item:
    """A spell in a ring of spell storing, which anybody can loose, at the lowest level that could cast it."""
    name = STORED + scroll.name.removeprefix(SCROLL)
    spell = None if scroll.spell is None else replace(scroll.spell, name=name, fixed_level=True)
    return Item(name, name, "pointed", [], 0, True, spell)


def _makes(ordinary: Item) -> list[Item]:
    """Any ammunition may be of silver, or magic."""
    makes = {f"silver {ordinary.name}": (0, SILVER), f"magic {ordinary.name}": (0, MAGIC)}
    makes |= {f"{ordinary.name} +{plus}": (plus, MAGIC) for plus in range(1, MOST_PLUS + 1)}
    return [ordinary] + [
        replace(ordinary, name=name, carried=name, plus=plus, rarity=rarity)
        for name, (plus, rarity) in makes.items()
    ]


def _condition(pack: Pack, key: str, name: str | None) -> str:
    with under(key):
        return "" if name is None else pack.key("conditions", name)


def _spell(pack: Pack, name: str, data: ItemPowerData, how: str) -> Power | None:
    """With neither a spell nor results, the referee says what it does. A potion can be given to a friend."""
    if data.spell is not None and data.results:
        raise Refusal('an item has either a "spell" or "results" of its own')
    if data.spell is not None:
        with under("spell"):
            spell = _as_from_an_item(pack, pack.key("spells", data.spell), name)
        if not spell.played:
            return None
    elif data.results:
        spell = _own_spell(pack, name, data, how == "thrown")
    else:
        return None
    if how == "drunk":
        spell.at, spell.range = "allies", 0
    spell.at, spell.only = data.at or spell.at, data.only or spell.only
    spell.duration = duration_of(data.duration) or spell.duration
    if data.range is not None:
        spell.range, spell.ranges = data.range, {}
    spell.area = (data.area or spell.area) if spell.at == "foes" else 0
    return spell


def _own_spell(pack: Pack, name: str, data: ItemPowerData, is_thrown: bool) -> Power:
    with under("results"):
        outcomes = [outcome_of(pack, name, each) for each in data.results]
    for outcome in outcomes:
        outcome.effect.of_a_spell, outcome.effect.of_a_weapon = not is_thrown, is_thrown
    spell = Power(name, "foes", [(1, outcomes)])
    spell.dc = outcomes[0].effect.dc
    return spell


def _as_from_an_item(pack: Pack, key: str, name: str) -> Power:
    """Ruling: it is cast at its user's level, or at the lowest that could cast it if that is higher."""
    spell = spell_of(pack, key)
    able = [
        level
        for kind in pack.data.classes.values()
        if kind.spell_list in spell.lists
        for level, row in kind.levels.items()
        if max(len(row.spells), row.spell_level) >= spell.levels.get(kind.spell_list, spell.level)
    ]
    dc = band(pack.data.scrolls.dc, spell.level) if pack.data.scrolls.dc else 0
    return replace(spell, name=name, least_level=min(able, default=1), dc=dc)


def _scroll(pack: Pack, key: str) -> Item:
    name = SCROLL + plain(key)
    spell = _as_from_an_item(pack, key, name)
    return Item(
        name, name, "read", [plain(each) for each in spell.lists], 0, True, spell if spell.played else None
    )


def _thrown(pack: Pack, name: str, data: ItemData) -> Weapon:
    if data.thrown_as is None or not data.range or not data.results:
        raise Refusal('what is thrown needs "thrown_as", a "range" and "results"')
    with under("thrown_as"):
        model = Armoury(pack).missile(data.thrown_as)
    short, medium = data.bands or (0, 0)
    return replace(model, name=name, range=data.range, short=short, medium=medium, shots=1, ammunition="")
