"""The dice that a creature rolls for its hit points."""

from firstblow.dice import Dice, parse_damage, plain_dice
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.abilities import ability_gain
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.schema.fields import read_hit_dice
from firstblow.packs.schema.pack import ClassData


def hp_dice(pack: Pack, data: CreatureData, kind: ClassData | None, level: int) -> Dice:
    if data.hp_dice is not None:
        return parse_damage(data.hp_dice)
    die = pack.data.monsters.hit_die if kind is None else kind.hit_die
    dice, plus = read_hit_dice(data.hd or "1" if kind is None else band(kind.levels, level).hit_dice)
    hardiness = ability_gain(pack, data, "hit_die")
    if kind is not None and kind.base_hit_die:
        return _from_level_0(kind, dice, plus, hardiness)
    if kind is not None and dice and pack.options.attacks == "5e":  # the first die is not rolled
        dice, plus = dice - 1, plus + max(1, die + hardiness)
        if not dice:
            return plain_dice(0, die, max(1, plus))
    if kind is not None and dice and hardiness < 0:
        return _each_at_least_1([die] * dice, plus, hardiness)
    return plain_dice(dice, die, plus + dice * hardiness) if dice else plain_dice(1, max(1, die // 2), plus)


def _each_at_least_1(sides: list[int], plus: int, hardiness: int) -> Dice:
    return parse_damage("+".join(f"max(1d{each}{hardiness},1)" for each in sides) + f"{plus:+d}" * bool(plus))


def _from_level_0(kind: ClassData, dice: int, plus: int, hardiness: int) -> Dice:
    if hardiness < 0:
        return _each_at_least_1([kind.base_hit_die, *[kind.hit_die] * dice], plus, hardiness)
    more = f"+{dice}d{kind.hit_die}" * (dice > 0)
    return parse_damage(f"1d{kind.base_hit_die}{more}{plus + (dice + 1) * hardiness:+d}")
