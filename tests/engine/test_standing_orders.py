"""What the table orders stands from round to round."""

import firstblow

from support import Scripted, character, fight, man, order


def ordered(**keys):
    f = fight(man("Asa"), [man("Bren"), man("Cole")], rules="odd")
    return f.play(order("Asa", "strike", "Cole", **keys))


def test_a_target_is_kept_until_it_is_changed():
    f = ordered()
    assert [f.strikers()[0] for _ in range(3)] == ["Asa at Cole"] * 3
    f.order("Asa", "strike", "Bren")
    assert [f.strikers()[0] for _ in range(2)] == ["Asa at Bren"] * 2


def test_it_lapses_when_its_target_falls():
    f = ordered()
    f.misses()
    f.set_hp("Cole", 0)
    assert f.strikers()[0] == "Asa at Bren"


def test_a_blow_from_the_rear_lasts_one_round():
    f = ordered(facing="rear")
    assert [f.misses()[0] for _ in range(2)] == [
        "Asa at Cole: needs 10 on 1d20, +2 rear",
        "Asa at Cole: needs 10 on 1d20",
    ]


def test_waiting_lasts_one_round():
    f = fight(man("Asa"), man("Bren"), rules="bx").play(order("Asa", "wait"))
    assert [f.strikers() for _ in range(2)] == [["Bren at Asa"], ["Asa at Bren", "Bren at Asa"]]


def test_a_parry_is_kept():
    f = fight(character("Asa", "fighter", 2), man("Bren")).play(order("Asa", "strike", "Bren", parry="Bren"))
    for _ in range(2):
        assert "Bren at Asa: needs 7 on 2d6, -2 parry" in f.misses()


def test_it_survives_a_reload(tmp_path):
    f = ordered()
    f.misses()
    f.save(tmp_path / "fight.json")
    assert Scripted(firstblow.resume(tmp_path / "fight.json")).strikers()[0] == "Asa at Cole"


def test_an_undone_order_does_not_stand():
    f = ordered()
    f.undo()
    assert [f.strikers()[0] for _ in range(2)] == ["Asa at Bren"] * 2


def test_it_takes_in_the_attacks_that_haste_adds():
    f = fight(man("Asa"), [man("Bren"), man("Cole")], rules="bx").play(order("Asa", "strike", "Cole"))
    f.misses()
    f.impose("Asa", "hasted")
    f.misses()
    assert f.strikers().count("Asa at Cole") == 2
