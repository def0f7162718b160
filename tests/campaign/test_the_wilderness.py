"""A day's travel, what it meets, and the battle that may come of it."""

import re
from collections import Counter

import pytest

import firstblow
from firstblow.campaign import draws
from firstblow.campaign.fights import catalogue
from firstblow.campaign.fights.setup import Setup
from firstblow.campaign.starter import ready_companions
from firstblow.dice import Stream
from firstblow.lab.suggest_scale import suggest
from firstblow.model.enums import Scale
from firstblow.odds.intervals import wilson
from firstblow.packs.loader import load_pack
from firstblow.play.trials import COMPILED
from firstblow.prep.random_tables import draw
from firstblow.prep.travel import travel_day

SURE = 3.3  # standard errors: one time in a thousand
HOST = "156 bandits, 5 heroes, 3 swashbucklers, 1 superhero"


def holds(chance, count, trials):
    low, high = wilson(count / trials, trials, SURE)
    return low <= chance <= high


@pytest.fixture
def frontier(tmp_path):
    with firstblow.Campaign(tmp_path / "c.firstblow", rules="as-written", seed=1) as campaign:
        yield campaign


def test_a_day_is_the_way_the_check_the_encounter_surprise_and_distance(frontier):
    """One Hero for each 30, a Swashbuckler for each 50 and a Superhero for each 100."""
    day = frontier.travel("woods", dice=[3, 5, 1, 1, 156, 3, 6, 120])
    assert (day.foes, day.surprise, day.distance, day.lost) == (HOST, "nobody", 120, False)
    assert day.text == f"The party meets {HOST}, 120 yards off. Nobody is surprised."
    assert len(day.working) == 8


@pytest.mark.parametrize(("ours", "theirs", "who"), [(2, 3, "party"), (3, 2, "foes"), (1, 1, "nobody")])
def test_surprise_is_on_1_or_2_and_brings_them_close(frontier, ours, theirs, who):
    day = frontier.travel("city", dice=[6, 2, 8, 1, ours, theirs, 30])
    assert (day.foes, day.surprise, day.distance) == ("1 vampire", who, 0)


@pytest.mark.parametrize(
    ("terrain", "dice", "why"),
    [
        ("moon", [], "terrain"),
        ("city", [6, 2, 8, 1, 3, 3, 125], "125, for the distance"),
        ("city", [7], "not on 1d6"),
        ("city", [5, 1], "takes 1 rolls, and 2"),
    ],
)
def test_a_day_that_cannot_be(frontier, terrain, dice, why):
    with pytest.raises(firstblow.Refusal, match=why):
        frontier.travel(terrain, dice=dice)


@pytest.mark.parametrize("typed", [14, 140])
def test_the_distance_is_typed_as_the_dice_show_it_or_in_yards(frontier, typed):
    assert frontier.travel("city", dice=[6, 2, 8, 1, 3, 3, typed]).distance == 140


def test_a_referee_who_rolls_everything_is_told_each_roll_and_nothing_is_kept_until_the_last(frontier):
    table, dice = frontier._campaign, [6, 2, 8, 1, 3, 3, 14]
    rolls = [
        "encounter: 1d6, on 6",
        "city: 1d4",
        "undead: 1d8",
        "number: 1d6",
        "party's",
        "their",
        "distance: 4d6",
    ]
    annals = table.rows.latest_annals(9)
    for typed, roll in enumerate(rolls):
        with pytest.raises(firstblow.Refusal, match=roll):
            draws.travel_for(table, None, "city", Stream(1), dice[:typed], ask=True)
    with pytest.raises(firstblow.Refusal, match="number: 30d10"):
        draws.draw_for(table, None, "men", Stream(1), [1], unseen=True, ask=True)
    assert table.rows.latest_annals(9) == annals
    assert draws.travel_for(table, None, "city", Stream(1), dice, ask=True).foes == "1 vampire"
    assert draws.draw_for(table, None, "men", Stream(1), [1, 30], True, ask=True).foes == "30 bandits, 1 hero"


