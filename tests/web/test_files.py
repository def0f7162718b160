"""Files that cannot be used, a full disk, backups, two servers on one file, and stopping."""

import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from firstblow.campaign.campaign import OpenCampaign
from firstblow.errors import Refusal
from firstblow.store.database import StorageTrouble, back_up

from serving import PATIENCE, ForkedServer, Seat, Server, environment, serve_command
from web.desk import Desk, party_hp
from web.processes import children, eventually, has_ended, is_sound

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs prlimit and /proc")


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(script)


def anothers_database(path):
    path.unlink()
    run_sql(path, "CREATE TABLE notes (text); INSERT INTO notes VALUES ('mine')")


def anothers_database_with_a_log(path):
    """As a program that has crashed leaves it. Opening it with SQLite would fold the log in."""
    with closing(sqlite3.connect(path.with_name("live"))) as file:
        file.executescript("PRAGMA journal_mode = WAL; CREATE TABLE notes (text)")
        for ending in ("", "-wal"):
            shutil.copy(path.with_name(f"live{ending}"), f"{path}{ending}")


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\x55" * 8192 + data[16384:])


def lose_a_step(path):
    with Desk(path) as desk:
        desk.referee.start("orc")
        desk.referee.do("skip", round=True)
    run_sql(path, "DELETE FROM steps WHERE number = 1")


SPOILT = {
    "text": (lambda path: path.write_text("Dear diary,\n" * 50), "not a Firstblow campaign"),
    "one byte": (lambda path: path.write_text("\n"), "not a Firstblow campaign"),
    "zeros": (lambda path: path.write_bytes(bytes(9000)), "not a Firstblow campaign"),
    "another's": (anothers_database, "not a Firstblow campaign"),
    "another's, with a log": (anothers_database_with_a_log, "not a Firstblow campaign"),
    "cut short": (lambda path: os.truncate(path, 10_000), "damaged"),
    "scribbled on": (scribble, "damaged"),
    "a bad record": (lambda path: run_sql(path, "UPDATE acts SET body = '{}'"), "damaged"),
    "a lost table": (lambda path: run_sql(path, "DROP TABLE seats"), "damaged"),
    "a lost step": (lose_a_step, "damaged"),
    "newer": (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer Firstblow"),
    "read-only": (lambda path: path.chmod(0o444), "read-only"),
}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def refusal_of(campaign, port=0, **options):
    before = contents(campaign.parent)
    command = serve_command(campaign, port)
    done = subprocess.run(
        command, capture_output=True, text=True, env=environment(campaign), timeout=PATIENCE, **options
    )
    assert (done.returncode, done.stdout, contents(campaign.parent)) == (2, "", before)
    assert "Traceback" not in done.stderr
    return " ".join(done.stderr.split())


@pytest.mark.parametrize("kind", SPOILT)
def test_a_file_that_cannot_be_used_is_left_as_it_is(campaign, kind):
    spoil, message = SPOILT[kind]
    spoil(campaign)
    before = contents(campaign.parent)
    with pytest.raises(StorageTrouble, match=message):
        OpenCampaign(campaign)
    assert contents(campaign.parent) == before


def test_the_command_says_so_and_ends_with_status_2(campaign):
    scribble(campaign)
    assert f"{campaign.name} is damaged" in refusal_of(campaign)


@pytest.mark.parametrize("name", [".", "no/such/folder"])
def test_a_path_that_is_no_file(tmp_path, name):
    with pytest.raises(StorageTrouble, match="cannot be opened"):
        OpenCampaign(tmp_path / name)


def test_a_port_in_use(server, campaign):
    assert f"port {server.port} is in use" in refusal_of(campaign, server.port)


def test_a_full_disk_at_the_start(campaign):
    assert "disk is full" in refusal_of(
        campaign, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
    )


def limit_files(server, size):
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def state(referee):
    return referee.fight() | {"odds": None}, party_hp(referee)


@on_linux
@pytest.mark.parametrize("room_for_a_journal", [False, True])
def test_a_full_disk_refuses_the_action_and_play_goes_on(server, room_for_a_journal):
    referee = server.referee
    referee.start("30 orcs")
    limit_files(server, server.campaign.stat().st_size if room_for_a_journal else 0)
    try:
        for _ in range(200):
            before, question = state(referee), referee.view()["question"]
            if not (response := referee.attempt("skip", round=True)).is_success:
                break
        assert (response.status_code, "disk is full" in response.text) == (507, True)
        assert state(referee) == before
    finally:
        limit_files(server, resource.RLIM_INFINITY)
    assert referee.do("skip", round=True, question=question)["round"] == before[0]["round"] + 1
    assert is_sound(server.campaign)


def test_a_file_that_is_moved_away_is_not_played_on_and_players_are_not_told_where(desk, referee):
    referee.start("orc")
    player, before = referee.seat("player", "Osric"), state(referee)
    moved = desk.campaign.rename(desk.campaign.with_name("moved"))
    assert "moved" in referee.attempt("hp", who="Osric", damage=1).text
    refused = player.attempt("answer")
    assert (refused.status_code, desk.campaign.name in refused.text, state(referee)) == (507, False, before)
    moved.rename(desk.campaign)
    player.do("answer")


def test_a_backup_while_serving(server, tmp_path):
    referee = server.referee
    referee.start("Ogre: AC 5, HD 4, hp 9000")
    command = [sys.executable, "-m", "firstblow", "backup", server.campaign, tmp_path / "copy"]
    with subprocess.Popen(command, env=environment(server.campaign), stdout=subprocess.DEVNULL) as backup:
        while backup.poll() is None:
            referee.do("hp", who="Ogre", damage=1)
    assert (backup.returncode, list(contents(tmp_path)), is_sound(tmp_path / "copy")) == (0, ["copy"], True)
    with Desk(tmp_path / "copy") as desk:
        assert referee.figures()["Ogre"]["hp"] <= desk.referee.figures()["Ogre"]["hp"] < 9000
    with pytest.raises(Refusal, match="already exists"):
        back_up(server.campaign, tmp_path / "copy")


def wound(referee, times):
    """Returns how many were acknowledged."""
    return sum(referee.attempt("hp", who="Ogre", damage=1).is_success for _ in range(times))


def test_two_servers_on_one_file_lose_nothing(server):
    server.referee.start("Ogre: AC 5, HD 4, hp 900")
    player = server.referee.seat("player")
    with ForkedServer(server.campaign) as other, ThreadPoolExecutor() as threads:
        done = list(threads.map(wound, [server.referee, other.referee], [25, 25]))
        assert done == [25, 25]
        assert [each.referee.figures()["Ogre"]["hp"] for each in (server, other)] == [850, 850]
        with player.socket() as socket:
            socket.recv(PATIENCE)
            other.referee.do("status", who="Ogre", status="fled")
            socket.recv(PATIENCE)
        server.referee.delete(f"/api/seats/{player.id}")
        assert Seat(other.http, player.token).send("GET", "/api/view").status_code == 401


@on_linux
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly(campaign, how):
    with Server(campaign) if how == signal.SIGINT else ForkedServer(campaign, odds=True) as server:
        server.referee.start("4 orcs")
        server.referee.do("hp", who="Osric", damage=1)
        workers = eventually(lambda: children(server.process.pid))
        with server.referee.socket():
            os.killpg(server.process.pid, how)  # as a terminal does
            assert server.wait() == 0
        assert server.errors().endswith("Ctrl-C stops.\n")
    assert (list(contents(campaign.parent)), all(map(has_ended, workers))) == ([campaign.name], True)
    with Desk(campaign) as desk:
        assert party_hp(desk.referee)["Osric"] == 14
