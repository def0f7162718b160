"""Volleys, guns and engines."""

import pytest
from rules.mass.warring import MINIATURES, battle, command, melee, refused, unit

import firstblow

FOOT = unit("Theirs", "heavy foot", 40)
LIGHT = unit("Theirs", "light foot", 100)
VOLLEY, HASTE = "Ours, volley at Theirs", "die for shooting after a long move"
VOLLEYS = {  # by the figures that shoot, the kills on a 1 and on a 6
    "light foot": {2: (0, 1), 4: (1, 2), 6: (2, 3), 8: (3, 4), 10: (4, 5)},
    "heavy foot": {2: (0, 0), 4: (0, 1), 6: (2, 2), 8: (2, 3), 10: (3, 3)},
    "armoured foot": {3: (0, 0), 8: (0, 1), 12: (1, 2), 16: (2, 3), 20: (3, 3)},
}


def shot(like, firers, die, missile="crossbowman", **keys):
    f = battle(unit("Ours", missile, firers), unit("Theirs", like, 100), **keys)
    f.play(command("Ours", "shoot", "Theirs"))
    while f.rounds == 0:
        f.answer(*([die] if "volley" in f.question else []))
    return 100 - f.figures("Theirs")


@pytest.mark.parametrize("like", VOLLEYS)
def test_the_missile_table(like):
    assert {firers: (shot(like, firers, 1), shot(like, firers, 6)) for firers in VOLLEYS[like]} == VOLLEYS[
        like
    ]


@pytest.mark.parametrize(
    ("like", "firers", "high"), [("light foot", 2, 3), ("heavy foot", 4, 4), ("armoured foot", 8, 5)]
)
def test_the_high_die(like, firers, high):
    assert (shot(like, firers, high - 1), shot(like, firers, high)) == (0, 1)


def test_bows_shoot_twice_a_large_group_splits_and_cover_halves():
    assert shot("light foot", 10, 6, "archer") == 5 + 5
    assert shot("light foot", 12, 6) == 3 + 3
    assert shot("light foot", 10, 6, ground=[{"kind": "rampart", "at": 5, "deep": 2}]) == 5 // 2


def test_indirect_fire_cannot_pierce_full_armour():
    f = battle(unit("Ours", "archer"), unit("Theirs", "armoured foot"))
    assert f.round(command("Ours", "shoot", "Theirs", indirect=True)).said("cannot pierce")


def test_nobody_shoots_into_a_melee():
    f = melee([unit("Van", "levy"), unit("Bows", "archer", lane="left")], FOOT)
    with pytest.raises(firstblow.Refusal, match="into a melee"):
        f.play(command("Bows", "shoot", "Theirs"))


@pytest.mark.parametrize(("distance", "number"), [(6, 2), (12, 4), (18, 5)])
def test_an_arquebus_ignores_armour(distance, number):
    f = battle(unit("Ours", "arquebusier"), unit("Theirs", "armoured foot"), distance=distance)
    assert f.play(command("Ours", "shoot", "Theirs")).handful() == (10, number)


@pytest.mark.parametrize(("crew", "turns"), [(4, [1, 3, 5]), (3, [1, 4])])
def test_a_light_catapult_shoots_every_second_turn_and_slower_short_handed(crew, turns):
    f = battle(unit("Engine", "catapult", crew), FOOT, distance=20, morale=False, scatter=False)
    strengths = [40] + [f.round().figures("Theirs") for _ in range(5)]
    assert [turn for turn in range(1, 6) if strengths[turn] < strengths[turn - 1]] == turns


def test_a_catapult_has_a_least_range():
    with pytest.raises(firstblow.Refusal, match="too near"):
        battle(unit("Engine", "catapult", 4), FOOT, distance=14).play(command("Engine", "shoot", "Theirs"))


@pytest.mark.parametrize(("over", "under", "killed"), [(5, 5, 4), (1, 2, 2), (3, 1, 0)])
def test_scatter(over, under, killed):
    f = battle(unit("Engine", "catapult", 4), FOOT, distance=20, scatter=True)
    for die in (over, under):
        f.play((f.roll(), die))
    assert f.figures("Theirs") == 40 - killed


@pytest.mark.parametrize(("dice", "winner"), [(9, None), (8, "Blue")])
def test_a_hero_saves_against_a_fire_ball_on_nine(dice, winner):
    f = battle(unit("Mage", "wizard", 1), unit("Orm", "hero", 1), distance=20)
    assert f.needs() == 9
    assert f.play((f.roll(), dice)).winner == winner


def test_two_ranks_shoot_and_two_hobbits_shoot_as_three():
    assert shot("light foot", 40, 6) == 5 + 5
    assert shot("light foot", 4, 6, "hobbit") == 3 + 3  # twice, as six


def test_an_odd_number_splits_as_evenly_as_it_can():
    assert shot("light foot", 13, 6) == 3 + 4


