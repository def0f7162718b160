"""Under DCC, between fights: traps, and the players' own dice for new levels."""

import pytest

import firstblow
from firstblow.campaign.party.rules.levels import choose_class
from firstblow.campaign.party.rules.settlement import Aftermath, Spoils, settle, shares
from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.packs.loader import load_pack

from campaign.folk import after, fighter
from support import character, fight, monster

DCC = load_pack("dcc")


@pytest.fixture
def campaign(tmp_path):
    """The ready party: Gorm, Agnes the cleric, Vesper and Nib, each of level 2."""
    with firstblow.Campaign(tmp_path / "c.firstblow", seed=1, rules="dcc") as opened:
        yield opened


def test_a_trap_is_saved_against_by_each_and_a_save_may_halve_it(campaign):
    campaign.hazard(["Gorm", "Agnes"], save="reflex", dc=15, damage="2d6", halved=True, dice=[19, 7, 2, 7])
    assert [campaign.people[name].hp for name in ("Gorm", "Agnes")] == [17 - 3, 12 - 7]


def test_one_whom_a_trap_fells_is_tended_and_loses_a_point_of_stamina(campaign):
    campaign.hazard("Nib", damage="20", dice=[2, 15, 4])
    assert (campaign.people["Nib"].hp, campaign.character("Nib").lost) == (4, {"stamina": 1})


def test_a_trap_needs_a_victim_and_something_to_do(campaign):
    with pytest.raises(Refusal, match="name who"):
        campaign.hazard([], damage="1")
    with pytest.raises(Refusal, match="a saving throw, some damage, or both"):
        campaign.hazard("Nib")
    with pytest.raises(Refusal, match="unknown saving throw"):
        campaign.hazard("Nib", save="nerve")


def asa(kind, level, xp, rules="dcc"):
    one = fighter("Asa", level, hp=4, xp=xp, member={"class": kind, "abilities": {"stamina": 13}})
    one.rules = rules
    return one


def test_a_player_rolls_the_hit_die_of_a_new_class():
    wat = asa("commoner", 0, 10)
    assert after(choose_class(DCC, wat, "warrior", Stream(1), 12), wat)["Asa"].hp == 4 + 12 + 1
    with pytest.raises(Refusal, match="1d4"):
        choose_class(DCC, wat, "wizard", Stream(1), 12)


@pytest.mark.parametrize(
    ("rules", "kind", "xp", "dice", "shown", "hp"),
    [("dcc", "thief", 49, "1d6", 6, 4 + 6 + 1), ("odd", "fighting-man", 1999, "2d6", 11, 11)],
)
def test_a_player_rolls_the_hit_dice_of_a_new_level(rules, kind, xp, dice, shown, hp):
    one, pack = asa(kind, 1, xp, rules), load_pack(rules)
    room, spoils = (
        Aftermath("A room", [one], {"Asa": pack}, {pack: []}),
        Spoils(xp=2, hit_dice={"Asa": shown}),
    )
    assert shares(room, spoils)[0].hit_dice == dice
    assert after(settle(room, [one], spoils, Stream(1)), one)["Asa"].hp == hp


def test_a_tool_counts_as_the_weapon_that_its_sheet_names():
    f = fight(character("Wat", "commoner", 0, "pitchfork (as spear)"), monster("Rat", 1, ac=10), rules="dcc")
    assert f.play(("Wat at Rat", 15)).roll().endswith("1d8")
