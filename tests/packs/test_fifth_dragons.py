"""The forty dragons against the SRD 5.1's own, where FIRSTBLOW_CORPORA holds them."""

import json
import os
import re
from functools import cache
from pathlib import Path

import pytest

from firstblow.packs.loader import load_pack

MONSTERS = Path(os.environ.get("FIRSTBLOW_CORPORA", "no corpora")) / "5e-bits" / "5e-SRD-Monsters.json"
pytestmark = pytest.mark.skipif(not MONSTERS.is_file(), reason="the SRD 5.1 is not in FIRSTBLOW_CORPORA")
ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
CHROMATIC = ("white", "black", "green", "blue", "red")


@cache
def dragons():
    """Each of ours, with the book's."""
    book = {each["name"].lower(): each for each in json.loads(MONSTERS.read_text(encoding="utf-8"))}
    found = [
        (it, book[name])
        for name, it in load_pack("dragonologists").data.creatures.items()
        if " dragon" in name
    ]
    assert len(found) == 40
    return found


def words(book, action, among="actions"):
    """The text is read, since the database's own fields for it have slips."""
    return next((each["desc"] for each in book.get(among, []) if re.search(action, each["name"])), "")


def harms(text):
    return [
        (dice.replace(" ", ""), kind) for dice, kind in re.findall(r"\((\d+d[\d +]+)\) (\w+) damage", text)
    ]


def save(text):
    dc, ability = re.search(r"DC (\d+) (\w+) saving", text).groups()
    return int(dc), ability.lower()


def test_their_figures():
    for it, book in dragons():
        saves = {
            ability: each["value"]
            for each in book["proficiencies"]
            for ability in ABILITIES
            if each["proficiency"]["index"] == f"saving-throw-{ability[:3]}"
        }
        family = "chromatic" if set(book["index"].split("-")) & set(CHROMATIC) else "metallic"
        assert it.model_dump(
            include={"ac", "hp", "hp_dice", "xp", "abilities", "saves", "immune", "kinds"}
        ) == {
            "ac": book["armor_class"][0]["value"],
            "hp": book["hit_points"],
            "hp_dice": book["hit_points_roll"],
            "xp": book["xp"],
            "abilities": {ability: book[ability] for ability in ABILITIES},
            "saves": saves,
            "immune": book["damage_immunities"],
            "kinds": ["dragon", family],
        }, book["name"]
        assert [f"{it.move}0 ft.", f"{it.fly}0 ft."] == [book["speed"]["walk"], book["speed"]["fly"]], book[
            "name"
        ]
        assert (it.natural, it.powers) == (True, ["flight"]), book["name"]


def test_their_bites_claws_and_tails():
    for it, book in dragons():
        tails = [each.attack for each in it.legendary.options if each.attack] if it.legendary else []
        attacks = it.attacks + tails
        listed = [each["name"].lower() for each in book["actions"] if "attack_bonus" in each]
        assert [each.name for each in attacks] == listed, book["name"]
        for attack in attacks:
            text = words(book, f"^{attack.name.title()}$")
            ours = [(attack.damage, attack.type), *[(attack.extra, attack.extra_type)] * bool(attack.extra)]
            assert (attack.bonus, ours) == (int(re.search(r"\+(\d+) to hit", text)[1]), harms(text)), book[
                "name"
            ]


def test_their_breaths_in_a_line_or_a_cone_as_wide_as_it_is_long():
    for it, book in dragons():
        breath, texts = it.breath, words(book, "Breath").split("\n")
        first, *second = texts[1:] or texts
        feet, shape = re.search(r"(\d+)[- ]+f\w+\.? (line|cone)", first).groups()
        width = int(feet) / 2 if shape == "cone" else int(re.search(r"(\d+) f\w+\.? wide", first)[1])
        assert (breath.range, breath.area) == (int(feet), int(int(feet) * width)), book["name"]
        assert ([(breath.damage, breath.type)], (breath.dc, breath.save)) == (harms(first), save(first)), (
            book["name"]
        )
        assert (breath.effect, bool(breath.second)) == ("dragon breath", bool(second)), book["name"]
        for text in second:
            name, feet = re.search(r"(\w+ Breath)\..*?(\d+)[- ]f", text).groups()
            assert (breath.second.effect, breath.second.range) == (
                name.lower().replace("yz", "ys"),
                int(feet),
            )
            effect = load_pack("dragonologists").data.effects[breath.second.effect]
            assert (breath.dc, effect.save) == save(text), book["name"]


def test_the_presence_and_the_wings_of_the_grown():
    for it, book in dragons():
        presence, wings = words(book, "Frightful Presence"), words(book, "Wing Attack", "legendary_actions")
        assert (bool(it.presence), bool(it.legendary)) == (bool(presence), bool(wings)), book["name"]
        if presence:
            buffet = it.legendary.options[1].power
            assert (it.presence.effect, it.presence.dc) == ("frightful presence", save(presence)[0]), book[
                "name"
            ]
            assert (buffet.effect, buffet.damage) == ("wing buffet", harms(wings)[0][0]), book["name"]
            # For this one the database has 22, where the SRD's page and the dragon's Strength give 21.
            assert buffet.dc == (21 if book["name"] == "Adult Silver Dragon" else save(wings)[0]), book[
                "name"
            ]
