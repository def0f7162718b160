"""A fault is refused with its file, line and key, and the nearest valid name."""

import re
from random import Random

import pytest
from conformance.playouts import document
from encounters.mutations import FIGHT, spoilt

import firstblow

FILE = """rules = "odd"
options = { initiative = "side" }

[[zone]]
name = "gate"

[[zone]]
name = "yard"
distances = { gate = 60 }

[[side]]
name = "Party"
members = [
  { name = "Asa", class = "cleric", hp = 5, armour = "chain", weapon = "mace" },
]

[[side]]
name = "Foes"
zone = "yard"
targeting = "first"
members = [
  "3 goblins",
  { name = "Chief", hd = 2, hp = 9, damage = "1d8" },
  "Wolf: AC 7; HD 2",
]
"""


@pytest.mark.parametrize(
    ("right", "wrong", "place", "words"),
    [
        ('"odd"', '"odf"', "1 (rules)", 'did you mean "odd"'),
        ('"odd"', '"nowhere.toml"', "1 (rules)", "cannot read"),
        ("rules =", "rule =", "1 (rule)", 'did you mean "rules"'),
        ('rules = "odd"', 'scale = "mass"', "1 (scale)", 'needs "units" on two sides'),
        ("initiative", "initative", "2 (options, initative)", 'did you mean "initiative"'),
        ('"side" }', '"sides" }', "2 (options, initiative)", 'did you mean "side"'),
        ('initiative = "side"', 'sidearm = "dager"', "2 (options, sidearm)", 'did you mean "dagger"'),
        ("gate = 60", "gaet = 60", "9 (zone 2, distances, gaet)", 'did you mean "gate"'),
        ("gate = 60", 'gate = "far"', "9 (zone 2, distances, gate)", "as a distance"),
        ("gate = 60", "", "8 (zone 2, name)", "no distance leads here"),
        ('"cleric"', '"clerc"', "14 (side 1, member 1, class)", 'did you mean "cleric"'),
        ('armour = "chain"', 'Armor = "chian"', "14 (side 1, member 1, armour)", 'did you mean "chain"'),
        ("weapon", "wepon", "14 (side 1, member 1, wepon)", 'did you mean "weapon"'),
        ("hp = 5", "hp = 5, HP = 6", "14 (side 1, member 1, HP)", "given twice"),
        ("hp = 5", "hp = true", "14 (side 1, member 1, hp)", "whole number, not true"),
        ('"Foes"', '"party"', "18 (side 2, name)", "already a side"),
        ('zone = "yard"', 'zone = "yarf"', "19 (side 2, zone)", 'did you mean "yard"'),
        ('"first"', '"frist"', "20 (side 2, targeting)", 'did you mean "first"'),
        ("3 goblins", "3 gobblins", "22 (side 2, member 1)", 'did you mean "goblin"'),
        ("3 goblins", "0 goblins", "22 (side 2, member 1, count)", "at least one"),
        ("3 goblins", "9999 goblins", "22 (side 2, member 1, count)", "over the limit"),
        ("hp = 9", "hp = 0", "23 (side 2, member 2, hp)", "not 0"),
        ("hp = 9", "hp = [9, 8], count = 1", "23 (side 2, member 2, hp)", "2 hit point totals for 1 figure"),
        ("hp = 9", f"loyalty = {2**63}", "23 (side 2, member 2, loyalty)", "over the limit"),
        ("hd = 2", f"hd = {10**400}", "23 (side 2, member 2, hd)", "over the limit"),
        ("hd = 2", 'hd = "two"', "23 (side 2, member 2, hd)", "as hit dice"),
        ('"1d8"', '"1d"', "23 (side 2, member 2, damage)", "1d"),
        ("AC 7; HD 2", "AC 7; MV 12", "24 (side 2, member 3)", "HD"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_placed_and_explained(tmp_path, right, wrong, place, words):
    path = tmp_path / "fight.toml"
    path.write_text(FILE.replace(right, wrong))
    with pytest.raises(firstblow.Refusal) as caught:
        firstblow.load(path)
    assert str(caught.value).startswith(f"{path}, line {place}: ")
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ('"1d8"', "d8", r"line 23.*go in quotes"),
        ("AC 7;", 'AC 7; MV 18";', r"line 24.*inch marks"),
        ('"Foes"', "“Foes", r"line 18.*straight quotes"),
        ('[[side]]\nname = "Foes"', '[[zone]]\nname = "Foes"', "unknown key"),
    ],
)
def test_broken_toml(right, wrong, words):
    with pytest.raises(firstblow.Refusal, match=words):
        firstblow.load(FILE.replace(right, wrong))


def test_a_spoilt_file_plays_or_is_refused_with_its_place():
    rng, refusals = Random(1), []
    for seed in range(300):
        try:
            assert firstblow.load(document(spoilt(FIGHT, rng)), seed=seed, auto=True).log
        except firstblow.Refusal as refusal:
            refusals.append(str(refusal))
    assert 150 < len(refusals) < 300
    assert [
        each for each in refusals if not re.match(r'fight(, line \d+ \(|: "side" is missing|: : )', each)
    ] == []
