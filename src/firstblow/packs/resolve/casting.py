"""What a figure can cast, and what its checks add."""

from firstblow.model.dcc_training import Casting
from firstblow.model.ruleset import Patron
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.abilities import check_modifiers, nonzero
from firstblow.packs.resolve.defences import check_penalty
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.schema.pack import ClassData
from firstblow.packs.toml.document import under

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
        ("armour", 0 if kind.divine else check_penalty(pack, data)),
    )
    highest = row.spell_level if pack.options.spell_checks else len(row.spells)
    return Casting(
        kind.spell_list, level, row.spells, highest, modifiers, kind.divine, reverses=kind.reverses_spells
    )


def usual_spells(pack: Pack, kind: ClassData | None, prepared: list[str], patron: Patron | None) -> list[str]:
    """Those that it has prepared, with its class's powers; or else its class's usual ones, or the whole of its list."""
    own = list(dict.fromkeys(prepared))
    if kind is None or not kind.spell_list:
        return own
    spells = pack.data.spells
    with under("usual_spells"):
        usual = [pack.key("spells", name) for name in kind.usual_spells] or list(spells)
    usual = [key for key in usual if kind.spell_list in spells[key].lists and (spells[key].power or not own)]
    return list(dict.fromkeys(own + usual + ([] if patron is None else [patron.invoke])))
