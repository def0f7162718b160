"""The log and the questions say what happened, in words that fit whoever is named."""

import re

import pytest

import firstblow

from support import character, fight, man, monster, side


def test_the_log_tells_the_programs_dice_from_the_tables():
    f = fight(man("Asa"), man("Bren"), rules="odd").play(("Asa at Bren", 2))
    f.roll()
    f.answer()
    typed, rolled = [line for line in f.log if "on 1d20" in line]
    assert "; rolled 2:" in typed
    assert "; auto-rolled " in rolled


@pytest.mark.parametrize(
    ("damage", "dice", "working"),
    [
        ("1d6", [5], "rolled 5."),
        ("1d6+1", [5], "rolled 5, +1 = 6."),
        ("2d4-1", [3, 4], "rolled 7 (3, 4), -1 = 6."),
        ("1d6x10", [2], "rolled 2, which makes 20."),
        ("3d6kh2", [6, 1, 3], "rolled 6, 1 and 3, which makes 9."),
    ],
)
def test_what_was_rolled_is_what_the_dice_showed(damage, dice, working):
    f = fight(monster("Ogre", 1, damage=damage), man("Bren", hp=50), rules="odd")
    assert f.play(("Ogre at Bren", 20), ("Ogre, damage to Bren", *dice)).said(f"; {working}")


def test_a_number_that_the_die_cannot_show_says_whether_a_natural_will_do():
    f = fight(monster("Imp", 1, attack=0), monster("Wall", 1, ac=25), rules="dcc")
    f.roll()
    assert f.question == "Imp at Wall: needs 25 on 1d20, 5% (only a natural 20)"
    assert f.play(("Imp at Wall", 20)).said("rolled 20: hit, on a natural 20.")
    f = fight(monster("Imp", 1, attack=15), monster("Wall", 1, ac=10), rules="dcc")
    assert f.play(("Imp at Wall", 1)).said("= 16: miss, on a natural 1.")
    f = fight(character("Asa", "cleric", 1), man("Bren"), rules="odd")
    f.roll()
    f.modify(-15)
    assert f.question.endswith("0% (out of reach)")


@pytest.mark.parametrize("example", ["the-ford", "the-heath", "dragons-gate"])
def test_no_verb_has_to_agree_with_the_name_of_a_side_or_a_unit(example):
    """Either may be singular or plural: Party or Foes, Militia or Knights."""
    f, said = firstblow.load(example, seed=3), set()
    names = {each.side for each in f.combatants.values()} | set(f.units)
    while f.asks and len(said) < 150 and f.rounds < 5:
        said.add(f.question)
        f.answer()
    subjects = "|".join(map(re.escape, names - set(f.combatants)))
    verb = re.compile(rf"^ *({subjects}) (is|has|[a-z]+s)\b.*", re.MULTILINE)
    assert [found[0] for text in [*said, *f.log] if (found := verb.search(text))] == []


def test_a_side_with_a_plural_name_is_asked_for_a_duel():
    f = fight(character("Asa", "fighter", 3), side(man("Bren"), man("Cy"), name="Foes"), rules="odd")
    f.challenge("Asa", "Bren")
    assert f.question == "Foes may take up a challenge. Accept the duel?"
