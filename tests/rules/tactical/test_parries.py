"""Parries from a pool of blows, Chainmail's single parry, and what becomes of weapons."""

import pytest

from firstblow import Refusal

from support import character, fight, man, monster, order, side

PARRY_ONLY = order("Asa", "strike", [], parry="Bren")
PARRY_AND_STRIKE = order("Asa", "strike", "Bren", parry="Bren")


def two_men(weapon: str) -> dict:
    return character("Asa", "cleric", 3, weapon)


@pytest.mark.parametrize("rules", ["man-to-man", "chainmail"])
@pytest.mark.parametrize(
    ("own", "foes", "penalty", "ripostes"),
    [
        ("sword", "mace", -2, 0),
        ("sword", "flail", -2, 0),
        ("sword", "spear", -2, 1),
        ("dagger", "spear", -2, 1),
        ("dagger", "halberd", -1, 1),
    ],
)
def test_the_gap_sets_the_parry_and_whether_a_miss_earns_a_riposte(rules, own, foes, penalty, ripostes):
    rolls = fight(man("Asa", own), man("Bren", foes), rules=rules).play(PARRY_ONLY).misses()
    assert next(roll for roll in rolls if roll.startswith("Bren")).endswith(f"{penalty} parry")
    assert sum("riposte" in roll for roll in rolls) == ripostes


@pytest.mark.parametrize("rules", ["man-to-man", "chainmail"])
def test_a_weapon_2_classes_heavier_cannot_parry(rules):
    with pytest.raises(Refusal, match="cannot parry"):
        fight(man("Asa", "battle axe"), man("Bren", "mace"), rules=rules).play(PARRY_ONLY)


@pytest.mark.parametrize("asa", [man("Asa", "none"), monster("Asa", 1, weapon="dagger", natural=True)])
def test_fists_and_claws_do_not_parry(asa):
    with pytest.raises(Refusal, match="cannot parry"):
        fight(asa, man("Bren")).play(PARRY_ONLY)


def test_nobody_parries_a_foe_at_his_back():
    f = fight(man("Asa"), man("Bren"))
    f.round(PARRY_ONLY, order("Bren", facing="rear"), "Bren at Asa: needs 7 on 2d6, +1 rear")


def test_a_parry_costs_one_blow():
    f = fight(character("Asa", "fighting-man", 4), man("Bren")).play(PARRY_AND_STRIKE)
    assert f.strikers().count("Asa at Bren") == 3


def test_a_man_with_one_blow_cannot_both_parry_and_strike():
    with pytest.raises(Refusal, match="1 blow"):
        fight(man("Asa"), man("Bren")).play(PARRY_AND_STRIKE)


def test_a_parry_meets_only_that_foes_next_blow():
    f = fight(man("Asa"), monster("Bren", 2))
    f.round(PARRY_ONLY, "Bren at Asa: needs 7 on 2d6, -2 parry", "Bren at Asa: needs 7 on 2d6")


def test_a_blow_that_is_parried_still_ends_invisibility():
    f = fight(man("Asa"), man("Bren"))
    f.impose("Bren", "invisible by a spell")
    assert f.play(PARRY_ONLY).misses() == ["Bren at Asa: needs 7 on 2d6, -2 parry"]
    assert f.conditions("Bren") == ()


def test_a_blow_that_is_parried_still_sets_off_the_powers_of_an_attack():
    flinch = {"name": "flinch", "when": "as it attacks", "at": "self", "condition": "nauseated"}
    f = fight(man("Asa"), man("Bren", powers=[flinch])).play(PARRY_ONLY)
    assert "-2 nauseated" in f.roll()


@pytest.mark.parametrize("weapon", ["sword", "spear"])
@pytest.mark.parametrize(("total", "swallows"), [(11, False), (12, True)])
def test_a_blow_that_gets_past_a_parry_is_read_as_any_other(weapon, total, swallows):
    f = fight(man("Asa", hp=20), man("Bren", weapon, powers=["swallow"]))
    f.play(PARRY_ONLY, ("Bren at Asa", total), ("Bren, damage to Asa", 1))
    assert ("swallowed" in f.conditions("Asa")) is swallows