def test_one_of_a_kind_is_singular_wherever_it_stands():
    met = draw(load_pack("paleolithic"), "mound", Stream(1), [2, 1])
    assert met.foes == "1 ant-folk queen, 1 ant-folk soldier"


@pytest.mark.parametrize(("terrain", "sixths"), [("clear", 1), ("woods", 2), ("mountains", 3)])
def test_encounters_come_as_often_as_the_book_says(terrain, sixths):
    pack, stream = load_pack("as-written"), Stream(1)
    met = sum(bool(travel_day(pack, terrain, [], stream).foes) for _ in range(1200))
    assert holds(sixths / 6, met, 1200)


def test_bandits_are_30_to_300_and_a_lord_has_2_to_12_with_him():
    pack, stream = load_pack("as-written"), Stream(2)
    bands = [int(draw(pack, "men", stream, [1]).foes.split()[0]) for _ in range(400)]
    assert 30 <= min(bands) <= max(bands) <= 300
    assert sum(bands) / 400 == pytest.approx(165, abs=SURE * (30 * 99 / 12 / 400) ** 0.5)
    assert draw(pack, "men", stream, [7, 2, 9]).foes == "1 lord, 9 warriors"


def test_something_new_is_never_the_same_foes_on_another_row_or_table(frontier):
    """The list of men has nine results on its twelve rows, and that of the mountains only cavemen besides."""
    met = [re.sub(r"^\d+ |,.*", "", frontier.draw("men", unseen=True).foes) for _ in range(9)]
    assert max(Counter(met).values()) == 1
    with pytest.raises(firstblow.Refusal, match="has been drawn"):
        frontier.draw("men", unseen=True)
    assert "cavemen" in frontier.draw("mountain men", unseen=True).foes


def unit_of(words, rules="as-written"):
    text = f'rules = "{rules}"\n[[side]]\nname = "A"\nunits = ["{words}"]\n[[side]]\nname = "B"\nunits = ["levy"]'
    return firstblow.load(text, seed=1).summary()["units"][0]


@pytest.mark.parametrize(
    ("words", "figures", "men"),
    [("150 bandits", 7, 150), ("150 orcs", 150, 3000), ("6 minotaurs", 6, 6), ("2 lords on the left", 2, 2)],
)
def test_a_creature_is_counted_by_the_head_and_a_kind_of_troops_in_figures(words, figures, men):
    unit = unit_of(words)
    assert (unit["figures"], unit["men"]) == (figures, men)


def test_every_creature_can_be_a_unit():
    names = list(load_pack("as-written").listed("creatures"))
    for name in names if COMPILED else names[::8]:
        assert unit_of(f"40 {name}")["figures"] >= 2, name


def test_156_foes_are_a_battle_in_which_the_party_meets_them_wave_by_wave(frontier):
    assert suggest(catalogue.roster_to_try(frontier._campaign, Setup("156 bandits"))).scale == "mass"
    battle = frontier.start_fight(HOST, scale="mass")
    assert [unit["men"] for unit in battle.summary()["units"]] == [156]
    fighting = Counter(each.side for each in battle.combatants.values() if each.status == "fighting")
    assert fighting == {"Allies": len(frontier.people), "Foes": 20}
    battle.auto()
    assert battle.winner == "Foes"


@pytest.mark.parametrize("men", [0, 40])
def test_the_party_begins_a_battle_as_far_from_its_foes_as_they_were_met(frontier, men):
    if men:
        frontier.enlist(next(iter(frontier.people)), men, "heavy foot", anyway=True)
    setup = Setup(HOST, scale=Scale.MASS, by_the_head=True, distance=120)
    fight = catalogue.roster_to_try(frontier._campaign, setup).fight
    ours, theirs = (side.figures for side in fight.sides)
    assert {fight.distances[one.zone][other.zone] for one in ours for other in theirs} == {120}


