"""The table built from the fight, and the one roll on it."""

import json
import re
from statistics import mean, stdev

import pytest

import firstblow

from support import character, fight_file, man, monster, side, zones

PARTY = [character("Asa", "fighter", 3, hp=12, armour="chain"), character("Bren", "fighter", 2, hp=7)]
RABBLE = {"like": "kobold", "count": 4, "hp": 2}


def quick_file(party=PARTY, foes=RABBLE, rules="odd", scale="quick", **options):
    sides = side(*party, targeting="random"), side(foes, targeting="random")
    options = {"initiative": "side", "morale": True, "quick_trials": 300, **options}
    return f'scale = "{scale}"\n' + fight_file(*sides, rules=rules, **options)


def committed(text=None, seed=1):
    fight = firstblow.load(text or quick_file(), seed=seed)
    assert "one roll" in fight.question
    fight.answer(True)
    return fight


def outcome(fight):
    """For the party: hit points lost, deaths, rounds, and whether it won."""
    party = [each for each in fight.combatants.values() if each.side == "Blue"]
    lost = sum(each.max_hp - each.hp for each in party)
    return lost, sum(each.status == "dead" for each in party), fight.rounds, fight.winner == "Blue"


def every_row(fight):
    rows = []
    for roll in range(1, 101):
        fight.answer(roll)
        rows.append(outcome(fight))
        fight.undo()
    return rows


def test_the_rows_match_the_careless_fight_within_sampling_error():
    rows = every_row(committed(quick_file(quick_trials=1000)))
    played = [
        outcome(firstblow.load(quick_file(scale="tactical"), seed=seed, auto=True)) for seed in range(300)
    ]
    for ours, theirs in zip(zip(*rows, strict=True), zip(*played, strict=True), strict=True):
        error = stdev(theirs) * (1 / 1000 + 1 / 300) ** 0.5
        assert mean(ours) == pytest.approx(mean(theirs), abs=3.5 * error + 0.01)  # a row is a hundredth
    assert 0.02 < mean(row[1] for row in played) < 1


def test_the_rows_run_from_worst_to_best_and_the_bands_tell_the_truth():
    fight = committed()
    rows = every_row(fight)
    ranks = [(won, -deaths, -lost) for lost, deaths, _, won in rows]
    assert ranks == sorted(ranks)
    bands = re.findall(r"(\d+)-(\d+) lose (\d+)-(\d+) hp", next(line for line in fight.log if "d100" in line))
    assert bands
    for first, last, least, most in bands:
        losses = [row[0] for row in rows[int(first) - 1 : int(last)]]
        assert (min(losses), max(losses)) == (int(least), int(most))


def test_the_party_is_careless_and_careful_play_is_shown_beside_it():
    mage = character("Asa", "magic-user", 5, "dagger", hp=14, spells=["sleep"])
    fight = firstblow.load(quick_file([mage]), seed=1)
    prospect = next(event for event in fight.summary()["events"] if event["type"] == "tabled")["prospect"]
    assert prospect["careful"]["hp"] < prospect["careless"]["hp"] / 2


def test_it_warns_when_the_party_wins_less_than_95_times_in_100():
    assert "no rabble" in " ".join(committed(quick_file(foes=RABBLE | {"count": 9})).log)
    assert "no rabble" not in " ".join(committed(quick_file(foes=RABBLE | {"count": 1})).log)


def test_mercy_leaves_one_who_would_die_at_one_hit_point():
    for mercy in (False, True):
        fight = committed(quick_file(mercy=mercy))
        fight.answer(1)
        assert min(fight.combatants[name].hp for name in ("Asa", "Bren")) == int(mercy)


def test_a_party_that_will_not_commit_fights_it_out():
    fight = firstblow.load(quick_file(), seed=1)
    fight.answer(False)
    assert (fight.scale, fight.question.partition(":")[0]) == ("tactical", "Blue, initiative")


def test_the_table_is_kept_with_the_fight_and_never_built_again(tmp_path):
    fight, path = committed(), tmp_path / "fight.json"
    fight.save(path)
    kept = json.loads(path.read_text(encoding="utf-8"))
    del kept["checksum"]
    path.write_text(json.dumps(kept).replace('"quick_trials": 300', '"quick_trials": 100'), encoding="utf-8")
    assert '"quick_trials": 100' in path.read_text(encoding="utf-8")
    assert every_row(firstblow.resume(path)) == every_row(fight)


