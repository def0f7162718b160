"""Marching, ground, contact, formations, points, and the orders that a rule forbids."""

import pytest
from rules.mass.warring import MINIATURES, RESERVE, battle, battle_file, command, melee, refused, unit

import firstblow

from support import say

FOOT = unit("Theirs", "heavy foot", 40)


@pytest.mark.parametrize(
    ("like", "move", "charge"),
    [
        ("armoured foot", 6, 6),
        ("heavy foot", 9, 12),
        ("swiss", 12, 15),
        ("light foot", 9, 12),
        ("crossbowman", 12, 12),
        ("longbowman", 12, 15),
        ("heavy horse", 12, 18),
        ("medium horse", 18, 24),
        ("light horse", 24, 30),
    ],
)
def test_moves_and_charges(like, move, charge):
    assert (
        battle(unit("Ours", like), FOOT, distance=60).round(command("Ours", "advance")).units["Ours"].at
        == move
    )
    f = battle(unit("Ours", like), FOOT, distance=charge + 1)
    with pytest.raises(firstblow.Refusal, match=f'its charge is {charge}"'):
        f.play(command("Ours", "strike", "Theirs", charge=True))


@pytest.mark.parametrize(
    ("kind", "at"),
    [("hill", 2 + 5), ("woods", 2 + 5), ("marsh", 2 + 5), ("rough", 12), ("stream", 12 - 6 + 0.5)],
)
def test_ground_slows_a_march_and_bars_a_charge(kind, at):
    ground = [{"kind": kind, "at": 2, "deep": 0.5 if kind == "stream" else 12}]
    f = battle(unit("Ours", "heavy horse"), FOOT, distance=16, ground=ground)
    with pytest.raises(firstblow.Refusal, match=f"nobody can charge across the {kind}"):
        f.play(command("Ours", "strike", "Theirs", charge=True))
    assert f.round(command("Ours", "advance")).units["Ours"].at == at


def test_the_referee_can_overrule_the_marsh():
    f = battle(unit("Ours", "heavy horse"), FOOT, distance=16, ground=["marsh"])
    with pytest.raises(firstblow.Refusal, match=r"across the marsh.*overrule"):
        f.play(command("Ours", "strike", "Theirs", charge=True))
    f.order("Ours", "strike", "Theirs", charge=True, anyway=True)
    assert f.roll().startswith("Theirs, standing the charge of Ours")


def test_an_order_that_makes_no_sense_cannot_be_overruled():
    with pytest.raises(firstblow.Refusal, match="no missiles"):
        battle(unit("Ours", "levy"), FOOT).play(command("Ours", "shoot", "Theirs", anyway=True))


def test_with_miniatures_the_referee_declares_the_contact():
    f = battle(unit("Ours", "heavy foot"), FOOT, keys=MINIATURES)
    assert f.play(command("Ours", "strike", "Theirs", facing="flank")).handful() == (10, 5)


def test_under_written_orders_both_sides_move_half_and_meet_between():
    f = battle(unit("Ours", "heavy foot"), FOOT, distance=12, battle_moves="simultaneous")
    f.play(command("Ours", "strike", "Theirs"), command("Theirs", "strike", "Ours")).handful()
    assert f.units["Ours"].at == f.units["Theirs"].at == 12 - 4.5


def test_an_army_may_not_cost_more_than_the_points_agreed():
    army = [unit("A", "heavy horse"), unit("B", "longbowman"), unit("C", "pikeman"), unit("D", "catapult", 4)]
    cost = 10 * 5 + 10 * (1 + 4) + 10 * (2 + 1) + 15
    assert firstblow.load(battle_file(army, FOOT, keys={"battle": {"points": cost}})).units
    with pytest.raises(firstblow.Refusal, match=f"{cost} points"):
        firstblow.load(battle_file(army, FOOT, keys={"battle": {"points": cost - 1}}))


def test_an_army_left_to_itself_follows_its_orders():
    def after_a_turn(orders):
        return battle(unit("Ours", "heavy foot", orders=orders), FOOT, distance=40).round().units["Ours"].at

    assert [after_a_turn(orders) for orders in ("attack", "hold", "withdraw")] == [9, 0, -9]


def marched(f, *args, turns=1, **keys):
    """Where it is after each turn of that order."""
    return [f.round(command("Ours", *args, **keys)).at("Ours") for _ in range(turns)]


