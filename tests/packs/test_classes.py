"""Every row of the class tables, rolled characters, and the Rogue."""

import pytest
from conformance.playouts import names

import firstblow
from firstblow.packs.loader import shipped_packs

from support import beast, character, fight, man, side

# Title, hit dice, Fighting Capability, spells and experience.
TABLES = {
    "rogue": """
        Knave | 1 | Man | | 0
        Miscreant | 2 | Man +1 | 1 | 1500
        Prestidigitator | 3 | 2 Men | 2 | 3000
        Trickster | 4 | 3 Men | 2 1 | 6000
        Scoundrel | 4+1 | 3 Men +1 | 3 2 | 12000
        Ensorceler | 5 | Hero -1 | 4 2 | 25000
        Mountebank | 6 | Hero | 4 2 1 | 50000
        Rogue | 7 | Hero +1 | 4 2 2 | 100000
        Rogue | 7+1 | Superhero -1 | 4 3 2 | 200000
        Rogue | 7+2 | Superhero -1 | 4 3 3 | 300000""",
    "fighting-man": """
        Veteran | 1+1 | Man +1 | | 0
        Warrior | 2 | 2 Men +1 | | 2000
        Swordsman | 3 | 3 Men or Hero -1 | | 4000
        Hero | 4 | Hero | | 8000
        Swashbuckler | 5+1 | 5 Men or Hero +1 | | 16000
        Myrmidon | 6 | 6 Men or Hero +1 | | 32000
        Champion | 7+1 | Superhero -1 | | 64000
        Superhero | 8+2 | Superhero | | 120000
        Lord | 9+3 | Superhero +1 | | 240000
        Lord | 10+1 | Superhero +1 | | 480000""",
    "magic-user": """
        Medium | 1 | Man | 1 | 0
        Seer | 1+1 | Man +1 | 2 | 2500
        Conjurer | 2 | 2 Men | 3 1 | 5000
        Theurgist | 2+1 | 2 Men +1 | 4 2 | 10000
        Thaumaturgist | 3 | 3 Men | 4 2 1 | 20000
        Magician | 3+1 | 3 Men +1 | 4 2 2 | 35000
        Enchanter | 4 | Hero -1 | 4 3 2 1 | 50000
        Warlock | 5 | Hero | 4 3 3 2 | 75000
        Sorcerer | 6+1 | Hero +1 | 4 3 3 2 1 | 100000
        Necromancer | 7 | Wizard | 4 4 3 3 2 | 200000
        Wizard | 8+1 | Wizard | 4 4 4 3 3 | 300000
        Wizard | 8+2 | Wizard | 4 4 4 4 4 1 | 600000""",
    "cleric": """
        Acolyte | 1 | Man | | 0
        Adept | 2 | Man +1 | 1 | 1500
        Village Priest | 3 | 2 Men | 2 | 3000
        Vicar | 4 | 3 Men | 2 1 | 6000
        Curate | 4+1 | 3 Men +1 | 2 2 | 12000
        Bishop | 5 | Hero -1 | 2 2 1 1 | 25000
        Lama | 6 | Hero | 2 2 2 1 1 | 50000
        Patriarch | 7 | Hero +1 | 2 2 2 2 2 | 100000
        Patriarch | 7+1 | Superhero -1 | 3 3 3 2 2 | 200000
        Patriarch | 7+2 | Superhero -1 | 3 3 3 3 3 | 300000""",
}


@pytest.mark.parametrize("kind", TABLES)
def test_every_row(kind):
    for level, row in enumerate(TABLES[kind].strip().splitlines(), 1):
        rolled = firstblow.roll_character(kind, level)
        spells = " ".join(map(str, rolled.spells))
        shown = [rolled.title, rolled.hit_dice, rolled.fighting_capability, spells, str(rolled.xp)]
        assert shown == [cell.strip() for cell in row.split("|")]


@pytest.mark.parametrize("rules", ["odd", "man-to-man", "odd-2d6", "chainmail"])
def test_a_rogue_saves_as_a_cleric(rules):
    for level in (1, 5, 9):
        rogue, cleric = (firstblow.roll_character(kind, level, rules=rules) for kind in ("rogue", "cleric"))
        assert rogue.saves == cleric.saves


