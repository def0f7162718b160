"""What figures do once they have moved, and in what order: shots, breath, spells and blows."""

from mypy_extensions import i64

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Attacks, Deed
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.occasion import Occasion, happen
from firstblow.model.powers import When
from firstblow.rules.common.concentration import spoil_spells
from firstblow.rules.common.contests import grapple
from firstblow.rules.common.engagement import foes_in_melee
from firstblow.rules.common.gear import item_named
from firstblow.rules.tactical.dcc_turn_checks import beat_out_flames
from firstblow.rules.tactical.defence import attackers_of, outreaches, stand_ready_unspent, take_guard
from firstblow.rules.tactical.item_limits import is_a_missile
from firstblow.rules.tactical.ranged import breathe, reload, shoot, stray, strike_beside_breath
from firstblow.rules.tactical.reach import acts, can_strike
from firstblow.rules.tactical.spell_duel.exchange import cast_or_duel
from firstblow.rules.tactical.strike import declared_blow, find_mark, strike
from firstblow.rules.tactical.using import use


def act_in_turn(arbiter: Arbiter, fight: Fight, figures: list[Figure]) -> None:
    slow_weapons = fight.rules.slow_weapons
    for figure in figures:
        if slow_weapons and is_slow(figure):
            figure.plan.late = True
        elif acts(figure):
            act(arbiter, fight, figure)


def act_against_the_idle(arbiter: Arbiter, fight: Fight, figures: list[Figure]) -> None:
    """Where sides strike in turn, the idle strike back after those who attack them, or before them by reach."""
    strike_back(arbiter, fight, figures, True)
    act_in_turn(arbiter, fight, figures)
    strike_back(arbiter, fight, figures, False)


def strike_back(arbiter: Arbiter, fight: Fight, attackers: list[Figure], by_reach: bool) -> None:
    for figure in fight.idlers:
        if figure.engaged:
            foes = [foe for foe in attackers_of(fight, figure) if foe in attackers]
            foes = [foe for foe in foes if not by_reach or outreaches(figure, foe)]
            if foes:
                take_guard(arbiter, fight, figure, foes)
                attack(arbiter, fight, figure)


def phase(figure: Figure) -> int:
    """B/X: missiles, then spells, then blows. Ruling: a breath goes with the missiles, an item with the spells."""
    action = figure.plan.action
    if action is Action.USE:
        return 0 if is_a_missile(item_named(figure, figure.plan.item)) else 1
    return 0 if action is Action.SHOOT or action is Action.BREATHE else 1 if action is Action.CAST else 2


def is_slow(figure: Figure) -> bool:
    if figure.plan.action is Action.STRIKE:
        return figure.weapon.slow
    missile = figure.creature.missile
    if missile is None or not missile.slow:
        return False
    action = figure.plan.action
    return action is Action.SHOOT or (
        action is Action.USE and item_named(figure, figure.plan.item).ammunition != ""
    )


def use_slow_weapons(arbiter: Arbiter, fight: Fight, figures: list[Figure]) -> None:
    """B/X: they come last in the round. Ruling: their bearers move in their turn, and strike in the order of turns."""
    for figure in figures:
        if figure.plan.late and acts(figure):
            figure.plan.late = False
            if figure.engaged and figure.plan.action is not Action.STRIKE:
                give_up_the_shot(fight, figure)
            act(arbiter, fight, figure)


def give_up_the_shot(fight: Fight, figure: Figure) -> None:
    """Nobody shoots from a melee. Ruling: he strikes at the first foe who has closed with him."""
    foes = foes_in_melee(fight, figure)
    if foes and not (fight.rules.shots_in_melee or figure.plan.anyway):
        figure.plan.begin(Action.STRIKE)
        figure.plan.targets = foes[0].alone


def act(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    if figure.has_triggers and not figure.dice_spent:
        happen(arbiter, fight, figure, Occasion(When.TURN))
    if figure.plan.action is not Action.STRIKE and figure.plan.action is not Action.FEAT:
        act_otherwise(arbiter, fight, figure)
        if fight.marked and fight.rules.blows_spoil_spells and figure.plan.action is not Action.WAIT:
            spoil_spells(arbiter, fight, tuple(fight.figures))
    elif fight.rules.attacks is not Attacks.MAN_TO_MAN:
        attack(arbiter, fight, figure)


def act_otherwise(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    plan = figure.plan
    missile = figure.creature.missile
    if plan.action is Action.SHOOT and missile is not None:
        for nth, target in enumerate(plan.targets):
            shoot(arbiter, fight, figure, missile, target, nth + figure.dice_spent)
    elif plan.action is Action.BREATHE:
        breathe_and_strike(arbiter, fight, figure)
    elif plan.action is Action.CAST:
        cast_or_duel(arbiter, fight, figure)
    elif plan.action is Action.USE:
        use(arbiter, fight, figure)
    elif plan.action is Action.OTHER:
        fight.eventful = True
        arbiter.note(Deed.DOES, figure, None, plan.words)
    elif plan.action is Action.GRAPPLE:
        if can_strike(fight, figure, plan.targets[0]):
            grapple(arbiter, fight, figure, plan.targets[0])
    elif plan.action is Action.WAIT:
        wait(arbiter, fight, figure)


def wait(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    beat_out_flames(arbiter, fight, figure)
    if fight.marked:
        reload(arbiter, fight, figure)


def breathe_and_strike(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    breathe(arbiter, fight, figure)
    if strike_beside_breath(fight, figure) and fight.rules.attacks is not Attacks.MAN_TO_MAN:
        attack(arbiter, fight, figure)


def attack(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    plan = figure.plan
    for nth in range(i64(len(plan.targets))):
        blow = declared_blow(figure, nth)
        if find_mark(arbiter, fight, blow):
            strike(arbiter, fight, blow)
            if blow.missed and blow.target.ledger:
                stray(arbiter, fight, blow)
        elif nth == 0 and stand_ready_unspent(fight, figure):
            return
