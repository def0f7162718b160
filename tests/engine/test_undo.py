"""An undo takes back one entry and all that came of it, and never rerolls."""

import pytest
from conformance.playouts import seen

import firstblow

from support import fight, fight_file, man, monster, side


def duel(**keys):
    return fight(man("Asa"), man("Bren"), rules="odd", **keys)


def trail(f):
    """Play to the end with the program's dice. Returns what was seen at each question."""
    sights = [seen(f)]
    while f.question:
        f.answer()
        sights.append(seen(f))
    return sights


@pytest.mark.parametrize("example", ["eustace", "veteran-and-orc", "barrow"])
def test_a_whole_fight_is_undone_redone_and_played_again_with_the_same_dice(example):
    f = firstblow.load(example, seed=3)
    sights = trail(f)
    for sight in reversed(sights[:-1]):
        f.undo()
        assert seen(f) == sight
    with pytest.raises(firstblow.Refusal, match="nothing to undo"):
        f.undo()
    for sight in sights[1:]:
        f.redo()
        assert seen(f) == sight
    for _ in sights[1:]:
        f.undo()
    assert trail(f) == sights


def test_typed_dice_come_back_when_the_program_is_asked_to_roll():
    f = duel().round(("Asa at Bren", 17), ("Asa, damage to Bren", 6), ("Bren at Asa", 2))
    log = f.log
    for _ in range(5):
        f.undo()
    assert (f.rounds, f.hp("Bren")) == (1, 20)
    for _ in range(5):
        f.answer()
    assert f.log == log


def test_typed_dice_come_back_after_a_reload_and_for_a_side_left_to_itself(tmp_path):
    f = fight(man("Asa", damage="1d100"), man("Bren", hp=77), rules="odd")
    f.play(("Asa at Bren", 19), ("Asa, damage to Bren", 77))
    f.undo()
    f.undo()
    f.save(tmp_path / "fight.json")
    again = firstblow.resume(tmp_path / "fight.json")
    again.auto()
    assert "Bren takes 77: 0 hp left." in again.log


def test_a_mistyped_die_can_be_corrected():
    f = duel().play(("Asa at Bren", 17), ("Asa, damage to Bren", 6))
    f.undo()
    f.play(("Asa, damage to Bren", 2))
    assert f.hp("Bren") == 18
    with pytest.raises(firstblow.Refusal, match="nothing to redo"):
        f.redo()


def test_a_roll_keeps_its_dice_when_it_is_aimed_elsewhere():
    f = fight(man("Asa"), [man("Bren"), man("Cole")], rules="odd").play(("Asa at Bren", 13))
    f.undo()
    f.undo()
    f.order("Asa", "strike", "Cole")
    f.answer()
    f.answer()
    assert f.log[-1] == "Asa at Cole: needs 10 on 1d20; rolled 13: hit."


def test_an_undo_steps_over_a_side_that_plays_itself_and_it_rolls_the_same_again():
    f = firstblow.load(fight_file(man("Asa"), man("Bren", count=3), rules="odd"), seed=5, auto="Red")
    f.answer()
    f.answer(1)
    later = seen(f)
    f.undo()
    assert (f.rounds, f.combatants["Asa"].hp) == (1, 20)
    f.answer(1)
    assert seen(f) == later


def test_a_dead_rat_never_has_the_turn_and_undo_brings_it_back():
    rats = [monster("Rat", "1/2", hp=2), monster("Big rat", 1)]
    f = fight(man("Asa"), rats, man("Bren"), rules="odd", initiative="individual", morale=True)
    f.play(
        *[(f"{who}, initiative", die) for who, die in (("Asa", 6), ("Rat", 5), ("Big rat", 1), ("Bren", 3))]
    )
    f.roll()
    before = seen(f)
    f.play(("Asa at Rat", 15), ("Asa, damage to Rat", 3), ("Red, morale", 6, 6))
    assert f.roll().startswith("Bren at")
    for _ in range(4):
        f.undo()
    assert seen(f) == before
    assert (f.hp("Rat"), f.status("Rat")) == (2, "fighting")
    f.play(("Asa at Rat", 15), ("Asa, damage to Rat", 3), ("Red, morale", 6, 6))


def test_a_daze_until_its_next_turn_ends_as_that_turn_begins_and_undo_brings_it_back():
    f = fight([man("Asa"), man("Bren")], [man("Wolf"), man("Ghoul")], rules="odd", initiative="individual")
    f.play(
        *[(f"{who}, initiative", die) for who, die in (("Asa", 5), ("Bren", 1), ("Wolf", 6), ("Ghoul", 3))]
    )
    f.play("Wolf at Asa", "Asa at Wolf", "Ghoul at Asa")
    f.impose("Ghoul", "dazed", until="Ghoul")
    f.play("Bren at Wolf", "Wolf at Asa")
    assert (f.rounds, f.conditions("Ghoul")) == (2, ("dazed",))
    f.play("Asa at Wolf")
    assert f.conditions("Ghoul") == ()
    f.undo()
    assert f.conditions("Ghoul") == ("dazed",)
    f.play("Asa at Wolf", "Ghoul at Asa")


def test_the_ogre_has_19_hit_points_whenever_the_fight_starts_again():
    for _ in range(2):
        f = firstblow.load("hero-and-ogre", seed=1)
        for _ in range(2):
            assert f.combatants["Ogre"].hp == 19
            f.set_hp("Ogre", 12)
            f.undo()
        f.set_hp("Ogre", 12)


def test_wounding_a_wight_changes_no_other_fight():
    text = fight_file(man("Asa"), side("3 wights"), rules="odd")
    first = firstblow.load(text, seed=1)
    before = first.combatants
    first.set_hp("Wight 1", 1)
    first.impose("Wight 2", "blinded")
    assert firstblow.load(text, seed=1).combatants == before


def test_1d4_less_2_asks_for_one_die_and_does_at_least_1():
    f = fight(man("Asa", damage="1d4-2"), man("Bren"), rules="odd").play(("Asa at Bren", 20))
    f.play(("Asa, damage to Bren: 1d4-2", 1))
    assert f.hp("Bren") == 19
