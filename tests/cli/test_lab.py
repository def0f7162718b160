"""The odds lab's commands."""

import csv
import re
import shlex
import signal
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from web.processes import children, eventually, has_ended

PAGE = (Path(__file__).parents[2] / "docs" / "odds.md").read_text(encoding="utf-8")
ANSWERS = re.findall(r"```console\n\$ (.*?)\n(.*?)```", PAGE, re.DOTALL)
FEW = ("--trials", "40", "--seed", "1")


def test_a_report_ends_with_the_command_that_shows_its_worst_fight(run):
    out = run("report", "skirmish.toml", *FEW, "-o", "damage=1d8").out
    command = shlex.split(re.search(r"firstblow (report .*)", out)[1])
    assert (
        run(*command).out == run("report", "skirmish.toml", *FEW, "-o", "damage=1d8", "--show", "worst").out
    )
    assert "Asa is slain." in run(*command).out


@pytest.mark.parametrize("fight", ["the-heath", "the-lists", "the-colossus", "the-rabble"])
def test_a_report_is_printed_and_drawn_at_every_scale(run, fight):
    assert "Who wins" in run("report", fight, "--trials", "3", "--chart", "a.svg").out
    assert "Rounds" in [each.text for each in ElementTree.parse("a.svg").findall(".//{*}text")]


def test_compare_gives_odds_for_each_pack(run):
    results = run("compare", "skirmish.toml", "--rules", "odd", "--rules", "bx", *FEW, "--json").json[
        "results"
    ]
    alone = run("odds", "skirmish.toml", "--rules", "bx", *FEW, "--json").json
    assert [each["rules"] for each in results] == ["odd", "bx"]
    assert results[1] | {"seconds": 0} == alone | {"seconds": 0}


def test_a_sweeps_files_keep_text_as_text(run):
    vary = ("--vary", "Ogre.attack=-2,0,2", "--vary", "Ogre.name==cmd,<b>&")
    assert run("sweep", "skirmish.toml", *vary, *FEW, "--csv", "a.csv", "--chart", "a.svg").status == 0
    rows = list(csv.DictReader(Path("a.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["Ogre.attack"], row["Ogre.name"]) for row in rows[:2]] == [("-2", "'=cmd"), ("-2", "<b>&")]
    assert all(float(row["win_low"]) <= float(row["win"]) <= float(row["win_high"]) for row in rows)
    chart = ElementTree.parse("a.svg")
    assert len(chart.findall(".//{*}polyline")) == 4
    assert "Ogre.name=<b>&" in [each.text for each in chart.findall(".//{*}text")]


def test_balance_says_the_number(run):
    found = run("balance", "four-and-six", "--trials", "400", "--seed", "1", "--win", "80%", "--json").json
    wins = {point["settings"]["Orc.count"]: point["win"]["value"] for point in found["tried"]["points"]}
    assert wins[found["count"]] >= 0.8 > wins[found["count"] + 1]
    assert f"Orc ×{found['count']}" in found["verdict"]


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_ctrl_c_reports_on_the_fights_so_far_and_leaves_no_worker(spawn):
    process = spawn("report", "skirmish.toml", "--trials", "1000000000", "--jobs", "2")
    workers = eventually(lambda: children(process.pid))
    process.send_signal(signal.SIGINT)
    out, err = process.communicate()
    complaints = [line for line in err.splitlines() if b"the core is interpreted" not in line]
    assert (process.returncode, complaints) == (0, [])
    assert b"fights, stopped early" in out
    eventually(lambda: all(map(has_ended, workers)))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("compare", "name a fight"),
        ("compare skirmish.toml", "name a pack"),
        ("compare skirmish.toml --rules odd --vary Rules=bx,dcc", "varied twice"),
        ("sweep skirmish.toml --vary Asa.hd=1,9", "vary its level"),
        ("sweep skirmish.toml --vary Ogre.count=1,2 --csv skirmish.toml", "must end in .csv"),
        ("sweep skirmish.toml --vary Ogre.count=1,2 --chart none/a.svg", "no such folder"),
        ("sweep skirmish.toml --vary Ogre.count", "write Orc.count=2..10"),
        ("report skirmish.toml --show 3", "--seed"),
        ("report skirmish.toml --show wurst", 'did you mean "worst"'),
        ("report skirmish.toml --precision fine", "10% or 0.1"),
        ("balance skirmish.toml --win 90% --death 5%", "not both"),
        ("balance skirmish.toml Oger", 'did you mean "Ogre"'),
        ("odds four-and-six --exact", "simulate it instead"),
        ("schema packs", "'pack', 'fight'"),
    ],
)
def test_refusals(run, line, words):
    done = run(*line.split())
    assert (done.status, done.out) == (2, "")
    assert words in done.err


@pytest.mark.parametrize(("command", "shown"), ANSWERS, ids=[command[:60] for command, _ in ANSWERS])
def test_an_answer_is_what_its_command_prints(run, command, shown):
    """Three dots stand for what is left out."""
    for name, text in re.findall(r"```toml\n# (\S+)\n(.*?)```", PAGE, re.DOTALL):
        Path(name).write_text(text)
    out = " ".join(run(*shlex.split(command)[1:]).out.split())
    assert re.search(".*".join(re.escape(" ".join(part.split())) for part in shown.split("...")), out), out


def test_a_report_offers_no_fight_twice(run):
    out = run("report", "skirmish.toml", "--trials", "1", "--seed", "1").out
    assert re.findall(r"--show (\d+)", out) == ["0"]