def test_the_winner_of_the_die_may_move_last():
    f = battle(unit("Ours", "heavy foot"), FOOT, distance=12).play(say("Move first?", False))
    f.play(command("Theirs", "advance"), command("Ours", "advance")).round()
    assert (f.at("Ours"), f.at("Theirs")) == (2, 3)


def test_an_advance_goes_as_far_as_it_is_told_and_stops_an_inch_from_the_enemy():
    f = battle(unit("Ours", "heavy foot"), FOOT, distance=10)
    assert marched(f, "advance", inches=4, turns=3) == [4, 8, 9]


@pytest.mark.parametrize(
    ("action", "inches", "at"),
    [
        ("advance", None, 9),
        ("advance", 6, 6),
        ("break off", None, -4.5),
        ("break off", 3, -3),
        ("flee", None, -9),
    ],
)
@pytest.mark.parametrize("moves", ["in turn", "simultaneous"])
def test_a_unit_backs_away_at_half_pace_and_flees_at_full_however_the_armies_move(moves, action, inches, at):
    assert marched(
        battle(unit("Ours", "levy"), FOOT, distance=30, battle_moves=moves), action, inches=inches
    ) == [at]


def test_the_second_army_marches_the_other_way_over_the_same_ground():
    f = battle(unit("Ours", "levy"), FOOT, distance=30, ground=[{"kind": "marsh", "at": 26, "deep": 2}])
    assert f.round(command("Theirs", "advance")).at("Theirs") == 30 - 9 + 2


@pytest.mark.parametrize(
    ("like", "formation", "at"),
    [("heavy horse", "column", 15), ("medium horse", "column", 24), ("light horse", "column", 30),
     ("catapult", "column", 9), ("wagon", "column", 12), ("heavy foot", "column", 9), ("heavy horse", "line", 12)],
)  # fmt: skip
def test_a_column_goes_further_on_a_road(like, formation, at):
    assert marched(
        battle(unit("Ours", like, formation=formation), FOOT, distance=70, ground=["road"]), "advance"
    ) == [at]


def test_a_river_halts_it_on_each_bank_and_takes_a_whole_move():
    f = battle(unit("Ours", "levy"), FOOT, distance=30, ground=[{"kind": "river", "at": 4}])
    assert marched(f, "advance", turns=3) == [4, 4.5, 13.5]


def test_a_stream_takes_no_more_than_a_whole_move():
    f = battle(unit("Ours", "levy", move=3), FOOT, distance=30, ground=[{"kind": "stream", "at": 1}])
    assert marched(f, "advance", turns=3) == [1, 1.5, 4.5]


@pytest.mark.parametrize(
    ("like", "kind", "at"),
    [("wagon", "marsh", 2), ("wagon", "ditch", 4), ("levy", "wall", 2), ("sprite", "wall", 18)],
)
def test_a_marsh_stops_an_engine_and_a_wall_all_but_a_flyer(like, kind, at):
    assert marched(
        battle(unit("Ours", like), FOOT, distance=30, ground=[{"kind": kind, "at": 2}]), "advance"
    ) == [at]


@pytest.mark.parametrize(("like", "at"), [("sprite", 4), ("levy", 0), ("levy", 12)])
def test_ground_that_is_flown_over_or_is_not_on_the_way_bars_no_charge(like, at):
    f = battle(
        unit("Ours", like, behind=-2), FOOT, distance=12, ground=[{"kind": "woods", "at": at, "deep": 2}]
    )
    assert f.play(command("Ours", "strike", "Theirs", charge=True)).roll().startswith("Ours against Theirs")


@pytest.mark.parametrize(
    ("like", "keys", "order", "why"),
    [
        (
            "heavy foot",
            {"formation": "square"},
            {"action": "strike", "targets": "Theirs", "charge": True},
            "a square cannot",
        ),
        (
            "wagon",
            {},
            {"action": "strike", "targets": "Theirs", "charge": True},
            "these troops cannot charge",
        ),
        ("catapult", {}, {"action": "strike", "targets": "Theirs"}, "crew stays with it"),
        ("levy", {}, {"action": "form", "formation": "line"}, "in line already"),
        ("levy", {}, {"action": "move", "zone": "centre"}, "another lane"),
        ("levy", {}, {"action": "move"}, "another lane"),
        ("levy", {"lane": "left"}, {"action": "move", "zone": "right"}, "more than a move away"),
        ("levy", {}, {"action": "strike", "targets": "Ours"}, "same army"),
        ("levy", {}, {"action": "strike"}, "name one enemy"),
        ("levy", {}, {"action": "wait", "targets": "Theirs"}, "takes no target"),
        ("levy", {}, {"action": "draw"}, "a unit cannot draw"),
    ],
)
def test_an_order_that_is_forbidden(like, keys, order, why):
    refused(battle(unit("Ours", like, **keys), FOOT), why, "Ours", **order)


