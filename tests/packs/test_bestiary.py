"""The shipped creatures against Volume II's own figures, which are set down here apart from the pack."""

import pytest
from packs.book_tables import VOLUME_II

import firstblow
from firstblow.dice import parse_damage
from firstblow.packs.loader import load_pack
from firstblow.packs.resolve.creatures import Creatures

from support import fight_file, man

ELEMENTALS = [f"{each} elemental" for each in ("air", "earth", "fire", "water")]
LYCANTHROPES = ["werewolf", "wereboar", "weretiger", "werebear"]
HEADS = dict(enumerate(["five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"], 5))


def bestiary(pack="odd"):
    return Creatures(load_pack(pack))


def test_the_figures_of_each():
    creatures = bestiary()
    for name, *cells in VOLUME_II:
        data, it = creatures.data({"like": name}), creatures.resolve(name, {"like": name})
        number = data.appearing and parse_damage(data.appearing)
        found = [f"{number.lowest}-{number.highest}" if number else "-", it.ac, data.move, data.fly]
        found += [it.hit_dice.text, data.lair or "-", data.damage or "1d6"]
        assert [str(each) for each in found] == cells, name


@pytest.mark.parametrize(
    ("key", "book"),
    [
        ("attack", {"berserker": 2, "dervish": 1}),
        ("morale_bonus", {"brigand": 1, "caveman": -1, "hobgoblin": 1, "gnoll": 2}),
        ("daylight", {"kobold": -1, "goblin": -1, "orc": -1}),
        ("regenerates", {"troll": 3, "vampire": 3}),
        ("half_damage", {"mummy": True}),
        ("gaze", {"basilisk": "petrify", "medusa": "petrify"}),
        ("harmed_by", dict.fromkeys(["wight", "wraith", *LYCANTHROPES], "silver")
         | dict.fromkeys(["spectre", "vampire", "balrog", "gargoyle", *ELEMENTALS], "magic")),
        ("effect", {"ghoul": "ghoul paralysis", "wight": "drain", "wraith": "drain", "mummy": "rot"}
         | dict.fromkeys(["spectre", "vampire"], "double drain") | dict.fromkeys(["cockatrice", "basilisk"], "petrify")
         | dict.fromkeys(["medusa", "wyvern", "purple worm"], "poison")),
    ],
)  # fmt: skip
def test_who_has_each_power(key, book):
    creatures = bestiary()
    found = {name: getattr(creatures.data({"like": name}), key) for name, *_ in VOLUME_II}
    assert {name: value for name, value in found.items() if value and value != "anything"} == book


def test_the_fearless_and_the_undead():
    creatures = bestiary()
    found = {name: creatures.data({"like": name}) for name, *_ in VOLUME_II}
    assert all(found[name].fearless for name in ("berserker", "dervish", "skeleton", "zombie", "minotaur"))
    undead = ["skeleton", "zombie", "ghoul", "wight", "wraith", "mummy", "spectre", "vampire"]
    assert [name for name in found if "undead" in found[name].kinds] == undead
    assert [name for name in found if found[name].man] == [row[0] for row in VOLUME_II[:9]]


@pytest.mark.parametrize("pack", ["odd", "bx"])
def test_a_hydra_has_a_hit_die_and_a_bite_for_each_head(pack):
    creatures = bestiary(pack)
    for heads, word in HEADS.items():
        data = creatures.data({"like": f"{word}-headed hydra"})
        assert (data.hd, data.attacks[0].count) == (str(heads), heads)


def test_elementals_come_in_three_sizes():
    creatures = bestiary()
    for name in ELEMENTALS:
        assert [creatures.data({"like": f"{size} {name}"}).hd for size in ("lesser", "greater")] == [
            "8",
            "16",
        ]


@pytest.mark.parametrize("pack", ["odd", "chainmail"])
def test_every_dragon_breathes_on_7_three_times_and_under_chainmail_for_nine_inches(pack):
    creatures = bestiary(pack)
    for colour in ("white", "black", "green", "blue", "red", "gold"):
        breath = creatures.data({"like": f"{colour} dragon"}).breath
        assert (breath.effect, breath.on, breath.uses) == ("dragon breath", 7, 3)
        assert breath.range == 90 or pack == "odd"


def test_chainmails_monsters_against_ordinary_men():
    creatures = bestiary("chainmail")
    book = {
        "ogre": (6, False),
        "hill giant": (12, False),
        "werewolf": (4, True),
        "roc": (4, False),
        "wight": (1, False),
    }
    found = {name: creatures.data({"like": name}) for name, *_ in VOLUME_II}
    assert {name: (found[name].hits, found[name].hits_at_once) for name in book} == book
    assert all(
        found[name].harmed_by == "magic" for name in ("troll", "treant", "red dragon", "wraith", "balrog")
    )
    assert [name for name in found if found[name].missile_proof] == ["ghoul", "wight"]


@pytest.mark.parametrize("rules", ["man-to-man", "chainmail", "as-written", "bx"])
def test_the_common_animals_can_be_typed_and_fight(rules):
    typed = ["2 wolves", "2 dire wolves", "2 dogs", "2 bears", "2 boars", "2 giant rats", "2 giant spiders"]
    played = firstblow.load(fight_file(typed, man("Asa"), rules=rules), seed=1, auto=True)
    assert (len(played.combatants), played.question) == (15, None)
    assert {"Wolf 2", "Bear 2", "Giant rat 2"} <= set(played.combatants)