def test_a_heavy_crossbow_adds_1_and_shoots_every_other_turn():
    f = battle(unit("Ours", "heavy crossbowman"), LIGHT)
    for _ in range(2):
        f.round((VOLLEY, 2))
        refused(f, "not ready", "Ours", "shoot", "Theirs")
        f.round()
    assert f.figures("Theirs") == 90


def test_the_commander_and_daylight_bear_on_a_volley():
    f = battle(unit("Ours", "orc", missile="bow", commander=True), LIGHT, daylight=True)
    assert f.roll().endswith("), +1 the commander, -1 daylight")


@pytest.mark.parametrize(("distance", "at", "volleys"), [(15, 0, 2), (15.5, 0.5, 1), (19.5, 4.5, 1)])
def test_bows_close_no_further_than_they_must_and_then_shoot_once(distance, at, volleys):
    f = battle(unit("Ours", "archer"), LIGHT, distance=distance)
    assert f.round(command("Ours", "shoot", "Theirs"), *[(VOLLEY, 1)] * volleys).at("Ours") == at


@pytest.mark.parametrize(("own", "volleys"), [(4, 1), (3, 0)])
def test_after_more_than_half_a_move_they_must_beat_the_enemys_die(own, volleys):
    f = battle(unit("Ours", "archer"), LIGHT, distance=20)
    f.round(
        command("Ours", "shoot", "Theirs"),
        (f"Ours, {HASTE}", own),
        (f"Theirs, {HASTE}", 3),
        *[(VOLLEY, 1)] * volleys,
    )


@pytest.mark.parametrize(
    ("like", "reach"),
    [("archer", 15 + 9), ("horse archer", 18 + 24), ("catapult", 30), ("heavy catapult", 48)],
)
def test_a_target_must_be_within_the_range_and_a_move_but_an_engine_cannot_move_and_shoot(like, reach):
    battle(unit("Ours", like), LIGHT, distance=reach).play(command("Ours", "shoot", "Theirs"))
    refused(
        battle(unit("Ours", like), LIGHT, distance=reach + 0.5), "out of range", "Ours", "shoot", "Theirs"
    )


def test_horse_archers_ride_half_a_move_out_shoot_before_the_enemy_moves_and_ride_back():
    f = battle(unit("Ours", "horse archer"), LIGHT, distance=18 + 12)
    f.play(command("Ours", "shoot", "Theirs"), (VOLLEY, 1))
    assert (f.figures("Theirs"), f.at("Ours"), f.asks) == (96, 0, "orders")


@pytest.mark.parametrize("moves", ["in turn", "simultaneous"])
def test_from_further_off_they_ride_back_only_as_far_as_their_move_allows(moves):
    f = battle(unit("Ours", "horse archer"), LIGHT, distance=18 + 14, battle_moves=moves)
    f.round(command("Ours", "shoot", "Theirs"), (f"Ours, {HASTE}", 6), (f"Theirs, {HASTE}", 1), (VOLLEY, 1))
    assert f.at("Ours") == 14 - 10


def test_within_range_horse_archers_stand_and_shoot_twice():
    battle(unit("Ours", "horse archer"), LIGHT, distance=18).round((VOLLEY, 1), (VOLLEY, 1))


def test_volleys_are_simultaneous_and_follow_the_artillery():
    f = battle(unit("Ours", "crossbowman", 10), unit("Theirs", "crossbowman", 10), morale=False)
    assert f.round((VOLLEY, 6), ("Theirs, volley at Ours", 6)).figures("Ours") == 5
    blue = [unit("Ours", "crossbowman"), unit("Engine", "catapult", 4)]
    f = battle(blue, LIGHT, distance=16)
    f.round(("Engine, the over die", 1), ("Engine, the under die", 1), (VOLLEY, 1))


def over_friends(like, friend_at=3, **keys):
    return battle([unit("Ours", like), unit("Van", "levy", behind=-friend_at)], LIGHT, **keys)


@pytest.mark.parametrize(("friend_at", "killed"), [(1, 10), (1.5, 6), (4.5, 6), (5, 10)])
def test_over_friends_more_than_an_inch_from_both_the_target_is_a_step_better_armoured(friend_at, killed):
    f = over_friends("archer", friend_at).play(command("Ours", "shoot", "Theirs"))
    while f.rounds == 0:
        f.answer(*([6] if "volley" in f.question else []))
    assert f.figures("Theirs") == 100 - killed


def test_indirect_fire_is_for_bows_at_two_thirds_of_the_range_and_not_into_woods():
    order = "Ours", "shoot", "Theirs"
    refused(over_friends("crossbowman"), "only bows", *order)
    over_friends("archer", distance=10 + 9).play(command(*order))
    refused(over_friends("archer", distance=10 + 9.5), "two thirds", *order)
    refused(over_friends("archer", ground=[{"kind": "woods", "at": 5, "deep": 2}]), "woods and roofs", *order)