def test_a_unit_in_melee_can_do_nothing_else():
    f = melee(unit("Ours", "levy"), [FOOT, RESERVE])
    refused(f, "in melee with Theirs", "Ours", "strike", "Reserve")
    refused(f, "in melee already", "Ours", "strike", "Theirs", charge=True)
    refused(f, "it is in melee", "Ours", "advance")


@pytest.mark.parametrize("order", [{"charge": False}, {"charge": True, "facing": "flank"}])
def test_only_a_charge_in_front_can_be_met_with_a_charge(order):
    f = battle(unit("Ours", "levy"), FOOT).play(command("Ours", "strike", "Theirs", **order))
    refused(f, "in melee already", "Theirs", "strike", "Ours", charge=True)


@pytest.mark.parametrize(
    ("move", "zone", "keys"), [(3, "centre", {}), (12, "right", {}), (3, "right", {"anyway": True})]
)
def test_any_unit_can_cross_one_lane_and_a_fast_one_more(move, zone, keys):
    f = battle(unit("Ours", "levy", lane="left", move=move), FOOT).round(
        command("Ours", "move", zone=zone, **keys)
    )
    assert (f.units["Ours"].lane, f.at("Ours")) == (zone, 0)


def test_a_lanes_width_comes_off_the_move_and_counts_in_a_charge():
    f = battle(unit("Ours", "heavy foot", lane="left"), FOOT, distance=7)
    refused(f, 'Theirs is 13" away', "Ours", "strike", "Theirs", charge=True)
    assert (marched(f, "strike", "Theirs"), f.units["Ours"].lane) == ([9 - 6], "centre")


@pytest.mark.parametrize(
    ("like", "first", "then", "turns"),
    [("heavy foot", "line", "column", 1), ("heavy foot", "column", "square", 1), ("heavy foot", "line", "square", 2),
     ("levy", "line", "column", 2), ("peasant", "square", "line", 4), ("swiss", "line", "square", 1),
     ("light horse", "line", "column", 1)],
)  # fmt: skip
def test_a_formation_takes_a_move_or_two_and_double_for_poor_troops_and_half_for_swiss(
    like, first, then, turns
):
    f = battle(unit("Ours", like, formation=first), FOOT).round(command("Ours", "form", formation=then))
    for _ in range(turns - 1):
        assert ("halted" in f.state("Ours"), "Ours" in f.question) == (True, False)
        f.round()
    assert f.state("Ours") == (then,) * (then != "line")


@pytest.mark.parametrize(
    ("like", "behind", "foe"), [("levy", 1.5, "Van"), ("levy", 1, "Theirs"), ("sprite", 3, "Theirs")]
)
def test_an_enemy_more_than_an_inch_short_of_the_target_is_met_instead_but_not_by_a_flyer(like, behind, foe):
    f = battle(unit("Ours", like), [FOOT | {"behind": behind}, unit("Van", "levy")])
    assert f.play(command("Ours", "strike", "Theirs")).roll().startswith(f"Ours against {foe}")


def facing(f, who="Ours"):
    f.play(command(who, "strike", "Theirs")).roll()
    return f.units[who].foe and f.units[who].facing


def test_the_rear_is_from_behind_or_at_troops_in_disorder():
    assert facing(battle(unit("Ours", "levy", behind=-9), FOOT)) == "rear"
    f = battle(unit("Ours", "levy"), FOOT)
    f.set_unit("Theirs", disorder="retreating")
    assert facing(f) == "rear"


def test_the_flank_is_from_another_lane_at_a_unit_in_melee():
    horse = unit("Ours", "heavy horse", lane="left")
    assert facing(battle(horse, FOOT)) == "front"
    assert facing(melee([unit("Van", "levy"), horse], FOOT)) == "flank"
    assert facing(melee([unit("Van", "levy"), horse | {"lane": "centre"}], FOOT)) == "front"


