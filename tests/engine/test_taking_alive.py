"""A party that wants its quarry alive neither shoots nor blasts it once it is badly hurt, whoever else stands."""

import pytest

from support import beast, character, fight, monster, side

ARCHER = character("Tam", "ranger", 5, "longbow", missile="longbow")
WIZARD = character("Wren", "wizard", 5, "dagger", spells=["fireball", "magic missile", "fire bolt"])


def harm_in_a_round(hunter, subdues):
    """To the quarry and to its escorts, when every roll to hit passes and every save fails."""
    foes = [monster("Quarry", 9, hp=400, wounds=200, damage="3d12"), beast("kobold", count=2, hp=90)]
    hunters = side(hunter, subdues=subdues, party=False, zone="near")
    far = [{"name": "near", "distances": {"far": 100}}, {"name": "far"}]
    f = fight(hunters, side(*foes, zone="far"), rules="dragonologists", zone=far)
    while f.asks and f.rounds == 1:
        is_check = f.asks == "roll" and "needs" in f.question
        f.answer(*([f.question.startswith(hunter["name"])] if is_check else []))
    return 200 - f.hp("Quarry"), 180 - f.hp("Kobold 1") - f.hp("Kobold 2")


@pytest.mark.parametrize("hunter", [ARCHER, WIZARD], ids=["shots", "spells"])
def test_the_escorts_are_harmed_in_its_place(hunter):
    assert harm_in_a_round(hunter, subdues=False)[0] > 0
    quarry, escorts = harm_in_a_round(hunter, subdues=True)
    assert quarry == 0 < escorts
