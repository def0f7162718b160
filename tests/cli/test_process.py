"""What only a real process shows: pipes, signals, imports and a terminal."""

import json
import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

pty = pytest.importorskip("pty", reason="these need POSIX terminals, pipes and signals")

PATIENCE = 120  # seconds, only so that a fault cannot hang the suite


def read_until(descriptor, wanted):
    seen = b""
    while wanted not in seen:
        assert select.select([descriptor], [], [], PATIENCE)[0], seen
        more = os.read(descriptor, 4096)
        assert more, seen
        seen += more
    return seen


def test_a_roll_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "firstblow", "roll", "4d6kh3"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "firstblow.dice" in loaded
    assert not [name for name in (" pydantic", " rich", " firstblow.rules") if name in loaded]


def test_a_killed_fight_has_lost_nothing(spawn, run):
    process = spawn("play", "skirmish.toml")
    process.stdin.write(b"hp ogre 7\n")
    process.stdin.flush()
    read_until(process.stdout.fileno(), b"to 7 hp")
    process.kill()
    process.wait()
    assert run("play", "--resume", "--json").figure("Ogre")["hp"] == 7


def test_odd_bytes_are_refused_and_play_goes_on(spawn):
    process = spawn("play", "skirmish.toml", "--json")
    out, err = process.communicate(b"\xff\xfe\x00\x1b[2J\nmark asa caf\xe9\r\nkill foes\r\n", PATIENCE)
    assert (process.returncode, json.loads(out)["winner"]) == (2, "Party")
    assert b"\x1b" not in err


@pytest.mark.parametrize("words", [["roll", "2d6"], ["play", "eustace", "--auto"], ["example", "eustace"]])
def test_a_closed_pipe_ends_it_quietly(spawn, words):
    reader, writer = os.pipe()
    os.close(reader)
    process = spawn(*words, stdout=writer)
    os.close(writer)
    assert process.communicate(timeout=PATIENCE)[1] == b""


def test_a_fight_file_can_come_through_a_pipe_and_jobs_change_nothing(spawn, run):
    flags = ["--trials", "150", "--seed", "1", "--json"]
    process = spawn("odds", "/dev/stdin", "--jobs", "2", *flags)
    out, _ = process.communicate(Path("skirmish.toml").read_bytes(), PATIENCE)
    assert json.loads(out)["wins"] == run("odds", "skirmish.toml", *flags).json["wins"]


@pytest.mark.parametrize("stop", ["Ctrl-C", "Ctrl-D"])
def test_at_a_terminal_a_slip_is_forgiven_and_stopping_keeps_the_fight(spawn, run, stop):
    keyboard, terminal = pty.openpty()
    # A suite that runs in the background ignores Ctrl-C, and its children would too.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = spawn("play", "eustace", stdin=terminal, stdout=terminal, stderr=terminal)
    signal.signal(signal.SIGINT, handler)
    read_until(keyboard, b"] > ")
    screen = b""
    for line in (b"", b"", b"", b"13", b"12/4"):
        os.write(keyboard, line + b"\n")
        screen += read_until(keyboard, b"] > ")
    if stop == "Ctrl-C":
        process.send_signal(signal.SIGINT)
    else:
        os.write(keyboard, b"\x04")
    # Readline can miss a signal that comes just before it waits for a key.
    if not select.select([keyboard], [], [], 2)[0]:
        os.write(keyboard, b"\n")
    read_until(keyboard, b"The fight is kept")
    assert process.wait(PATIENCE) == 0
    os.close(keyboard)
    os.close(terminal)
    assert b"Spearman at Eustace: needs 10 on 2d6, -2 parry, 3%" in screen
    assert run("play", "--resume", "--json").figure("Eustace")["hp"] == 16


def test_at_a_terminal_a_pick_is_not_echoed(spawn):
    keyboard, terminal = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    process = spawn("joust", "Al", "Bo", start_new_session=True, **streams)
    read_until(keyboard, b"] > ")
    os.write(keyboard, b"dex f, shield low\n")
    between = read_until(keyboard, b"] > ")
    os.write(keyboard, b"7 4\n")
    after = read_until(keyboard, b"] > ")
    os.write(keyboard, b"q\n")
    read_until(keyboard, b"The fight is kept")
    assert process.wait(PATIENCE) == 0
    os.close(keyboard)
    os.close(terminal)
    assert b"Bo types unseen" in between
    assert b"dex f" not in between
    assert b"7 4" not in after
    assert b"Al: dexter fess, shield low; Bo: sinister fess, steady seat." in after


def test_a_word_that_is_not_text_is_refused_but_a_file_of_that_name_is_read(spawn):
    refused = spawn("joust", b"Al\xff", "Bo")
    assert b"is not text" in refused.communicate(b"", PATIENCE)[1]
    Path(os.fsdecode(b"caf\xe9.toml")).write_bytes(Path("skirmish.toml").read_bytes())
    played = spawn("play", b"caf\xe9.toml")
    assert b"Traceback" not in played.communicate(b"hp ogre 7\nsave kept.json\n", PATIENCE)[1]
    assert Path("kept.json").exists()


def test_no_file_that_the_lab_writes_can_steer_a_terminal(run):
    Path("odd.toml").write_text(Path("skirmish.toml").read_text().replace('"Party"', '"Par\\u001b[2Jty"'))
    run(
        "sweep",
        "odd.toml",
        "--vary",
        "morale=true,false",
        "--trials",
        "5",
        "--csv",
        "a.csv",
        "--chart",
        "a.svg",
    )
    run("report", "odd.toml", "--trials", "5", "--chart", "b.svg")
    written = "".join(Path(name).read_text(encoding="utf-8") for name in ("a.csv", "a.svg", "b.svg"))
    assert "[2Jty" in written
    assert "\x1b" not in written
