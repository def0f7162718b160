"""Equal attacks, and the six things that can come of them."""

import pytest
from rules.duel.duelling import AGG, DEC, DEF, blade, duel, hero

from support import beast, man

SHATTER, BIND, BLAST, TANGLE, BYSTANDER, FLURRY = range(1, 7)


def armed(asas, brens, *others):
    return duel([hero("Asa", weapon=asas), *others], hero("Bren", weapon=brens))


def zones(**feet):
    return [{"name": "ring"}, *({"name": name, "distances": {"ring": far}} for name, far in feet.items())]


@pytest.mark.parametrize(
    ("on", "dice", "clashes"),
    [("totals", (5, 7), True), ("totals", (5, 5), False), ("faces", (5, 5), True), ("faces", (5, 7), False)],
)
def test_totals_or_faces(on, dice, clashes):
    f = duel(blade("Asa", attack=2), clash_on=on).picks(DEF, DEF).blows(*dice)
    assert ("a clash" in f.question) == clashes


@pytest.mark.parametrize("face", [1, 20])
def test_crits_and_fumbles_are_lost(face):
    f = duel().picks(DEF, DEF).blows(face, face).round(("The attacks are equal", BYSTANDER))
    assert (f.hp("Asa"), f.hp("Bren"), f.scores()) == (50, 50, (9, 9))


@pytest.mark.parametrize(
    ("weaker", "stronger"),
    [
        ("club", "stone mace"),
        ("stone mace", "bronze mace"),
        ("bronze mace", "iron mace"),
        ("mace", "mithril mace"),
        ("mithril mace", "adamantine mace"),
    ],
)
def test_the_weaker_material_breaks_and_the_other_hits(weaker, stronger):
    f = armed(weaker, stronger).clash(SHATTER).round(("Bren, damage to Asa", 3))
    assert [line.split("'")[0] for line in f.log if line.endswith("breaks.")] == ["Asa"]
    assert "mace" not in f.weapon("Asa")
    assert "mace" in f.weapon("Bren")
    assert (f.hp("Asa"), f.scores()) == (47, (8, 10))


@pytest.mark.parametrize("weapons", [("iron mace", "mace"), ("club", "bone mace")])
def test_like_materials_both_break(weapons):
    f = armed(*weapons).clash(SHATTER)
    assert (f.rounds, sum(line.endswith("breaks.") for line in f.log)) == (2, 2)
    f.picks(DEF, DEF).blows(18, 2).play(("Asa, damage to Bren: 1d3", 1))


def test_a_stat_block_gives_its_weapons_material():
    f = duel(blade("Asa", "bronze longsword")).clash(SHATTER).round(("Bren, damage to Asa", 3))
    assert [line.split("'")[0] for line in f.log if line.endswith("breaks.")] == ["Asa"]


def test_drawing_a_spare_costs_an_attack():
    f = duel(hero("Asa", spare="dagger"), hero("Bren")).clash(SHATTER)
    assert f.weapon("Asa") == "dagger"
    f.picks(DEF, DEF).round("Bren at Asa")


def test_claws_rank_lowest_and_never_break():
    f = duel(blade("Asa", "claw"), blade("Bren", "club")).clash(SHATTER).round(("Bren, damage to Asa", 3))
    assert not f.said("breaks")
    f = duel(blade("Asa", "claw"), blade("Bren", "bite")).clash(SHATTER)
    assert (f.rounds, f.said("breaks")) == (2, False)


def test_a_magic_weapon_stays_whole_and_bursts_on_all_within_5_feet():
    f = armed("mace +1", "mace", hero("Near", conditions=["close by"]), hero("Far"))
    f.picks(DEF, DEF).blows(9, 10).round(("The attacks are equal", SHATTER), ("Asa, damage (burst): 1d6", 4))
    assert [f.hp(who) for who in ("Asa", "Bren", "Near", "Far")] == [46, 46, 46, 50]
    assert ("mace" in f.weapon("Asa"), "mace" in f.weapon("Bren")) == (True, False)


def test_a_magic_weapon_of_the_stronger_material_does_not_burst():
    f = armed("mace +1", "club").picks(DEF, DEF).blows(9, 10)
    f.round(("The attacks are equal", SHATTER), ("Asa, damage to Bren", 2))


@pytest.mark.parametrize(
    ("tactic", "ability"), [(AGG, "+3 Strength"), (DEF, "+2 Stamina"), (DEC, "+1 Agility")]
)
def test_a_bind_is_on_the_tactics_ability_and_ties_are_rolled_again(tactic, ability):
    f = duel(hero("Asa", abilities={"strength": 18, "stamina": 16, "agility": 13}), hero("Bren"))
    f.picks(tactic, tactic).blows(5, 8).play(("The attacks are equal", BIND))
    mine, theirs = (f"{who}, contest ({ability[3:]}): 1d20" for who in ("Asa", "Bren"))
    f.play(
        (f"{mine}, {ability}", 10), (theirs, 10 + int(ability[:2])), (f"{mine}, {ability}", 1), (theirs, 9)
    )
    assert f.roll().startswith("Bren wins the bind")


def bound(face):
    f = duel().clash(BIND).play(("Asa, contest (Stamina)", 11), ("Bren, contest (Stamina)", 10))
    return f.play(("Asa wins the bind (strike, disarm, knock prone): 1d3", face))


