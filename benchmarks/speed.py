"""The speed figures of docs/performance.md. Run it with a compiled install: scripts/benchmark does.

It needs a C compiler, and Linux for the memory figures.
"""

import platform
import subprocess
import sys
import tempfile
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


def best_of(runs, measure):
    """On a shared machine, others only ever slow a run."""
    return min(measure() for _ in range(runs))


def fights_a_second(fight, trials, **changes):
    return trials / best_of(5, lambda: firstblow.fight_odds(fight, trials=trials, **changes).seconds)


def in_turn(runs, *measures):
    """The best of each, taken turn about so that the machine's moods fall on all alike."""
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    return [min(column) for column in zip(*rounds, strict=True)]


def timed(fight, trials, **changes):
    """A measure of the seconds that one fight takes."""
    return lambda: firstblow.fight_odds(fight, trials=trials, **changes).seconds / trials


def against_c(trials):
    with tempfile.TemporaryDirectory() as folder:
        program = str(Path(folder) / "four_and_six")
        subprocess.run(["cc", "-O2", "-o", program, Path(__file__).with_name("four_and_six.c")], check=True)

        def in_c():
            """The share of wins, and the seconds of a million fights."""
            return [float(each) for each in subprocess.check_output([program, "1000000"]).split()]

        limit, d20, man_to_man = in_turn(
            9,
            lambda: in_c()[1] / 1e6,
            timed("four-and-six", trials // 4),
            timed("four-and-six", trials // 20, rules="man-to-man"),
        )
        share = in_c()[0]
    ours = firstblow.fight_odds("four-and-six", trials=trials).wins["Gnolls"]
    print(
        f"four-and-six in C: {1 / limit:,.0f} fights a second; the gnolls win {share:.3f}, and {ours:.3f} in ours"
    )
    print(f"four-and-six, one core: {1 / d20:,.0f} fights a second, {d20 / limit:.1f} times C's time")
    odds = firstblow.fight_odds("four-and-six", trials=trials)
    low, high = odds.intervals["Gnolls"]
    gain = ours * (1 - ours) / trials / ((high - low) / 2 / 1.96) ** 2
    print(
        f"each is worth {gain:.1f} plain ones, so a precision takes {d20 / limit / gain:.1f} times C's time"
    )
    print(f"the same man-to-man: {1 / man_to_man:,.0f} fights a second, {man_to_man / d20:.1f} times as long")


def four_and_six(times):
    text = next(each.text for each in firstblow.examples() if each.name == "four-and-six")
    return text.replace("count = 4", f"count = {4 * times}").replace("count = 6", f"count = {6 * times}")


def attacks_in(fight, trials, rules):
    logs = [firstblow.replay(fight, seed=1, trial=trial, rules=rules) for trial in range(trials)]
    return sum(": needs" in line for log in logs for line in log) / trials


def at_ten_times(trials):
    sizes = (1, 10, 100)
    for rules, share in (("odd", 5), ("man-to-man", 20)):
        attacks = [attacks_in(four_and_six(times), 300 // times, rules) for times in sizes]
        seconds = in_turn(
            5, *[timed(four_and_six(times), trials // share // times, rules=rules) for times in sizes]
        )
        each = [whole / many for whole, many in zip(seconds, attacks, strict=True)]
        print(
            f"the time of an attack, {rules}: {each[1] / each[0]:.2f} times as long among 100 figures as among 10, "
            f"and {each[2] / each[1]:.2f} times as long again among 1,000"
        )


def on_two_cores(trials):
    one, two = in_turn(3, *[timed("four-and-six", trials * 2, jobs=jobs) for jobs in (1, 2)])
    print(f"two cores: {one / two:.2f} times one")


def megabytes(trials):
    report = f"import firstblow; firstblow.fight_report('four-and-six', trials={trials})"
    status = subprocess.check_output(
        [sys.executable, "-c", f"{report}; print(open('/proc/self/status').read())"]
    )
    return int(status.split(b"VmHWM:")[1].split()[0]) * 1024 / 1e6


def exact_seconds(rules):
    return best_of(5, lambda: firstblow.fight_odds(BRAWL.format(rules=rules), exact=True).seconds)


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

    return best_of(15, once)


def main():
    compiled = firstblow.fight_odds("four-and-six", trials=1).compiled
    trials = 100_000 if compiled else 2_000
    print(f"Python {platform.python_version()}, {'compiled' if compiled else 'interpreted'} core; best runs")
    against_c(trials)
    at_ten_times(trials)
    on_two_cores(trials)
    for many in (trials // 100, trials * 5):
        print(f"a report on {many:,} fights: {megabytes(many):.0f} MB")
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
            f"a quick table for 6 against 40, {rules}: {best_of(5, partial(quick_table_seconds, rules)):.3f} s"
        )
    bare = process_seconds(sys.executable, "-c", "pass")
    rolling = process_seconds(str(Path(sys.executable).with_name("firstblow")), "roll", "4d6kh3")
    print(f"firstblow roll, whole process: {rolling:.3f} s, {rolling / bare:.1f} times a bare Python")


if __name__ == "__main__":
    main()
