"""The specials of the B/X bestiary. Each expected figure is from the creature's page of the SRD."""

import pytest

import firstblow
from firstblow import Refusal
from firstblow.packs.loader import load_pack

from support import Decision, beast, character, fight, fight_file, monster, order, say, side

ASA = character("Asa", "fighter", 1, hp=90)
CY = ASA | {"name": "Cy"}
MAGE = character("Asa", "magic-user", 5, "dagger", hp=90, line="front", spells=[])
LOG = monster("Log", 1, conditions=["blinded"])  # it keeps a fight going, and does nothing


def foe(kind, **keys):
    return beast(kind, **{"name": "Foe", "hp": 40, **keys})


def attacked_by(kind, party=ASA, **keys):
    return fight(foe(kind, **keys), party, rules="bx")


def attacking(kind, party=ASA, **keys):
    return fight(party, foe(kind, **keys), rules="bx")


def hit(points, who="Foe", whom="Asa", face=17):
    return (f"{who} at {whom}", face), (f"{who}, damage to {whom}", points)


def blow(points, face=20):
    return hit(points, "Asa", "Foe", face)


def cast(spell, *targets, who="Asa"):
    return Decision(f"\n  {who} ", lambda f: f.cast(who, spell, list(targets)))


def test_a_power_may_be_like_another_with_its_own_figures():
    hug = {"like": "hug", "damage": "1d4"}
    f = attacked_by("lion", powers=[hug]).play(*hit(2), *hit(2), ("Foe, damage (hug): 1d4", 3))
    assert f.hp("Asa") == 81  # each claw does 1d4+1


@pytest.mark.parametrize(
    ("power", "cause"),
    [
        ({"like": "hugg"}, 'did you mean "hug"'),
        ({"damage": "1d6"}, '"when" is missing'),
        ({"when": "on a hit", "holds": {}}, 'a hold needs a "condition"'),
        ({"like": "hug", "along_with": ["nope"]}, "nope"),
    ],
)
def test_one_that_is_wrongly_written_is_refused(power, cause):
    with pytest.raises(Refusal) as refusal:
        attacked_by("lion", powers=[power])
    assert cause.lower() in str(refusal.value).lower()


def test_a_house_pack_that_removes_the_wolf_keeps_the_vampire(tmp_path):
    (path := tmp_path / "house.toml").write_text(
        'parent = "bx"\nremove = ["creatures.wolf", "creatures.red dragon"]'
    )
    assert load_pack(str(path)).data.creatures["vampire"].powers == ["charming gaze"]


# Blows.


@pytest.mark.parametrize(
    "bear", ["black bear", "cave bear", "grizzly bear", "polar bear", "owl bear", "werebear"]
)
def test_a_bear_hugs_when_both_claws_hit(bear):
    assert attacked_by(bear).play(*hit(2), *hit(2), ("Foe, damage (hug): 2d8", 9)).hp("Asa") == 77
    attacked_by(bear).round("Foe at Asa", *hit(2), *hit(2), *["Asa at Foe"] * (bear != "werebear"))


@pytest.mark.parametrize("kind", ["elephant", "mastodon", "rhinoceros", "woolly rhinoceros", "triceratops"])
def test_a_charge_does_double_damage(kind):
    assert attacked_by(kind).play(*hit(4)).hp("Asa") == 82


def test_one_that_is_in_melee_cannot_charge():
    f = fight([ASA, CY], side(foe("gorgon"), targeting="weakest"), rules="bx")
    f.set_hp("Cy", 80)
    f.play(order("Cy", "wait"), "Asa at Foe", "Foe breathes", *hit(4, whom="Cy"))
    assert f.hp("Cy") == 76


@pytest.mark.parametrize(("weapon", "left"), [("spear", 30), ("pole arm", 30), ("sword", 35)])
def test_a_set_spear_does_double_damage_to_a_charger(weapon, left):
    f = attacked_by("rhinoceros", ASA | {"weapon": weapon}).round("Foe at Asa", *blow(5))
    assert f.hp("Foe") == left
    assert f.round("Foe, the chance of trample", "Foe at Asa", *blow(5)).hp("Foe") == left - 5


@pytest.mark.parametrize(
    ("kind", "dice"),
    [("elephant", "4d8"), ("woolly rhinoceros", "2d12"), ("stegosaurus", "2d8"), ("titanothere", "3d8")],
)
def test_a_trample_comes_three_times_in_four_at_plus_four(kind, dice):
    f = attacking(kind).play("Asa at Foe", ("Foe, the chance of trample: needs 3 or less on 1d4", 3))
    assert f.roll().endswith("+4 against the man sized")
    f.round(("Foe at Asa", 17), (f"Foe, damage to Asa: {dice}", 8))


def test_a_herd_of_twenty_stampedes():
    herd = beast("wild horse", name="Horse", count=20)
    f = fight(ASA, herd, rules="bx").play("Asa at Horse 1", ("Horse 1, the chance of stampede", 1))
    f.play(("Horse 1 at Asa", 17), ("Horse 1, damage to Asa: 1d20", 8))
    fight(ASA, herd | {"count": 19}, rules="bx").play("Asa at Horse 1", "Horse 1 at Asa")


