"""Simulation remembers what parries are worth, and replays a round by rote. Neither may change a result."""

from dataclasses import replace
from random import Random

import pytest
from conformance.playouts import attempt, document, random_deed, random_fight

import firstblow
from firstblow.encounters.roster import Roster
from firstblow.model.entries import AT_THE_START, Automate, Ruling
from firstblow.odds.simulate import simulate
from firstblow.odds.starting_point import StartingPoint

from support import character, sampled, side

TRIALS = 4
CASES = [
    *[("man-to-man", "tactical", seed) for seed in range(8)],
    *[("chainmail", "tactical", seed) for seed in range(4)],
    *[(pack, kind, 0) for kind in ("casters", "duel") for pack in ("dcc", "odd", "man-to-man", "bx")],
]


def the_long_way(fight, history, seed):
    """A ruling, even this idle one, makes a replay check every key; and each trial has a new arbiter."""
    step = history.steps[-1]
    ruled = replace(step, entries=[Ruling(AT_THE_START, Automate((), True)), *step.entries])
    history = replace(history, steps=[*history.steps[:-1], ruled])
    tally = simulate(StartingPoint(fight, history), seed, 0, 1)
    for trial in range(1, TRIALS):
        tally.add(simulate(StartingPoint(fight, history), seed, trial, 1).numbers())
    return tally


@pytest.mark.parametrize(("pack", "kind", "seed"), sampled(CASES, 2))
def test_trials_in_a_run_are_as_each_would_be_alone(pack, kind, seed):
    rng = Random(f"{pack} {kind} {seed}")
    play = firstblow.load(random_fight(rng, pack, "side", kind), seed=seed)
    for _ in range(8):
        history, fight = play._state.history, Roster(play._state.roster.blueprint).fight
        in_a_run = simulate(StartingPoint(fight, history), seed, 0, TRIALS)
        assert in_a_run.numbers() == the_long_way(fight, history, seed).numbers()
        for _ in range(4):
            deed = random_deed(rng, pack, play)
            attempt(play, deed if deed[0] in ("order", "pick", "cast") else ("answer", (), {}))
        if play.question is None:
            break


def test_a_parry_is_weighed_afresh_for_another_foe_or_another_weapon():
    """The mace has a minor parry against the sword and a midi one against the flail, which it may disarm."""
    foes = [
        {"name": weapon, "hd": 1, "hp": 9, "weapon": weapon}
        for weapon in ("sword", "flail", "spear", "dagger")
    ]
    bishop = character("Bishop", "cleric", 6, "mace", hp=30, armour="leather")
    sides = [side(bishop, name="Church"), side(*foes, name="Road")]
    play = firstblow.load(document({"rules": "man-to-man", "side": sides}), seed=1)
    history, fight = play._state.history, Roster(play._state.roster.blueprint).fight
    history = replace(history, steps=[replace(history.steps[0], entries=[])])
    alone = [simulate(StartingPoint(fight, history), 1, trial, 1).rounds for trial in range(30)]
    assert simulate(StartingPoint(fight, history), 1, 0, 30).rounds_squared == sum(each**2 for each in alone)
