"""What has just happened to a figure, for its triggers to answer."""

from typing import final

from firstblow.model.arbiter import Arbiter
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.powers import When


@final
class Occasion:
    def __init__(self, when: When, other: Figure | None = None) -> None:
        self.when = when
        self.other = other  # whom it hit, or who struck it
        self.laid_by: Figure | None = None  # the condition whose trigger is being set off
        self.harm: list[str] = []  # the types of it, such as "fire" and "weapons"
        self.points = 0
        self.in_melee = False
        self.declared = False  # it was an ordinary blow, and no riposte or the like
        self.critical = False
        self.attack = ""  # its name, or the weapon's
        self.from_the_top = -1  # how far short of a 20 the attack die fell, or -1 if that is not known
        self.margin = -1  # by which the attack hit, likewise


def happen(arbiter: Arbiter, fight: Fight, figure: Figure, occasion: Occasion) -> None:
    """Set off each of its triggers that waits for this: its own, and then those of its conditions."""
    for trigger in figure.creature.triggers:
        if trigger.when is occasion.when:
            trigger.set_off(arbiter, fight, figure, occasion)
    for mark in [mark for mark in figure.marks if len(mark.condition.triggers)]:
        for trigger in mark.condition.triggers:
            if trigger.when is occasion.when and mark in figure.marks:
                occasion.laid_by = fight.laid_by(figure, mark.condition.name)
                trigger.set_off(arbiter, fight, figure, occasion)


def happen_to_all(arbiter: Arbiter, fight: Fight, when: When) -> None:
    for figure in fight.figures:
        if figure.has_triggers:
            happen(arbiter, fight, figure, Occasion(when))
