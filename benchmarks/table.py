"""The web table's figures: from a key to the updated page, early and late in one long fight, and memory.

Run it with `scripts/benchmark table`. It needs Linux (for /proc), and Chromium on the PATH.
"""

import argparse
import asyncio
import multiprocessing
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright
from websockets.asyncio.client import connect

import firstblow

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from serving import Server

PLAYERS, FOES = 11, 49
KEYS = 100  # at each point of the fight, which makes the first of them actions 1 to 100
PAUSE = 0.15  # between keys, in seconds: a very quick referee
# Nobody falls, so all 60 figures are still fighting at the end.
HEROES = [
    f'{{ name = "Hero {n}", class = "fighting-man", level = 2, hp = 9000, ac = 4 }}' for n in range(PLAYERS)
]
FIGHT = f"""rules = "man-to-man"
[[side]]
name = "Party"
members = [{", ".join(HEROES)}]
[[side]]
name = "Horde"
members = [{{ like = "orc", count = {FOES}, hp = 9000 }}]
"""
# From the key's own time stamp until the page has changed, and then until the frame that shows it has been drawn.
STOPWATCH = """() => {
  const live = document.getElementById("live");
  addEventListener("keydown", (key) => {
    const asked = live.dataset.question;
    window.timing = new Promise((done) => {
      const watcher = new MutationObserver(() => {
        if (live.dataset.question === asked) return;
        watcher.disconnect();
        live.offsetHeight;
        const updated = performance.now() - key.timeStamp;
        requestAnimationFrame(() => setTimeout(() => done([updated, performance.now() - key.timeStamp])));
      });
      watcher.observe(live, { attributes: true });
    });
  }, true);
}"""


async def phone(port, token):
    """It fetches its part of the page on each push, as a real one does."""
    bearer = f"Bearer {token}"
    headers = f"Host: 127.0.0.1\r\nX-Part: live\r\nAuthorization: {bearer}\r\nConnection: close"
    request = f"GET /play HTTP/1.1\r\n{headers}\r\n\r\n"
    async with connect(
        f"ws://127.0.0.1:{port}/api/socket", additional_headers={"Authorization": bearer}, proxy=None
    ) as socket:
        async for _ in socket:
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(request.encode())
            assert (await reader.read()).startswith(b"HTTP/1.1 200")
            writer.close()


def phones(port, tokens):
    async def together():
        await asyncio.gather(*[phone(port, token) for token in tokens])

    asyncio.run(together())


def press_keys(server, tokens):
    """Returns the milliseconds that each key took: to the updated page, and to the drawn one."""
    others = multiprocessing.get_context("spawn").Process(
        target=phones, args=(server.port, tokens), daemon=True
    )
    others.start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser")
        )
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.goto(server.link)
        page.evaluate(STOPWATCH)
        time.sleep(3)  # for the phones and the odds worker to start
        timings = []
        for _ in range(KEYS):
            page.keyboard.press("Space")
            timings.append(page.evaluate("window.timing"))
            time.sleep(PAUSE)
        memory = megabytes(server.process.pid)
        browser.close()
    assert others.is_alive()
    others.kill()
    return *zip(*timings, strict=True), memory


def play_on(referee, actions):
    question = referee.view()["question"]
    for _ in range(actions):
        question = referee.post("/api/fight/answer", {"question": question})["view"]["question"]


def megabytes(pid):
    """The greatest resident size so far of the process, and of each of its workers."""
    peak = next(
        line for line in Path(f"/proc/{pid}/status").read_text().splitlines() if line.startswith("VmHWM")
    )
    workers = [
        each for path in Path(f"/proc/{pid}/task").glob("*/children") for each in path.read_text().split()
    ]
    return int(peak.split()[1]) * 1024 / 1e6 + sum(megabytes(each) for each in workers)


def report(action, updated, drawn, memory):
    median, high, drawn_high = (
        statistics.median(updated),
        *[statistics.quantiles(each, n=20)[-1] for each in (updated, drawn)],
    )
    print(
        f"around action {action:,}: key to updated page {high:.0f} ms at the 95th percentile (median {median:.0f}), "
        f"{drawn_high:.0f} ms to the drawn frame; server and workers {memory:.0f} MB",
        flush=True,
    )
    return median, high


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=5000)
    actions = parser.parse_args().actions
    core = "compiled" if firstblow.fight_odds("four-and-six", trials=1).compiled else "interpreted"
    print(f"{PLAYERS + 1} seats, {PLAYERS + FOES} figures, {core} core, {KEYS} keys at each point")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "campaign.firstblow") as server:
        server.referee.start(FIGHT)
        tokens = [server.referee.seat("player", f"Hero {n}").token for n in range(PLAYERS)]
        early = report(KEYS // 2, *press_keys(server, tokens))
        play_on(server.referee, actions - KEYS - KEYS // 2)
        late = report(actions, *press_keys(server, tokens))
    print(
        f"late over early: {late[1] / early[1]:.2f} at the 95th percentile, {late[0] / early[0]:.2f} at the median"
    )


if __name__ == "__main__":
    main()
