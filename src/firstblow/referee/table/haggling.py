"""The odds of a fantastic strike while its terms are being agreed."""

from dataclasses import dataclass

from firstblow.errors import Refusal
from firstblow.packs.feats import agree_feat, low_target_warning
from firstblow.referee.bout import Bout
from firstblow.referee.lone_strike import strike
from firstblow.referee.names import figure_named
from firstblow.referee.ordering import FeatWish
from firstblow.rules.common.arms import plus_against
from firstblow.rules.common.feats import feat_bar
from firstblow.rules.common.openings import eased


@dataclass
class FeatOdds:
    """`target` and `stakes` are those given, or else those that the pack suggests."""

    target: int
    stakes: str
    modifier: int
    success: float
    partial: float
    failure: float
    warning: str | None


def haggle(bout: Bout, who: str, foe: str, wish: FeatWish) -> FeatOdds:
    hero, monster = figure_named(bout.fight, who), figure_named(bout.fight, foe)
    if bar := feat_bar(hero, monster, wish.realm):
        raise Refusal(bar)
    feat = agree_feat(bout.roster.pack, wish.effect, monster.prowess.hit_dice, wish.target, wish.stakes)
    modifier = hero.prowess.rank_bonus + plus_against(hero.weapon, monster) + wish.bonus + eased(monster)
    odds = [float(chance) for chance in strike("Hero", feat.target, bonus=modifier).odds.values()]
    return FeatOdds(
        feat.target, feat.stakes, modifier, odds[0], odds[1], odds[2], low_target_warning(feat.target)
    )
