"""Keeping a fight, and coming back to it."""

import os
import shlex
from pathlib import Path

import pytest

from firstblow.errors import Refusal
from firstblow.store import files


def test_the_last_fight_is_resumed_with_its_undo(run, play):
    before = play("hp ogre 7", "q").json
    assert run("play", "--resume", "--json").json == before
    assert run("play", "--resume", "--json", typed=["u"]).figure("Ogre")["hp"] == 19


def test_a_second_fight_leaves_a_paused_one_alone(run, play):
    command = shlex.split(play("hp ogre 7").err.strip().split("\n")[-1])
    play("hp ogre 1")
    assert run(*command[1:], "--json").figure("Ogre")["hp"] == 7


def test_save_keeps_it_in_that_file_from_then_on(run, play):
    play('save "my fight.json"', "hp ogre 7")
    Path("skirmish.toml").unlink()
    assert run("play", "my fight.json", "--json").figure("Ogre")["hp"] == 7


def test_a_saved_fight_is_never_overwritten_by_another(run):
    run("play", "eustace", "--save", "kept.json")
    kept = Path("kept.json").read_bytes()
    assert run("play", "barrow", "--save", "kept.json").status == 2
    assert Path("kept.json").read_bytes() == kept


def test_looking_ahead_leaves_a_saved_fight_alone(run):
    run("play", "veteran-and-orc", "--save", "kept.json", typed=["hp orc 1", "", "hit"])
    kept = Path("kept.json").read_bytes()
    assert run("play", "kept.json", "--auto", "--json").json["winner"] == "Veteran"
    assert run("odds", "kept.json", "--json").json["wins"]["Veteran"] == 1
    assert Path("kept.json").read_bytes() == kept


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="it needs a named pipe")
def test_what_is_not_an_ordinary_file_is_not_replaced(run):
    os.mkfifo("pipe")
    assert run("play", "eustace", "--save", "pipe").status == 2
    assert Path("pipe").is_fifo()


def test_play_goes_on_when_the_disk_fills_and_does_not_claim_to_be_kept(play, monkeypatch):
    write = files.write

    def write_once(path, text):
        if path.exists():
            raise Refusal(f"cannot save to {path}: No space left on device")
        write(path, text)

    monkeypatch.setattr(files, "write", write_once)
    done = play("hp ogre 7", "hp ogre 6")
    assert (done.status, done.figure("Ogre")["hp"]) == (2, 6)
    assert "were not saved" in done.err
