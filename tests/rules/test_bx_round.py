"""B/X: the sequence of a round. A first-level character has THAC0 19, and so has a monster of one hit die."""

import pytest

import firstblow
from firstblow import Refusal

from support import (
    Decision,
    Scripted,
    beast,
    character,
    fight,
    fight_file,
    monster,
    order,
    side,
    spender,
    zones,
)

WINS = ("Blue, initiative", 6), ("Red, initiative", 1)
LOSES = ("Blue, initiative", 1), ("Red, initiative", 6)
SLEEP = Decision("before initiative", lambda f: f.cast("Wren", "sleep", "Bo"))


def bx(*sides, **options):
    return fight(*sides, rules="bx", **{"initiative": "side", **options})


def wren(**keys):
    return character("Wren", "magic-user", 1, "dagger", **keys)


def asa(weapon="sword", **keys):
    return character("Asa", "fighter", 1, weapon, **keys)


def in_melee(**keys):
    """Round 2 of Asa, in plate and shield, against Bo."""
    f = bx(asa(armour="plate", shield=True), monster("Bo", 1, move=12), **keys)
    return f.round(*WINS, "Asa at Bo", "Bo at Asa: needs 17 on 1d20")


def test_a_party_with_no_spell_is_asked_nothing_more_than_under_odd():
    def questions(rules):
        party = [asa(), character("Cuth", "cleric", 1, "mace")]
        f, asked = fight(party, monster("Bo", 2), rules=rules, initiative="side"), []
        while f.rounds < 4:
            asked.append(f.asks)
            f.play(*WINS) if "initiative" in f.question else f.answer(*[False] * (f.asks == "roll"))
        return asked

    assert questions("bx") == questions("odd")


def test_a_spell_is_declared_before_initiative_and_cast_in_the_turn():
    f = bx(wren(), monster("Bo", 1))
    assert f.question == "Blue, spells and retreats, before initiative:\n  Wren declares nothing"
    f.round(SLEEP, *WINS, ("Wren, hit dice affected by sleep", 2))
    assert f.said("Declared: Wren casts sleep at Bo.")
    assert f.status("Bo") == "asleep"


def test_a_hit_before_his_turn_costs_the_spell_and_the_turn():
    f = bx(wren(), monster("Bo", 1)).round(SLEEP, *LOSES, ("Bo at Wren", 15), ("Bo, damage to Wren", 1))
    assert f.said("Wren's spell is disrupted")
    assert f.question.startswith("Blue, initiative")  # with no spell left, he is not asked again
    f.play(*WINS)
    with pytest.raises(Refusal, match="no spell of level 1 left"):
        f.cast("Wren", "sleep")


def test_a_miss_does_not_disrupt():
    f = bx(wren(), monster("Bo", 1))
    f.round(SLEEP, *LOSES, ("Bo at Wren", 2), ("Wren, hit dice affected by sleep", 2))
    assert f.status("Bo") == "asleep"


@pytest.mark.parametrize(("die", "disrupted"), [(2, True), (20, False)])
def test_a_failed_save_disrupts_and_one_that_is_made_does_not(die, disrupted):
    f = bx(wren(), monster("Bo", 1, breath={"effect": "fiery breath"}))
    f.play(SLEEP, *LOSES, ("Bo, damage (fiery breath)", 4), ("Wren saves against fiery breath", die))
    assert f.said("disrupted") == disrupted


def test_a_spell_that_was_not_declared_is_refused_unless_the_referee_allows_it():
    f = bx(wren(), monster("Bo", 1)).play(*WINS)
    with pytest.raises(Refusal, match="must be declared before initiative"):
        f.cast("Wren", "sleep")
    f.cast("Wren", "sleep", anyway=True)
    assert f.roll() == "Wren, hit dice affected by sleep: 2d8"


def test_a_declared_spell_binds_but_may_be_kept():
    f = bx(wren(), monster("Bo", 1)).play(SLEEP, *WINS)
    with pytest.raises(Refusal, match="declared sleep"):
        f.order("Wren", "strike", "Bo")
    f.round(order("Wren", "wait"), ("Bo at Wren", 15), ("Bo, damage to Wren", 1))
    assert "before initiative" in f.question


def test_turning_is_not_declared():
    f = bx(character("Cuth", "cleric", 2, "mace", spells=["turn undead"]), beast("skeleton"))
    f.play(*LOSES, ("Skeleton at Cuth", 15), ("Skeleton, damage to Cuth", 1))
    assert f.roll() == "Cuth, hit dice affected by turn undead: 2d6"


