"""The shipped kinds of troops against Chainmail's own figures, which are set down here apart from the pack."""

from functools import cache

import pytest

from firstblow.model.troops import CLASSES, INCH
from firstblow.packs.loader import load_pack
from firstblow.packs.resolve.battle import ground_of, troops_data, troops_of

SHORT = dict(zip(CLASSES, ("LF", "HF", "AF", "LH", "MH", "HH"), strict=True))
# Attacks as, defends as, move, charge, missile range, morale rating, points. A dash is not in the book.
BOOK = """
peasant           | 1 LF | LF | 9  | 12 | 0  | 3  | 0.5
levy              | 1 HF | HF | 9  | 12 | 0  | 4  | 0.75
light foot        | 1 LF | LF | 9  | 12 | 0  | 4  | 1
heavy foot        | 1 HF | HF | 9  | 12 | 0  | 5  | 2
elite heavy foot  | 1 HF | HF | 9  | 12 | 0  | 6  | 2
pikeman           | 1 HF | HF | 9  | 12 | 0  | 5  | 3
armoured foot     | 1 AF | AF | 6  | 6  | 0  | 7  | 2.5
swiss pikeman     | 1 LF | LF | 12 | 15 | 0  | 9  | 2
landsknecht       | 1 LF | LF | 12 | 15 | 0  | 8  | 2
archer            | 1 LF | LF | 9  | 12 | 15 | 4  | 4
turk archer       | 1 LF | LF | 9  | 12 | 21 | 4  | 5
longbowman        | 1 LF | LF | 12 | 15 | 21 | 4  | 5
crossbowman       | 1 LF | LF | 12 | 12 | 18 | 4  | 2.5
arquebusier       | 1 LF | LF | 12 | 12 | 18 | 4  | 2.5
heavy crossbowman | 1 LF | LF | 9  | 9  | 24 | 4  | 2.5
light horse       | 1 LH | LH | 24 | 30 | 0  | 6  | 3
horse archer      | 1 LH | LH | 24 | 30 | 18 | 6  | 6
mongol            | 1 LH | LH | 24 | 30 | 18 | 6  | 6
medium horse      | 1 MH | MH | 18 | 24 | 0  | 8  | 4
norman knight     | 1 MH | MH | 18 | 24 | 0  | 8  | 4
heavy horse       | 1 HH | HH | 12 | 18 | 0  | 9  | 5
knight            | 1 HH | HH | 12 | 18 | 0  | 9  | 5
wagon             | 1 LF | LF | 6  | 0  | 0  | 4  | -
light catapult    | 1 LF | LF | 6  | 0  | 30 | 4  | 3.75
heavy catapult    | 1 LF | LF | 6  | 0  | 48 | 4  | 5
bombard           | 1 LF | LF | 6  | 0  | -  | 4  | 7.5
hobbit            | 1 LF | LF | 12 | -  | 15 | 5  | -
sprite            | 1 LF | LF | 18 | -  | 0  | 3  | 4
dwarf             | 1 HF | LF | 6  | 9  | 0  | 5  | 2
goblin            | 1 HF | LF | 6  | 9  | 0  | 5  | 1.5
hobgoblin         | 1 AF | HF | -  | -  | 0  | 5  | 2.5
elf               | 1 HF | HF | 12 | -  | -  | 6  | 4
orc               | 1 HF | HF | 9  | 12 | 0  | 5  | 2
giant orc         | 1 AF | HF | 9  | 12 | 0  | 5  | -
hero              | 4 AF | AF | 12 | 15 | 0  | 20 | 20
superhero         | 8 AF | AF | 12 | 15 | 0  | 40 | 50
wizard            | 2 AF | AF | 12 | -  | 24 | 50 | 100
wraith            | 2 AF | -  | 18 | 24 | 0  | 10 | 10
wight             | 1 LH | HH | 9  | 9  | 0  | 10 | 10
werewolf          | 4 AF | HF | 12 | 18 | 0  | 20 | 20
werebear          | 4 AF | HF | 9  | 12 | 0  | 20 | 20
ogre              | 6 HF | HF | 9  | 12 | 0  | 8  | 15
true troll        | 3 AF | -  | 9  | 12 | 0  | -  | 75
giant             | 12 HF | AF | 12 | 18 | 20 | - | 50
ent               | 6 AF | -  | 6  | 6  | 0  | 20 | 15
dragon            | 4 HH | -  | 24 | -  | 9  | -  | 100
roc               | 4 LH | HH | 48 | -  | 0  | -  | 20
balrog            | 2 HH | -  | 15 | -  | 0  | 50 | 75
air elemental     | 4 LH | -  | 24 | -  | 0  | -  | -
earth elemental   | 4 HH | -  | 6  | -  | 0  | -  | -
fire elemental    | 4 MH | -  | 12 | -  | 0  | -  | -
water elemental   | 4 LH | -  | 6  | -  | 0  | -  | -
"""
WIZARDS = {"wizard", "sorcerer", "warlock", "magician", "seer"}
LIGHTER_HORSE = ("light horse", "horse archer", "mongol", "medium horse", "norman knight")
ELEMENTALS = {f"{each} elemental" for each in ("air", "earth", "fire", "water")}


