"""From the challenge to the end, with one attack each."""

import pytest
from rules.duel.duelling import AGG, DEC, DEF, Pair, blade, duel, duel_file, hero

import firstblow

from support import beast, man, monster

FIRE = [{"name": "bridge"}, {"name": "flames", "distances": {"bridge": 15}, "danger": "fire"}]


def test_an_accepted_challenge_gives_each_ten_momentum_and_nobody_else_a_turn():
    f = duel([blade("Asa"), blade("Squire")])
    assert f.said("Asa challenges Bren")
    assert f.scores() == (10, 10)
    f.picks(DEF, DEF).round(("Asa at Bren", 2), ("Bren at Asa", 3))
    assert (f.rounds, f.asks) == (2, "sealed")


def test_a_refused_challenge_is_an_ordinary_fight():
    f = Pair(firstblow.load(duel_file(), seed=1))
    f.answer(False)
    assert f.asks == "orders"
    assert f.roll() == "Asa at Bren: needs 12 on 1d20"
    with pytest.raises(firstblow.Refusal, match="no duel"):
        f.interrupt()


@pytest.mark.parametrize(
    ("asa", "bren", "momentum", "asa_needs", "bren_needs", "furious"),
    [
        (AGG, AGG, (9, 9), "12 on 1d20", "12 on 1d20", ["Asa", "Bren"]),
        (AGG, DEF, (11, 10), "12 on 1d20, +1 momentum", "12 on 1d20, -1 momentum", ["Asa"]),
        (AGG, DEC, (10, 11), "12 on 1d20, -1 momentum", "12 on 1d24, +1 momentum", []),
        (DEF, AGG, (10, 11), "12 on 1d20, -1 momentum", "12 on 1d20, +1 momentum", ["Bren"]),
        (DEF, DEF, (9, 9), "15 on 1d20", "15 on 1d20", []),
        (DEF, DEC, (11, 10), "12 on 1d20, +1 momentum", "15 on 1d20, -1 momentum", []),
        (DEC, AGG, (11, 10), "12 on 1d24, +1 momentum", "12 on 1d20, -1 momentum", []),
        (DEC, DEF, (10, 11), "15 on 1d20, -1 momentum", "12 on 1d20, +1 momentum", []),
        (DEC, DEC, (9, 9), "12 on 1d24", "12 on 1d24", []),
    ],
)
def test_each_pairing_of_tactics(asa, bren, momentum, asa_needs, bren_needs, furious):
    f = duel(clashes=False).picks(asa, bren)
    assert f.scores() == momentum
    f.play((f"Asa at Bren: needs {asa_needs}", 18), (f"Bren at Asa: needs {bren_needs}", 18))
    for who, whom in (("Asa", "Bren"), ("Bren", "Asa")):
        f.play((f"{who}, damage to {whom}: 1d8", 2))
        if who in furious:
            f.play((f"{who}, damage (aggressive): 1d6", 5))
        assert f.hp(whom) == (43 if who in furious else 48)
    assert (f.rounds, f.scores()) == (2, momentum)


def test_bonuses_end_with_the_round():
    f = duel().picks(DEF, DEF).blows(2, 3).picks(AGG, AGG)
    assert f.roll() == "Asa at Bren: needs 12 on 1d20"


@pytest.mark.parametrize("weapon", ["none", "improvised club"])
def test_aggression_is_a_d3_unarmed_or_improvised(weapon):
    f = duel(hero("Asa", weapon=weapon)).picks(AGG, DEF).blows(18, 2)
    f.play(("Asa, damage to Bren", 1), ("Asa, damage (aggressive): 1d3", 3))


def test_momentum_stays_within_1_and_20():
    f = duel(crits=False)
    for number in range(1, 12):
        f.picks(DEF, DEC).play(("Asa at Bren", True), "Bren at Asa", ("Asa, damage to Bren", 1))
        assert f.scores() == (min(20, 10 + 2 * number), max(1, 10 - number))


def test_a_hit_each_is_netted_before_the_bounds():
    f = duel()
    for _ in range(10):
        f.picks(DEF, DEF).play("Asa at Bren", "Bren at Asa")
    assert f.scores() == (1, 1)
    f.picks(DEF, DEF).blows(18, 19).play(("Asa, damage to Bren", 1), ("Bren, damage to Asa", 1))
    assert f.scores() == (1, 1)


def test_a_1_misses_and_the_top_face_hits():
    f = duel(blade("Asa", attack=30), blade("Bren"), crits=False).picks(DEC, DEC).blows(1, 2)
    assert f.rounds == 2
    f = duel(None, blade("Bren", ac=40), crits=False).picks(DEC, DEC).blows(20, 2)
    f.picks(DEC, DEC).blows(24, 2).play(("Asa, damage to Bren", 1))


def test_both_may_die():
    f = duel(blade("Asa", hp=3), blade("Bren", hp=3)).picks(DEF, DEF).blows(18, 19)
    f.play(("Asa, damage to Bren", 8), ("Bren, damage to Asa", 3))
    assert (f.status("Asa"), f.status("Bren"), f.winner, f.asks) == ("dead", "dead", None, None)


