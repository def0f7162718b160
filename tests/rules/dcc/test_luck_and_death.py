"""Burning Luck, the three saves, morale, bleeding out and recovering the body."""

import pytest
from rules.dcc.kit import cast, dcc, post

import firstblow
from firstblow import Refusal

from support import character, fight_file, order, side, zones

BLOW, DAMAGE = "Asa at Post", "Asa, damage to Post"


def refused(f, reason, *args, **keys):
    question, log = f.question, f.log
    with pytest.raises(Refusal, match=reason):
        f.burn_luck(*args, **keys)
    assert (f.question, f.log) == (question, log)


def test_luck_before_a_roll_once_and_no_more_than_is_left():
    f = dcc(character("Asa", "cleric", 1, abilities={"luck": 5}), post())
    f.roll()
    refused(f, "has 5 Luck", 6)
    refused(f, "at least 1", 0)
    f.burn_luck(3)
    refused(f, "only once", 1)
    f.play((f"{BLOW}: needs 10 on 1d20, +3 Luck burned", 7))
    refused(f, "has 2 Luck", 3)


def test_luck_after_a_roll_keeps_the_die():
    f = dcc(character("Asa", "cleric", 1), post()).play((BLOW, 8))
    refused(f, "has 10 Luck", 11, after=True)
    f.burn_luck(2, after=True)
    assert f.roll().startswith(DAMAGE)
    refused(f, "only once", 1, after=True)


def test_a_thief_rolls_a_luck_die_for_each_point():
    f = dcc(character("Asa", "thief", 3), post()).play((BLOW, 2))
    f.burn_luck(2, after=True)
    f.play(("Asa, Luck die: 1d5", 5), ("Asa, Luck die: 1d5", 1))
    assert f.said("rolled 2, +2 attack bonus, +6 Luck burned = 10: hit")


def test_a_halfling_burns_for_2_a_point_and_for_an_ally_nearby():
    others = [
        character("Pip", "halfling", 1),
        character("Far", "halfling", 1, zone="far"),
        character("Bo", "elf", 1),
    ]
    f = dcc([character("Asa", "cleric", 1), *others], post(), zone=zones(200))
    f.roll()
    refused(f, "of their own", 1, who="Bo")
    refused(f, "beside an ally", 1, who="Far")
    f.burn_luck(2, who="Pip")
    assert f.roll().endswith("+4 Luck burned")


def test_only_the_first_halfling_to_burn_for_an_ally_is_the_lucky_one():
    f = dcc(
        [character("Asa", "cleric", 1), *[character(name, "halfling", 1) for name in ("Pip", "Tam")]], post()
    )
    f.roll()
    f.burn_luck(1, who="Tam")
    f.play((BLOW, 10))
    refused(f, "one lucky halfling, and that is Tam", 1, who="Pip")
    f.burn_luck(1, who="Tam")
    f.play((DAMAGE, 1)).roll()
    f.burn_luck(1)
    assert f.roll().startswith("Pip at Post")
    assert f.roll().endswith("+2 Luck burned")


def chance_to_win_at_once(party, foe):
    text = fight_file(side(*party, targeting="sensible"), foe, rules="dcc", round_limit=1, crits=False)
    return firstblow.load(text).odds(exact=True).wins.get("Blue", 0)


@pytest.mark.parametrize(
    ("kind", "wounds", "luck", "faces"),
    [("halfling", 10, 12, 16), ("halfling", 9, 12, 12), ("halfling", 10, 10, 14), ("elf", 10, 18, 12)],
)
def test_left_to_himself_a_hard_pressed_halfling_turns_a_near_miss(kind, wounds, luck, faces):
    """At +1, and +2 for charging, 12 faces hit AC 12. A point is worth 2, he burns 2 at most, and he keeps 9."""
    hero = character(
        "Asa", kind, 1, hp=20, wounds=wounds, abilities={"luck": luck}, spells=[], prepared=["x"]
    )
    foe = post(hp=1, ac=12, attacks=[{"damage": "0"}])
    assert chance_to_win_at_once([hero], foe) == pytest.approx(faces / 20)


def left_to_itself(party, foe, seed):
    text = fight_file(side(*party, targeting="sensible"), foe, rules="dcc", round_limit=1, crits=False)
    return "\n".join(firstblow.load(text, seed=seed, auto=True).log)


