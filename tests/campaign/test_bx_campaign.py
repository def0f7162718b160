"""B/X between fights, by the Old-School Essentials SRD."""

import pytest

import firstblow
from firstblow.campaign.party.rules.experience import Foe, prime_bonus, worth
from firstblow.campaign.party.rules.levels import rise
from firstblow.campaign.party.rules.service import Offer, check_loyalty, make_offer
from firstblow.campaign.party.rules.settlement import Aftermath, Spoils, shares
from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.packs.loader import load_pack
from firstblow.prep.class_rules import check_armour, check_scores, check_weapons, customs
from firstblow.prep.new_character import roll_character
from firstblow.prep.profile import profile_lines

from campaign.folk import after, fighter, hireling

BX = load_pack("bx")
RULES = customs(BX)
BLOCK = "Zog: AC 5; HD {}; #AT 1; D 1-8; MV 90'; Save F3; ML 9{}"


def of_class(kind, level=1, hp=6, **scores):
    return fighter("Asa", level, hp, member={"class": kind, "abilities": scores})


@pytest.fixture
def campaign(tmp_path):
    with firstblow.Campaign(tmp_path / "c.firstblow", seed=1, rules="bx") as opened:
        yield opened


def pool(campaign, foes, status="dead", rules=None, who="Edwin"):
    fight = campaign.start_fight(foes, party=who, rules=rules)
    for name in list(fight.combatants)[1:]:
        fight.set_status(name, status)
    return campaign.settle()[0].removeprefix(f"{who}'s experience is 1 of ").partition(", ")[0].rstrip(".")


def test_foes_are_priced_by_the_characters_own_book(campaign):
    assert pool(campaign, "10 goblins") == "50"
    assert pool(campaign, "2 goblins", "fled") == "10"
    assert pool(campaign, "ghoul") == "25"
    assert pool(campaign, "2 goblins, ghoul", rules="odd") == "35"
    assert pool(campaign, BLOCK.format("3+1", "; XP 1,065 each")) == "1,065"
    assert pool(campaign, BLOCK.format("3+1**", "")) == "100"
    assert pool(campaign, BLOCK.format("3+1", "")) == "50"


def test_an_odd_character_has_a_hundred_a_level_from_a_fight_under_bx(tmp_path):
    with firstblow.Campaign(tmp_path / "c.firstblow") as campaign:
        assert pool(campaign, "2 goblins", rules="bx", who="Osric") == "200"


def test_house_rules_price_a_fight_under_the_plain_game(tmp_path):
    (tmp_path / "house.toml").write_text('parent = "bx"\ncreatures.goblin.xp = 7\n', encoding="utf-8")
    with firstblow.Campaign(tmp_path / "c.firstblow", rules="house.toml") as campaign:
        assert pool(campaign, "2 goblins", rules="bx") == "14"


@pytest.mark.parametrize(
    ("foe", "xp"),
    [
        (Foe("1-1"), 5),
        (Foe("2"), 20),
        (Foe("2+2"), 25),
        (Foe("10+1", specials=2), 2300),
        (Foe("23", specials=1), 5500),
    ],
)
def test_hit_dice_and_special_abilities(foe, xp):
    assert worth(RULES, foe) == xp


@pytest.mark.parametrize(
    ("kind", "scores", "percent"),
    [
        ("fighter", {"strength": 6}, -10),
        ("fighter", {"strength": 15}, 5),
        ("thief", {"dexterity": 16}, 10),
        ("elf", {"intelligence": 18, "strength": 3}, 0),
        ("elf", {"intelligence": 13, "strength": 18}, 5),
        ("elf", {"intelligence": 16, "strength": 13}, 10),
        ("halfling", {"dexterity": 9, "strength": 13}, 5),
        ("halfling", {"dexterity": 13, "strength": 13}, 10),
    ],
)
def test_prime_requisites(kind, scores, percent):
    assert prime_bonus(RULES, BX.data.classes[kind], of_class(kind, **scores)) == percent


def test_the_srds_2750_gp_give_a_retainer_half_a_share_and_half_of_an_even_part_of_the_experience():
    party = [fighter(f"P{number}", 9, xp=240_000) for number in range(5)] + [hireling("Wat", "P0")]
    found = shares(
        Aftermath("", party, {each.id: BX for each in party}, {BX: [Foe("1", xp=250)]}), Spoils(2750)
    )
    assert [(each.coin, each.xp) for each in found] == [(500, 500)] * 5 + [(250, 250)]


