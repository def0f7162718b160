"""One scale inside another, and each link between them."""

import pytest
from rules.mass.warring import Field, battle, command, melee, unit

import firstblow

from support import character, fight, fight_file, man, order

ASA = character("Asa", "fighter", 1)
OURS, ORCS = unit("Ours", "heavy foot"), unit("Orcs", "orc", 12)
WING = unit("Wing", "heavy foot", lane="left")
PICKETS = {"name": "Picket", "unit": "Orcs", "count": 2, "hp": 3}


def duel_in_a_melee(**options):
    f = fight([man("Asa"), man("Cal")], [man("Bren", leader=True), man("Dag")], rules="bx", **options)
    f.challenge("Asa", "Bren")
    f.answer(True)
    return f


def pick(f):
    while f.asks != "sealed":
        f.answer()
    assert f.scale == "duel"
    f.pick("Asa", "defensive")
    if f.asks == "sealed":
        f.pick("Bren", "defensive")
    return f


def test_the_pair_take_their_turn_inside_the_round_and_the_rest_fight_each_other():
    f = pick(duel_in_a_melee()).play(("Asa at Bren", 2), ("Bren at Asa", 3))
    assert f.strikers() == ["Cal at Dag", "Dag at Cal"]
    assert pick(f).rounds == 2


def test_an_outsiders_blow_ends_the_duel():
    f = pick(duel_in_a_melee()).play(("Asa at Bren", 2), ("Bren at Asa", 3), order("Cal", "strike", "Bren"))
    f.misses()
    assert "Cal breaks in on Bren, and the duel is over." in f.log
    assert len(f.strikers()) == 4


def test_a_clash_reaches_a_bystander():
    f = pick(duel_in_a_melee(clash_on="faces"))
    f.play(("Asa at Bren", 8), ("Bren at Asa", 8), ("The attacks are equal", 5))
    while f.scale == "duel":
        f.answer(*([True] if f.asks == "roll" and "needs" in f.question else []))
    assert f.hp("Cal") + f.hp("Dag") < 40


def test_a_side_whose_leader_loses_checks_morale():
    f = fight([man("Asa"), man("Cal")], [man("Bren", leader=True, hp=1), "5 orcs"], rules="odd", morale=True)
    f.challenge("Asa", "Bren")
    f.answer(True)
    pick(f).play(("Asa at Bren", 20), ("Bren at Asa", 1))
    while "morale" not in f.roll():
        assert f.scale == "duel"
        f.answer()
    assert f.status("Bren") == "dead"


def test_duelling_the_dead_is_refused_and_can_be_overruled():
    f = fight([man("Asa"), man("Cal")], [man("Bren"), man("Dag")])
    f.set_status("Bren", "dead")
    with pytest.raises(firstblow.Refusal, match=r"Bren.*overrule"):
        f.challenge("Asa", "Bren")
    f.challenge("Asa", "Bren", anyway=True)
    assert (f.status("Bren"), "Accept the duel?" in f.question) == ("fighting", True)


def strike_force(red=(ORCS, WING), foes=(PICKETS,), objective=None, **keys):
    top = {"objective": [objective]} if objective else {}
    return battle(OURS, list(red), rules="odd", distance=60, members=([ASA], foes), keys=top, **keys)


def slay(f, *names):
    for name in names:
        f.set_status(name, "dead")
    return f


def test_a_battle_turn_and_a_round_alternate():
    f, scales = strike_force(), []
    while f.rounds < 3:
        scales += [] if scales[-1:] == [f.scale] else [f.scale]
        f.answer(*([False] if "needs" in f.question else []))
    assert scales == ["mass", "tactical", "mass", "tactical", "mass"]


def test_foes_are_drawn_from_a_unit_and_their_losses_go_back_to_it():
    f = strike_force(morale=False)
    assert (f.units["Orcs"].figures, f.units["Orcs"].men) == (11, 240)
    slay(f, "Picket 1").set_status("Picket 2", "fled")
    assert (f.units["Orcs"].figures, f.units["Orcs"].men) == (11, 239)
    f.detach("Orcs", 19)
    assert (f.units["Orcs"].figures, f.status("Picket 2")) == (11, "fighting")
    f.detach("Orcs", 1)
    assert (f.units["Orcs"].figures, f.units["Orcs"].men) == (10, 239)


def test_the_partys_kills_can_bring_a_unit_to_its_check():
    f = strike_force([unit("Orcs", "orc", 2), WING], [PICKETS | {"count": 15}])
    slay(f, *(f"Picket {number}" for number in range(1, 15)))  # a third of forty men
    assert f.roll() == "Orcs, morale for losses: needs 7 on 2d6"


