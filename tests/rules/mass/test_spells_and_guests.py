"""A wizard's spells in a battle, and heroes who join troops and leave them."""

import pytest
from rules.mass.warring import battle, command, melee, unit

import firstblow

from support import Decision

MAGE, ORM = unit("Mage", "wizard", 1), unit("Orm", "hero", 1)
OURS, FOOT = unit("Ours", "heavy foot"), unit("Theirs", "heavy foot", 40)


def cast(spell, *targets, who="Mage"):
    return Decision(rf"\n  {who}\b", lambda fight: fight.cast(who, spell, targets))


def field(ours=(), theirs=(), mage=MAGE, distance=24):
    return battle([mage, OURS, *ours], [FOOT, *theirs], distance=distance, morale=False)


@pytest.mark.parametrize(("spell", "slain"), [("fireball", 8), ("lightning bolt", 6), ("cloudkill", 10)])
def test_he_throws_whichever_missile_he_names(spell, slain):
    assert field().round(cast(spell, "Theirs")).figures("Theirs") == 40 - slain


def test_haste_lasts_three_turns_and_slowness_two():
    f = field(distance=100).round(cast("haste", "Ours"))
    assert [f.round(command("Ours", "advance")).at("Ours") for _ in range(4)] == [13.5, 27, 40.5, 49.5]
    f = field(distance=36).round(cast("slowness", "Theirs"))
    moves = [f.round(command("Mage", "wait"), command("Theirs", "advance")).at("Theirs") for _ in range(3)]
    assert moves == [31.5, 27, 18]


def test_the_confused_take_no_orders_for_a_turn():
    f = battle(MAGE, FOOT | {"orders": "attack"}, distance=36).round(cast("confusion", "Theirs"))
    assert [f.round(command("Mage", "wait")).at("Theirs") for _ in range(2)] == [27, 18]


def test_the_concealed_cannot_be_shot_at():
    f = battle([MAGE | {"behind": 9}, OURS], unit("Theirs", "crossbowman"), distance=12)
    assert f.round(cast("concealment", "Ours")).figures("Ours") == 10


def test_no_monster_strikes_the_protected():
    f = battle([MAGE | {"behind": 9}, OURS], unit("Ogre", "ogre", 1), morale=False)
    f.round(cast("protection from evil", "Ours"), command("Ogre", "strike", "Ours"), ("Ours against Ogre", 0))
    assert f.said("Ogre: kept off by the spell on Ours")


@pytest.mark.parametrize(("counter", "left"), [(10, 10), (11, 2)])
def test_a_shell_stops_a_fire_ball_unless_it_is_countered(counter, left):
    f = field(theirs=[unit("Seer", "seer", 1)])
    f.round(
        cast("anti-magic shell", "Ours"),
        cast("fire ball", "Ours", who="Seer"),
        ("Seer, counter-spell against Mage: needs 11 on 2d6", counter),
        ("Mage, counter-spell against Seer", 2),
    )
    assert f.figures("Ours") == left


def test_an_elemental_is_conjured_out_of_the_reserve():
    f = field([unit("It", "earth elemental", 1, reserve=True, lane="left")]).round(cast("conjure elemental"))
    assert (f.fate("It"), f.units["It"].lane) == ("fighting", "centre")


def test_a_seer_has_one_spell_and_missiles_without_end():
    f = field(mage=unit("Mage", "seer", 1)).round(cast("haste", "Ours"))
    with pytest.raises(firstblow.Refusal, match="no spells left"):
        f.play(cast("slowness", "Theirs"))
    assert f.round(cast("lightning", "Theirs")).figures("Theirs") == 34


@pytest.mark.parametrize(
    ("order", "why"),
    [
        (cast("haste", "Theirs"), "of the other army"),
        (cast("haste"), "name one friendly unit"),
        (cast("slowness", "Theirs"), "out of range"),
        (cast("conjure elemental"), "no elemental in reserve"),
        (cast("wish"), "wish"),
        (cast("haste", "Ours", who="Ours"), "no spells"),
        (command("Ours", "join", "Mage"), "only heroes"),
    ],
)
def test_orders_that_are_refused(order, why):
    with pytest.raises(firstblow.Refusal, match=why):
        field(distance=40).play(order)


def test_a_hero_leaves_his_troops_by_a_move_of_his_own_and_joins_others(tmp_path):
    f = battle([OURS, ORM | {"joins": "Ours"}, unit("Wing", "levy", lane="left")], FOOT, distance=40)
    f.round(command("Ours", "advance"), command("Orm", "advance", inches=2))
    assert (f.at("Ours"), f.at("Orm"), f.units["Orm"].among) == (9, 2, None)
    f.round(command("Orm", "join", "Wing")).round(command("Wing", "advance", inches=5))
    f.save(tmp_path / "saved")
    orm = firstblow.resume(tmp_path / "saved").units["Orm"]
    assert (orm.among, orm.lane, orm.at) == ("Wing", "left", 5)


def test_an_order_to_all_leaves_him_among_them():
    f = battle([OURS, ORM | {"joins": "Ours"}], FOOT, distance=40)
    f.round(Decision("Blue, orders", lambda fight: fight.order("all", "advance")))
    assert (f.at("Orm"), f.units["Orm"].among) == (9, "Ours")


def test_he_can_withdraw_from_their_melee_and_they_lose_his_plus():
    f = melee([OURS, ORM | {"joins": "Ours"}], FOOT)
    assert (f.play(command("Orm", "break off")).handful(), f.at("Orm")) == ((10, 6), 0)


def test_a_spell_whose_target_has_marched_out_of_range_lapses_and_says_why():
    f = field([unit("Horse", "light horse", lane="left")], distance=60)
    f.round(cast("haste", "Horse"), command("Horse", "advance"))
    assert f.said("Mage: the order lapses, as the target is out of range.")