@pytest.mark.parametrize(
    ("level", "constitution", "gains"),
    [(1, 10, range(1, 9)), (8, 18, range(4, 12)), (1, 3, range(1, 6)), (9, 18, [2])],
)
def test_a_level_adds_a_hit_die_and_past_the_ninth_only_its_plus(level, constitution, gains):
    asa = of_class("fighter", level, 5, constitution=constitution)
    risen = [after(rise(BX, asa, Stream(seed)), asa)["Asa"] for seed in range(100)]
    assert ({each.hp - 5 for each in risen}, risen[0].won) == (set(gains), False)


@pytest.mark.parametrize(
    ("charisma", "dice", "words", "loyalty"),
    [
        (10, 2, "speaks ill", None),
        (13, 8, "accepts", 8),
        (18, 10, "eagerly", 11),
        (3, 11, "accepts", 4),
    ],
)
def test_an_offer_to_a_retainer(charisma, dice, words, loyalty):
    asa = fighter("Asa", charisma=charisma, coin=1)
    outcome = make_offer(BX, [asa], asa, Offer("Asa", "Wat", dice=dice), Stream(1))
    assert words in outcome.lines[0]
    assert after(outcome, asa)["Wat"].member.get("loyalty") == loyalty


def test_a_typed_roll_that_decides_nothing_is_asked_for_again():
    asa = fighter("Asa", charisma=10, coin=1)
    with pytest.raises(Refusal, match="8 decides nothing"):
        make_offer(BX, [asa], asa, Offer("Asa", "Wat", dice=8), Stream(1))


@pytest.mark.parametrize(
    ("dice", "peril", "standing"), [(7, False, "hireling"), (8, False, "known"), (8, True, "hireling")]
)
def test_a_retainer_who_rolls_over_his_loyalty_after_an_adventure_leaves(dice, peril, standing):
    wat = hireling("Wat", "Asa", loyalty=7)
    assert after(check_loyalty(RULES, wat, peril, dice, Stream(1)), wat)["Wat"].standing == standing


def test_a_normal_human_takes_a_class_that_his_scores_allow_on_first_gaining_experience(campaign):
    campaign.hire("Brand", "Wat", character_class="normal human", dice=[10])
    wat = campaign.character("Wat")
    assert (wat.level, wat.thac0, wat.saves["poison"], wat.class_choices) == (0, 20, 14, [])
    campaign.start_fight("goblin", party="Wat").set_status("goblin", "dead")
    campaign.settle()
    assert ("elf" in campaign.people["Wat"].class_choices) == (wat.abilities["intelligence"] >= 9)
    campaign.choose_class("Wat", "fighter")
    risen = campaign.character("Wat")
    assert (risen.level, risen.thac0, risen.xp) == (1, 19, 2)
    assert wat.hp <= risen.hp <= 8 + 3


def test_rolled_characters_are_of_every_class_and_within_its_limits_and_their_gold():
    rolled = [roll_character(BX, Stream(seed), "Asa", "", 1) for seed in range(120)]
    assert {each.member["class"] for each in rolled} == BX.data.classes.keys() - {"normal human"}
    for each in rolled:
        for check in (check_armour, check_weapons, check_scores):
            check(BX, each.member)
        assert each.member["weapon"]
        assert 0 <= each.coin < 180
    assert {each.coin % 10 for each in rolled if each.member["class"] == "magic-user"} == {7}  # a dagger is 3


@pytest.mark.parametrize(
    ("who", "change", "words"),
    [
        ("Maud", {"armour": "plate"}, "no armour"),
        ("Maud", {"weapon": "staff"}, "only the dagger"),
        ("Edwin", {"weapon": "sword +1"}, "only the club"),
        ("Pike", {"shield": True}, "no shield"),
        ("Thora", {"missile": "long bow"}, "no longbow"),
    ],
)
def test_a_class_is_held_to_its_armour_and_weapons(campaign, who, change, words):
    with pytest.raises(Refusal, match=words):
        campaign.revise(who, **change)
    campaign.revise(who, anyway=True, **change)
    campaign.revise(who, coin=1)


def test_a_sheet_has_thac0_and_a_thiefs_skills_and_no_fighting_capability():
    lines = dict(profile_lines(firstblow.roll_character("thief", 5, rules="bx")))
    assert (lines["THAC0"], lines["Hit dice"], "Fighting Capability" in lines) == ("17", "5d4", False)
    assert "climb sheer surfaces 91%, find or remove traps 30%, hear noise 3 in 6" in lines["Skills"]
    assert "scrolls" not in lines["Skills"]


def test_a_mummys_rot_makes_rest_ten_times_slower_and_magic_useless(campaign):
    campaign.revise("Brand", hp=1)
    campaign.afflict("Brand", "rotting")
    assert "Brand cannot be healed by magic." in campaign.use("Brand", "potion of healing")
    campaign.rest(9)
    assert campaign.people["Brand"].hp == 1
    campaign.rest(1)
    assert 2 <= campaign.people["Brand"].hp <= 4
