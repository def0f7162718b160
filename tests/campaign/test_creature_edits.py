"""Changing the library's creatures."""

import pytest

from firstblow import Campaign, Refusal
from firstblow.campaign.creature_edits import cells_of
from firstblow.campaign.creature_library import specimen_named

BLOCKS = """Marsh Wolf: AC 7; HD 2+2; hp 11; #AT 1; D 1-6; MV 180' (60'); ML 8; SA paralysis

Zorblat: AC 6; HD 2; #AT 2; D 1-4/1-4"""


@pytest.fixture
def campaign(tmp_path):
    with Campaign(tmp_path / "home.firstblow", rules="odd") as opened:
        opened.import_creatures(BLOCKS)
        yield opened


def block(campaign, name):
    return specimen_named(campaign._campaign, name).block


def test_a_plural_finds_it(campaign):
    assert [each.name for each in campaign.library("wolves")] == ["Marsh Wolf"]
    assert "Marsh Wolf 3" in campaign.start_fight("3 marsh wolves").combatants


def test_what_is_sent_back_unchanged_changes_nothing(campaign):
    before = block(campaign, "marsh wolf")
    campaign.revise_creature("marsh wolf", **cells_of(before))
    assert block(campaign, "marsh wolf") == before


def test_it_is_renamed_and_plays_with_its_new_numbers(campaign):
    attacks = "2 x claw (1d3), 1 x bite (2d4)"
    campaign.revise_creature(
        "marsh wolf", name="Bog Hound", ac=4, hd="3+1", hp=20, attacks=attacks, morale=""
    )
    hound = campaign.start_fight("bog hound").combatants["Bog Hound"]
    assert (hound.ac, hound.hp, campaign.library("wolf")) == (4, 20, [])
    kept = block(campaign, "bog hound")
    assert (kept.hd, kept.hd_bonus, kept.morale, kept.specials) == (3, 1, None, ("paralysis",))
    assert [(each.count, each.damage) for each in kept.attacks] == [(2, "1d3"), (1, "2d4")]


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"name": "zorblat"}, "already has"),
        ({"name": " "}, "needs a name"),
        ({"ac": "thick"}, "cannot be read as AC"),
        ({"hd": ""}, "needs its HD"),
        ({"morale": "brave"}, "cannot be read as Morale"),
    ],
)
def test_a_bad_change_is_named_and_changes_nothing(campaign, changes, why):
    before = block(campaign, "marsh wolf")
    with pytest.raises(Refusal, match=why):
        campaign.revise_creature("marsh wolf", notes="new", **changes)
    assert block(campaign, "marsh wolf") == before
