"""The turn of a side, or of a figure where initiative is individual."""

from typing import Final

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Attacks, Facing, Status
from firstblow.model.fight import Fight
from firstblow.model.figure import NOWHERE, Figure, Figures, has, joined, with_
from firstblow.rules.common.areas import caught_by_plan
from firstblow.rules.common.arms import draw
from firstblow.rules.common.concentration import concentrate
from firstblow.rules.common.contests import struggle
from firstblow.rules.common.death_saves import save_against_death
from firstblow.rules.common.engagement import engage
from firstblow.rules.common.line import beset, change_places, close_claims, is_stuck_behind, line_allows
from firstblow.rules.common.own_turn import begin_own_turn
from firstblow.rules.common.saves import shake_off
from firstblow.rules.common.upkeep import begin_turn
from firstblow.rules.common.wounds import cure, impose
from firstblow.rules.tactical.actions import act_against_the_idle, act_in_turn, phase
from firstblow.rules.tactical.dcc_turn_checks import keep_seat
from firstblow.rules.tactical.defence import stand_ready
from firstblow.rules.tactical.extra_actions import goes_again
from firstblow.rules.tactical.flight import flee, rout, surrender
from firstblow.rules.tactical.horse_charges import face_horse
from firstblow.rules.tactical.legendary import act_out_of_turn
from firstblow.rules.tactical.movement import (
    break_off,
    halt,
    march,
    retreat,
    set_mounted,
    turn_on_the_oncoming,
)
from firstblow.rules.tactical.ranged import roll_for_breath
from firstblow.rules.tactical.reach import acts, in_reach

MANOEUVRES: Final = (Action.DRAW, Action.STAND, Action.MOUNT, Action.DISMOUNT)
HALF_SPEED: Final = "at half speed"


def take_turn(arbiter: Arbiter, fight: Fight, figures: list[Figure]) -> None:
    """Declare, move, then act. Man-to-man blows wait for the melee, in which both sides strike."""
    has_dice = fight.rules.action_dice
    if fight.marked or fight.uncanny or has_dice:
        before_declaring(arbiter, fight, figures)
    carry_out(arbiter, fight, still_to_act(fight, figures) if fight.countered else figures)
    if has_dice:
        use_later_dice(arbiter, fight, figures)
    if fight.rules.free_manoeuvres:
        act_after_manoeuvres(arbiter, fight, figures)
    if fight.marked:
        for figure in figures:
            if figure.ledger:
                shake_off(arbiter, fight, figure)
    if fight.legends:
        act_out_of_turn(arbiter, fight, figures)


def still_to_act(fight: Fight, figures: list[Figure]) -> list[Figure]:
    """One who has countered a spell has given up the turn."""
    return [figure for figure in figures if not has(fight.countered, figure)]


def use_later_dice(arbiter: Arbiter, fight: Fight, figures: list[Figure]) -> None:
    again = [figure for figure in figures if goes_again(figure)]
    while again and fight.contested():
        for figure in again:
            figure.plan.begin(Action.WAIT)
            figure.idle = False
        carry_out(arbiter, fight, again)
        again = [figure for figure in again if goes_again(figure)]
    for figure in figures:
        figure.dice_spent, figure.moved = 0, False


def act_after_manoeuvres(arbiter: Arbiter, fight: Fight, figures: list[Figure]) -> None:
    """Fifth edition: drawing is free, and standing or mounting takes half the move. Ruling: once a turn."""
    again = [figure for figure in figures if figure.plan.action in MANOEUVRES and acts(figure)]
    for figure in again:
        if figure.plan.action is not Action.DRAW and len(fight.zones) > 1:
            impose(arbiter, fight, figure, HALF_SPEED, 1)
        figure.plan.begin(Action.WAIT)
    if again:
        carry_out(arbiter, fight, again)


def carry_out(arbiter: Arbiter, fight: Fight, figures: list[Figure]) -> None:
    arbiter.pause(fight)
    if not fight.contested():
        return
    declare(arbiter, fight, figures)
    runners: Figures = ()
    only_blows = True
    for figure in figures:
        if not acts(figure):
            continue
        action = figure.plan.action
        if action is Action.STRIKE or action is Action.FEAT or action is Action.GRAPPLE:
            close(arbiter, fight, figure)
            continue
        only_blows = False
        if action is Action.FLEE:
            retreat(arbiter, fight, figure)
            runners = joined(runners, figure)
        else:
            manoeuvre(arbiter, fight, figure)
    if len(runners):
        flee(arbiter, fight, fight.side_of(runners[0]), list(runners))
    if fight.rules.charge_checks and fight.rules.morale:
        face_horse(arbiter, fight, figures)
    acting = figures if only_blows or not fight.rules.turn_phases else sorted(figures, key=phase)
    if fight.idlers and fight.rules.attacks is not Attacks.MAN_TO_MAN:
        act_against_the_idle(arbiter, fight, acting)
    else:
        act_in_turn(arbiter, fight, acting)