def test_the_duel_is_decided_between_its_two():
    f = duel(None, [blade("Bren", hp=1), blade("Second")]).picks(DEF, DEF).blows(18, 2)
    assert f.play(("Asa, damage to Bren", 1)).winner == "Blue"


def test_a_mighty_deed_is_named_first_and_does_not_spoil_the_simultaneous_blow():
    f = duel(hero("Asa", "warrior"), hero("Bren"))
    assert f.question.startswith("Asa may name a Mighty Deed: none / disarm")
    f.answer("disarm")
    f.picks(DEC, DEC).play(("Asa, deed die", 3)).blows(12, 19)
    f.play(("Asa, damage to Bren", 1), ("Bren, damage to Asa: 1d8", 8))
    assert f.said("Bren drops")
    f.answer("none")
    f.picks(DEC, DEC).round(("Asa, deed die", 3), ("Asa at Bren", 12), ("Asa, damage to Bren", 1))
    assert sum("Mighty Deed comes off" in line for line in f.log) == 1


@pytest.mark.parametrize("other", [AGG, "yield"])
def test_an_accepted_yield_ends_it(other):
    f = duel().picks("yield", other)
    f.answer(True)
    assert (f.status("Asa"), f.winner) == ("surrendered", "Red")
    assert not f.said("Bren offers")
    assert not f.said(AGG)


def test_one_whose_yield_is_refused_defends():
    f = duel().picks("yield", DEC)
    f.answer(False)
    assert f.scores() == (11, 10)
    f.play("Asa at Bren", "Bren at Asa: needs 15 on 1d20, -1 momentum")


@pytest.mark.parametrize(("die", "asks"), [(8, "yes or no"), (9, "sealed")])
def test_morale_is_checked_once_at_half_hit_points_and_failure_is_a_yield(die, asks):
    f = duel(None, blade("Bren", hp=10), morale=True).picks(DEF, DEF).blows(18, 2)
    f.play(("Asa, damage to Bren", 5), ("Red, morale: needs 11 on 1d20, +2 Will", die))
    assert f.asks == asks
    if asks == "yes or no":
        f.answer(False)
    f.picks(DEF, DEF).round(("Asa at Bren", 18), "Bren at Asa", ("Asa, damage to Bren", 1))


@pytest.mark.parametrize(("save", "zone", "hp"), [(7, "bridge", 50), (6, "flames", 46)])
def test_the_winner_of_the_first_tactic_forces_a_reflex_save_against_the_attack_roll(save, zone, hp):
    f = duel(zone=FIRE).picks(AGG, DEF).blows(7, 2)
    assert f.question.endswith("stay / flames")
    f.answer("flames")
    f.play(("Bren saves against fire: needs 8 on 1d20, +1 Ref", save))
    if hp < 50:
        f.answer(4)
    assert (f.combatants["Asa"].zone, f.combatants["Bren"].zone) == (zone, zone)
    assert (f.hp("Asa"), f.hp("Bren")) == (50, hp)


def test_nobody_moves_on_a_tie_nor_beyond_half_the_slower_speed():
    assert duel(zone=FIRE).picks(DEF, DEF).blows(7, 2).rounds == 2
    assert duel(None, blade("Bren", move=20), zone=FIRE).picks(AGG, DEF).blows(7, 2).rounds == 2


def test_a_slower_mover_waits_for_his_own_first_attack():
    f = duel(None, blade("Bren", act="2d20"), zone=FIRE)
    f.answer("2")
    f.picks(AGG, DEF).play("Bren at Asa").picks(None, DEF).blows(4, 2)
    f.answer("flames")
    assert f.roll().startswith("Bren saves against fire: needs 6 ")


def test_an_attack_ruled_without_dice_sets_a_dc_of_10():
    f = duel(zone=FIRE).picks(AGG, DEF).play("Asa at Bren", "Bren at Asa")
    f.answer("flames")
    assert f.roll().startswith("Bren saves against fire: needs 10 ")


def test_an_interruption_shows_no_pick_and_the_fight_goes_on_for_all():
    f = duel([blade("Asa"), blade("Squire")]).picks(AGG, None)
    f.interrupt()
    assert not f.said(AGG)
    assert f.strikers() == ["Asa at Bren", "Squire at Bren", "Bren at Asa"]


def test_an_exchange_whose_tactics_are_shown_is_finished_before_an_interruption_tells():
    f = duel(blade("Asa", act="2d20"), blade("Bren", act="2d20")).picks(DEF, DEF)
    f.interrupt()
    f.round("Asa at Bren", "Bren at Asa")
    assert f.asks == "orders"


def test_one_who_is_helpless_neither_picks_nor_attacks():
    f = duel()
    f.impose("Bren", "stunned", rounds=1)
    f.picks(AGG, None).round("Asa at Bren")
    assert f.scores() == (10, 10)


