"""A campaign's party in a fight, with no browser."""

import pytest

import firstblow
from firstblow import Refusal


@pytest.fixture
def campaign(tmp_path):
    with firstblow.Campaign(tmp_path / "c.firstblow", seed=1) as opened:
        yield opened


def test_wounds_follow_the_fight_and_its_undo_and_outlast_the_program(campaign, tmp_path):
    fight = campaign.start_fight("2 orcs", party=["osric", "hild"])
    assert list(fight.combatants) == ["Osric", "Hild", "Orc 1", "Orc 2"]
    fight.set_hp("osric", 9)
    fight.set_hp("hild", 1)
    fight.undo()
    with firstblow.Campaign(tmp_path / "c.firstblow") as again:
        assert [again.people[name].hp for name in ("Osric", "Hild")] == [9, 10]
        assert again.resume_fight().log == fight.log


def test_a_fight_is_settled_with_its_experience(campaign):
    """Osric, of level 3, has a third of the orc's 100 and the 200 for coin, since it is a foe of level 1."""
    before = campaign.people["Osric"]
    campaign.start_fight("orc", party="osric").set_status("orc", "dead")
    assert "1 of 300, × 1/3 for level" in campaign.settle(coin=200)[0]
    after = campaign.people["Osric"]
    assert (after.xp - before.xp, after.coin - before.coin) == (100, 200)


def test_a_paused_fight_takes_no_entry_until_it_is_resumed(campaign):
    first = campaign.start_fight("ogre")
    second = campaign.start_fight("2 orcs")
    with pytest.raises(Refusal, match="paused"):
        first.set_hp("osric", 1)
    assert second.combatants["Osric"].hp == 15
    assert "Ogre" in campaign.resume_fight("ogre").combatants


def test_dice_do_not_count_for_a_roll_that_has_moved_on_elsewhere(campaign, tmp_path):
    fight = campaign.start_fight("ogre")
    assert fight.question == "Party, initiative: 1d6"
    with firstblow.Campaign(tmp_path / "c.firstblow") as elsewhere:
        elsewhere.resume_fight().answer(6)
    with pytest.raises(Refusal, match="moved on"):
        fight.answer(5)
    assert fight.question == "Foes, initiative: 1d6"
    fight.answer(1)
    assert fight.question.startswith("Party won")


def test_a_refused_entry_leaves_the_fight_playable(campaign):
    fight = campaign.start_fight("ogre")
    with pytest.raises(Refusal):
        fight.answer(7)
    fight.answer(6)
    assert fight.question == "Foes, initiative: 1d6"


def test_men_at_arms_take_the_field(campaign):
    campaign.enlist("osric", 40, "light foot")
    fight = campaign.start_fight("3 orcs", scale="mass", allies="2 heavy foot")
    assert sorted(unit.men for unit in fight.units.values()) == [40, 40, 60]


def test_a_sheet_is_revised_within_its_classs_limits(campaign):
    with pytest.raises(Refusal, match="no armour"):
        campaign.revise("ysolde", armour="plate")
    campaign.revise("ysolde", armour="plate", hp=3, anyway=True)
    campaign.revise("ysolde", coin=5)
    assert (campaign.character("ysolde").ac, campaign.people["Ysolde"].hp) == (3, 3)


def test_a_cleric_is_converted():
    done = firstblow.convert('[cleric]\nname = "Asa"\nclass = "cleric"\nlevel = 3\n')
    assert (done.pack, done.member["class"], done.member["level"]) == (None, "wizard", 3)
