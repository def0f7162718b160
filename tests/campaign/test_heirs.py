"""Where a player's characters come from: companions, heirs and people already known."""

import pytest

from firstblow.campaign.party.rules.newcomers import companions
from firstblow.campaign.party.rules.succession import inherit, name_heir, take_up
from firstblow.dice import Stream
from firstblow.errors import Refusal

from campaign.folk import ODD, after, dead, fighter, hireling


def estate_of(fallen, *others):
    return after(inherit(ODD, [fallen, *others], fallen, Stream(1)), fallen, *others)


def test_a_new_player_has_one_to_three_companions():
    assert {len(after(companions(ODD, "odd", [], "Ann", Stream(seed)))) for seed in range(20)} == {1, 2, 3}


def test_a_player_rolls_companions_once():
    with pytest.raises(Refusal, match="has had companions"):
        companions(ODD, "odd", [dead(fighter("Osric", player="Ann"))], "ann", Stream(1))


def test_an_heir_is_named_in_life():
    osric = fighter("Osric")
    assert after(name_heir(osric, "Edda"), osric)["Osric"].heir == "Edda"
    with pytest.raises(Refusal, match="too late"):
        name_heir(dead(osric), "Edda")


def test_the_heir_pays_a_tenth_in_tax_and_starts_at_the_first_level():
    edda = estate_of(dead(fighter("Osric", 5, xp=16_000, coin=1000, heir="Edda", player="Ann")))["Edda"]
    assert (edda.coin, edda.member["level"], edda.xp, edda.player) == (900, 1, 0, "Ann")


def test_gear_magic_arms_and_men_pass_on_once():
    arms = {"weapon": "sword +1", "armour": "plate"}
    party = estate_of(
        dead(fighter("Osric", member=arms, coin=10, gear="rope", men={"archer": 5}, heir="Edda"))
    )
    assert (party["Edda"].gear, party["Edda"].men) == ("sword +1, rope", {"archer": 5})
    assert (party["Osric"].coin, party["Osric"].gear, party["Osric"].men) == (0, "", {})
    with pytest.raises(Refusal, match="no heir"):
        estate_of(*party.values())


def test_debts_die_with_the_debtor():
    assert estate_of(dead(fighter("Osric", coin=-30, heir="Edda")))["Edda"].coin == 0


def test_a_hireling_who_inherits_keeps_what_he_had_and_serves_nobody():
    osric = dead(fighter("Osric", coin=100, heir="wat", player="Ann"))
    party = estate_of(osric, hireling("Wat", "Osric", level=2, coin=5))
    assert party["Wat"] == fighter("Wat", 2, coin=95, player="Ann")


@pytest.mark.parametrize(
    ("everyone", "why"),
    [
        ([fighter("Osric", heir="Edda")], "is alive"),
        ([dead(fighter("Osric"))], "all is lost"),
        ([dead(fighter("Osric", heir="Edda")), dead(fighter("Edda"))], "dead too"),
    ],
)
def test_it_takes_a_death_and_a_living_heir(everyone, why):
    with pytest.raises(Refusal, match=why):
        estate_of(*everyone)


def test_a_player_takes_up_a_hireling_but_not_anothers_companion():
    wat = hireling("Wat", "Osric")
    assert after(take_up(wat, "Ann"), wat)["Wat"] == fighter("Wat", player="Ann")
    with pytest.raises(Refusal, match="a companion already"):
        take_up(fighter("Osric", player="Bob"), "Ann")
