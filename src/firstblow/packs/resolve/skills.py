"""The skills that a character's class and level give it."""

from dataclasses import dataclass

from firstblow.model.creature import Modifiers
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.abilities import check_modifiers, nonzero
from firstblow.packs.resolve.defences import check_penalty
from firstblow.packs.schema.creature import CreatureData


@dataclass(frozen=True)
class Skill:
    """A `chance` on a die of so many `sides`; or, with no sides, `modifiers` to a check."""

    sides: int
    chance: int
    modifiers: Modifiers

    def figure(self) -> int:
        """As a sheet has it."""
        return self.chance + sum(amount for _, amount in self.modifiers)


def skills_of(pack: Pack, data: CreatureData, level: int) -> dict[str, Skill]:
    """A chance of nothing is a skill that it does not have yet."""
    if data.character_class is None:
        return {}
    kind, found = pack.data.classes[pack.key("classes", data.character_class)], {}
    for name, bands in kind.skills.items():
        number, sides = band(bands, level), kind.skill_dice.get(name, 0)
        if number or not sides:
            found[name] = Skill(sides, number, []) if sides else Skill(0, 0, nonzero(("skill", number)))
    hindrance = check_penalty(pack, data)
    for each in kind.path_skills if level else ():
        bonuses, ability = getattr(each, data.alignment), each.ability or ""
        modifiers = nonzero(
            ("skill", bonuses[min(level, len(bonuses)) - 1]),
            (ability.title(), check_modifiers(pack, data).get(ability, 0)),
            ("armour", hindrance * each.armour),
        )
        found[each.name] = Skill(0, 0, modifiers)
    return found
