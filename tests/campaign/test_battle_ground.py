"""The ground of a battle that is typed, and what the table shows of it."""

import pytest

import firstblow
from firstblow.campaign.fights import catalogue
from firstblow.campaign.fights.setup import Setup
from firstblow.model.enums import Scale, Stance


@pytest.fixture(scope="module")
def typed(tmp_path_factory):
    with firstblow.Campaign(tmp_path_factory.mktemp("ground") / "c.firstblow", rules="chainmail") as campaign:

        def battle(ground, **keys):
            setup = Setup("20 heavy foot", scale=Scale.MASS, allies="10 knights", ground=ground, **keys)
            return catalogue.roster_to_try(campaign._campaign, setup).fight.battle

        yield battle


def strips(battle):
    return [
        (lane.name, each.ground.name, each.start / 10, each.end / 10)
        for lane in battle.lanes
        for each in lane.strips
    ]


@pytest.mark.parametrize(
    ("ground", "keys", "laid"),
    [
        ("A rampart in the center", {}, [("centre", "rampart", 23, 24)]),
        ("ditch on the left", {"holding": "party"}, [("left", "ditch", 0, 1)]),
        ("wall", {"distance": 300}, [(lane, "wall", 29, 29.5) for lane in ("left", "centre", "right")]),
        ('wood at 6" to 12.5" on the right', {}, [("right", "woods", 6, 12.5)]),
        (
            "ditch on the left at 20\nstream on the left",
            {},
            [("left", "ditch", 20, 21), ("left", "stream", 12, 12.5)],
        ),
    ],
)
def test_ground_is_laid_as_it_is_typed_and_works_before_those_who_hold_them(typed, ground, keys, laid):
    assert strips(typed(ground, **keys)) == laid


def test_the_army_that_holds_has_that_standing_order(typed):
    assert [unit.stance for unit in typed("", holding="foes").units] == [Stance.ATTACK, Stance.HOLD]


@pytest.mark.parametrize(
    ("ground", "why"),
    [("moat", 'terrain "moat"'), ("hill on the wing", 'lane "wing"'), ("river at 3 to 9", "no depth")],
)
def test_ground_that_cannot_be_laid_is_refused(typed, ground, why):
    with pytest.raises(firstblow.Refusal, match=why):
        typed(ground)