@cache
def kind(name):
    pack = load_pack("chainmail").with_options({"daylight": True})
    return troops_of(pack, name, troops_data(pack, {"like": name}))


def those(trait):
    """Each kind that has it, with how much."""
    found = {name: getattr(kind(name), trait) for name in load_pack("chainmail").data.units}
    return {name: value for name, value in found.items() if value}


def test_classes_moves_ranges_ratings_and_points():
    for line in BOOK.strip().splitlines():
        name, *cells = (cell.strip() for cell in line.split("|"))
        it = kind(name)
        lengths = (it.move, it.charge, it.missile.range if it.missile else 0)
        found = [f"{it.worth} {SHORT[CLASSES[it.attacks]]}", SHORT[CLASSES[it.defends]]]
        found += [f"{each:g}" for each in (*(yards / INCH for yards in lengths), it.rating, it.points)]
        assert [each if cell != "-" else cell for each, cell in zip(found, cells, strict=True)] == cells, name


@pytest.mark.parametrize(
    ("trait", "kinds"),
    [
        ("proof", {"wraith", "true troll", "ent", "dragon", "balrog", *ELEMENTALS}),
        ("missile_proof", {"wight", *WIZARDS}),
        ("paralyses", {"wight", "wraith"}),
        ("inspires", {"hero", "superhero", "ranger"}),
        ("flies", {"sprite", "dragon", "roc", "balrog", "air elemental"}),
        ("split_move", {"horse archer", "mongol", "elf"}),
        ("close_order", {"swiss pikeman", "landsknecht"}),
        ("fear", {"superhero", "wraith", "dragon", *WIZARDS}),
        (
            "fearless",
            {"hero", "superhero", "ranger", "true troll", "giant", "dragon", "roc", *WIZARDS, *ELEMENTALS},
        ),
    ],
)
def test_who_has_each_power(trait, kinds):
    assert set(those(trait)) == kinds


def test_the_kills_that_fell_a_monster_and_its_row_of_the_fantasy_table():
    book = {
        "hero": (4, True),
        "superhero": (8, True),
        "werewolf": (4, True),
        "ogre": (6, False),
        "giant": (12, False),
    }
    book |= {"roc": (4, False), "wight": (1, False)}
    assert {name: (kind(name).hits, kind(name).hits_at_once) for name in book} == book
    rows = {"ogre": "troll", "true troll": "giant", "werewolf": "lycanthrope", "werebear": "lycanthrope"}
    rows |= dict.fromkeys(WIZARDS, "wizard") | dict.fromkeys(ELEMENTALS, "elemental")
    named = ("hero", "superhero", "wraith", "wight", "giant", "ent", "dragon", "roc", "balrog")
    assert those("row") == rows | {"ranger": "hero"} | {name: name for name in named}
    assert {name for name, men in those("men").items() if men == 1} == set(those("row"))
    assert those("row_bonus") == {"sorcerer": -1, "warlock": -2, "magician": -3, "seer": -4}
    assert (kind("dragon").fear, kind("wraith").fear) == (15 * INCH, kind("wraith").charge)


