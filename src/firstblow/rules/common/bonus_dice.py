"""The dice that conditions add to attack rolls and saves, as fifth edition's bless adds a d4."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Why
from firstblow.model.figure import Figure
from firstblow.model.roll import Roll


def add_bonus_dice(arbiter: Arbiter | None, roll: Roll, figure: Figure) -> None:
    """With no arbiter, the roll is only being weighed, and each die counts as its mean."""
    for mark in figure.marks:
        name, dice = mark.condition.name, mark.condition.bonus_die
        if dice is None:
            continue
        if arbiter is None:
            roll.modify(name, int(dice.mean()))
            continue
        die = Roll(arbiter.listening).begin(Why.TABLE, figure, dice)  # `prepare` would spoil the other roll
        die.detail = f"the die for being {name}"
        roll.modify(name, arbiter.roll(die))
