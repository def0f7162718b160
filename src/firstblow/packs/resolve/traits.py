"""What a creature's class, size and Wisdom bring to particular rolls."""

from firstblow.errors import plain
from firstblow.model.creature import Creature
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.abilities import abilities, nonzero
from firstblow.packs.resolve.alterations import alterations_of
from firstblow.packs.resolve.defences import suit_worn
from firstblow.packs.resolve.lore import TIMINGS, weathering
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.schema.fields import read_hit_dice
from firstblow.packs.schema.pack import ClassData
from firstblow.rules.common.arms import ENCHANTED
from firstblow.rules.effect_kinds.regenerate import Regenerate

OGRE = (4, 1)  # hit dice
MAN_SHAPED = ("person", "undead")
PEOPLES = ("man", "dwarf", "elf", "halfling", "gnome")


def add_traits(pack: Pack, creature: Creature, data: CreatureData, kind: ClassData | None) -> None:
    _add_nature(creature, data)
    creature.suit = suit_worn(pack, data)
    creature.large = _is_large(creature, data)
    creature.rear, creature.flies = _marches_in_the_rear(creature, data, kind), data.fly > 0
    creature.alterations = alterations_of(pack, creature, data, kind)
    creature.bane_kinds = creature.kinds + _kinds_besides(pack, creature, data)
    creature.special = _is_special(creature, data)
    creature.magic_saves = abilities(pack, data, "magic_saves")
    if kind is not None:
        creature.against_large = kind.against_large
        creature.shooting = creature.shooting + nonzero((_class_name(pack, data), kind.missile_bonus))
    if kind is not None and kind.backstab is not None:
        creature.backstab_bonus, creature.backstab_times = kind.backstab.attack, kind.backstab.times
    options = pack.options
    if options.initiative_roll == "d6" and options.initiative_each_round:
        own = nonzero(
            ("initiative", data.initiative), (_class_name(pack, data), kind.initiative if kind else 0)
        )
        for prowess in creature.levels:
            prowess.initiative = abilities(pack, data, "initiative") + own
    shield_may_fail = options.rear_ignores_shield or options.two_hands_bar_shield
    creature.guard_varies = creature.against_large != 0 or (creature.shield != 0 and shield_may_fail)


def _add_nature(creature: Creature, data: CreatureData) -> None:
    creature.weathers = weathering(data.vulnerable, data.resists, data.immune)
    creature.only_harmed_by = [plain(each) for each in data.only_harmed_by]
    creature.always_saves = [plain(each) for each in data.always_saves]
    creature.worsens = {plain(type): points for type, points in data.worsens.items()}
    creature.hardy = bool(creature.weathers or creature.only_harmed_by or creature.worsens)
    creature.saves_against = {plain(type): bonus for type, bonus in data.saves_against.items()}
    creature.timing, creature.hp_a_head = TIMINGS[data.acts], data.hp_a_head
    creature.surprises_on, creature.surprised_on = data.surprises_on, data.surprised_on
    creature.magic_resistance, creature.carries = data.magic_resistance, data.carries
    creature.sees_unseen = data.sees_unseen


def _kinds_besides(pack: Pack, creature: Creature, data: CreatureData) -> list[str]:
    """That a weapon may be the bane of, or an effect may spare.

    Those who are summoned are enchanted too, which only the figure knows.
    """
    casting = creature.levels[0].casting
    found = {
        "spell user": casting is not None and any(casting.slots),
        "regenerating creature": any(
            isinstance(kind, Regenerate) for each in creature.effects() for kind in each.kinds
        ),
        ENCHANTED: any(
            each in creature.kinds for each in ("construct", "elemental", "invisible stalker", "gargoyle")
        ),
        "great humanoid": _is_a_great_humanoid(pack, creature, data),
        "unharmed by spells": bool(creature.only_harmed_by) and "spells" not in creature.only_harmed_by,
    }
    return [name for name, holds in found.items() if holds]


def _is_a_great_humanoid(pack: Pack, creature: Creature, data: CreatureData) -> bool:
    """An orc or the like with more hit dice than an ogre. A human or a demihuman is a person at any."""
    if data.character_class or read_hit_dice(data.hd or "1") <= OGRE:
        return False
    folk = [kinds for each in creature.kinds if "person" in (kinds := _kinds_of_its_namesake(pack, each))]
    return bool(folk) and not any(each in kinds for kinds in folk for each in PEOPLES)


def _kinds_of_its_namesake(pack: Pack, name: str) -> list[str]:
    key = pack.find("creatures", name)
    return [] if key is None else list(pack.entry("creatures", key).get("kinds", ()))


def is_a_person(pack: Pack, name: str, data: CreatureData) -> bool:
    """Ruling: one with no kinds is a person if it is named for one, like an "Orc chief", up to an ogre's hit dice."""
    if data.man or data.kinds or data.like or read_hit_dice(data.hd or "1") > OGRE:
        return data.man
    named = [word for word in plain(name).split() if pack.find("creatures", word)]
    return bool(named) and "person" in _kinds_of_its_namesake(pack, named[-1])


def _class_name(pack: Pack, data: CreatureData) -> str:
    return pack.find("classes", data.character_class or "") or "class"


def _is_large(creature: Creature, data: CreatureData) -> bool:
    """Ruling: with no size given, a monster is large from an ogre's hit dice, unless it is a person or undead."""
    if "size" in data.model_fields_set:
        return data.size > 1
    man_shaped = any(each in creature.kinds for each in MAN_SHAPED)
    return not man_shaped and read_hit_dice(data.hd or "1") >= OGRE


def _marches_in_the_rear(creature: Creature, data: CreatureData, kind: ClassData | None) -> bool:
    """Unless it is told where to: one who would rather shoot, or whose class wears no armour."""
    if data.line is not None:
        return data.line == "rear"
    by_class = kind is not None and (kind.armour == ["none"] if kind.line is None else kind.line == "rear")
    return creature.archer or by_class


def _is_special(creature: Creature, data: CreatureData) -> bool:
    """Its hit dice have an asterisk, or it has a power that would earn one."""
    return "*" in (data.hd or "") or any(
        effect.is_harmful() or effect.condition for effect in creature.effects()
    )