def test_the_winner_of_a_bind_strikes():
    f = bound(1).round(("Asa, damage to Bren", 5))
    assert (f.hp("Bren"), f.scores()) == (45, (10, 8))


@pytest.mark.parametrize(
    ("face", "loss", "recovery"), [(2, "drops", "takes up"), (3, "is prone", "is no longer prone")]
)
def test_or_disarms_or_knocks_prone_which_costs_the_next_attack(face, loss, recovery):
    f = bound(face)
    assert f.said(f"Bren {loss}")
    assert f.said(f"Bren {recovery}")
    f.picks(DEF, DEF).round("Asa at Bren")


def test_a_blast_reaches_60_feet_and_lasts_the_round():
    crowd = [blade("Asa", act="2d20"), hero("Near", zone="near"), hero("Far", zone="far")]
    f = duel(crowd, blade("Bren", act="2d20"), zone=zones(near=60, far=61)).clash(BLAST)
    f.play(
        ("Asa saves against the ringing blast: needs 15 on 1d20, +2 Will", 12),
        ("Asa keeps hold of the weapon: needs 4 on 1d6", 4),
        ("Near saves against the ringing blast", 2),
        ("Near keeps hold of the weapon", 3),
        ("Bren saves against the ringing blast", 13),
    )
    assert f.said("Near drops")
    assert not f.said("Asa drops")
    f.picks(AGG, AGG).round("Asa at Bren: needs 15 on 1d16", "Bren at Asa: needs 15 on 1d20")
    assert f.conditions("Asa") == ()


def test_on_2d6_the_blast_is_minus_1():
    f = duel(man("Asa"), man("Bren"), rules="man-to-man")
    f.impose("Asa", "deafened")
    assert f.picks(AGG, AGG).roll().endswith("-1 deafened")


@pytest.mark.parametrize(("holder", "held", "dice"), [("Asa", "Bren", (12, 5)), ("Bren", "Asa", (5, 12))])
def test_a_tangle_and_getting_out_of_it_are_the_same_for_either(holder, held, dice):
    f = duel().clash(TANGLE).play(("Asa, contest (Strength)", dice[0]), ("Bren, contest (Strength)", dice[1]))
    assert (f.conditions(holder), f.conditions(held)) == (("prone",), ("prone", "pinned"))
    f.play((f"{held}, contest (grapple)", 3), (f"{holder}, contest (grapple)", 9))
    f.pick(holder, AGG)
    f.play(f"{holder} at {held}: needs 12 on 1d24, +2 prone")
    f.play((f"{held}, contest (grapple)", 9), (f"{holder}, contest (grapple)", 3))
    assert (f.conditions("Asa"), f.conditions("Bren"), f.rounds) == ((), (), 4)


def test_chance_picks_who_hits_which_bystander_within_half_speed():
    seen = set()
    for seed in range(16):
        crowd = [blade("Asa"), hero("Here"), hero("Near", zone="near"), hero("Far", zone="far")]
        f = duel(crowd, zone=zones(near=15, far=16), seed=seed).clash(BYSTANDER)
        who, whom = f.roll().partition(":")[0].split(", damage to ")
        f.answer(3)
        assert f.hp(whom) == 47
        assert {f.combatants[each].zone for each in ("Asa", "Bren")} == {f.combatants[whom].zone}
        seen.add((who, whom))
    assert seen == {(who, whom) for who in ("Asa", "Bren") for whom in ("Here", "Near")}


def test_a_flurry_within_a_flurry_uses_the_first_action_die():
    f = duel(blade("Asa", act="1d20+1d14"), blade("Bren", act="2d20"))
    f.clash(FLURRY).play(("The flurry's exchanges: 1d4", 2))
    f.clash(FLURRY).play(("The flurry's exchanges: 1d4", 1))
    for die in (20, 20, 14):
        assert f.rounds == 1
        f.picks(AGG, AGG).play(f"Asa at Bren: needs 18 on 1d{die}", "Bren at Asa")
    assert (f.rounds, f.scores()) == (2, (5, 5))


def test_where_a_hit_kills_a_burst_is_one_hit_with_no_roll():
    f = duel(man("Asa", "sword +1", hits=3), man("Bren", hits=3), rules="chainmail", magic_arms="plus")
    f.picks(DEF, DEF).blows(8, 8).play(("The attacks are equal", SHATTER))
    assert (f.hp("Asa"), f.hp("Bren"), f.rounds) == (2, 2, 2)


def test_the_fallen_do_not_save_against_a_blast():
    f = armed("mace", "mace", hero("Corpse"))
    f.set_status("Corpse", "dead")
    saves = [(f"{who} saves against the ringing blast", 20) for who in ("Asa", "Bren")]
    f.clash(BLAST).round(*saves)


def test_as_written_a_blow_won_in_a_bind_is_one_hit_on_a_monster():
    f = duel(hero("Asa", "fighter", 4), beast("ogre", name="Bren"), rules="as-written").picks(DEF, DEF)
    for dice in (10, 10, BIND, 20, 1, 1):
        f.play((f.roll(), dice))
    assert f.play(("Asa, damage to Bren: 1d6", 3)).hp("Bren") == 17
