"""The bulk of a rule set, which no option changes and so every fight under the pack shares."""

from dataclasses import dataclass
from functools import lru_cache

from firstblow.errors import Refusal, plain
from firstblow.model.condition import Condition
from firstblow.model.powers import Effect, EffectTable, Power, Trigger
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.effects import effect_of, table_of
from firstblow.packs.resolve.spells import spell_of
from firstblow.packs.resolve.triggers import filled, power_of, trigger_of
from firstblow.packs.schema.effect import ConditionData
from firstblow.packs.schema.fields import dice_or_none
from firstblow.packs.toml.document import under

TIMINGS = {None: 0, "first": -1, "last": 1}
RESOLVED_APART = {
    "aliases",
    "text",
    "burns",
    "bonus_die",
    "spares",
    "acts",
    "immune",
    "resists",
    "vulnerable",
    "powers",
    "blow_damage",
    "strength",
    "attacks_as_hd",
    "gains_levels",
    "extra_attacks",
    "upholds",
    "rest_days",
    "slows_healing",
}


@dataclass(frozen=True)
class Lore:
    effects: dict[str, Effect]
    tables: dict[str, EffectTable]
    spells: dict[str, Power]  # with the powers that are used as spells are
    triggers: dict[str, Trigger]
    conditions: dict[str, Condition]


@lru_cache(maxsize=16)
def lore_of(pack: Pack) -> Lore:
    data = pack.data
    tables = {name: table_of(pack, name) for name in data.tables}
    lore = Lore({}, tables, {name: spell_of(pack, name) for name in data.spells}, {}, {})
    for name, effect in data.effects.items():
        with under("effects", name):
            lore.effects[name] = effect_of(pack, name, effect)
    for name, written in data.powers.items():
        with under("powers", name):
            power = filled(pack, written)
            with under("along_with"):
                for other in power.along_with:
                    pack.key("powers", other)
            if power.when != "used":
                lore.triggers[name] = trigger_of(pack, power.name or name, power)
            elif name in lore.spells:
                raise Refusal("a spell has this name too")
            else:
                lore.spells[name] = power_of(pack, name, power)
    for name, condition in data.conditions.items():
        with under("conditions", name):
            lore.conditions[name] = _condition(pack, name, condition, lore.triggers)
    return lore


def weathering(vulnerable: list[str], resists: list[str], immune: list[str]) -> dict[str, int]:
    """By type of harm, the halves of it that are taken."""
    return {
        plain(type): halves
        for types, halves in [(vulnerable, 4), (resists, 1), (immune, 0)]
        for type in types
    }


def _condition(pack: Pack, name: str, data: ConditionData, triggers: dict[str, Trigger]) -> Condition:
    with under("powers"):
        keys = [pack.key("powers", each) for each in data.powers]
        if any(key not in triggers for key in keys):
            raise Refusal("a condition's powers go off by themselves, and none is one that is used")
    with under("upholds"):
        upheld = [pack.key("conditions", each) for each in data.upholds]
    return Condition(
        name,
        **data.model_dump(exclude=RESOLVED_APART),
        upholds=upheld,
        burns=dice_or_none(data.burns),
        bonus_die=dice_or_none(data.bonus_die),
        timing=TIMINGS[data.acts],
        weathers=weathering(data.vulnerable, data.resists, data.immune),
        blow_damage=dice_or_none(data.blow_damage),
        triggers=[triggers[key] for key in keys],
    )
