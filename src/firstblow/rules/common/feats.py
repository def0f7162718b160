"""The fantastic strike: one roll, on terms agreed beforehand, in place of the ordinary blow."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import FeatResult, Rank, Why
from firstblow.model.events import FeatTried
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.orders import Feat
from firstblow.model.roll import TWO_D6, Roll
from firstblow.rules.common.arms import plus_against
from firstblow.rules.common.effects import inflict


def may_try(rank: Rank, realm: Rank) -> bool:
    """Ruling: any rank may try a Hero's feat, and only its own rank may try the others'."""
    return realm is Rank.HERO or realm is rank


def why_not_attempt_feat(hero: Figure, foe: Figure, realm: Rank) -> str:
    """The rule that forbids this strike, or "" if none does."""
    rank = hero.prowess.rank
    if not hero.rules.fantastic_strikes:
        return "these rules have no fantastic strike (option fantastic_strikes)"
    if rank is None:
        return "only a character ranked Hero, Superhero or Wizard may make a fantastic strike"
    if not foe.prowess.fantastic:
        return "a fantastic strike needs a foe of 2 hit dice or more"
    if not may_try(rank, realm):
        return f"a {rank.value.title()} may not try a {realm.value.title()}'s feat"
    return ""


def set_terms(roll: Roll, target: int, rank_bonus: int, magic: int, other: int) -> None:
    """2d6 with the rank's modifier and the magic that applies, against the referee's target."""
    roll.modify("rank", rank_bonus)
    roll.modify("magic", magic)
    roll.modify("referee", other)
    roll.must_beat(target)


def result_of(roll: Roll, passed: bool) -> FeatResult:
    """Over the target succeeds, equal is a partial success, and under fails."""
    if passed:
        return FeatResult.SUCCESS
    return FeatResult.PARTIAL if roll.showed_watched() else FeatResult.FAILURE


def try_feat(arbiter: Arbiter, fight: Fight, hero: Figure, foe: Figure, feat: Feat) -> None:
    result = roll_feat(arbiter, hero, foe, feat, 0)
    if result is not None:
        conclude_feat(arbiter, fight, hero, foe, feat, result)


def roll_feat(arbiter: Arbiter, hero: Figure, foe: Figure, feat: Feat, eases: int) -> FeatResult | None:
    """None if the referee skips it."""
    roll = arbiter.prepare(Why.FEAT, hero, TWO_D6)
    roll.modify("openings", eases)
    roll.whom = foe.id
    roll.detail = feat.effect
    set_terms(roll, feat.target, hero.prowess.rank_bonus, plus_against(hero.weapon, foe), feat.bonus)
    result = result_of(roll, arbiter.check(roll))
    return None if roll.skipped else result


def conclude_feat(
    arbiter: Arbiter, fight: Fight, hero: Figure, foe: Figure, feat: Feat, result: FeatResult
) -> None:
    """Terms in the table's own words have no consequence here: the referee applies them."""
    fight.eventful = True
    if arbiter.listening:
        arbiter.tell(FeatTried(hero.id, foe.id, feat, result))
    rules = fight.rules
    if result is FeatResult.FAILURE:
        if feat.stakes in rules.effects:
            inflict(arbiter, fight, rules.effects[feat.stakes], foe, [hero])
    elif feat.effect in rules.feats:
        kind = rules.feats[feat.effect]
        for effect in kind.success if result is FeatResult.SUCCESS else kind.partial:
            inflict(arbiter, fight, effect, hero, [foe])
    elif feat.effect in rules.effects and result is FeatResult.SUCCESS:
        inflict(arbiter, fight, rules.effects[feat.effect], hero, [foe])
