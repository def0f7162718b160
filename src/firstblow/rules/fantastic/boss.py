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
    still_needed,
    those,
)
from firstblow.rules.common.crits_and_deeds import roll_deed
from firstblow.rules.common.feats import conclude_feat, roll_feat
from firstblow.rules.common.to_hit import to_hit


def face_the_boss(arbiter: Arbiter, fight: Fight) -> None:
    """Ruling: in one round each opening is tried for once, one figure looks for more, and one has the single roll."""
    tried: list[int] = []
    for figure in fight.figures:
        if figure.plan.action is Action.SEEK and figure.plan.opening not in tried:
            arbiter.pause(fight)
            boss = boss_facing(fight, figure)
            if boss is not None and figure.able:
                tried.append(figure.plan.opening)
                seek(arbiter, fight, figure, boss, figure.plan.opening)
    for figure in fight.figures:
        if figure.plan.action is Action.FINISH and finish(arbiter, fight, figure):
            return


def seek(arbiter: Arbiter, fight: Fight, figure: Figure, boss: Figure, opening: int) -> None:
    """So many in 6, unless the referee rules on what the players have thought of."""
    searching = opening == NOWHERE
    if not searching and boss.opening_state(opening) is not OpeningState.REVEALED:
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
    boss = boss_facing(fight, hero)
    if boss is None or boss.boss is None or not hero.able or (still_needed(boss) and not hero.plan.anyway):
        return False
    terms = hero.plan.feat or boss.boss.terms
    result = single_roll(arbiter, fight, hero, boss, terms)
    if result is not None:
        boss.warded = False
        conclude_feat(arbiter, fight, hero, boss, terms, result)
        boss.warded = True
        won = those(boss, OpeningState.WON)
        if result is FeatResult.FAILURE and boss.boss.closes and won:
            set_opening(arbiter, boss, won[-1], OpeningState.REVEALED)
    return True


def single_roll(arbiter: Arbiter, fight: Fight, hero: Figure, boss: Figure, terms: Feat) -> FeatResult | None:
    """A fantastic strike, or under a d20 one attack roll. Ruling: the openings have brought him within reach."""
    eases = eased(boss)
    if hero.plan.feat is not None or not fight.rules.single_roll_is_an_attack:
        return roll_feat(arbiter, hero, boss, terms, eases)
    blow = Blow(Why.SINGLE_ROLL, hero, boss, 0)
    roll_deed(arbiter, fight, blow)
    roll = to_hit(arbiter, blow)
    roll.modify("openings", eases)
    hit = arbiter.check(roll)
    return None if roll.skipped else FeatResult.SUCCESS if hit else FeatResult.FAILURE