def test_an_objective_fells_the_commander_and_every_unit_checks():
    f = strike_force(objective={"name": "Slay them", "when": "Picket", "commander": "Red"})
    slay(f, "Picket 1", "Picket 2")
    f.play(("Orcs, morale for the commander's fall", 9), ("Wing, morale for the commander's fall", 8))
    assert [f.units[name].status for name in ("Orcs", "Wing")] == ["fighting", "fled"]


def test_a_commander_falls_only_once():
    f = strike_force([ORCS, WING | {"commander": True}], objective={"name": "Slay him", "commander": "Red"})
    f.set_unit("Wing", status="dead")
    f.play(("Orcs, morale for the commander's fall", 12)).achieve("slay")
    assert f.log.count("The commander of Red has fallen.") == 1


def test_an_objective_silences_a_catapult():
    def men_left(achieved):
        f = strike_force(
            [ORCS, unit("Engine", "catapult", 4)], objective={"name": "Burn it", "silences": "Engine"}
        )
        f.set_unit("Ours", at=40)
        if achieved:
            f.achieve("burn")
        while f.scale == "mass":
            f.answer(*([3] if "Engine" in f.question and f.asks == "roll" else []))
        return f.figures("Ours")

    assert (men_left(False), men_left(True)) == (10 - 4, 10)


def test_an_objective_opens_a_gate():
    f = strike_force(objective={"name": "Open it", "opens": "centre"}, ground=[{"kind": "gate", "at": 4}])
    with pytest.raises(firstblow.Refusal, match="is shut"):
        f.play(command("Ours", "strike", "Orcs"))
    f.achieve("open")
    f.play(command("Ours", "strike", "Orcs")).roll()
    assert f.units["Ours"].at == 9


def test_an_objective_shakes_a_unit():
    f = strike_force(objective={"name": "Take the banner", "shakes": "Wing"})
    f.achieve("take")
    assert f.roll() == "Wing, morale for the party's deed: needs 7 on 2d6"


def broken_nearby(**keys):
    f = strike_force([ORCS | keys, WING])
    f.call_morale("Orcs")
    f.play((f.roll(), 2)).roll()
    return f


def test_a_rout_nearby_sends_fugitives_into_the_partys_fight():
    f = broken_nearby(fugitives=3)
    assert sum(each.status == "fighting" and each.side == "Red" for each in f.combatants.values()) == 2 + 3


def test_or_a_morale_check_but_only_from_the_partys_lane():
    assert "morale" in broken_nearby().roll()
    assert "morale" not in broken_nearby(lane="right").roll()


def test_crowds_form_units_and_come_out_of_them_with_their_wounds():
    f = Field(
        fight(
            {"like": "brigand", "count": 45, "hp": 5}, {"like": "orc", "count": 60, "hp": 5}, rules="odd"
        ).fight
    )
    f.set_hp("Orc 1", 2)
    f.set_scale("mass")
    assert [(each.figures, each.men) for each in f.units.values()] == [(2, 45), (3, 60)]
    f.contact("Orc", "Brigand")
    f.round(("Brigand against Orc", 6), ("Orc against Brigand", 0))
    f.set_scale("tactical")
    standing = [each for each in f.combatants.values() if each.status == "fighting"]
    assert [sum(each.side == name for each in standing) for name in ("Blue", "Red")] == [45, 40]
    assert f.hp("Orc 1") == 2


