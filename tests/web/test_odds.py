"""The live odds. In this duel any hit kills and Asa strikes first; she needs 11 on a d20, and the orc 17."""

import os
import re
import signal
import sys
from dataclasses import replace
from itertools import islice

import pytest

from firstblow.campaign.open_fight.odds_history import OddsHistory
from firstblow.encounters.roster import Roster
from firstblow.model.history import History
from firstblow.seats import odds_worker
from firstblow.store.records import OddsPoint

from serving import ForkedServer
from web.desk import fight_file, play_until
from web.processes import children, eventually

ASA = '{ name = "Asa", class = "fighting-man", level = 1, hp = 1, ac = 2, weapon = "sword" }'
DUEL = fight_file([ASA], ['{ name = "Orc", hd = 1, hp = 1, ac = 8 }'])
ASA_FIRST = 0.5 / (1 - 0.5 * 0.8)


@pytest.fixture
def server(campaign):
    with ForkedServer(campaign, odds=True) as server:
        yield server
        assert "Traceback" not in server.errors()


def sharp_odds(referee):
    return eventually(
        lambda: (odds := referee.fight()["odds"]) and odds["fresh"] and odds["margin"] <= 0.01 and odds
    )


def test_they_sharpen_to_a_point_without_a_write_and_follow_the_fight(server):
    referee = server.referee
    referee.start(DUEL)
    file = server.campaign.read_bytes()
    first = sharp_odds(referee)
    assert (first["win"], first["death"]) == pytest.approx((ASA_FIRST, 1 - ASA_FIRST), abs=0.025)
    assert server.campaign.read_bytes() == file
    play_until(referee, "Foes: orders")
    assert sharp_odds(referee)["win"] == pytest.approx(0.8 * ASA_FIRST, abs=0.025)
    referee.do("undo")
    assert referee.do("undo")["odds"] == first


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_worker_that_dies_is_replaced(server):
    server.referee.start(DUEL)
    (worker,) = eventually(lambda: children(server.process.pid))
    os.kill(worker, signal.SIGKILL)
    eventually(lambda: worker not in children(server.process.pid))
    server.referee.do("answer")
    eventually(lambda: (odds := server.referee.fight()["odds"]) and odds["fresh"])


def test_reports_sharpen_until_a_new_position_comes(desk, referee, monkeypatch):
    referee.start(DUEL)
    monkeypatch.setattr(odds_worker, "FIRST_SECONDS", 0)
    job, news = desk.table.open_fight.odds_job(), []
    reports = odds_worker.sharpening(Roster(job.blueprint), job, lambda: bool(news))
    (first,) = islice(reports, 1)
    news.append("a roll")
    assert (first.trials, list(reports)) == (1, [])


def test_odds_are_kept_with_the_next_change_and_those_of_an_undone_line_are_not(desk, referee):
    referee.start(DUEL)
    point = OddsPoint(*desk.table.open_fight.moment(), 0.5, 0.5, 0.0, 0.1, 100)
    line = desk.table.open_fight.odds.line
    for each in (point, replace(point, win=0.6, trials=200), replace(point, win=0.7, trials=50)):
        desk.table.note_odds(line, each)
    referee.do("answer")
    late = OddsPoint(*desk.table.open_fight.moment(), 0.9, 0.1, 0.0, 0.1, 100)
    referee.do("undo")
    referee.do("skip")
    desk.table.note_odds(line, late)
    assert referee.fight()["odds"]["trail"] == [[1, 0.6, 0.5, 0.0]]
    desk.restart()
    assert referee.fight()["odds"]["trail"] == [[1, 0.6, 0.5, 0.0]]
    referee.do("reset")
    desk.restart()
    assert referee.fight()["odds"] is None


def test_a_page_that_lacks_only_the_odds_is_sent_only_them(desk, referee):
    referee.start(DUEL)
    since = {"X-Part": re.search(r'data-mark="(\w+)"', referee.get("/"))[1]}
    desk.table.note_odds(
        desk.table.open_fight.odds.line, OddsPoint(*desk.table.open_fight.moment(), 0.37, 0.63, 0, 0.1, 100)
    )
    sent = referee.send("GET", "/", headers=since).text
    assert ("37%" in sent, "Asa" in sent) == (True, False)
    referee.do("answer")
    assert "Asa" in referee.send("GET", "/", headers=since).text


def test_the_chart_keeps_no_point_from_a_first_trial_that_play_overtook():
    odds = OddsHistory([], History(1, []))
    for entry, (win, margin, trials) in enumerate([(0.6, 0.03, 1000), (0.0, 0.4, 1), (0.5, 0.03, 1000)]):
        odds.note(OddsPoint(1, entry, win, 0.0, 0.0, margin, trials))
    assert [each.win for each in odds.points] == [0.6, 0.5]
