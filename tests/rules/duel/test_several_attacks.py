"""Unequal numbers of attacks."""

import pytest
from rules.duel.duelling import AGG, DEC, DEF, blade, duel, hero

import firstblow

from support import monster


def three_against_two():
    return duel(blade("Asa", act="1d20+1d14"), blade("Bren", act="3d20"), crits=False)


def test_three_against_two_with_stacking_bonuses_and_action_dice_in_order():
    f = three_against_two()
    assert f.question.endswith("1, 2 / 1, 3 / 2, 3")
    f.answer("1, 3")
    f.picks(AGG, DEC)
    f.play(
        ("Asa at Bren: needs 12 on 1d20, -1 momentum", 5), ("Bren at Asa: needs 12 on 1d24, +1 momentum", 5)
    )
    with pytest.raises(firstblow.Refusal, match="Asa is not picking now"):
        f.pick("Asa", DEF)
    f.picks(None, DEF).play(("Bren at Asa: needs 12 on 1d24", 5))  # Asa's standing tactic wins
    assert f.scores() == (11, 11)
    f.picks(AGG, DEF).round(
        ("Asa at Bren: needs 12 on 1d14, +1 momentum", 11),
        ("Bren at Asa: needs 12 on 1d24, -1 momentum", 5),
        ("Asa, damage to Bren: 1d8", 1),
        ("Asa, damage (aggressive): 2d6", 7),
    )
    assert (f.hp("Bren"), f.scores()) == (42, (13, 10))


def test_the_first_tactic_stands_from_the_first_exchange_to_the_first_attack():
    f = three_against_two()
    f.answer("2, 3")
    f.picks(DEF, DEC).play("Bren at Asa: needs 15 on 1d20, -1 momentum")
    f.picks(None, DEC).play("Asa at Bren: needs 12 on 1d20, +2 momentum")
    f.play("Bren at Asa: needs 18 on 1d20, -2 momentum")
    f.picks(DEC, DEC).round("Asa at Bren: needs 12 on 1d16, +2 momentum", "Bren at Asa")


def test_deception_climbs_the_dice_chain_to_a_d30():
    f = duel(blade("Asa", act="3d20"), blade("Bren", act="3d20"))
    for die in (24, 30, 30):
        f.picks(DEC, DEC).play(f"Asa at Bren: needs 12 on 1d{die}", "Bren at Asa")


@pytest.mark.parametrize("timing", ["1, 2, 3", "4", "3, 1, 1", "1"])
def test_other_than_the_attacks_one_has_is_refused(timing):
    f = three_against_two()
    asked = f.question
    with pytest.raises(firstblow.Refusal, match=r"1,? 2"):
        f.answer(timing)
    assert f.question == asked


def test_a_death_ends_the_round():
    f = duel(blade("Asa", act="2d20"), blade("Bren", act="2d20", hp=1)).picks(DEF, DEF).blows(18, 2)
    assert f.play(("Asa, damage to Bren", 1)).winner == "Blue"


def test_one_who_is_slain_while_choosing_is_asked_nothing_more():
    f = duel(hero("Asa", "warrior"), blade("Bren", act="2d20"))
    f.answer("1")
    f.set_status("Bren", "dead")
    assert f.winner == "Blue"


def test_getting_up_uses_the_first_action_die():
    f = duel(monster("Asa", 2, actions="d20+d14", conditions=["prone"]))
    assert f.picks(AGG, AGG).roll() == "Asa at Bren: needs 12 on 1d14"