@pytest.mark.parametrize(("conditions", "left"), [(["surprised"], 86), ([], 88)])
def test_a_swoop_does_double_damage_to_the_surprised(conditions, left):
    f = attacked_by("hawk")
    for each in conditions:
        f.impose("Asa", each, rounds=1)
    assert f.play(*hit(2)).hp("Asa") == left


def test_a_scorpion_stings_at_plus_two_when_a_claw_has_hit():
    f = attacked_by("giant scorpion").play(*hit(1))
    assert "+2" not in f.roll()
    assert f.play("Foe at Asa").roll().endswith("+2 against the grabbed")


@pytest.mark.parametrize(("victim", "rages"), [(ASA, True), (beast("wolf", name="Asa"), False)])
def test_a_berserker_has_plus_two_only_against_men_and_their_like(victim, rages):
    assert ("+2" in attacked_by("berserker", victim).roll()) is rages


def test_a_hydra_loses_a_head_for_each_8_points():
    f = attacking("five-headed hydra", ASA | {"damage": "1d8"}).round(*blow(7), *["Foe at Asa"] * 5)
    f.round(*blow(1), *["Foe at Asa"] * 4)


def test_a_chameleons_tail_costs_its_victim_the_round():
    attacked_by("horned chameleon").round("Foe at Asa", "Foe at Asa", ("Foe at Asa", 17))


def test_rats_bite_once_for_a_pack_and_may_pull_their_foe_down():
    f = fight(beast("rat", count=12), ASA, rules="bx")
    f.play(*hit(3, "Rat 1"), ("Asa saves against engulf: needs 12 on 1d20", 11))
    f.round(("Rat 1, the chance of disease: needs 1 or less on 1d20", 2), "Rat 2 at Asa")
    f.round("Rat 1 at Asa", "Rat 2 at Asa", "Asa at Rat 1")


def test_one_bite_in_twenty_of_a_giant_rat_may_bring_disease():
    f = attacked_by("giant rat").play(*hit(1), ("Foe, the chance of disease", 1), "Asa saves against disease")
    assert f.conditions("Asa") == ("diseased",)


@pytest.mark.parametrize(
    ("kind", "victim", "more"),
    [
        ("earth elemental", ASA, True),
        ("earth elemental", ASA | {"conditions": ["flying"]}, False),
        ("air elemental", beast("griffon", name="Asa", hp=90), True),
        ("fire elemental", beast("frost giant", name="Asa", hp=90), True),
        ("fire elemental", ASA, False),
        ("water elemental", ASA | {"conditions": ["in water"]}, True),
    ],
)
def test_an_elemental_does_1d8_more_to_its_own_prey(kind, victim, more):
    f = fight(foe(kind), [victim, CY | {"weapon": "magic sword", "level": 2}], rules="bx").play(*hit(2))
    assert (f.roll() == "Foe, damage (elemental force): 1d8") is more


def test_an_air_elemental_sweeps_aside_those_under_2_hit_dice():
    f = attacked_by("air elemental").play(("Asa saves against whirlwind: needs 12 on 1d20", 11))
    assert f.conditions("Asa") == ("swept aside",)


# Holds.


@pytest.mark.parametrize(
    ("kind", "dice"), [("stirge", "1d3"), ("giant leech", "1d6"), ("giant weasel", "2d4")]
)
def test_a_bloodsucker_drains_each_round_with_no_roll_until_it_dies(kind, dice):
    f = fight([foe(kind, hp=1), LOG], ASA, rules="bx").round(*hit(2), "Asa at Foe")
    f.round((f"Foe, damage (blood drain): {dice}", 3), *blow(1))
    assert (f.hp("Asa"), f.conditions("Asa")) == (85, ())


def test_each_of_two_stirges_has_its_own_hold():
    f = fight(beast("stirge", count=2, hp=1), ASA, rules="bx")
    f.round(*hit(1, "Stirge 1"), *hit(1, "Stirge 2"), *hit(1, "Asa", "Stirge 1"))
    assert f.conditions("Asa") == ("losing blood",)
    f.round(("Stirge 2, damage (blood drain)", 2), "Asa at Stirge 2")


def test_a_stirge_has_plus_two_only_on_its_first_attack():
    f = attacked_by("stirge")
    assert "+2 diving" in f.roll()
    assert "+2" not in f.round("Foe at Asa", "Asa at Foe").roll()


def test_the_referee_frees_a_victim_by_lifting_its_condition():
    f = attacked_by("giant leech").play(*hit(2))
    f.lift("Asa", "losing blood")
    f.round("Asa at Foe").round("Foe at Asa", "Asa at Foe")


def test_a_python_squeezes_at_once_and_in_each_round():
    f = attacked_by("rock python").round(*hit(1), ("Foe, damage (constrict): 2d4", 5), "Asa at Foe")
    assert f.play(("Foe, damage (constrict): 2d4", 6)).hp("Asa") == 78


