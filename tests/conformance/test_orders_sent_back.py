"""Whatever order stands, whether proposed or given, is the same order when its request is given again."""

from random import Random

import pytest
from conformance.playouts import PACKS, attempt, random_deed, random_fight

import firstblow
from firstblow.engine.orders.figures import why_not_amend
from firstblow.model.enums import Why
from firstblow.model.questions import OrdersQuestion
from firstblow.play.order_requests import request_for

SEEDS = 12


def send_back(fight):
    """Returns how many orders stood."""
    live = fight._live
    question, names = live.state.question, live.state.names()
    if not isinstance(question, OrdersQuestion):
        return 0
    for order in question.orders[:4]:
        if question.why is Why.PARRY and why_not_amend(live.state.fight, question.why, order):
            continue  # its foe has fallen or left since it declared
        live.order([names.figures[order.who]], request_for(live.state.fight, names, order))
        assert live.state.question.orders == question.orders
        live.undo()
    return len(question.orders)


@pytest.mark.parametrize("pack", PACKS)
def test_in_random_fights(pack):
    orders = 0
    for seed in range(SEEDS):
        rng = Random(f"{pack} {seed}")
        fight = firstblow.load(random_fight(rng, pack, "side", ["casters", "tactical"][seed % 2]), seed=seed)
        for _ in range(50):
            attempt(fight, random_deed(rng, pack, fight))
            orders += send_back(fight)
    assert orders > SEEDS


@pytest.mark.parametrize(
    "example", ["the-ford", "the-heath", "the-colossus", "dragon-slayer", "dragons-gate"]
)
def test_in_examples(example):
    fight, orders = firstblow.load(example, seed=1), 0
    for _ in range(60):
        if fight.question is not None:
            orders += send_back(fight)
            fight.answer()
    assert orders


def test_a_line_of_like_figures_that_share_their_blows_is_not_spread_again():
    fight = firstblow.load(
        'rules = "man-to-man"\noptions = { initiative = "listed" }\n'
        'side = [{ name = "A", members = ["2 ogres"] }, { name = "B", members = ["2 orcs"] }]'
    )
    for ogre in ("Ogre 1", "Ogre 2"):
        fight.order(ogre, "strike", ["Orc 1", "Orc 2"])
    before = fight.question
    fight.order("ogres", "strike", ["Orc 1", "Orc 2", "Orc 1", "Orc 2"])
    assert fight.question == before
    assert before.count("strikes Orc 1 x2 and Orc 2 x2") == 2
