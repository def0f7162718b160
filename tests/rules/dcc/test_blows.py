"""Action dice, deeds, crits, fumbles, two weapons, grappling and printed stat blocks."""

import pytest
from rules.dcc.kit import cast, dcc, post

from support import character, order, zones

BLOW, DAMAGE, DEED = "Asa at Post", "Asa, damage to Post", "Asa, deed die"


def crits(f, natural):
    f.play((BLOW, natural))
    return f.roll().startswith(DAMAGE) and "crit" in f.play((DAMAGE, 1)).roll()


@pytest.mark.parametrize(
    ("own", "theirs", "die"),
    [(["entangled"], [], 16), (["entangled", "untrained"], [], 14), ([], ["entangled"], 24),
     (["squeezing"], ["entangled"], 20)],
)  # fmt: skip
def test_steps_on_the_chain_add_and_cancel(own, theirs, die):
    assert dcc(post("Asa", conditions=own), post(conditions=theirs)).roll().endswith(f"on 1d{die}")


def test_a_charge_is_2_better_to_hit_and_to_be_hit_until_the_next_turn():
    f = dcc(post("Asa"), post())
    f.impose("Asa", "charging", until="Asa")
    assert [roll.endswith("+2 charging") for roll in f.misses() + f.misses()] == [True, True, False, False]


def test_the_chain_stops_at_its_ends():
    assert dcc(post("Asa", actions="d30"), post(conditions=["entangled"])).roll().endswith("1d30")
    assert dcc(post("Asa", actions="d3", conditions=["entangled"]), post()).roll().endswith("1d3")


@pytest.mark.parametrize(("feet", "ends"), [(50, "1d20"), (100, "1d20, -2 medium range"), (150, "1d16")])
def test_range(feet, ends):
    assert dcc(post("Asa", weapon="shortbow"), post(zone="far"), zone=zones(feet)).roll().endswith(ends)


def test_one_deed_die_serves_the_rounds_attacks_and_damage():
    f = dcc(character("Asa", "warrior", 5, abilities={"strength": 13}), post())
    f.round(
        (DEED, 4),
        (f"{BLOW}: needs 10 on 1d20, +4 deed die, +1 Strength", 5), (DAMAGE, 2),
        (f"{BLOW}: needs 10 on 1d14, +4 deed die, +1 Strength", 5), (DAMAGE, 1),
        "Post at Asa",
    )  # fmt: skip
    assert (f.hp("Post"), f.roll()) == (187, f"{DEED}: 1d7")


@pytest.mark.parametrize(("deed", "natural", "tripped"), [(3, 10, True), (2, 10, False), (3, 2, False)])
def test_a_mighty_deed_needs_a_hit_and_a_3(deed, natural, tripped):
    f = dcc(character("Asa", "warrior", 1), post()).play(
        order("Asa", deed="trip"), (DEED, deed), (BLOW, natural)
    )
    if natural == 10:
        f.play((DAMAGE, 1))
    assert ("prone" in f.conditions("Post")) is tripped


def test_a_trip_is_not_spent_on_a_foe_whom_the_blow_slays():
    f = dcc(character("Asa", "warrior", 5), [post("Rat", hp=1), post()])
    f.play(order("Asa", "strike", ["Rat", "Post"], deed="trip"), (DEED, 3), ("Asa at Rat", 10))
    f.play(("Asa, damage to Rat", 1))
    assert not f.said("Mighty Deed")
    f.play((BLOW, 10), (DAMAGE, 1))
    assert "prone" in f.conditions("Post")


@pytest.mark.parametrize("deed", ["cut the rope", "petrify"])
def test_a_deed_that_is_not_one_of_the_packs_is_the_referees(deed):
    f = dcc(character("Asa", "warrior", 1), post())
    f.round(order("Asa", deed=deed), (DEED, 3), (BLOW, 10), (DAMAGE, 1), "Post at Asa")
    assert f.said(deed)


@pytest.mark.parametrize(
    ("level", "own", "theirs", "least"),
    [
        (1, [], [], 19),
        (5, [], [], 18),
        (9, [], [], 17),
        (1, [], ["entangled"], 23),
        (1, ["entangled"], [], 17),
    ],
)
def test_a_threat_range_keeps_its_width_on_a_larger_die_and_a_smaller_has_none(level, own, theirs, least):
    for natural in [least - 1] + [least] * (not own):
        f = dcc(character("Asa", "warrior", level, conditions=own), post(conditions=theirs))
        assert crits(f.play((DEED, 1)), natural) is (natural == least)


@pytest.mark.parametrize(
    ("theirs", "natural", "hits"),
    [([], 19, False), ([], 20, True), (["entangled"], 20, False), (["entangled"], 24, True)],
)
def test_only_the_top_face_hits_whatever_the_armour(theirs, natural, hits):
    f = dcc(character("Asa", "warrior", 1), post(ac=40, conditions=theirs)).play((DEED, 1))
    assert crits(f, natural) is hits
    assert f.hp("Post") == 200 - 2 * hits


