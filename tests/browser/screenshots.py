"""The README's pictures, of a fight played with set dice. scripts/screenshots runs this."""

import random
import re
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from browser.tabletop import Tabletop, launch

from serving import Server

FOES = "Goblins (7): AC 6, HD 1-1, hp 4, 3, 5, 2, 4, 3, 5\nOgre: AC 5, HD 4+1, hp 17, Dmg 1d6+2"
SEED = 8
MOST_BYTES = 200_000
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


def take(table, folder):
    table.api.start(FOES, title="The goblins’ gate")
    referee = table.referee(color_scheme="dark")
    play_to_osrics_blow(table.api, referee)
    player = table.phone("Sam", "Osric", color_scheme="light")
    expect(referee.locator("#prompt")).to_contain_text("Sam can answer")
    for name, page in (("referee", referee), ("player", player)):
        assert len(page.screenshot(path=folder / f"{name}.png")) < MOST_BYTES


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch) / "campaign.firstblow") as server,
        sync_playwright() as playwright,
    ):
        take(Tabletop(launch(playwright), server), Path(sys.argv[1]))
