"""Man-to-man: what a blow needs, how many there are, and in what order they fall."""

import pytest

from firstblow import Refusal

from support import beast, character, fight, man, monster, order, say, side

ABOVE = {"conditions": ["above"]}


def blows(striker, foe=None, **keys) -> list[str]:
    """The modifiers of each of its blows in a round, at a foe who stands still."""
    f = fight(striker, side(foe or man("Foe"), surprised=True), surprise_drops=False, **keys)
    return [roll.partition("on 2d6")[2].lstrip(", ") for roll in f.misses()]


def test_the_number_hits_and_one_less_misses():
    f = fight(man("Asa"), man("Bren"))
    f.round(
        ("Asa at Bren: needs 7 on 2d6", 6),
        ("Bren at Asa: needs 7 on 2d6", 7),
        ("Bren, damage to Asa: 1d6", 4),
    )
    assert (f.hp("Asa"), f.hp("Bren")) == (16, 20)


def test_a_hit_does_the_creatures_own_damage():
    fight(beast("ogre"), man("Bren")).play(("Ogre at Bren", 12), ("Ogre, damage to Bren: 1d6+2", 3))


def test_a_hit_does_at_least_1():
    f = fight(man("Asa", damage="1d4-2"), man("Bren")).play(("Asa at Bren", 12), ("Asa, damage to Bren", 1))
    assert f.hp("Bren") == 19


@pytest.mark.parametrize(("ac", "number"), [(9, 6), (8, 8), (7, 7), (4, 10), (12, 6)])
def test_a_creature_with_only_an_ac_uses_that_acs_column(ac, number):
    assert fight(man("Asa", "dagger"), man("Bren", "dagger", ac=ac)).roll().endswith(f"needs {number} on 2d6")


def test_each_point_of_ac_better_than_2_is_minus_1():
    assert fight(man("Asa"), man("Bren", ac=-1)).roll() == "Asa at Bren: needs 11 on 2d6, -3 armour class"


def test_with_no_weapon_given_it_has_a_sword():
    assert fight(monster("Thing", 1), man("Bren")).weapon("Thing") == "sword"


@pytest.mark.parametrize(("kind", "number"), [("ghoul", 12), ("troll", 10), ("treant", 7)])
def test_natural_weapons_count_as_dagger_sword_or_mace(kind, number):
    f = fight(beast(kind), side(man("Bren", armour="plate"), surprised=True))
    assert f"needs {number} on 2d6" in f.roll()


@pytest.mark.parametrize(
    ("kind", "level", "count", "odd"),
    [
        ("cleric", 1, 1, None),
        ("fighting-man", 1, 1, "+1"),
        ("fighting-man", 2, 2, "+1"),
        ("fighting-man", 3, 3, None),
        ("fighting-man", 4, 4, None),
        ("fighting-man", 5, 5, None),
        ("fighting-man", 7, 8, "-1"),
        ("fighting-man", 8, 8, None),
        ("cleric", 6, 4, "-1"),
        ("cleric", 8, 4, "+1"),
        ("magic-user", 10, 2, None),
    ],
)
def test_fighting_capability_gives_blows_and_its_plus_or_minus_falls_on_one(kind, level, count, odd):
    found = blows(character("Asa", kind, level))
    assert len(found) == count
    assert [each for each in found if each] == ([f"{odd} Fighting Capability"] if odd else [])


@pytest.mark.parametrize(
    ("hd", "found"),
    [("1/2", [""]), ("1-1", ["-1 hit dice"]), (2, ["", ""]), ("6+3", ["+3 hit dice", *[""] * 5])],
)
def test_a_monster_has_a_blow_for_each_hit_die_with_its_plus_on_one(hd, found):
    assert blows(monster("Thing", hd)) == found


def test_under_2_hit_dice_is_a_normal_figure():
    assert len(blows(character("Asa", "fighting-man", 4), monster("Thing", "1+1"))) == 4


