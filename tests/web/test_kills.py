"""kill -9, 50 times in each share, while a client wounds a character by one point after another."""

import os
import random
import shutil
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from serving import PATIENCE, ForkedServer
from support import sampled
from web.desk import Desk, party_hp
from web.processes import children, eventually, has_ended, is_sound

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it forks, and reads /proc")
SHARES, KILLS = 4, 50
ORPHANS = 2
FULL = 10_000


def begin(campaign):
    with Desk(campaign) as desk:
        tank = desk.referee.post("/api/party", {"name": "Tank", "character_class": "cleric", "max_hp": FULL})
        desk.referee.start("4 orcs", party=[tank["id"]])


class Wounder:
    """Now and then it skips a round, or wounds and undoes, so that steps are added and dropped too."""

    def __init__(self, chance):
        self.chance = chance
        self.acknowledged = self.attempted = (FULL, 1)  # hit points, and the round

    def check(self, referee):
        """The one command that was cut short may have been kept or not, but never half of it."""
        found = referee.figures()["Tank"]["hp"], referee.fight()["round"]
        assert found in (self.acknowledged, self.attempted)
        assert party_hp(referee)["Tank"] == found[0]
        self.acknowledged = self.attempted = found

    def do(self, referee, expected, command, **body):
        self.attempted = expected
        referee.do(command, **body)
        self.acknowledged = expected

    def play(self, referee):
        while True:
            hp, round = self.acknowledged
            self.do(referee, (hp - 1, round), "hp", who="Tank", damage=1)
            if self.chance.random() < 0.3:
                self.do(referee, (hp - 1, round + 1), "skip", round=True)
                if self.chance.random() < 0.5:
                    self.do(referee, (hp - 1, round), "undo")


def one_life(campaign, statement, wounder, workers):
    """The first few have odds workers, which must end by themselves. Each spends a second starting up."""
    with ForkedServer(campaign, odds=len(workers) < ORPHANS, dies_at=statement) as server:

        def kill():
            workers.extend(children(server.process.pid))
            os.kill(server.process.pid, signal.SIGKILL)

        wounder.check(server.referee)
        timer = threading.Timer(PATIENCE if statement else wounder.chance.uniform(0, 0.25), kill)
        timer.start()
        try:
            with suppress(httpx.TransportError):
                wounder.play(server.referee)
        finally:
            timer.cancel()
        assert server.wait() == -signal.SIGKILL


def check_a_copy(campaign):
    """So that the next server is the first to meet the journal. Returns whether there is one."""
    copy, journal = shutil.copy(campaign, campaign.with_name("copy")), Path(f"{campaign}-journal")
    Path(f"{copy}-journal").unlink(missing_ok=True)
    if journal.exists():
        shutil.copy(journal, f"{copy}-journal")
    assert is_sound(copy)
    return journal.exists()


@pytest.mark.parametrize("share", sampled(range(SHARES), SHARES))
def test_no_acknowledged_action_is_lost(campaign, share):
    begin(campaign)
    chance, workers, journals = random.Random(share), [], 0
    wounder = Wounder(chance)
    for life in range(KILLS):
        one_life(campaign, chance.randint(1, 40) if life % 2 else 0, wounder, workers)
        journals += check_a_copy(campaign)
    with Desk(campaign) as desk:
        wounder.check(desk.referee)
    assert is_sound(campaign)
    assert journals >= 5, "too few kills came in the middle of a transaction"
    assert wounder.acknowledged[0] < FULL - KILLS // 2
    assert workers
    eventually(lambda: all(has_ended(each) for each in workers))
