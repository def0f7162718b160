"""B/X's arcane spells, each by its page. A foe of 1 hit die hits AC 9 on 10, and saves against spells on 16."""

import pytest
from spellcasting import BREN, cast, casting, crowd, fails, hit, servants, statuses

from firstblow import Refusal

from support import beast, character, monster, order, side, zones


def mage(level, foes, *friends, **keys):
    return casting("magic-user", level, foes, *friends, **keys)


def afar(feet, foes):
    return side(*foes, zone="far"), zones(feet)


@pytest.mark.parametrize(
    ("spell", "level", "feet", "needs", "state"),
    [
        ("charm person", 1, 120, "16 on 1d20", "charmed"),
        ("light", 1, 120, "16 on 1d20", "blinded by light"),
        ("darkness", 1, 120, "16 on 1d20", "blinded by darkness"),
        ("continual light", 3, 120, "16 on 1d20", "blinded by lasting light"),
        ("continual darkness", 3, 120, "16 on 1d20", "blinded by lasting darkness"),
        ("phantasmal force", 3, 240, "16 on 1d20", "felled by an illusion"),
        ("hold person", 5, 120, "16 on 1d20, -2 hold person", "held"),
        ("dimension door", 7, 10, "16 on 1d20", "fled"),
        ("polymorph others", 7, 60, "16 on 1d20", "polymorphed"),
        ("curse", 7, 0, "16 on 1d20", "cursed"),
        ("telekinesis", 9, 120, "16 on 1d20", "held aloft"),
        ("teleport", 9, 10, "16 on 1d20", "fled"),
        ("disintegrate", 11, 60, "12 on 1d20", "dead"),
        ("geas", 11, 30, "16 on 1d20", "under a geas"),
        ("flesh to stone", 11, 120, "14 on 1d20", "petrified"),
    ],
)
def test_a_spell_at_one_foe_has_its_level_range_and_save(spell, level, feet, needs, state):
    foes = [*crowd(1, kinds=["person"]), monster("Other", 9)]
    f = mage(level, foes).play(cast(spell, "M0"), f"M0 saves against {spell}: needs {needs}")
    assert state in (f.status("M0"), *f.conditions("M0"))
    far, zone = afar(feet + 5, foes)
    with pytest.raises(Refusal, match="out of range"):
        mage(level, far, zone=zone).play(cast(spell, "M0"))
    if level > 1:
        with pytest.raises(Refusal, match="cannot cast a spell of level"):
            mage(level - 1, foes).play(cast(spell, "M0"))


def test_the_blinded_cannot_attack_until_the_opposite_spell_frees_them():
    witch = character("Witch", "magic-user", 2, "dagger", line="front", spells=[])
    f = mage(1, [witch, *crowd(1)])
    f.round(cast("light", "M0"), *fails("light", "M0"), cast("darkness", "M0", who="Witch"))
    assert f.conditions("M0") == ()
    assert mage(1, crowd(1, 1)).play(cast("light", "M0"), *fails("light", "M0")).strikers() == ["M1 at Asa"]


def test_the_charmed_fight_for_the_caster():
    f = mage(1, [beast("orc"), beast("ogre")])
    f.round(cast("charm person", "Orc"), *fails("charm person", "Orc"), "Ogre at Asa")
    assert f.combatants["Orc"].fights_for == "Blue"
    assert f.strikers() == ["Asa at Ogre", "Orc at Ogre", "Ogre at Asa"]


def test_a_charm_ends_as_the_charmer_dies_though_her_side_fights_on():
    f = mage(1, [beast("orc"), beast("ogre")], BREN)
    f.round(cast("charm person", "Orc"), *fails("charm person", "Orc"), "Bren at Ogre", "Ogre at Asa")
    f.set_status("Asa", "dead")
    assert (f.combatants["Orc"].fights_for, f.conditions("Orc")) == ("", ())