def test_each_tentacle_squeezes_and_hinders_until_it_is_severed():
    f = attacked_by("giant octopus").play(*hit(1), *hit(1), *["Foe at Asa"] * 7)
    assert f.roll().endswith("-2 entangled")
    f.round(*blow(5)).play(("Foe, damage (tentacles): 2d3", 4), *["Foe at Asa"] * 7).round(*blow(6))
    f.play(
        ("Foe, damage (tentacles): 1d3", 2),
        *["Foe at Asa"] * 6,
        ("Foe at Asa", 17),
        ("Foe, damage to Asa: 1d6", 1),
    )
    assert f.roll().endswith("-1 entangled")


def test_a_squids_tentacle_squeezes_for_1d4():
    attacked_by("giant squid").round(*hit(1), *["Foe at Asa"] * 10, "Asa at Foe").play(
        ("Foe, damage (tentacles): 1d4", 4)
    )


def test_a_rhagodessa_bites_with_no_roll_whom_its_sucker_holds():
    f = attacked_by("rhagodessa").round(("Foe at Asa", 17), "Foe at Asa", "Asa at Foe")
    f.round(("Foe, damage (sucker): 2d8", 9), "Asa at Foe")


HALFLING = character("Asa", "halfling", 1, hp=90, ac=0)


@pytest.mark.parametrize(
    ("kind", "victim", "face", "belly"),
    [
        ("purple worm", ASA | {"ac": 0}, 13, "3d6"),  # it needs 9
        ("purple worm", ASA | {"ac": 0}, 12, ""),
        ("purple worm", beast("ogre", name="Asa", hp=90), 20, ""),
        ("sperm whale", ASA | {"ac": 0}, 9, "3d6"),  # it needs 5
        ("caecilia", ASA, 19, "1d8"),
        ("caecilia", ASA, 18, ""),
        ("giant toad", HALFLING, 20, "1d6"),
        ("giant toad", ASA, 20, ""),
        ("killer whale", HALFLING, 20, "1d6"),
    ],
)
def test_who_is_swallowed_and_what_the_belly_does(kind, victim, face, belly):
    f = attacked_by(kind, victim).play(*hit(3, face=face))
    assert ("swallowed" in f.conditions("Asa")) is bool(belly)
    if belly:
        assert f.roll().startswith("Asa at Foe")
        assert "-4 swallowed" in f.roll()
        f.round("Asa at Foe").play((f"Foe, damage (swallow): {belly}", 3))


def test_the_swallowed_need_a_blade_and_come_out_when_it_dies():
    cleric = ASA | {"weapon": "mace", "spare": "dagger"}
    f = fight([foe("caecilia", hp=1), LOG], [cleric, CY], rules="bx").round(*hit(1, face=19), "Cy at Foe")
    assert f.weapon("Asa") == "dagger"
    f.round(("Foe, damage (swallow)", 1), "Foe at Cy", *blow(1), "Cy at Log")
    assert f.conditions("Asa") == ()


def test_a_sturgeon_goes_on_digesting_one_whom_its_belly_has_paralysed():
    f = attacked_by("giant sturgeon", [ASA, CY])
    f.round(*hit(2, face=18), ("Asa saves against swallow: needs 12 on 1d20", 11), "Cy at Foe")
    assert f.play(("Foe, damage (swallow): 2d6", 7)).hp("Asa") == 81


# Oozes, rust and acid.


def test_a_black_pudding_is_unharmed_by_a_sword_and_divides():
    f = attacking("black pudding", ASA | {"weapon": "sword +1"}).play(order("Asa", "strike", "Foe"), *blow(6))
    assert f.hp("Foe") == 40
    while not f.roll().startswith("Small ooze 1 at"):
        f.answer(False) if " at " in f.roll() else f.answer()
    f.play(("Small ooze 1 at Asa", 17), ("Small ooze 1, damage to Asa: 1d8", 8))


@pytest.mark.parametrize("kind", ["black pudding", "ochre jelly", "green slime"])
def test_a_torch_burns_an_ooze_and_does_not_divide_it(kind):
    f = attacking(kind, ASA | {"weapon": "torch"})
    f.play(*blow(4)[kind == "green slime" :])  # no roll is needed to hit slime
    assert (f.hp("Foe"), len(f.combatants)) == (36, 2)


def test_an_ochre_jelly_becomes_several_small_ones():
    f = attacking("ochre jelly").play(order("Asa", "strike", "Foe"), *blow(6))
    f.play(("Foe, how many come of split: 1d4+1", 2)).roll()
    while f.roll().count("hit points"):
        f.answer()
    assert [each.status for each in f.combatants.values()] == ["fighting", "dead", *["fighting"] * 3]


@pytest.mark.parametrize(
    ("kind", "armour", "dice", "ruined"),
    [
        ("grey ooze", "plate", "2d8", True),
        ("grey ooze", "plate +1", "2d8", False),
        ("ochre jelly", "leather", "2d6", True),
        ("ochre jelly", "chain", "2d6", False),
    ],
)
def test_acid_ruins_armour_and_goes_on_burning(kind, armour, dice, ruined):
    f = attacked_by(kind, ASA | {"armour": armour, "weapon": "torch" if kind == "ochre jelly" else "sword"})
    f.round(*hit(2, face=20), "Asa at Foe").play((f"Foe, damage (acid): {dice}", 2))
    assert ("stripped of armour" in f.conditions("Asa")) is ruined


