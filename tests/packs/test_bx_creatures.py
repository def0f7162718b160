"""The B/X creatures against the Old-School Essentials SRD, where FIRSTBLOW_CORPORA names the folder with its pages."""

import os
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from firstblow.packs.loader import load_pack
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.resolve.saves import SAVE_KINDS

FOLDER = Path(os.environ.get("FIRSTBLOW_CORPORA", ""))
pytestmark = pytest.mark.skipif(not FOLDER.name, reason="FIRSTBLOW_CORPORA is not set")
ELEMENTALS = [f"{each} elemental" for each in ("air", "earth", "fire", "water")]
LISTED_AS = {
    "normal man": "normal human", "caveman": "neanderthal", "roc": "small roc", "djinn": "djinni", "efreet": "efreeti",
    "gray ooze": "grey ooze", "yellow mold": "yellow mould", "light horse": "riding horse", "medium horse": "war horse",
    "heavy horse": "war horse", "wolf": "normal wolf", "bear": "grizzly bear", "ape": "white ape",
    "crocodile": "normal crocodile", "giant spider": "crab spider", "giant snake": "giant rattler",
    "giant lizard": "gecko", "giant ant": "driver ant", "giant beetle": "tiger beetle",
}  # fmt: skip
NOT_LISTED = {"balrog", "war dog"}
DICE = r"\d+d\d+(?:\+\d+)?"


@cache
def tables():
    """By name, with "Toad, Giant" as "giant toad"."""
    found = {}
    for path in (FOLDER / "ose-srd-markdown/srd").glob("*.md"):
        text = path.read_text(encoding="utf-8")
        for table in re.finditer(r"(?s)\| Armour Class .*?\n\n", text):
            name = re.findall(r"(?m)^#+ (.*)", text[: table.start()])[-1].partition(" (")[0].lower()
            found[" ".join(reversed(name.split(", ")))] = dict(re.findall(r"\| (.*?) \| (.*) \|", table[0]))
    return found


@cache
def shipped():
    """Each with its table. Those that come in sizes have a table between them, and a test of their own."""
    creatures = Creatures(load_pack("bx"))
    return {
        name: (
            creatures.data({"like": name}),
            creatures.resolve(name, {"like": name}),
            tables()[LISTED_AS.get(name, name)],
        )
        for name in creatures.pack.data.creatures
        if name not in NOT_LISTED and not name.endswith(("elemental", "hydra"))
    }


def first(cell):
    return int(re.match(r"-?\d+", cell)[0])


def blows(data):
    return [each.damage for each in data.attacks for _ in range(each.count)] or [data.damage]


def differences(ours, theirs, but=()):
    pairs = {
        name: (ours(data, it), theirs(table))
        for name, (data, it, table) in shipped().items()
        if name not in but
    }
    assert len(pairs) > 90
    return {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}


def test_armour_class():
    unarmoured = ("green slime", "yellow mold")  # which need no roll to hit
    assert differences(lambda _, it: it.ac, lambda table: first(table["Armour Class"]), unarmoured) == {}


def test_hit_dice():
    def listed(table):
        return re.match(r"[-+\d½]+", table["Hit Dice"])[0].replace("½", "1/2")

    assert differences(lambda data, _: data.hd, listed) == {"vampire": ("8", "7")}  # the middle of 7 to 9


def test_morale():
    assert differences(lambda data, _: data.morale, lambda table: first(table["Morale"])) == {}


def test_moves_on_foot_and_on_the_wing():
    def listed(table):
        flying = re.search(r"(\d+)’ \(\d+’\) flying", table["Movement"])
        return first(table["Movement"]) // 10, int(flying[1]) // 10 if flying else 0

    as_a_bat = {"vampire": ((12, 18), (12, 0))}
    assert differences(lambda data, _: (data.move, data.fly), listed) == as_a_bat


def test_saves():
    def listed(table):
        return [int(each) for each in re.findall(r"\b[DWPBS](\d+)", table["Saving Throws"])]

    assert differences(lambda _, it: [it.levels[0].saves[each] for each in SAVE_KINDS], listed) == {}


def test_attacks_and_damage():
    def listed(table):
        routine = re.split(r" or \d|\] or ", table["Attacks"].replace(" + 1)", "+1)"))[0]
        found = re.findall(rf"(\d+) × [^(),]+ \(({DICE})", routine)
        return Counter(dice for count, dice in found for _ in range(int(count)))

    def ours(data, _):
        return Counter(each for each in blows(data) if each != "0")

    # The table leaves out the dice of the minotaur's bite.
    assert differences(ours, listed) == {"minotaur": ({"1d6": 2}, {"1d6": 1})}


@pytest.mark.parametrize("name", ELEMENTALS)
def test_elementals_in_their_three_sizes(name):
    table, creatures = tables()[name], Creatures(load_pack("bx"))
    sizes = [creatures.data({"like": size + name}) for size in ("lesser ", "", "greater ")]
    assert [each.ac for each in sizes] == [first(each) for each in table["Armour Class"].split(" / ")]
    assert [each.hd for each in sizes] == re.findall(r"\d+", table["Hit Dice"])[:3]
    assert [each.damage for each in sizes] == re.findall(DICE, table["Attacks"])
    assert {(each.move * 10, each.morale) for each in sizes} == {
        (first(table["Movement"]), first(table["Morale"]))
    }


def test_hydras_of_any_number_of_heads():
    table, creatures = tables()["hydra"], Creatures(load_pack("bx"))
    listed = first(table["Armour Class"]), first(table["Morale"]), *re.findall(DICE, table["Attacks"])
    hydras = [creatures.data({"like": f"{heads}-headed hydra"}) for heads in range(5, 13)]
    assert {(each.ac, each.morale, *set(blows(each))) for each in hydras} == {listed}