def test_after_a_minor_parry_ones_own_first_blow_waits_for_the_foes():
    fight(two_men("sword"), man("Bren")).round(PARRY_AND_STRIKE, "Bren at Asa", "Asa at Bren")


def test_two_who_wait_on_each_other_strike_in_the_usual_order():
    f = fight(two_men("sword"), monster("Bren", "2-1"))
    f.round(PARRY_AND_STRIKE, order("Bren", "strike", "Asa", parry="Asa"), "Asa at Bren", "Bren at Asa")


def test_a_minus_is_spent_on_a_minor_parry():
    f = fight(character("Asa", "cleric", 6), man("Bren")).play(PARRY_AND_STRIKE)
    assert not any("Fighting Capability" in roll for roll in f.misses())


def test_a_hit_through_a_midi_parry_earns_no_riposte_but_the_speed_blow_stays():
    f = fight(man("Asa"), man("Bren", "spear"))
    f.round(PARRY_ONLY, ("Bren at Asa", 10), ("Bren, damage to Asa", 1), "Asa, speed blow at Bren")


def test_a_riposte_whose_target_has_fallen_is_lost():
    f = fight([man("Asa"), man("Cy")], [man("Bren", "spear", hp=1), man("Dan")])
    f.round(PARRY_ONLY, order("Dan", "wait"), "Bren at Asa", ("Cy at Bren", 7), ("Cy, damage to Bren", 1))


def test_a_major_parry_has_the_first_blow():
    f = fight(two_men("dagger"), man("Bren", "pike")).play(PARRY_AND_STRIKE)
    assert f.strikers() == [
        "Asa at Bren",
        "Bren at Asa",
        "Asa, riposte at Bren",
        *["Asa, speed blow at Bren"] * 2,
    ]


def test_a_major_parrier_with_no_blow_left_opens_with_a_speed_blow():
    f = fight(man("Asa", "dagger"), man("Bren", "pike"))
    speed = "Asa, speed blow at Bren"
    f.round(PARRY_ONLY, speed, "Bren at Asa", "Asa, riposte at Bren", speed)


@pytest.mark.parametrize("rules", ["man-to-man", "chainmail"])
@pytest.mark.parametrize(("weapon", "first"), [("pike", "Bren"), ("halberd", "Asa")])
def test_a_charging_pike_keeps_the_first_blow_from_a_major_parry(rules, weapon, first):
    f = fight(man("Bren", weapon), two_men("dagger"), rules=rules).play(PARRY_AND_STRIKE)
    assert f.roll().startswith(first)


@pytest.mark.parametrize(("dice", "weapon"), [(7, "spear"), (8, "bare hands"), (9, "spear")])
def test_exactly_the_unparried_number_disarms_the_foe(dice, weapon):
    f = fight(man("Asa"), man("Bren", "spear")).play(
        PARRY_ONLY, ("Bren at Asa: needs 8 on 2d6, -2 parry", dice)
    )
    assert (f.weapon("Bren"), f.weapon("Asa")) == (weapon, "sword")


def test_a_minor_parry_never_disarms():
    assert fight(man("Asa"), man("Bren")).play(PARRY_ONLY, ("Bren at Asa", 7)).weapon("Bren") == "sword"


def test_claws_cannot_be_disarmed():
    f = fight(man("Asa", "dagger"), monster("Bren", 1, weapon="flail", natural=True))
    assert f.play(PARRY_ONLY, ("Bren at Asa", 7)).weapon("Bren") == "natural"


def test_picking_up_a_weapon_costs_the_next_rounds_blows():
    f = fight(man("Asa"), man("Bren", "spear"))
    f.round(PARRY_ONLY, ("Bren at Asa", 8), "Asa, riposte at Bren")
    f.round(order("Asa", "strike", "Bren"), "Asa at Bren", "Asa, speed blow at Bren")
    assert "Bren at Asa: needs 8 on 2d6" in f.misses()


def test_drawing_a_spare_costs_the_rounds_blows():
    f = fight(man("Asa", spare="mace"), man("Bren")).round(order("Asa", "draw"), "Bren at Asa")
    assert "Asa at Bren: needs 8 on 2d6" in f.misses()