def test_rust_crumbles_plate_and_a_sword_but_not_leather_or_a_club():
    f = attacked_by("rust monster", ASA | {"armour": "plate"}).round(("Foe at Asa", 17), *blow(3))
    assert (f.hp("Foe"), f.weapon("Asa")) == (37, "bare hands")
    assert f.roll() == "Foe at Asa: needs 12 on 1d20, +6 ruined armour"  # AC 3 has become AC 9
    f = attacked_by("rust monster", ASA | {"armour": "leather", "weapon": "club"})
    f.round(("Foe at Asa", 17), *blow(3))
    assert (f.conditions("Asa"), f.weapon("Asa")) == ((), "club")


def test_magic_withstands_rust_one_time_in_ten_for_each_plus_or_else_loses_one():
    f = attacked_by("rust monster", ASA | {"armour": "chain +1", "weapon": "sword +2"})
    f.play(("Foe at Asa", 17), ("Asa's armour keeps its magic: needs 10 or less on 1d100", 11))
    f.round(*blow(3), ("Asa's sword +2 keeps its magic: needs 20 or less on 1d100", 21))
    assert f.roll() == "Foe at Asa: needs 10 on 1d20, -1 magic armour, +1 ruined armour"
    assert f.play(("Foe at Asa", 17)).roll().endswith("+1 magic")
    assert "stripped of armour" in f.conditions("Asa")


def test_an_iron_statue_keeps_an_ordinary_sword_until_it_is_slain():
    f = fight([ASA, CY | {"weapon": "sword +1"}], [foe("iron living statue", hp=4), LOG], rules="bx")
    f.round(
        *blow(2), ("Asa saves against absorb metal: needs 16 on 1d20", 15), "Cy at Foe", *["Foe at Asa"] * 2
    )
    f.round("Asa at Foe", *hit(1, "Cy", "Foe"))
    assert f.weapon("Asa") == "bare hands"
    assert f.round("Cy at Log").weapon("Asa") == "sword"


def test_green_slime_kills_in_six_rounds_and_1d4_more_unless_it_is_burned_off():
    def slimed():
        return attacked_by("green slime").play(("Foe at Asa", 17), ("Foe, rounds of slime: 1d4+6", 1))

    f = slimed()
    while f.asks:
        f.answer(False) if f.asks == "roll" else f.answer()
    assert (f.status("Asa"), f.rounds) == ("dead", 8)
    f = attacking("green slime", [ASA | {"conditions": ["slimed"]}, CY])
    f.inflict("Asa", "fire")
    assert f.play(("Asa, damage (fire)", 1)).conditions("Asa") == ()


def test_yellow_mould_puffs_spores_half_the_times_that_it_is_struck():
    f = attacking("yellow mould", ASA | {"weapon": "torch"})
    f.round(("Asa, damage to Foe", 2), ("Foe, the chance of spore cloud: needs 1 or less on 1d2", 2))
    f.play(
        ("Asa, damage to Foe", 2),
        ("Foe, the chance of spore cloud", 1),
        ("Foe, damage (spore cloud): 1d6", 4),
    )
    assert f.play(("Asa saves against spore cloud: needs 12 on 1d20", 11)).conditions("Asa") == ("choking",)


# What harms them.


@pytest.mark.parametrize(
    ("kind", "weapon", "left"),
    [
        ("mummy", "torch", 38),
        ("mummy", "magic sword", 38),
        ("wraith", "silver sword", 38),
        ("wraith", "magic sword", 36),
    ],
)
def test_half_damage(kind, weapon, left):
    saves = [("Asa saves against terror", 20)] * (kind == "mummy")
    assert attacking(kind, ASA | {"weapon": weapon}).play(*saves, *blow(4)).hp("Foe") == left


@pytest.mark.parametrize(
    ("kind", "weapon"), [("red dragon", "torch"), ("hellhound", "torch"), ("insect swarm", "sword")]
)
def test_what_cannot_harm_them(kind, weapon):
    f = attacking(kind, ASA | {"weapon": weapon})
    f.answer()
    while f.asks and f.rounds == 1:
        f.answer()
    assert f.hp("Foe") == 40


def test_a_red_dragon_is_unharmed_by_its_own_kinds_breath():
    f = attacked_by("red dragon", beast("red dragon", name="Asa", hp=90))
    f.play(order("Foe", "breathe", "Asa")).roll()
    assert f.hp("Asa") == 90


def test_a_red_dragon_saves_against_other_fire_with_no_roll_and_the_log_says_so():
    f = attacking("red dragon", MAGE).play(cast("fire ball", "Foe"), ("Asa, damage (fire ball): 5d6", 10))
    assert f.hp("Foe") == 35
    assert f.said("Foe saves against fire with no roll.")


def test_a_wood_golem_saves_against_fire_at_minus_two_and_takes_one_more_a_die():
    f = attacking("wood golem", MAGE).play(cast("fire ball", "Foe"), ("Asa, damage (fire ball): 5d6", 10))
    assert "-2" in f.roll()
    assert f.play("Foe saves against fire ball").hp("Foe") == 25


