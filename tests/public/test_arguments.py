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


@pytest.mark.parametrize(
    "deed",
    [
        lambda fight, number: fight.modify(number),
        lambda fight, number: fight.call_save("poison", "Eustace", dc=number),
        lambda fight, number: firstblow.strike("Hero", number),
        lambda fight, number: firstblow.strike("Hero", 8, bonus=number // 10**20),
    ],
)
@pytest.mark.parametrize("number", [10**30, -(10**30)])
def test_a_number_past_64_bits_is_refused_and_the_fight_goes_on(deed, number):
    fight = firstblow.load("eustace", seed=1)
    while fight.asks != "roll":
        fight.answer()
    asked = fight.question
    with pytest.raises(firstblow.Refusal, match=r"too large|from -100 to 100"):
        deed(fight, number)
    assert fight.question == asked
