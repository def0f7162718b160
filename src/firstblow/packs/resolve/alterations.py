"""What the conditions that change Strength, level or the number of attacks come to for one creature."""

from dataclasses import replace

from firstblow.model.creature import Alteration, Creature, Prowess
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.abilities import ability_gain
from firstblow.packs.resolve.levels import character_prowess, monster_prowess
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.schema.effect import ConditionData
from firstblow.packs.schema.pack import ClassData


def alterations_of(
    pack: Pack, creature: Creature, data: CreatureData, kind: ClassData | None
) -> dict[str, Alteration]:
    found, is_a_person = {}, "person" in creature.kinds
    for name, condition in pack.data.conditions.items():
        if condition.extra_attacks and not pack.options.attack_bonuses:
            own = creature.levels[0]
            attacks = own.attacks + condition.extra_attacks
            found[name] = Alteration(replace(own, attacks=attacks, sweep=max(attacks, own.sweep)), 0, 0)
        elif not is_a_person:
            continue
        elif condition.strength:
            strong = data.model_copy(update={"abilities": data.abilities | {"strength": condition.strength}})
            gains = [
                ability_gain(pack, strong, use) - ability_gain(pack, data, use) for use in ("melee", "damage")
            ]
            found[name] = Alteration(None, *gains)
        elif (condition.attacks_as_hd or condition.gains_levels) and not pack.options.attack_bonuses:
            found[name] = Alteration(_prowess(pack, creature.levels[0], data, kind, condition), 0, 0)
    return found


def _prowess(
    pack: Pack, own: Prowess, data: CreatureData, kind: ClassData | None, condition: ConditionData
) -> Prowess | None:
    """Levels are gained by a normal man, as a fighter, and by one of a fighting class that casts no spells."""
    if condition.attacks_as_hd:
        monster = monster_prowess(pack, CreatureData(), condition.attacks_as_hd, 0)
        matrix = [min(pair) for pair in zip(own.matrix, monster.matrix, strict=True)]
        return replace(own, matrix=matrix, simple_bonus=max(own.simple_bonus, monster.simple_bonus))
    if kind is None and data.man and (fighter := pack.find("classes", "fighter")):
        kind = pack.data.classes[fighter]
    gained = band(condition.gains_levels, own.level)
    if kind is None or not kind.sweeps or kind.spell_list or not gained:
        return None
    return character_prowess(
        pack, data, kind, min(own.level + gained, kind.highest_level or own.level + gained)
    )
