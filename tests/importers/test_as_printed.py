"""A pasted creature shoots, strikes and rolls its hit points as its block prints. The blocks are invented."""

import io
import json

import pytest
from openpyxl import Workbook

import firstblow

from support import fight, monster

DCC = "Bandit: Init {init}; Atk {attacks}; AC 15; HD 3d12; hp 20; MV 30'; Act 1d20; {rest}SV Fort +1, Ref +1, Will +1; AL C."
CLUB = "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 13 (2d8 + 4) bludgeoning damage."
QUILL = "Ranged Weapon Attack: +3 to hit, range 50/200 ft., one target. Hit: 6 (2d4 + 1) piercing damage."


def dcc(attacks="sword +1 melee (1d8)", init="+1", rest=""):
    return DCC.format(attacks=attacks, init=init, rest=rest)


def fifth(**actions):
    listed = [{"name": name, "desc": text} for name, text in actions.items()]
    return json.dumps({"name": "Bandit", "armor_class": 15, "hit_points": 59, "actions": listed})


def read(text, rules):
    return firstblow.read_creatures(text, rules=rules).creatures[0].member


def facing_a_post(text, rules):
    """The post has no armour, and the pasted creature is about to declare."""
    post = monster("Post", 1, ac=9 if rules == "bx" else 10, hp=99)
    played = fight([read(text, rules)], [post], rules=rules, initiative="side", declare_first=False)
    while played.asks != "orders":
        played.answer(6 if "Blue" in played.question else 1)
    return played


@pytest.mark.parametrize(
    ("rules", "text", "bonus", "damage"),
    [
        ("dcc", dcc("sword +1 melee (1d8) or shortbow +5 missile fire (1d6+3)"), "+5 attack", "1d6+3"),
        ("dcc", dcc("acid spit +5 missile fire (2d6)"), "+5 attack", "2d6"),
        ("dcc", dcc("bite +1 melee (1d4) or quills +4 missile fire (3d4)"), "+4 attack", "3d4"),
        (
            "bx",
            "Bandit: AC 5, HD 4, hp 9, Att 1 x club (1d6) or 1 x spine (3d6, range 100')",
            "needs 7",
            "3d6",
        ),
        ("bx", "Bandit: AC 5, HD 4, hp 9, Att 1 x club (1d6) or 1 x longbow (2d6)", "needs 7", "2d6"),
        ("bx", dcc("sword +1 melee (1d8) or shortbow +5 missile fire (1d6+3)"), "+4 attack", "1d6+3"),
        ("dragonologists", fifth(Club=CLUB, Quill=QUILL), "+3 attack", "2d4+1"),
    ],
)
def test_a_shot_has_its_printed_bonus_and_damage(rules, text, bonus, damage):
    played = facing_a_post(text, rules)
    played.order("Bandit", "shoot", "Post", anyway=True)
    played.answer()
    assert bonus in played.question
    played.answer(15)
    assert played.question.endswith(damage)


def test_a_printed_range_is_kept():
    member = read("Bandit: AC 5, HD 4, Att 1 x club (1d6) or 1 x spine (3d6, range 100')", "bx")
    assert member["shot"]["range"] == 100
    assert read(fifth(Club=CLUB, Quill=QUILL), "dragonologists")["shot"]["range"] == 200


@pytest.mark.parametrize(
    ("attacks", "rest", "die"),
    [
        ("longsword +2+d7 melee (1d8+2+d7)", "", "1d7"),
        ("longsword +2+deed die melee (1d8+2+deed die)", "SP deed die (d4); ", "1d4"),
        ("longsword +2+deed die melee (1d8+2+deed die)", "", "1d5"),  # a level 3 warrior's
    ],
)
def test_a_deed_die_is_rolled_and_added(attacks, rest, die):
    played = facing_a_post(dcc(attacks, rest=rest), "dcc")
    played.answer()
    assert played.question == f"Bandit, deed die: {die}"
    played.answer(2)
    assert "+2 deed die, +2 attack" in played.question
    assert "unplayed" not in read(dcc(attacks, rest=rest), "dcc")


@pytest.mark.parametrize("init", ["(always last)", "always last", "-4 (always last)"])
def test_one_that_is_always_last_acts_last(init):
    found = firstblow.read_creatures(dcc(init=init), rules="dcc")
    assert found.creatures[0].member["acts"] == "last"
    assert not [each for each in found.notes if "last" in each]


def test_hit_dice_of_a_printed_size_are_rolled():
    assert read("Brute: AC 5; HD 3d12", "bx")["hp_dice"] == "3d12"
    assert "hp_dice" not in read("Brute: AC 5; HD 3", "bx")