def test_charm_monster_takes_3d6_of_three_hit_dice_or_one_greater():
    f = mage(7, crowd(3, 1, 2, 1, "3+1"))
    f.play(cast("charm monster", "M0"), ("Asa, number affected by charm monster: 3d6", 3))
    f.play(*fails("charm monster", "M0", "M1", "M2"), "M3 at Asa")
    f = mage(7, crowd("3+1", "3+1")).play(cast("charm monster", "M0"), *fails("charm monster", "M0"))
    assert f.roll().startswith("M1 at")


def test_detect_invisible_ends_the_penalty():
    f = mage(3, crowd(1, conditions=["invisible"])).round(cast("detect invisible"), "M0 at Asa")
    assert f.roll() == "Asa at M0: needs 10 on 1d20"


def test_only_a_flier_reaches_one_who_levitates():
    f = mage(3, [*crowd(1), monster("Bat", 1, fly=12)]).play(cast("levitate"))
    assert f.strikers() == ["Bat at Asa"]


def test_each_of_1d4_mirror_images_takes_one_attack():
    f = mage(3, crowd(1, 1, 1, 1)).play(cast("mirror image"), ("Asa, how many come of mirror image: 1d4", 3))
    assert f.strikers() == ["M3 at Asa"]


def test_dispel_magic_fails_5_in_100_for_each_level_of_a_greater_caster():
    witch = character("Witch", "magic-user", 8, "dagger", line="front", spells=[])
    f = mage(5, [witch]).round("Asa at Witch", cast("shield", who="Witch"))
    f.play(cast("dispel magic", "Witch"), ("Asa, to dispel shielded from Witch: needs 16 on 1d100", 16))
    assert f.conditions("Witch") == ()


def test_dispel_magic_leaves_the_other_side_alone_and_sends_back_what_was_conjured():
    witch = character("Witch", "magic-user", 11, "dagger", line="front", spells=[])
    f = mage(11, [witch]).round(cast("shield"), cast("invisible stalker", who="Witch"))
    f.play(cast("dispel magic", "Witch's invisible stalker"), "Witch at Asa")
    assert (f.status("Witch's invisible stalker"), f.conditions("Asa")) == ("removed", ("shielded",))


def test_a_flier_gets_at_the_rear():
    foes = [*crowd(1, 1), monster("Seer", 1, line="rear")]
    with pytest.raises(Refusal):
        mage(5, foes).play(order("Asa", "strike", "Seer"))
    f = mage(5, foes).play(cast("fly", "Asa"))
    f.misses()
    f.play(order("Asa", "strike", "Seer"), "Asa at Seer")


@pytest.mark.parametrize(
    ("spell", "term"),
    [
        ("invisibility 10' radius", "-4 invisible by a spell"),
        ("protection from evil 10' radius", "-1 protected"),
    ],
)
def test_a_radius_takes_the_casters_friends(spell, term):
    f = mage(5, crowd(1, alignment="chaotic"), BREN).play(cast(spell, "Asa"), order("Bren", "wait"))
    assert f.roll().endswith(term)
    assert f.conditions("Bren") == f.conditions("Asa")


def test_protection_keeps_off_the_enchanted_until_its_bearer_strikes_one():
    f = mage(1, [*crowd(1), monster("Statue", 1, kinds=["construct"])])
    f.round(cast("protection from evil"), "M0 at Asa").round("Asa at M0", "M0 at Asa")
    f.round(order("Asa", "strike", "Statue"), "Asa at Statue", "M0 at Asa", "Statue at Asa")
    assert f.conditions("Asa") == ("protected",)


def test_protection_from_normal_missiles_does_not_stop_magic_ones():
    bows = [monster("M0", 1, missile="short bow"), monster("M1", 1, missile="short bow +1")]
    far, zone = afar(50, bows)
    f = mage(5, far, zone=zone).play(cast("protection from normal missiles", "Asa"))
    assert f.play(order("M0", "shoot", "Asa"), order("M1", "shoot", "Asa")).strikers() == ["M1 shoots at Asa"]


