"""Marching, ground, volleys, engines, points, and the orders that a rule forbids."""

import pytest
from scales.warring import battle, battle_file, command, melee, unit

import firstblow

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
    f = battle(unit("Ours", "heavy foot"), FOOT, keys={"battle": {"miniatures": True}})
    assert f.play(command("Ours", "strike", "Theirs", facing="flank")).handful() == (10, 5)


def test_under_written_orders_both_sides_move_half_and_meet_between():
    f = battle(unit("Ours", "heavy foot"), FOOT, distance=12, battle_moves="simultaneous")
    f.play(command("Ours", "strike", "Theirs"), command("Theirs", "strike", "Ours")).handful()
    assert f.units["Ours"].at == f.units["Theirs"].at == 12 - 4.5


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
