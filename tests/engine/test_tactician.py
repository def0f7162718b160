"""A party that is left to itself plays as a competent table does."""

import pytest

import firstblow

from support import beast, character, fight, fight_file, monster, side, spender

GAMES = {"odd": "fighting-man", "man-to-man": "fighting-man", "bx": "fighter", "dcc": "warrior"}


def party(rules, level=1, hp=7, **keys):
    gear = {"hp": hp, "armour": "chain", "shield": True}
    return [
        character("Asa", GAMES[rules], level, **gear),
        character("Bren", GAMES[rules], level, **gear),
        character("Cuth", "cleric", level, "mace", **gear),
        character("Wren", "magic-user", level, "dagger", **{"hp": hp, **keys}),
    ]


def sensible(*members, **keys):
    return side(*members, **{"targeting": "sensible", **keys})


def log_of(*sides, seed=1, **keys):
    return "\n".join(firstblow.load(fight_file(*sides, **keys), seed=seed, auto=True).log)


def first_round(*sides, **keys):
    return log_of(*sides, **keys).partition("Round 2")[0]


@pytest.mark.parametrize("rules", GAMES)
def test_it_spends_nothing_on_one_kobold(rules):
    members = party(rules, items=["potion of healing", "2 flasks of oil"])
    for seed in range(4):
        opening = first_round(
            sensible(*members), monster("Kobold", "1/2", hp=2, damage="1d4"), rules=rules, seed=seed
        )
        assert not any(deed in opening for deed in (" casts ", " throws ", " drinks ", " burns "))


def test_it_spends_a_spell_where_a_sure_victory_may_cost_its_worst_armoured_her_life():
    """Swords have a speed blow at a halberd, and three hits of 1d8 are likely to kill her."""
    plated = {"armour": "plate", "shield": True}
    members = [
        character("Asa", "fighting-man", 3, "sword +1", hp=15, **plated),
        character("Hild", "fighting-man", 2, "halberd", hp=10, armour="chain"),
        character("Cuth", "cleric", 3, "mace", hp=12, **plated),
        character("Wren", "magic-user", 3, "dagger", hp=8),
    ]
    guards = side(monster("Guard", 1, count=4, hp=3, ac=7, damage="1d8"), targeting="random")
    assert "Wren casts sleep" in first_round(sensible(*members), guards)
    assert " casts " not in first_round(sensible(*members), side("4 giant rats", targeting="random"))


@pytest.mark.parametrize("rules", ["odd", "man-to-man", "bx"])
def test_with_no_list_it_puts_a_band_to_sleep_and_with_an_empty_one_it_casts_nothing(rules):
    assert "Wren casts sleep" in first_round(sensible(*party(rules)), "8 orcs", rules=rules)
    assert "Wren casts" not in log_of(sensible(*party(rules, spells=[])), "8 orcs", rules=rules)


def test_it_casts_only_what_is_prepared_and_still_turns_the_undead():
    members = party("bx", 2, prepared=["magic missile"])
    members[2]["prepared"] = ["cure light wounds"]
    log = log_of(sensible(*members), "8 skeletons", rules="bx")
    assert "Cuth casts turn undead" in log.partition("Round 2")[0]
    assert "casts sleep" not in log_of(sensible(*members), "8 orcs", rules="bx")


def test_it_heals_whoever_is_about_to_fall_and_nobody_for_a_scratch():
    def opening(wounds):
        members = party("bx", 3, hp=16, spells=[])
        members[0]["wounds"], members[2]["prepared"] = wounds, ["cure light wounds"]
        return first_round(sensible(*members), beast("ogre", hp=26), rules="bx")

    assert "Asa regains" in opening(13)
    assert "casts" not in opening(1)


def test_a_fire_ball_goes_at_a_horde_and_never_into_its_own_front_rank():
    wizard = {"prepared": ["fire ball"]}
    horde = monster("Gnoll", 2, hp=9, count=8)
    assert "Wren casts fire ball" in first_round(sensible(*party("bx", 5, 22, **wizard)), horde, rules="bx")
    for seed in range(4):
        log = log_of(horde, sensible(*party("bx", 5, 22, **wizard), party=True), rules="bx", seed=seed)
        assert not any(f"{name} saves against fire ball" in log for name in ("Asa", "Bren", "Cuth", "Wren"))


def test_a_house_spell_is_weighed_by_its_own_data(tmp_path):
    (tmp_path / "house.toml").write_text(
        'parent = "bx"\n[spells]\n'
        'tickle = { at = "foes", lists = ["magic-user"], results.1 = [{ damage = "1" }] }\n'
        'rime = { at = "foes", lists = ["magic-user"], results.1 = [{ count = 9, damage = "3d6", type = "cold" }] }\n'
        'nap = { at = "foes", lists = ["magic-user"], results.1 = [{ count = "2", condition = "asleep" }] }\n'
    )
    members = party("bx", 3, 10, prepared=["tickle", "rime", "nap"])
    rules = str(tmp_path / "house.toml")
    assert "casts rime" in first_round(sensible(*members), monster("Elk", 2, hp=9, count=6), rules=rules)
    assert "casts nap" in first_round(
        sensible(*members), monster("Elk", 2, hp=9, count=6, immune=["cold"]), rules=rules
    )