def test_confusion_goes_by_2d6_each_round_and_only_the_strong_save():
    f = mage(7, crowd(2, "2+1", 1))
    f.play(cast("confusion", "M0"), ("Asa, number affected by confusion: 3d6", 3)).misses()
    f.play(
        ("M0, confusion: 2d6", 9),
        ("M1, confusion", 6),
        ("M1 saves against confusion", 20),
        ("M2, confusion", 8),
    )
    assert f.strikers() == ["Asa at M1", "M0 at M1", "M1 at Asa"]


def test_dimension_door_takes_a_friend_out_of_the_fight_with_no_save():
    assert mage(7, crowd(1), BREN).play(cast("dimension door", "Bren"), "M0 at Asa").status("Bren") == "fled"


@pytest.mark.parametrize(
    ("level", "ac", "dice"), [(7, 5, "1d10"), (8, 4, "2d8"), (9, 4, "3d6"), (12, 4, "5d6")]
)
def test_polymorph_self_gives_the_shapes_armour_and_blows_and_ends_casting(level, ac, dice):
    f = mage(level, crowd(1)).play(cast("polymorph self"))
    assert f.misses()[0].startswith(f"M0 at Asa: needs 10 on 1d20, -{9 - ac} in the shape")
    with pytest.raises(Refusal):
        f.play(cast("sleep", "M0"))
    assert f.play(("Asa at M0", 20)).roll() == f"Asa, damage to M0: {dice}"


@pytest.mark.parametrize(
    ("spell", "kind", "state"),
    [("wall of fire", "undead", "held back by flames"), ("wall of ice", "fire giant", "walled off")],
)
def test_a_wall_stops_those_under_four_hit_dice_and_hurts_the_rest(spell, kind, state):
    f = mage(7, [*crowd("3+1", 4), monster("M2", 4, kinds=[kind])])
    f.play(cast(spell, "M0"), (f"Asa, damage ({spell})", 3), (f"Asa, damage ({spell}): 1d6", 3))
    assert (f.status("M0"), f.hp("M1"), f.hp("M2")) == (state, 17, 14)


def test_a_wall_of_fire_falls_when_its_caster_is_hurt():
    f = mage(7, crowd(1, 4)).play(cast("wall of fire", "M0"), ("Asa, damage (wall of fire)", 1))
    assert f.play(*hit("M1", "Asa", 1)).status("M0") == "fighting"


def test_a_wall_of_stone_does_not_part_a_melee():
    far, zone = afar(60, crowd(9, move=1))
    f = mage(9, far, zone=zone).play(cast("wall of stone", "M0"))
    f.misses()
    assert f.status("M0") == "walled off"
    f = mage(9, crowd(9)).round("Asa at M0", "M0 at Asa").play(cast("wall of stone", "M0"), "M0 at Asa")


def test_animate_dead_needs_corpses():
    f = mage(9, [*crowd(1, 1, 1), monster("Last", 9)]).play(cast("animate dead"), "M0 at Asa")
    assert servants(f) == []
    f = mage(9, crowd(1, 1, 1, 1, 1, 9))
    for each in range(5):
        f.set_status(f"M{each}", "dead")
    assert len(servants(f.play(cast("animate dead"), "M5 at Asa"))) == 4


def test_cloudkill_does_a_point_to_all_and_kills_those_under_five_hit_dice():
    far, zone = afar(30, crowd("4+1", 5, move=0))
    f = mage(9, far, zone=zone).round(
        cast("cloudkill", "M0"), "M0 saves against killing fog: needs 10 on 1d20"
    )
    assert (f.status("M0"), f.hp("M1")) == ("dead", 19)


@pytest.mark.parametrize("element", ["air", "earth", "fire", "water"])
def test_an_elemental_of_16_hit_dice_serves_until_its_conjurer_is_disturbed(element):
    name = f"Asa's greater {element} elemental"
    f = mage(9, crowd(1), BREN, prepared=["conjure elemental"])
    f.play(cast(f"conjure {element} elemental"), order("Bren", "wait")).roll()
    assert (f.combatants[name].fights_for, f.combatants[name].ac) == ("Blue", -2)
    assert f.play(*hit("M0", "Asa", 1)).combatants[name].fights_for == "Red"


