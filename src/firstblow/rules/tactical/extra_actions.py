"""DCC: a turn is one move, and one action for each action die. Each is declared once the last one's result is known."""

from firstblow.model.dcc_training import Training
from firstblow.model.enums import Action
from firstblow.model.figure import Figure, Plan
from firstblow.rules.common.gear import item_named
from firstblow.rules.common.matchups import swings_made
from firstblow.rules.tactical.reach import acts

MOVES = (Action.MOVE, Action.CHANGE_PLACES)
ENDS_THE_TURN = (Action.WAIT, Action.FLEE, Action.SURRENDER, Action.SEEK, Action.FINISH)


def goes_again(figure: Figure) -> bool:
    """Count what its order has just used, and say whether it has an action die left to use."""
    training, action = figure.prowess.training, figure.plan.action
    if training is None or action in ENDS_THE_TURN or figure.rider is not None or not acts(figure):
        return False
    figure.dice_spent = dice_after(figure, training)
    figure.moved = figure.moved or is_a_move(figure.plan) or action is Action.BREAK_OFF
    return figure.dice_spent < len(training.action_dice)


def is_a_move(plan: Plan) -> bool:
    """Drawing may be folded into the move. Ruling: that is of the spare, since the other is picked off the floor."""
    return plan.action in MOVES or (plan.action is Action.DRAW and plan.weapon > 0)


def dice_after(figure: Figure, training: Training) -> int:
    """Ruling: breaking off is the move and an action."""
    plan = figure.plan
    if is_a_move(plan) and not figure.moved:
        return figure.dice_spent
    if plan.action is Action.SHOOT or (
        plan.action is Action.USE and item_named(figure, plan.item).ammunition
    ):
        return figure.dice_spent + len(plan.targets)
    if plan.action is Action.STRIKE:
        last = min(swings_made(figure) + len(plan.targets), len(training.swings)) - 1
        return max(figure.dice_spent, training.swings[last].action) + 1
    return figure.dice_spent + 1


def blows_of_one_die(figure: Figure) -> int:
    training = figure.prowess.training
    swings = [] if training is None else training.swings
    return max(1, len([swing for swing in swings if swing.action == figure.dice_spent]))