def test_wounds_already_taken_count_when_a_fight_turns_quick():
    fight = firstblow.load(quick_file(scale="tactical"), seed=1)
    fight.set_hp("Asa", 5)
    fight.set_scale("quick")
    fight.answer(True)
    fight.answer(100)
    assert (fight.combatants["Asa"].hp, fight.winner) == (5, "Blue")


@pytest.mark.parametrize(
    ("party", "foes", "scale", "why"),
    [
        ([character("Asa", "fighter", 8, hp=40, armour="plate")], "2 kobolds", "quick", "the party wins 100"),
        (PARTY, "6 orcs", "tactical", "has a death"),
        ([man("Asa", hp=6)], man("Bren", hp=6), "duel", "one against one"),
        ([character("Asa", "fighter", 4)], "red dragon", "fantastic", "trading blows with Red dragon"),
        (["40 brigands"], "60 orcs", "mass", "40 against 60"),
        (["40 brigands"], "10d10 orcs", "mass", "about 40 against 55"),
        ([man("Asa", hp=6)], "1d3 orcs", "tactical", "has a death"),
    ],
)
def test_the_scale_that_is_suggested(party, foes, scale, why):
    suggestion = firstblow.suggest_scale(fight_file(party, foes, rules="odd"))
    assert suggestion.scale == scale
    assert why in suggestion.why


@pytest.mark.parametrize("foes", ["1d3 orcs", {"name": "Brute", "hd": 1, "hp_dice": "1d20"}])
def test_the_odds_of_a_suggestion_roll_the_foes_afresh_as_the_labs_do(foes):
    text = fight_file([character("Asa", "fighter", 2, hp=8, armour="chain")], foes, rules="odd")
    said, trials = re.search(r"wins (\d+)% of ([\d,]+)", firstblow.suggest_scale(text).why).groups()
    chance = firstblow.fight_odds(text, trials=1000, seed=5).wins["Blue"]
    spread = (chance * (1 - chance) * (1 / 1000 + 1 / int(trials.replace(",", "")))) ** 0.5
    assert abs(int(said) / 100 - chance) < 3 * spread


@pytest.mark.parametrize(("foes", "is_a_rabble"), [({"like": "kobold", "hp": 1}, True), ("2 ogres", False)])
def test_one_roll_is_proposed_only_against_a_rabble(foes, is_a_rabble):
    fight = firstblow.load(quick_file(foes=foes, quick_trials=100), seed=1)
    assert any("no rabble" in line for line in fight.log) != is_a_rabble
    fight.answer()
    assert ("Blue committed to one roll." in fight.log) == is_a_rabble


def rolled(party, foes, roll=50, before=lambda fight: None, **keys):
    """With so few ways to go, any row will do."""
    fight = firstblow.load(
        quick_file(party, foes, quick_trials=100, initiative="listed", morale=False, **keys), seed=1
    )
    before(fight)
    fight.answer(True)
    fight.answer(roll)
    return fight


SURE = {"attack": 30, "damage": "1"}
HARMLESS = monster("Post", 2, hp=3, attack=-30)


@pytest.mark.parametrize("roll", [1, 100])
def test_the_rows_rounds_go_by_and_conditions_run_out_with_them(roll):
    def bless(fight):
        fight.impose("Asa", "blessed", rounds=3)
        fight.impose("Asa", "protected", rounds=9)
        fight.impose("Asa", "cursed")

    fight = rolled([man("Asa", **SURE)], HARMLESS, roll, bless)
    assert (fight.rounds, fight.winner) == (3, "Blue")
    assert fight.combatants["Asa"].conditions == ("protected", "cursed")


def test_a_row_drains_levels_with_their_share_of_hit_points():
    wight = monster("Wight", 2, hp=3, effect="drain", **SURE)
    asa = rolled([character("Asa", "fighter", 4, hp=41, **SURE)], wight).combatants["Asa"]
    assert (asa.hp, asa.max_hp) == (20, 21)  # 40 at three quarters, and 29 at two thirds, rounded up


def test_a_row_leaves_its_lasting_conditions():
    fight = rolled([man("Asa", **SURE)], monster("Mummy", 1, hp=2, effect="rot", **SURE))
    assert (fight.combatants["Asa"].hp, fight.combatants["Asa"].conditions) == (19, ("rotting",))
    fight = rolled([man("Asa", effect="trapped", **SURE)], HARMLESS)
    assert (fight.combatants["Post"].status, fight.winner) == ("trapped", "Blue")