def test_the_odds_count_disruption():
    """Wren wins if he sleeps Bo before any hit, which kills him: 1/2 + 1/2 * 9/20. Sleep cannot fail."""
    text = fight_file(wren(hp=1, spells=["sleep"]), monster("Bo", 1), rules="bx", initiative="side")
    assert firstblow.fight_odds(text, exact=True).wins["Blue"] == pytest.approx(29 / 40)
    tough = fight_file(wren(spells=["sleep"]), monster("Bo", 1), rules="bx", initiative="side", round_limit=1)
    assert firstblow.fight_odds(tough, trials=4000, seed=1).wins["Blue"] == pytest.approx(29 / 40, abs=0.03)


def test_a_retreat_is_plus_two_with_no_shield_and_draws_no_parting_blow():
    f = in_melee()
    f.order("Asa", "flee")
    f.play(*LOSES, "Bo at Asa: needs 17 on 1d20, +1 no shield, +2 retreating")
    assert f.roll().startswith("Blue, the chase")


def test_a_fighting_withdrawal_has_no_penalty_and_half_the_move():
    f = in_melee(zone=zones(100))
    f.order("Asa", "break off", zone="far")
    f.round(*LOSES, "Bo at Asa: needs 17 on 1d20")
    assert f.said("Asa makes for far: 80 feet to go.")


def test_a_move_out_of_melee_is_too_late_once_initiative_is_rolled():
    f = in_melee().play(WINS[0])
    with pytest.raises(Refusal, match="when a side declares"):
        f.order("Asa", "flee")
    f.play(WINS[1])
    with pytest.raises(Refusal, match="must be declared before initiative"):
        f.order("Asa", "flee")


def test_one_who_is_set_upon_after_initiative_need_not_have_declared():
    f = bx(asa(), monster("Bo", 1, move=3)).round(*LOSES, "Bo at Asa", order("Asa", "flee"))
    assert f.status("Asa") == "fled"


def test_a_retreat_is_undone_redone_and_resumed(tmp_path):
    f = in_melee()
    f.auto("Blue")  # so that the program has rolled its initiative already
    before = f.log
    f.order("Asa", "flee")
    declared = f.log
    f.undo()
    assert f.log == before
    f.redo()
    f.save(tmp_path / "fight.json")
    again = Scripted(firstblow.resume(tmp_path / "fight.json"))
    assert again.log == declared
    assert again.conditions("Asa") == ("retreating",)
    assert [line for line in declared if "initiative" in line] == [
        line for line in before if "initiative" in line
    ]


@pytest.mark.parametrize("weapon", ["two-handed sword", "battle axe", "pole arm", "staff", "crossbow"])
def test_slow_weapons_act_last(weapon):
    foe = monster("Bo", 1, weapon="short bow")
    f = bx([asa(weapon), character("Cy", "fighter", 1)], foe).play(*WINS)
    assert [each.split()[0] for each in f.strikers()] == ["Cy", "Bo", "Asa"]


def test_one_who_falls_before_his_slow_blow_does_not_strike():
    f = bx([asa("battle axe", hp=1), character("Cy", "fighter", 1)], monster("Bo", 1))
    f.round(*WINS, "Cy at Bo", ("Bo at Asa", 20), ("Bo, damage to Asa", 1))


def test_missiles_come_before_spells_and_spells_before_blows():
    f = bx(
        spender(asa(), wren(spells=["magic missile"]), character("Cy", "thief", 1, "sling")), monster("Bo", 1)
    )
    f.round(*WINS, "Cy shoots at Bo", ("Wren, damage (magic missile)", 1), "Asa at Bo", "Bo at Asa")


def test_morale_waits_for_the_monsters_own_turn():
    f = bx(
        asa(), [monster("Bo", 1, hp=1), *[monster(name, 1, morale=7) for name in ("Cob", "Dob")]], morale=True
    )
    f.round(*LOSES, "Bo at Asa", "Cob at Asa", "Dob at Asa", ("Asa at Bo", 20), ("Asa, damage to Bo", 1))
    f.play(*WINS, "Asa at Cob", ("Red, morale: needs 7 or less on 2d6", 7))


def test_a_sleeper_is_not_a_first_death():
    f = bx(asa(), [monster(name, 1) for name in ("Bo", "Cob", "Dob")], morale=True)
    f.impose("Bo", "asleep")
    f.round(*WINS, "Asa at Cob", "Cob at Asa", "Dob at Asa")


def test_a_retainer_makes_no_morale_check_and_an_ml_of_two_will_not_fight():
    party = side(asa(hp=1), character("Cy", "fighter", 1, loyalty=9), party=True)
    f = bx(party, [monster("Bo", 1), monster("Hare", 1, morale=2, move=24)], morale=True)
    f.round(*LOSES, ("Bo at Asa", 20), ("Bo, damage to Asa", 1), "Cy at Bo")
    assert f.status("Hare") == "fled"


