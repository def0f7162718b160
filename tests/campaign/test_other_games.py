"""DCC's funnel and priests, fifth edition's levels, and what no game takes from OD&D."""

import pytest

import firstblow
from firstblow.campaign.party.rules.experience import Foe
from firstblow.campaign.party.rules.levels import advance, choose_class
from firstblow.campaign.party.rules.service import upkeep
from firstblow.campaign.party.rules.settlement import Aftermath, Spoils, shares
from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.packs.loader import load_pack
from firstblow.prep.class_rules import class_choices, customs
from firstblow.prep.new_character import roll_character
from firstblow.prep.profile import profile_of

from campaign.folk import after, fighter, hireling
from support import fight, man

DCC, FIFTH = load_pack("dcc"), load_pack("dragonologists")
ULM = '[deity]\nname = "Ulm"\n'


@pytest.fixture
def campaign(tmp_path):
    with firstblow.Campaign(tmp_path / "c.firstblow", seed=1, rules="dcc") as opened:
        yield opened


def peasant(kind="commoner", xp=10):
    return fighter("Wat", 0, 3, member={"class": kind, "weapon": "spear"}, xp=xp)


def test_a_funnel_from_the_deal_to_a_class_and_back(campaign):
    campaign.roll_companions("Ann")
    dealt = [each for each in campaign.people.values() if each.player == "Ann"]
    assert [(each.level, each.xp, bool(each.occupation), each.class_choices) for each in dealt] == [
        (0, 0, True, [])
    ] * 4
    name = dealt[0].name
    with pytest.raises(Refusal, match="takes 10 experience"):
        campaign.choose_class(name, "warrior")
    campaign.start_fight("goblin", party=name).set_status("goblin", "dead")
    assert campaign.settle(xp=10)[-1].startswith(f"{name} is to choose a class")
    waiting = campaign.people[name]
    assert (waiting.level, waiting.max_hp) == (0, dealt[0].max_hp)
    campaign.choose_class(name, waiting.class_choices[0])
    risen = campaign.people[name]
    assert (risen.character_class, risen.level, risen.class_choices) == (waiting.class_choices[0], 1, [])
    campaign.unsettle()
    assert campaign.people[name] == dealt[0]


@pytest.mark.parametrize("rules", ["dcc", "paleolithic"])
def test_every_occupation_can_be_fielded_and_has_a_class_to_come_to(rules):
    pack = load_pack(rules)
    for trade in customs(pack).occupations:
        member = {"name": "Wat", "class": trade.people, "level": 0, "hp": 1, "weapon": trade.weapon}
        assert profile_of(pack, member, 0, xp=10).class_choices, trade.name


@pytest.mark.parametrize(
    ("rules", "kind", "classes"),
    [
        ("dcc", "commoner", ["warrior", "cleric", "wizard", "thief"]),
        ("dcc", "elven commoner", ["elf"]),
        ("dcc-priests", "commoner", ["warrior", "wizard", "priest", "thief"]),
        ("paleolithic", "commoner", ["warrior", "hunter", "shaman"]),
    ],
)
def test_the_classes_that_are_open_at_ten_experience(rules, kind, classes):
    assert [class_choices(load_pack(rules), {"class": kind}, xp) for xp in (9, 10)] == [[], classes]


def test_a_class_adds_its_hit_die_to_a_peasants_hit_points_and_leaves_him_his_weapon():
    wat = peasant()
    risen = [after(choose_class(DCC, wat, "warrior", Stream(seed)), wat)["Wat"] for seed in range(150)]
    assert {each.hp for each in risen} == set(range(4, 16))
    assert risen[0].member["weapon"] == "spear"
    with pytest.raises(Refusal, match="elf"):
        choose_class(DCC, wat, "elf", Stream(1))


@pytest.mark.parametrize(
    ("pack", "kind", "xp", "level"), [(DCC, "wizard", 110, 3), (FIFTH, "wizard", 2700, 4)]
)
def test_several_levels_come_at_once_and_each_adds_one_die(pack, kind, xp, level):
    asa, die = fighter("Asa", hp=5, member={"class": kind}, xp=xp), pack.data.classes[kind].hit_die
    risen = [after(advance(pack, asa, Stream(seed)), asa)["Asa"] for seed in range(50)]
    assert {each.member["level"] for each in risen} == {level}
    assert all(level - 1 <= each.hp - 5 <= die * (level - 1) for each in risen)


