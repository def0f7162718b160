"""Chainmail's check for those who are charged by horse, and its best armour for leaders."""

import pytest
from conformance.playouts import document

import firstblow

from support import Scripted

RIDER = {"name": "Rider", "man": True, "armour": "plate", "weapon": "sword", "mount": "heavy horse"}
FOOT = {"name": "Man", "man": True, "armour": "chain", "weapon": "dagger"}


def fight(ours, theirs, **options):
    sides = [
        {"name": name, "members": [member], "parry": "never", "targeting": "first"}
        for name, member in (("Blue", ours), ("Red", theirs))
    ]
    table = {"rules": "chainmail", "options": {"initiative": "listed", **options}, "side": sides}
    return Scripted(firstblow.load(document(table), seed=1))


def charged(men, facing="front", rider=RIDER, troop="heavy foot", **options):
    f = fight(rider, FOOT | {"count": men, "troop": troop}, **options)
    while not f.question.startswith("Blue, orders"):
        f.answer(*([6] if f.question.startswith("Blue, initiative") else [1] if f.asks == "roll" else []))
    f.order("Rider", "strike", "Man 1", facing=facing)
    return f


@pytest.mark.parametrize(
    ("men", "facing", "checks"),
    [(4, "front", True), (5, "front", False), (8, "rear", True), (9, "rear", False)],
)
def test_one_heavy_horseman_forces_a_check_on_four_heavy_foot_or_eight_from_behind(men, facing, checks):
    assert ("charged by horse" in charged(men, facing).roll()) == checks


@pytest.mark.parametrize(("mount", "needs"), [("light horse", 7), ("medium horse", 8), ("heavy horse", 9)])
def test_they_need_their_score_against_that_horse_and_run_if_they_fail(mount, needs):
    f = charged(3, rider=RIDER | {"mount": mount})
    assert f"needs {needs} on 2d6" in f.roll()
    f.answer(needs - 1)
    assert f.said("Man 1")
    assert f.said(" run")


@pytest.mark.parametrize(
    "keys", [{"troop": "swiss"}, {"charge_checks": False}, {"rider": FOOT | {"name": "Rider"}}]
)
def test_swiss_need_no_roll_and_a_man_on_foot_forces_none(keys):
    assert "charged by horse" not in charged(2, **keys).roll()


@pytest.mark.parametrize(
    ("keys", "best", "ac"),
    [
        ({"man": True, "armour": "leather", "shield": True}, True, 2),
        ({"man": True, "armour": "leather"}, False, 7),
        ({"hd": 1, "ac": 6}, True, 6),
    ],
)
def test_a_leader_counts_as_wearing_the_best_armour(keys, best, ac):
    f = fight({"name": "Chief", "leader": True, **keys}, FOOT, leaders_best_armour=best)
    assert f.combatants["Chief"].ac == ac


@pytest.mark.parametrize(
    ("facing", "ending"), [("front", ""), ("flank", ", -1 flank"), ("rear", ", -2 rear")]
)
def test_it_is_harder_to_stand_from_the_flank_and_the_rear(facing, ending):
    assert charged(2, facing).roll().endswith(f"needs 9 on 2d6{ending}")


def test_the_fearless_need_no_roll_to_stand():
    f = fight(RIDER, FOOT | {"fearless": True})
    assert f.roll().startswith(("Rider at Man", "Man at Rider"))
