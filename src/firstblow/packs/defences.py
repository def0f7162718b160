"""A creature's armour class, its column on the weapon tables, and its morale."""

from dataclasses import dataclass

from firstblow.model.creature import Modifiers, Morale
from firstblow.packs.armoury import COLUMNS, describe
from firstblow.packs.creature_schema import CreatureData
from firstblow.packs.documents import under
from firstblow.packs.pack import Pack, band

UNARMOURED = 9
CHAIN = 5
WILL_TO_STAY = 11
# Chainmail lists leather before a lone shield, though leather is the better armour class.
COLUMN_BY_AC = dict(zip((9, 7, 8, 6, 5, 4, 3, 2), range(len(COLUMNS)), strict=False))
CHAINMAIL_MAGIC_ARMOUR = -3
ML_AND_SCORE = 14  # 2d6 show a score or more as often as they show 14 less that score, or less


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


def armour_of(pack: Pack, data: CreatureData) -> Armour:
    """An `ac` that is given stands. Ruling: with only an AC, a creature uses that AC's column."""
    if pack.options.ascending:
        return _ascending(pack, data)
    worn, magic, move = UNARMOURED, 0, pack.data.monsters.move
    if data.armour is not None:
        with under("armour"):
            arms = describe(data.armour)
            suit = pack.data.armour[pack.key("armour", arms.name)]
        worn, magic, move = suit.ac, arms.plus, suit.move
    magic += 0 if data.shield is True else data.shield
    ac = worn - bool(data.shield) * pack.options.shield_bonus if data.ac is None else data.ac
    listed = data.ac if data.armour is None and data.ac is not None else worn - bool(data.shield)
    column = COLUMN_BY_AC[min(max(listed, 2), UNARMOURED)]
    return Armour(ac, column, magic if data.ac is None else 0, move)


def _ascending(pack: Pack, data: CreatureData) -> Armour:
    with under("armour"):
        arms = describe(data.armour or "none")
        suit = pack.data.armour[pack.key("armour", arms.name)]
    magic = arms.plus + (0 if data.shield is True else data.shield)
    worn = suit.ac + bool(data.shield) * pack.options.shield_bonus
    return Armour(
        worn if data.ac is None else data.ac,
        0,
        magic * (data.ac is None),
        pack.data.monsters.move,
        suit.slows,
        suit.nimble if data.ac is None or pack.options.attacks == "dcc" else 0,
    )


def magic_guard(pack: Pack, armour: Armour) -> Modifiers:
    if armour.magic == 0:
        return []
    chainmail = pack.options.magic_arms == "chainmail" and armour.magic > 0
    return [("magic armour", CHAINMAIL_MAGIC_ARMOUR if chainmail else -armour.magic)]


def morale_of(
    pack: Pack, data: CreatureData, armour: Armour, troop: str | None, player: bool, own: Modifiers, will: int
) -> Morale:
    """Ruling: with no troop type it has light foot's morale, or heavy foot's in chain or better."""
    options = pack.options
    with under("troop"):
        name = data.troop or troop or (options.heavy_troop if armour.ac <= CHAIN else options.light_troop)
        number = pack.data.troops[pack.key("troops", name)].stays_on
    modifiers = list(own)
    checks = not player and not data.fearless
    if options.morale_roll == "ml":
        number = data.morale or ML_AND_SCORE - number
        checks = checks and number < 12
    elif options.morale_roll == "will":
        number = WILL_TO_STAY
        modifiers += [("Will", will)] * (will != 0)
    if data.morale_bonus and options.morale_roll != "ml":
        modifiers.append(("temper", data.morale_bonus))
    loyalty = 0 if data.loyalty is None else band(pack.data.loyalty or {0: 0}, data.loyalty)
    if isinstance(loyalty, int) and loyalty:
        modifiers.append(("loyalty", loyalty))
    return Morale(number, modifiers, checks and loyalty != "never checks", loyalty == "deserts")
