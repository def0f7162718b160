"""What becomes of an order, a condition or a rider when things have changed since it was given."""

import pytest
from spellcasting import cast, casting, crowd

from support import Decision, beast, character, fight, man, monster, order, side, zones


def use(who, item, *targets):
    return Decision(f"orders:(.|\n)*\n  {who} ", lambda f: f.use(who, item, list(targets)))


def test_a_flask_whose_target_has_fallen_goes_at_another_and_is_kept_if_there_is_none_in_range():
    for feet, left in ((50, {}), (51, {"flask of oil": 1})):
        ours = [character("Asa", "fighter", 1, "longbow"), character("Bren", "fighter", 1, items=["oil"])]
        foes = [monster("Orc", 1, hp=1), monster("Wolf", 1, zone="far", move=0)]
        f = fight(ours, foes, rules="bx", zone=zones(feet))
        f.play(order("Asa", "shoot", "Orc"), use("Bren", "oil", "Orc"))
        f.play(("Asa shoots at Orc", 20), ("Asa, damage to Orc", 1))
        assert ["Wolf" in roll for roll in f.misses()] == [True] * (not left)
        assert f.combatants["Bren"].items == left


def test_an_archer_with_two_shots_and_one_arrow_shoots_once():
    archer = character("Asa", "fighter", 1, "longbow", items=["1 arrow"], conditions=["hasted"])
    f = fight(archer, side(monster("Orc", 1, move=0), zone="far"), rules="bx", zone=zones(60))
    assert f.strikers() == ["Asa shoots at Orc"]


def test_a_caster_who_is_silenced_after_declaring_casts_nothing_and_keeps_the_spell():
    mage = character("Asa", "magic-user", 1, "dagger", line="front", prepared=["sleep"])
    sleep = Decision("before initiative", lambda f: f.cast("Asa", "sleep", "Orc"))
    wins = ("Blue, initiative", 6), ("Red, initiative", 1)
    f = fight(mage, monster("Orc", 1), rules="bx", initiative="side").play(sleep, wins[0])
    f.impose("Asa", "silenced", rounds=1)
    f.round(wins[1], "Orc at Asa")
    assert f.round(sleep, *wins, ("Asa, hit dice affected by sleep", 2)).status("Orc") == "asleep"


@pytest.mark.parametrize(("first", "lasts"), [(1, 2), (3, 3), (0, 4)])
def test_a_condition_that_is_laid_again_lasts_for_the_longer_time(first, lasts):
    """A deed blinds for this round and the next. With no rounds given, a condition stays."""
    f = fight(monster("Asa", 1), monster("Orc", 1), rules="dcc")
    f.roll()
    f.impose("Asa", "blinded", rounds=first)
    f.inflict("Asa", "blind")
    assert ["-4 blinded" in f.misses()[0] for _ in range(4)] == [True] * lasts + [False] * (4 - lasts)


def test_a_missile_passes_through_a_projected_image_and_leaves_it_standing():
    f = casting("magic-user", 11, [character("Bo", "fighter", 1, "longbow"), *crowd(1)])
    f.play(cast("projected image"), order("Bo", "shoot", "Asa"), order("M0", "wait")).misses()
    assert (f.hp("Asa"), f.conditions("Asa")) == (20, ("behind an image",))


def test_one_that_always_acts_last_has_the_second_blow_though_it_attacks():
    assert fight(man("Asa", acts="last"), man("Bren")).strikers() == ["Bren at Asa", "Asa at Bren"]


def test_one_who_is_slain_by_the_free_attack_does_not_get_away():
    f = fight(monster("Asa", 1, hp=1), monster("Orc", 1), rules="dcc", zone=zones(10))
    f.misses()
    f.play(order("Asa", "break off", zone="far"))
    for die in (19, 1):
        f.play((f.roll(), die))
    assert (f.status("Asa"), f.combatants["Asa"].zone) == ("dead", "near")


