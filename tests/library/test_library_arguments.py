"""Spells, picks and Luck take only the arguments that they say."""

import pytest

import firstblow


@pytest.mark.parametrize(
    ("method", "arguments", "keywords"),
    [
        ("cast", ("Vesna", "sleep"), {"burn": 2}),
        ("cast", ("Vesna", "sleep"), {"burn": {"strength": "2"}}),
        ("cast", ("Vesna", "sleep"), {"burn": {2: 2}}),
        ("cast", ("Vesna", "sleep"), {"level": "1"}),
        ("cast", ("Vesna", None), {}),
        ("cast", ("Vesna", ""), {}),
        ("order", ("Vesna", "cast"), {}),
        ("order", ("Sigrun",), {"deed": None}),
        ("pick", ("Vesna", 1), {}),
        ("pick", ("Vesna", "aggressive"), {}),
        ("burn_luck", (1,), {"after": "yes"}),
        ("burn_luck", ("1",), {}),
        ("call_save", ("will", "Vesna"), {"dc": "12"}),
    ],
)
def test_a_bad_argument_is_refused_and_changes_nothing(method, arguments, keywords):
    fight = firstblow.load("the-crypt", options={"initiative": "listed"}, seed=1)
    before = fight.question, fight.log
    with pytest.raises(firstblow.Refusal):
        getattr(fight, method)(*arguments, **keywords)
    assert (fight.question, fight.log) == before
