"""Experience, shares and levels, as OD&D has them."""

from copy import deepcopy

import pytest

from firstblow.campaign.party.rules.experience import Foe, pool_of
from firstblow.campaign.party.rules.levels import rise
from firstblow.campaign.party.rules.rest import heal_all
from firstblow.campaign.party.rules.settlement import Aftermath, Spoils, settle, shares
from firstblow.dice import Stream
from firstblow.errors import Refusal

from campaign.folk import ODD, RULES, after, dead, fighter, hireling

TROLL = Foe("6+3")


def fight(*party, beaten=(), men_lost=None):
    packs = {each.id: ODD for each in party}
    return Aftermath("The ford", list(party), packs, {ODD: list(beaten)}, men_lost or {})


def settled(*party, at_home=(), men_lost=None, **spoils):
    everyone = [*party, *at_home]
    before = deepcopy(everyone)
    outcome = settle(fight(*party, men_lost=men_lost), everyone, Spoils(**spoils), Stream(1))
    assert everyone == before
    return after(outcome, *everyone)


@pytest.mark.parametrize(
    ("foe", "xp"),
    [
        (Foe("2"), 200),
        (TROLL, 700),
        (Foe("1-1"), 100),
        (Foe("1/2"), 100),
        (Foe("1+1", level=1), 100),
        (Foe("2", xp=35), 35),
    ],
)
def test_a_foe_is_worth_a_hundred_a_level_and_hit_dice_with_a_plus_are_a_level_higher(foe, xp):
    assert pool_of(RULES, [foe], coin=0).xp == xp


def test_a_superhero_has_seven_eighths_of_a_troll_and_its_seven_thousand_coins():
    (share,) = shares(fight(fighter("Osric", 8, xp=120_000), beaten=[TROLL]), Spoils(coin=7000))
    assert (share.xp, share.coin, share.working) == (7700 * 7 // 8, 7000, "1 of 7,700, × 7/8 for level")


def test_danger_above_ones_level_earns_no_more():
    assert shares(fight(fighter("Osric"), beaten=[TROLL]), Spoils())[0].xp == 700


def test_the_dungeons_level_outranks_the_greatest_foes():
    hero = fighter("Osric", 4, xp=8000)
    assert shares(fight(hero, beaten=[TROLL]), Spoils(level=1))[0].xp == 700 // 4


@pytest.mark.parametrize(
    ("strength", "xp"), [(6, 800), (7, 900), (8, 900), (9, 1000), (12, 1000), (13, 1050), (15, 1100)]
)
def test_the_prime_requisite_moves_what_is_earned(strength, xp):
    assert settled(fighter("Osric", strength=strength), coin=1000)["Osric"].xp == xp


def test_a_hireling_has_half_a_share_and_the_dead_have_none():
    party = settled(fighter("Osric"), hireling("Wat", "Osric"), dead(fighter("Hild")), coin=300)
    assert [(each.xp, each.coin) for each in party.values()] == [(200, 200), (100, 100), (0, 0)]


def test_the_referees_award_goes_whole_to_each():
    assert [each.xp for each in settled(fighter("Osric"), hireling("Wat", "Osric"), xp=50).values()] == [
        50,
        50,
    ]


@pytest.mark.parametrize(("coin", "xp", "level"), [(1999, 1999, 1), (2000, 2000, 2), (50_000, 3999, 2)])
def test_a_veteran_rises_at_2000_and_stops_a_point_short_of_a_second_level(coin, xp, level):
    osric = settled(fighter("Osric"), coin=coin)["Osric"]
    assert (osric.xp, osric.member["level"]) == (xp, level)


def test_a_new_level_rolls_all_its_hit_dice_again_and_gains_at_least_a_point():
    veteran = fighter("Osric", hp=7)
    found = {after(rise(ODD, veteran, Stream(seed)), veteran)["Osric"].hp for seed in range(200)}
    assert found == {8, 9, 10, 11, 12}


@pytest.mark.parametrize(("level", "won"), [(8, False), (9, True)])
def test_reaching_the_tenth_level_wins(level, won):
    osric = fighter("Osric", level)
    assert after(rise(ODD, osric, Stream(1)), osric)["Osric"].won is won


def test_a_long_rest_heals_only_the_living():
    party = [fighter("Osric", hp=6, wounds=4), dead(fighter("Hild"))]
    assert [each.hp for each in after(heal_all(ODD, party), *party).values()] == [6, 0]


def test_the_dead_have_an_epitaph_and_their_hirelings_are_free_wherever_they_are():
    party = settled(dead(fighter("Osric", 3)), hireling("Wat", "Osric"), at_home=[hireling("Hob", "Osric")])
    assert party["Osric"].epitaph == "Fell at level 3, in “The ford”."
    assert [(party[name].standing, party[name].employer) for name in ("Wat", "Hob")] == [("known", "")] * 2


def test_a_hirelings_death_shakes_those_who_saw_it():
    there = fighter("Osric"), dead(hireling("Wat", "Osric")), hireling("Tib", "Osric")
    party = settled(*there, at_home=[hireling("Hob", "Osric")])
    assert (party["Tib"].member["loyalty"], party["Hob"].member["loyalty"]) == (9, 10)


def test_men_who_are_lost_leave_the_retinue():
    osric = fighter("Osric", men={"archer": 20, "light foot": 5})
    party = settled(osric, men_lost={"Osric": {"archer": 8, "light foot": 5}})
    assert party["Osric"].men == {"archer": 12}


def test_spoils_are_never_negative():
    with pytest.raises(Refusal, match="are from 0 to"):
        settled(fighter("Osric"), coin=-1)
