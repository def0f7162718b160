"""What beaten foes and treasure are worth, and what each character earns of that."""

from dataclasses import dataclass
from fractions import Fraction

from firstblow.packs.pack import Pack, band
from firstblow.packs.schema.campaign import CampaignData
from firstblow.packs.schema.fields import read_hit_dice
from firstblow.packs.schema.pack import ClassData
from firstblow.prep.class_rules import class_of, customs, meets, primes_of, xp_for
from firstblow.store.records import Character


@dataclass(frozen=True)
class Foe:
    """One that was beaten or fled. A character has a `level`, and `xp` is what its own entry says it is worth."""

    hit_dice: str = "1"
    level: int | None = None
    xp: int | None = None
    specials: int = 0  # special abilities
    fled: bool = False
    fight: int = 0  # which, of several that are settled together


@dataclass(frozen=True)
class Pool:
    """The experience that the party shares, in parts, each with the level at which it was won."""

    parts: list[tuple[int, int]]

    @property
    def xp(self) -> int:
        return sum(xp for xp, _ in self.parts)

    def share_for(self, level: int) -> Fraction:
        """What is won at a lower level than one's own counts for so much less."""
        kept = sum(xp * min(Fraction(1), Fraction(danger, max(1, level))) for xp, danger in self.parts)
        return Fraction(kept, self.xp) if self.xp else Fraction(1)


@dataclass(frozen=True)
class Award:
    xp: int
    rises: bool
    working: str


def level_of(foe: Foe) -> int:
    """Hit dice with a plus count a level higher."""
    dice, plus = read_hit_dice(foe.hit_dice)
    return max(1, dice + (plus > 0) if foe.level is None else foe.level)


def worth(rules: CampaignData, foe: Foe) -> int:
    """Its own figure; or else the table's for its hit dice and special abilities; or else so much a level."""
    if foe.xp or not rules.xp_by_hit_dice:
        return foe.xp or level_of(foe) * rules.xp_per_level
    table = {read_hit_dice(hit_dice): row for hit_dice, row in rules.xp_by_hit_dice.items()}
    dice, plus = read_hit_dice(foe.hit_dice)
    base, bonus = band(table, (dice, plus))
    further = max(0, dice - max(table)[0]) * rules.xp_per_further_die
    return base + further + foe.specials * (bonus + further)


def pool_of(rules: CampaignData, foes: list[Foe], coin: int, dungeon_level: int | None = None) -> Pool:
    """Foes and treasure both count. Ruling: with no dungeon's level given, the greatest foe's stands for it.

    For foes that is the greatest of their own fight, so that one troll does not raise the worth of every rat.
    """
    beaten = [foe for foe in foes if rules.xp_for_routs or not foe.fled]
    fights = [[foe for foe in beaten if foe.fight == each] for each in {foe.fight for foe in beaten}]
    won = [(sum(worth(rules, foe) for foe in each), each) for each in fights]
    won.append((coin * rules.xp_per_coin, beaten))
    return Pool([(xp, dungeon_level or max(map(level_of, among), default=1)) for xp, among in won])


def prime_bonus(rules: CampaignData, kind: ClassData, character: Character) -> int:
    """In percent. A class with several prime requisites has steps of its own, and no penalty."""
    scores = character.abilities
    if kind.xp_bonuses:
        return max((each.percent for each in kind.xp_bonuses if meets(scores, each.scores)), default=0)
    return band(rules.prime, scores[kind.prime]) if rules.prime and kind.prime in scores else 0


def award(pack: Pack, character: Character, part: Fraction, pool: Pool, extra: int = 0) -> Award:
    """Its part of the pool and the referee's award, as its own book then raises, lowers and limits them."""
    rules, kind, level = customs(pack), class_of(pack, character.member), character.level
    scaled = pool.share_for(level) if rules.xp_scales else Fraction(1)
    kept = 100 if character.standing == "companion" or rules.hireling_xp is None else rules.hireling_xp
    bonus = prime_bonus(rules, kind, character)
    earned = int((pool.xp * part * scaled + extra) * kept * (100 + bonus) / 10_000)
    needs, cap = xp_for(pack, kind, level + 1), xp_for(pack, kind, level + 2)
    xp = (
        max(0, min(earned, cap - 1 - character.xp))
        if cap is not None and rules.one_level_at_a_time
        else earned
    )
    steps = [
        f"{part} of {pool.xp:,}" * (pool.xp > 0),
        f"× {scaled if scaled.denominator <= max(1, level) else round(float(scaled), 3)} for level"
        * (pool.xp > 0 and scaled < 1),
        f"{extra:,} awarded" * (extra > 0),
        f"{kept - 100}% as a {rules.hireling}" * (kept < 100),
        f"{bonus:+d}% for {' and '.join(each.title() for each in primes_of(kind))}" * (bonus != 0),
        "one level at most" * (xp < earned),
    ]
    working = ", ".join(filter(None, steps)) if pool.xp or extra else ""
    return Award(xp, needs is not None and character.xp + xp >= needs, working)
