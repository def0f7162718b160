"""Special attacks and defences."""

import pytest

from firstblow import Refusal

from support import beast, character, fight, man, order, side, zones

VETERAN = character("Asa", "fighting-man", 1, "dagger")


def touched(kind, victim=VETERAN, rules="odd"):
    name = kind.capitalize()
    f = fight(beast(kind), victim, rules=rules, sweep=False)
    return f.play((f"{name} at Asa", 12 if rules == "man-to-man" else 20), (f"{name}, damage to Asa", 2))


@pytest.mark.parametrize(
    ("kind", "rules", "save", "number", "status"),
    [
        ("wyvern", "odd", "poison: needs 12 on 1d20", 12, "dead"),
        ("wyvern", "man-to-man", "poison: needs 8 on 2d6", 8, "dead"),
        ("ghoul", "odd", "ghoul paralysis: needs 13 on 1d20", 13, "paralysed"),
        ("ghoul", "bx", "ghoul paralysis: needs 14 on 1d20", 14, "paralysed"),
        ("ghoul", "man-to-man", "ghoul paralysis: needs 9 on 2d6", 9, "paralysed"),
        ("cockatrice", "odd", "petrify: needs 14 on 1d20", 14, "petrified"),
    ],
)
def test_a_hit_poisons_paralyses_or_petrifies_unless_he_saves(kind, rules, save, number, status):
    roll = f"Asa saves against {save}"
    assert touched(kind, rules=rules).play((roll, number)).status("Asa") == "fighting"
    f = touched(kind, rules=rules).play((roll, number - 1))
    assert (f.status("Asa"), f.winner) == (status, "Blue")


def test_a_miss_brings_no_save():
    fight(beast("wyvern"), VETERAN, rules="odd").round("Wyvern at Asa", "Asa at Wyvern")


def test_elves_are_proof_against_ghouls():
    touched("ghoul", beast("elf", name="Asa")).round("Asa at Ghoul")


def test_the_undead_are_proof_against_poison():
    touched("wyvern", beast("zombie", name="Asa")).round("Asa at Wyvern")


def test_a_gaze_falls_on_all_in_melee_with_it():
    f = fight([VETERAN, man("Cy"), man("Dan")], beast("basilisk"), rules="odd")
    f.round(
        order("Dan", "wait"),
        *["Asa at Basilisk", "Cy at Basilisk"],
        *[("Asa saves against petrify", 14), ("Cy saves against petrify", 13)],
        "Basilisk at Asa",
    )
    assert f.status("Cy") == "petrified"


def test_a_drained_level_takes_its_share_of_hit_points_and_its_skill():
    f = touched("wight", character("Asa", "fighting-man", 4, "silver sword", hp=22))
    assert f.hp("Asa") == 15
    f.round("Asa at Wight: needs 14 on 1d20")


def test_a_spectre_drains_two_levels_and_losing_the_last_is_death():
    assert touched("spectre", VETERAN | {"level": 3}).hp("Asa") == 6
    assert touched("spectre", VETERAN | {"level": 2}).status("Asa") == "dead"


def test_a_dragon_breathes_on_7_for_its_hit_points_and_a_save_halves_it():
    f = fight(beast("dragon", hp=13), [VETERAN, man("Cy")], rules="odd")
    f.play(
        ("Dragon breathes: needs 7 on 2d6", 7),
        ("Asa saves against dragon breath: needs 15 on 1d20", 15),
        ("Cy saves against dragon breath", 14),
    )
    assert (f.hp("Asa"), f.hp("Cy")) == (14, 7)


def test_under_7_it_bites():
    fight(beast("dragon"), VETERAN, rules="odd").round(
        ("Dragon breathes", 6), "Dragon at Asa", "Asa at Dragon"
    )


def test_it_has_three_breaths():
    f = fight(beast("dragon", hp=2), VETERAN, rules="odd")
    for _ in range(3):
        f.round(("Dragon breathes", 12), "Asa saves against dragon breath", "Asa at Dragon")
    f.round("Dragon at Asa", "Asa at Dragon")


@pytest.mark.parametrize(("rules", "left"), [("odd", 10), ("bx", 14)])
def test_wounds_weaken_the_breath_only_in_bx(rules, left):
    f = fight(VETERAN, beast("dragon", hp=10), rules=rules)
    f.play(("Asa at Dragon", 20), ("Asa, damage to Dragon", 4))
    f.play(*[("Dragon breathes", 7)] * (rules != "bx"))  # where its first breath needs no roll
    assert f.play("Asa saves against dragon breath").hp("Asa") == left


def test_a_breath_does_not_reach_past_its_range():
    f = fight(beast("dragon"), side(VETERAN, zone="far"), rules="odd", zone=zones(91))
    assert f.roll().startswith("Dragon at Asa")