def test_armour_against_missiles():
    assert [kind(name).armour for name in CLASSES] == [0, 1, 2, 1, 1, 2]


def test_bows_shoot_twice_and_over_friends_and_axes_and_javelins_are_thrown():
    shots = load_pack("chainmail").data.unit_missiles
    for trait in ("twice", "lobs"):
        assert {name for name in shots if getattr(shots[name], trait)} == {"bow", "horse bow", "longbow"}
    assert {name: each.range for name, each in shots.items() if each.thrown} == {
        "thrown weapons": 3,
        "javelin": 6,
    }
    assert (shots["light stone"].least_range, shots["heavy stone"].least_range) == (15, 24)


def test_the_ground():
    def where(trait):
        names = ("hill", "ditch", "rampart", "woods", "marsh", "rough", "stream", "river", "road")
        return {name for name in names if getattr(ground_of(load_pack("chainmail"), name), trait)}

    assert where("slows") == {"hill", "ditch", "rampart", "woods", "marsh"}
    assert where("bars_charge") == {*where("slows"), "rough", "stream", "river"}
    assert [where(each) for each in ("breaks_order", "bars_engines", "halts")] == [
        {"woods"},
        {"marsh"},
        {"river"},
    ]


def test_a_magic_item_costs_ten_and_a_mercenary_half():
    pack = load_pack("chainmail")
    entry = {"like": "hero", "magic_sword": 1, "magic_armour": True, "mercenary": True}
    assert troops_of(pack, "hero", troops_data(pack, entry)).points == (20 + 10 + 10) / 2


def test_roads_drill_and_stamina():
    slow, fast = (
        ("heavy horse", "knight", "light catapult", "heavy catapult", "bombard"),
        ("wagon", *LIGHTER_HORSE),
    )
    assert those("road") == dict.fromkeys(slow, 3 * INCH) | dict.fromkeys(fast, 6 * INCH)
    pack = load_pack("chainmail")
    drills = {name: troops_data(pack, {"like": name}).drill for name in pack.data.units}
    nimble = dict.fromkeys(["swiss pikeman", "heavy horse", "knight", *LIGHTER_HORSE], "nimble")
    assert {name: drill for name, drill in drills.items() if drill != "ordinary"} == nimble | {
        "peasant": "poor",
        "levy": "poor",
    }
    assert {name: times for name, times in those("stamina").items() if times > 1} == {"swiss pikeman": 2}
    assert set(pack.data.units) - set(those("stamina")) == set(those("row"))


def test_how_often_each_engine_shoots_with_its_crew_of_four_and_how_wide_its_circle_is():
    shots = load_pack("chainmail").data.unit_missiles
    book = {"light stone": (2, 4, 2), "heavy stone": (3, 4, 3.5), "rock": (2, 0, 2)}
    assert {name: (shots[name].every, shots[name].crew, shots[name].spread) for name in book} == book


def test_what_the_small_peoples_and_the_monsters_have_besides():
    assert those("daylight") == dict.fromkeys(["goblin", "orc", "giant orc"], -1)
    assert those("halves").keys() == {"dwarf"}
    assert (set(those("woodland")), set(those("marksmen"))) == ({"werewolf", "werebear"}, {"hobbit"})
    assert (set(those("unseen")), those("extra_dice")) == ({"sprite"}, {"giant": 1})
    assert set(those("pikes")) == {"pikeman", "swiss pikeman", "landsknecht"}
    assert set(those("engine")) == {"wagon", "light catapult", "heavy catapult", "bombard"}
