"""Rest, by each game's own book."""

import pytest

import firstblow
from firstblow.campaign.party.rules.rest import Rest, rest
from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.packs.loader import load_pack

from campaign.folk import after, dead, fighter


def healed(rules, time, seed=1):
    osric = fighter("Osric", hp=30, wounds=20)
    return after(rest(load_pack(rules), osric, time, Stream(seed)), osric)["Osric"].hp - 10


@pytest.mark.parametrize(
    ("rules", "days", "by_day", "by_night"),
    [
        ("odd", 1, 0, 0),
        ("odd", 5, 2, 0),
        ("odd", 100, 20, 0),
        ("dcc", 3, 6, 3),
        ("paleolithic", 1, 2, 1),
        ("dragonologists", 1, 20, 20),
        ("bx", 20, 20, 0),
    ],
)
def test_what_days_and_nights_heal(rules, days, by_day, by_night):
    assert (healed(rules, Rest(days)), healed(rules, Rest(days, nights_only=True))) == (by_day, by_night)


@pytest.mark.parametrize("days", [1, 2])
def test_bx_rolls_1d3_for_each_day(days):
    assert {healed("bx", Rest(days), seed) for seed in range(100)} == set(range(days, 3 * days + 1))


def test_the_dead_do_not_rest():
    assert rest(load_pack("dcc"), dead(fighter("Hild", wounds=5)), Rest(9), Stream(1)).changes == []


def test_single_days_add_up_until_a_wound_breaks_the_rest(tmp_path):
    with firstblow.Campaign(tmp_path / "c.firstblow") as campaign:
        fight = campaign.start_fight("orc", party="osric")
        fight.set_hp("osric", 5)
        assert campaign.rest(1) == ["The party rests for 1 day."]
        assert campaign.rest(1)[1:] == ["Osric heals 1 hp, to 6."]
        campaign.rest(1)
        campaign.resume_fight().set_hp("osric", 4)
        campaign.rest(1)
        assert campaign.people["Osric"].hp == 4
        with pytest.raises(Refusal, match="a rest is from 1 to"):
            campaign.rest(-1)
