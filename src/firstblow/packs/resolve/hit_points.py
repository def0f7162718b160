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
    plus += dice * hardiness
    if kind is not None and dice and pack.options.attacks == "5e":  # the first die is not rolled
        return plain_dice(dice - 1, die, plus + die if dice > 1 else max(1, plus + die))
    return plain_dice(dice, die, plus) if dice else plain_dice(1, max(1, die // 2), plus)


def _from_level_0(kind: ClassData, dice: int, plus: int, hardiness: int) -> Dice:
    if hardiness < 0:  # each level is worth at least 1
        levels = [f"max(1d{each}{hardiness},1)" for each in [kind.base_hit_die, *[kind.hit_die] * dice]]
        return parse_damage("+".join(levels) + f"{plus:+d}")
    more = f"+{dice}d{kind.hit_die}" * (dice > 0)
    return parse_damage(f"1d{kind.base_hit_die}{more}{plus + (dice + 1) * hardiness:+d}")
