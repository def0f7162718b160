"""The odds from the present position: the job that another process is given, and what its trials come to."""

import pickle
from dataclasses import dataclass, replace

from firstblow.encounters.blueprint import Blueprint
from firstblow.model.fight import Fight
from firstblow.model.history import History
from firstblow.odds.chances import Chances
from firstblow.odds.tally import Tally
from firstblow.store.records import OddsPoint

SHARP = 0.01  # a margin that any odds reach within 9,600 trials
LENGTH_BYTES = 4


@dataclass(frozen=True)
class Job:
    """`line` names the line of play, so that odds which arrive after an undo are known to be of another."""

    blueprint: Blueprint | None  # None is the last job's
    history: History
    line: str
    moment: tuple[int, int]


def job_for(blueprint: Blueprint, history: History, line: str, moment: tuple[int, int]) -> Job:
    # Only the open step is replayed, but its number is part of its questions' keys.
    steps = [replace(history.steps[-1], events=[])] * len(history.steps)
    return Job(blueprint, replace(history, steps=steps, undone=[], kept={}), line, moment)


def parcel(message: Job | tuple[str, OddsPoint] | None) -> bytes:
    """For the pipes between the server and its own worker. No pickle is ever stored, or taken from outside."""
    data = pickle.dumps(message)
    return len(data).to_bytes(LENGTH_BYTES) + data


def point_of(fight: Fight, tally: Tally, moment: tuple[int, int]) -> OddsPoint:
    """The margin is the widest of the three chances'."""
    chances, party = Chances(tally, fight), fight.party().side
    rout = max(
        (each for side, each in enumerate(chances.routs) if side != party), key=lambda each: each.value
    )
    three = chances.wins[party], chances.losses[party], rout
    margin = max(each.margin() for each in three)
    return OddsPoint(*moment, three[0].value, three[1].value, rout.value, margin, int(tally.weight))


def settled_odds(fight: Fight, moment: tuple[int, int]) -> OddsPoint:
    """Those of a fight that is over, which is never played again."""
    tally = Tally(fight)
    tally.count(fight, 1.0)
    return replace(point_of(fight, tally, moment), margin=0.0)