def test_a_man_with_no_weapon_strikes_as_a_dagger_at_minus_2_for_1d2_with_no_speed_blows():
    f = fight(man("Asa", "none"), man("Bren", "pike"))
    f.round("Bren at Asa", ("Asa at Bren: needs 6 on 2d6, -2 unarmed", 8), ("Asa, damage to Bren: 1d2", 2))


def test_chainmails_minor_parry_gives_up_every_blow():
    f = fight(character("Asa", "fighting-man", 4), man("Bren"), rules="chainmail")
    with pytest.raises(Refusal, match="paid for in blows"):
        f.play(PARRY_AND_STRIKE)


def test_chainmail_allows_one_parry():
    f = fight(
        character("Asa", "fighting-man", 4), [man("Bren", "spear"), man("Cy", "spear")], rules="chainmail"
    )
    with pytest.raises(Refusal, match="one parry"):
        f.order("Asa", "strike", [], parry=["Bren", "Cy"])


def test_a_chainmail_defender_4_classes_lighter_has_the_first_blow_or_the_parry():
    sides = man("Bren", "flail"), man("Asa", "mace")
    speed = "Asa, speed blow at Bren"
    fight(*sides, rules="chainmail").round("Asa at Bren", "Bren at Asa", speed)
    fight(*sides, rules="chainmail").round(PARRY_ONLY, "Bren at Asa", "Asa, riposte at Bren", speed)


def test_chainmails_major_parry_strikes_first_and_parries_with_its_second_blow():
    f = fight(man("Bren", "halberd"), man("Asa", "dagger"), rules="chainmail")
    f.round(PARRY_AND_STRIKE, "Asa at Bren", "Bren at Asa", "Asa, riposte at Bren", "Asa, speed blow at Bren")


@pytest.mark.parametrize(("foes", "number"), [("flail", 7), ("pike", 8)])
def test_under_chainmail_exactly_the_number_breaks_the_parriers_weapon_for_good(foes, number):
    f = fight(man("Bren", foes), man("Asa", "mace"), rules="chainmail").round(
        PARRY_ONLY, ("Bren at Asa", number)
    )
    assert (f.weapon("Asa"), f.weapon("Bren")) == ("bare hands", foes)
    with pytest.raises(Refusal, match="no other weapon"):
        f.play(order("Asa", "draw"))


def parried(asa, foes, tactic, **keys) -> int:
    return sum("parry" in roll for roll in fight(side(asa, parry=tactic), foes, **keys).misses())


def test_never_parries_nobody():
    assert parried(character("Asa", "fighting-man", 4), man("Bren", "spear"), "never") == 0


@pytest.mark.parametrize(("level", "parries"), [(1, 0), (2, 1), (3, 2), (8, 3)])
def test_always_parries_every_foe_that_it_can_but_keeps_one_blow(level, parries):
    foes = [man("Bren"), man("Cy"), man("Dan"), man("Eli", "dagger")]
    assert parried(character("Asa", "fighting-man", level), foes, "always") == parries


def test_sensible_keeps_a_good_blow_rather_than_parry_a_poor_one():
    """The blow lands 21 times in 36; the parry would spare 3."""
    assert parried(man("Asa", armour="plate", shield=True), man("Bren"), "sensible") == 0


def test_sensible_gives_up_a_poor_blow_to_parry_a_good_one():
    """The blow lands 3 times in 36; the parry spares 11."""
    bren = man("Bren", armour="plate", shield=True)
    rolls = fight(side(man("Asa"), man("Cy"), parry="sensible"), bren).misses()
    assert sum("parry" in roll for roll in rolls) == 1


def test_under_chainmail_a_defender_four_classes_lighter_has_the_first_blow_or_a_parry():
    def first(*orders):
        f = fight(man("Asa", "flail"), man("Bren", "mace"), rules="chainmail")
        return f.play(*orders).roll().partition(":")[0]

    assert (first(), first(order("Bren", parry="Asa"))) == ("Bren at Asa", "Asa at Bren")
