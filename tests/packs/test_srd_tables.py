"""Experience, spell slots and arms, as the Old-School Essentials SRD and the SRD 5.1 give them."""

import pytest

import firstblow
from firstblow.packs.loader import load_pack

from support import character, fight

BX_XP = {  # in hundreds, from level 2 to the last
    "fighter": "20 40 80 160 320 640 1200 2400 3600 4800 6000 7200 8400",
    "cleric": "15 30 60 120 250 500 1000 2000 3000 4000 5000 6000 7000",
    "magic-user": "25 50 100 200 400 800 1500 3000 4500 6000 7500 9000 10500",
    "thief": "12 24 48 96 200 400 800 1600 2800 4000 5200 6400 7600",
    "dwarf": "22 44 88 170 350 700 1400 2700 4000 5300 6600",
    "elf": "40 80 160 320 640 1200 2500 4000 6000",
    "halfling": "20 40 80 160 320 640 1200",
}
# A word for each level, and in it a digit for each level of spell.
FULL_CASTER = """2 3 42 43 432 433 4331 4332 43331 43332 433321 433321 4333211 4333211 43332111 43332111 433321111
    433331111 433332111 433332211"""
SLOTS = {
    ("bx", "cleric"): "- 1 2 21 22 2211 22211 33221 33322 44332 44433 55443 55544 65554",
    ("bx", "magic-user"): "1 2 21 22 221 222 3221 3322 33321 33332 433321 443332 444333 444433",
    ("bx", "elf"): "1 2 21 22 221 222 3221 3322 33321 33332",
    ("dragonologists", "cleric"): FULL_CASTER,
    ("dragonologists", "wizard"): FULL_CASTER,
    (
        "dragonologists",
        "ranger",
    ): "- 2 3 3 42 42 43 43 432 432 433 433 4331 4331 4332 4332 43331 43331 43332 43332",
}
FIFTH_WEAPONS = {
    "bludgeoning": {"mace": "1d6", "staff": "1d6", "flail": "1d8", "war hammer": "1d8"},
    "piercing": {
        "dagger": "1d4", "javelin": "1d6", "spear": "1d6", "short sword": "1d6", "morning star": "1d8", "rapier": "1d8",
        "pike": "1d10", "lance": "1d12",
    },
    "slashing": {
        "hand axe": "1d6", "scimitar": "1d6", "battle axe": "1d8", "long sword": "1d8", "pole arm": "1d10",
        "halberd": "1d10", "great axe": "1d12", "two-handed sword": "2d6",
    },
}  # fmt: skip
FIFTH_MISSILES = {  # damage, and normal range
    "short bow": ("1d6", 80),
    "longbow": ("1d8", 150),
    "light crossbow": ("1d8", 80),
    "heavy crossbow": ("1d10", 100),
}
FIFTH_ARMOUR = {  # with Dexterity 10, and with 18
    "padded": (11, 15), "leather": (11, 15), "studded leather": (12, 16), "scale mail": (14, 16),
    "breastplate": (14, 16), "half plate": (15, 17), "chain mail": (16, 16), "splint": (17, 17), "plate": (18, 18),
}  # fmt: skip


@pytest.mark.parametrize("kind", BX_XP)
def test_bx_experience(kind):
    needed = [100 * int(each) for each in BX_XP[kind].split()]
    rolled = [firstblow.roll_character(kind, level, rules="bx") for level in range(1, len(needed) + 2)]
    assert [(each.xp, each.next_xp) for each in rolled] == list(
        zip([0, *needed], [*needed, None], strict=True)
    )


@pytest.mark.parametrize(("rules", "kind"), SLOTS)
def test_spell_slots(rules, kind):
    listed = SLOTS[rules, kind].split()
    rolled = [firstblow.roll_character(kind, level, rules=rules) for level in range(1, len(listed) + 1)]
    assert ["".join(map(str, each.spells)) or "-" for each in rolled] == listed


def test_fifth_editions_weapons():
    pack = load_pack("dragonologists")
    listed = {name: (dice, kind) for kind, each in FIFTH_WEAPONS.items() for name, dice in each.items()}
    found = {name: pack.entry("weapons", name) for name in listed}
    assert {name: (each["damage"], each["type"]) for name, each in found.items()} == listed


def test_fifth_editions_missiles_have_their_normal_and_long_ranges():
    pack = load_pack("dragonologists")
    found = {name: pack.entry("missiles", name) for name in FIFTH_MISSILES}
    assert {name: (each["damage"], each["bands"][0]) for name, each in found.items()} == FIFTH_MISSILES
    assert all(each["range"] == each["bands"][1] == 4 * each["bands"][0] for each in found.values())
    assert {each["type"] for each in found.values()} == {"piercing"}


@pytest.mark.parametrize("armour", FIFTH_ARMOUR)
def test_fifth_editions_armour(armour):
    two = [
        character(f"Dex{score}", "ranger", 1, armour=armour, abilities={"dexterity": score})
        for score in (10, 18)
    ]
    found = fight(*two, rules="dragonologists").combatants
    assert (found["Dex10"].ac, found["Dex18"].ac) == FIFTH_ARMOUR[armour]


@pytest.mark.parametrize(
    ("kind", "hit_die", "saves", "more_attacks", "improves"),
    [
        ("fighter", 10, ["strength", "constitution"], (5, 11, 20), [4, 6, 8, 12, 14, 16, 19]),
        ("ranger", 10, ["strength", "dexterity"], (5,), [4, 8, 12, 16, 19]),
        ("cleric", 8, ["wisdom", "charisma"], (), [4, 8, 12, 16, 19]),
        ("wizard", 6, ["intelligence", "wisdom"], (), [4, 8, 12, 16, 19]),
    ],
)
def test_fifth_editions_classes(kind, hit_die, saves, more_attacks, improves):
    it = load_pack("dragonologists").data.classes[kind]
    assert (it.hit_die, it.proficient, it.raises_abilities) == (hit_die, saves, improves)
    assert {level: row.attacks for level, row in it.levels.items()} == {
        level: 1 + sum(level >= each for each in more_attacks) for level in range(1, 21)
    }


def test_fifth_editions_experience():
    hundreds = "0 3 9 27 65 140 230 340 480 640 850 1000 1200 1400 1650 1950 2250 2650 3050 3550"
    assert load_pack("dragonologists").data.campaign.xp == {
        level: 100 * int(each) for level, each in enumerate(hundreds.split(), 1)
    }
