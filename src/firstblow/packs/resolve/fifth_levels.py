"""What a level and the ability scores are worth under fifth edition."""

from typing import get_args

from firstblow.model.creature import Creature, Modifiers
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.abilities import check_modifiers, nonzero
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.schema.fields import FifthSave
from firstblow.packs.schema.pack import ClassData

BASE_DC = 8


def make_proficient(pack: Pack, creature: Creature, data: CreatureData, kind: ClassData | None) -> None:
    """A monster's printed attacks already count its abilities."""
    gains = check_modifiers(pack, data)

    def gain(ability: str) -> Modifiers:
        return nonzero((ability.title(), gains.get(ability, 0)))

    if kind is not None:
        usable = [kind.fights_with, *["dexterity"] * creature.weapons[0].finesse]
        blows = gain(max(usable, key=lambda each: gains.get(each, 0)))
        shots = gain("dexterity" if creature.missile is None else creature.missile.ability)
        creature.melee, creature.might = creature.melee + blows, blows
        creature.shooting, creature.aim = creature.shooting + shots, shots
    for prowess in creature.levels:
        row = None if kind is None else band(kind.levels, prowess.level)
        prowess.simple_bonus = bonus = 0 if row is None else row.attack
        prowess.attacks = prowess.sweep = max(prowess.attacks, 1 if row is None else row.attacks)
        prowess.initiative = gain("dexterity") + nonzero(("initiative", data.initiative))
        trained = [] if kind is None else kind.proficient
        prowess.saves = {
            name: data.saves.get(name, gains.get(name, 0) + bonus * (name in trained))
            for name in get_args(FifthSave)
        }
        if kind is not None and prowess.casting is not None:
            prowess.casting.dc = BASE_DC + bonus + gains.get(kind.casts_with, 0)
            prowess.casting.ability = gain(kind.casts_with)