@pytest.mark.parametrize("spell", ["sleep", "charm monster", "hold monster", "cloudkill"])
@pytest.mark.parametrize("kind", ["skeleton", "wood golem"])
def test_the_undead_and_golems_are_proof_against_the_mind_and_gas(kind, spell):
    f = attacking(kind, MAGE | {"level": 9}).play(cast(spell, "Foe"))
    while f.rounds == 1:
        f.answer()
    assert (f.conditions("Foe"), f.hp("Foe")) == ((), 40)


def test_a_bronze_golem_burns_whoever_cuts_it():
    f = attacking("bronze golem", ASA | {"weapon": "sword +1"}).play(*blow(4))
    f.play(("Foe, damage (flaming blood): 2d6", 7), ("Asa saves against flaming blood: needs 12 on 1d20", 11))
    assert f.hp("Asa") == 83
    attacking("bronze golem", ASA | {"weapon": "mace +1"}).play(*blow(4), "Foe at Asa")


@pytest.mark.parametrize(("weapon", "status"), [("sword", "fighting"), ("torch", "dead")])
def test_a_troll_rises_in_2d6_rounds_unless_fire_has_killed_it(weapon, status):
    f = fight(ASA | {"weapon": weapon}, [foe("troll", hp=4), LOG], rules="bx")
    f.round(*blow(4), *[("Foe, rounds of regeneration: 2d6", 2)] * (weapon == "sword"))
    assert f.round("Asa at Log").round("Asa at Log").status("Foe") == status


def test_wolfsbane_puts_a_werewolf_to_flight():
    f = attacking("werewolf", ASA | {"weapon": "wolfsbane"}).play(order("Asa", "strike", "Foe"), *blow(1))
    f.play("Foe saves against dread of wolfsbane")
    assert (f.status("Foe"), f.hp("Foe")) == ("fled", 40)


# Sight, sound and smell.


def test_a_mummys_terror_holds_until_it_attacks():
    magic = {"weapon": "sword +1"}
    f = attacking("mummy", [ASA | magic, CY | magic])
    f.round(
        ("Asa saves against terror: needs 14 on 1d20", 13),
        ("Cy saves against terror", 14),
        "Cy at Foe",
        "Foe at Asa",
    )
    f.round("Asa at Foe", "Cy at Foe", "Foe at Asa")


def test_a_hidden_mummy_terrifies_nobody_until_it_is_seen():
    f = firstblow.load(fight_file(ASA, LOG | {"hp": 90}, rules="bx"), seed=1)
    f.add("Red", "mummy", hidden=True)
    while f.rounds < 3:
        f.answer()
    assert "terror" not in " ".join(f.log)
    f.hide("mummy", hidden=False)
    while f.rounds < 5:
        f.answer()
    assert " ".join(f.log).count("Asa saves against terror") == 1


def test_magic_does_not_heal_a_mummys_rot():
    cleric = character("Asa", "cleric", 2, "mace +1", hp=90, spells=[])
    f = attacking("mummy", cleric).round(("Asa saves against terror", 20), "Asa at Foe", *hit(9))
    assert f.round(cast("cure light wounds", "Asa"), "Foe at Asa").hp("Asa") == 81


@pytest.mark.parametrize("kind", ["basilisk", "medusa"])
def test_a_gaze_is_met_with_a_save_or_avoided_at_a_price(kind):
    f = attacked_by(kind).play(say("meet a gaze", "meet it"), ("Asa saves against petrifying gaze", 13))
    assert "petrified" in f.conditions("Asa")
    f = attacked_by(kind).play(say("meet a gaze", "look away"))
    assert f.roll().endswith("+2 averting its eyes")
    assert f.play("Foe at Asa").roll().endswith("-4 averting its eyes")


def test_a_basilisk_may_see_itself_in_a_mirror():
    f = attacking("basilisk", ASA | {"conditions": ["using a mirror"]})
    f.play(
        ("Asa, the chance of reflected gaze: needs 2 or less on 1d6", 2), "Foe saves against reflected gaze"
    )
    assert f.status("Foe") == "petrified"


def test_a_harpys_song_is_faced_once_and_its_charm_dies_with_it():
    f = fight([foe("harpy", hp=1), LOG], [ASA, CY], rules="bx")
    f.play(("Asa saves against charming song: needs 16 on 1d20", 15), ("Cy saves against charming song", 16))
    f.round(*["Foe at Cy"] * 3, "Cy at Foe")
    f.play(*["Foe at Cy"] * 3, "Asa at Cy", order("Cy", "strike", "Foe"), *hit(1, "Cy", "Foe"))
    assert f.conditions("Asa") == ()


@pytest.mark.parametrize(
    ("kind", "power", "condition"),
    [
        ("vampire", "charming gaze", "enthralled"),
        ("devil swine", "swine's charm", "enthralled"),
        ("dryad", "dryad's charm", "drawn to a tree"),
    ],
)
def test_a_charm_that_is_saved_against_at_minus_two(kind, power, condition):
    f = attacked_by(kind, [ASA, CY]).play(cast(power, "Asa", who="Foe"))
    assert f.roll() == f"Asa saves against {power}: needs 16 on 1d20, -2 {power}"
    assert f.play(f"Asa saves against {power}").conditions("Asa") == (condition,)


