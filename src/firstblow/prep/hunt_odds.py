"""How a party fares against a quarry, from as few trials as will tell."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from firstblow.dice import Stream, parse_damage
from firstblow.encounters.fight_file import read_fight
from firstblow.engine.arbiters.automatic import Automatic
from firstblow.odds.casualties import counts_as_dead
from firstblow.odds.intervals import wilson
from firstblow.odds.quick import LONGEST
from firstblow.packs.pack import Pack
from firstblow.packs.toml.document import Document, TomlTable, placed
from firstblow.play.foes import Foes
from firstblow.rules.nesting import play_step

TRIALS = 100
LOOKS = (4, 10, 24, 50, TRIALS)  # the numbers of trials at which a quarry may be given up
FEWEST_WINS, MOST_WINS = 0.70, 0.95
DOUBT = 1.3  # standard errors, by which a quarry must seem too hard to be given up early
ALL_WON = 24  # trials with no loss, which show that it is too easy
XP_A_HIT_DIE = 25


@dataclass
class Rating:
    trials: int = 0
    wins: int = 0
    deaths: int = 0  # trials in which somebody died

    @property
    def win(self) -> float:
        return self.wins / self.trials

    def misfit(self) -> float:
        """Below 0 it is too hard, and above it too easy."""
        return min(0.0, self.win - FEWEST_WINS) + max(0.0, self.win - MOST_WINS)

    def is_hopeless(self) -> bool:
        is_too_hard = wilson(self.win, self.trials, DOUBT)[1] < FEWEST_WINS
        return is_too_hard or self.wins == self.trials >= ALL_WON


class Matchup:
    """Each trial's dice come from its number, so a rating is the same whenever it is asked for."""

    def __init__(self, pack: Pack, party: list[TomlTable], foes: str, take_alive: bool = False) -> None:
        self.pack, self.party, self.take_alive, self.rating = pack, party, take_alive, Rating()
        with placed([]):
            self.foes = Foes(pack, None, []).read(foes)

    @cached_property
    def weight(self) -> float:
        """A guess that only puts quarries in order: their experience, and more for their number."""
        counts = [parse_damage(str(each.get("count", 1))).mean() for each in self.foes]
        entries = [self.pack.filled("creatures", each) for each in self.foes]
        xp = sum(n * each.get("xp", XP_A_HIT_DIE) for n, each in zip(counts, entries, strict=True))
        return float(xp * sum(counts) ** 0.3)

    def sound_out(self) -> Rating:
        """It stops once it is plain that the quarry does not suit."""
        return self._play(early=True)

    def remoteness(self) -> tuple[float, float]:
        """From suiting. Of those that are always won the heaviest is nearest, and of those always lost the lightest."""
        misfit = self.sound_out().misfit()
        return abs(misfit), -self.weight if misfit > 0 else self.weight if misfit else 0

    def rate(self) -> Rating:
        return self._play(early=False)

    def _play(self, early: bool) -> Rating:
        rating = self.rating
        if rating.trials == TRIALS or (early and rating.trials):
            return rating
        sides = [
            {"name": "Party", "members": self.party, "subdues": self.take_alive},
            {"name": "Foes", "members": self.foes},
        ]
        fight = read_fight(Document("", "", {"side": sides}), Path(), [], self.pack).fight
        start, stream = fight.position(), Stream(0)
        arbiter, people = Automatic(stream), [each for each in fight.party().figures if each.is_counted()]
        while rating.trials < TRIALS and not (early and rating.trials in LOOKS and rating.is_hopeless()):
            stream.reseed(0, rating.trials)
            fight.restore(start, 0)
            while fight.ending is None and fight.round < LONGEST:
                play_step(arbiter, fight)
            rating.trials += 1
            rating.wins += fight.winner is fight.party()
            rating.deaths += any(counts_as_dead(fight, each) for each in people)
        return rating