def test_left_to_himself_a_halfling_burns_for_a_friends_save_before_the_friend_does():
    party = [
        character("Asa", "warrior", 1, abilities={"luck": 18}),
        character("Pip", "halfling", 1, abilities={"luck": 18}, saves={"fort": 30}),
    ]
    foe = post(powers=[{"when": "on sight", "save": "fort", "dc": 18, "slays": True}])
    logs = "".join(left_to_itself(party, foe, seed) for seed in range(5))
    assert "Pip burns" in logs
    assert "Asa burns" not in logs


@pytest.mark.parametrize("kind", ["warrior", "dwarf"])
@pytest.mark.parametrize("after", [False, True])
def test_1_luck_cancels_a_fighters_fumble(kind, after):
    f = dcc(character("Asa", kind, 1), post()).play(("Asa, deed die", 1), (BLOW, 1))
    if after:
        f.play(("Asa, fumble", 2))
    refused(f, "just 1", 2, after=after)
    f.burn_luck(1, after=after)
    assert (f.strikers(), f.conditions("Asa"), f.hp("Post")) == (["Post at Asa"], (), 200)


def test_no_luck_is_wasted_on_a_natural_1_and_the_log_says_what_cancelled_the_fumble():
    f = dcc(character("Asa", "warrior", 1), post()).play(("Asa, deed die", 1), (BLOW, 1))
    refused(f, "a natural 1 fails", 1, after=True)
    f.burn_luck(1)
    assert "Asa, fumble: 1d4; cancelled by Luck." in f.log


def test_nobody_else_cancels_a_fumble():
    refused(dcc(character("Asa", "thief", 1), post()).play((BLOW, 1)), "warrior or a dwarf", 1)


@pytest.mark.parametrize(("kind", "bonus"), [("fort", "+2 Fort"), ("ref", "+3 Ref"), ("will", "-1 Will")])
def test_a_save_adds_the_class_and_the_ability(kind, bonus):
    f = dcc(
        character("Asa", "warrior", 1, abilities={"stamina": 13, "agility": 16, "personality": 8}), post()
    )
    f.call_save(kind, "Asa", dc=14)
    assert f.roll().endswith(f"needs 14 on 1d20, {bonus}")


@pytest.mark.parametrize(
    ("dc", "natural", "verdict"), [(12, 12, "saved"), (12, 11, "failed"), (1, 1, "failed"), (30, 20, "saved")]
)
def test_a_save_meets_the_dc_and_heeds_naturals(dc, natural, verdict):
    f = dcc(post("Asa"), post())
    f.call_save("will", "Asa", dc=dc)
    f.answer(natural)
    assert f.said(f"rolled {natural}: {verdict}")


def test_a_group_checks_morale_at_its_first_death_and_at_half():
    f = dcc(post("Asa"), post("Orc", hp=1, count=6, saves={"will": 2}), morale=True)
    for number, checks in [(1, True), (2, False), (3, True)]:
        f.play((f"Asa at Orc {number}", 15), (f"Asa, damage to Orc {number}", 1))
        if checks:
            f.play(("Red, morale: needs 11 on 1d20, +2 Will", 9))
        assert f.strikers() == [f"Orc {each} at Asa" for each in range(number + 1, 7)]


@pytest.mark.parametrize(
    ("damage", "fearless", "checks"), [(4, False, False), (5, False, True), (5, True, False)]
)
def test_a_lone_monster_checks_at_half_its_hit_points(damage, fearless, checks):
    f = dcc(post("Asa"), post(hp=10, fearless=fearless), morale=True).play((BLOW, 15), (DAMAGE, damage))
    assert ("morale" in f.roll()) is checks


@pytest.mark.parametrize(("ml", "ends"), [(7, "1d20"), (9, "1d20, +2 ML"), (2, "1d20, -4 ML"), (12, None)])
def test_an_old_school_morale_score_bears_on_the_will_save(ml, ends):
    f = dcc(post("Asa"), post(hp=10, morale=ml), morale=True).play((BLOW, 15), (DAMAGE, 5))
    assert f.roll().endswith(f"morale: needs 11 on {ends}") if ends else f.roll().startswith("Post at Asa")


def test_left_to_herself_a_cleric_burns_luck_to_heal_the_dying():
    text = fight_file(
        side(
            character("Asa", "thief", 3, hp=30),
            character("Bo", "cleric", 1, abilities={"luck": 18}),
            targeting="sensible",
        ),
        post(attacks=[{"damage": "0"}]),
        rules="dcc",
        round_limit=1,
    )
    logs = []
    for seed in range(6):
        f = firstblow.load(text, seed=seed)
        f.set_hp("Asa", 0)
        f.auto()
        logs += f.log
    assert any("Bo succeeds by Luck" in line for line in logs)
    assert any("lay on hands" in line and "failed" in line for line in logs)


