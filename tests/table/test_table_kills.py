"""kill -9, 50 times in each share, while a client wounds a character by one point after another."""

import os
import random
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from serving import PATIENCE, Seat, environment, key_of
from support import sampled
from table.desk import Desk, party_hp
from table.processes import children, eventually, has_ended, is_sound

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it forks, and reads /proc")
SHARES, KILLS = 4, 50
ORPHANS = 5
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


def kill(pid, workers):
    """A few odds workers are left to end by themselves. The rest would each spend a second starting up."""
    orphans = children(pid)
    os.kill(pid, signal.SIGKILL)
    for orphan in orphans if len(workers) >= ORPHANS else []:
        with suppress(ProcessLookupError):
            os.kill(int(orphan), signal.SIGKILL)
    workers += orphans


def one_life(forker, statement, wounder, workers):
    print(statement, file=forker.stdin, flush=True)
    pid, link = int(forker.stdout.readline()), forker.stdout.readline().split()[-1]
    timer = threading.Timer(PATIENCE if statement else wounder.chance.uniform(0, 0.25), kill, [pid, workers])
    try:
        with httpx.Client(
            base_url=link.partition("/?")[0], timeout=PATIENCE, trust_env=False, verify=False
        ) as http:
            referee = Seat(http, key_of(link))
            wounder.check(referee)
            timer.start()
            with suppress(httpx.TransportError):
                wounder.play(referee)
    except BaseException:
        os.kill(pid, signal.SIGKILL)
        raise
    finally:
        timer.cancel()
    assert int(forker.stdout.readline()) == -signal.SIGKILL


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
    wounder, command = Wounder(chance), [sys.executable, Path(__file__).with_name("forker.py"), campaign]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, env=environment(campaign), **pipes) as forker:
        for life in range(KILLS):
            one_life(forker, chance.randint(1, 40) if life % 2 else 0, wounder, workers)
            journals += check_a_copy(campaign)
    with Desk(campaign) as desk:
        wounder.check(desk.referee)
    assert is_sound(campaign)
    assert journals >= 5, "too few kills came in the middle of a transaction"
    assert wounder.acknowledged[0] < FULL - KILLS // 2
    assert workers
    eventually(lambda: all(has_ended(each) for each in workers))
