"""The turn of a side, or of a figure where initiative is individual."""

from mypy_extensions import i64

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Attacks, Facing, Status
from firstblow.model.fight import Fight
from firstblow.model.figure import NOWHERE, Figure, Figures, joined, with_
from firstblow.rules.common.arms import draw
from firstblow.rules.common.casting import cast
from firstblow.rules.common.contests import grapple, struggle
from firstblow.rules.common.death_saves import save_against_death
from firstblow.rules.common.effects import shake_off
from firstblow.rules.common.engagement import engage
from firstblow.rules.common.upkeep import begin_turn
from firstblow.rules.common.wounds import cure, impose
from firstblow.rules.tactical.dcc_turn_checks import beat_out_flames, concentrate, keep_seat
from firstblow.rules.tactical.extra_actions import goes_again
from firstblow.rules.tactical.flight import flee, surrender
from firstblow.rules.tactical.legendary import act_out_of_turn, overawe
from firstblow.rules.tactical.movement import break_off, halt, march, set_mounted
from firstblow.rules.tactical.ranged import breathe, gaze, roll_for_breath, shoot, stray
from firstblow.rules.tactical.reach import acts, in_reach
from firstblow.rules.tactical.strike import declared_blow, find_mark, strike


def take_turn(arbiter: Arbiter, fight: Fight, figures: list[Figure]) -> None:
    """Declare, move, then act. Man-to-man blows wait for the melee, in which both sides strike."""
    has_dice = fight.rules.action_dice
    if fight.marked or fight.uncanny or has_dice:
        before_declaring(arbiter, fight, figures)
    carry_out(arbiter, fight, figures)
    if has_dice:
        use_later_dice(arbiter, fight, figures)
    if fight.marked:
        for figure in figures:
            if figure.ledger:
                shake_off(arbiter, fight, figure)
    if fight.legends:
        act_out_of_turn(arbiter, fight, figures)


def use_later_dice(arbiter: Arbiter, fight: Fight, figures: list[Figure]) -> None:
    again = [figure for figure in figures if goes_again(figure)]
    while again and fight.contested():
        for figure in again:
            figure.plan.begin(Action.WAIT)
        carry_out(arbiter, fight, again)
        again = [figure for figure in again if goes_again(figure)]
    for figure in figures:
        figure.dice_spent, figure.moved = 0, False


def carry_out(arbiter: Arbiter, fight: Fight, figures: list[Figure]) -> None:
    arbiter.pause(fight)
    if not fight.contested():
        return
    arbiter.declare(fight, figures)
    runners: Figures = ()
    for figure in figures:
        if not acts(figure):
            continue
        action = figure.plan.action
        if action is Action.STRIKE or action is Action.FEAT or action is Action.GRAPPLE:
            close(arbiter, fight, figure)
        elif action is Action.FLEE:
            runners = joined(runners, figure)
        else:
            manoeuvre(arbiter, fight, figure)
    if len(runners):
        flee(arbiter, fight, fight.side_of(runners[0]), list(runners))
    for figure in figures:
        if acts(figure):
            act(arbiter, fight, figure)


def before_declaring(arbiter: Arbiter, fight: Fight, figures: list[Figure]) -> None:
    """Before they declare: conditions end, the pinned struggle, and dragons draw breath."""
    begin_turn(arbiter, fight, figures)
    for figure in figures:
        if figure.status is Status.DYING and fight.rules.death_saves:
            save_against_death(arbiter, fight, figure)
        if figure.ledger:
            figure.forget(ledger.LEGENDARY_ACTIONS)
            struggle(arbiter, fight, figure)
            concentrate(arbiter, fight, figure)
        keep_seat(arbiter, fight, figure)
        roll_for_breath(arbiter, fight, figure)


def manoeuvre(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """Drawing or picking up a weapon costs the round's blows."""
    plan = figure.plan
    action = plan.action
    if action is Action.MOVE:
        march(arbiter, fight, figure, plan.zone)
    elif action is Action.BREAK_OFF:
        break_off(arbiter, fight, figure, plan.zone)
    elif action is Action.SURRENDER:
        surrender(arbiter, fight, figure)
    elif action is Action.STAND:
        cure(arbiter, fight, figure, "prone")
    elif action is Action.DRAW:
        draw(arbiter, figure, plan.weapon)
    elif action is Action.MOUNT or action is Action.DISMOUNT:
        set_mounted(arbiter, fight, figure, action is Action.MOUNT)


def close(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    plan = figure.plan
    if len(fight.zones) > 1:
        approach(arbiter, fight, figure)
    if plan.charge:
        impose(arbiter, fight, figure, "charging", 0, figure.id)
    if plan.subdue:
        impose(arbiter, fight, figure, "subduing", 1)
    for foe in plan.targets:
        if in_reach(figure, foe):
            set_upon(figure, foe)


def approach(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """Make for the targets' zone, and strike only on getting there."""
    plan = figure.plan
    if plan.targets and plan.targets[0].zone != figure.zone:
        zone, figure.moved = plan.targets[0].zone, fight.rules.one_free_move
        march(arbiter, fight, figure, zone)
        if figure.zone != zone:
            plan.begin(Action.WAIT)
    elif figure.bound != NOWHERE:
        halt(figure)


def set_upon(figure: Figure, foe: Figure) -> None:
    """One struck from the rear cannot reply. Ruling: to close with a horse is to close with its rider."""
    engage(figure, foe)
    if figure.plan.facing is Facing.REAR:
        foe.behind = with_(foe.behind, figure)
    if foe.rider is not None and foe.rider.mounted:
        set_upon(figure, foe.rider)


def act(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    if figure.creature.gaze is not None or figure.creature.presence is not None:
        gaze_and_overawe(arbiter, fight, figure)
    if figure.plan.action is not Action.STRIKE and figure.plan.action is not Action.FEAT:
        act_otherwise(arbiter, fight, figure)
    elif fight.rules.attacks is not Attacks.MAN_TO_MAN:
        attack(arbiter, fight, figure)


def act_otherwise(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    plan = figure.plan
    missile = figure.creature.missile
    if plan.action is Action.SHOOT and missile is not None:
        for nth, target in enumerate(plan.targets):
            shoot(arbiter, fight, figure, missile, target, nth + figure.dice_spent)
    elif plan.action is Action.BREATHE:
        breathe(arbiter, fight, figure)
    elif plan.action is Action.CAST:
        cast(arbiter, fight, figure)
    elif plan.action is Action.GRAPPLE:
        if in_reach(figure, plan.targets[0]):
            grapple(arbiter, fight, figure, plan.targets[0])
    elif plan.action is Action.WAIT:
        beat_out_flames(arbiter, fight, figure)


def gaze_and_overawe(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    if not figure.dice_spent:
        gaze(arbiter, fight, figure)
    if figure.plan.action is not Action.BREATHE:
        overawe(arbiter, fight, figure)


def attack(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    plan = figure.plan
    for nth in range(i64(len(plan.targets))):
        blow = declared_blow(figure, nth)
        if find_mark(arbiter, fight, blow):
            strike(arbiter, fight, blow)
            if blow.missed and blow.target.ledger:
                stray(arbiter, fight, blow)
