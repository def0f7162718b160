"""Dice in a fight of format 1 roll as they did when it was saved."""

import gzip
import json
from pathlib import Path

import pytest

from firstblow.dice import parse_damage
from firstblow.store import saved_fight

SAVED = Path(__file__).parents[1] / "release" / "format-1" / "saved.json.gz"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("1d6x6", "1d6!"),
        ("1d6x10", "1d6*10"),
        ("1d4+1 x 2", "1d4+1*2"),
        ("2d6k>3", "2d6kh1>3"),
        ("d66", "1d66"),
    ],
)
def test_notation_that_has_changed_keeps_its_meaning(written, meant):
    saved = json.loads(gzip.decompress(SAVED.read_bytes()))
    del saved["checksum"]
    saved["blueprint"]["enlistments"][1]["member"]["attacks"][0]["damage"] = written
    blueprint, _ = saved_fight.loads(json.dumps(saved))
    assert parse_damage(blueprint.enlistments[1].member["attacks"][0]["damage"]).text == meant
