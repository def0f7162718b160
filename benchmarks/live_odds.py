"""How long after a command the table's odds come: their first figure, and then to within a point."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import firstblow

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from serving import Server

POSITIONS = 12
GLANCE_SECONDS = 0.01


def wait(referee):
    began, first = time.perf_counter(), None
    while True:
        odds = referee.fight()["odds"]
        if odds and odds["fresh"]:
            first = first or time.perf_counter() - began
            if odds["margin"] <= 0.01:
                return first, time.perf_counter() - began
        time.sleep(GLANCE_SECONDS)


def main():
    compiled = firstblow.fight_odds("four-and-six", trials=1).compiled
    print(f"the ready party against six orcs, {'compiled' if compiled else 'interpreted'} core; medians")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "campaign.firstblow") as server:
        referee = server.referee
        for rules in ("odd", "man-to-man"):
            referee.post("/api/party/heal")
            referee.start("6 orcs", rules=rules)
            wait(referee)
            waits = []
            while len(waits) < (POSITIONS if compiled else 3) and not referee.do("answer")["over"]:
                waits.append(wait(referee))
            first, sharp = (statistics.median(column) * 1000 for column in zip(*waits, strict=True))
            print(f"{rules}: a first figure in {first:,.0f} ms, and within a point in {sharp:,.0f} ms")


if __name__ == "__main__":
    main()
