"""What a character's class features add to its figures."""

from firstblow.model.creature import Creature
from firstblow.packs.resolve.abilities import nonzero
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.schema.feature import FeatureData
from firstblow.packs.schema.pack import ClassData


def features_at(kind: ClassData, level: int) -> dict[str, FeatureData]:
    return {name: each for name, each in kind.features.items() if each.level <= level}


def add_features(creature: Creature, data: CreatureData, kind: ClassData) -> None:
    """An `ac` that is given is taken to count them. Their powers are given with the class's others."""
    for name, each in features_at(kind, creature.levels[0].level).items():
        if creature.suit is not None and data.ac is None:
            creature.guards = creature.guards + nonzero((name, -each.armoured_ac))
        if not creature.weapons[0].two_handed:
            creature.might = creature.might + nonzero((name, each.one_handed_damage))
        if each.empowers:
            creature.spell_damage = nonzero((name, creature.modifiers.get(kind.casts_with, 0)))
        for prowess in creature.levels:
            prowess.initiative = prowess.initiative + nonzero((name, each.initiative))
        creature.shooting = creature.shooting + nonzero((name, each.shooting))
        creature.crits_on = min(creature.crits_on, each.crits_on)
        creature.second_saves += each.second_saves
        creature.advantage_against += each.advantage_against
        creature.more_uses += each.more_uses
        creature.heals_more |= each.heals_more
        creature.heals_itself |= each.heals_itself
        creature.sculpts |= each.sculpts