def test_it_uses_an_item_where_nothing_else_will_do():
    members = party("bx", 3, 14, spells=[], items=["wand of cold (3 charges)"])
    assert "uses the wand of cold" in first_round(sensible(*members), "4 ogres", rules="bx")


def test_blows_go_where_they_end_the_most_danger_soonest():
    foes = [
        monster("Ox", 1, hp=4, damage="1"),
        monster("Wall", 1, hp=90, damage="2d6"),
        monster("Asp", 1, hp=4, effect="poison"),
    ]
    assert "Asa at Asp" in first_round(sensible(character("Asa", "fighter", 1)), foes, rules="bx")


def test_an_enemy_caster_casts_with_no_thought_of_the_morrow():
    witch = character("Witch", "magic-user", 1, "dagger")
    assert "Witch casts" in first_round(character("Asa", "fighter", 1, hp=3), sensible(witch), rules="bx")


def test_what_is_proposed_for_a_played_party_spends_nothing():
    members = party("bx", 3, spells=["sleep"], items=["wand of cold (3 charges)"])
    assert "casts" not in fight(sensible(*members), "20 orcs", rules="bx").question
    assert "Wren casts sleep" in fight(spender(*members), "20 orcs", rules="bx").question


def test_what_is_proposed_for_a_played_party_does_not_tell_which_foe_is_weakest():
    def proposed(*hit_points):
        return fight(
            sensible(character("Asa", "fighter", 1)), monster("Orc", 1, hp=list(hit_points)), rules="bx"
        ).question

    assert proposed(8, 1) == proposed(1, 8)


def test_a_thief_backstabs_the_surprised():
    log = first_round(
        sensible(character("Asa", "thief", 1)), side(monster("Orc", 1), surprised=True), rules="bx"
    )
    assert "backstab" in log


def test_a_warrior_tries_a_deed_unbidden():
    hero, post = character("Asa", "warrior", 5, hp=60), monster("Ogre", 4, hp=60)
    assert "Mighty Deed comes off" in log_of(sensible(hero), post, rules="dcc")
    assert "Mighty Deed" not in log_of(side(hero, targeting="random"), post, rules="dcc")


def test_luck_is_burned_on_a_save_against_being_felled():
    """With 18 Luck to burn 15 of, only a natural 1 fails DC 12: the gaze fells 1 in 20, and with none burned 10."""
    hero = character("Asa", "warrior", 1, abilities={"luck": 18})
    gaze = {"when": "on sight", "save": "fort", "dc": 12, "slays": True}
    foe = monster("Eye", 1, hp=1, conditions=["blinded"], attacks=[{"damage": "0"}], powers=[gaze])

    def lost(targeting):
        text = fight_file(side(hero, targeting=targeting), foe, rules="dcc", round_limit=1, crits=False)
        return firstblow.load(text).odds(exact=True).wins["Red"]

    assert lost("sensible") == pytest.approx(1 / 20)
    assert lost("first") == pytest.approx(10 / 20)


@pytest.mark.parametrize("rules", ["odd", "bx"])
def test_a_party_that_is_losing_runs_only_if_told_to(rules):
    members = [character(name, GAMES[rules], 1, hp=40, wounds=15) for name in ("Asa", "Bren")]
    giant = monster("Giant", 8, hp=90, move=6, damage="2d6")
    assert "Asa runs" in first_round(sensible(*members, retreat="when losing"), giant, rules=rules)
    assert " runs" not in log_of(sensible(*members), giant, rules=rules)
    assert " runs" not in first_round(sensible(*members, retreat="when losing"), "1 kobold", rules=rules)


def test_a_party_that_would_run_stands_by_a_helpless_friend_while_there_is_hope():
    def opening(**keys):
        members = [character("Asa", "fighter", 1, hp=40, wounds=20), character("Bren", "fighter", 1, **keys)]
        return first_round(
            sensible(*members, retreat="when losing"),
            monster("Ogre", 4, hp=40, move=6, damage="2d6"),
            rules="bx",
        )

    assert "Asa runs" in opening(hp=2, wounds=1)
    assert "Asa runs" not in opening(conditions=["paralysed"])


def test_it_leaves_alone_what_its_blows_would_only_split():
    assert "Asa at" not in first_round(
        sensible(character("Asa", "fighter", 5)), "1 black pudding", rules="bx"
    )


def test_a_seed_gives_the_same_odds_however_the_trials_are_shared_out():
    played = firstblow.load(
        fight_file(sensible(*party("bx", 3, 12)), side("3 ghouls", "4 orcs", targeting="random"), rules="bx")
    )
    one, two = (played.odds(trials=120, seed=3, jobs=jobs) for jobs in (1, 2))
    assert (one.wins, one.deaths) == (two.wins, two.deaths)


@pytest.mark.parametrize("auto", [True, False])
def test_a_charmed_friend_is_not_struck_while_a_true_foe_can_be(auto):
    friends = [character(name, "fighter", 3, hp=90) for name in ("Asa", "Bo", "Cy", "Di")]
    party = side(*friends, character("Eli", "fighter", 9, hp=2), targeting="sensible")
    f = firstblow.load(fight_file(party, monster("Witch", 1, hp=90), rules="bx"), seed=1)
    f.impose("Eli", "charmed")
    if auto:
        f.auto()
    while f.question and f.rounds < 4:
        f.answer()
    assert any(line.startswith("Asa at Witch") for line in f.log)
    assert not any(" at Eli" in line for line in f.log)
