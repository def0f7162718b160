"""A DCC turn's move and action dice, charges, and the hazards of a fight."""

import pytest
from rules.dcc.kit import cast, dcc, post

import firstblow
from firstblow import Refusal

from support import character, fight_file, order, zones

BLOW, SHOT, DAMAGE = "Asa at Post", "Asa shoots at Post", "Asa, damage to Post"


def test_an_elf_casts_on_the_d20_and_then_strikes_on_the_d14():
    f = dcc(character("Asa", "elf", 5), post())
    f.play(cast("Asa", "levitate"), ("Asa, spell check for levitate", 10))
    assert f.roll() == f"{BLOW}: needs 10 on 1d14, +3 attack bonus"


def test_one_die_shoots_and_the_next_strikes():
    f = dcc(character("Asa", "thief", 6, missile="sling"), post())
    f.play(order("Asa", "shoot", once=True), (f"{SHOT}: needs 10 on 1d20, +4 attack bonus", 2))
    f.play(order("Asa", "strike"), (f"{BLOW}: needs 10 on 1d14, +4 attack bonus", 2), "Post at Asa")


def test_two_weapons_both_go_with_the_first_die():
    f = dcc(character("Asa", "thief", 6, off_hand="dagger"), post())
    f.play(order("Asa", once=True), (BLOW, 2), (BLOW, 2))
    with pytest.raises(Refusal, match="has 1 blow against Post"):
        f.order("Asa", "strike", ["Post", "Post"])


def test_the_first_move_is_free_and_a_second_takes_the_die():
    f = dcc(character("Asa", "cleric", 1, missile="sling"), post(zone="far", move=0), zone=zones(60))
    f.order("Asa", "move", zone="far")
    f.answer()
    with pytest.raises(Refusal, match="has moved already"):
        f.order("Asa", "strike", "Post")
    f.order("Asa", "move", zone="far")
    f.answer()
    assert f.combatants["Asa"].zone == "far"
    assert f.question.startswith("Red, orders")


def test_a_charge_is_2_to_hit_and_2_to_be_hit_until_the_next_turn():
    f = dcc(character("Asa", "cleric", 1), post())
    f.round(
        order("Asa", charge=True),
        (f"{BLOW}: needs 10 on 1d20, +2 charging", 2),
        ("Post at Asa: needs 10 on 1d20, +2 charging", 2),
    )
    with pytest.raises(Refusal, match="from outside any melee"):
        f.order("Asa", charge=True)
    assert f.roll() == f"{BLOW}: needs 10 on 1d20"


@pytest.mark.parametrize("weapon", ["none", "blackjack"])
def test_fists_and_a_blackjack_always_subdue_for_their_whole_1d3(weapon):
    f = dcc(character("Asa", "cleric", 1, weapon), post(hp=2)).play((BLOW, 15), (f"{DAMAGE}: 1d3", 3))
    assert f.status("Post") == "knocked out"


def test_a_miss_at_a_pinned_foe_may_hit_its_holder():
    f = dcc([character("Bo", "cleric", 1), character("Asa", "cleric", 1)], post())
    f.play(order("Bo", "grapple"), ("Bo, contest (grapple)", 15), ("Post, contest (grapple)", 2), (BLOW, 2))
    assert f.play(("Asa, does the attack stray", 50)).roll().startswith("Asa at Bo")


def test_a_helpless_foe_has_no_agility_to_its_armour():
    f = dcc(post("Asa"), character("Post", "thief", 1, abilities={"agility": 16}))
    f.impose("Post", "held", rounds=2)
    assert f.roll() == f"{BLOW}: needs 10 on 1d24, +2 the foe cannot dodge, -2 Agility"


@pytest.mark.parametrize(("natural", "mounted"), [(9, False), (10, True)])
def test_a_horse_at_half_is_spooked_once(natural, mounted):
    f = dcc(character("Asa", "cleric", 1, mount="light horse"), post()).play((BLOW, 2))
    f.set_hp("Asa's horse", 1)
    f.play(("Post at Asa", 2), ("Asa, Agility check: needs 10 on 1d20", natural))
    assert f.combatants["Asa"].mounted is mounted


def test_a_fall_is_a_d6_for_each_10_feet_and_each_6_maims():
    f = dcc(character("Asa", "cleric", 1), post())
    f.inflict("Asa", "falling", times=3)
    f.play(*[("Asa, damage (falling): 1d6", face) for face in (6, 2, 6)])
    assert f.hp("Asa") == 6
    assert sum("for good" in line for line in f.log) == 2


