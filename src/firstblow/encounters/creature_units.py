"""Any creature as troops, where the pack has no kind of troops by its name."""

from firstblow.encounters.schema import creature_keys
from firstblow.importers.statblock.block import BOTH_SCALES
from firstblow.model.creature import Creature
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.resolve.defences import CHAIN
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.schema.fields import FEET_PER_INCH
from firstblow.packs.toml.document import TomlTable

PLATE = 3
FIGHTS_ALONE = 3  # hit dice, from which one of them is a figure
A_MONSTER = {"men_each": 1, "stamina": 0, "checks_at": "1/2"}


def troops_like(pack: Pack, member: TomlTable) -> TomlTable:
    """A unit's keys, without its name and its strength.

    Ruling: its armour and its mount give its class. From 3 hit dice each is a figure, which fights as a man and takes a
    hit for each hit die, unless its row on the Fantasy Combat Table is a kind of troops.
    """
    entry, creatures = creature_keys(member), Creatures(pack)
    name = str(member["name"])
    creature, data = creatures.resolve(name, entry), creatures.data(entry)
    prowess, one = creature.levels[0], {"member": entry | {"name": name}}
    if known := pack.find("units", data.like or name) or (prowess.rank and pack.find("units", prowess.row)):
        return {"like": known} | one
    troops: TomlTable = {"like": _class_of(pack, creature, data), "fearless": data.fearless} | one
    if data.mount is None:
        move = creature.pace * pack.options.rounds_per_move / FEET_PER_INCH
        troops |= {"move": move, "charge": move + 3 * (move > 0), "flies": creature.flies}
    if creature.missile is not None and pack.find("unit_missiles", "bow"):
        troops["missile"] = pack.find("unit_missiles", creature.missile.name) or "bow"
    if prowess.hit_dice >= FIGHTS_ALONE:
        dice = min(100, prowess.hit_dice)
        troops |= A_MONSTER | {"worth": dice, "hits": dice, "points": 2.5 * dice}
        troops |= {"fantasy": prowess.row, "troop_proof": data.harmed_by != "anything"} if prowess.row else {}
    return troops


def _class_of(pack: Pack, creature: Creature, data: CreatureData) -> str:
    worn = BOTH_SCALES - creature.ac if pack.options.ascending else creature.ac
    weight = 0 if worn > CHAIN else 1 if worn > PLATE else 2
    classes = (
        ("light horse", "medium horse", "heavy horse")
        if data.mount
        else ("light foot", "heavy foot", "armoured foot")
    )
    return pack.key("units", classes[weight])
