"""`roll` and `strike`."""

from fractions import Fraction

import pytest


@pytest.mark.parametrize("expression", [["1d8−2"], ["1d8–2"], ["1D8 - 2"], ["1D8", "-", "2"], ["-2+1d8"]])
def test_any_minus_takes_away(run, expression):
    assert run("roll", *expression, "--dice", "6", "--json").json["total"] == 4


@pytest.mark.parametrize("dice", ["3,4", "3 4", "7"])
def test_dice_are_typed_as_faces_or_their_sum(run, dice):
    assert run("roll", "2d6+1", "--dice", dice, "--json").json["total"] == 8


def test_a_roll_shows_its_working(run):
    assert run("roll", "1d8-2", "--dice", "6").out.endswith("[6] - 2 = 4\n")


def test_a_seed_repeats_the_dice(run):
    first, again, other = (run("roll", "20d20", "--seed", seed).out for seed in "112")
    assert first == again != other


def test_the_distribution_is_in_fractions(run):
    chances = run("roll", "2d6", "--odds", "--json").json["distribution"]
    assert chances["2"] == "1/36"
    assert {int(total): Fraction(each) for total, each in chances.items()} == {
        total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)
    }


def test_the_table_of_odds_gives_each_total_and_the_chance_of_at_least_it(run):
    assert ["7", "16.67%", "58.33%"] in [
        line.split()[:3] for line in run("roll", "2d6", "--odds").out.split("\n")
    ]


def test_a_possible_total_never_reads_as_impossible(run):
    assert run("roll", "6d6", "--odds").out.split("\n")[2].split() == ["6", "<0.01%", "100.00%"]


def test_a_long_tail_is_left_out_and_said_to_be(run):
    out = run("roll", "1d6!", "--odds").out
    assert "left out" in out
    assert len(out.split("\n")) < 40


@pytest.mark.parametrize("flags", [[], ["--odds"]])
@pytest.mark.parametrize("expression", ["2d1!", "1d6rr<7", "1d4!>=1"])
def test_dice_that_never_stop_are_refused(run, expression, flags):
    done = run("roll", expression, *flags)
    assert (done.status, done.out) == (2, "")
    assert expression in done.err


def test_gimbusk_tries_to_drive_off_the_troll(run):
    odds = run("strike", "--rank", "Hero-1", "--target", "8", "--json").json["odds"]
    assert odds == {"success": "1/6", "partial": "1/9", "failure": "13/18"}


@pytest.mark.parametrize(("dice", "result"), [("6", "failure"), ("7", "partial"), ("4,4", "success")])
def test_brotfr_tries_to_slay_the_dragon(run, dice, result):
    done = run("strike", "--rank", "Superhero +1", "--bonus", "3", "--target", "11", "--dice", dice, "--json")
    assert done.json["odds"] == {"success": "5/12", "partial": "1/6", "failure": "5/12"}
    assert done.json["result"] == result


def test_a_target_under_eight_brings_a_warning(run):
    done = run("strike", "--rank", "Wizard", "--target", "7", "--json")
    assert (done.status, done.json["odds"]["partial"]) == (0, "1/6")
    assert "8 or more" in done.err
