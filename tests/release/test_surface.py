"""A program that was written against a release keeps working in every later one."""

import pytest
from release.surface import broken, of_function, recorded, surface


def test_nothing_that_was_released_is_withdrawn():
    assert broken(recorded(), surface()) == []


def test_nothing_becomes_public_by_accident():
    """To mean it: PYTHONPATH=tests python tests/release/surface.py"""
    assert sorted(surface(brief=True) - recorded()) == []


@pytest.mark.parametrize(
    ("later", "breaks"),
    [
        (lambda who, hp=1, *, seed=None, quiet=False: None, False),
        (lambda who="Osric", hp=1, *, seed=None: None, False),
        (lambda who, hp=1: None, True),
        (lambda name, hp=1, *, seed=None: None, True),
        (lambda who, *, hp=1, seed=None: None, True),
        (lambda who, hp=2, *, seed=None: None, True),
        (lambda who, hp=1, *, seed=None, rules: None, True),
    ],
)
def test_a_break_is_told_from_an_addition(later, breaks):
    released = set(of_function("heal", lambda who, hp=1, *, seed=None: None))
    assert bool(broken(released, set(of_function("heal", later)))) is breaks
