"""How often the general beats a naive one, on equal points. Run it on the source, since it subclasses the core.

Each pair of armies is fought twice, with the generals changing sides. A draw is not a win.
"""

import json
import random
import sys
from math import sqrt
from statistics import mean, stdev

from naive_general import NaiveGeneral

from firstblow.dice import Stream
from firstblow.engine.arbiters.automatic import Automatic
from firstblow.odds.simulate import play_out
from firstblow.odds.starting_point import StartingPoint
from firstblow.play.fight_state import opening
from firstblow.play.sources import open_source

POINTS = 200
COSTS = {
    "levies": 0.75, "light foot": 1, "heavy foot": 2, "swiss": 2, "armoured foot": 2.5, "pikemen": 3,
    "crossbowmen": 2.5, "archers": 4, "longbowmen": 5,
    "light horse": 3, "medium horse": 4, "knights": 5, "mongols": 6,
}  # fmt: skip


class Match(Automatic):
    """The naive general also moves first whenever he may."""

    def __init__(self, stream, naive):
        super().__init__(stream)
        self.naive = naive

    def moves_first(self, fight, side):
        return side is self.naive or super().moves_first(fight, side)

    def command(self, fight, units):
        if fight.sides[units[0].side] is not self.naive:
            super().command(fight, units)
            return
        general = NaiveGeneral(fight, units[0].army)
        for unit in units:
            general.order(unit)


def army(dealer):
    kinds = dealer.choices(list(COSTS), k=dealer.randint(2, 5))
    return [f"{round(POINTS / len(kinds) / COSTS[kind])} {kind}" for kind in kinds]


def wins_of_two(armies, lanes, seed):
    text = 'rules = "chainmail"\nscale = "mass"\n' + ('lane = [{ name = "centre" }]\n' if lanes == 1 else "")
    for name, units in zip(("North", "South"), armies, strict=True):
        text += f'[[side]]\nname = "{name}"\nunits = {json.dumps(units)}\n'
    roster = open_source(text, None, None)[0]
    fight, outset = roster.fight, StartingPoint(roster.fight, opening(roster, 0))
    wins = 0
    for naive in (0, 1):
        play_out(outset, Match(Stream(seed, naive), fight.sides[naive]))
        wins += fight.winner is fight.sides[1 - naive]
    return wins


def share_won(lanes, alike, seeds):
    """With the margin of its 95% interval."""
    shares = []
    for seed in seeds:
        dealer = random.Random(seed)
        one, other = army(dealer), army(dealer)
        shares.append(wins_of_two((one, one if alike else other), lanes, seed) / 2)
    return mean(shares), 1.96 * stdev(shares) / sqrt(len(shares))


def main(pairs):
    for lanes in (1, 3):
        for alike in (True, False):
            share, margin = share_won(lanes, alike, range(pairs))
            print(
                f"lanes: {lanes}; {'the same army' if alike else 'unlike armies'}: {share:.1%} ± {margin:.1%}"
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