def test_an_engine_shoots_over_friends_and_friends_in_another_lane_mask_nothing():
    assert over_friends("catapult", distance=20, scatter=False).round().figures("Theirs") == 96
    f = battle([unit("Ours", "crossbowman"), unit("Van", "levy", behind=-3)], LIGHT | {"lane": "left"})
    f.round(command("Ours", "shoot", "Theirs"), (VOLLEY, 1))


def test_cover_is_minus_1_to_an_arquebus():
    f = battle(unit("Ours", "arquebusier"), LIGHT, ground=[{"kind": "rampart", "at": 5, "deep": 2}])
    assert (f.handful(), f.play((f.roll(), 7)).figures("Theirs")) == ((10, 3), 93)


def charged(like, *before, **order):
    f = battle(unit("Ours", like), unit("Theirs", "light foot", 20), morale=False)
    return f.play(*before, command("Theirs", "strike", "Ours", charge=True, **order))


def test_troops_that_have_stood_still_shoot_once_at_a_charge_on_their_front():
    assert charged("archer").play((VOLLEY, 6)).figures("Theirs") == 15
    charged("archer").round((VOLLEY, 6), ("Ours against Theirs", 0), ("Theirs against Ours", 0))
    assert "volley" not in charged("archer", facing="flank").roll()
    assert "volley" not in charged("archer", command("Ours", "advance", inches=1)).roll()
    assert "against" in charged("catapult").roll()


def test_thrown_weapons_always_meet_a_charge():
    f = battle(unit("Ours", "heavy foot", missile="axes"), LIGHT)
    f.play(
        command("Ours", "advance", inches=1), command("Theirs", "strike", "Ours", charge=True), (VOLLEY, 1)
    )


def test_a_unit_in_melee_cannot_shoot_and_nor_can_a_wizard_among_it():
    f = melee(
        [unit("Ours", "archer"), unit("Mage", "wizard", 1, joins="Ours")],
        [FOOT, LIGHT | {"name": "Rest"}],
        morale=False,
    )
    for who in ("Ours", "Mage"):
        refused(f, "while in melee", who, "shoot", "Rest")
    refused(f, "it is in melee", "Mage", "advance")


def test_the_referee_can_overrule_the_range():
    f = battle(unit("Ours", "crossbowman"), LIGHT, distance=60)
    assert f.round(command("Ours", "shoot", "Theirs", anyway=True), (VOLLEY, 1)).at("Ours") == 0


def test_with_miniatures_the_referee_declares_the_range():
    f = battle(unit("Ours", "arquebusier"), LIGHT, keys=MINIATURES)
    refused(f, "out of range", "Ours", "shoot", "Theirs", inches=18.5)
    assert f.play(command("Ours", "shoot", "Theirs", inches=12)).handful() == (10, 4)
    f = battle(unit("Ours", "catapult", 4), LIGHT, keys=MINIATURES, scatter=False)
    refused(f, "too near", "Ours", "shoot", "Theirs", inches=14)
    assert f.round(command("Ours", "shoot", "Theirs")).figures("Theirs") == 96


@pytest.mark.parametrize(("under", "killed"), [(3, 4), (4, 0)])
def test_a_heavy_catapult_shoots_every_third_turn_and_has_a_wider_circle(under, killed):
    f = battle(unit("Engine", "heavy catapult", 4), LIGHT, distance=24)
    for _ in range(2):
        f.round(("Engine, the over die", 1), ("Engine, the under die", under)).round().round()
    assert f.figures("Theirs") == 100 - 2 * killed


def test_a_crossbow_that_is_being_wound_does_not_meet_a_charge():
    f = battle(unit("Ours", "heavy crossbowman"), LIGHT, morale=False).round((VOLLEY, 1))
    assert "volley" not in f.play(command("Theirs", "strike", "Ours", charge=True)).roll()


def test_beyond_its_last_range_an_arquebus_that_is_allowed_to_shoot_needs_that_ranges_number():
    f = battle(unit("Ours", "arquebusier"), LIGHT, distance=30)
    assert f.play(command("Ours", "shoot", "Theirs", anyway=True)).handful() == (10, 5)


@pytest.mark.parametrize(("figures", "kills"), [(10, 3), (11, 2 + 2), (12, 2 + 2), (20, 3 + 3)])
def test_a_group_splits_as_soon_as_it_is_over_ten(figures, kills):
    f = battle(unit("Ours", "crossbowman", figures), unit("Theirs", "heavy foot", 40))
    assert f.round().figures("Theirs") == 40 - kills


def test_missile_troops_who_are_ordered_to_attack_do_not_shoot_on_the_way():
    f = battle(unit("Ours", "crossbowman"), unit("Theirs", "heavy foot", 40), distance=16)
    assert f.round(command("Ours", "strike", "Theirs")).figures("Theirs") == 40
    assert not f.said("lapses")