def test_a_rider_whose_horse_is_lost_in_a_row_rolls_no_fall():
    foe = monster("Ogre", 2, hp=2, attack=30, damage="30")
    text = fight_file(
        man("Asa", mount="mule", **SURE), side(foe, against_riders="horse"), rules="odd", quick_trials=100
    )
    fight = committed('scale = "quick"\n' + text)
    fight.answer(100)
    assert (fight.question, fight.combatants["Asa"].mounted) == (None, False)


@pytest.mark.parametrize(("friends", "status"), [([man("Bren", hp=99, **SURE)], "fighting"), ([], "fled")])
def test_one_who_is_shown_mercy_is_back_if_the_fight_is_won_and_gets_away_if_not(friends, status):
    text = fight_file([character("Asa", "fighter", 1, hp=1, attack=-30), *friends], monster("Ogre", 2, hp=2, **SURE),
                      rules="odd", quick_trials=100, mercy=True)  # fmt: skip
    fight = committed('scale = "quick"\n' + text)
    fight.answer(50)
    assert (fight.combatants["Asa"].hp, fight.combatants["Asa"].status) == (1, status)


def test_if_the_d100_is_skipped_the_fight_is_played_out():
    fight = committed(quick_file([man("Asa", **SURE)], HARMLESS, quick_trials=100))
    fight.skip()
    assert (fight.scale, fight.combatants["Post"].hp, fight.rounds) == ("tactical", 3, 1)


def test_each_face_of_the_d100_has_a_row_of_its_own():
    """One blow in two slays, so the first half of the rows take longer than a round, and the last half do not."""
    fight = committed(
        quick_file([man("Asa", attack=-1)], HARMLESS | {"hp": 1}, initiative="listed", quick_trials=1000)
    )
    rounds = []
    for roll in (1, 40, 60, 100):
        fight.answer(roll)
        rounds.append(fight.rounds)
        fight.undo()
    assert rounds[0] > rounds[1] > rounds[2] == rounds[3] == 1


def test_the_log_tells_what_each_of_the_party_lost():
    fight = rolled([man("Asa", **SURE)], monster("Orc", 1, hp=2, **SURE))
    assert [line for line in fight.log if line.startswith(("Asa", "Orc"))] == [
        "Asa takes 1: 19 hp left.",
        "Orc is slain.",
    ]


def test_mercy_is_only_for_characters():
    text = fight_file([man("Dog", hp=1, attack=-30), man("Bren", **SURE)], monster("Ogre", 2, hp=2, **SURE),
                      rules="odd", quick_trials=100, mercy=True)  # fmt: skip
    fight = committed('scale = "quick"\n' + text)
    fight.answer(50)
    assert fight.combatants["Dog"].status == "dead"


def test_mercy_can_be_shown_and_taken_back_while_the_table_waits():
    doomed = character("Asa", "fighter", 1, hp=1, attack=-30), monster("Ogre", 2, **SURE)
    fight = firstblow.load('scale = "quick"\n' + fight_file(*doomed, rules="odd", quick_trials=100), seed=1)
    for mercy, fate in ((True, "fled"), (False, "dead")):
        fight.set_scale("quick", mercy=mercy)
        assert fight.odds(trials=5).any_death["Blue"] == (not mercy)
        fight.answer(True)
        fight.answer(50)
        assert fight.combatants["Asa"].status == fate
        fight.undo()
        fight.undo()
    with pytest.raises(firstblow.Refusal, match="only in quick combat"):
        fight.set_scale("duel", mercy=True)


def test_mercy_spares_the_helpless_on_a_lost_field():
    party = [
        character("Asa", "fighter", 1, hp=1, attack=-30),
        character("Bren", "fighter", 1, conditions=["asleep"]),
    ]
    text = fight_file(party, monster("Ogre", 2, **SURE), rules="odd", quick_trials=100, mercy=True)
    fight = committed('scale = "quick"\n' + text)
    fight.answer(50)
    assert (fight.winner, fight.combatants["Bren"].status) == ("Red", "fled")


def test_a_row_spends_the_arrows_that_were_shot_in_it():
    archer = character("Asa", "fighter", 3, hp=30, weapon="short bow", items=["20 arrows"])
    sides = side(archer, zone="near"), side(RABBLE, zone="far")
    text = fight_file(*sides, rules="bx", zone=zones(140), quick_trials=100)
    fight = committed('scale = "quick"\n' + text)
    fight.answer(100)
    assert 20 - fight.rounds <= fight.combatants["Asa"].items["arrow"] < 20
    fight.undo()
    assert fight.combatants["Asa"].items["arrow"] == 20
