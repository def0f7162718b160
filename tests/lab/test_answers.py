"""The figures in the tables and prose of docs/odds.md. Those of a simulation are checked with fewer trials."""

import os
import re
import shlex
from itertools import pairwise
from math import sqrt
from pathlib import Path

import pytest

import firstblow
from firstblow.lab.axes import read_axes
from firstblow.play.trials import COMPILED

PAGE = (Path(__file__).parents[2] / "docs" / "odds.md").read_text(encoding="utf-8")
MORE = 25 if COMPILED or os.environ.get("FIRSTBLOW_THOROUGH") else 1
ROUNDING = 0.01  # the page's figures are good to a point


def swept(words, source, trials):
    command = next(
        line for line in PAGE.replace("\\\n", "").splitlines() if "firstblow sweep" in line and words in line
    )
    flags = shlex.split(command)
    vary = read_axes(value for flag, value in pairwise(flags) if flag == "--vary")
    return firstblow.sweep(source, vary, trials=trials * MORE, seed=1).points


def row(label):
    line = re.search(rf"^\| {label} \|.*", PAGE, re.MULTILINE | re.IGNORECASE)[0]
    return [int(each) / 100 for each in re.findall(r"(\d+)%", line)]


def misfits(pairs):
    """Each figure's distance from its point, in standard errors."""
    return [
        max(0, abs(point.win.value - figure) - ROUNDING) / sqrt(figure * (1 - figure) / point.trials)
        for point, figure in pairs
    ]


def test_which_weapon_wins():
    points = swept("weapons.toml", re.search(r"```toml\n# weapons.toml\n(.*?)```", PAGE, re.DOTALL)[1], 150)
    armours = ["none", "leather", "chain", "plate"]
    gaps = misfits(
        (each, row(each.settings["Ann.weapon"])[armours.index(each.settings["all.armour"])])
        for each in points
    )
    assert len(gaps) == 44
    assert max(gaps) < 3.5
    assert sum(gap**2 for gap in gaps) < 69  # chi-squared on 44 degrees of freedom, at 1%


@pytest.mark.parametrize(
    ("words", "label"), [("Champion.momentum", "In momentum"), ("Champion.attack", "To hit")]
)
def test_what_an_edge_is_worth(words, label):
    assert max(misfits(zip(swept(words, "plain-duel", 600), row(label), strict=True))) < 3


def test_a_duel_without_momentum():
    on, off = firstblow.compare("plain-duel", {"momentum": [True, False]}, trials=1500 * MORE, seed=1).results
    for odds, label in ((on, "With"), (off, "Without")):
        wins, rounds = re.search(rf"^\| {label} \| (\d+)% \| ([\d.]+) \|", PAGE, re.MULTILINE).groups()
        assert odds.wins["Champion"] == pytest.approx(int(wins) / 100, abs=ROUNDING + 1.5 / sqrt(odds.trials))
        assert odds.rounds == pytest.approx(
            float(rounds), abs=0.05 + 1.5 * (odds.rounds_interval[1] - odds.rounds)
        )


def test_a_heros_life_at_stake():
    staked = firstblow.compare(
        "hero-and-ogre", {"Osric.feat": [{"effect": "slay", "stakes": "death"}]}
    ).results[1]
    trading = firstblow.fight_odds("hero-and-ogre", rules="man-to-man")
    assert f"he wins {staked.wins['Hero']:.1%}" in PAGE
    assert f"they win {trading.wins['Hero']:.1%}" in PAGE
