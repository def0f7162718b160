"""DCC: a caster's action dice after the first. Ruling: blows and shots come first, and then spells."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.words import Action
from firstblow.rules.common.casting import cast
from firstblow.rules.tactical.reach import acts


def cast_with_dice_left(arbiter: Arbiter, fight: Fight, caster: Figure) -> None:
    """Each spell is declared once the last one's result is known."""
    training, plan = caster.prowess.training, caster.plan
    if training is None or caster.prowess.casting is None or plan.action is Action.WAIT:
        return
    spent = len(plan.targets) if plan.action is Action.STRIKE or plan.action is Action.SHOOT else 1
    while spent < len(training.action_dice) and acts(caster) and fight.contested():
        caster.dice_spent = spent
        arbiter.declare(fight, [caster])
        if caster.plan.action is not Action.CAST:
            break
        cast(arbiter, fight, caster)
        spent += 1
    caster.dice_spent = 0
