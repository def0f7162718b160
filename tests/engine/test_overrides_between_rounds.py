"""An override in a battle turn, or before a round opens, owes nothing to whatever was last played on the figures."""

from conformance.playouts import document, seen

import firstblow


def rout_in_a_battle_turn():
    """The warrior has rolled his deed die in the round before, and has a parting blow at those who run."""
    hero = {"name": "Asa", "class": "warrior", "level": 3, "hp": 30, "weapon": "longsword"}
    red = {"name": "Red", "units": ["10 heavy foot"], "members": [hero]}
    blue = {"name": "Blue", "units": ["10 heavy foot"], "members": [{"like": "orc", "hp": 40}]}
    fight = firstblow.load(document({"rules": "dcc", "scale": "mass", "side": [red, blue]}), seed=1)
    while not (fight.scale == "mass" and any(line.startswith("Asa at Orc") for line in fight.log)):
        fight.answer()
    fight.call_morale("Blue")
    fight.answer(False)
    return fight


def test_the_odds_and_a_resumed_fight_follow_a_rout_and_its_pursuit(tmp_path):
    fight = rout_in_a_battle_turn()
    while "pursue" not in fight.question.lower():
        fight.answer()
    fight.answer(True)
    assert fight.odds(trials=5, seed=1).trials == 5
    fight.save(tmp_path / "fight.json")
    assert seen(firstblow.resume(tmp_path / "fight.json")) == seen(fight)
