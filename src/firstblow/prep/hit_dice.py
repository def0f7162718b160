"""A character's hit points, when it is rolled and at each new level."""

from firstblow.dice import Dice, Stream, parse_damage
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.abilities import ability_gain
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.schema.fields import read_hit_dice
from firstblow.packs.toml.document import TomlTable, placed
from firstblow.prep.class_rules import class_of, customs


def roll_hit_points(pack: Pack, member: TomlTable, stream: Stream) -> int:
    """Where a level adds a die, one who starts higher has gained them one by one."""
    level = member.get("level", 1)
    first = level if customs(pack).rerolls_hit_dice else min(level, 1)
    gains = (roll_new_dice(pack, member, each, stream)[0] for each in range(first + 1, level + 1))
    return max(1, hit_dice_at(pack, member, first).roll(stream)) + sum(gains)


def hit_dice_at(pack: Pack, member: TomlTable, level: int) -> Dice:
    with placed([]):
        return Creatures(pack).resolve(member["name"], as_creature(member) | {"level": level}).hit_dice


def rolls_afresh(pack: Pack, member: TomlTable, level: int) -> bool:
    """By its book, or because the class has no level 0 for the new die to be added to."""
    return customs(pack).rerolls_hit_dice or level == min(class_of(pack, member).levels)


def dice_for_next_level(pack: Pack, member: TomlTable) -> str:
    """What a player would pick up, or "" where the level brings no die."""
    kind, level = class_of(pack, member), member.get("level", 1) + 1
    if rolls_afresh(pack, member, level):
        return hit_dice_at(pack, member, level).text
    had, has = (read_hit_dice(band(kind.levels, each).hit_dice)[0] for each in (level - 1, level))
    return f"1d{kind.hit_die}" * (has > had)


def roll_new_dice(
    pack: Pack, member: TomlTable, level: int, stream: Stream, shown: int | None = None
) -> tuple[int, str]:
    """What reaching that level adds, and the working. Hardiness counts on each die, which gives at least 1."""
    kind = class_of(pack, member)
    (had, old_plus), (has, plus) = (
        read_hit_dice(band(kind.levels, each).hit_dice) for each in (level - 1, level)
    )
    hardiness = ability_gain(pack, CreatureData(abilities=member.get("abilities", {})), "hit_die")
    faces = [stream.total(1, kind.hit_die) for _ in range(has - had)]
    if faces and shown is not None:
        faces[0] = parse_damage(f"1d{kind.hit_die}").read([shown]).total
    rolls = [f"{face} on 1d{kind.hit_die}{f', {hardiness:+d}' * (hardiness != 0)}" for face in faces]
    gained = sum(max(1, face + hardiness) for face in faces) + plus - old_plus
    return max(0, gained), ", ".join(rolls + [f"{plus - old_plus:+d} with no die"] * (plus != old_plus))


def as_creature(member: TomlTable) -> TomlTable:
    return {key: value for key, value in member.items() if key not in ("name", "hp", "spent", "lasting")}
