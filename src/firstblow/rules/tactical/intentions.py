"""B/X: spells, and moves out of melee, are declared before initiative and then bind."""

from typing import Final

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import OVERRULE, Action
from firstblow.model.fight import Fight, Side
from firstblow.model.figure import Figure, Plan
from firstblow.rules.common.engagement import began_in_melee
from firstblow.rules.common.spell_limits import why_not_cast_at_level
from firstblow.rules.tactical.movement import retreat
from firstblow.rules.tactical.reach import acts

MOVES: Final = (Action.MOVE, Action.BREAK_OFF, Action.FLEE)


def declare_intentions(arbiter: Arbiter, fight: Fight) -> None:
    """One who means to retreat is the easier to hit for the whole round."""
    for figure in arbiter.declare_intentions(fight):
        intention = fight.intentions[figure.id] = Plan()
        intention.take_over(figure.plan)
        figure.plan.begin(Action.WAIT)
        if intention.action is Action.MOVE or intention.action is Action.FLEE:
            retreat(arbiter, fight, figure)
    if len(fight.intentions):
        for side in fight.sides:
            run_with_the_front(fight, side)


def run_with_the_front(fight: Fight, side: Side) -> None:
    """Ruling: when all who are in melee declare their flight, the rest mean to go too, but are not bound to."""
    front = [figure for figure in side.ranks if must_declare_a_move(fight, figure)]
    if not front or not all(means_to_flee(fight, figure) for figure in front):
        return
    for figure in side.ranks:
        if figure.id not in fight.intentions and acts(figure) and not figure.apart and figure.rider is None:
            intention = fight.intentions[figure.id] = Plan()
            intention.begin(Action.FLEE)


def means_to_flee(fight: Fight, figure: Figure) -> bool:
    intention = fight.intentions.get(figure.id)
    return intention is not None and intention.action is Action.FLEE


def has_a_spell_left(figure: Figure) -> bool:
    casting = figure.prowess.casting
    if casting is None or not acts(figure) or figure.apart:
        return False
    return any(not why_not_cast_at_level(figure, level + 1) for level in range(casting.highest))


def must_declare_a_move(fight: Fight, figure: Figure) -> bool:
    """The book asks it of the players. Ruling: not of one whom a foe has closed with since the round began."""
    side = fight.side_of(figure)
    is_players = side.party or side is fight.party()
    return (
        is_players
        and acts(figure)
        and not figure.apart
        and figure.rider is None
        and began_in_melee(fight, figure)
    )


def may_intend(fight: Fight, figure: Figure, action: Action) -> bool:
    return action in (Action.CAST, Action.WAIT) or (action in MOVES and must_declare_a_move(fight, figure))


def why_not_intend(fight: Fight, figure: Figure, plan: Plan) -> str:
    if may_intend(fight, figure, plan.action):
        return ""
    return "only a spell, or a move out of melee, is declared before initiative; give this order when the turn comes"


def why_not_after_initiative(fight: Fight, figure: Figure, plan: Plan) -> str:
    """Ruling: one who has declared may change targets, or think better of it and do nothing."""
    if not fight.rules.declare_first or plan.anyway or plan.action is Action.WAIT:
        return ""
    intention = fight.intentions.get(figure.id)
    if intention is None or (intention.action is Action.FLEE and not must_declare_a_move(fight, figure)):
        reason = why_undeclared(fight, figure, plan)
    else:
        reason = why_bound(figure, intention, plan)
    return reason and reason + OVERRULE


def why_undeclared(fight: Fight, figure: Figure, plan: Plan) -> str:
    if plan.action is Action.CAST and plan.cast is not None:
        spell = fight.rules.spells.get(plan.cast.spell)
        return "" if spell is not None and spell.innate else "a spell must be declared before initiative"
    if plan.action in MOVES and must_declare_a_move(fight, figure):
        return "a move out of melee must be declared before initiative is rolled"
    return ""


def why_bound(figure: Figure, intention: Plan, plan: Plan) -> str:
    if intention.action is Action.WAIT:
        return f"{figure.name}'s spell was disrupted, and the turn is lost"
    if intention.action is Action.CAST and intention.cast is not None:
        same = (
            plan.action is Action.CAST and plan.cast is not None and plan.cast.spell == intention.cast.spell
        )
        return "" if same else f"{figure.name} declared {intention.cast.spell} before initiative"
    return (
        ""
        if plan.action is intention.action
        else f"{figure.name} declared before initiative to {intention.action.value}"
    )
