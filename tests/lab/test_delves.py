"""One party through many rooms."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from math import sqrt

import pytest

import firstblow
from firstblow.lab import delve as rating
from firstblow.packs.loader import shipped_packs
from firstblow.play.trials import COMPILED

PLAIN = 'rules = "odd"\noptions = { initiative = "listed", morale = false, sweep = false }\n'
THREE_ROOMS = f"""{PLAIN}
party = {{ targeting = "first", members = [{{ name = "Warden", count = 3, hd = 2, hp = 10, ac = 3 }}] }}

[[room]]
key = "1"
targeting = "first"
members = [{{ name = "Raider", count = 3, hd = 1, hp = 4, ac = 6 }}]

[[room]]
key = "2"
targeting = "first"
members = [{{ name = "Hound", count = 2, hd = 2, hp = 7, ac = 5 }}]

[[room]]
key = "3"
width = 2
targeting = "first"
members = [{{ name = "Thrall", count = 8, hd = 1, hp = 3, ac = 7 }}]
"""
# The party strikes first and cannot miss, so a foe strikes one blow for each hit point that it has beyond the first.
SURE = 'attack = 50, damage = "1"'
HERO = f'name = "Asa", hd = 3, hp = 20, ac = 9, {SURE}'


def foe(blows, damage, more=""):
    return f'name = "Foe", hd = 1, hp = {blows + 1}, ac = 9, attack = 50, damage = "{damage}"{more}'


def adventure(party, *foes):
    rooms = [
        f'[[room]]\nkey = {key}\ntargeting = "first"\nmembers = [{each and f"{{ {each} }}"}]\n'
        for key, each in enumerate(foes, 1)
    ]
    members = ", ".join(f"{{ {each} }}" for each in party)
    return f"{PLAIN}[party]\nmembers = [{members}]\n" + "".join(rooms)


def column(found, name):
    return [getattr(each, name) for each in found.rooms]


def test_three_rooms_have_the_chances_that_were_worked_out_apart():
    trials = 20_000 if COMPILED else 300
    found = firstblow.delve(THREE_ROOMS, turn_back="never", trials=trials, seed=1)
    exact = [0.998080, 0.995143, 0.923636, 0.998080, 0.959047, 0.616475]
    for share, truth in zip(column(found, "fresh_win") + column(found, "cleared"), exact, strict=True):
        assert abs(share - truth) < 4 * sqrt(truth * (1 - truth) / trials)
    assert (found.turned_back, found.cleared + found.wipe_out) == (0, pytest.approx(1))


def test_wounds_carry_and_the_party_turns_back_under_half_of_its_hit_points():
    text = adventure([HERO], foe(1, 5), "", foe(1, 5), foe(1, 5), "", foe(1, 5))
    found = firstblow.delve(text, trials=2)
    assert column(found, "hp_left") == [15, 15, 10, 5, 5, None]
    assert column(found, "cleared") == [1, 1, 1, 1, 0, 0]
    assert column(found, "turned_back") == [0, 0, 0, 1, 0, 0]
    assert column(found, "fresh_hp_lost") == [5, 0, 5, 5, 0, 5]
    bold = firstblow.delve(text, turn_back="never", trials=2)
    assert (bold.wipe_out, bold.rooms[-1].first_death, bold.rooms[-1].fresh_win) == (1, 1, 1)


def test_the_dead_stay_dead_and_a_death_turns_the_party_back():
    text = adventure([f'name = "Wat", hd = 1, hp = 1, ac = 9, {SURE}', HERO], foe(2, 1), foe(2, 1))
    assert firstblow.delve(text, trials=2).turned_back == 1
    found = firstblow.delve(text, turn_back="never", trials=2)
    assert (column(found, "first_death"), column(found, "hp_left")) == ([1, 0], [20, 18])


def test_a_drained_level_stays_lost_with_its_share_of_the_hit_points():
    hero = f'name = "Asa", class = "fighting-man", level = 2, hp = 40, {SURE}'
    wight = 'name = "Foe", hd = 1, hp = 1, ac = 9, attack = 50, damage = "0", effect = "drain"'
    text = adventure([hero], wight, wight).replace("[party]", "[party]\nsurprised = true")
    found = firstblow.delve(text, turn_back="never", trials=1, seed=1)
    assert column(found, "hp_left") == [20, None]


@pytest.mark.parametrize(
    ("keys", "cures"),
    [
        ("", 1),
        (", spells = []", 0),
        (', spells = [], items = ["2 potions of healing"]', 2),
        (', lasting = { "slot 1" = 1 }', 0),
    ],
)
def test_the_party_heals_between_rooms_for_as_long_as_it_has_the_means(keys, cures):
    """A cleric of level 2 has one spell, and each cure gives 2 to 7."""
    cleric = f'name = "Asa", class = "cleric", level = 2, hp = 200, {SURE}{keys}'
    text = adventure([cleric], *[foe(1, 10)] * 3)
    found = firstblow.delve(text, trials=1, seed=1)
    assert 170 + 2 * cures <= found.rooms[-1].hp_left <= 170 + 7 * cures
    assert found.rooms[-1].spells_left == ("spells" in keys)


def test_a_campaigns_party_goes_in_as_it_stands_and_is_fresh_for_each_room_alone(tmp_path):
    with firstblow.Campaign(tmp_path / "c.firstblow", rules="odd") as campaign:
        full = sum(each.max_hp for each in campaign.people.values())
        campaign.revise("Osric", hp=1)
        hurt = sum(each.hp for each in campaign.people.values())
    text = adventure([HERO], 'name = "Moth", hd = 1, hp = 1, ac = 9, damage = "0"')
    found = firstblow.delve(text, campaign=tmp_path / "c.firstblow", trials=1, seed=1)
    assert found.hp == full
    assert hurt < found.rooms[0].hp_left <= hurt + 14 < full + 1


@pytest.mark.parametrize("rules", shipped_packs())
def test_each_games_ready_party_delves_and_gains_no_spells_on_the_way(rules):
    rooms = "".join(f'[[room]]\nkey = {key}\nmembers = ["Imp (2): AC 9, HD 1"]\n' for key in range(3))
    found = firstblow.delve(rooms, rules=rules, turn_back="never", trials=4, seed=1)
    assert found.rooms[0].cleared > 0
    for room in [each for each in found.rooms if each.cleared]:
        assert room.hp_left > 0
        assert room.spells_left <= found.spells


def test_any_split_of_the_work_gives_the_same_numbers(monkeypatch):
    monkeypatch.setattr(rating, "PILOT_TRIALS", 2)
    monkeypatch.setattr(rating, "WORTH_A_PROCESS", 0)
    with ThreadPoolExecutor(2) as executor:
        found = [
            replace(firstblow.delve("the-salt-cellars", trials=8, seed=3, **how), seconds=0)
            for how in ({}, {"jobs": 2}, {"executor": executor})
        ]
    assert found[0] == found[1] == found[2]


def test_it_stops_when_asked_and_keeps_what_it_has():
    found = firstblow.delve(THREE_ROOMS, trials=1_000_000, progress=lambda done, total: True)
    assert found.stopped
    assert 0 < found.trials <= 100


def test_a_delve_that_is_read_again_is_the_one_that_was_counted():
    for seed in range(6):
        found = firstblow.delve(THREE_ROOMS, turn_back="never", trials=1, seed=seed)
        log = firstblow.replay_delve(THREE_ROOMS, turn_back="never", seed=seed, trial=0)
        left = [f"The party has {each:.0f} hit points left." for each in column(found, "hp_left") if each]
        assert [line for line in log if line.startswith("The party has") and "left" in line] == left
        assert ("wiped out" in log[-1]) == found.wipe_out


def test_rooms_are_taken_in_the_order_chosen():
    assert column(firstblow.delve(THREE_ROOMS, rooms=[3, "2..1"], trials=1), "key") == ["3", "2", "1"]


def test_the_level_is_the_lowest_at_which_each_room_is_won():
    """Two blows of 6 fell one hit die every time, and twelve dice hardly ever."""
    found = firstblow.delve_levels(adventure([HERO], foe(2, 6)), [1, 12], trials=10, seed=1)
    assert (found.level, found.delves[1].wipe_out, found.delves[12].cleared) == (12, 1, 1)


@pytest.mark.parametrize(
    ("how", "words"),
    [
        ({"rooms": ["9"]}, 'room "9"'),
        ({"rooms": [1, 1]}, "named twice"),
        ({"rooms": []}, "at least one room"),
        ({"turn_back": "often"}, "often"),
        ({"trials": 0}, "trials must be"),
        ({"campaign": "none.firstblow"}, "no campaign"),
    ],
)
def test_a_slip_is_refused(how, words):
    with pytest.raises(firstblow.Refusal, match=words):
        firstblow.delve(THREE_ROOMS, **how)


def test_a_fault_in_a_room_names_it():
    with pytest.raises(firstblow.Refusal, match=r"room 2.*spoon"):
        firstblow.delve(adventure([HERO], foe(1, 1), foe(1, 1, ', weapon = "spoon"')))


VENOMOUS = foe(1, 1, ', effect = "slow venom"')


@pytest.mark.parametrize(
    ("keys", "cured"),
    [("level = 2", 0), ("level = 6", 1), ('level = 2, items = ["2 scrolls of neutralize poison"]', 2)],
)
def test_the_slowly_poisoned_are_cured_for_as_long_as_the_party_has_the_means(tmp_path, keys, cured):
    """A cleric of level 6 has one spell of the fourth level. The poison allows no save."""
    pack = tmp_path / "venom.toml"
    pack.write_text('parent = "odd"\n[effects."slow venom"]\ncondition = "dying of poison"\n')
    cleric = f'name = "Asa", class = "cleric", hp = 200, {SURE}, {keys}'
    text = adventure([cleric], *[VENOMOUS] * 3).replace('"odd"', f"'{pack}'")
    found = firstblow.delve(text, trials=1, seed=1)
    assert column(found, "first_death") == [room == cured for room in range(3)]


def test_a_spell_lasts_from_room_to_room_for_its_turns():
    """While his blows are doubled, Asa fells a foe before it can strike."""
    lasting = '{ "brings under grown" = 1, "brings turns of grown" = 2 }'
    text = adventure([f"{HERO}, lasting = {lasting}"], *[foe(1, 5)] * 3)
    found = firstblow.delve(text, turn_back="never", trials=4, seed=1)
    assert column(found, "hp_left") == [20, 20, 15]
