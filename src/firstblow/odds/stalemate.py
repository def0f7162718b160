"""Positions from which nobody can ever fall, as when every wound heals faster than the next is dealt."""

from typing import Final, final

from firstblow.engine.arbiters.enumerating import Enumerating
from firstblow.model.enums import Ending
from firstblow.model.fight import Fight, Position
from firstblow.rules.nesting import play_step

LONG_FIGHT: Final = 30  # rounds, after which a trial is worth a look
MOST_ROUNDS: Final = 10_000  # played in one look
MOST_FAILURES: Final = 2


@final
class Stalemates:
    """A trial that reaches one would only play on to the round limit, so cutting it short changes no result."""

    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.known: set[Position] = set()
        self.failures = 0

    def reached(self, rounds_played: int) -> bool:
        fight = self.fight
        if len(self.known) and fight.position() in self.known:
            return True
        if rounds_played != LONG_FIGHT or self.failures == MOST_FAILURES or fight.battle.units:
            return False
        position, rounds = fight.position(), fight.round
        found = closed_from(fight, position)
        fight.restore(position, rounds)
        self.known |= found
        self.failures += 0 if found else 1
        return len(found) > 0


def closed_from(fight: Fight, start: Position) -> set[Position]:
    """Every position that can follow, if in none the fight has ended or a status changed; otherwise none."""
    statuses = [figure.status for figure in fight.figures]
    arbiter = Enumerating()
    found, waiting = {start}, [start]
    position = waiting.pop()
    for _ in range(MOST_ROUNDS):
        fight.restore(position, 0)
        play_step(arbiter, fight)
        ended = fight.ending is not None and fight.ending is not Ending.ROUND_LIMIT
        if ended or [figure.status for figure in fight.figures] != statuses:
            break
        arrival = fight.position()
        if arrival not in found:
            found.add(arrival)
            waiting.append(arrival)
        if not arbiter.next_way():
            if not waiting:
                return found
            position = waiting.pop()
    return set()
