"""B/X: the creatures that the book spares from a spell or an item, each beside one that it takes."""

from contextlib import suppress

import pytest
from spellcasting import cast, casting

from firstblow import Refusal

from support import Decision, beast

CHIEF = "Foe hobgoblin: AC 5, HD {}, hp 25, #AT 1, D 1d8, ML 8"


def must_save(f, order):
    try:
        f.play(order)
    except Refusal:
        return False
    return " saves against " in f.roll() and f.roll().startswith("Foe")


@pytest.mark.parametrize(
    ("caster", "spell", "spared", "taken"),
    [
        ("cleric", "cause fear", "skeleton", "orc"),
        ("cleric", "quest", "vampire", "ogre"),
        ("cleric", "cause disease", "iron living statue", "ogre"),
        ("cleric", "finger of death", "ochre jelly", "grey ooze"),
        ("cleric", "continual light", "giant bat", "wolf"),
        ("cleric", "continual darkness", "bat", "wolf"),
        ("cleric", "light", "yellow mould", "treant"),
        ("magic-user", "geas", "wight", "ogre"),
        ("magic-user", "phantasmal force", "zombie", "orc"),
        ("magic-user", "disintegrate", "gargoyle", "troll"),
        ("magic-user", "disintegrate", "black pudding", "ogre"),
        ("magic-user", "flesh to stone", "bone golem", "troll"),
        ("magic-user", "polymorph others", "wood golem", "troll"),
        ("magic-user", "feeblemind", "acolyte", "medium"),
    ],
)
def test_a_spell(caster, spell, spared, taken):
    for kind in (spared, taken):
        f = casting(caster, 12, beast(kind, name="Foe"))
        assert must_save(f, cast(spell, "Foe")) == (kind == taken), kind


@pytest.mark.parametrize("item", ["wand of fear", "wand of paralysation", "drums of panic"])
def test_an_item_that_works_on_the_living_or_the_mind_spares_the_undead(item):
    for kind in ("zombie", "orc"):
        f = casting("magic-user", 3, beast(kind, name="Foe"), items=[item])
        use = Decision("\n  Asa ", lambda f: f.use("Asa", item, ["Foe"]))
        assert must_save(f, use) == (kind == "orc"), kind


@pytest.mark.parametrize("spell", ["charm person", "hold person"])
@pytest.mark.parametrize(
    ("block", "taken"),
    [(CHIEF.format("4+1"), True), (CHIEF.format(5), False), ("Foe bandit: AC 5, HD 9, hp 30, D 1d8", True)],
)
def test_a_monster_is_a_person_up_to_an_ogres_hit_dice_and_a_human_at_any(spell, block, taken):
    f = casting("magic-user", 5, block)
    assert must_save(f, cast(spell, block.partition(":")[0])) == taken


def test_hold_person_is_a_magic_users_spell_of_the_third_level():
    orc = beast("orc", name="Foe")
    casts = [must_save(casting("magic-user", level, orc), cast("hold person", "Foe")) for level in (4, 5)]
    assert casts == [False, True]


@pytest.mark.parametrize(("kind", "status"), [("bandit", "fighting"), ("dwarf", "fighting"), ("orc", "dead")])
def test_only_a_human_or_a_demihuman_is_raised_from_the_dead(kind, status):
    f = casting("cleric", 7, beast("wolf"), beast(kind, name="Friend"))
    f.set_status("Friend", "dead")
    with suppress(Refusal):
        f.play(cast("raise dead", "Friend")).roll()
    assert f.status("Friend") == status
