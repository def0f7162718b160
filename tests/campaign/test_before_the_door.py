"""What is drunk or cast between fights is at work in the next. The party is `bx`'s ready one."""

import pytest

from firstblow import Campaign


@pytest.fixture
def campaign(tmp_path):
    with Campaign(tmp_path / "home.firstblow", rules="bx", seed=1) as opened:
        opened.revise("Brand", items=["potion of speed", "potion of heroism"])
        yield opened


def conditions(campaign, who):
    """In a new fight, which is then won."""
    fight = campaign.start_fight("orc")
    found = fight.combatants[who].conditions
    fight.set_status("Orc", "dead")
    while fight.asks:
        fight.answer()
    return found


def test_a_potion_lasts_for_the_next_fight_and_no_other(campaign):
    campaign.use("Brand", "potion of speed")
    campaign.cast("Edwin", "cure light wounds", "Brand", anyway=True)
    assert conditions(campaign, "Brand") == ("hasted",)
    assert conditions(campaign, "Brand") == ()


def test_a_night_ends_it_and_so_can_the_referee(campaign):
    campaign.use("Brand", "potion of speed")
    campaign.rest(1)
    assert conditions(campaign, "Brand") == ()
    campaign.use("Brand", "potion of heroism")
    campaign.cure("Brand", "for the next fight")
    assert conditions(campaign, "Brand") == ()


def test_a_second_potion_is_mixed_with_the_first(campaign):
    campaign.use("Brand", "potion of speed")
    assert "sick from two potions" in " ".join(campaign.use("Brand", "potion of heroism", anyway=True))
    assert conditions(campaign, "Brand") == ()


def test_a_blessing_is_on_the_whole_party(campaign):
    campaign.roll_character("cleric", 5, name="Odo")
    campaign.cast("Odo", "bless")
    party = [each for each in campaign.start_fight("orc").combatants.values() if each.side == "Party"]
    assert {each.conditions for each in party} == {("blessed",)}


def test_mirror_images_come_with_their_maker(campaign):
    campaign.roll_character("magic-user", 3, name="Wren")
    campaign.cast("Wren", "mirror image", dice=[3])
    fight = campaign.start_fight("ogre", party=["Wren"])
    while not any("image" in line and "Ogre" in line for line in fight.log):
        assert fight.combatants["Wren"].hp == fight.combatants["Wren"].max_hp
        fight.answer()


def test_a_fight_that_is_under_way_hears_of_it_and_uses_it_up(campaign):
    campaign.start_fight("orc")
    campaign.use("Brand", "potion of speed")
    assert campaign.resume_fight().combatants["Brand"].conditions == ("hasted",)
    assert conditions(campaign, "Brand") == ()