@pytest.mark.parametrize("rules", ["odd", "bx"])
def test_with_d20_attacks_it_is_the_same(rules):
    f = duel(monster("Asa", 1, ac=5), monster("Bren", 1, ac=5), rules=rules).picks(DEF, DEC)
    f.play(
        ("Asa at Bren: needs 14 on 1d20, +1 momentum", 2), ("Bren at Asa: needs 17 on 1d20, -1 momentum", 5)
    )
    f.picks(DEC, AGG).play(("Asa at Bren: needs 14 on 1d24, +2 momentum", 3))
    f.play(("Bren at Asa", 7), ("The attacks are equal", 3))
    assert f.roll().startswith("Asa saves against the ringing blast")


@pytest.mark.parametrize(("rules", "sign"), [("man-to-man", 1), ("chainmail", 1), ("odd-2d6", -1)])
def test_on_2d6_momentum_counts_a_third_and_each_bonus_is_1(rules, sign):
    f = duel(man("Asa"), man("Bren"), rules=rules).picks(DEF, DEC)
    assert "momentum" not in f.roll()
    f.play("Asa at Bren")
    assert f.roll().endswith(f"on 2d6, {-sign:+d} defensive")
    f.play("Bren at Asa").picks(DEC, AGG)
    assert f.roll().endswith(f"on 2d6, {sign:+d} deceptive")
    assert "momentum" not in f.play("Asa at Bren").roll()
    f.play("Bren at Asa").picks(AGG, DEF)
    assert f.roll().endswith(f"{sign:+d} momentum")
    assert f.play("Asa at Bren").roll().endswith(f"{-sign:+d} momentum")


@pytest.mark.parametrize(
    ("rules", "dice", "clashes"),
    [("man-to-man", 8, True), ("man-to-man", 7, False), ("odd-2d6", 6, True), ("odd-2d6", 7, False)],
)
def test_on_2d6_only_good_equal_rolls_clash(rules, dice, clashes):
    f = duel(man("Asa"), man("Bren"), rules=rules).picks(DEF, DEF).blows(dice, dice)
    assert ("a clash" in f.question) == clashes


def test_momentum_can_be_turned_off():
    assert duel(momentum=False).picks(AGG, DEF).roll() == "Asa at Bren: needs 12 on 1d20"


def test_on_2d6_unequal_rolls_never_clash_whatever_their_totals():
    f = duel(man("Asa", attack=1), man("Bren"), rules="man-to-man").picks(DEF, DEF).blows(8, 9)
    assert "a clash" not in f.question


def test_a_plus_of_fighting_capability_falls_on_the_rounds_first_attack():
    f = duel(hero("Asa", "fighting-man", 2), man("Bren"), rules="man-to-man")
    f.answer("1")
    assert "+1 Fighting Capability" in f.picks(AGG, AGG).roll()
    assert "Fighting Capability" not in f.play("Asa at Bren", "Bren at Asa").picks(AGG, None).roll()


def test_the_mover_may_take_both_to_safe_ground_once_in_a_round():
    ground = [{"name": "bridge"}, *({"name": name, "distances": {"bridge": 15}} for name in ("bank", "gate"))]
    f = duel(blade("Asa", act="2d20"), blade("Bren", act="2d20"), zone=ground).picks(AGG, DEF).blows(2, 3)
    f.answer("gate")
    assert (f.combatants["Asa"].zone, f.combatants["Bren"].zone) == ("gate", "gate")
    assert f.picks(AGG, DEF).blows(2, 3).rounds == 2


def test_a_mover_left_to_himself_takes_the_pair_out_of_danger():
    f = duel(zone=FIRE[::-1]).picks(AGG, DEF).blows(2, 3)
    f.answer()
    assert f.combatants["Bren"].zone == "bridge"


def test_a_condition_that_lasts_until_a_duellists_turn_ends_there():
    f = duel().picks(DEF, DEF)
    f.impose("Asa", "blessed", until="Bren")
    assert f.round("Asa at Bren", "Bren at Asa").conditions("Asa") == ()


@pytest.mark.parametrize(("slays", "hp"), [(False, 17), (True, 0)])
def test_a_success_on_the_fantasy_table_is_one_hit_unless_the_option_says_that_it_slays(slays, hp):
    f = duel(hero("Asa", "fighter", 4), beast("ogre", name="Bren"), rules="as-written", fantasy_slays=slays)
    f.picks(DEC, DEC).play((f.roll(), 12))
    f.play((f.roll(), 2), *[("Asa, damage to Bren: 1d6", 3)] * (not slays))
    assert f.hp("Bren") == hp


def test_a_20_crits_and_a_1_fumbles_though_there_are_no_clashes():
    f = duel(clashes=False).picks(DEF, DEF).blows(20, 1).play(("Asa, damage to Bren", 1))
    assert "crit" in f.roll()
    f.skip()
    assert "fumble" in f.roll()
