"""How long a player's phone waits for its view while the referee sets long work going."""

import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from serving import Seat, Server

BESTIARY = "Name,AC,HD,Damage\n" + "".join(f"Beast {number},6,2,1d6\n" for number in range(5000))
ARMIES = """options = { morale = false }
[[side]]
name = "Orcs"
members = ["500 orcs"]
[[side]]
name = "Goblins"
members = ["500 goblins"]"""


def watch(title: str, phone: Seat, work: Callable[[], object]) -> None:
    waits, began = [], time.perf_counter()
    with ThreadPoolExecutor() as threads:
        running = threads.submit(work)
        while not running.done():
            asked = time.perf_counter()
            phone.view()
            waits.append(time.perf_counter() - asked)
            time.sleep(0.05)
        running.result()
    print(f"{title}: {time.perf_counter() - began:.1f} s, and the longest wait was {max(waits):.2f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "campaign.firstblow") as server:
        server.http.timeout = None
        referee, phone = server.referee, server.referee.seat("screen")
        paste = {"foes": "Orc: AC 6, HD 1, hp 4\n" * 1000}
        watch("A preview of 1,000 stat blocks", phone, lambda: referee.post("/api/fights/preview", paste))
        kept = {"text": BESTIARY, "keep": "library"}
        watch("An import of 5,000 creatures", phone, lambda: referee.post("/api/import", kept))
        referee.start(ARMIES)
        referee.do("auto", side="Orcs")
        phone.view()
        watch("500 against 500, left to themselves", phone, lambda: referee.do("auto", side="Goblins"))


if __name__ == "__main__":
    main()
