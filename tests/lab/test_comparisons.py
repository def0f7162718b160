"""One fight under several rules, and rule against rule."""

import pytest

import firstblow
from firstblow.packs.loader import shipped_packs

from support import fight_file, man

# Any hit kills, and Blue strikes first.
DUEL = fight_file(man("A", hp=1), man("B", hp=1), rules="odd")


def first_wins(hit):
    return 1 / (2 - hit)


def victory(found):
    return next(each for each in found.differences if each.measure == "Victory to Blue")


def test_exact_odds_differ_exactly():
    found = firstblow.compare(DUEL, {"rules": ["odd", "odd-2d6"]})
    change = victory(found)
    assert [each.rules for each in found.results] == found.labels == ["odd", "odd-2d6"]
    assert change.change.value == pytest.approx(first_wins(30 / 36) - first_wins(0.55))
    assert (change.real, change.change.low) == (True, change.change.high)


def test_a_lone_variation_is_set_against_the_fight_as_it_stands():
    found = firstblow.compare(DUEL, {"daylight": [True]})
    assert found.labels == ["as it stands", "daylight=true"]
    assert not any(each.real for each in found.differences)


def test_a_true_difference_is_called_real_only_with_fights_enough():
    def real(trials):
        return victory(firstblow.compare(DUEL, {"B.ac": [9, 5]}, trials=trials, seed=1)).real

    assert (real(10), real(1500)) == (False, True)


def test_chance_alone_is_seldom_called_real():
    """Whom one picks among like foes changes the dice that are drawn, and nothing else."""
    crowd = fight_file(man("A", hp=3, ac=2), man("B", hp=1, count=3), rules="odd")
    found = [
        firstblow.compare(crowd, {"Blue.targeting": ["first", "random"]}, trials=60, seed=n)
        for n in range(20)
    ]
    assert sum(victory(each).change.value != 0 for each in found) > 10
    assert sum(any(one.real for one in each.differences) for each in found) <= 2


def test_a_duellists_lead_in_momentum_tells_unless_the_option_is_off():
    """He needs 10 on a d20. Ten points ahead only a 1 misses, and against him only a 20 hits."""
    duel = fight_file(man("A", hp=1, momentum=20), man("B", hp=1, momentum=1), rules="odd", clashes=False)
    on, off = firstblow.compare(
        f'scale = "duel"\n{duel}', {"momentum": [True, False]}, trials=400, seed=1
    ).results
    assert on.wins["Blue"] > 0.9
    assert off.wins["Blue"] == pytest.approx(off.wins["Red"], abs=0.13)


def cell(grid, row, column):
    return grid.cells[grid.rows.index(row)][grid.columns.index(column)]


def test_the_matrix_against_simple_attacks():
    d20, simple, less = firstblow.compare_rules("hit", "odd", "odd-2d6", character_class="fighter")
    assert cell(d20, "Fighting-Man 1–2", "AC 2") == pytest.approx(4 / 20)
    assert cell(simple, "Fighting-Man 1–2", "AC 2") == pytest.approx(1 / 36)
    assert cell(simple, "Fighting-Man 4", "AC 5") == pytest.approx(21 / 36)
    assert cell(less, "Fighting-Man 4", "AC 5") == pytest.approx(21 / 36 - 9 / 20)
    assert (d20.difference, less.difference) == (False, True)


def test_saves_on_two_dice_against_a_d20():
    d20, simple, _ = firstblow.compare_rules("saves", "odd", "man-to-man")
    assert cell(d20, "Cleric 1–4", "Poison") == pytest.approx(10 / 20)
    assert cell(simple, "Cleric 5–8", "Breath") == pytest.approx(10 / 36)


def test_weapon_against_armour():
    (grid,) = firstblow.compare_rules("weapons", "man-to-man")
    assert cell(grid, "Mace", "Plate") == pytest.approx(21 / 36)
    assert cell(grid, "Dagger", "Plate + shield") == pytest.approx(1 / 36)
    assert cell(grid, "Dagger", "Leather") == pytest.approx(21 / 36)


def test_a_deed_die_counts_and_armour_class_is_turned():
    (grid,) = firstblow.compare_rules("hit", "dcc", character_class="warrior")
    assert cell(grid, "Warrior 1", "AC 5") == pytest.approx((8 + 9 + 10) / 60)  # AC 14, with a d3


@pytest.mark.parametrize("table", ["hit", "saves", "weapons"])
@pytest.mark.parametrize("pack", shipped_packs())
def test_every_pack_has_every_table(pack, table):
    (grid,) = firstblow.compare_rules(table, pack)
    assert 0.1 < sum(map(sum, grid.cells)) / len(grid.rows) / len(grid.columns) < 0.9


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: firstblow.compare(DUEL, {}), "name a pack"),
        (lambda: firstblow.compare(DUEL, {"B.ac": range(20)}), "sweep them"),
        (lambda: firstblow.compare(DUEL, {"rules": "odd"}), "a list or a range"),
        (lambda: firstblow.compare_rules("save", "odd"), 'did you mean "saves"'),
        (lambda: firstblow.compare_rules("hit", "odd", "bx", character_class="rogue"), "unknown class"),
    ],
)
def test_refusals(call, words):
    with pytest.raises(firstblow.Refusal, match=words):
        call()
