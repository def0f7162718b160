"""Real bestiaries, where FIRSTBLOW_CORPORA names their folder. They are other people's, so none is kept here."""

import os
from functools import cache
from pathlib import Path

import pytest
from importers.keys import CORPORA, misreads

import firstblow

from support import character, fight_file, sampled

FOLDER = Path(os.environ.get("FIRSTBLOW_CORPORA", ""))
pytestmark = pytest.mark.skipif(not FOLDER.name, reason="FIRSTBLOW_CORPORA is not set")
OWN_RULES = {
    "api_monsters": "dragonologists",
    "srd_pages": "dragonologists",
    "dcc_lines": "dcc",
    "sorcerer_sheets": "dcc",
}
each_corpus = pytest.mark.parametrize("corpus", CORPORA, ids=lambda corpus: corpus.__name__)


@cache
def read(source, rules):
    found = firstblow.read_creatures(source, rules=rules)
    assert [note for note in found.notes if note.startswith("left out")] == []
    return found.creatures


@each_corpus
def test_at_least_98_in_100_are_read_rightly(corpus):
    total, wrong = misreads(corpus, FOLDER, lambda source: read(source, OWN_RULES.get(corpus.__name__, "bx")))
    print(f"{corpus.__name__}: {total - len(wrong)} of {total}", *wrong, sep="\n")
    assert total >= 16
    assert len(wrong) <= total * 0.02


@each_corpus
@pytest.mark.parametrize("rules", sampled(["man-to-man", "bx", "dcc", "dragonologists"], 2))
def test_every_creature_can_fight_a_round(corpus, rules):
    members = [each.member for source, _ in corpus(FOLDER) for each in read(source, rules)]
    for start in range(0, len(members), 25):
        hero = character("Hero", "fighter", 4, hp=100_000, fearless=True, kinds=["undead"], count=3)
        text = fight_file(members[start : start + 25], hero, rules=rules, round_limit=1)
        played = firstblow.load(text, seed=1, auto=True)
        assert (played.rounds, played.question) == (1, None)