@pytest.mark.parametrize(("distance", "joins"), [(12, "front"), (12.5, None)])
def test_a_unit_that_comes_within_three_inches_of_a_melee_joins_it(distance, joins):
    assert facing(melee([unit("Van", "levy"), unit("Ours", "levy")], FOOT, distance=distance)) == joins


def test_but_not_an_enemy_that_is_in_none():
    assert marched(battle(unit("Ours", "levy"), FOOT, distance=10), "strike", "Theirs") == [9]


@pytest.mark.parametrize(("behind", "at", "foe"), [(12, 18, "Rear"), (12.5, 17.5, None), (20, 18, None)])
def test_the_winner_of_a_charge_goes_on_with_the_rest_of_it(behind, at, foe):
    f = battle(
        unit("Ours", "heavy horse"),
        [unit("Theirs", "levy", 1), unit("Rear", "levy", behind=behind)],
        morale=False,
    )
    f.play(
        command("Ours", "strike", "Theirs", charge=True), ("Ours against Theirs", 1), "Theirs against Ours"
    )
    assert (f.at("Ours"), f.units["Ours"].foe) == (at, foe)


def test_one_that_won_without_a_charge_stays_where_it_is():
    f = battle(unit("Ours", "heavy horse"), [unit("Theirs", "levy", 1), RESERVE], morale=False)
    assert (
        f.round(command("Ours", "strike", "Theirs"), ("Ours against Theirs", 1), "Theirs against Ours").at(
            "Ours"
        )
        == 6
    )


@pytest.mark.parametrize(
    ("action", "keys", "fate"), [("surrender", {}, "surrendered"), ("flee", MINIATURES, "fled")]
)
def test_a_unit_may_surrender_and_with_miniatures_one_that_flees_is_gone_at_once(action, keys, fate):
    f = battle(unit("Ours", "levy"), FOOT, keys=keys).round(command("Ours", action))
    assert (f.fate("Ours"), f.winner) == (fate, "Red")


def test_twenty_turns_in_which_nobody_moves_or_falls_are_a_draw():
    f = battle(unit("Ours", "levy"), FOOT).round().round(command("Ours", "advance", inches=1))
    f.auto()
    assert (f.summary()["ending"], f.winner, f.rounds) == ("deadlock", None, 2 + 20)


def test_with_miniatures_nobody_is_behind_a_wall_or_in_the_rear_unless_the_referee_says_so():
    f = battle(unit("Ours", "levy", behind=-40), FOOT, ground=[{"kind": "wall", "at": 30}], keys=MINIATURES)
    assert facing(f) == "front"
    assert (
        melee(unit("Orm", "hero", 1), FOOT, keys=MINIATURES).round(command("Orm", "break off")).fate("Orm")
        == "fighting"
    )


def test_a_wall_that_is_not_on_the_way_shuts_nobody_out():
    assert facing(battle(unit("Ours", "levy"), FOOT, ground=[{"kind": "wall", "at": 9}])) == "front"


def test_an_enemy_that_it_has_passed_does_not_stop_a_unit():
    assert marched(battle(unit("Ours", "levy", behind=-8), FOOT), "advance") == [8 + 9]


def test_a_declared_flank_is_only_for_the_unit_that_was_named():
    f = battle(unit("Ours", "levy"), [FOOT | {"behind": 3}, unit("Van", "levy")])
    f.play(command("Ours", "strike", "Theirs", facing="flank")).roll()
    assert (f.units["Ours"].foe, f.units["Ours"].facing) == ("Van", "front")


def test_a_unit_that_is_slower_than_a_lane_is_wide_spends_its_move_on_crossing():
    f = battle(unit("Ours", "levy", lane="left", move=3), FOOT)
    assert (marched(f, "strike", "Theirs"), f.units["Ours"].lane) == ([0], "centre")


def test_under_written_orders_a_unit_that_is_caught_half_way_goes_no_further():
    f = battle(unit("Ours", "heavy horse"), FOOT, distance=6, battle_moves="simultaneous", morale=False)
    f.play(command("Ours", "strike", "Theirs"), command("Theirs", "move", zone="left")).roll()
    assert f.units["Theirs"].lane == "centre"


def test_a_battle_in_which_figures_fall_is_not_quiet():
    f = battle(unit("Ours", "catapult", 4), FOOT | {"figures": 60}, distance=20, scatter=False, morale=False)
    f.auto()
    assert (f.winner, f.rounds) == ("Blue", 29)
