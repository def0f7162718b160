"""Dice against other libraries. Each is installed apart, since `d20` brings an old Lark, and is timed in turn."""

import os
import statistics
import subprocess
import sys
import tempfile

EXPRESSIONS = ("4d6kh3", "10d10kh3", "100d6")
PEERS = ("icepool==2.1.3", "dyce==0.7.0", "d20==1.1.2")
# A process for each measure, since all of them remember what they have worked out.
DISTRIBUTIONS = {
    "firstblow": (
        "from firstblow import distribution as f; f('3d4kh2')",
        [f"f('{each}')" for each in EXPRESSIONS],
    ),
    "icepool": (
        "from icepool import d; d(4).highest(3, 2)",
        ["d(6).highest(4, 3)", "d(10).highest(10, 3)", "100 @ d(6)"],
    ),
    "dyce": (
        "from dyce import H, P; (3 @ P(4)).at(slice(-2, None))",
        ["(4 @ P(6)).at(slice(-3, None))", "(10 @ P(10)).at(slice(-3, None))", "100 @ H(6)"],
    ),
}
ROLLS = {name: f"from {name} import roll; roll('3d4kh2')" for name in ("firstblow", "d20")}
ROLLED = ("1d20+5", "4d6kh3")
TIMES = 2000


def seconds(path, warm, statements, times):
    clocked = "".join(
        f"\nprint(timeit.timeit({each!r}, number={times}, globals=globals()) / {times})"
        for each in statements
    )
    program = [sys.executable, "-W", "ignore", "-c", f"import timeit\n{warm}{clocked}"]
    return [
        float(each)
        for each in subprocess.check_output(program, env=os.environ | {"PYTHONPATH": path}).split()
    ]


def race(folder, title, names, entrants, times):
    runs = [
        {name: seconds(f"{folder}/{name}", *each, times) for name, each in entrants.items()} for _ in range(5)
    ]
    for place, expression in enumerate(names):
        medians = {name: statistics.median(run[name][place] for run in runs) for name in entrants}
        ours = medians.pop("firstblow")
        others = ", ".join(f"{name} {each / ours:.1f} times as long" for name, each in medians.items())
        print(f"{title} {expression}: {ours * 1e6:,.0f} µs; {others}")


def main():
    with tempfile.TemporaryDirectory() as folder:
        for peer in PEERS:
            target = f"{folder}/{peer.partition('=')[0]}"
            subprocess.run(
                [sys.executable, "-m", "pip", "install", "-q", "--target", target, peer], check=True
            )
        race(folder, "the distribution of", EXPRESSIONS, DISTRIBUTIONS, 1)
        rolls = {name: (warm, [f"roll('{each}').total" for each in ROLLED]) for name, warm in ROLLS.items()}
        race(folder, "a roll of", ROLLED, rolls, TIMES)


if __name__ == "__main__":
    main()
