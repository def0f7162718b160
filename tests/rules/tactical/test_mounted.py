"""Riders, their horses, and the footmen who face them."""

import pytest

from firstblow import Refusal

from support import fight, man, order, side, zones

HORSE = "Asa's light horse"


def rider(weapon: str = "sword", mount: str = "light horse", **keys) -> dict:
    return man("Asa", weapon, mount=mount, **keys)


def test_a_rider_has_plus_2_and_then_plus_1_and_the_footman_minus_1():
    f = fight(rider(mount="mule"), man("Bren"))
    reply = "Bren at Asa: needs 7 on 2d6, -1 against a rider"
    f.round("Asa at Bren: needs 7 on 2d6, +2 mounted", reply)
    f.round("Asa at Bren: needs 7 on 2d6, +1 mounted", reply)


def test_rider_against_rider_has_no_modifier_and_no_horses_blows():
    f = fight(rider(), man("Bren", mount="heavy horse"))
    for _ in range(2):
        f.round("Asa at Bren: needs 7 on 2d6", "Bren at Asa: needs 7 on 2d6")


@pytest.mark.parametrize(("mount", "numbers"), [("light", [8]), ("medium", [8, 8]), ("heavy", [7, 7])])
@pytest.mark.parametrize("weapon", ["sword", "pike"])
def test_from_the_second_round_the_horse_strikes_as_a_mace_or_flail(mount, numbers, weapon):
    f, horse = fight(rider(mount=f"{mount} horse"), man("Bren", weapon)), f"Asa's {mount} horse"
    assert not any(roll.startswith(horse) for roll in f.misses())
    assert [roll for roll in f.misses() if roll.startswith(horse)] == [
        f"{horse} at Bren: needs {number} on 2d6" for number in numbers
    ]


def test_a_blow_at_the_horse_uses_its_column_with_no_minus_and_earns_no_speed_blow():
    f = fight(rider("dagger", "heavy horse"), side(man("Bren", "dagger"), against_riders="horse"))
    f.round("Asa at Bren", "Bren at Asa's heavy horse: needs 8 on 2d6")


def test_whoever_closes_with_the_horse_is_in_melee_with_its_rider():
    f = fight(side(man("Bren"), against_riders="horse"), rider(missile="horsebow"))
    with pytest.raises(Refusal, match="in melee"):
        f.play(order("Asa", "shoot", "Bren"))
    f.play(order("Asa", "flee"), "Bren, parting blow at Asa")


def unhorsed(fall: int, **keys):
    f = fight(man("Bren"), rider(**keys))
    return f.play(order("Bren", unhorse=True), ("Bren at Asa", 12), ("Asa falls: 1d6", fall))


def test_unhorsing_takes_no_minus_and_does_no_damage():
    f = fight(man("Bren"), rider())
    f.play(order("Bren", unhorse=True), ("Bren at Asa: needs 7 on 2d6", 7), ("Asa falls", 1))
    assert (f.hp("Asa"), f.combatants["Asa"].mounted) == (20, False)


def test_a_speed_blow_goes_on_trying_to_unhorse():
    f = fight(man("Bren"), rider("lance"))
    f.play(order("Bren", unhorse=True), "Asa at Bren", "Bren at Asa")
    f.play(("Bren, speed blow at Asa: needs 7 on 2d6", 7), ("Asa falls", 1))


def test_only_a_footman_can_unhorse():
    with pytest.raises(Refusal, match="only a footman"):
        fight(man("Bren", mount="mule"), rider()).order("Bren", unhorse=True)


@pytest.mark.parametrize(("fall", "rounds"), [(3, 1), (4, 1), (5, 1), (6, 3)])
def test_the_fall_stuns_for_one_round_or_three_and_the_starred_numbers_apply(fall, rounds):
    f = unhorsed(fall, armour="plate")
    for _ in range(rounds):
        f.round("Bren at Asa: needs 7 on 2d6")
    f.round("Bren at Asa: needs 10 on 2d6", "Asa at Bren: needs 7 on 2d6")


@pytest.mark.parametrize("fall", [1, 2])
def test_a_fall_of_1_or_2_does_not_stun(fall):
    unhorsed(fall).round("Asa at Bren: needs 7 on 2d6")


def test_remounting_costs_the_rounds_blows():
    f = unhorsed(1).round("Asa at Bren")
    f.round(order("Asa", "mount"), "Bren at Asa: needs 7 on 2d6, -1 against a rider")
    assert f.combatants["Asa"].mounted


def test_a_lance_on_foot_is_a_spear():
    f = fight(rider("lance"), man("Bren")).play(order("Asa", "dismount"))
    f.misses()
    assert "Asa at Bren: needs 8 on 2d6" in f.misses()


def test_a_slain_horse_throws_its_rider():
    f = fight(side(man("Bren"), against_riders="horse"), rider())
    f.set_hp(HORSE, 1)
    f.play((f"Bren at {HORSE}", 8), (f"Bren, damage to {HORSE}", 1), ("Asa falls", 6))
    assert "stunned" in f.conditions("Asa")


def test_a_horse_whose_rider_is_slain_bolts():
    f = fight(man("Bren"), rider(hp=1)).round(("Bren at Asa", 8), ("Bren, damage to Asa", 1))
    assert (f.status(HORSE), f.winner) == ("fled", "Blue")


def test_a_rider_moves_at_his_horses_pace():
    f = fight(rider(), side(man("Bren"), zone="far"), zone=zones(240))
    assert f.roll().startswith("Asa at Bren")
    assert f.combatants[HORSE].zone == "far"


def test_footmen_may_be_told_to_unhorse():
    assert fight(side(man("Bren"), against_riders="unhorse"), rider()).roll() == "Bren at Asa: needs 7 on 2d6"


def test_a_horse_is_taken_with_a_rider_who_surrenders():
    assert fight(rider(), man("Bren")).round(order("Asa", "surrender")).status(HORSE) == "surrendered"


def test_mounts_do_not_count_towards_morale():
    f = fight(man("Bren"), [rider(), man("Cy", mount="mule"), man("Di", mount="mule")], morale=True)
    f.set_hp("Cy", 0)
    assert f.play("Bren at Asa", "Asa at Bren", "Di at Bren").roll().startswith("Red, morale")


@pytest.mark.parametrize(("action", "why"), [("mount", "mounted already"), ("stand", "standing already")])
def test_a_rider_cannot_mount_or_stand_up(action, why):
    with pytest.raises(Refusal, match=why):
        fight(rider(), man("Bren")).order("Asa", action)


def test_a_wounded_horse_is_spooked_only_under_dcc():
    f = fight(man("Asa", mount="light horse"), man("Bren"))
    f.set_hp("Asa's light horse", 1, max_hp=10)
    assert f.strikers() == ["Asa at Bren", "Bren at Asa"]
