"""Hunts that suit the party, and the guild's record of them."""

import tomllib
from importlib.resources import files

import pytest
import tomli_w

import firstblow
from firstblow.campaign import draws
from firstblow.campaign.fights import host
from firstblow.campaign.fights.setup import Setup
from firstblow.dice import Stream
from firstblow.odds.intervals import wilson
from firstblow.packs.loader import load_pack
from firstblow.play.trials import COMPILED
from firstblow.prep.hunt_odds import Matchup, Rating
from firstblow.prep.hunts import Dealer, deal_to_recruits, recruits
from firstblow.prep.random_tables import draw
from firstblow.public.fight import Fight

PACK = "dragonologists"
CLASSES = ("fighter", "ranger", "cleric", "wizard")


def rolled_party(level, seed):
    return [
        firstblow.roll_character(
            kind, level=level, name=kind.title(), rules=PACK, seed=seed * 4 + place
        ).member
        for place, kind in enumerate(CLASSES)
    ]


@pytest.mark.parametrize("level", [1, 2, 3, 5, 7, 10] if COMPILED else [1])
def test_four_recruits_win_from_60_to_97_in_100_of_what_they_are_dealt(level):
    """Each hunt is fought by another rolled party than the dealer's, with other dice."""
    count, trials = (12, 50) if COMPILED else (4, 20)
    hunts, won = deal_to_recruits(load_pack(PACK), 1, level, Stream(level), count), 0
    for seed, each in enumerate(hunts):
        party = {"name": "Party", "members": rolled_party(level, seed), "subdues": each.take_alive}
        text = tomli_w.dumps(
            {"rules": PACK, "side": [party, {"name": "Foes", "members": each.foes.split(", ")}]}
        )
        won += firstblow.fight_odds(text, trials=trials, seed=seed + 1, jobs=1).wins["Party"] / count
    low, high = wilson(won, count * trials)
    assert 0.6 <= low <= high <= 0.97 if COMPILED else high >= 0.6 and low <= 0.97
    assert len({each.foes for each in hunts}) >= min(3, count // 2)


def test_the_shipped_hunt_is_one_that_the_guild_would_deal():
    trials = 1000 if COMPILED else 40
    ready = tomllib.loads((files("firstblow.play") / "examples/the-hunt.toml").read_text())["side"][0]
    assert not any("level" in each for each in ready["members"])
    won = firstblow.load("the-hunt").odds(trials=trials, seed=1, jobs=1).wins["Hunters"]
    low, high = wilson(won, trials)
    assert 0.6 <= low <= high <= 0.97 if COMPILED else high >= 0.6 and low <= 0.97


def test_one_seed_deals_one_hunt_with_its_danger():
    first, again = (firstblow.draw("hunt", rules=PACK, seed=5) for _ in range(2))
    assert first == again
    assert 0.7 <= first.win <= 0.95
    assert f"It is {first.danger}: the party wins {first.win:.0%}" in first.text


def test_a_quarry_that_was_had_is_not_dealt_while_another_suits():
    """With the same dice each time, it would be the same quarry."""
    pack, had = load_pack(PACK), set()
    dealer = Dealer(pack, recruits(pack, 1), 1)
    for _ in range(6 if COMPILED else 3):
        hunt = dealer.deal(Stream(1), had=had)
        assert hunt.foes not in had
        had.add(hunt.foes)


def test_where_no_quarry_suits_the_greatest_that_is_won_is_dealt(monkeypatch):
    """This party always beats what is lighter than a young dragon, and never the rest."""
    monkeypatch.setattr(Matchup, "_play", lambda self, early: Rating(100, 100 * (self.weight < 2300)))
    pack = load_pack(PACK)
    dealer = Dealer(pack, [], 1)
    for seed in range(3):
        assert 1800 < Matchup(pack, [], dealer.deal(Stream(seed)).foes).weight < 2300


def test_something_new_is_new_even_if_only_an_old_quarry_suits(monkeypatch):
    monkeypatch.setattr(Matchup, "_play", lambda self, early: Rating(100, 80 if self.weight < 300 else 50))
    dealer, had = Dealer(load_pack(PACK), [], 1), set()
    for seed in range(24):
        had.add(dealer.deal(Stream(seed), drawn={}, had=had).foes)
    assert len(had) == 24


def test_the_parts_of_a_hunt_do_not_run_out():
    """There are six commissions and eight complications."""
    drawn, stream = {}, Stream(1)
    texts = [draw(load_pack(PACK), "hunt", stream, drawn=drawn).text for _ in range(12)]
    assert sum("its eggs counted" in each for each in texts) == 2


def test_the_record_follows_a_hunt_through_its_fight_and_an_undo(tmp_path):
    with firstblow.Campaign(tmp_path / "c.firstblow", rules=PACK, seed=1) as campaign:
        hunt, table = campaign.draw("hunt", dice=[3, 4, 1]), campaign._campaign

        def fate():
            (kept,) = draws.hunts_on_the_map(table)
            return kept.fate

        assert (hunt.take_alive, hunt.danger, fate()) == (True, "easy", "open")
        setup = Setup(hunt.foes, take_alive=True, hunt=draws.hunts_on_the_map(table)[0].id)
        played = Fight(*host.start_on(table, setup, ["Ingrid"]))
        assert fate() == "under way"
        played.auto()
        assert fate() == "taken alive"
        played.undo()
        assert fate() == "under way"
        campaign.draw_map(seed=99)
        assert draws.hunts_on_the_map(table) == []