def test_individual_initiative_is_rolled_each_round_with_dexterity():
    party = [asa(abilities={"dexterity": 18}), character("Pip", "halfling", 1)]
    f = bx(party, monster("Bo", 1), initiative="individual")
    rolls = ["Asa, initiative: 1d6, +2 Dexterity", "Pip, initiative: 1d6, +1 halfling", "Bo, initiative: 1d6"]
    f.round(*zip(rolls, (4, 4, 4), strict=True), "Asa at Bo", "Pip at Bo", "Bo at Asa")
    f.play(
        *zip(rolls, (1, 2, 6), strict=True),
        ("Asa, initiative after a tie", 1),
        ("Pip, initiative after a tie", 2),
    )
    f.round("Bo at Asa", "Pip at Bo", "Asa at Bo")


def test_exact_odds_of_individual_initiative():
    """With +2 on a d6 Asa is first in 26 of 36 throws and half of the 4 ties. Each kills on 10 or more."""
    text = fight_file(
        asa(hp=1, abilities={"dexterity": 18}, ac=12),
        monster("Bo", 1, hp=1),
        rules="bx",
        initiative="individual",
    )
    first, hit = 28 / 36, 11 / 20
    wins = (first * hit + (1 - first) * (1 - hit) * hit) / (1 - (1 - hit) ** 2)
    assert firstblow.fight_odds(text, exact=True).wins["Blue"] == pytest.approx(wins)


def test_one_who_is_closed_with_before_his_slow_shot_strikes_instead():
    f = bx(asa(missile="crossbow"), monster("Bo", 1)).play(*WINS, order("Asa", "shoot", "Bo"), "Bo at Asa")
    assert f.strikers() == ["Asa at Bo"]


@pytest.mark.parametrize(
    ("weapon", "reloads", "shots"),
    [("crossbow", True, [1, 0, 1, 0]), ("crossbow", False, [1, 1, 1, 1]), ("short bow", True, [1, 1, 1, 1])],
)
def test_a_crossbow_that_must_be_reloaded_shoots_every_second_round(weapon, reloads, shots):
    foe = side(monster("Bo", 1, move=0), zone="far")
    f = bx(asa(weapon), foe, zone=zones(50), reloading_crossbows=reloads)
    assert [len(f.play(*WINS).misses()) for _ in shots] == shots


def test_a_round_of_waiting_reloads_a_crossbow():
    foe = side(monster("Bo", 1, move=0), zone="far")
    f = bx(asa("crossbow"), foe, zone=zones(50), reloading_crossbows=True)
    f.round(*WINS, "Asa shoots at Bo").round(*WINS, order("Asa", "wait")).round(*WINS, "Asa shoots at Bo")
    assert f.conditions("Asa") == ("reloading",)


def after_the_front_declares(*fleeing):
    """In the second round, at the party's orders. Asa and Cy are in melee, and Wren is behind them."""
    f = bx([asa(), character("Cy", "fighter", 1), wren()], monster("Bo", 1)).play(*WINS)
    f.misses()
    for who in fleeing:
        f.order(who, "flee")
    return f.play(*WINS)


def test_the_rear_is_proposed_to_run_once_the_whole_front_has_declared_its_flight():
    assert "Wren flees" in after_the_front_declares("Asa", "Cy").question
    assert "Wren flees" not in after_the_front_declares("Asa").question


def test_one_who_is_only_proposed_to_run_with_the_front_may_do_otherwise():
    f = after_the_front_declares("Asa", "Cy")
    f.order("Wren", "strike", "Bo")
    assert "Wren strikes Bo" in f.question


@pytest.mark.parametrize(
    ("feet", "keys", "follows"),
    [
        (40, {"prepared": ["magic missile"]}, False),
        (40, {"prepared": ["magic missile"], "lasting": {"slot 1": 1}}, False),
        (40, {"missile": "short bow", "items": ["0 arrows"], "spells": []}, False),
        (200, {"prepared": ["magic missile"]}, True),
    ],
)
def test_the_rear_follows_the_front_into_a_melee_only_to_come_within_range(feet, keys, follows):
    wren = character("Wren", "magic-user", 1, "dagger", **{"spells": ["magic missile"], **keys})
    party = side(character("Asa", "fighter", 1, move=120), wren, party=True)
    foes = side(monster("Bo", 1, move=0), zone="far")
    game = firstblow.load(fight_file(party, foes, rules="bx", zone=zones(feet)))
    while not (any("Asa at Bo" in each for each in game.log) and "Asa strikes" in game.question):
        game.answer(*[1] * (game.asks == "roll"))
    assert ("Wren moves" in game.question) == follows
