"""The README's pictures: the shipped adventure rated, and a room played. scripts/screenshots runs this."""

import random
import re
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from browser.tabletop import Tabletop, button, launch, ready

from serving import Server

ROOM = "4. Stable"
SEED = 8
MOST_BYTES = 250_000
SHARP_ENOUGH = re.compile(r"±[0-3]\.\d points")


def play_to_osrics_blow(api, referee):
    """In the second round. The odds are waited for at each roll, so that the chart has every point."""
    dice = random.Random(SEED)
    while (fight := api.fight())["round"] < 2 or not fight["prompt"]["heading"].startswith("Osric at"):
        roll = fight["prompt"]["roll"]
        faces = roll and [dice.randint(1, 6) for _ in range(roll["least"])]
        api.do("answer", dice=faces)
        expect(referee.locator("#live")).to_have_attribute("data-question", api.view()["question"])
        expect(referee.locator("#odds:not(.stale)")).to_contain_text(SHARP_ENOUGH)


def save(page, path):
    assert len(page.screenshot(path=path)) < MOST_BYTES


def take(table, folder):
    referee = table.referee("/adventure", color_scheme="light")
    expect(referee.locator("#contents .tag")).to_have_count(5)
    expect(referee.locator(".danger.rough")).to_have_count(0)
    save(referee, folder / "adventure.png")
    referee.emulate_media(color_scheme="dark")
    button(referee.get_by_role("article", name=ROOM), "Fight").click()
    expect(referee.locator("h1")).to_have_text(ROOM)
    play_to_osrics_blow(table.api, ready(referee))
    player = table.phone("Sam", "Osric", color_scheme="light")
    expect(referee.locator("#prompt")).to_contain_text("Sam can answer")
    referee.mouse.move(0, 0)  # or the row under it is lit
    save(referee, folder / "referee.png")
    save(player, folder / "player.png")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch) / "campaign.firstblow") as server,
        sync_playwright() as playwright,
    ):
        take(Tabletop(launch(playwright), server), Path(sys.argv[1]))
