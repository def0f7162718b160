"""Magic arms in each pack, and Chainmail's hits that kill."""

import pytest

from support import beast, character, fight, man, order, side, zones

HERO = character("Asa", "fighting-man", 4)


@pytest.mark.parametrize(
    ("rules", "terms", "dice"),
    [
        ("man-to-man", "7 on 2d6, +2", 5),
        ("odd", "10 on 1d20, +2", 8),
        ("bx", "10 on 1d20, +2", 8),
        ("odd-2d6", "9 or less on 2d6, -2", 11),
    ],
)
def test_a_magic_weapon_adds_its_plus_to_hit_and_to_damage(rules, terms, dice):
    f = fight(character("Asa", "cleric", 1, "sword +2"), man("Bren"), rules=rules)
    f.play((f"Asa at Bren: needs {terms} magic", dice), ("Asa, damage to Bren: 1d6, +2 magic", 1))
    assert f.hp("Bren") == 17


def test_magic_damage_is_an_option():
    f = fight(man("Asa", "sword +2"), man("Bren"), magic_damage=False)
    f.play(("Asa at Bren", 12), ("Asa, damage to Bren: 1d6", 1))


@pytest.mark.parametrize(("foe", "plus"), [("troll", "+3"), ("ogre", "+1")])
def test_a_banes_plus_takes_the_place_of_the_weapons_own(foe, plus):
    f = fight(man("Asa", "sword +1, +3 against trolls"), beast(foe))
    assert f.roll().endswith(f"2d6, {plus} magic")


@pytest.mark.parametrize(
    ("rules", "terms"),
    [
        ("man-to-man", "9 on 2d6, -2"),
        ("odd", "15 on 1d20, -2"),
        ("bx", "15 on 1d20, -2"),
        ("odd-2d6", "4 or less on 2d6, +2"),
        ("chainmail", "9 on 2d6, -3"),
    ],
)
def test_magic_armour_counts_against_the_roll(rules, terms):
    f = fight(character("Asa", "cleric", 1), man("Bren", armour="chain +1", shield=1), rules=rules)
    assert f.roll() == f"Asa at Bren: needs {terms} magic armour"


def test_chainmails_magic_sword_gives_another_blow_and_no_plus():
    f = fight(man("Asa", "sword +1"), side(man("Bren"), surprised=True), rules="chainmail")
    f.round(*["Asa at Bren: needs 7 on 2d6"] * 2)


def test_on_the_fantasy_table_a_magic_sword_adds_its_plus_and_magic_armour_is_minus_1():
    f = fight(HERO | {"weapon": "sword +2", "armour": "plate +2"}, beast("ogre"), rules="chainmail")
    f.round(
        "Asa at Ogre, on the Fantasy Combat Table: needs over 9 on 2d6, +2 magic",
        "Ogre at Asa, on the Fantasy Combat Table: needs over 8 on 2d6, -1 magic armour",
    )


@pytest.mark.parametrize(("bow", "on_table"), [("longbow +1", True), ("longbow", False)])
def test_only_enchanted_arrows_roll_on_the_fantasy_table(bow, on_table):
    assert ("Fantasy" in fight(HERO | {"weapon": bow}, beast("ogre"), rules="chainmail").roll()) == on_table


def test_a_hit_kills():
    assert (
        fight(man("Asa"), man("Bren"), rules="chainmail").round(("Asa at Bren", 7)).status("Bren") == "dead"
    )


def mob(victim, count):
    return fight(
        man("Man", count=count), side(victim, surprised=True), rules="chainmail", surprise_drops=False
    )


@pytest.mark.parametrize(("level", "hits"), [(4, 4), (8, 8)])
def test_heroes_fall_only_to_4_or_8_hits_in_one_round(level, hits):
    hero, landed = HERO | {"level": level}, [(f"Man {n + 1} at Asa", 12) for n in range(hits)]
    assert mob(hero, hits).round(*landed).status("Asa") == "dead"
    f = mob(hero, hits).round(*landed[:-1], f"Man {hits} at Asa")
    assert (f.status("Asa"), f.hp("Asa")) == ("fighting", hits)


def test_an_ogres_six_hits_add_up_from_round_to_round():
    assert mob(beast("ogre"), 2).round(("Man 1 at Ogre", 12), ("Man 2 at Ogre", 12)).hp("Ogre") == 4


def test_on_the_fantasy_table_over_slays_equal_drives_back_and_under_does_nothing():
    def after(dice):
        f = fight(HERO, beast("ogre"), rules="chainmail")
        return f.play(("Asa at Ogre, on the Fantasy Combat Table", dice))

    assert after(10).status("Ogre") == "dead"
    assert (after(9).rounds, after(9).combatants["Ogre"].engaged) == (2, ())
    after(8).round("Ogre at Asa, on the Fantasy Combat Table")


def test_a_ranks_modifier_counts_on_the_fantasy_table():
    assert (
        fight(HERO | {"level": 3}, beast("ogre"), rules="chainmail").roll().endswith("over 9 on 2d6, -1 rank")
    )


def test_a_figure_with_no_row_fights_a_hero_man_to_man():
    assert fight(HERO, beast("gnoll"), rules="chainmail").strikers().count("Asa at Gnoll") == 4


def test_ordinary_men_cannot_harm_a_troll():
    assert "Asa at Troll" not in fight(man("Asa"), beast("troll"), rules="chainmail").strikers()


def test_dragons_breath_kills_men_with_no_save():
    f = fight(beast("dragon"), man("Man", count=3), rules="chainmail").round(("Dragon breathes", 7))
    assert f.winner == "Blue"


def test_ordinary_missiles_do_not_harm_a_wight():
    f = fight(man("Asa", "longbow"), side(beast("wight"), zone="far"), rules="chainmail", zone=zones(200))
    assert f.round(order("Asa", "shoot", "Wight")).status("Wight") == "fighting"


@pytest.mark.parametrize(("dice", "status"), [(7, "fighting"), (6, "dead")])
def test_a_superhero_saves_against_a_breath_on_7(dice, status):
    f = fight(beast("dragon"), HERO | {"level": 8}, rules="chainmail")
    f.play(order("Dragon", "breathe", "Asa"), ("Asa saves against dragon breath: needs 7 on 2d6", dice))
    assert f.status("Asa") == status
