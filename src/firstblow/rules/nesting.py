"""A fight's steps, whatever its scale: the opening, each round, and the end."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.events import Ended
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.words import Ending, Scale, Why
from firstblow.rules.common.casting import roll_bonds
from firstblow.rules.common.engagement import first_rival, pair_champions
from firstblow.rules.common.initiative import roll_surprise
from firstblow.rules.common.luck import search_the_field
from firstblow.rules.common.upkeep import land_harm, pass_time
from firstblow.rules.common.wounds import join
from firstblow.rules.duel.round import challenge, play_duel_round
from firstblow.rules.joust.ride import joust_is_over, joust_victor, play_ride
from firstblow.rules.tactical.round import close_round, play_round
from firstblow.rules.tactical.threat import deadlocked


def play_step(arbiter: Arbiter, fight: Fight) -> None:
    act_step(arbiter, fight)
    close_step(arbiter, fight)


def act_step(arbiter: Arbiter, fight: Fight) -> None:
    """The part of a step that the referee can cut short."""
    if not fight.begun:
        open_fight(arbiter, fight)
    elif not is_paired(fight):
        play_round(arbiter, fight)
    elif fight.scale is Scale.DUEL:
        play_duel_round(arbiter, fight)
    else:
        play_ride(arbiter, fight)


def is_paired(fight: Fight) -> bool:
    """A duel that is declined or interrupted goes on as a tactical fight."""
    return fight.scale is not Scale.TACTICAL and first_rival(fight) is not None


def open_fight(arbiter: Arbiter, fight: Fight) -> None:
    muster(arbiter, fight)
    if fight.rules.spell_checks:
        roll_bonds(arbiter, fight)
    if fight.scale is Scale.DUEL:
        challenge(arbiter, fight)
    elif fight.scale is Scale.JOUST:
        pair_champions(fight, 0)
    if not is_paired(fight):
        roll_surprise(arbiter, fight)


def close_step(arbiter: Arbiter, fight: Fight) -> None:
    if fight.begun and not is_paired(fight):
        close_round(arbiter, fight)
    elif fight.begun:
        land_harm(arbiter, fight)
        pass_time(arbiter, fight)
    arbiter.pause(fight)
    judge(arbiter, fight)
    if fight.ending is not None and fight.rules.bleeding_out:
        search_the_field(arbiter, fight)
        arbiter.pause(fight)
        judge(arbiter, fight)
    ending, winner = fight.ending, fight.winner
    if ending is not None and arbiter.listening:
        arbiter.tell(Ended(ending, None if winner is None else winner.side))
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
    fight.ending, fight.winner = None, None
    one = None if fight.scale is Scale.TACTICAL else first_rival(fight)
    if one is not None:
        judge_pair(fight, one, fight.figures[one.rival])
    elif not fight.contested():
        for side in fight.sides:
            if side.standing:
                fight.winner = side
        fight.ending = Ending.ALL_DOWN if fight.winner is None else Ending.VICTORY
    if fight.ending is not None:
        return
    if fight.begun and not fight.eventful and deadlocked(arbiter, fight):
        fight.ending = Ending.DEADLOCK
    elif fight.round >= fight.rules.round_limit:
        fight.ending = Ending.ROUND_LIMIT


def judge_pair(fight: Fight, one: Figure, other: Figure) -> None:
    """A duel or a joust is decided between its two, whoever else stands by."""
    victor: Figure | None = None
    if not one.standing() or not other.standing():
        victor = one if one.standing() else other if other.standing() else None
        fight.ending = Ending.ALL_DOWN if victor is None else Ending.VICTORY
    elif fight.scale is Scale.JOUST and joust_is_over(one, other):
        victor = joust_victor(one, other)
        fight.ending = Ending.EVEN if victor is None else Ending.VICTORY
    fight.winner = None if victor is None else fight.side_of(victor)