def declare(arbiter: Arbiter, fight: Fight, figures: list[Figure]) -> None:
    arbiter.declare(fight, figures)
    if len(fight.intentions) or fight.crowded or does_more_than_strike(figures):
        settle_declarations(fight, figures)
    if len(fight.zones) > 1:
        for figure in figures:  # before any moves, since the first to meet a foe draws it into this zone
            turn_on_the_oncoming(arbiter, fight, figure)


def does_more_than_strike(figures: list[Figure]) -> bool:
    for figure in figures:
        if figure.able and figure.plan.action is not Action.STRIKE:
            return True
    return False


def settle_declarations(fight: Fight, figures: list[Figure]) -> None:
    """Ruling: an area catches those that its caster was shown, whoever falls or moves before it goes off."""
    intended = len(fight.intentions) > 0
    for figure in figures:
        plan = figure.plan
        if intended:
            fight.intentions.pop(figure.id, None)
        if plan.action is Action.CAST or plan.action is Action.USE or plan.action is Action.BREATHE:
            plan.caught = caught_by_plan(fight, figure, plan)
        else:
            close_claims(figure)


def before_declaring(arbiter: Arbiter, fight: Fight, figures: list[Figure]) -> None:
    """Conditions end, the pinned struggle, those who will not fight run, and dragons draw breath."""
    begin_turn(arbiter, fight, figures)
    for figure in figures:
        if figure.status is Status.DYING and fight.rules.death_saves:
            save_against_death(arbiter, fight, figure)
        if figure.ledger:
            figure.forget(ledger.LEGENDARY_ACTIONS)
            figure.forget(ledger.REACTED)
            struggle(arbiter, fight, figure)
            concentrate(arbiter, fight, figure)
        if figure.creature.morale.unwilling and figure.able and fight.rules.morale and figure.rider is None:
            rout(arbiter, fight, fight.side_of(figure), [figure])
        keep_seat(arbiter, fight, figure)
        begin_own_turn(arbiter, fight, figure)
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
    elif action is Action.CHANGE_PLACES and not is_asked_back(figure, plan.targets[0]):
        change_places(arbiter, fight, figure, plan.targets[0])
    if action is Action.WAIT or action is Action.MOVE or action is Action.CHANGE_PLACES:
        stand_ready(fight, figure)


def is_asked_back(figure: Figure, friend: Figure) -> bool:
    """Two who name each other change places once."""
    return (
        friend.id < figure.id and friend.plan.action is Action.CHANGE_PLACES and friend.plan.strikes(figure)
    )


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
            if not fight.hemmed or line_allows(fight, figure, foe, plan):
                set_upon(figure, foe)
                if fight.hemmed or foe.idle:
                    beset(fight, figure, foe)
        elif foe.status is Status.HELPLESS and foe.zone == figure.zone and fight.rules.strike_the_helpless:
            plan.helpless = with_(plan.helpless, foe)


def approach(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """Make for the targets' zone, and strike only on getting there. One who retreats to do so cannot."""
    plan = figure.plan
    if plan.targets and plan.targets[0].zone != figure.zone:
        target, figure.moved = plan.targets[0], fight.rules.one_free_move
        retreats = fight.rules.retreats and bool(figure.engaged)
        march(arbiter, fight, figure, target.zone)
        if figure.zone != target.zone or retreats or (is_stuck_behind(fight, figure) and not plan.anyway):
            plan.begin(Action.WAIT)
            stand_ready(fight, figure)
    elif figure.bound != NOWHERE:
        halt(figure)


def set_upon(figure: Figure, foe: Figure) -> None:
    """One struck from the rear cannot reply. Ruling: to close with a horse is to close with its rider."""
    engage(figure, foe)
    if figure.plan.facing is Facing.REAR and figure.rules.rear_stops_reply:
        foe.behind = with_(foe.behind, figure)
    if foe.rider is not None and foe.rider.mounted:
        set_upon(figure, foe.rider)