def test_fire_burns_each_round_until_a_round_is_spent_on_it():
    f = dcc(character("Asa", "cleric", 1), post())
    f.impose("Asa", "on fire")
    f.round((BLOW, 2), ("Post at Asa", 2), ("Asa, damage (on fire): 1d6", 4))
    f.round(order("Asa", "wait"), ("Asa saves against the flames: needs 10 on 1d20", 10), ("Post at Asa", 2))
    assert (f.hp("Asa"), f.conditions("Asa")) == (16, ())


@pytest.mark.parametrize(
    ("kind", "roll"),
    [
        ("strength", "Asa, Strength check: needs 15 on 1d20, +2 Strength"),
        ("untrained strength", "Asa, Strength check: needs 15 on 1d10, +2 Strength"),
        ("luck", "Asa, Luck check: needs 7 or less on 1d20"),
    ],
)
def test_checks(kind, roll):
    f = dcc(character("Asa", "cleric", 1, abilities={"strength": 16, "luck": 7}), post())
    f.call_save(kind, "Asa", dc=15)
    assert f.roll() == roll


@pytest.mark.parametrize(("natural", "left"), [(9, ()), (10, ("enlarged",))])
def test_a_hurt_caster_saves_to_keep_concentrating(natural, left):
    f = dcc([character("Asa", "wizard", 1, line="front"), character("Bo", "cleric", 1)], post())
    f.play(cast("Asa", "enlarge", "Bo"), ("Asa, spell check for enlarge", 19), ("Bo at Post", 2))
    f.play(("Post at Asa", 15), ("Post, damage to Asa", 1))
    f.play(("Asa saves against lost concentration: needs 11 on 1d20, +1 Will", natural))
    assert f.conditions("Bo") == left


def test_a_natural_1_makes_no_bond_but_a_taint_which_is_worse_each_time():
    taint = "Asa, taint of the cinder queen"
    f = dcc(character("Asa", "wizard", 1, patron="cinder queen"), post())
    f.play(("Asa, the bond with the patron", 1), (taint, 1))
    with pytest.raises(Refusal, match="bond with the patron failed"):
        f.cast("Asa", "invoke patron", burn={"strength": 1})
    f.play(cast("Asa", "levitate"), ("Asa, spell check for levitate", 1), ("Asa, mishap", 3), (taint, 1))
    assert f.said("leaves sooty prints")
    assert f.said("scorches whatever is held")


def test_a_natural_1_makes_a_point_of_spellburn_permanent():
    f = dcc(character("Asa", "wizard", 1), post())
    f.play(
        cast("Asa", "levitate", burn={"agility": 2}), ("Asa, spell check for levitate", 1), ("Asa, mishap", 6)
    )
    while not f.said("Asa loses 1 Agility for good"):
        assert "corruption" not in f.roll()
        f.answer()


def test_a_sacrifice_narrows_the_range_of_disapproval():
    f = dcc(character("Asa", "cleric", 9), post())
    f.set_score("Asa", "disapproval", 5)
    f.set_score("Asa", "disapproval", 4)
    f.play(cast("Asa", "blessing", "Asa"), ("Asa, spell check for blessing", 5))
    assert "blessed" in f.conditions("Asa")


def test_a_retainer_adds_its_employers_personality_to_morale():
    boss = character("Asa", "cleric", 1, abilities={"personality": 16})
    f = dcc([boss, post("Hand", employer="asa")], post())
    f.call_morale("Blue")
    assert f.roll().endswith("needs 11 on 1d20, +2 employer's Personality")


def test_each_level_is_worth_at_least_1_hit_point():
    weakling = {"name": "Asa", "class": "wizard", "level": 5, "abilities": {"stamina": 3}}
    for seed in range(5):  # no d4 less 3 comes to more than 1
        assert firstblow.load(fight_file(weakling, post(), rules="dcc"), seed=seed).combatants["Asa"].hp == 6


def test_a_warrior_left_to_himself_tries_the_deed_that_the_file_gives():
    f = dcc(character("Asa", "warrior", 1, deed="trip"), post())
    f.play(("Asa, deed die", 3), (BLOW, 10), (DAMAGE, 1))
    assert f.conditions("Post") == ("prone",)


def test_exact_and_simulated_odds_agree_on_spell_checks():
    wizard = character("Asa", "wizard", 1, hp=3, spells=["sleep"])
    text = fight_file(wizard, post(hp=3), rules="dcc", crits=False, bleeding_out=False, round_limit=2)
    low, high = firstblow.fight_odds(text, trials=3000, seed=1).intervals["Blue"]
    assert low < firstblow.fight_odds(text, exact=True).wins["Blue"] < high