@pytest.mark.parametrize(
    ("level", "found"), [(3, "-1 Fighting Capability"), (4, ""), (5, "+1 Fighting Capability")]
)
def test_against_a_fantastic_foe_a_character_has_one_blow_at_his_rank(level, found):
    assert blows(character("Asa", "fighting-man", level), monster("Thing", 2)) == [found]


@pytest.mark.parametrize(("hd", "plus"), [(2, 1), ("4+1", 2), (7, 3)])
def test_against_a_fantastic_foe_a_monster_has_one_blow_plus_half_its_hit_dice(hd, plus):
    assert blows(monster("Thing", hd), character("Asa", "fighting-man", 2)) == [f"+{plus} hit dice"]


def test_facing_both_kinds_it_has_the_one_blow_or_all_its_blows_at_the_normal_foes():
    f = fight(character("Asa", "fighting-man", 4), side(monster("Thing", 3), man("Bren"), surprised=True))
    with pytest.raises(Refusal, match="1 blow against Thing"):
        f.order("Asa", "strike", ["Thing", "Bren"])
    assert f.strikers() == ["Asa at Thing"]
    assert f.play(order("Asa", "strike", "Bren")).strikers().count("Asa at Bren") == 4


def test_blows_may_be_shared_among_foes():
    f = fight(character("Asa", "fighting-man", 4), side(man("Bren"), man("Cy"), surprised=True))
    f.play(order("Asa", "strike", ["Bren", "Cy"]))
    assert sorted(f.strikers()) == ["Asa at Bren"] * 2 + ["Asa at Cy"] * 2


@pytest.mark.parametrize(("weapon", "more"), [("sword", 0), ("battle axe", 1), ("spear", 1), ("halberd", 2)])
def test_speed_gives_one_more_blow_at_a_gap_of_4_and_two_at_8(weapon, more):
    assert (
        fight(man("Asa", "dagger"), man("Bren", weapon)).strikers().count("Asa, speed blow at Bren") == more
    )


def test_speed_blows_go_only_to_a_foe_on_whom_a_blow_or_parry_was_spent():
    f = fight(man("Asa", "dagger"), [man("Bren", "dagger"), man("Cy", "pike")])
    assert not any("speed" in roll for roll in f.strikers())


@pytest.mark.parametrize(("option", "count"), [(True, 2), (False, 1)])
def test_speed_blows_between_fantastic_figures_are_an_option(option, count):
    hero, foe = character("Asa", "fighting-man", 4), monster("Thing", 4, weapon="spear")
    assert len(blows(hero, foe, fantastic_speed=option)) == count


@pytest.mark.parametrize(
    ("weapon", "first"), [("dagger", "Asa"), ("battle axe", "Asa"), ("morning star", "Bren")]
)
def test_at_first_the_attacker_strikes_first_unless_the_defender_is_2_classes_longer(weapon, first):
    assert fight(man("Asa"), man("Bren", weapon)).roll().startswith(first)


def test_at_first_a_defender_above_strikes_first():
    assert fight(man("Asa", "pike"), man("Bren", **ABOVE)).roll().startswith("Bren")


@pytest.mark.parametrize(
    ("asa", "bren", "firsts"),
    [
        ("sword", "mace", ["Asa", "Asa", "Asa"]),
        ("battle axe", "mace", ["Asa", "Bren", "Bren"]),
        ("sword", "morning star", ["Bren", "Asa", "Asa"]),
    ],
)
def test_later_the_first_blow_stays_unless_the_other_is_2_classes_lighter(asa, bren, firsts):
    f = fight(man("Asa", asa), man("Bren", bren))
    assert [f.strikers()[0].split()[0] for _ in firsts] == firsts


def test_later_a_man_who_gets_above_takes_the_first_blow():
    f = fight(man("Asa"), man("Bren"))
    f.misses()
    f.impose("Bren", "above")
    assert f.roll().startswith("Bren")


def test_later_a_lighter_weapon_takes_the_first_blow_even_from_a_man_above():
    f = fight(man("Asa", "mace"), man("Bren", "morning star", **ABOVE))
    assert [f.strikers()[0].split()[0] for _ in range(3)] == ["Bren", "Asa", "Bren"]


