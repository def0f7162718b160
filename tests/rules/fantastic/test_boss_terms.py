"""The single roll is the one that was agreed and shown, and each boss has its own openings."""

import pytest

import firstblow
from firstblow.packs.loader import shipped_packs

from support import Scripted, character, feat, fight_file, monster, order

SCALE = 'scale = "fantastic"\n'


def lair(rules="man-to-man", level=4, count=1, **boss):
    wyrm = monster("Wyrm", 10, count=count, boss=boss)
    return Scripted(
        firstblow.load(SCALE + fight_file(character("Asa", "fighter", level), wyrm, rules=rules), seed=1)
    )


def own_roll(f, *steps):
    f.play(*steps)
    while f.roll().startswith("Wyrm"):
        f.answer(False)
    return f.roll()


def chance(f, boss="Wyrm"):
    (only,) = f.bosses[boss].chances.values()
    return only


@pytest.mark.parametrize("rules", shipped_packs())
def test_under_every_pack_the_roll_that_is_shown_is_made_and_the_agreed_stakes_fall(rules):
    hero = {"name": "Asa", "class": "fighter", "level": 4, "hp": 20}
    f = Scripted(firstblow.load(SCALE + fight_file(hero, monster("Wyrm", 10), rules=rules), seed=1))
    f.revise_boss(effect="drive off", stakes="lose weapon")
    terms = f.bosses["Wyrm"].terms
    assert terms.startswith("drive off, ")
    assert terms.endswith("stakes: lose weapon")
    if own_roll(f, order("Asa", "finish")).startswith("Asa, deed die"):
        f.answer(1)
    assert ("fantastic strike" in f.roll()) == ("target" in terms) != ("one attack roll" in terms)
    f.answer(False)
    assert "The stakes fall on Asa: lose weapon." in f.log
    assert f.status("Asa") == "fighting"


def test_the_chances_are_those_of_the_dice():
    assert chance(lair(target=9)) == pytest.approx((6 / 36, 4 / 36))
    bx = lair("bx", level=1)
    assert chance(bx) == pytest.approx((11 / 20, 0))  # THAC0 19 against AC 9
    bx.revise_boss(bonus=2)
    assert chance(bx) == pytest.approx((13 / 20, 0))
    assert own_roll(bx, order("Asa", "finish")).endswith("needs 10 on 1d20, +2 referee")
    # A d20 and a deed die of 1, 2 or 3 against AC 10 hit 12, 13 or 14 times in 20.
    assert chance(lair("dcc", level=1)) == pytest.approx((13 / 20, 0))


def test_a_fantastic_strike_at_a_boss_sets_its_terms_which_stand_whatever_is_ordered_next():
    f = lair("odd")
    assert f.bosses["Wyrm"].terms == "slay, one attack roll, stakes: death"
    f.play(feat("Asa", "Wyrm", "slay", target=9, stakes="thrown down"))
    assert f.bosses["Wyrm"].terms == "slay, target 9 on 2d6, stakes: thrown down"
    f.undo()
    assert f.bosses["Wyrm"].terms == "slay, one attack roll, stakes: death"
    f.redo()
    f.order("Asa", "wait")
    assert own_roll(f, order("Asa", "finish")).endswith("needs over 9 on 2d6")
    f.answer(10)
    assert f.status("Wyrm") == "dead"


def test_new_terms_change_the_open_roll_and_none_that_has_been_made(tmp_path):
    f = lair(target=11, stakes="lose weapon")
    own_roll(f, order("Asa", "finish"))
    f.revise_boss(target=10)
    assert f.roll().endswith("needs over 10 on 2d6")
    f.answer(9)
    log = list(f.log)
    f.revise_boss(target=8, stakes="trapped")
    f.save(tmp_path / "fight.json")
    again = firstblow.resume(tmp_path / "fight.json")
    assert list(again.log)[: len(log)] == log
    assert again.bosses["Wyrm"].terms == "slay, target 8 on 2d6, stakes: trapped"


def test_a_target_is_refused_where_there_is_no_fantastic_strike_and_doubted_where_it_is_not_used():
    with pytest.raises(firstblow.Refusal, match="attack roll and has no target"):
        lair("bx").revise_boss(target=9)
    assert any("target is not used" in note for note in lair("odd", target=9).notes)
    assert lair("odd", target=9, roll="strike").bosses["Wyrm"].terms.startswith("slay, target 9")


def test_when_nobody_may_roll_it_says_why_and_the_referee_can_make_it_an_attack():
    f = lair(level=2)
    assert "ranked Hero" in f.bosses["Wyrm"].barred
    f.revise_boss(roll="attack")
    assert (f.bosses["Wyrm"].barred, list(f.bosses["Wyrm"].chances)) == ("", ["Asa"])
    f = lair()
    f.revise_boss(realm="wizard")
    assert "for a Wizard" in f.bosses["Wyrm"].barred


def test_each_of_several_bosses_has_its_own_openings_and_its_own_single_roll():
    f = lair(count=3, openings=["eye"], target=8)
    with pytest.raises(firstblow.Refusal, match="Wyrm 1, Wyrm 2, Wyrm 3"):
        f.set_opening("eye", "won")
    f.set_opening("eye", "revealed", who="Wyrm 2")
    own_roll(f, order("Asa", "seek", opening="eye"))
    f.answer(1)
    assert [next(iter(boss.openings.values())) for boss in f.bosses.values()] == ["hidden", "won", "hidden"]
    with pytest.raises(firstblow.Refusal, match="too few of Wyrm 3's"):
        f.play(order("Asa", "finish", "Wyrm 3"))
    assert "Asa makes the single roll at Wyrm 2" in f.question
    own_roll(f)
    f.answer(12)
    assert [f.status(f"Wyrm {n}") for n in (1, 2, 3)] == ["fighting", "dead", "fighting"]


def test_openings_are_corrected_added_and_removed_and_keep_their_state():
    f = lair(openings=["eey", "knee"], target=9)
    f.set_opening("knee", "won")
    f.revise_opening("knee", name="left knee", eases=2)
    f.make_boss("Wyrm", "tail")
    assert f.bosses["Wyrm"].needs == 3
    f.revise_opening("eey", remove=True)
    assert (f.openings, f.bosses["Wyrm"].needs) == ({"left knee": "won", "tail": "hidden"}, 2)
    assert chance(f) == pytest.approx((15 / 36, 6 / 36))
    with pytest.raises(firstblow.Refusal, match="one name"):
        f.revise_opening("tail", name="Left Knee")
    own_roll(f, order("Asa", "seek"))
    f.answer(1)
    assert f.openings["tail"] == "revealed"
