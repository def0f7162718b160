"""The alternative system, its B/X descendant, and simple attacks."""

import pytest

from firstblow import Refusal

from support import beast, character, fight, man, monster, order, side


def attacks(striker, foe, **keys) -> list[str]:
    return fight(striker, side(foe, surprised=True), surprise_drops=False, **keys).misses()


def test_a_d20_hits_on_the_number_for_1d6_whatever_the_weapon():
    f = fight(man("Asa", "dagger"), man("Bren", "two-handed sword"), rules="odd")
    f.round(("Asa at Bren: needs 10 on 1d20", 9), ("Bren at Asa", 10), ("Bren, damage to Asa: 1d6", 5))
    assert (f.hp("Asa"), f.hp("Bren")) == (15, 20)


@pytest.mark.parametrize(("ac", "number"), [(-1, 20), (10, 9)])
def test_the_matrix_runs_on_past_its_ends(ac, number):
    assert attacks(man("Asa"), man("Bren", ac=ac), rules="odd") == [f"Asa at Bren: needs {number} on 1d20"]


@pytest.mark.parametrize("rules", ["odd", "bx", "odd-2d6"])
def test_only_man_to_man_has_parries(rules):
    with pytest.raises(Refusal, match="cannot parry"):
        fight(man("Asa"), man("Bren"), rules=rules).order("Asa", "strike", [], parry="Bren")


@pytest.mark.parametrize(
    ("striker", "hd", "options", "count"),
    [
        (character("Asa", "fighting-man", 5), 1, {}, 5),
        (character("Asa", "fighting-man", 5), "1-1", {}, 5),
        (character("Asa", "fighting-man", 5), "1+1", {}, 1),
        (character("Asa", "fighting-man", 5), "1+1", {"sweep_foes": "1+1"}, 5),
        (character("Asa", "fighting-man", 5), 1, {"sweep": False}, 1),
        (character("Asa", "cleric", 5), 1, {}, 1),
        (monster("Thing", "6+3"), 1, {}, 6),
        (monster("Thing", "6+3"), 2, {}, 1),
        (monster("Thing", "1/2"), 1, {}, 1),
    ],
)
def test_the_sweep_is_an_attack_a_level_or_hit_die_at_foes_of_1_hit_die(striker, hd, options, count):
    assert len(attacks(striker, monster("Foe", hd), rules="odd", **options)) == count


def test_a_sweep_goes_on_to_the_next_weak_foe_and_not_to_a_strong_one():
    foes = side(man("Bren", hp=1), monster("Thing", 3), man("Cy"), surprised=True)
    f = fight(character("Asa", "fighting-man", 2), foes, rules="odd")
    f.round(("Asa at Bren", 20), ("Asa, damage to Bren", 1), "Asa at Cy")


def test_a_d20_blow_from_the_rear_has_plus_2_and_no_reply():
    f = fight(man("Asa"), man("Bren"), rules="odd")
    f.round(order("Asa", facing="rear"), "Asa at Bren: needs 10 on 1d20, +2 rear")


def test_bx_makes_the_listed_attacks_with_their_own_damage_and_has_no_sweep():
    f = fight(beast("troll"), side(man("Bren"), surprised=True), rules="bx")
    hit = ("Troll at Bren", 20)
    f.round(
        *[step for dice in ("1d6", "1d6", "1d10") for step in (hit, (f"Troll, damage to Bren: {dice}", 1))]
    )


def test_bx_uses_a_printed_thac0():
    assert attacks(monster("Thing", 1, thac0=15), man("Bren", ac=4), rules="bx") == [
        "Thing at Bren: needs 11 on 1d20"
    ]


def test_in_bx_a_20_always_hits_and_a_1_always_misses():
    f = fight(monster("Asa", 1), monster("Bren", 30, ac=-9), rules="bx")
    f.round(("Asa at Bren", 20), ("Asa, damage to Bren", 1), ("Bren at Asa", 1))


def test_in_odd_the_naturals_count_for_nothing():
    f = fight(monster("Asa", 2), monster("Bren", 30, ac=-9), rules="odd")
    f.round(("Asa at Bren", 20), ("Bren at Asa", 1), ("Bren, damage to Asa", 1))


def test_strength_counts_in_bx_and_not_in_odd():
    strong = character("Asa", "fighter", 1, abilities={"strength": 16})
    f = fight(strong, man("Bren"), rules="bx")
    f.play(("Asa at Bren: needs 10 on 1d20, +2 Strength", 8), ("Asa, damage to Bren: 1d6, +2 Strength", 1))
    assert fight(strong, man("Bren"), rules="odd").roll() == "Asa at Bren: needs 10 on 1d20"


def test_weapon_damage_is_an_option():
    f = fight(man("Asa"), man("Bren"), rules="bx", weapon_damage=True)
    f.play(("Asa at Bren", 20), ("Asa, damage to Bren: 1d8", 8))


def test_a_simple_attack_at_plus_2_against_ac_6_misses_on_9_and_hits_on_8_and_logs_its_bonus_once():
    f = fight(character("Asa", "fighting-man", 4), man("Bren", ac=6), rules="odd-2d6")
    attack = "Asa at Bren: needs 6 or less on 2d6, -2 level"
    f.round((attack, 9), "Bren at Asa")
    f.round((attack, 8), ("Asa, damage to Bren: 1d6", 3), "Bren at Asa")
    assert [line for line in f.log if line.startswith("Asa at")] == [
        "Asa at Bren: needs 6 or less on 2d6; rolled 9, -2 level = 7: miss.",
        "Asa at Bren: needs 6 or less on 2d6; rolled 8, -2 level = 6: hit.",
    ]


def test_a_d20_bonus_is_counted_and_logged_once():
    f = fight(man("Asa", attack=3), man("Bren", ac=4), rules="odd")
    f.round(("Asa at Bren", 11), "Bren at Asa").play(("Asa at Bren", 12))
    assert [line for line in f.log if line.startswith("Asa at")] == [
        "Asa at Bren: needs 15 on 1d20; rolled 11, +3 attack = 14: miss.",
        "Asa at Bren: needs 15 on 1d20; rolled 12, +3 attack = 15: hit.",
    ]


@pytest.mark.parametrize("striker", [beast("hydra"), character("Asa", "fighting-man", 8)])
def test_there_is_one_simple_attack_a_round(striker):
    assert len(attacks(striker, man("Bren"), rules="odd-2d6")) == 1
