"""The speed figures of docs/performance.md. Run it with a compiled install: scripts/benchmark does."""

import platform
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import firstblow

BRAWL = """
rules = "{rules}"
options = {{ morale = false }}
[[side]]
name = "One"
members = [{{ name = "One", hd = 3, hp = 20, ac = 5 }}]
[[side]]
name = "Other"
members = [{{ name = "Other", hd = 3, hp = 20, ac = 5 }}]
"""
FULL_DUEL = {"crits": True, "clashes": True}
TROOPS = ("heavy foot", "longbowmen", "knights", "pikemen", "light horse")


def median_of(runs, measure):
    return statistics.median(measure() for _ in range(runs))


def fights_a_second(fight, trials, **changes):
    return trials / median_of(5, lambda: firstblow.fight_odds(fight, trials=trials, **changes).seconds)


def exact_seconds(rules):
    return median_of(5, lambda: firstblow.fight_odds(BRAWL.format(rules=rules), exact=True).seconds)


def battle(units):
    """So many units a side, of 500 men each, in two lines across the usual three lanes."""
    army = ", ".join(
        f'{{ like = "{TROOPS[unit % 5]}", men = 500, behind = {unit % 2 * 6} }}' for unit in range(units)
    )
    sides = "".join(f'[[side]]\nname = "{name}"\nunits = [{army}]\n' for name in ("North", "South"))
    return f'rules = "chainmail"\nscale = "mass"\n{sides}'


def quick_table_seconds(rules):
    """From the file to the table on the screen."""
    started = time.perf_counter()
    fight = firstblow.load("the-rabble", rules=rules)
    assert "one roll" in fight.question
    return time.perf_counter() - started


def process_seconds(*command):
    def once():
        started = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - started

    return median_of(15, once)


def main():
    compiled = firstblow.fight_odds("four-and-six", trials=1).compiled
    trials = 100_000 if compiled else 2_000
    print(f"Python {platform.python_version()}, {'compiled' if compiled else 'interpreted'} core; medians")
    d20 = fights_a_second("four-and-six", trials)
    man_to_man = fights_a_second("four-and-six", trials // 5, rules="man-to-man")
    print(f"four-and-six, one core: {d20:,.0f} fights a second")
    print(f"the same man-to-man: {man_to_man:,.0f} fights a second, {d20 / man_to_man:.1f} times as long")
    duels = fights_a_second("plain-duel", trials, options=FULL_DUEL)
    print(f"plain-duel with crits and clashes on: {duels:,.0f} duels a second")
    for rules in ("odd", "man-to-man"):
        print(f"exact odds of a 20 v 20 hp brawl, {rules}: {exact_seconds(rules):.3f} s")
    small = fights_a_second(battle(20), trials // 100)
    large = fights_a_second(battle(200), trials // 1000)
    print(f"20 units a side, 20,000 men: {small:,.0f} battles a second")
    print(f"200 units a side: {large:,.0f} battles a second, {small / large:.1f} times as long")
    for rules in ("odd", "man-to-man"):
        print(
            f"a quick table for 6 against 40, {rules}: {median_of(5, partial(quick_table_seconds, rules)):.3f} s"
        )
    bare = process_seconds(sys.executable, "-c", "pass")
    rolling = process_seconds(str(Path(sys.executable).with_name("firstblow")), "roll", "4d6kh3")
    print(f"firstblow roll, whole process: {rolling:.3f} s, {rolling / bare:.1f} times a bare Python")


if __name__ == "__main__":
    main()
