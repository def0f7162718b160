"""A fight's steps, whatever its scale: the opening, each round, and the end."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.events import Ended
from firstblow.model.fight import Fight
from firstblow.model.words import Ending, Why
from firstblow.rules.common.initiative import roll_surprise
from firstblow.rules.common.wounds import join
from firstblow.rules.tactical.round import close_round, play_round
from firstblow.rules.tactical.threat import deadlocked


def play_step(arbiter: Arbiter, fight: Fight) -> None:
    act_step(arbiter, fight)
    close_step(arbiter, fight)


def act_step(arbiter: Arbiter, fight: Fight) -> None:
    """The part of a step that the referee can cut short."""
    if fight.begun:
        play_round(arbiter, fight)
    else:
        muster(arbiter, fight)
        roll_surprise(arbiter, fight)


def close_step(arbiter: Arbiter, fight: Fight) -> None:
    if fight.begun:
        close_round(arbiter, fight)
    arbiter.pause(fight)
    judge(arbiter, fight)
    fight.begun = True


def muster(arbiter: Arbiter, fight: Fight) -> None:
    for crowd in fight.musters:
        figures, dice = crowd.figures, crowd.number
        if dice is not None:
            roll = arbiter.prepare(Why.NUMBER, fight.side_of(figures[0]), dice)
            roll.detail = figures[0].creature.name
            figures = figures[: max(0, arbiter.roll(roll))]
        for figure in figures:
            join(arbiter, fight, figure)


def judge(arbiter: Arbiter, fight: Fight) -> None:
    """The last side standing wins. Ruling: a fight in which nobody can hurt anybody is a draw."""
    ending: Ending | None = None
    if not fight.contested():
        for side in fight.sides:
            if side.standing:
                fight.winner = side
        ending = Ending.ALL_DOWN if fight.winner is None else Ending.VICTORY
    elif fight.begun and not fight.eventful and deadlocked(arbiter, fight):
        ending = Ending.DEADLOCK
    elif fight.round >= fight.rules.round_limit:
        ending = Ending.ROUND_LIMIT
    fight.ending = ending
    if ending is not None and arbiter.listening:
        winner = fight.winner
        arbiter.tell(Ended(ending, None if winner is None else winner.side))