def test_fifth_edition_shares_evenly_whatever_the_level():
    party = [fighter("Asa", 10, xp=64_000), hireling("Wat", "Asa")]
    foes = {FIFTH: [Foe("2", xp=3000), Foe("2", xp=1000, fled=True)]}
    found = shares(Aftermath("", party, {"Asa": FIFTH, "Wat": FIFTH}, foes), Spoils(coin=300))
    assert [each.xp for each in found] == [2000, 2000]


@pytest.mark.parametrize(
    ("kind", "best"),
    [("fighter", "strength"), ("ranger", "dexterity"), ("cleric", "wisdom"), ("wizard", "intelligence")],
)
def test_fifth_editions_best_score_goes_where_the_class_needs_it(kind, best):
    for seed in range(5):
        scores = roll_character(FIFTH, Stream(seed), "Asa", kind, 1).member["abilities"]
        assert scores[best] == max(scores.values())


@pytest.mark.parametrize("rules", ["bx", "dcc", "dcc-priests", "paleolithic", "dragonologists"])
def test_no_later_game_is_won_at_level_ten_or_taxes_experience(rules):
    rules, asa = customs(load_pack(rules)), fighter("Asa", xp=100_000)
    assert (rules.wins_at(10), upkeep(rules, [asa], asa)) == (False, 0)


@pytest.mark.parametrize(
    ("rules", "kind", "weapon"),
    [
        ("man-to-man", "magic-user", "dagger"),
        ("odd", "cleric", "mace"),
        ("bx", "magic-user", "dagger"),
        ("dcc", "wizard", "staff"),
    ],
)
def test_one_who_is_given_no_weapon_has_its_classs(rules, kind, weapon):
    asa = fight({"name": "Asa", "class": kind, "hp": 4}, man("Bren"), rules=rules).combatants["Asa"]
    assert asa.weapon == weapon


def test_a_rolled_priest_has_a_god_and_a_priests_spells():
    rolled = [firstblow.roll_character("priest", rules="dcc-priests", seed=seed).member for seed in range(8)]
    assert {(each["class"], each["patron"]) for each in rolled} == {
        ("wizard", "the lamplighter"),
        ("wizard", "mother brine"),
    }
    assert all("lay on hands" in each["spells"] and "magic missile" not in each["spells"] for each in rolled)


@pytest.mark.parametrize(
    ("deity", "patron", "rules"), [(ULM, "ulm", "ulm.toml"), ("brine", "mother brine", "dcc-priests")]
)
def test_converting_makes_a_priest_of_a_cleric_of_the_party(campaign, deity, patron, rules):
    with pytest.raises(Refusal, match="Gorm is not a living cleric"):
        campaign.convert_cleric("Gorm", deity)
    campaign.convert_cleric("Agnes", deity)
    agnes = campaign.character("Agnes").member
    assert (agnes["class"], agnes["patron"], agnes["hp"], campaign.rules) == ("wizard", patron, 12, rules)
    assert {"blessing", "lay on hands", "turn unholy"} < set(agnes["prepared"])
    assert {"Agnes", "Gorm"} < campaign.start_fight("goblin").combatants.keys()


def test_converting_keeps_house_rules(tmp_path):
    (tmp_path / "house.toml").write_text('parent = "dcc"\ncampaign.money = "marks"\n', encoding="utf-8")
    with firstblow.Campaign(tmp_path / "c.firstblow", rules="house.toml") as campaign:
        campaign.convert_cleric("Agnes", ULM)
        agnes = campaign.character("Agnes")
        assert (agnes.character_class, agnes.money) == ("wizard", "marks")


@pytest.mark.parametrize("xp", [1_234, 3_999])
def test_trying_other_games_and_coming_back_costs_no_experience(tmp_path, xp):
    with firstblow.Campaign(tmp_path / "home.firstblow", rules="bx", seed=1) as campaign:
        campaign.revise("Brand", xp=xp)
        for game in ("dcc", "odd", "bx"):
            campaign.change_rules(game)
        assert campaign.people["Brand"].xp == xp
