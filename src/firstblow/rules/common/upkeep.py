"""What time does: conditions run out and wounds close."""

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Deed, Initiative, Scale, Status, Why
from firstblow.model.events import RoundBegan
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.occasion import Occasion, happen, happen_to_all
from firstblow.model.powers import When
from firstblow.rules.common.joining import join
from firstblow.rules.common.splashes import drip
from firstblow.rules.common.wounds import change_status, heal, lift, run_out, settle, wound


def open_round(arbiter: Arbiter, fight: Fight) -> None:
    fight.round += 1
    fight.deferring = fight.rules.initiative is Initiative.SIMULTANEOUS
    forget_the_round(fight)
    if arbiter.listening:
        arbiter.tell(RoundBegan(fight.round))


def face_one_another(arbiter: Arbiter, fight: Fight) -> None:
    """The powers that go off before anybody acts. One whom these make change sides still has its turn."""
    happen_to_all(arbiter, fight, When.SIGHT)
    happen_to_all(arbiter, fight, When.ROUND_BEGINS)
    forget_switches(fight)


def forget_switches(fight: Fight) -> None:
    if fight.any_switched:
        fight.any_switched = False
        for figure in fight.figures:
            figure.switched = False


def forget_the_round(fight: Fight) -> None:
    """All that is good for one round, and so is in no checkpoint."""
    fight.eventful, quick = False, fight.playing is Scale.QUICK
    for figure in fight.figures:
        if figure.plan.action is not Action.WAIT:
            figure.plan.begin(Action.WAIT)
        figure.closed.clear()
        figure.behind = 0
        figure.breathing = figure.moved = False
        figure.deed_roll = figure.dice_spent = figure.last_natural = 0
        figure.hp_at_first = figure.hp
        figure.mows = quick
    if fight.uncanny or fight.marked or fight.any_switched:
        forget_switches(fight)
        for figure in fight.figures:
            figure.hits_landed = ()
            figure.routine, figure.breathes_second = None, False
    if fight.crowded or fight.idlers:
        fight.idlers.clear()
        for figure in fight.figures:
            figure.assailants = figure.claimants = ()
            figure.idle = False


def begin_turn(arbiter: Arbiter, fight: Fight, figures: list[Figure]) -> None:
    """End the conditions that last until the turn of one of these figures."""
    if not fight.marked:
        return
    for bearer in fight.figures:
        if bearer.marks:
            for mark in list(bearer.marks):
                if mark.until >= 0 and fight.figures[mark.until] in figures:
                    lift(arbiter, fight, bearer, mark)


def land_harm(arbiter: Arbiter, fight: Fight) -> None:
    if fight.deferring:
        fight.deferring = False
        for figure in fight.figures:
            if figure.hp == 0 or figure.marks or figure.drained:
                settle(arbiter, fight, figure)


def pass_time(arbiter: Arbiter, fight: Fight) -> None:
    if not fight.marked and not fight.uncanny:
        return
    for figure in fight.figures:
        if figure.has_triggers:
            happen(arbiter, fight, figure, Occasion(When.ROUND_ENDS))
        if figure.marks:
            burn(arbiter, fight, figure)
            if len(figure.ledger):
                drip(arbiter, fight, figure)
            count_down(arbiter, fight, figure)
        if figure.status is Status.ABSENT and figure.count(ledger.ARRIVES_IN):
            draw_near(arbiter, fight, figure)
        if figure.status is Status.DYING and fight.rules.bleeding_out:
            bleed(arbiter, fight, figure)
        if figure.creature.hits_at_once and figure.standing() and figure.hp < figure.prowess.hits:
            heal(arbiter, figure, figure.prowess.hits - figure.hp, "hits do not carry over")


def draw_near(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """One that was summoned from afar."""
    figure.tally(ledger.ARRIVES_IN, -1)
    fight.eventful = True
    if not figure.count(ledger.ARRIVES_IN):
        join(arbiter, fight, figure)
        arbiter.note(Deed.APPEARS, figure)


def burn(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    for mark in list(figure.marks):
        dice = mark.condition.burns
        if dice is not None and figure.standing():
            roll = arbiter.prepare(Why.DAMAGE, figure, dice)
            roll.detail = mark.condition.name
            wound(arbiter, fight, figure, max(0, arbiter.roll(roll)), mark.condition.name)


def bleed(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    figure.tally(ledger.BLEEDING, -1)
    if figure.count(ledger.BLEEDING) <= 0:
        change_status(arbiter, fight, figure, Status.DEAD)


def count_down(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    for mark in list(figure.marks):
        if mark.rounds == 1 and mark in figure.marks:
            run_out(arbiter, fight, figure, mark, fight.laid_by(figure, mark.condition.name))
        elif mark.rounds:
            mark.rounds -= 1