@pytest.mark.parametrize(("printed", "played"), [(6, 13), (8, 11), (9, 9), (10, 10)])
def test_a_bare_armour_class_far_below_a_naked_mans_descends(printed, played):
    assert read(f"Imp: AC {printed} HD 1", "dcc")["ac"] == played


def test_a_block_that_gives_no_speed_can_still_move():
    assert "move" not in read(fifth(Club=CLUB), "bx")


def test_a_workbooks_columns_past_the_limit_are_owned_up_to():
    book, saved = Workbook(), io.BytesIO()
    book.active.append(["Name", "AC", "HD", *[None] * 200, "Morale"])
    book.active.append(["Imp", 6, 1, *[None] * 200, 8])
    book.save(saved)
    assert "past the 200th" in " ".join(firstblow.read_creatures(saved.getvalue(), rules="bx").notes)


def blows_in_each_round(rate, rules="bx", ordered=False):
    """Those of a played figure, whose first order may be given by hand and so stand."""
    knight = read(f"Knight: AC 2; HD 7; hp 40; #AT {rate}; D 1", rules)
    post = monster("Post", 3, hp=99, damage="0")
    played = fight([knight], [post], rules=rules, initiative="listed", declare_first=False).fight
    if ordered:
        played.order("Knight", "strike", "Post")
    blows = [0] * 5
    while played.rounds < 5:
        blows[played.rounds] += played.question.startswith("Knight at Post")
        played.answer()
    return blows[1:]


@pytest.mark.parametrize("rules", ["bx", "odd"])
@pytest.mark.parametrize(
    ("rate", "blows"), [("3/2", [1, 2, 1, 2]), ("5/2", [2, 3, 2, 3]), ("1/2", [1, 0, 1, 0])]
)
def test_so_many_attacks_in_two_rounds(rate, blows, rules):
    assert blows_in_each_round(rate, rules) == blows


def test_an_order_that_stands_has_the_extra_attack():
    assert blows_in_each_round("3/2", ordered=True) == [1, 2, 1, 2]


@pytest.mark.parametrize("rules", ["man-to-man", "odd-2d6", "dcc", "dragonologists"])
def test_a_game_that_counts_attacks_in_its_own_way_names_the_rate(rules):
    assert read("Knight: AC 2; HD 7; #AT 3/2; D 1-8", rules)["unplayed"] == ["3 attacks every 2 rounds"]


@pytest.mark.parametrize(("printed", "is_warded_off"), [("C", True), ("L", False)])
def test_a_ward_against_evil_goes_by_the_printed_alignment(printed, is_warded_off):
    """B/X: it has -1 to hit if its alignment is not the bearer's."""
    zealot = read(f"Zealot: AC 9; HD 1; hp 5; D 1; AL {printed}", "bx")
    warded = monster("Post", 1, ac=9, hp=9, alignment="lawful", conditions=["protected"])
    assert ("-1 protected" in fight([zealot], [warded], rules="bx").roll()) == is_warded_off


@pytest.mark.parametrize("between", ["Actions\n", "Challenge 1 (200 XP)\n", ""])
def test_a_fifth_edition_block_needs_no_ability_scores(between):
    head = "Bandit\nMedium humanoid, any\nArmor Class 15\nHit Points 16 (3d8 + 3)\nSpeed 30 ft.\n"
    actions = f"Multiattack. The bandit makes two club attacks.\nClub. {CLUB}\nQuill. {QUILL}"
    member = read(head + between + actions, "dragonologists")
    assert (member["name"], member["move"]) == ("Bandit", 3)
    assert [(each["name"], each["count"]) for each in member["attacks"]] == [("club", 2)]


@pytest.mark.parametrize(
    ("multiattack", "shots"),
    [
        ("It makes two melee attacks or two ranged attacks.", 2),
        ("It makes three melee attacks. Or it makes two ranged attacks with its quills.", 2),
        ("It makes two attacks with its club or three with its quills.", 3),
        ("It makes two Club attacks or two Quill attacks.", 2),
        ("It makes two attacks, using Club and Quill in any combination.", 2),
        ("It makes two attacks.", 2),
        ("It makes two melee attacks.", 1),
        ("It makes two attacks with its club.", 1),
        ("It makes two attacks: one with its club and one with its fist.", 1),
    ],
)
def test_a_multiattack_gives_the_number_of_shots(multiattack, shots):
    member = read(fifth(Multiattack=multiattack, Club=CLUB, Quill=QUILL), "dragonologists")
    assert member["shot"].get("count", 1) == shots
