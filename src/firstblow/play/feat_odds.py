"""The odds of a fantastic strike while its terms are being agreed."""

from dataclasses import dataclass

from firstblow.errors import Refusal
from firstblow.packs.resolve.feats import agree_feat, low_target_warning
from firstblow.play.fight_state import FightState
from firstblow.play.lone_feat import strike
from firstblow.play.names import figure_named
from firstblow.play.requests import FeatRequest
from firstblow.rules.common.arms import plus_against
from firstblow.rules.common.boss_openings import eased
from firstblow.rules.common.feats import why_not_attempt_feat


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


def feat_odds(state: FightState, who: str, foe: str, request: FeatRequest) -> FeatOdds:
    hero, monster = figure_named(state.fight, who), figure_named(state.fight, foe)
    if bar := why_not_attempt_feat(hero, monster, request.realm):
        raise Refusal(bar)
    feat = agree_feat(
        state.roster.pack, request.effect, monster.prowess.hit_dice, request.target, request.stakes
    )
    modifier = hero.prowess.rank_bonus + plus_against(hero.weapon, monster) + request.bonus + eased(monster)
    odds = [float(chance) for chance in strike("Hero", feat.target, bonus=modifier).odds.values()]
    return FeatOdds(
        feat.target, feat.stakes, modifier, odds[0], odds[1], odds[2], low_target_warning(feat.target)
    )
