"""Spells and potions that last for turns of ten minutes, and so from one fight to the next."""

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, Mark
from firstblow.model.powers import Duration
from firstblow.rules.common.wounds import lift


def turns_passed(fight: Fight) -> int:
    """A fight takes at least one whole turn, with the time to regroup after it."""
    rounds = fight.rules.rounds_per_turn
    return max(0, fight.round - 1) // rounds + (fight.ending is not None) if rounds else 0


def turns_left(fight: Fight, figure: Figure, condition: str) -> int:
    """Ruling: one that has none left while a fight goes on lasts to the end of that fight."""
    return max(0, figure.count(ledger.turns_of(condition)) - turns_passed(fight))


def marks_in(fight: Fight) -> list[Mark]:
    return [mark for figure in fight.figures for mark in figure.marks]


def start_the_clock(
    arbiter: Arbiter, fight: Fight, caster: Figure, duration: Duration, level: int, earlier: list[Mark]
) -> None:
    """On each condition that is not among the earlier ones. A second dose does not shorten the first."""
    last = turns_passed(fight) + duration.turns_for(caster, level)
    last += arbiter.lot(duration.die) + 1 if duration.die else 0
    for figure in fight.figures:
        for mark in figure.marks:
            name = mark.condition.name
            is_new = mark.lasting() and not any(mark is each for each in earlier)
            if is_new and last > figure.count(ledger.turns_of(name)):
                figure.ledger[ledger.turns_of(name)] = last
                figure.tally(ledger.untold(name), int(duration.die > 0) - figure.count(ledger.untold(name)))


def pass_turns(arbiter: Arbiter, fight: Fight, figure: Figure, turns: int) -> None:
    """Between fights."""
    for mark in list(figure.marks):
        key = ledger.turns_of(mark.condition.name)
        if figure.count(key) > turns:
            figure.tally(key, -turns)
        elif figure.count(key):
            lift(arbiter, fight, figure, mark)