def test_whoever_closes_is_the_attacker():
    f = fight(man("Asa"), man("Bren"), initiative="side")
    f.round(("Blue, initiative", 2), ("Red, initiative", 5), "Bren at Asa", "Asa at Bren")


def test_the_winner_of_initiative_may_elect_to_move_last():
    f = fight(man("Asa"), man("Bren"), initiative="side")
    f.round(
        ("Blue, initiative", 2),
        ("Red, initiative", 5),
        say("Move first?", False),
        "Asa at Bren",
        "Bren at Asa",
    )


def test_a_round_is_all_first_blows_then_all_replies_then_the_rest_longer_weapons_first():
    f = fight([character("Asa", "cleric", 3), man("Cy", "battle axe")], [man("Bren", "mace"), man("Dan")])
    f.round(
        order("Cy", "strike", "Dan"),
        order("Dan", "strike", "Cy"),
        *["Cy at Dan", "Asa at Bren"],
        *["Dan at Cy", "Bren at Asa"],
        "Asa at Bren",
    )


def test_the_fallen_do_not_strike():
    f = fight(man("Asa"), [man("Bren", hp=1), man("Cy")])
    f.round(("Asa at Bren", 7), ("Asa, damage to Bren", 1), "Cy at Asa")


def test_an_ordinary_blow_whose_target_has_fallen_may_go_elsewhere():
    f = fight(character("Asa", "cleric", 3), side(man("Bren", hp=1), man("Cy"), man("Dan"), surprised=True))
    f.round(("Asa at Bren", 7), ("Asa, damage to Bren", 1), say("new target", "Dan"), "Asa at Dan")


def test_a_speed_blow_whose_target_has_fallen_is_lost():
    f = fight(man("Asa", "dagger"), side(man("Bren", "pike", hp=1), man("Cy", "pike"), surprised=True))
    f.round(("Asa at Bren", 7), ("Asa, damage to Bren", 1))


def test_one_of_several_blows_cannot_go_on_to_a_fantastic_foe():
    f = fight(character("Asa", "cleric", 3), side(man("Bren", hp=1), monster("Thing", 3), surprised=True))
    f.round(("Asa at Bren", 7), ("Asa, damage to Bren", 1))


def test_nor_can_it_when_the_other_blows_went_on_parries():
    f = fight([man("Cy"), character("Asa", "cleric", 3)], [man("Bren", hp=1), monster("Thing", 3)])
    f.play(order("Asa", "strike", "Bren", parry="Bren"), order("Bren", "wait"), order("Thing", "wait"))
    f.round(("Cy at Bren", 7), ("Cy, damage to Bren", 1))


def test_from_the_flank_the_striker_goes_first_whatever_the_weapons():
    f = fight(man("Asa"), man("Bren", "flail"))
    f.round(order("Asa", facing="flank"), "Asa at Bren: needs 7 on 2d6", "Bren at Asa")


def test_from_the_rear_is_plus_1_with_no_reply_and_the_first_blow_next_round():
    f = fight(man("Asa", "flail"), man("Bren"))
    f.round(order("Asa", facing="rear"), "Asa at Bren: needs 7 on 2d6, +1 rear")
    f.round("Asa at Bren: needs 7 on 2d6", "Bren at Asa")
    f.round("Bren at Asa", "Asa at Bren")


def test_a_speed_blow_from_the_rear_has_the_bonus_too():
    f = fight(man("Asa"), man("Bren", "spear"))
    f.round(order("Asa", facing="rear"), "Asa at Bren", "Asa, speed blow at Bren: needs 7 on 2d6, +1 rear")


def test_a_blow_declared_at_a_foe_who_then_gets_behind_is_lost():
    fight(man("Asa"), man("Bren")).round(order("Bren", facing="rear"), "Bren at Asa")


def test_a_leader_has_plus_1():
    assert blows(man("Asa", leader=True)) == ["+1 leader"]


def test_daylight_hampers_orcs():
    assert (blows(beast("orc")), blows(beast("orc"), daylight=True)) == ([""], ["-1 daylight"])
