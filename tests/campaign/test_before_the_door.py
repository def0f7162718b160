"""What is drunk or cast between fights lasts for its turns. The party is `bx`'s ready one."""

import pytest

from firstblow import Campaign
from firstblow.campaign.party.camp import days_of


@pytest.fixture
def campaign(tmp_path):
    with Campaign(tmp_path / "home.firstblow", rules="bx", seed=1) as opened:
        opened.revise("Brand", items=["potion of speed", "potion of heroism"])
        yield opened


def conditions(campaign, who):
    """In a new fight, which is then won."""
    fight = campaign.start_fight("orc")
    found = fight.combatants[who].conditions
    won(fight, "Orc")
    return found


def won(fight, foe):
    fight.set_status(foe, "dead")
    while fight.asks:
        fight.answer()
    return fight


def test_a_potion_lasts_for_seven_to_twelve_turns(campaign):
    campaign.use("Brand", "potion of speed")
    campaign.cast("Edwin", "cure light wounds", "Brand", anyway=True)
    assert conditions(campaign, "Brand") == ("hasted",)
    campaign.pass_turns(5)
    assert conditions(campaign, "Brand") == ("hasted",)
    campaign.pass_turns(5)
    assert conditions(campaign, "Brand") == ()


def test_a_night_ends_it_and_so_can_the_referee(campaign):
    campaign.use("Brand", "potion of speed")
    campaign.rest(1)
    assert conditions(campaign, "Brand") == ()
    campaign.use("Brand", "potion of heroism")
    campaign.cure("Brand", "heroic")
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


def test_a_fight_that_is_under_way_hears_of_it(campaign):
    campaign.start_fight("orc")
    campaign.use("Brand", "potion of speed")
    assert campaign.resume_fight().combatants["Brand"].conditions == ("hasted",)
    campaign.pass_turns(12)
    assert campaign.resume_fight().combatants["Brand"].conditions == ()


def burdens(campaign, who, for_player=False):
    opened = campaign._campaign
    (one,) = [each for each in opened.characters.values() if each.name == who]
    return [each for each in days_of(opened, [one], for_player)[one.id].burdens if each != "spent magic"]


def test_each_fight_uses_a_turn_of_a_blessing_and_an_undo_gives_it_back(campaign):
    campaign.roll_character("cleric", 5, name="Odo")
    campaign.cast("Odo", "bless")
    assert burdens(campaign, "Brand", for_player=True) == ["blessed for 6 turns"]
    assert conditions(campaign, "Brand") == ("blessed",)
    fight = won(campaign.start_fight("orc"), "Orc")
    assert burdens(campaign, "Brand") == ["blessed for 4 turns"]
    while not fight.asks:
        fight.undo()
    assert burdens(campaign, "Brand") == ["blessed for 5 turns"]


def test_a_potion_that_is_drunk_in_a_fight_outlasts_it_and_its_turns_are_a_secret(campaign):
    fight = campaign.start_fight("skeleton", party=["Brand"])
    fight.set_hp("Brand", 100)
    while "Brand strikes" not in fight.question:
        fight.answer()
    fight.use("Brand", "potion of speed")
    fight.answer()
    won(fight, "Skeleton")
    assert burdens(campaign, "Brand")[0] in [f"hasted for {face + 5} turns" for face in range(1, 7)]
    assert burdens(campaign, "Brand", for_player=True) == ["hasted for a time"]
    assert "sick from two potions" in " ".join(campaign.use("Brand", "potion of heroism", anyway=True))


@pytest.mark.parametrize(("kind", "turns"), [("cleric", 12), ("magic-user", 6)])
def test_protection_from_evil_lasts_by_its_casters_list(campaign, kind, turns):
    campaign.roll_character(kind, 3, name="Odo")
    campaign.cast("Odo", "protection from evil", anyway=True)
    assert f"protected for {turns} turns" in burdens(campaign, "Odo")
    campaign.pass_turns(turns - 1)
    assert "protected" in conditions(campaign, "Odo")
    assert burdens(campaign, "Odo") == []


def test_under_odd_a_fight_of_eleven_rounds_uses_two_turns(tmp_path):
    with Campaign(tmp_path / "odd.firstblow", rules="odd", seed=1) as campaign:
        campaign.roll_character("cleric", 5, name="Odo")
        campaign.cast("Odo", "bless")
        fight = campaign.start_fight("Post: HD 1, hp 500, AC 9, Dam 1, ML 12", party=["Odo"])
        fight.set_hp("Odo", 200)
        while fight.rounds < 11:
            fight.answer()
        won(fight, "Post")
        assert burdens(campaign, "Odo") == ["blessed for 4 turns"]