@pytest.mark.parametrize("count", [9, 10, 20])
def test_ten_nixies_charm(count):
    f = fight(beast("nixie", count=count), [ASA, CY], rules="bx")
    rolls = []
    while f.rounds < 2 and f.asks:
        rolls += [f.question] * (f.asks == "roll")
        f.answer()
    assert len([each for each in rolls if "saves against nixies' charm" in each]) == count // 10


def test_a_troglodytes_stench_gives_minus_two():
    f = attacking("troglodyte").play(("Asa saves against stench: needs 12 on 1d20", 11))
    assert f.roll().endswith("-2 nauseated")
    f.round("Asa at Foe", *["Foe at Asa"] * 3).play("Asa at Foe")


def test_ten_bats_give_one_foe_minus_two():
    f = fight(beast("bat", count=10), [ASA, CY], rules="bx")
    assert f.roll().endswith("-2 beset by bats")
    assert "bats" not in f.play("Asa at Bat 1").roll()


@pytest.mark.parametrize(("kind", "harm"), [("giant bat", "Asa at Foe"), ("giant shrew", "-4 groping")])
def test_silence_blinds_those_who_go_by_echoes(kind, harm):
    assert harm in attacked_by(kind, ASA | {"level": 4}, conditions=["silenced"]).roll()


def test_a_pixie_cannot_be_attacked_in_the_first_round_and_is_then_at_minus_two():
    assert attacking("pixie").round("Foe at Asa").roll().endswith("-2 faintly seen")


def test_those_who_see_the_invisible():
    unseen = ASA | {"conditions": ["invisible"]}
    assert "invisible" in attacked_by("ogre", unseen).roll()
    assert "invisible" not in attacked_by("amber golem", unseen).roll()
    f = attacked_by("hellhound", unseen).play(
        ("Foe, the chance of nose for the unseen: needs 3 or less on 1d4", 3)
    )
    assert "invisible" not in f.play("Foe breathes").roll()


def test_a_blink_dog_with_the_initiative_cannot_be_struck_back():
    attacked_by("blink dog").round("Foe at Asa")
    attacking("blink dog").round("Asa at Foe", "Foe at Asa").round("Asa at Foe", "Foe at Asa")


@pytest.mark.parametrize(
    ("kind", "on"),
    [("bugbear", 3), ("treant", 3), ("troglodyte", 4), ("gelatinous cube", 4), ("wererat", 4), ("shadow", 5)],
)
def test_who_surprises_more_often(kind, on):
    assert f"{on} or less" in fight(side(ASA, unaware=True), foe(kind), rules="bx").roll()


def test_a_cloud_giant_is_surprised_only_on_a_1():
    assert "1 or less" in fight(side(foe("cloud giant"), unaware=True), ASA, rules="bx").roll()


def test_a_zombie_is_always_last_and_a_viper_always_first():
    assert attacked_by("zombie").strikers() == ["Asa at Foe", "Foe at Asa"]
    assert attacking("pit viper").strikers() == ["Foe at Asa", "Asa at Foe"]


def test_a_shrew_is_first_at_first_and_the_weak_may_flee_it():
    f = attacking("giant shrew").round(
        ("Asa saves against ferocity: needs 12 on 1d20", 12), *["Foe at Asa"] * 2, "Asa at Foe"
    )
    assert f.roll().startswith("Asa at Foe")
    assert attacking("giant shrew").play("Asa saves against ferocity").status("Asa") == "fled"


# Breath, spells and summons.


def test_a_dragon_breathes_first_and_then_half_the_time():
    f = attacked_by("white dragon", hp=30).round("Asa saves against dragon breath", *blow(6))
    f.play(("Foe breathes: needs 1 or less on 1d2", 1), ("Asa saves against dragon breath", 20))
    assert f.hp("Asa") == 90 - 30 - 24 // 2


def test_a_chimeras_other_heads_strike_while_it_breathes():
    f = attacking("chimera").play("Asa at Foe", ("Foe breathes: needs 1 or less on 1d2", 1))
    f.round(("Foe, damage (fiery breath): 3d6", 9), "Asa saves against fiery breath", *["Foe at Asa"] * 4)


def test_a_talking_red_dragon_has_three_spells_of_each_of_three_levels():
    f = attacked_by("talking red dragon", [ASA, CY], breath=False)
    f.play(cast("fire ball", "Asa", who="Foe"), ("Foe, damage (fire ball): 10d6", 30))
    with pytest.raises(Refusal):
        attacked_by("red dragon", breath=False).play(cast("fire ball", "Asa", who="Foe"))


def test_an_efreeti_does_1d8_more_as_a_pillar_of_flame():
    f = attacked_by("efreeti", ASA | {"weapon": "sword +1"}, spells=[])
    f.round(cast("pillar of flame", who="Foe"), "Asa at Foe")
    f.play(order("Foe", "strike", "Asa"), *hit(2), ("Foe, damage (flame): 1d8", 5))


