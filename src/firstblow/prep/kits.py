"""What a new character carries, and what that costs."""

from copy import deepcopy

from firstblow.dice import Stream
from firstblow.errors import plain
from firstblow.packs.pack import Pack
from firstblow.packs.schema.pack import ClassData
from firstblow.packs.toml.document import TomlTable
from firstblow.prep.class_rules import customs

SHOPPING = ("weapon", "armour", "shield", "missile", "spare", "off_hand")  # the most needed first


def kit_of(kind: ClassData, called: str, stream: Stream) -> TomlTable:
    """One who is asked for by a calling of the class, such as a priest, has one of that calling's kits."""
    kits = next((each for name, each in kind.callings.items() if plain(name) == plain(called)), None)
    return deepcopy(kind.kit if kits is None else kits[stream.below(len(kits))])


def buy(pack: Pack, kind: ClassData, kit: TomlTable, coin: int) -> tuple[TomlTable, int]:
    """As much of the kit as the coin pays for, and the change. For armour that is too dear it takes the next best."""
    prices, bought = customs(pack).prices, {key: each for key, each in kit.items() if key not in SHOPPING}
    suits = sorted(
        prices.keys() & set(kind.armour or pack.data.armour), key=lambda each: (-prices[each], each)
    )
    for key in filter(kit.get, SHOPPING):
        for item in [kit[key], *suits * (key == "armour")]:
            if (price := prices.get("shield" if key == "shield" else item, 0)) <= coin:
                bought[key], coin = item, coin - price
                break
    return {key: bought[key] for key in kit if key in bought}, coin