def test_feeblemind_is_for_arcane_casters_at_minus_four():
    witch = character("Witch", "magic-user", 1, "dagger", line="front", spells=["sleep"])
    f = mage(9, [witch]).play(cast("feeblemind", "Witch"))
    f.play("Witch saves against feeblemind: needs 15 on 1d20, -4 feeblemind")
    assert f.conditions("Witch") == ("feebleminded",)
    assert mage(9, crowd(1)).play(cast("feeblemind", "M0"), "M0 at Asa").said("no effect")


def test_mud_leaves_a_tenth_of_a_move():
    far, zone = afar(30, crowd(1))
    assert mage(9, far, zone=zone).play(order("Asa", "wait")).strikers() == ["M0 at Asa"]
    f = mage(9, far, zone=zone).play(cast("transmute rock to mud", "M0"))
    assert (f.strikers(), f.conditions("M0")) == ([], ("mired",))


@pytest.mark.parametrize("spell", ["anti-magic shell", "projected image"])
def test_no_spell_gets_through(spell):
    witch = character("Witch", "magic-user", 1, "dagger", line="front", spells=[])
    f = mage(11, [witch]).play(cast(spell), cast("magic missile", "Asa", who="Witch"))
    assert f.round(("Witch, damage (magic missile)", 3)).hp("Asa") == 20


def test_a_projected_image_lasts_until_a_blow():
    assert mage(11, crowd(1, 1)).play(cast("projected image")).strikers() == ["M1 at Asa"]


def test_a_tornado_lasts_while_the_caster_concentrates():
    f = mage(11, crowd(1)).play(cast("control weather"))
    assert f.play(*hit("M0", "Asa", 1)).status("Asa's tornado") == "fled"


def test_the_death_spell_takes_4d8_hit_dice_of_seven_or_fewer():
    f = mage(11, crowd(7, 8, 3, 7)).play(
        cast("death spell", "M0"), ("Asa, hit dice affected by death spell: 4d8", 16)
    )
    f.play("M2 saves against death spell: needs 12 on 1d20", *fails("death spell", "M0"))
    assert statuses(f) == ["dead", "fighting", "dead", "fighting"]


@pytest.mark.parametrize(
    ("spell", "level", "condition"),
    [("stone to flesh", 11, "petrified"), ("remove geas", 11, "under a geas"), ("remove curse", 7, "cursed")],
)
def test_a_cure(spell, level, condition):
    f = mage(level, crowd(1), BREN | {"conditions": [condition, "maimed"]}).play(cast(spell, "Bren"))
    f.misses()
    assert f.conditions("Bren") == ("maimed",)


def test_a_spell_that_is_not_played_needs_no_target_and_is_spent_at_its_own_level():
    f = mage(3, crowd(1), prepared=["knock", "sleep"]).round(cast("knock"), "M0 at Asa")
    assert f.said("Asa casts knock.")
    with pytest.raises(Refusal, match="already cast knock"):
        f.play(cast("knock"))
    with pytest.raises(Refusal, match="no spell of level 2 left"):
        mage(3, crowd(1)).round(cast("knock"), "M0 at Asa").play(cast("web", "M0"))


def test_a_magic_user_chooses_the_reversed_form_in_preparing():
    with pytest.raises(Refusal, match="has not prepared darkness"):
        mage(1, crowd(1), prepared=["light"]).play(cast("darkness", "M0"))


@pytest.mark.parametrize("level", [5, 6])
def test_dispel_magic_is_sure_against_an_equal_and_at_risk_from_one_level_more(level):
    witch = character("Witch", "magic-user", level, "dagger", line="front", spells=[])
    f = mage(5, [witch]).round("Asa at Witch", cast("shield", who="Witch"))
    rolls = [("Asa, to dispel shielded from Witch: needs 6 on 1d100", 6)] * (level > 5)
    assert f.play(cast("dispel magic", "Witch"), *rolls, "Witch at Asa").conditions("Witch") == ()