def test_a_djinni_takes_five_rounds_to_become_a_whirlwind():
    f = attacked_by("djinni", ASA | {"weapon": "sword +1", "level": 2}, spells=[])
    f.round(cast("whirlwind form", who="Foe"), "Asa at Foe")
    for _ in range(4):
        f.round(order("Foe", "wait"), "Asa at Foe")
    f.play(order("Foe", "wait"), ("Foe, damage (whirlwind's path): 2d6", 7))


def test_those_who_are_called_come_to_a_caller_with_no_other_power():
    caller = monster("Foe", 2, powers=["call wolves"])
    f = fight(caller, ASA, rules="bx").play(cast("call wolves", who="Foe"))
    f.round(
        ("Foe, how many come of call wolves: 1d2", 2), ("Foe, rounds of call wolves: 1d4", 1), "Asa at Foe"
    )
    f.misses()
    assert len(f.combatants) == 4


def test_a_werewolfs_wolves_come_in_1d4_rounds():
    f = attacked_by("werewolf", ASA | {"weapon": "silver sword"}).play(cast("call wolves", who="Foe"))
    f.round(
        ("Foe, how many come of call wolves: 1d2", 2), ("Foe, rounds of call wolves: 1d4", 1), "Asa at Foe"
    )
    assert len(f.combatants) == 2
    while f.rounds == 2:
        f.answer()
    assert len(f.combatants) == 4


@pytest.mark.parametrize(
    ("kind", "power", "dice", "number"),
    [
        ("vampire", "summon wolves", "3d6", 0),
        ("treant", "rouse trees", "", 2),
        ("nixie", "call a giant bass", "", 1),
    ],
)
def test_other_summons(kind, power, dice, number):
    f = attacked_by(kind).play(cast(power, who="Foe"))
    if dice:
        assert f.roll() == f"Foe, how many come of {power}: {dice}"
    while not dice and not f.roll().startswith("Asa at"):
        f.answer()
    assert len(f.combatants) == 2 + number


def test_a_manticore_has_24_spikes():
    zone = [{"name": "near", "distances": {"far": 150}}, {"name": "far"}]
    f = fight(foe("manticore", move=0, fly=0), side(ASA | {"move": 0}, zone="far"), rules="bx", zone=zone)
    shots = 0
    while f.asks:
        shots += len(f.misses())
    assert shots == 24


# Poisons and other slow harm.


@pytest.mark.parametrize("kind", ["giant rattler", "sea snake", "black widow", "crab spider"])
def test_a_slow_poison_leaves_its_victim_fighting(kind):
    f = attacked_by(kind).play(("Foe at Asa", 20))
    while "saves" not in f.roll():
        f.answer()
    assert f.roll().endswith("needs 12 on 1d20" + ", +2 mild poison" * (kind == "crab spider"))
    f.answer(False)
    assert (f.status("Asa"), f.conditions("Asa")) == ("fighting", ("dying of poison",))


def test_the_odds_count_the_death_that_a_slow_poison_will_bring():
    """The snake has one bite, at 17 against AC 0, and 11 saves in 20 fail. Asa then kills it surely enough."""
    asa = ASA | {"ac": 0, "attack": 20}
    text = fight_file(foe("sea snake", hp=1), asa, rules="bx", naturals=False)
    odds = firstblow.load(text).odds(exact=True)
    assert odds.any_death["Red"] == pytest.approx(4 / 20 * 11 / 20)
    f = fight(foe("sea snake", hp=1), asa, rules="bx").play(("Foe at Asa", 20))
    while f.asks:
        f.answer("saves" not in f.question) if " at " in f.question[
            :9
        ] or "saves" in f.question else f.answer()
    assert (f.winner, f.status("Asa")) == ("Red", "fighting")


def test_neutralize_poison_cures_it():
    cleric = character("Asa", "cleric", 7, "mace", conditions=["dying of poison"], spells=[])
    f = attacking("ogre", cleric).round(cast("neutralize poison", "Asa"), "Foe at Asa")
    assert f.conditions("Asa") == ()


def test_a_bee_dies_of_stinging_and_the_sting_works_in_until_it_is_drawn():
    f = fight([foe("killer bee"), LOG], ASA, rules="bx").play(*hit(2), ("Asa saves against bee venom", 12))
    assert f.status("Foe") == "dead"
    while f.rounds == 1:
        f.answer(False) if " at " in f.question and f.asks == "roll" else f.answer()
    assert f.hp("Asa") == 87
    assert f.round(order("Asa", "wait")).hp("Asa") == 87


def test_a_shadow_drains_a_point_of_strength_and_takes_one_who_has_none():
    strong = ASA | {"weapon": "sword +1", "abilities": {"strength": 13}}
    assert attacked_by("shadow", strong).play(*hit(1)).roll().endswith("+1 Strength, -1 lost Strength")
    weak = strong | {"abilities": {"strength": 2}}
    assert attacked_by("shadow", weak).round(*hit(1), "Asa at Foe").play(*hit(1)).status("Asa") == "dead"


def test_lycanthropy_comes_with_the_loss_of_more_than_half():
    f = attacked_by("wererat", ASA | {"hp": 8, "weapon": "silver sword"})
    f.round(order("Foe", "strike", "Asa"), *hit(4), "Asa at Foe")
    assert f.conditions("Asa") == ()
    assert f.play(order("Foe", "strike", "Asa"), *hit(1)).conditions("Asa") == ("lycanthropy",)


