"""Trying for a boss's openings, and the single roll. Ruling: both come at the round's end, after it has fought."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Deed, FeatResult, OpeningState, Sense, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import NOWHERE, Figure
from firstblow.model.orders import Feat
from firstblow.model.roll import D6
from firstblow.rules.common.blow import Blow
from firstblow.rules.common.boss_openings import (
    boss_facing,
    eased,
    openings_of,
    set_opening,
    those,
    why_not_finish,
)
from firstblow.rules.common.crits_and_deeds import roll_deed
from firstblow.rules.common.feats import conclude_feat, roll_feat
from firstblow.rules.common.to_hit import to_hit


def face_the_boss(arbiter: Arbiter, fight: Fight) -> None:
    """Ruling: in one round each opening is tried for once, one figure looks for more, and one has the single roll."""
    tried: list[tuple[int, int]] = []
    for figure in fight.figures:
        plan = figure.plan
        if plan.action is Action.SEEK and (plan.boss, plan.opening) not in tried:
            arbiter.pause(fight)
            boss = boss_facing(fight, figure, plan.boss)
            if boss is not None and figure.able:
                tried.append((plan.boss, plan.opening))
                seek(arbiter, fight, figure, boss, plan.opening)
    for figure in fight.figures:
        if figure.plan.action is Action.FINISH and finish(arbiter, fight, figure):
            return


def seek(arbiter: Arbiter, fight: Fight, figure: Figure, boss: Figure, opening: int) -> None:
    """So many in 6, unless the referee rules on what the players have thought of."""
    searching = opening == NOWHERE
    if not searching and opening not in those(boss, OpeningState.REVEALED):
        return
    roll = arbiter.prepare(Why.SEEK, figure, D6)
    roll.whom, roll.sense = boss.id, Sense.AT_MOST
    roll.number = fight.rules.opening_on if searching else openings_of(boss)[opening].on
    roll.detail = "" if searching else openings_of(boss)[opening].name
    if not arbiter.check(roll):
        return
    fight.eventful = True
    hidden = those(boss, OpeningState.HIDDEN)
    if not searching:
        set_opening(arbiter, boss, opening, OpeningState.WON)
    elif hidden:
        set_opening(arbiter, boss, hidden[0], OpeningState.REVEALED)
    else:
        arbiter.note(Deed.FINDS_NOTHING, figure, boss)


def finish(arbiter: Arbiter, fight: Fight, hero: Figure) -> bool:
    """Whether the roll was made. A failure brings the stakes, and closes the opening last won."""
    arbiter.pause(fight)
    boss = boss_facing(fight, hero, hero.plan.boss)
    if boss is None or boss.boss is None or not hero.able:
        return False
    if not hero.plan.anyway and why_not_finish(hero, boss, hero.plan):
        return False
    terms = hero.plan.feat or boss.boss.terms
    result = single_roll(arbiter, fight, hero, boss, hero.plan.feat)
    if result is not None:
        boss.warded = False
        conclude_feat(arbiter, fight, hero, boss, terms, result)
        boss.warded = True
        won = those(boss, OpeningState.WON)
        if result is FeatResult.FAILURE and boss.boss.closes and won:
            set_opening(arbiter, boss, won[-1], OpeningState.REVEALED)
    return True


def single_roll(
    arbiter: Arbiter, fight: Fight, hero: Figure, boss: Figure, own: Feat | None
) -> FeatResult | None:
    """A fantastic strike or one attack roll, as agreed. Ruling: the openings have brought him within reach.

    Only an order that was stored in format 1 has terms of its `own`.
    """
    agreed, eases = boss.boss, eased(boss)
    assert agreed is not None
    if own is not None or not agreed.by_attack:
        return roll_feat(arbiter, hero, boss, own or agreed.terms, eases)
    blow = Blow(Why.SINGLE_ROLL, hero, boss, 0)
    roll_deed(arbiter, fight, blow)
    roll = to_hit(arbiter, blow, in_earnest=True)
    roll.modify("openings", eases)
    roll.modify("referee", agreed.terms.bonus)
    hit = arbiter.check(roll)
    return None if roll.skipped else FeatResult.SUCCESS if hit else FeatResult.FAILURE
