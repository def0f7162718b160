"""An undo takes back what a verb did to the roster as well, and a redo puts back just what was taken."""

import pytest
from conformance.playouts import seen
from conformance.random_referee import all_seen, two_crowds

import firstblow

from support import character, fight_file, man, monster


def ambush():
    return firstblow.load(
        fight_file(character("Asa", "fighter", 4), monster("Giant", 8), rules="odd"), seed=1
    )


def resumed(fight, folder):
    fight.save(folder / "fight.json")
    return firstblow.resume(folder / "fight.json")


def in_the_lists(seed):
    fight = firstblow.load("the-lists", seed=seed)
    while fight.asks != "sealed":
        fight.answer()
    return fight


@pytest.mark.parametrize("seed", range(6))
def test_sides_left_to_themselves_at_a_sealed_pick_play_the_same_when_that_is_redone(seed, tmp_path):
    fight = in_the_lists(seed)
    fight.pick(next(name for name in fight.combatants if fight.question.startswith(name)))
    while fight.asks not in ("sealed", None):
        fight.answer()
    fight.auto()
    played = seen(fight)
    fight.undo()
    fight = resumed(fight, tmp_path)
    fight.redo()
    assert seen(fight) == played


def test_an_undo_and_a_redo_of_a_reveal_leave_the_programs_later_picks_as_they_would_have_been():
    for seed in range(4):
        fight, twin = in_the_lists(seed), in_the_lists(seed)
        for each in (fight, twin):
            asked = len(each.log)
            while len(each.log) == asked:
                each.answer()
        fight.undo()
        fight.redo()
        for each in (fight, twin):
            each.auto()
        assert fight.log == twin.log


@pytest.mark.parametrize("take_back", ["undo", "reset"])
def test_a_boss_and_an_ogre_that_were_taken_back_leave_no_trace(take_back):
    fight = ambush()
    for openings in (["trip it"], ["blind it", "bind it"]):
        fight.make_boss("Giant", *openings)
        assert list(fight.openings) == openings
        getattr(fight, take_back)()
    for _ in range(2):
        fight.add("Red", "ogre")
        assert list(fight.combatants) == ["Asa", "Giant", "Ogre"]
        getattr(fight, take_back)()


def test_a_name_that_was_taken_back_is_free():
    fight = ambush()
    fight.revise("Giant", name="Ogre")
    fight.undo()
    fight.add("Red", "ogre")
    assert list(fight.combatants) == ["Asa", "Giant", "Ogre"]


def test_units_that_were_formed_by_a_change_of_scale_go_with_it():
    fight = firstblow.load(two_crowds("odd"), seed=1)
    before = all_seen(fight)
    fight.set_scale("mass")
    fight.undo()
    assert all_seen(fight) == before


def test_one_who_came_in_hidden_is_hidden_when_redone_and_hides_nobody_else(tmp_path):
    fight = ambush()
    fight.add("Red", "ogre", hidden=True)
    fight.undo()
    again = resumed(fight, tmp_path)
    again.redo()
    assert again.combatants["Ogre"].hidden
    fight.add("Red", "troll")
    assert not fight.combatants["Troll"].hidden


def test_a_boss_who_is_refused_half_way_is_no_boss():
    fight = in_the_lists(1)
    foe = list(fight.combatants.values())[-1]
    foe = next(each.name for each in fight.combatants.values() if each.side == foe.side)
    with pytest.raises(firstblow.Refusal, match="a joust is being ridden"):
        fight.make_boss(foe, "trip him")
    fight.interrupt()
    fight.make_boss(foe, "blind him")
    assert list(fight.openings) == ["blind him"]


def test_luck_that_was_burned_after_a_roll_is_undone_to_that_roll_as_it_fell():
    hero = character("Asa", "warrior", 1, "longsword", abilities={"luck": 12})
    fight = firstblow.load(fight_file(hero, man("Bren", "club"), rules="dcc"), seed=1)
    while not fight.question.startswith("Asa at Bren"):
        fight.answer()
    fight.answer(4)
    missed = seen(fight)
    fight.burn_luck(9, after=True)
    assert "damage" in fight.question
    fight.undo()
    assert seen(fight) == missed
