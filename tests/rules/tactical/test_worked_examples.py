"""The essays' own examples, and the odds that they quote."""

from fractions import Fraction

import pytest

import firstblow

from support import Scripted, beast, character, feat, fight


def test_eustace_and_the_brigands_blow_for_blow():
    f = Scripted(firstblow.load("eustace"))
    f.round(
        ("Spearman at Eustace: needs 10 on 2d6, -2 parry", 8),
        ("Flail man at Eustace: needs 7 on 2d6, -2 parry", 10),
        ("Flail man, damage to Eustace: 1d6", 2),
        ("Swordsman at Eustace: needs 9 on 2d6, -2 parry", 6),
        ("Eustace at Swordsman: needs 9 on 2d6", 11),
        ("Eustace, damage to Swordsman: 1d6", 2),
        ("Eustace, riposte at Spearman: needs 9 on 2d6", 9),
        ("Eustace, damage to Spearman: 1d6", 3),
        ("Eustace, speed blow at Spearman: needs 9 on 2d6", 5),
        ("Eustace, speed blow at Flail man: needs 9 on 2d6", 4),
        ("Brigands, morale: needs 8 on 2d6", 8),
    )
    assert [each.hp for each in f.combatants.values()] == [18, 2, 0, 3]
    assert f.status("Swordsman") == "dead"
    assert set(f.strikers()[:2]) == {"Eustace at Spearman", "Eustace at Flail man"}


@pytest.mark.parametrize(
    ("rank", "target", "bonus", "in_36"), [("Hero-1", 8, 0, (6, 4, 26)), ("Superhero+1", 11, 3, (15, 6, 15))]
)
def test_the_odds_of_gimbusk_and_of_brotfr(rank, target, bonus, in_36):
    odds = firstblow.strike(rank, target, bonus=bonus).odds
    assert [odds[each] for each in ("success", "partial", "failure")] == [Fraction(n, 36) for n in in_36]


def test_brotfrs_seven_is_a_partial_success():
    assert firstblow.strike("Superhero+1", 11, bonus=3, dice=[7]).result == "partial"


def in_36(play) -> dict:
    """How often each outcome comes of the 36 throws."""
    counts = {}
    for total in range(2, 13):
        outcome = play(total)
        counts[outcome] = counts.get(outcome, 0) + 6 - abs(total - 7)
    return counts


def test_gimbusk_drives_off_the_troll_6_times_in_36_and_is_trapped_26():
    def play(total):
        f = fight(character("Gimbusk", "fighting-man", 3), beast("troll"))
        f.play(
            feat("Gimbusk", "Troll", "drive off", target=8, stakes="trapped"),
            ("Gimbusk, fantastic strike at Troll (drive off): needs over 8 on 2d6, -1 rank", total),
        )
        return f.status("Troll"), f.status("Gimbusk")

    assert in_36(play) == {("fled", "fighting"): 6, ("fighting", "fighting"): 4, ("fighting", "trapped"): 26}


def test_brotfr_slays_the_dragon_15_times_in_36_and_breaks_his_sword_15():
    def play(total):
        f = fight(character("Brøtfr", "fighting-man", 9, "sword +3 against dragons"), beast("dragon"))
        f.play(
            feat("Brøtfr", "Dragon", "slay", target=11, stakes="break weapon", realm="superhero"),
            ("Dragon breathes", 2),
            ("Brøtfr, fantastic strike at Dragon (slay): needs over 11 on 2d6, +1 rank, +3 magic", total),
        )
        return f.status("Dragon"), f.hp("Dragon"), f.weapon("Brøtfr") == "bare hands"

    assert in_36(play) == {("dead", 0, False): 15, ("fled", 10, False): 6, ("fighting", 20, True): 15}


@pytest.mark.parametrize(("kind", "level"), [("dragon", 8), ("ogre", 4)])
def test_a_dragon_slays_a_superhero_and_an_ogre_a_hero_10_times_in_36(kind, level):
    def play(total):
        f = fight(beast(kind), character("Asa", "fighting-man", level), rules="chainmail")
        f.play((f"{kind.title()} at Asa, on the Fantasy Combat Table: needs over 8 on 2d6", total))
        return f.status("Asa")

    assert in_36(play) == {"dead": 10, "fighting": 26}


@pytest.mark.parametrize(("dice", "result"), [(10, "success"), (9, "partial"), (8, "failure")])
def test_solon_divines_a_hidden_door_with_no_foe_at_all(dice, result):
    assert firstblow.strike("Wizard", 9, dice=[dice]).result == result
