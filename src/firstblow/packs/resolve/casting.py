"""What a figure can cast, and what its checks add."""

from firstblow.model.dcc_training import Casting
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.abilities import check_modifiers, nonzero
from firstblow.packs.resolve.defences import suit_of
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.schema.pack import ClassData

SHIELD_CHECK = -1
HIGHEST_SPELL = 9


def casting_of(pack: Pack, data: CreatureData, kind: ClassData | None, level: int) -> Casting | None:
    """Ruling: a monster with spells casts each once, or under DCC by a check at a level of its hit dice."""
    if kind is None or not kind.spell_list or level == 0:
        levels = [
            pack.data.spells[key].level
            for name in data.prepared or data.spells
            if (key := pack.find("spells", name))
        ]
        if not levels:
            return None
        slots = [levels.count(each + 1) for each in range(HIGHEST_SPELL)]
        return Casting("", level, slots, HIGHEST_SPELL, nonzero(("level", level)), False)
    row = band(kind.levels, level)
    modifiers = nonzero(
        ("level", level),
        (kind.casts_with.title(), check_modifiers(pack, data).get(kind.casts_with, 0)),
        ("armour", 0 if kind.divine else suit_of(pack, data).check + SHIELD_CHECK * bool(data.shield)),
    )
    highest = row.spell_level if pack.options.spell_checks else len(row.spells)
    return Casting(kind.spell_list, level, row.spells, highest, modifiers, kind.divine)