def test_a_monster_takes_its_hits_from_the_battle_into_the_partys_fight():
    ogre = unit("Ogre", "ogre", 1, member={"like": "ogre", "hp": 18})
    f = melee(OURS, [ogre, WING], rules="odd", members=([ASA], ()), morale=False)
    f.round(("Ours against Ogre", 2), ("Ogre against Ours", 0)).detach("Ogre", 1)
    assert [each.hp for each in f.combatants.values() if each.side == "Red"] == [18 * (6 - 2) // 6]


def test_stages_follow_one_another_and_keep_the_partys_wounds():
    stages = '[[stage]]\nname = "Gate"\nmembers = ["orc"]\n'
    stages += '[[stage]]\nname = "Hall"\nscale = "duel"\nmembers = ["ogre"]\n'
    f = Field(firstblow.load(fight_file(ASA, [], rules="odd") + stages, seed=1))
    f.play(
        "Asa at Orc",
        ("Orc at Asa", 20),
        ("Orc, damage to Asa", 4),
        ("Asa at Orc", 20),
        ("Asa, damage to Orc", 6),
    )
    assert (f.scale, f.hp("Asa"), f.status("Ogre")) == ("duel", 16, "fighting")


def test_a_change_of_scale_waits_for_the_next_round_once_dice_have_been_rolled():
    f = fight(man("Asa"), man("Bren"), rules="odd").play("Asa at Bren")
    f.set_scale("duel")
    assert f.scale == "tactical"
    assert f.round("Bren at Asa").scale == "duel"


def scales_seen(f, count):
    """The next so many, with every check failed."""
    scales = [f.scale]
    while len(scales) < count:
        f.answer(*([False] if f.asks == "roll" and "needs" in f.question else []))
        scales += [f.scale] * (f.scale != scales[-1])
    return scales


def test_a_duel_runs_inside_the_round_that_alternates_with_a_battle():
    f = battle(OURS, [ORCS, WING], rules="odd", distance=60, members=([ASA, man("Cal")], [PICKETS]))
    f.challenge("Asa", "Picket 1")
    assert scales_seen(f, 7) == ["mass", "tactical", "duel", "tactical", "mass", "duel", "tactical"]


def test_a_boss_takes_the_place_of_the_melee_beside_a_battle():
    f = strike_force(foes=[{"name": "Wyrm", "hd": 10, "hp": 30}])
    f.make_boss("Wyrm", "climb it")
    assert scales_seen(f, 4)[-3:] in (["fantastic", "mass", "fantastic"], ["mass", "fantastic", "mass"])


def test_the_battle_catches_up_with_the_rounds_of_a_quick_fight():
    sure = {"attack": 30, "damage": "1"}
    stages = [{"name": "Rabble", "scale": "quick", "members": [man("Bren", hp=3, attack=-30)]}]
    stages += [{"name": "Keep", "members": [man("Cal")]}]
    f = battle(
        OURS,
        ORCS,
        rules="odd",
        distance=60,
        members=([ASA | sure], ()),
        keys={"stage": stages},
        quick_trials=100,
    )
    while f.scale != "tactical":
        f.answer()
    assert [line for line in f.log if line.startswith(("Battle turn", "Round"))][-4:] == [
        *(f"Battle turn {number}" for number in (2, 3, 4)),
        "Round 4",
    ]


@pytest.mark.parametrize(("status", "met"), [("dead", True), ("surrendered", True), ("fled", False)])
def test_an_objective_wants_all_its_figures_beaten_and_one_who_has_got_away_is_not(status, met):
    objective = {"name": "Slay them", "when": "Picket", "shakes": "Wing"}
    f = strike_force(foes=[PICKETS, man("Bren")], objective=objective)
    slay(f, "Picket 1").set_status("Picket 2", status)
    assert ("the party's deed" in f.roll()) == met


def test_an_objective_is_met_by_winning_its_stage_and_only_once():
    stages = [{"name": name, "members": [man(name)]} for name in ("Gate", "Hall", "Keep")]
    top = {"stage": stages, "objective": [{"name": "Clear it", "when": "Hall", "shakes": "Orcs"}]}
    f = battle(OURS, ORCS, rules="odd", distance=60, members=([ASA], ()), keys=top)
    assert "the party's deed" not in slay(f, "Gate").roll()
    slay(f, "Hall").play(("Orcs, morale for the party's deed", 12))
    assert (f.status("Keep"), "the party's deed" in f.roll()) == ("fighting", False)


def test_the_party_fights_to_the_end_and_the_victory_is_the_armys():
    f = strike_force([ORCS], [man("Bren")], morale=False)
    f.set_unit("Ours", status="dead")
    assert f.roll().startswith("Asa at Bren")
    assert slay(f, "Bren").winner == "Red"
    assert "holding the field" in f.log[-2]


def test_the_log_says_why_an_army_with_none_left_to_fight_stands_idle():
    f = strike_force([ORCS], [man("Bren")], morale=False)
    assert not f.said("holding the field")
    f.set_unit("Ours", status="dead")
    assert f.said("Orcs: holding the field, with no army left to fight.")


@pytest.mark.parametrize("standing_by", [False, True])
@pytest.mark.parametrize(("slain", "winner"), [("Bren", "Blue"), ("Asa", "Red"), ("both", None)])
def test_when_both_armies_break_the_partys_fight_decides(standing_by, slain, winner):
    f = strike_force([ORCS], [man("Bren")], morale=False)
    if standing_by:
        f.set_scale("mass")
    f.set_unit("Ours", status="fled")
    f.set_unit("Orcs", status="fled")
    assert f.roll().startswith("Asa at Bren")
    for name in ("Asa", "Bren") if slain == "both" else (slain,):
        f.set_status(name, "dead")
    assert (f.question, f.winner) == (None, winner)


def test_a_unit_that_is_all_drawn_off_and_slain_is_destroyed():
    f = strike_force([unit("Ogre", "ogre", 1), WING], [{"name": "Grok", "unit": "Ogre"}, man("Bren")])
    assert f.fate("Ogre") != "destroyed"
    slay(f, "Grok")
    scales_seen(f, 3)
    assert f.fate("Ogre") == "destroyed"


def test_a_monster_takes_its_wounds_back_to_the_battle():
    f = strike_force(
        [unit("Ogre", "ogre", 1), WING], [{"name": "Grok", "unit": "Ogre", "hp": 18}], morale=False
    )
    f.set_hp("Grok", 12)
    slay(f, "Asa").round()
    assert (f.figures("Ogre"), f.state("Ogre")) == (1, ("2 of 6 hits",))


def test_where_a_duel_is_a_stage_those_who_stood_by_for_the_loser_leave():
    stages = '[[stage]]\nname = "Gate"\nscale = "duel"\nmembers = ["ogre", "orc"]\n'
    stages += '[[stage]]\nname = "Hall"\nmembers = ["gnoll"]\n'
    f = Field(firstblow.load(fight_file(ASA, [], rules="odd") + stages, seed=1))
    f.answer(True)
    slay(f, "Ogre").roll()
    assert [f.status(name) for name in ("Asa", "Orc", "Gnoll")] == ["fighting", "fled", "fighting"]


def test_each_stages_foes_count_their_own_losses():
    stages = "".join(f'[[stage]]\nname = "{kind}"\nmembers = ["3 {kind}"]\n' for kind in ("orcs", "goblins"))
    f = Field(firstblow.load(fight_file(ASA, [], rules="odd", morale=True) + stages, seed=1))
    slay(f, "Orc 1", "Orc 2").play("Asa at Orc 3", ("Red, morale", 12))
    slay(f, "Orc 3")
    assert not any("morale" in roll for roll in f.misses())
    assert "Red, morale" in slay(f, "Goblin 1").strikers()


def test_a_leader_who_is_still_duelling_brings_no_check():
    f = pick(duel_in_a_melee(morale=True)).play(("Asa at Bren", 2), ("Bren at Asa", 3))
    assert f.strikers() == ["Cal at Dag", "Dag at Cal"]


def test_the_duel_takes_its_turn_at_the_earlier_of_the_twos_initiatives():
    f = duel_in_a_melee(initiative="individual")
    f.play(
        *[(f"{who}, initiative", die) for who, die in (("Asa", 1), ("Cal", 6), ("Bren", 4), ("Dag", 2))],
        "Cal at Dag",
    )
    pick(f).round(("Asa at Bren", 2), ("Bren at Asa", 3), "Dag at Cal")


def test_an_outsiders_spell_ends_the_duel_too():
    f = fight([man("Asa"), character("Cal", "magic-user", 1)], [man("Bren"), man("Dag")], rules="bx")
    f.challenge("Asa", "Bren")
    f.answer(True)
    pick(f).play(("Asa at Bren", 2), ("Bren at Asa", 3)).cast("Cal", "magic missile", "Bren")
    assert "Cal breaks in on Bren, and the duel is over." in f.play(("Cal, damage (magic missile)", 1)).log


def test_a_stage_may_begin_with_a_challenge():
    stages = '[[stage]]\nname = "Gate"\nmembers = ["orc", "ogre"]\nduel = ["Ogre", "Cal"]\n'
    assert "Ogre challenges Cal" in " ".join(firstblow.load(fight_file([ASA, man("Cal")], []) + stages).log)


def test_a_party_that_falls_with_its_foes_wins_no_stage():
    stages = "".join(f'[[stage]]\nname = "{kind}"\nmembers = ["{kind}"]\n' for kind in ("orc", "goblin"))
    f = Field(firstblow.load(fight_file(ASA, [], rules="odd") + stages, seed=1))
    assert (slay(f, "Asa").winner, list(f.combatants)) == ("Red", ["Asa", "Orc"])


def test_with_morale_off_a_rout_nearby_brings_no_check():
    f = strike_force(morale=False)
    f.call_morale("Orcs")
    assert "morale" not in f.play((f.roll(), 2)).roll()


def test_a_hero_who_goes_back_to_the_battle_and_falls_there_is_dead():
    f = strike_force([unit("Ogre", "ogre", 1), WING], [{"name": "Grok", "unit": "Ogre"}, man("Bren")])
    f.set_status("Grok", "fled")
    f.set_unit("Ogre", status="dead")
    scales_seen(f, 2)
    assert (f.status("Grok"), f.hp("Grok")) == ("dead", 0)


def test_an_objective_that_stays_met_is_achieved_only_once():
    objective = {"name": "Slay them", "when": "Picket", "shakes": "Wing"}
    f = slay(
        strike_force(foes=[PICKETS, man("Bren")], objective=objective, morale=False), "Picket 1", "Picket 2"
    )
    f.play(("Wing, morale for the party's deed", 12))
    scales_seen(f, 5)
    assert sum("the party's deed" in line for line in f.log) == 1
