"""Whether simulated odds are as sure as they say, and what pairing saves.

    scripts/benchmark intervals [SEEDS]

Each fight has exact odds. Over many seeds, its 95% intervals should hold the truth 95% of the time.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from math import sqrt

import firstblow
from firstblow.odds.chances import Chances
from firstblow.odds.exact import exact
from firstblow.odds.intervals import z_for
from firstblow.odds.simulate import simulate
from firstblow.odds.starting_point import StartingPoint
from firstblow.play.fight_state import opening
from firstblow.play.sources import open_source

BRAWL = """
rules = "{rules}"
options = {{ morale = {morale} }}
[[side]]
name = "One"
members = [{one}]
[[side]]
name = "Other"
members = [{other}]
"""
HERO = '{ name = "Hero", hd = 3, hp = 12, ac = 4 }'
MAGE = '{ name = "Mage", class = "magic-user", level = 1, hp = 4, prepared = ["magic missile"] }'
ORC = '{ name = "Orc", hd = 1, ac = 6, hp = [4, 5] }'
FIGHTS = {
    "even": ("odd", "false", HERO, '{ name = "Ogre", hd = 3, hp = 12, ac = 5 }'),
    "lopsided": ("odd", "false", HERO, '{ name = "Goblin", hd = 1, hp = 6, ac = 6 }'),
    "hopeless": ("odd", "false", HERO, '{ name = "Giant", hd = 8, hp = 30, ac = 4, damage = "2d6" }'),
    "man-to-man, morale": ("man-to-man", "true", '{ name = "Man", hd = 1, hp = 8, ac = 5 }', ORC),
    "a spell, poison": (
        "bx",
        "true",
        f'{MAGE}, {{ name = "Dog", hd = 1, hp = 3 }}',
        '{ name = "Asp", hd = 2, hp = 9, effect = "poison" }',
    ),
}
SIZES = (50, 200, 600, 2000)


def coverage(name: str, seeds: int) -> str:
    rules, morale, one, other = FIGHTS[name]
    roster, _ = open_source(BRAWL.format(rules=rules, morale=morale, one=one, other=other), None, None)
    outset = StartingPoint(roster.fight, opening(roster, 0))
    truth = Chances(exact(outset, 5_000_000), roster.fight)
    win, death = truth.wins[0].value, truth.losses[0].value
    cells = []
    for size in SIZES:
        runs = [Chances(simulate(outset, seed, 0, size), roster.fight) for seed in range(seeds)]
        held = [
            sum(low <= true <= high for low, high in [each.interval() for each in chances]) / seeds
            for true, chances in (
                (win, [run.wins[0] for run in runs]),
                (death, [run.losses[0] for run in runs]),
            )
        ]
        cells.append(f"{held[0]:6.1%} {held[1]:6.1%}")
    bias = sum(run.wins[0].value for run in runs) / seeds - win
    gain = sum(run.wins[0].trials for run in runs) / seeds / SIZES[-1]
    return f"{name:<20}{win:6.1%}   {'   '.join(cells)}   {100 * bias:+.2f}  {gain:4.1f}"


def pairing(name: str, varied: dict[str, list[object]]) -> str:
    """Plain trials that are taken to be independent would need so many times as many for as narrow an interval."""
    trials = 20_000
    found = firstblow.compare(name, varied, trials=trials, seed=1)
    change = next(each.change for each in found.differences if each.measure.startswith("Victory"))
    z = z_for(len(found.differences))
    shares = [next(iter(each.wins.values())) for each in found.results]
    plain = z * sqrt(sum(share * (1 - share) for share in shares) / trials)
    saving = (2 * plain / (change.high - change.low)) ** 2
    return f"{name}, {varied}: {100 * change.value:+.1f} points, told apart with 1/{saving:.1f} of the trials"


def main() -> None:
    seeds = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    print(
        f"{'':<20}{'truth':>6}   " + "   ".join(f"{f'{size} trials':^13}" for size in SIZES) + "   bias  gain"
    )
    print(f"{'':<29}" + "   ".join(["   win  death"] * len(SIZES)))
    with ProcessPoolExecutor(2) as pool:
        for line in pool.map(coverage, FIGHTS, [seeds] * len(FIGHTS)):
            print(line, flush=True)
    print(pairing("plain-duel", {"momentum": [True, False]}))
    print(pairing("four-and-six", {"initiative": ["side", "simultaneous"]}))
    print(pairing("hero-and-ogre", {"Osric.hp": [18, 19]}))


if __name__ == "__main__":
    main()
