"""The seven classes at levels 0 to 10, as they show in play."""

import pytest
from rules.dcc.kit import dcc, post

from support import character, order

EARLY = "20 20 20 20 20+14 20+16 20+20 20+20 20+20 20+20+14"
LATE = "20 20 20 20 20 20+14 20+16 20+20 20+20 20+20"
DEEDS = "1d3 1d4 1d5 1d6 1d7 1d8 1d10+1 1d10+2 1d10+3 1d10+4"
THIRD = "8/III 8/III 10/III 10/III 12/III 12/III 14/III 14/III 16/III 16/III"
# The attack, the action dice that strike, the crit, and Reflex, Fortitude and Will, from level 1.
CLASSES = {
    "warrior": (DEEDS, EARLY, "12/III 14/III 16/IV 20/IV 24/V 30/V 30/V 2d20/V 2d20/V 2d20/V",
                "110 110 121 221 231 242 342 352 353 463"),
    "dwarf": (DEEDS, EARLY, "10/III 12/III 14/III 16/IV 20/IV 24/V 30/V 30/V 2d20/V 2d20/V",
              "111 111 121 222 232 242 343 353 353 464"),
    "cleric": ("0 1 2 2 3 4 5 5 6 7", LATE, THIRD, "011 011 112 122 123 224 234 235 335 346"),
    "wizard": ("0 1 1 1 2 2 3 3 4 4", "20 " * 10, "6/I 6/I 8/I 8/I 10/I 10/I 12/I 12/I 14/I 14/I",
               "101 101 112 212 213 224 324 325 335 436"),
    "thief": ("0 1 2 2 3 4 5 5 6 7", LATE, "10/II 12/II 14/II 16/II 20/II 24/II 30/II 30+2/II 30+4/II 30+6/II",
              "110 110 211 221 321 422 432 532 533 643"),
    "elf": ("1 1 2 2 3 3 4 4 5 5", EARLY, "6/II 8/II 8/II 10/II 10/II 12/II 12/II 14/II 14/II 16/II",
            "111 111 112 222 223 224 334 335 335 446"),
    "halfling": ("1 2 2 3 4 5 5 6 7 8", LATE, THIRD, "111 111 212 222 323 424 434 535 535 646"),
}  # fmt: skip


def plus(number, label):
    return f", +{number} {label}" if int(number) else ""


@pytest.mark.parametrize("kind", CLASSES)
def test_a_class_at_every_level(kind):
    rows = [("0", "20", "4/I", "000"), *zip(*[each.split() for each in CLASSES[kind]], strict=True)]
    for level, (attack, actions, crit, saves) in enumerate(rows):
        f = dcc(character("Asa", kind, level), post())
        for name, bonus in zip(("ref", "fort", "will"), saves, strict=True):
            f.call_save(name, "Asa", dc=15)
            assert f.roll().endswith("needs 15 on 1d20" + plus(bonus, name.title()))
            f.answer(True)
        if "d" in attack:
            f.play((f"Asa, deed die: {attack}", 1))
        bonus = plus(1 + int(attack.partition("+")[2] or 0), "deed die") if "d" in attack else None
        blows = [
            f"Asa at Post: needs 10 on 1d{die}{bonus or plus(attack, 'attack bonus')}"
            for die in actions.split("+")
        ]
        die, table = crit.split("/")
        f.play((blows[0], 20), ("Asa, damage to Post", 1))
        assert f.roll() == f"Asa, crit {table}: {die if 'd' in die else '1d' + die}"
        f.skip()
        assert f.misses()[:-1] == blows[1:]


@pytest.mark.parametrize(
    ("member", "roll"),
    [
        (character("Asa", "warrior", 3, abilities={"agility": 16}), "1d20, +2 Agility, +3 level"),
        (character("Asa", "dwarf", 3), "1d20"),
        (character("Asa", "dwarf", 3, "sling"), "1d20"),
        (character("Asa", "dwarf", 3, "javelin"), "1d20"),
        *[
            (character("Asa", "dwarf", 1, weapon), "1d16")
            for weapon in ("battleaxe", "polearm", "two-handed sword", "longbow", "shortbow", "crossbow")
        ],
    ],
)
def test_the_initiative_roll(member, roll):
    assert dcc(member, post(), initiative="individual").roll() == f"Asa, initiative: {roll}"


@pytest.mark.parametrize("edge", [{"abilities": {"agility": 12}}, {"hd": 2}])
def test_initiative_is_rolled_once_and_ties_go_to_agility_then_hit_dice(edge):
    f = dcc(post("Asa"), post(**edge), initiative="individual")
    f.play(("Asa, initiative", 9), ("Post, initiative", 9))
    assert f.strikers() == f.strikers() == ["Post at Asa", "Asa at Post"]


@pytest.mark.parametrize(("alignment", "bonus"), [("lawful", 5), ("neutral", 2), ("chaotic", 7)])
def test_a_backstab_has_its_bonus_and_crits(alignment, bonus):
    f = dcc(character("Asa", "thief", 3, alignment=alignment), post())
    f.play(
        order("Asa", facing="rear"), (f"Asa at Post: needs 10 on 1d20, +2 attack bonus, +{bonus} backstab", 8)
    )
    assert f.play(("Asa, damage to Post", 1)).roll() == "Asa, crit II: 1d14"


@pytest.mark.parametrize(
    ("kind", "keys"), [("dwarf", {"shield": True}), ("halfling", {"off_hand": "dagger"})]
)
def test_no_class_has_its_knack_at_level_0(kind, keys):
    rolls = dcc(character("Asa", kind, 0, **keys), post()).misses()[:-1]
    assert [roll.split()[-1] for roll in rolls] == {"dwarf": ["1d20"], "halfling": ["1d14", "1d12"]}[kind]
