"""Where the odds are taken from: a fight's start, or any question in the middle of a round."""

from typing import final

from firstblow.dice import Stream
from firstblow.engine.arbiters.live import Live
from firstblow.engine.arbiters.replay import replay_step
from firstblow.engine.tactics.tactician import Tactician
from firstblow.model.fight import Fight
from firstblow.model.history import History
from firstblow.odds.gauging import Gauging
from firstblow.odds.stalemate import Stalemates
from firstblow.rules.nesting import play_step


@final
class StartingPoint:
    def __init__(self, fight: Fight, history: History) -> None:
        self.fight = fight
        self.history = history
        self.step = history.steps[-1]
        self.position = self.step.position
        self.rounds_before = self.step.rounds_before
        self.part_played = len(self.step.entries) > 0
        self.stalemates = Stalemates(fight)
        self.live: Live | None = None
        self.arbiter: Gauging | None = None

    def gauging(self) -> Gauging:
        """One for all its trials, so that what it has weighed is kept from block to block."""
        arbiter = self.arbiter
        if arbiter is None:
            self.fight.restore(self.position, self.rounds_before)
            arbiter = self.arbiter = Gauging(self.fight, Stream(0))
        return arbiter

    def live_before(self, arbiter: Tactician) -> Live:
        live = self.live
        if live is not None and live.then is arbiter and live.by_rote:
            live.rewind()
        else:
            live = self.live = Live(self.fight, self.history, arbiter)
        return live

    def play(self, arbiter: Tactician) -> None:
        """Play the open step: what has been entered, and then whatever this arbiter says."""
        if self.part_played:
            replay_step(self.live_before(arbiter), self.fight, self.step)
        else:
            self.fight.restore(self.position, self.rounds_before)
            play_step(arbiter, self.fight)