def test_a_chimeras_fire_is_three_dice_rolled_once_for_all():
    f = fight(beast("chimera"), [VETERAN, man("Cy")], rules="odd").play(("Chimera breathes", 7))
    f.play(("Chimera, damage (fiery breath): 3d6", 10), "Asa saves against fiery breath")
    assert f.play("Cy saves against fiery breath").hp("Cy") == f.hp("Asa") == 10


def test_a_troll_regains_3_a_round_from_the_third_up_to_its_full_hit_points():
    f = fight(VETERAN, beast("troll"), rules="odd").play(("Asa at Troll", 20), ("Asa, damage to Troll", 5))
    assert [f.misses() and f.hp("Troll") for _ in range(5)] == [15, 15, 18, 20, 20]


def test_one_that_only_regenerates_stays_slain():
    f = fight(VETERAN, [{"name": "Troll", "hd": 6, "hp": 1, "regenerates": 3}, man("Cy")], rules="odd")
    f.play(("Asa at Troll", 20), ("Asa, damage to Troll", 5))
    assert [f.misses() and f.hp("Troll") for _ in range(4)] == [0] * 4


@pytest.mark.parametrize(
    ("kind", "weapon", "harmed"),
    [
        ("werewolf", "sword", False),
        ("werewolf", "silver sword", True),
        ("werewolf", "sword +1", True),
        ("gargoyle", "silver sword", False),
        ("gargoyle", "sword +1", True),
    ],
)
@pytest.mark.parametrize("rules", ["man-to-man", "odd"])
def test_some_are_harmed_only_by_silver_or_magic(kind, weapon, harmed, rules):
    assert fight(man("Asa", weapon), beast(kind), rules=rules).roll().startswith("Asa") == harmed


def test_claws_are_ordinary_weapons():
    f = fight(beast("troll"), beast("gargoyle")).round("Gargoyle at Troll")
    assert "Troll's attack cannot harm Gargoyle." in f.log


def test_a_mummy_takes_half_damage():
    f = fight(man("Asa", "sword +1"), beast("mummy")).play(("Asa at Mummy", 12), ("Asa, damage to Mummy", 6))
    assert f.hp("Mummy") == 17


def test_a_drained_level_takes_its_share_of_the_full_hit_points_too():
    assert touched("wight", VETERAN | {"level": 4, "hp": 22}).combatants["Asa"].max_hp == 17


def test_a_troll_that_has_healed_waits_two_rounds_again():
    f = fight(VETERAN, beast("troll"), rules="odd")
    for _ in range(2):
        f.play(("Asa at Troll", 20), ("Asa, damage to Troll", 3))
        assert [f.misses() and f.hp("Troll") for _ in range(3)] == [17, 17, 20]


def test_a_fourth_breath_cannot_be_ordered():
    f = fight(beast("dragon", hp=2), VETERAN, rules="odd")
    for _ in range(3):
        f.play(("Dragon breathes", 12)).misses()
    with pytest.raises(Refusal, match="no breath"):
        f.order("Dragon", "breathe", "Asa")


def test_a_shot_does_not_carry_the_effect_of_a_touch():
    f = fight(beast("medusa", missile="short bow"), side(VETERAN, zone="far"), rules="odd", zone=zones(150))
    f.round(("Medusa shoots at Asa", 20), ("Medusa, damage to Asa", 1))


def test_a_fall_that_nobody_deals_is_its_dice_so_many_times():
    f = fight(VETERAN, man("Bren"))
    f.inflict("Asa", "pit", times=3)
    assert f.play(("Asa, damage (pit): 3d6", 11)).hp("Asa") == 9


def test_a_dragon_that_cannot_act_does_not_roll_to_breathe():
    f = fight(VETERAN, beast("dragon"), rules="odd")
    f.impose("Dragon", "stunned", rounds=1)
    f.round("Asa at Dragon")


def with_power(**cue):
    return man("Asa", powers=[{"name": "dazzle", "when": "on a hit", "condition": "blinded", **cue}])


@pytest.mark.parametrize(
    ("rules", "natural", "works"),
    [("odd", 17, False), ("odd", 18, True), ("man-to-man", 11, False), ("man-to-man", 12, True)],
)
def test_on_2d6_only_the_best_roll_is_as_good_as_a_natural_18(rules, natural, works):
    f = fight(with_power(on_natural=18), man("Bren"), rules=rules)
    f.play(("Asa at Bren", natural), ("Asa, damage to Bren", 1))
    assert ("blinded" in f.conditions("Bren")) == works


@pytest.mark.parametrize(("foe", "works"), [(beast("unicorn", name="Bren"), True), (man("Bren"), False)])
def test_a_power_against_a_charge_needs_a_foe_who_charges(foe, works):
    f = fight(foe, with_power(against_charge=True), rules="odd", sweep=False)
    while f.roll().startswith("Bren"):
        f.answer(False)
    f.play(("Asa at Bren", 20), ("Asa, damage to Bren", 1))
    assert ("blinded" in f.conditions("Bren")) == works