@pytest.mark.parametrize(
    ("kind", "model", "highest"),
    [
        ("dwarf", "fighting-man", 6),
        ("halfling", "fighting-man", 4),
        ("elf", "fighting-man", 4),
        ("elf magic-user", "magic-user", 8),
    ],
)
def test_the_other_peoples_advance_as_men_up_to_their_limits(kind, model, highest):
    rows = [[cell.strip() for cell in row.split("|")] for row in TABLES[model].strip().splitlines()]
    below, last = (firstblow.roll_character(kind, level) for level in (highest - 1, highest))
    assert [last.title, last.hit_dice, last.fighting_capability] == rows[highest - 1][:3]
    assert (below.next_xp, last.next_xp) == (int(rows[highest - 1][-1]), None)
    with pytest.raises(firstblow.Refusal, match=f"no higher than level {highest}"):
        firstblow.roll_character(kind, highest + 1)


@pytest.mark.parametrize(
    ("rules", "kind", "level", "needs"),
    [
        ("odd", "dwarf", 1, [12, 11, 14, 15, 14]),
        ("odd", "dwarf", 2, [12, 11, 14, 15, 14]),
        ("odd", "dwarf", 3, [12, 9, 14, 15, 12]),
        ("as-written", "dwarf", 6, [10, 7, 12, 13, 10]),
        ("odd", "halfling", 2, [12, 11, 14, 15, 14]),
        ("odd", "halfling", 3, [12, 9, 14, 15, 12]),
        ("odd", "elf", 3, [12, 13, 14, 15, 16]),
        ("man-to-man", "dwarf", 2, [8, 7, 9, 9, 9]),
        ("odd-2d6", "halfling", 3, [8, 6, 9, 9, 8]),
        ("bx", "dwarf", 3, [8, 9, 10, 13, 12]),
    ],
)
def test_dwarves_and_halflings_save_against_magic_as_four_levels_higher(rules, kind, level, needs):
    saves = firstblow.roll_character(kind, level, rules=rules).saves
    assert [saves[name] for name in ("poison", "wands", "petrify", "breath", "spells")] == needs


@pytest.mark.parametrize(("kind", "saves"), [("elf", False), ("elf magic-user", False), ("dwarf", True)])
def test_a_ghoul_cannot_paralyse_an_elf_of_either_class(kind, saves):
    f = fight(beast("ghoul"), character("Asa", kind, 3, hp=20), rules="odd")
    f.play(("Ghoul at Asa", 20), ("Ghoul, damage to Asa", 1))
    assert f.roll().startswith("Asa saves against ghoul paralysis") == saves


@pytest.mark.parametrize(
    ("rules", "kind"), [("as-written", "rogue"), ("dcc-priests", "cleric"), ("paleolithic", "thief")]
)
def test_a_class_that_the_pack_does_without(rules, kind):
    with pytest.raises(firstblow.Refusal, match="unknown class"):
        firstblow.roll_character(kind, rules=rules)


@pytest.mark.parametrize("rules", shipped_packs())
def test_a_rolled_character_of_any_class_can_fight(rules):
    for kind in names(rules, "classes"):
        rolled = firstblow.roll_character(kind, int(kind != "commoner"), rules=rules, seed=1)
        played = fight(rolled.member, man("Foe", "spear"), rules=rules)
        played.auto()
        assert (played.question, played.combatants[rolled.name].max_hp > 0) == (None, True)
        assert all(3 <= score <= 18 for score in rolled.abilities.values())


def test_with_no_class_named_it_takes_that_of_its_best_prime_requisite():
    primes = {
        "fighting-man": "strength",
        "magic-user": "intelligence",
        "cleric": "wisdom",
        "rogue": "dexterity",
    }
    for seed in range(12):
        rolled = firstblow.roll_character(seed=seed)
        assert rolled.abilities[primes[rolled.character_class]] == max(
            map(rolled.abilities.get, primes.values())
        )
        assert rolled.coin in range(30, 181, 10)


@pytest.mark.parametrize(("die", "status"), [(11, "dead"), (12, "fighting")])
def test_the_sneak_attack_is_surprise_a_hit_and_a_save_against_death(die, status):
    f = fight(character("Asa", "rogue", 1), side(man("Bren"), surprised=True), rules="odd")
    f.play(
        ("Asa at Bren", 20),
        ("Asa, damage to Bren", 1),
        ("Bren saves against sneak attack: needs 12 on 1d20", die),
    )
    assert f.status("Bren") == status


def test_nobody_else_sneaks_nor_a_rogue_at_the_wary():
    f = fight(character("Asa", "cleric", 1), side(man("Bren"), surprised=True), rules="odd")
    assert f.round(("Asa at Bren", 20), ("Asa, damage to Bren", 1)).hp("Bren") == 19
    f = fight(character("Asa", "rogue", 1), man("Bren"), rules="odd")
    assert f.round(("Asa at Bren", 20), ("Asa, damage to Bren", 1), "Bren at Asa").hp("Bren") == 19
