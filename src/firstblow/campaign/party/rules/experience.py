"""Experience and levels, as OD&D has them."""

from dataclasses import dataclass
from fractions import Fraction

from firstblow.campaign.party.outcome import Outcome
from firstblow.dice import Stream
from firstblow.packs.pack import Pack, band
from firstblow.packs.schema.campaign import CampaignData
from firstblow.packs.schema.fields import read_hit_dice
from firstblow.prep.new_character import class_of, customs, roll_hit_points, xp_for
from firstblow.store.party_changes import Gain, Won
from firstblow.store.records import Character


@dataclass(frozen=True)
class Foe:
    """One that was beaten. A character has a `level`, and `xp` is what its own entry says that it is worth."""

    hit_dice: str = "1"
    level: int | None = None
    xp: int | None = None


@dataclass(frozen=True)
class Pool:
    """The experience that the party shares, and the level at which it was won."""

    xp: int
    danger: int


@dataclass(frozen=True)
class Award:
    xp: int
    rises: bool
    working: str


def level_of(foe: Foe) -> int:
    """Hit dice with a plus count a level higher."""
    dice, plus = read_hit_dice(foe.hit_dice)
    return max(1, dice + (plus > 0) if foe.level is None else foe.level)


def pool_of(rules: CampaignData, beaten: list[Foe], coin: int, dungeon_level: int | None = None) -> Pool:
    """Foes and treasure both count. Ruling: with no dungeon's level given, the greatest foe's stands for it."""
    worth = sum(foe.xp or level_of(foe) * rules.xp_per_level for foe in beaten)
    return Pool(worth + coin * rules.xp_per_coin, dungeon_level or max(map(level_of, beaten), default=1))


def award(pack: Pack, character: Character, part: Fraction, pool: Pool, extra: int = 0) -> Award:
    """Less is earned below one's level, the prime requisite moves it, and nobody gains two levels at once."""
    member, rules = character.member, customs(pack)
    kind, level = class_of(pack, member), member.get("level", 1)
    scaled = min(Fraction(1), Fraction(pool.danger, max(1, level)))
    score = member.get("abilities", {}).get(kind.prime)
    bonus = band(rules.prime, score) if rules.prime and score is not None else 0
    earned = int((pool.xp * part * scaled + extra) * (100 + bonus) / 100)
    needs, cap = xp_for(pack, kind, level + 1), xp_for(pack, kind, level + 2)
    xp = earned if cap is None else max(0, min(earned, cap - 1 - character.xp))
    steps = [
        f"{part} of {pool.xp:,}" * (pool.xp > 0),
        f"× {scaled} for level" * (pool.xp > 0 and scaled < 1),
        f"{extra:,} awarded" * (extra > 0),
        f"{bonus:+d}% for {(kind.prime or '').title()}" * (bonus != 0),
        "one level at most" * (xp < earned),
    ]
    return Award(xp, needs is not None and character.xp + xp >= needs, ", ".join(filter(None, steps)))


def rise(pack: Pack, character: Character, stream: Stream) -> Outcome:
    """Ruling: a new level rolls all its hit dice again, and gains at least 1 hit point."""
    level, before = character.member.get("level", 1) + 1, character.member["hp"]
    hp = max(before + 1, roll_hit_points(pack, character.member | {"level": level}, stream))
    line = f"{character.name} rises to level {level}, with {hp} hp."
    outcome = Outcome([Gain(character.id, level=1, max_hp=hp - before)], [line])
    if level >= customs(pack).winning_level and not character.won:
        outcome.extend(Outcome([Won(character.id)], [f"{character.name} has won the game."]))
    return outcome