def test_a_horse_goes_with_its_rider_from_zone_to_zone():
    f = fight(man("Asa", mount="light horse"), side(man("Bren", move=0), zone="far"), zone=zones(30))
    f.misses()
    assert [each.zone for each in f.combatants.values()] == ["far"] * 3


def test_a_horse_comes_into_the_fight_where_its_rider_does():
    f = fight(man("Asa"), man("Bren"), zone=zones(300))
    f.add("Red", man("Cy", mount="light horse", zone="far"))
    assert f.combatants["Cy's light horse"].zone == "far"


@pytest.mark.parametrize(("roll", "flee"), [(6, False), (7, True)])
def test_bats_that_fail_the_rounds_check_fly_off(roll, flee):
    f = fight(beast("bat", count=2), man("Asa"), rules="bx", morale=True)
    assert f.play((f.roll(), roll)).said(" run") == flee


def test_driver_ants_check_morale_only_until_they_are_in_melee():
    f = fight(man("Asa"), beast("driver ant", count=2), rules="bx")
    f.call_morale("Red")
    assert "needs 7 or less" in f.roll()
    f.answer(True)
    f.misses()
    f.call_morale("Red")
    assert "morale" not in f.roll()


@pytest.mark.parametrize(("total", "asleep"), [(11, False), (12, True)])
def test_under_dcc_a_scroll_works_from_its_spells_least_check(total, asleep):
    f = fight(
        character("Asa", "wizard", 1, "dagger", items=["scroll of sleep"]), monster("Orc", 1), rules="dcc"
    )
    f.play(use("Asa", "sleep", "Orc"), ("Asa, spell check for scroll of sleep", total - 1))
    assert f.roll().startswith("Orc saves") == asleep


@pytest.mark.parametrize(("archers", "ends"), [(3, True), (4, False)])
def test_fewer_archers_than_a_hero_has_hits_can_never_fell_him_from_afar(archers, ends):
    bows = side(man("Bow", "longbow", count=archers, move=0), zone="far")
    f = fight(character("Asa", "fighting-man", 4, move=0), bows, rules="chainmail", zone=zones(60))
    for _ in range(3):
        f.misses()
    assert (f.asks is None) == ends


def test_a_challenge_brings_the_two_together_with_their_horses():
    theirs = [man("Bren", mount="light horse", zone="far"), man("Cy", zone="far")]
    f = fight([man("Asa"), man("Dag")], theirs, zone=zones(300))
    f.challenge("Asa", "Bren", anyway=True)
    while f.asks != "sealed":
        f.answer()
    assert {f.combatants[each].zone for each in ("Asa", "Bren", "Bren's light horse")} == {"near"}


def test_a_hold_ends_when_its_victim_has_left_the_fight():
    f = fight(beast("stirge"), [man("Asa"), man("Bren")], rules="bx")
    f.round(("Stirge at Asa", 20), ("Stirge, damage to Asa", 1), "Asa at Stirge", "Bren at Stirge")
    f.set_status("Asa", "fled")
    assert f.strikers() == ["Stirge at Bren", "Bren at Stirge"]


def test_under_bx_a_save_that_is_failed_disrupts_a_spell_whoever_brought_it_about():
    sleep = Decision("before initiative", lambda f: f.cast("Asa", "sleep", "Orc"))
    mage = character("Asa", "magic-user", 1, "dagger")
    f = fight(mage, monster("Orc", 1), rules="bx", initiative="side").play(sleep, ("Blue, initiative", 6))
    f.inflict("Asa", "dancing poison")
    f.round("Asa saves against dancing poison", ("Red, initiative", 1), "Orc at Asa")


def test_only_under_dcc_does_a_shot_that_misses_a_melee_stray():
    for rules, strays in (("dcc", True), ("dragonologists", False)):
        ours = [monster("Asa", 1), monster("Bren", 1, weapon="longbow")]
        rolls = fight(ours, monster("Orc", 1), rules=rules)
        rolls.misses()
        assert any("1d100" in roll for roll in rolls.misses()) == strays