def test_armies_that_meet_by_surprise_begin_within_melee_range(frontier):
    """They are 20 yards apart, and melee range is 3"."""
    frontier.enlist(next(iter(frontier.people)), 40, "heavy foot", anyway=True)
    day = frontier.travel("woods", dice=[3, 5, 1, 1, 150, 4, 1, 2])
    setup = Setup(day.foes, scale=Scale.MASS, by_the_head=True, distance=day.distance)
    assert catalogue.roster_to_try(frontier._campaign, setup).fight.battle.depth == 30


def test_a_host_that_is_surprised_is_so_in_the_partys_fight(frontier):
    battle = frontier.start_fight("60 bandits, 1 hero", scale="mass", surprise="foes")
    assert "Bandit 1 is surprised for the rest of the round." in battle.log


def test_no_wave_comes_from_a_unit_that_has_broken(frontier):
    battle = frontier.start_fight("60 bandits, 1 hero", scale="mass")
    battle.set_unit("Bandit host", status="fled")
    for name, each in battle.combatants.items():
        if each.side == "Foes" and each.status == "fighting":
            battle.set_hp(name, 0)
    battle.skip(round=True)
    foes = {name: each for name, each in battle.combatants.items() if each.side == "Foes"}
    assert [name for name, each in foes.items() if each.status == "fighting"] == ["Hero"]
    assert [line.split(" (")[0] for line in battle.log if "Next" in line] == [
        "Next: Wave 1",
        "Next: The leaders",
    ]


def test_men_at_arms_come_as_a_unit_or_man_by_man_and_their_dead_leave_the_roll(frontier):
    lord = next(iter(frontier.people))
    frontier.enlist(lord, 40, "heavy foot", anyway=True)
    frontier.enlist(lord, 3, "archer", anyway=True)
    battle = frontier.start_fight(HOST, scale="mass")
    assert [unit["men"] for unit in battle.summary()["units"]] == [40, 156]
    assert sum("archer" in name for name in battle.combatants) == 3
    assert len(frontier.start_fight("1 orc").combatants) == len(frontier.people) + 1
    skirmish = frontier.start_fight("1 orc", men_at_arms=True)
    skirmish.set_hp(f"{lord}'s archer 2", 0)
    skirmish.set_hp("Orc", 0)
    skirmish.auto()
    frontier.settle()
    assert frontier.people[lord].men == {"heavy foot": 40, "archer": 2}


def test_the_tribes_best_rolls_each_skill_and_what_it_wins_tells():
    """Heron tracks and stalks at +3, Moss reads the weather at +2 and forages at +3, and Aurochs endures at +2."""
    pack = load_pack("paleolithic")
    tribe = [each.member for each in ready_companions(pack)]
    good = travel_day(pack, "hills", tribe, Stream(1), [10, 9, 8, 9, 15, 5, 1, 20])
    assert (good.foes, good.surprise, good.lost) == ("1 cave bear", "foes", False)
    assert good.working[0] == "Moss, read the weather: 10 on 1d20, +2, needs 12"
    bad = travel_day(pack, "hills", tribe, Stream(1), [9, 8, 7, 8, 14, 2, 3, 1, 2, 3, 20])
    assert (bad.foes, bad.surprise, bad.lost) == ("1 cave bear", "party", True)


def test_a_new_stone_age_campaign_has_its_tribe_and_a_mound_that_suits_it(tmp_path):
    with firstblow.Campaign(tmp_path / "c.firstblow", rules="paleolithic") as campaign:
        assert Counter(each.standing for each in campaign.people.values()) == {"companion": 4, "known": 6}
        assert [each.title for each in campaign._campaign.adventures.kept.values()] == ["The Singing Mound"]
    trials = 1000 if COMPILED else 20
    rooms = [
        each
        for each in firstblow.delve("the-singing-mound", trials=trials, seed=1, jobs=1).rooms
        if each.foes
    ]
    assert len(rooms) == 6
    for room in rooms:
        assert wilson(room.fresh_win, trials, SURE)[1] >= (0.9 if room.key != "7" else 0.6), room.name
