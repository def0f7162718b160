"""One seed gives one fight, on any machine, compiled or interpreted.

After a deliberate change to a rule or to its wording, write the transcripts again, and read the diff
against the rules before committing it:

    FIRSTBLOW_REWRITE_GOLDEN=1 pytest tests/conformance/test_golden.py
"""

import os
from pathlib import Path

import pytest
from conformance.playouts import PACKS

import firstblow

GOLDEN = Path(__file__).parent / "golden"
TRIALS = 300


def transcript(pack):
    fight = firstblow.load(GOLDEN / "fight.toml", rules=pack, seed=1, auto=True)
    odds = firstblow.fight_odds(GOLDEN / "fight.toml", rules=pack, trials=TRIALS, seed=1)
    shares = {f"{name} win": share for name, share in odds.wins.items()} | {"rounds": odds.rounds}
    shares |= {f"{name} dies": share for name, share in odds.deaths.items()}
    counts = [f"{what}: {round(share * TRIALS)}" for what, share in shares.items()]
    return "\n".join([*fight.log, "", f"In {TRIALS} simulated fights", *counts, ""])


@pytest.mark.parametrize("pack", PACKS)
def test_the_transcript_and_the_simulated_counts(pack):
    compare(GOLDEN / f"{pack}.txt", transcript(pack))


def test_the_showpiece():
    fight = firstblow.load("dragons-gate", seed=3, auto=True)
    compare(GOLDEN / "dragons-gate.txt", "\n".join([*fight.log, ""]))


def compare(path, text):
    if os.environ.get("FIRSTBLOW_REWRITE_GOLDEN"):
        path.write_text(text, encoding="utf-8", newline="\n")
    assert text == path.read_text(encoding="utf-8")
