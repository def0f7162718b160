"""Under DCC, between fights: traps, and the players' own dice for new levels."""

import pytest

import firstblow
from firstblow.campaign.party.rules.levels import choose_class
from firstblow.campaign.party.rules.settlement import Aftermath, Spoils, settle, shares
from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.packs.loader import load_pack
from firstblow.prep.new_character import roll_character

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


@pytest.mark.parametrize(
    ("who", "before", "full"), [("Gorm", 9, 9 - 3), ("Nib", 9, 9), ("Gorm", 4, 3), ("Gorm", 2, 2)]
)
def test_a_stamina_modifier_that_falls_for_good_comes_off_each_hit_die(campaign, who, before, full):
    """Gorm's 13 is +1 and his 12 is not. Nib's 11 and 10 are alike. At level 2 each has three dice."""
    campaign.revise(who, max_hp=before)
    campaign.hazard(who, damage="20", dice=[2, 15, 12])
    assert (campaign.character(who).member["hp"], campaign.people[who].hp) == (full, full)


def test_one_who_is_found_alive_is_groggy_for_one_more_fight(campaign):
    campaign.revise("Agnes", hp=0)
    f = campaign.start_fight("1 goblin")
    f.set_hp("Nib", 0)
    f.set_hp("goblin", 0)
    while f.question:
        f.answer(1)
    f = campaign.start_fight("1 goblin")
    assert "groggy" in f.combatants["Nib"].conditions
    f.set_hp("goblin", 0)
    assert "groggy" not in campaign.start_fight("1 goblin").combatants["Nib"].conditions


@pytest.mark.parametrize(
    ("kind", "called", "known"),
    [("commoner", "wizard", 4), ("commoner", "cleric", 4), ("elven commoner", "elf", 3)],
)
def test_a_new_caster_knows_only_the_spells_of_a_first_level(kind, called, known):
    wat = asa(kind, 0, 10)
    spells = after(choose_class(DCC, wat, called, Stream(1)), wat)["Asa"].member["prepared"]
    assert len(set(spells)) == known
    assert {DCC.data.spells[name].level for name in spells} == {1}


def test_a_rolled_wizard_of_level_3_knows_six_spells_of_two_levels():
    spells = roll_character(DCC, Stream(1), "Wen", "wizard", 3).member["prepared"]
    assert (len(set(spells)), {DCC.data.spells[name].level for name in spells}) == (6, {1, 2})


def test_a_wizard_neither_casts_a_spell_that_he_does_not_know_nor_knows_too_many(campaign):
    with pytest.raises(Refusal, match="Vesper does not know enlarge"):
        campaign.cast("Vesper", "enlarge", "Gorm")
    with pytest.raises(Refusal, match="6 spells, and this Wizard of level 2 knows 5"):
        campaign.revise("Vesper", prepared=[*campaign.character("Vesper").member["prepared"], "enlarge"])


def test_a_halfling_gains_no_second_weapon_with_his_class():
    wat = asa("halfling commoner", 0, 10)
    assert "off_hand" not in after(choose_class(DCC, wat, "halfling", Stream(1)), wat)["Asa"].member
