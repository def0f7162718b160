"""Every row of B/X's classes and of its tables between fights, against the SRD's pages where they are present."""

import re

import pytest
from packs.srd_pages import needs_pages, rows

from firstblow.campaign.party.rules.experience import Foe, worth
from firstblow.packs.loader import load_pack
from firstblow.packs.pack import band
from firstblow.prep.class_rules import class_names, customs, primes_of
from firstblow.prep.profile import profile_of

pytestmark = needs_pages


def bx():
    return load_pack("bx")


def numbered(table):
    return [row for row in table if row[0][:1].isdigit()]


def number(cell):
    return 0 if cell == "None" else int(cell.replace(",", "").rstrip("%"))


def span(cell):
    ends = re.findall(r"\d+", cell)
    return range(int(ends[0]), int(ends[-1]) + 1)


def profile(kind, level):
    return profile_of(bx(), {"name": "Asa", "class": kind, "level": int(level), "hp": 1}, 0)


@pytest.mark.parametrize("kind", class_names(bx()))
def test_every_level_of_a_class(kind):
    printed = numbered(rows(kind.title(), "Level Progression"))
    assert len(printed) == bx().data.classes[kind].highest_level
    for level, xp, dice, thac0, *rest in printed:
        ours = profile(kind, level)
        assert (ours.xp, ours.combat["Hit dice"], ours.thac0) == (
            number(xp),
            dice.rstrip("*"),
            int(thac0.split()[0]),
        )
        assert [*ours.saves.values(), *ours.spells] == [int(each) for each in rest if each.isdigit()]


@pytest.mark.parametrize("kind", class_names(bx()))
def test_a_classs_requirements_prime_requisites_and_armour(kind):
    printed, ours = {row[0]: row[-1] for row in rows(kind.title())}, bx().data.classes[kind]
    needs = {name[:3].upper(): str(score) for name, score in ours.needs.items()}
    assert needs == dict(re.findall(r"([A-Z]{3}) (\d+)", printed["Requirements"]))
    assert [each[:3].upper() for each in primes_of(ours)] == printed["Prime requisite"].split(" and ")
    assert (ours.armour is None, ours.shield) == (
        "Any" in printed["Armour"],
        "including shields" in printed["Armour"],
    )


def test_a_thiefs_skills():
    printed = numbered(rows("Thief", "Thief Skills Chance"))
    assert len(printed) == 14
    for level, *chances in printed:
        assert list(profile("thief", level).skills.values())[:7] == [span(each)[-1] for each in chances]


def test_charisma_and_the_prime_requisite():
    rules = customs(bx())
    for heading, ours in (
        ("Charisma Modifiers", [rules.reactions, rules.most_hirelings, rules.loyalty_base]),
        ("Prime Requisite Modifiers", [rules.prime]),
    ):
        printed = {
            score: [*map(number, row[1:])]
            for row in numbered(rows("Ability_Scores", heading))
            for score in span(row[0])
        }
        assert printed == {score: [band(bands, score) for bands in ours] for score in range(3, 19)}


def test_experience_for_every_number_of_hit_dice():
    printed = numbered(rows("Awarding_XP", "XP Awards for"))
    assert len(printed) == 19
    for dice, base, bonus in printed:
        pluses = ["", "+2"] if "–" in dice else ["+2" * dice.endswith("+")]
        for each in [f"{whole}{plus}" for whole in span(dice) for plus in pluses]:
            assert worth(customs(bx()), Foe(each)) == number(base), each
            assert worth(customs(bx()), Foe(each, specials=1)) == number(base) + number(bonus), each