def test_a_vampire_bat_drinks_from_one_who_has_swooned():
    f = attacked_by("giant vampire bat").round(
        *hit(1), "Asa saves against swoon", ("Foe, rounds of swoon: 1d10", 3)
    )
    assert f.round(("Foe, damage (drink blood): 1d4", 4)).hp("Asa") == 85


def test_a_tarantellas_dance_is_catching():
    f = attacked_by("tarantella", [ASA, CY]).round(
        *hit(1), "Asa saves against dancing poison", "Asa at Foe", "Cy at Foe"
    )
    assert f.play(("Cy saves against catching dance: needs 16 on 1d20", 15)).conditions("Cy") == (
        "dancing along",
    )


@pytest.mark.parametrize(
    ("kind", "choice", "save", "condition"),
    [
        ("spitting cobra", "blinding spit", "venom in the eyes", "blinded by venom"),
        ("cave locust", "stinking spit", "stinking spittle", "retching"),
        ("bull shark", "ram", "stunning ram", "stunned"),
        ("swamp termite", "", "stunning spray", "reeling"),
    ],
)
def test_an_attack_in_place_of_the_bite(kind, choice, save, condition):
    f = attacked_by(kind, [ASA, CY]).play(*[(f"Foe, the chance of {choice}", 1)] * bool(choice))
    f.play(("Foe at Asa", 17), f"Asa saves against {save}")
    assert (f.hp("Asa"), f.conditions("Asa")) == (90, (condition,))


@pytest.mark.parametrize(("armour", "points"), [("leather", 2), ("none", 4)])
def test_a_swarm_stings_with_no_roll_and_less_when_it_is_beaten_at(armour, points):
    f = attacked_by("insect swarm", ASA | {"armour": armour, "weapon": "torch"})
    while f.rounds < 2 or not f.roll().startswith("Asa at"):
        f.answer(False) if f.asks == "roll" and " at " in f.question else f.answer()
    assert f.hp("Asa") == 90 - points - points // 2


def test_a_salamanders_aura_hurts_all_who_are_near_but_its_own_kind():
    f = fight(
        beast("frost salamander", name="Foe", count=2),
        [ASA, MAGE | {"name": "Cy", "line": "rear"}],
        rules="bx",
    )
    f.play(("Foe 1, damage (cold aura): 1d8", 5))
    assert [f.hp(each) for each in ("Asa", "Cy", "Foe 2")] == [85, 85, 20]


# Morale.


def morale_after_a_death(*others, kind, count=3, weapon="sword"):
    f = fight(
        ASA | {"weapon": weapon},
        [beast(kind, name="Foe", count=count, hp=1), *others],
        rules="bx",
        morale=True,
    )
    return f.play(*hit(1, "Asa", "Foe 1", 20)).roll()


@pytest.mark.parametrize(
    ("kind", "leader", "alone", "led"),
    [
        ("orc", "orc leader", 6, 8),
        ("goblin", "goblin king", 7, 9),
        ("kobold", "kobold chieftain", 6, 8),
        ("hobgoblin", "hobgoblin king", 8, 10),
        ("gnome", "gnome leader", 8, 10),
    ],
)
def test_morale_with_a_leader(kind, leader, alone, led):
    assert f"needs {alone} or less" in morale_after_a_death(beast("ogre"), kind=kind)
    assert f"needs {led} or less" in morale_after_a_death(beast(leader), kind=kind)


@pytest.mark.parametrize(("count", "ml"), [(3, 6), (4, 8)])
def test_morale_of_a_pack_of_wolves(count, ml):
    assert f"needs {ml} or less" in morale_after_a_death(kind="wolf", count=count)


@pytest.mark.parametrize("kind", ["mako shark", "giant piranha"])
def test_no_morale_once_blood_is_spilt(kind):
    assert morale_after_a_death(kind=kind).startswith("Foe 2 at Asa")


def test_a_troll_that_has_been_burned_has_morale_8():
    f = fight(ASA | {"weapon": "torch"}, foe("troll"), rules="bx", morale=True).play(*blow(1))
    f.call_morale("Red")
    assert "needs 8 or less" in f.roll()


def test_bats_check_morale_in_every_round():
    f = fight(beast("bat", count=2), ASA, rules="bx", morale=True)
    assert "needs 6 or less" in f.roll()


# In a duel.


def test_a_hold_works_in_a_duel():
    text = 'scale = "duel"\n' + fight_file(foe("giant leech"), ASA, rules="bx")
    log = "\n".join(firstblow.load(text, seed=1, auto=True).log)
    assert "Foe, damage (blood drain): 1d6" in log
    assert "Foe at Asa" not in log.partition("losing blood")[2]


def test_a_cave_locusts_spit_hits_plate_as_if_it_were_ac_9():
    """Its THAC0 is 18, so it needs a 9."""
    for die, hits in ((8, False), (9, True)):
        f = attacked_by("cave locust", ASA | {"armour": "plate"})
        f.play(("Foe, the chance of stinking spit", 1), ("Foe at Asa", die))
        assert f.roll().startswith("Asa saves") == hits
