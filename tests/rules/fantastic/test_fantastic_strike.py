"""The fantastic strike: who may try it, what it does, and what is at stake."""

from contextlib import nullcontext

import pytest

import firstblow
from firstblow import Refusal

from support import beast, character, feat, fight, fight_file, man, monster, order, side, zones

HERO = character("Asa", "fighting-man", 4)
OGRE = beast("ogre")
SUCCESS, PARTIAL, FAILURE = 9, 8, 7


def tried(effect, dice, stakes="death", foes=OGRE, **keys):
    f = fight(HERO, foes, **keys).play(feat("Asa", "Ogre", effect, target=8, stakes=stakes))
    return f.play((f"Asa, fantastic strike at Ogre ({effect})", dice))


def allowed(yes, why):
    return nullcontext() if yes else pytest.raises(Refusal, match=why)


@pytest.mark.parametrize(
    ("kind", "level"), [("fighting-man", 3), ("cleric", 6), ("rogue", 6), ("magic-user", 7)]
)
def test_it_opens_at_the_rank_of_hero(kind, level):
    fight(character("Asa", kind, level), OGRE).feat("Asa", "Ogre", "slay")
    with pytest.raises(Refusal, match="ranked Hero"):
        fight(character("Asa", kind, level - 1), OGRE).feat("Asa", "Ogre", "slay")


def test_it_is_never_open_to_monsters():
    with pytest.raises(Refusal, match="ranked Hero"):
        fight(monster("Thing", 10), OGRE).feat("Thing", "Ogre", "slay")


@pytest.mark.parametrize(("hd", "yes"), [("1+1", False), (2, True)])
def test_the_foe_must_have_2_hit_dice(hd, yes):
    with allowed(yes, "2 hit dice"):
        fight(HERO, monster("Thing", hd)).feat("Asa", "Thing", "slay")


@pytest.mark.parametrize("realm", ["hero", "superhero", "wizard"])
@pytest.mark.parametrize(
    ("kind", "level", "realms"),
    [
        ("fighting-man", 4, ["hero"]),
        ("fighting-man", 8, ["hero", "superhero"]),
        ("magic-user", 10, ["hero", "wizard"]),
    ],
)
def test_the_feat_must_suit_the_rank(kind, level, realms, realm):
    with allowed(realm in realms, "may not try"):
        fight(character("Asa", kind, level), OGRE).feat("Asa", "Ogre", "slay", realm=realm)


@pytest.mark.parametrize("rules", ["chainmail", "bx"])
def test_some_packs_have_none(rules):
    with pytest.raises(Refusal, match="fantastic_strikes"):
        fight(HERO, OGRE, rules=rules).feat("Asa", "Ogre", "slay")


@pytest.mark.parametrize(("target", "warned"), [(7, True), (8, False)])
def test_a_target_under_8_brings_a_warning(target, warned):
    f = fight(HERO, OGRE)
    f.feat("Asa", "Ogre", "slay", target=target)
    assert bool(f.notes) == bool(firstblow.strike("Hero", target).warning) == warned


def test_it_takes_the_place_of_the_blow_and_earns_no_speed_blow():
    f = fight(HERO, OGRE | {"weapon": "pike"}).play(feat("Asa", "Ogre", "slay", stakes="shame"))
    f.round("Ogre at Asa", "Asa, fantastic strike at Ogre (slay)")


@pytest.mark.parametrize("rules", ["man-to-man", "odd", "odd-2d6"])
@pytest.mark.parametrize(
    ("effect", "dice", "status", "hp"),
    [
        ("slay", SUCCESS, "dead", 0),
        ("slay", PARTIAL, "fled", 10),
        ("drive off", SUCCESS, "fled", 20),
        ("wound", SUCCESS, "fighting", 10),
    ],
)
def test_it_may_slay_drive_off_or_wound(rules, effect, dice, status, hp):
    f = tried(effect, dice, rules=rules)
    assert (f.status("Ogre"), f.hp("Ogre"), f.status("Asa")) == (status, hp, "fighting")


def test_a_maimed_foe_strikes_at_minus_2_from_then_on():
    f = tried("maim", SUCCESS)
    for _ in range(3):
        assert f.misses()[-1].endswith("-2 maimed")


@pytest.mark.parametrize(
    ("effect", "dice"), [("distract", SUCCESS), ("drive off", PARTIAL), ("wound", PARTIAL), ("maim", PARTIAL)]
)
def test_a_distracted_foe_loses_this_round_and_the_next(effect, dice):
    f = tried(effect, dice)
    assert f.rounds == 2
    f.round("Asa at Ogre").round("Asa at Ogre", "Ogre at Asa")