def felled(level, **keys):
    """Asa falls in round 1, beside a cleric."""
    f = dcc([character("Asa", "thief", level, hp=3, **keys), character("Bo", "cleric", 1)], post(hp=5))
    return f.round(BLOW, "Bo at Post", ("Post at Asa", 15), ("Post, damage to Asa", 8))


@pytest.mark.parametrize("level", [0, 1, 3])
def test_a_character_bleeds_out_in_as_many_rounds_as_his_level(level):
    f = felled(level)
    for _ in range(level):
        assert f.status("Asa") == "dying"
        f.misses()
    assert f.status("Asa") == "dead"


def test_healing_in_time_counts_from_0_and_costs_1_stamina():
    f = felled(1, abilities={"stamina": 13})
    f.play(
        cast("Bo", "lay on hands", "Asa"),
        ("Bo, spell check for lay on hands", 11),
        ("Bo, healing by lay on hands", 2),
    )
    assert (f.status("Asa"), f.hp("Asa")) == ("fighting", 2)
    f.call_save("fort", "Asa")
    assert f.roll().endswith("+2 Fort, -1 lost Stamina")


@pytest.mark.parametrize(("natural", "state"), [(12, ("fighting", 1, ("groggy",))), (13, ("dead", 0, ()))])
def test_recovering_the_body(natural, state):
    f = felled(1, abilities={"luck": 12}).round("Bo at Post", "Post at Bo")
    f.play(("Bo at Post", 15), ("Bo, damage to Post", 8))
    assert f.roll() == "Asa is rolled over: Luck check: needs 12 or less on 1d20"
    f.answer(natural)
    assert (f.status("Asa"), f.hp("Asa"), f.conditions("Asa")) == state


def won(level, **keys):
    """Asa falls in round 1, and Bo slays the foe in round 2."""
    return felled(level, **keys).play(("Bo at Post", 15), ("Bo, damage to Post", 8))


def test_once_the_field_is_won_a_cleric_has_a_try_in_each_round_that_the_dying_have_left():
    f = won(3)
    for _ in range(2):
        assert f.question.endswith(": lay on hands on Asa / nothing")
        f.answer("lay")
        f.play(("Bo, spell check for lay on hands", 8))
    assert f.roll().startswith("Asa is rolled over")


def test_one_who_is_healed_after_the_fight_needs_no_luck_check():
    f = won(2)
    f.answer("lay")
    f.play(("Bo, spell check for lay on hands", 11), ("Bo, healing by lay on hands", 2))
    assert (f.winner, f.status("Asa"), f.hp("Asa")) == ("Blue", "fighting", 2)


def test_one_who_falls_after_the_fight_is_over_is_rolled_over_too():
    f = dcc([character("Asa", "thief", 1), character("Bo", "thief", 1)], post(hp=1)).play(
        (BLOW, 15), (DAMAGE, 1)
    )
    f.set_hp("Asa", 0)
    f.play(("Asa is rolled over", 20))
    assert (f.winner, f.status("Asa")) == ("Blue", "dead")


def test_on_a_lost_field_the_dying_die():
    f = felled(3).play(order("Bo", "surrender"))
    f.answer()
    assert (f.winner, f.status("Asa")) == ("Red", "dead")


def test_losing_the_last_level_is_death_and_not_bleeding():
    f = dcc([character("Asa", "thief", 1), character("Bo", "cleric", 1)], post(effect="drain"))
    f.play(BLOW, "Bo at Post", ("Post at Asa", 15), ("Post, damage to Asa", 1))
    assert f.status("Asa") == "dead"


def test_one_who_is_found_alive_loses_a_point_of_strength_agility_or_stamina():
    f = felled(1, abilities={"strength": 13, "agility": 13, "stamina": 13}).round("Bo at Post", "Post at Bo")
    f.play(("Bo at Post", 15), ("Bo, damage to Post", 8), ("Asa is rolled over", 1))
    f.add("Red", post("Late"))
    checks = []
    for ability in ("strength", "agility", "stamina"):
        f.call_save(ability, "Asa")
        checks.append("+1" in f.roll())
        f.answer(True)
    assert sorted(checks) == [False, True, True]


def test_nobody_of_level_0_is_rolled_over():
    assert felled(0).play(("Bo at Post", 15), ("Bo, damage to Post", 8)).question is None
