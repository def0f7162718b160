"""How long a campaign of 500 characters and 1,000 finished fights takes to open."""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.fights import catalogue
from firstblow.campaign.fights.host import CampaignHost
from firstblow.campaign.fights.setup import Setup
from firstblow.campaign.party import heirs
from firstblow.dice import Stream
from firstblow.play.live_fight import LiveFight


def fill(path):
    with closing(OpenCampaign(path)) as table:
        while len(table.characters) < 500:
            number = len(table.characters)
            heirs.roll_up(table, "odd", Stream(number), f"Hero {number}", "fighter", 8)
        everyone = list(table.characters)
        for number in range(1000):
            party = [everyone[(number * 4 + each) % 500] for each in range(4)]
            catalogue.prepare(table, Setup("3 orcs", party, "odd"), start=True)
            LiveFight(CampaignHost(table)).automate((), True)
        assert sum(bool(card.outcome) for card in table.cards.values()) == 1000


def opening_seconds(path):
    started = time.perf_counter()
    with closing(OpenCampaign(path)) as table:
        assert len([catalogue.listing(table, card) for card in table.cards.values()]) > 1000
        return time.perf_counter() - started


with tempfile.TemporaryDirectory() as folder:
    campaign = Path(folder) / "long.firstblow"
    fill(campaign)
    seconds = [opening_seconds(campaign) for _ in range(5)]
    print(f"{campaign.stat().st_size / 1e6:.0f} MB; first opening {seconds[0]:.3f} s")
    print(f"median of five {statistics.median(seconds):.3f} s")
