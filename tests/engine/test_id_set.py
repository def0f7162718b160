"""The sets of figures' numbers, against Python's own."""

import random

import pytest

from firstblow.model.id_set import NONE_LEFT, IdSet


@pytest.mark.parametrize("seed", range(5))
def test_it_holds_what_a_set_would_on_both_sides_of_a_word(seed):
    draw, ours, theirs = random.Random(seed), IdSet(), set()
    numbers = [0, 1, 30, 61, 62, 63, 94, 95, 126, 9999]
    for _ in range(400):
        number, verb = draw.choice(numbers), draw.choice(["add", "add", "discard", "pop", "restore"])
        if verb == "pop" and theirs:
            theirs.remove(ours.pop())
        elif verb == "restore":
            ours.restore(sum(2**each for each in theirs))
        elif verb != "pop":
            getattr(ours, verb)(number)
            getattr(theirs, verb)(number)
        assert {each for each in numbers if ours.has(each)} == theirs
        assert (bool(ours), ours.mask()) == (bool(theirs), sum(2**each for each in theirs))
        assert ours.first_from(number) == min([each for each in theirs if each >= number], default=NONE_LEFT)
