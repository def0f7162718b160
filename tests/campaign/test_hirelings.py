"""Offers of service, loyalty and pay."""

import pytest

from firstblow.campaign.party.rules.service import Offer, enlist, make_offer, pay_month, release, treat
from firstblow.dice import Stream
from firstblow.errors import Refusal

from campaign.folk import ODD, RULES, after, dead, fighter, hireling


def offer(employer, *others, seed=1, **terms):
    everyone = [employer, *others]
    return after(make_offer(ODD, everyone, employer, Offer("", "Wat", **terms), Stream(seed)), *everyone)


@pytest.mark.parametrize(
    ("dice", "reply"),
    [
        (2, "takes offence, and attacks."),
        (3, "refuses."),
        (5, "refuses."),
        (6, "might take a better offer."),
        (8, "might take a better offer."),
        (9, "accepts."),
        (11, "accepts."),
        (12, "accepts eagerly."),
    ],
)
def test_an_offer_is_answered_on_two_dice(dice, reply):
    osric = fighter("Osric", coin=100)
    assert make_offer(ODD, [osric], osric, Offer("", dice=dice), Stream(1)).lines[0].endswith(reply)


@pytest.mark.parametrize(
    ("charisma", "gift", "needs"),
    [
        (4, False, 11),
        (6, False, 10),
        (12, False, 9),
        (12, True, 8),
        (13, False, 8),
        (16, False, 7),
        (18, False, 5),
    ],
)
def test_charisma_and_a_gift_move_the_roll(charisma, gift, needs):
    osric = fighter("Osric", charisma=charisma, coin=100)
    standings = [offer(osric, dice=dice, gift=gift)["Wat"].standing for dice in (needs - 1, needs)]
    assert standings == ["known", "hireling"]


@pytest.mark.parametrize(("dice", "purses"), [(9, [50, 100]), (8, [150, 0])])
def test_the_fee_goes_to_one_who_accepts(dice, purses):
    party = offer(fighter("Osric", coin=150), fighter("Wat", standing="known"), dice=dice)
    assert [each.coin for each in party.values()] == purses


@pytest.mark.parametrize(("charisma", "dice", "bonus"), [(10, 9, 0), (16, 9, 2), (10, 12, 3)])
def test_loyalty_is_three_dice_with_the_loyalty_base_and_three_for_eagerness(charisma, dice, bonus):
    osric, wat = fighter("Osric", charisma=charisma, coin=100), fighter("Wat", standing="known")
    assert offer(osric, wat, dice=dice, seed=7)["Wat"].member["loyalty"] == Stream(7).total(3, 6) + bonus


@pytest.mark.parametrize(("charisma", "most"), [(4, 1), (5, 2), (9, 3), (10, 4), (15, 5), (17, 6), (18, 12)])
def test_charisma_limits_the_number_of_hirelings(charisma, most):
    osric = fighter("Osric", charisma=charisma, coin=100)
    kept = [hireling(f"Hob {number}", "Osric") for number in range(most)]
    assert offer(osric, *kept[1:], dead(hireling("Tib", "Osric")), dice=12)["Wat"].employer == "Osric"
    with pytest.raises(Refusal, match=f"can keep only {most}"):
        offer(osric, *kept, dice=12)


@pytest.mark.parametrize(
    ("fee", "why"), [(99, "less than 100"), (101, "the fee is 101 coins, and Osric has 100")]
)
def test_the_fee_is_a_hundred_or_more_and_must_be_in_hand_unless_the_referee_overrules(fee, why):
    osric = fighter("Osric", coin=100)
    with pytest.raises(Refusal, match=why):
        offer(osric, fee=fee)
    assert offer(osric, fee=fee, dice=9, anyway=True)["Osric"].coin == 100 - fee


@pytest.mark.parametrize("employer", [hireling("Hob", "Osric", coin=100), dead(fighter("Hob", coin=100))])
def test_only_a_living_companion_hires(employer):
    with pytest.raises(Refusal, match="only a living companion"):
        offer(employer)


@pytest.mark.parametrize(("treatment", "loyalty"), [("a rescue", 12), ("unpaid", 8), ("cheated", 7)])
def test_treatment_moves_loyalty(treatment, loyalty):
    wat = hireling("Wat", "Osric", loyalty=10)
    assert after(treat(RULES, wat, treatment), wat)["Wat"].member["loyalty"] == loyalty


def test_one_who_is_let_go_is_still_known_and_owes_no_loyalty():
    wat = hireling("Wat", "Osric")
    assert after(release(wat), wat)["Wat"] == fighter("Wat", standing="known")


def test_men_at_arms_have_a_months_pay_at_once_and_give_none_back():
    osric = fighter("Osric", coin=100)
    osric = after(enlist(ODD, osric, "archer", 10), osric)["Osric"]
    assert (osric.men, osric.coin) == ({"archer": 10}, 50)
    osric = after(enlist(ODD, osric, "archer", -10), osric)["Osric"]
    assert (osric.men, osric.coin) == ({}, 50)


def test_a_month_costs_a_hundredth_of_experience_at_least_ten_for_a_hireling_and_wages():
    osric = fighter("Osric", xp=8000, coin=500, men={"heavy foot": 10})
    party = [osric, hireling("Wat", "Osric", xp=2500), hireling("Hob", "Osric")]
    assert after(pay_month({"Osric": ODD}, party), *party)["Osric"].coin == 500 - 80 - 25 - 10 - 30


def test_one_who_cannot_pay_goes_into_debt_only_if_the_referee_says():
    osric = fighter("Osric", xp=8000, coin=50)
    with pytest.raises(Refusal, match="upkeep is 80 coins"):
        pay_month({"Osric": ODD}, [osric])
    assert after(pay_month({"Osric": ODD}, [osric], anyway=True), osric)["Osric"].coin == -30