def test_a_partial_distraction_rattles():
    assert tried("distract", PARTIAL).roll().endswith("-1 rattled")


@pytest.mark.parametrize(("stakes", "status"), [("death", "dead"), ("trapped", "trapped")])
def test_the_stakes_may_take_the_hero_out_of_the_fight(stakes, status):
    f = tried("slay", FAILURE, stakes)
    assert (f.status("Asa"), f.hp("Ogre"), f.winner) == (status, 20, "Red")


@pytest.mark.parametrize(("stakes", "recovered"), [("lose weapon", True), ("break weapon", False)])
def test_a_lost_weapon_can_be_picked_up_and_a_broken_one_cannot(stakes, recovered):
    f = tried("slay", FAILURE, stakes).round("Ogre at Asa")
    assert f.weapon("Asa") == "bare hands"
    with allowed(recovered, "no other weapon"):
        f.play(order("Asa", "draw"))


def test_a_hero_thrown_down_loses_the_next_round():
    tried("slay", FAILURE, "thrown down").round("Ogre at Asa").round("Ogre at Asa")


def test_the_stakes_may_draw_a_foe_from_the_reserve():
    assert tried("slay", FAILURE, "draw foe", [OGRE, man("Bren", reserve=True)]).status("Bren") == "fighting"


def test_with_no_reserve_they_draw_another_of_the_same_kind():
    assert tried("slay", FAILURE, "draw foe").status("Ogre 2") == "fighting"


SUMMONER = man("Witch", powers=[{"when": "at the start", "summons": {"creature": "ogre"}}])


def test_the_stakes_may_draw_another_of_one_that_was_summoned():
    assert tried("slay", FAILURE, "draw foe", SUMMONER).status("Ogre 2") == "fighting"


def test_what_a_foe_might_summon_is_not_taken_for_the_boss():
    f = firstblow.load('scale = "fantastic"\n' + fight_file(HERO, SUMMONER), seed=1)
    with pytest.raises(Refusal, match="Ogre is not a boss"):
        f.revise_boss("Ogre", needs=0)
    f.revise_boss("Witch", needs=0)


def test_terms_in_the_tables_own_words_are_logged_and_left_to_the_referee():
    f = tried("tie its bootlaces together", FAILURE, "a cave-in")
    assert "The stakes fall on Asa: a cave-in." in f.log
    assert f.status("Asa") == "fighting"


@pytest.mark.parametrize(
    ("foe", "effect", "stakes"),
    [("dragon", "slay", "death"), ("dragon", "distract", "lose weapon"), ("ogre", "slay", "lose weapon")],
)
def test_the_suggested_stakes_match_the_effect(foe, effect, stakes):
    f = fight(HERO, beast(foe))
    f.feat("Asa", foe, effect)
    assert f"stakes: {stakes})" in f.question


@pytest.mark.parametrize(
    ("terms", "strikes"), [(None, False), ({}, True), ({"at_hp": 19}, False), ({"at_hp": 20}, True)]
)
def test_automatic_figures_try_it_only_where_the_file_says_so(terms, strikes):
    hero = HERO if terms is None else HERO | {"feat": {"effect": "slay", **terms}}
    assert ("fantastic strike" in fight(side(hero), OGRE).roll()) == strikes


def test_a_foe_that_is_drawn_is_the_first_still_in_reserve_and_comes_where_the_hero_stands():
    foes = [OGRE, man("Bren", reserve=True), man("Cy", reserve=True, zone="far")]
    f = fight(HERO, foes, zone=zones(500))
    f.set_status("Bren", "fighting")
    f.play(
        feat("Asa", "Ogre", "slay", target=8, stakes="draw foe"),
        ("Asa, fantastic strike at Ogre (slay)", FAILURE),
    )
    assert (f.status("Cy"), f.combatants["Cy"].zone) == ("fighting", "near")


@pytest.mark.parametrize(("dice", "conditions"), [(SUCCESS, ("rattled",)), (PARTIAL, ())])
def test_any_effect_of_the_pack_may_be_tried_and_a_partial_success_is_the_referees(dice, conditions):
    assert tried("rattle", dice).conditions("Ogre") == conditions


def test_a_strike_that_is_skipped_brings_nothing():
    f = fight(HERO, OGRE).play(feat("Asa", "Ogre", "slay", stakes="death"))
    f.roll()
    f.skip()
    assert (f.status("Asa"), f.status("Ogre")) == ("fighting", "fighting")


def test_it_cannot_be_parried():
    f = fight(HERO, OGRE).play(
        feat("Asa", "Ogre", "slay", target=8), order("Ogre", "strike", [], parry="Asa")
    )
    assert f.roll().endswith("needs over 8 on 2d6")