def test_luck_bears_on_crits_dealt_and_taken():
    f = dcc(character("Asa", "cleric", 1, abilities={"luck": 16}), post(hd=4, natural=True))
    f.play((BLOW, 20), (DAMAGE, 1), ("Asa, crit III: 1d8, +2 Luck", 1), ("Asa, damage (crit III)", 3))
    assert f.hp("Post") == 196
    assert f.play(("Post at Asa", 20), ("Post, damage to Asa", 1)).roll() == "Post, crit M: 1d10, -2 Luck"


@pytest.mark.parametrize(
    ("keys", "roll"),
    [({"hd": 6}, "IV: 1d12"), ({"hd": 11, "kinds": ["dragon"]}, "DR: 2d14"), ({"hd": 5, "kinds": ["demon"]}, "DN: 1d6"),
     ({"hd": 14, "kinds": ["giant"]}, "G: 1d7"), ({"hd": 3, "kinds": ["undead"]}, "U: 1d8")],
)  # fmt: skip
def test_a_monsters_crit(keys, roll):
    assert dcc(post("Asa", **keys), post()).play((BLOW, 20), (DAMAGE, 1)).roll() == f"Asa, crit {roll}"


@pytest.mark.parametrize(
    ("armour", "shield", "die"),
    [("none", False, 4), ("none", True, 8), ("hide", True, 12), ("banded", False, 16)],
)
def test_a_1_misses_and_fumbles_by_armour_less_luck(armour, shield, die):
    f = dcc(character("Asa", "cleric", 1, armour=armour, shield=shield, abilities={"luck": 13}), post(ac=0))
    assert f.play((BLOW, 1)).roll() == f"Asa, fumble: 1d{die}, -1 Luck"


def test_armour_class():
    f = dcc(character("Asa", "cleric", 1, armour="chain", shield=True, abilities={"agility": 13}), post())
    assert f.combatants["Asa"].ac == 17


def two_weapons(agility, kind="cleric", level=1, **keys):
    return character("Asa", kind, level, off_hand="dagger", abilities={"agility": agility}, **keys)


@pytest.mark.parametrize(
    ("agility", "main", "off", "crit"),
    [(8, 12, 10, False), (11, 14, 12, False), (15, 16, 14, False), (16, 16, 16, True), (18, 20, 16, True)],
)
def test_two_weapons(agility, main, off, crit):
    f = dcc(two_weapons(agility), post())
    assert f.roll().endswith(f"1d{main}")
    assert crits(f, main) is crit
    if crit:
        f.skip()
    f.play((f"{BLOW}: needs 10 on 1d{off}", off), (f"{DAMAGE}: 1d4", 1), "Post at Asa")


def test_two_weapons_lose_the_threat_range_but_not_the_crit_of_a_shot():
    assert not crits(dcc(two_weapons(18, "warrior"), post()).play((DEED, 1)), 19)
    f = dcc(two_weapons(10, missile="sling"), post(zone="far"), zone=zones(30))
    assert "crit" in f.play(order("Asa", "shoot"), ("Asa shoots at Post", 20), (DAMAGE, 1)).roll()


@pytest.mark.parametrize(("kind", "crit"), [("halfling", True), ("cleric", False)])
def test_only_a_halflings_16_is_sure_to_hit(kind, crit):
    assert crits(dcc(two_weapons(16, kind), post(ac=30)), 16) is crit


@pytest.mark.parametrize(
    ("naturals", "fumbles"), [([1, 2], False), ([2, 1], False), ([1, 1], True), ([2, 2, 1], True)]
)
def test_a_halflings_two_weapons_fumble_only_together(naturals, fumbles):
    f = dcc(two_weapons(9, "halfling", 6), post()).play(*[(BLOW, each) for each in naturals])
    assert ("fumble" in f.roll()) is fumbles


def test_a_dwarfs_shield_bash():
    f = dcc(character("Asa", "dwarf", 1, shield=True), post())
    f.play((DEED, 2), BLOW, (f"{BLOW}: needs 10 on 1d14, +2 deed die", 8))
    assert f.roll().startswith(f"{DAMAGE}: 1d3")


@pytest.mark.parametrize(("size", "bonus"), [(1, 3), (2, 7), (3, 11), (4, 19)])
def test_a_grapple_adds_hit_dice_and_size_or_the_better_ability(size, bonus):
    f = dcc(character("Asa", "thief", 1, abilities={"strength": 13, "agility": 16}), post(hd=3, size=size))
    f.play(order("Asa", "grapple"), ("Asa, contest (grapple): 1d20, +2 grapple", 1))
    f.round((f"Post, contest (grapple): 1d20, +{bonus} grapple", 1), "Post at Asa")


def test_the_pinned_do_nothing_until_they_win_a_grapple():
    mine, theirs = "Asa, contest (grapple)", "Post, contest (grapple)"
    f = dcc(post("Asa"), post())
    f.round(order("Asa", "grapple"), (mine, 15), (theirs, 5), (theirs, 5), (mine, 15))
    f.round((f"{BLOW}: needs 10 on 1d24", 2), (theirs, 15), (mine, 5), "Post at Asa")
    assert f.conditions("Post") == ()


