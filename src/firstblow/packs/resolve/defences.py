"""A creature's armour class, and its column on the weapon tables."""

from dataclasses import dataclass

from firstblow.model.creature import Modifiers, Suit
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.armoury import COLUMNS, describe
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.schema.pack import ArmourData
from firstblow.packs.toml.document import under

UNARMOURED = 9
CHAIN = 5
# Chainmail lists leather before a lone shield, though leather is the better armour class.
COLUMN_BY_AC = dict(zip((9, 7, 8, 6, 5, 4, 3, 2), range(len(COLUMNS)), strict=False))
CHAINMAIL_MAGIC_ARMOUR = -3
SHIELD_CHECK = -1


@dataclass(frozen=True)
class Armour:
    ac: int
    column: int
    magic: int
    move: int
    slows: int = 0
    nimble: int | None = None

    def with_abilities(self, gains: Modifiers) -> Modifiers:
        """As modifiers to attacks at its wearer."""
        most = self.nimble
        return [(why, -(gain if most is None else min(gain, most))) for why, gain in gains if most != 0]


def suit_of(pack: Pack, data: CreatureData) -> ArmourData:
    with under("armour"):
        return pack.data.armour[pack.key("armour", describe(data.armour or "none").name)]


def check_penalty(pack: Pack, data: CreatureData) -> int:
    return suit_of(pack, data).check + SHIELD_CHECK * bool(data.shield)


def armour_of(pack: Pack, data: CreatureData) -> Armour:
    """An `ac` that is given stands, and is taken to count any magic."""
    plus = describe(data.armour or "none").plus + (0 if data.shield is True else data.shield)
    magic = plus if data.ac is None else 0
    return (_ascending if pack.options.ascending else _descending)(pack, data, magic)


def _descending(pack: Pack, data: CreatureData, magic: int) -> Armour:
    """Ruling: with only an AC, a creature uses that AC's column."""
    suit = (
        ArmourData(ac=UNARMOURED, move=pack.data.monsters.move)
        if data.armour is None
        else suit_of(pack, data)
    )
    ac = suit.ac - bool(data.shield) * pack.options.shield_bonus if data.ac is None else data.ac
    listed = data.ac if data.armour is None and data.ac is not None else suit.ac - bool(data.shield)
    return Armour(ac, COLUMN_BY_AC[min(max(listed, 2), UNARMOURED)], magic, suit.move)


def _ascending(pack: Pack, data: CreatureData, magic: int) -> Armour:
    suit = suit_of(pack, data)
    ac = suit.ac + bool(data.shield) * pack.options.shield_bonus if data.ac is None else data.ac
    nimble = suit.nimble if data.ac is None or pack.options.attacks == "dcc" else 0
    return Armour(ac, 0, magic, pack.data.monsters.move, suit.slows, nimble)


def shield_worth(pack: Pack, data: CreatureData) -> int:
    """In points of armour class, with its magic."""
    plus = 0 if data.shield is True else data.shield
    return pack.options.shield_bonus + plus if data.shield else 0


def magic_guard(pack: Pack, armour: Armour) -> Modifiers:
    if armour.magic == 0:
        return []
    chainmail = pack.options.magic_arms == "chainmail" and armour.magic > 0
    return [("magic armour", CHAINMAIL_MAGIC_ARMOUR if chainmail else -armour.magic)]


def suit_worn(pack: Pack, data: CreatureData) -> Suit | None:
    """None for one whose armour class is its own hide, or is only given as a number."""
    if data.armour is None:
        return None
    suit, bare = suit_of(pack, data), pack.find("armour", "none")
    points = 0 if bare is None else abs(suit.ac - pack.data.armour[bare].ac)
    column = COLUMN_BY_AC[UNARMOURED - bool(data.shield)]
    return Suit(points, max(0, describe(data.armour).plus), suit.metal, column) if points else None