def test_a_horse_that_has_been_spooked_is_not_spooked_again():
    f = dcc(character("Asa", "cleric", 1, mount="light horse"), post()).play((BLOW, 2))
    f.set_hp("Asa's horse", 1)
    f.play(("Post at Asa", 2), ("Asa, Agility check", 20)).misses()
    assert f.roll().startswith(BLOW)


def enlarged():
    f = dcc([character("Asa", "wizard", 1, line="front"), character("Bo", "cleric", 1)], post())
    return f.play(cast("Asa", "enlarge", "Bo"), ("Asa, spell check for enlarge", 19), ("Bo at Post", 2))


def test_a_caster_who_has_kept_his_concentration_saves_again_only_when_hurt_again():
    wound = ("Post at Asa", 15), ("Post, damage to Asa", 1)
    f = enlarged().play(
        *wound, ("Asa saves against lost concentration", 20), BLOW, "Bo at Post", "Post at Asa"
    )
    assert "concentration" in f.play(BLOW, "Bo at Post", *wound).roll()


def test_each_blow_calls_for_its_own_save_and_the_spell_ends_before_the_next_blow():
    foes = [post(), post("Pole"), post("Pale")]
    f = dcc([character("Asa", "wizard", 1, line="front"), character("Bo", "cleric", 1)], foes, holds_off=0)
    f.play(cast("Asa", "enlarge", "Bo"), ("Asa, spell check for enlarge", 19), "Bo at Post")
    for foe, natural in (("Post", 10), ("Pole", 9)):
        f.play(
            (f"{foe} at Asa", 15),
            (f"{foe}, damage to Asa", 1),
            ("Asa saves against lost concentration", natural),
        )
    assert f.conditions("Bo") == ()
    f.round(("Pale at Asa", 15), ("Pale, damage to Asa", 1))


def test_a_spell_that_hurts_the_caster_calls_for_the_save_at_once():
    foes = [post(spells=["magic missile"]), post("Pole")]
    f = dcc(character("Asa", "wizard", 1), foes).play(cast("Asa", "enlarge", "Asa"))
    f.play(("Asa, spell check for enlarge", 19), ("Post, spell check for magic missile", 11))
    f.round(("Post, damage (magic missile)", 1), "Asa saves against lost concentration", "Pole at Asa")
    assert f.conditions("Asa") == ()


def test_a_blow_earlier_in_the_round_spoils_no_casting():
    f = dcc(post(), character("Asa", "wizard", 1)).play(("Post at Asa", 15), ("Post, damage to Asa", 1))
    f.round(
        cast("Asa", "magic missile"),
        ("Asa, spell check for magic missile", 11),
        ("Asa, damage (magic missile)", 2),
    )
    assert f.hp("Post") == 198


def test_the_spell_of_a_caster_who_cannot_act_ends_with_no_save():
    f = enlarged()
    f.impose("Asa", "stunned", rounds=2)
    assert f.play("Post at Asa", "Bo at Post").conditions("Bo") == ()


@pytest.mark.parametrize(
    ("die", "order_of_moving"),
    [(20, "Cy Asa Bo"), (10, "Asa Cy Bo"), (1, "Asa Bo Cy"), (15, "Cy Asa Bo"), (5, "Asa Bo Cy")],
)
def test_a_latecomer_takes_the_place_that_it_rolls_and_a_tie_goes_to_more_hit_dice(die, order_of_moving):
    f = dcc(post("Asa", 1), post("Bo", 3), initiative="individual")
    f.play(("Asa, initiative", 15), ("Bo, initiative", 5)).add("Red", post("Cy", 2))
    f.play(("Asa at Bo", 2), ("Bo at Asa", 2), ("Cy, initiative", die))
    for _ in range(2):
        assert [each.split()[0] for each in f.strikers()] == order_of_moving.split()


def test_the_spare_is_drawn_as_the_move_and_strikes_in_the_same_turn():
    f = dcc(character("Asa", "thief", 1, "club", spare="longsword"), post())
    f.play(order("Asa", "draw", weapon="longsword"), ("Asa at Post", 15))
    assert (f.rounds, f.roll()) == (1, "Asa, damage to Post: 1d8")


def test_a_blow_from_the_rear_does_not_cost_its_victim_the_turn():
    f = dcc(character("Asa", "cleric", 1), post()).play(order("Asa", facing="rear"), "Asa at Post")
    assert f.roll().startswith("Post at Asa")
