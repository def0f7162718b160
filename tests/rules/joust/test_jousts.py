"""Chainmail's joust."""

from functools import cache
from itertools import product

import pytest
from rules.duel.duelling import joust, joust_file

import firstblow

SEATS = ["lower helm", "lean right", "lean left", "steady seat", "shield high", "shield low"]
MATRIX = {  # the result against each seat, and the numbers of the seats that go with the aim
    "helm": ("M M M H U M", "456"),
    "dexter chief": ("U B M B B M", "3456"),
    "chief pale": ("BUI U G B BU UI", "123456"),
    "sinister chief": ("G M B G G U", "2456"),
    "dexter fess": ("B BU M B M B", "456"),
    "fess pale": ("BU G B BU BUI B", "123456"),
    "sinister fess": ("G M BU G G G", "456"),
    "base": ("B G U B BUI B", "1456"),
}
SAID = {
    "B": "Asa's lance breaks.",
    "G": "Asa's lance glances off.",
    "H": "Asa knocks off Bren's helm.",
    "I": "Bren is injured.",
    "M": "Asa misses.",
    "U": "Asa unhorses Bren!",
}
STEADY, GLANCE = "steady seat", "sinister fess, steady seat"
PICKS = list(product(MATRIX, SEATS))


def cell(aim, seat):
    return MATRIX[aim][0].split()[SEATS.index(seat)]


def allowed(aim, seat):
    return str(SEATS.index(seat) + 1) in MATRIX[aim][1]


def points(own, other):
    return -("B" in own) + 3 * ("H" in own) + 20 * ("U" in own) - 10 * ("I" in other)


@pytest.mark.parametrize("aim", MATRIX)
def test_every_cell_and_its_points(aim):
    for seat in SEATS:
        f, result = joust().picks(f"{aim}, {STEADY}", f"chief pale, {seat}"), cell(aim, seat)
        assert {letter for letter, words in SAID.items() if words in f.log} == set(result), seat
        assert f.scores() == (points(result, "B"), points("B", result)), seat
        assert f.winner == ("Blue" if "U" in result else None), seat


def test_a_seat_that_the_aim_forbids_is_refused_with_the_reason():
    f = joust()
    asked = f.question
    for aim, seat in PICKS:
        if allowed(aim, seat):
            f.pick("Asa", aim, seat)
            f.undo()
        else:
            with pytest.raises(firstblow.Refusal, match=f"{aim} allows only these seats"):
                f.pick("Asa", aim, seat)
        assert f.question == asked


@pytest.mark.parametrize(("asas", "brens"), [(f"base, {STEADY}", GLANCE), (GLANCE, f"helm, {STEADY}")])
def test_a_broken_lance_or_a_lost_helm_means_the_steady_seat_for_one_ride(asas, brens):
    f = joust().picks(asas, brens)
    with pytest.raises(firstblow.Refusal, match="must take the steady seat"):
        f.pick("Asa", "helm", "shield low")
    f.picks(GLANCE, "sinister fess, shield low").picks("sinister fess, shield low", GLANCE)
    assert (f.rounds, f.winner) == (3, "Red")


def test_even_points_after_three_rides_are_a_draw():
    f = joust().picks(GLANCE, GLANCE).picks(GLANCE, GLANCE).picks(GLANCE, GLANCE)
    assert (f.asks, f.winner, f.log[-1]) == (None, None, "The points are even: a draw.")


def test_when_both_fall_points_decide():
    f = joust().picks("helm, shield high", "fess pale, shield high")
    assert (f.scores(), f.winner) == ((10, 19), "Red")


def test_a_knight_taken_out_while_they_pick_does_not_ride():
    f = joust().picks(f"base, {STEADY}", None)
    f.set_status("Bren", "removed")
    assert (f.winner, f.said("base")) == ("Blue", False)


@cache
def first_knight_wins(rides, lead, steady):
    if rides == 0:
        return lead > 0
    mine, theirs = (
        [each for each in PICKS if allowed(*each) and (each[1] == STEADY or not must)] for must in steady
    )
    total = 0
    for (aim, seat), (their_aim, their_seat) in product(mine, theirs):
        own, other = cell(aim, their_seat), cell(their_aim, seat)
        now = lead + points(own, other) - points(other, own)
        if "U" in own + other:
            total += (("U" in own) - ("U" in other) or now) > 0
        else:
            total += first_knight_wins(
                rides - 1, now, ("B" in own or "H" in other, "B" in other or "H" in own)
            )
    return total / len(mine) / len(theirs)


def test_exact_odds():
    chance = first_knight_wins(3, 0, (False, False))
    odds = firstblow.fight_odds(joust_file(), exact=True)
    assert odds.wins == pytest.approx({"Blue": chance, "Red": chance}, abs=1e-9)


def test_the_program_picks_only_what_is_allowed():
    for seed in range(8):
        f = joust(seed, tactics="random").picks(GLANCE, None)
        aim, seat = (
            next(line for line in f.log if "Bren: " in line).split("Bren: ")[1].rstrip(".").split(", ")
        )
        assert allowed(aim, seat)
