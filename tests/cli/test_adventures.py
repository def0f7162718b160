"""`adventure` and `delve`."""

import json
from pathlib import Path

import pytest

import firstblow

MODULE = """The Mill

1. Porch. Two mudlarks doze here.
2. Race. The passage is 10' wide, and empty.
3. Loft. 2 moths (AC 9, HD 1, hp 1, Dmg 1) guard 40 gp.
"""
FEW = ("--trials", "3", "--seed", "1")


@pytest.fixture(autouse=True)
def _module(_scratch):
    Path("mill.txt").write_text(MODULE)


def creatures(done):
    return [(each["count"], each["source"]) for room in done.json["rooms"] for each in room["creatures"]]


def test_a_campaign_lends_its_game_and_its_library(run):
    Path("mudlark.txt").write_text("Mudlark: AC 7, HD 1, Dmg 1d4")
    firstblow.Campaign("c.firstblow", rules="bx").close()
    assert run("import", "mudlark.txt", "--campaign", "c.firstblow").status == 0
    assert creatures(run("adventure", "mill.txt", "--json")) == [(2, "inline")]
    done = run("adventure", "mill.txt", "--campaign", "c.firstblow", "--json")
    assert (done.json["rules"], creatures(done)) == ("bx", [(2, "library"), (2, "inline")])
    rated = run("delve", "mill.txt", "--campaign", "c.firstblow", *FEW, "--json").json
    assert [each["foes"] for each in rated["rooms"]] == ["2 × Mudlark", "", "2 × moth"]


def test_a_campaign_keeps_it_once(run):
    for _ in range(2):
        assert run("adventure", "mill.txt", "--rules", "bx", "--campaign", "new.firstblow").status == 0
    run("export", "new.firstblow", "new.json")
    kept = [each["body"] for each in json.loads(Path("new.json").read_text(encoding="utf-8"))["adventures"]]
    assert [(each["title"], each["rules"], len(each["rooms"])) for each in kept] == [("The Mill", "bx", 3)]


def test_a_module_is_listed_saved_and_then_rated(run):
    listed = run("adventure", "mill.txt").out
    assert "2. Race (10 ft wide)" in listed
    assert '2 moths, from "2 moths' in listed
    Path("mill.toml").write_text(run("adventure", "mill.txt", "--as", "toml").out)
    done = run("delve", "mill.toml", "--rooms", "3", *FEW, "--chart", "a.svg", "--csv", "a.csv")
    assert "3. Loft" in done.out
    assert "ready party" in done.err
    assert "What it has left" in Path("a.svg").read_text()
    assert Path("a.csv").read_text().splitlines()[1].startswith("3,Loft,")
    assert "Round 1" in run("delve", "mill.toml", *FEW, "--show", "worst").out
    assert run("delve", "mill.toml", *FEW, "--levels", "2..3", "--json").json["level"] == 2


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("adventure skirmish.toml", "skirmish.toml"),
        ("adventure none.txt --campaign none.firstblow", "cannot read none.txt"),
        ("delve mill.txt --campaign none.firstblow", "no campaign"),
        ("delve none.pdf", "cannot read none.pdf"),
        ("delve mill.txt --show 3", "--seed"),
        ("delve mill.txt --levels high", "as levels"),
    ],
)
def test_a_slip_is_refused(run, command, words):
    done = run(*command.split())
    assert done.status == 2
    assert words in done.err
    assert not Path("none.firstblow").exists()
