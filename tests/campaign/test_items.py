"""Items on the party's record. Under `bx` Brand has a potion of healing, and Pike 20 arrows and 3 flasks of oil."""

import pytest

from firstblow import Campaign, Refusal

from web.desk import Desk, fight_file, log_of


@pytest.fixture
def path(tmp_path):
    return tmp_path / "home.firstblow"


@pytest.fixture
def campaign(path):
    with Campaign(path, rules="bx", seed=1) as opened:
        yield opened


def items(campaign, who):
    return campaign.people[who].items


def won(campaign):
    fight = campaign.start_fight("orc")
    fight.set_status("Orc", "dead")
    return fight


def test_a_sheet_is_rewritten_whole_and_other_edits_leave_it(campaign):
    campaign.revise(
        "Pike", items=["0 arrows", "2 knives", "wand of wonder (1 charge)", "10 foot pole", "oil"]
    )
    printed = ["10 foot pole", "0 arrows", "flask of oil", "2 knives", "wand of wonder (1 charge)"]
    assert campaign.character("Pike").items == printed
    campaign.revise("Pike", coin=5)
    campaign.revise("Brand", items=printed)
    assert campaign.character("Brand").items == campaign.character("Pike").items == printed
    campaign.revise("Pike", items=[])
    assert items(campaign, "Pike") == {}


def test_handing_over_moves_what_is_named_and_a_paused_fight_hears_of_it(campaign):
    campaign.revise("Maud", items=["wand of cold (7 charges)", "ring of protection"])
    fight = campaign.start_fight("troll")
    campaign.give("Pike", "20 arrows", "Brand")
    campaign.give("Pike", "oil", "Brand")
    campaign.give("Maud", "wand", "Brand")
    campaign.give("Maud", "ring", "Brand")
    assert items(campaign, "Pike") == fight.combatants["Pike"].items == {"arrow": 0, "flask of oil": 2}
    assert fight.combatants["Brand"].items["wand of cold"] == 7
    assert [fight.combatants[who].conditions for who in ("Maud", "Brand")] == [(), ("warded by a ring",)]
    for what, why in (("3 flasks of oil", "from 1 to 2"), ("arrows", "carries no arrow")):
        with pytest.raises(Refusal, match=why):
            campaign.give("Pike", what, "Brand")


def test_a_find_is_taken_back_with_its_settlement_wherever_it_has_gone(campaign, path):
    won(campaign)
    campaign.settle(items=["potion of speed", "5 arrows"], finder="Pike")
    campaign.give("Pike", "potion", "Thora")
    assert (items(campaign, "Pike")["arrow"], items(campaign, "Thora")["potion of speed"]) == (25, 1)
    campaign.unsettle()
    with Campaign(path) as reopened:
        for each in (campaign, reopened):
            assert (items(each, "Pike")["arrow"], items(each, "Thora")) == (20, {"quarrel": 30})


def test_an_heir_has_the_items_until_the_estate_is_taken_back(campaign):
    campaign.name_heir("Pike", "Maud")
    campaign.revise("Pike", hp=0)
    campaign.inherit("Pike")
    assert items(campaign, "Maud") == {"arrow": 20, "flask of oil": 3, "scroll of sleep": 1}
    assert not any(items(campaign, "Pike").values())
    campaign.disinherit("Pike")
    assert (items(campaign, "Maud"), items(campaign, "Pike")["arrow"]) == ({"scroll of sleep": 1}, 20)


def test_between_fights_a_potion_goes_to_whoever_needs_it_and_is_not_wasted(campaign):
    with pytest.raises(Refusal, match="nobody has a wound"):
        campaign.use("Brand", "potion")
    campaign.revise("Thora", hp=2)
    assert "Brand gives Thora the potion of healing to drink." in campaign.use("Brand", "potion", dice=[4])
    assert (campaign.people["Thora"].hp, items(campaign, "Brand")) == (7, {})
    with pytest.raises(Refusal, match=r"carries no potion of healing.*overrule"):
        campaign.use("Brand", "potion of healing")
    campaign.use("Pike", "oil")
    assert items(campaign, "Pike")["flask of oil"] == 2


def test_a_player_uses_and_gives_only_his_own_and_not_in_a_fight(campaign, path):
    with Desk(path) as desk:
        player = desk.referee.seat("player", "Pike")
        assert player.post("/api/party/Pike/give", {"item": "oil", "to": "Maud"})["characters"] == []
        refused = [("Brand/use", {"item": "potion"}), ("Pike/use", {"item": "oil", "anyway": True})]
        assert [player.send("POST", f"/api/party/{url}", body).status_code for url, body in refused] == [
            403,
            403,
        ]
        desk.referee.start("orc")
        assert player.send("POST", "/api/party/Pike/use", {"item": "oil"}).status_code == 403


def test_players_learn_no_charges_no_secret_roll_and_nothing_of_what_a_foe_carries(campaign, path):
    campaign.revise("Maud", items=["wand of cold (4321 charges)"])
    foe = '{ name = "Mage", hd = 3, items = ["ring of protection", "potion of speed"] }'
    with Desk(path) as desk:
        referee, player = desk.referee, desk.referee.seat("player", "Maud")
        sent = [player.send("GET", url).text for url in ("/party/Maud/sheet", "/part/day?who=Maud")]
        referee.start(fight_file([], [foe], "bx"))
        referee.do("skill", who="Pike", skill="move silently")
        referee.do("answer", dice=[99])
        while referee.fight()["prompt"]["heading"] != "Foes: orders":
            referee.do("skip")
        referee.do("order", who="Mage", action="something else", words="pull the lever")
        referee.do("answer")
        sent += [player.send("GET", url).text for url in ("/play", "/api/view")]
        known = str(referee.view()) + str(log_of(referee))
    assert ["wand of cold" in each for each in sent] == [True] * 4
    for secret in ("4321 ch", "warded by a ring", "potion of speed", "move silently", "pull the lever"):
        assert secret in known
        assert secret not in "".join(sent)


def test_only_two_rings_are_worn_at_once(campaign):
    campaign.revise("Brand", items=["ring of protection", "ring of fire resistance", "ring of regeneration"])
    assert len(campaign.start_fight("orc").combatants["Brand"].conditions) == 2