def block(attacks, act="1d20"):
    return f"Asa: Init +1; Atk {attacks}; AC 12; HD 2d8; hp 9; MV 30'; Act {act}; SV Fort +1, Ref +2, Will -1; AL C."


def test_a_printed_hit_does_at_least_1():
    f = dcc(block("bite +0 melee (1d4-2)"), post()).play((BLOW, 10), (f"{DAMAGE}: 1d4-2", 1))
    assert f.hp("Post") == 199


def test_a_printed_plus_3_hits_ac_15_on_12():
    f = dcc(block("bite +3 melee (1d6)"), post(ac=15))
    f.round((BLOW, 11), "Post at Asa").round((BLOW, 12), (DAMAGE, 4), "Post at Asa")


@pytest.mark.parametrize(("joined", "dice"), [("and", ["1d4", "1d8"]), ("or", ["1d8", "1d8"])])
def test_and_makes_both_attacks_and_or_the_better(joined, dice):
    f = dcc(block(f"claw +2 melee (1d4) {joined} bite +2 melee (1d8)", "2d20"), post())
    f.round(*[step for die in dice for step in [(BLOW, 10), (f"{DAMAGE}: {die}", 1)]], "Post at Asa")


@pytest.mark.parametrize(("feet", "arrives"), [(30, True), (40, False)])
def test_an_old_school_move_of_12_is_30_feet(feet, arrives):
    f = dcc('Asa: AC 6; MV 12"; HD 1; hp 4; #AT 1; D 1-6', post(zone="far", move=0), zone=zones(feet))
    f.roll()
    assert (f.rounds == 1) is arrives


def test_with_crits_off_a_20_only_hits_and_a_1_only_misses():
    dcc(post("Asa"), post(), crits=False).round((BLOW, 20), (DAMAGE, 1), ("Post at Asa", 1))


@pytest.mark.parametrize(
    ("kind", "feet", "natural", "crit"),
    [
        ("cleric", 30, 20, True),
        ("cleric", 30, 19, False),
        ("warrior", 30, 19, True),
        ("cleric", 150, 16, False),
    ],
)
def test_a_shot_crits_in_the_threat_range_but_not_on_the_smaller_die_of_long_range(kind, feet, natural, crit):
    f = dcc(character("Asa", kind, 1, "sling"), post(zone="far"), zone=zones(feet))
    f.play(*[(DEED, 1)] * (kind == "warrior"), ("Asa shoots at Post", natural), (DAMAGE, 1))
    assert ("crit" in f.roll()) is crit


def test_only_a_thief_backstabs_and_only_from_the_rear():
    f = dcc(character("Asa", "cleric", 1, "dagger"), post())
    f.round(
        order("Asa", facing="rear"), (f"{BLOW}: needs 10 on 1d20", 15), (f"{DAMAGE}: 1d4", 1), "Post at Asa"
    )
    assert not crits(dcc(character("Asa", "thief", 1), post()), 15)


def test_a_blow_that_has_felled_its_target_rolls_no_crit():
    assert (
        dcc(post("Asa"), [post(hp=1), post("Cy")]).round((BLOW, 20), (DAMAGE, 1), "Cy at Asa").status("Post")
        == "dead"
    )


@pytest.mark.parametrize("undo", [lambda f: f.lift("Post", "pinned"), lambda f: f.set_status("Asa", "fled")])
def test_a_hold_that_is_lifted_or_whose_holder_is_gone_needs_no_struggle(undo):
    f = dcc([post("Asa"), post("Bo")], post())
    f.play(order("Asa", "grapple"), ("Asa, contest (grapple)", 15), ("Post, contest (grapple)", 5)).roll()
    undo(f)
    assert [roll.partition(" ")[0] for roll in f.strikers()] == ["Bo", "Post"]


def test_a_halfling_with_two_weapons_fumbles_a_shot_as_anyone_does():
    f = dcc(character("Asa", "halfling", 1, "dagger", off_hand="dagger", missile="sling"), post())
    assert "fumble" in f.play(order("Asa", "shoot", "Post"), ("Asa shoots at Post", 1)).roll()


@pytest.mark.parametrize(("weapon", "lost"), [("dagger", "-1 lost Strength"), ("sling", "-2 lost Agility")])
def test_lost_strength_tells_on_a_blow_and_lost_agility_on_a_shot(weapon, lost):
    f = dcc(character("Asa", "cleric", 1, weapon, abilities={"strength": 10, "agility": 10}), post())
    f.set_score("Asa", "strength", 8)
    f.set_score("Asa", "agility", 5)
    assert f.roll().endswith(f"on 1d20, {lost}")


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_spell_that_the_pack_lacks_needs_10_and_twice_its_level(level):
    f = dcc(character("Asa", "wizard", 5), post()).play(cast("Asa", "patter of rain", level=level))
    assert f"needs {10 + 2 * level} on 1d20" in f.roll()
