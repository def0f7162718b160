"""What players are sent of bosses, stages and battles."""

import shutil

import pytest
from conformance.playouts import document

from firstblow.play import fight_state

from web.desk import Desk, play_until
from web.twins import RANDOM_ID

ASA = {"name": "Asa", "class": "fighter", "level": 8, "hp": 90, "armour": "plate"}
CLIMB = {"name": "Climb its back", "known": True, "on": 0}


def lair(**boss):
    wyrm = {"name": "Wyrm", "hd": 6, "hp": 30, "boss": {"openings": [CLIMB], "needs": 1} | boss}
    sides = [{"name": "Party", "members": [ASA]}, {"name": "Lair", "members": [wyrm]}]
    return {"rules": "odd", "scale": "fantastic", "options": {"opening_on": 0}, "side": sides}


def field(*reserves, **keys):
    sides = [
        {"name": "Party", "members": [ASA], "units": ["20 heavy foot"]},
        {"name": "Horde", "members": [{"like": "orc", "hp": 90}], "units": ["20 orcs", *reserves]},
    ]
    return {"rules": "odd", "scale": "mass", "side": sides} | keys


SECRETS = {
    "a hidden opening": (lair(), lair(openings=[CLIMB, {"name": "Find the scale", "eases": 2}])),
    "how many are needed": (lair(openings=[CLIMB, "Blind it"]), lair(openings=[CLIMB, "Blind it"], needs=2)),
    "the single roll's terms": (lair(), lair(target=12, stakes="trapped", closes=False)),
    "a stage to come": (field(), field(stage=[{"name": "The dragon", "members": ["red dragon"]}])),
    "an objective": (field(), field(objective=[{"name": "Burn the camp", "shakes": "Orcs"}])),
    "a unit in reserve": (field(), field({"name": "Wolves", "like": "light horse", "reserve": True})),
}


def all_that_is_sent(desk, table):
    desk.referee.start(document(table))
    player, screen, sent = desk.referee.seat("player", "Asa"), desk.referee.seat("screen"), []
    for _ in range(14):
        pages = [(player, "/api/view"), (player, "/play"), (player, "/part/order"), (screen, "/screen")]
        sent += [RANDOM_ID.sub("", seat.send("GET", path).text) for seat, path in pages]
        desk.referee.do("answer")
    return sent


@pytest.mark.parametrize("secret", SECRETS)
def test_twins_look_alike(desk, new_campaign, tmp_path, monkeypatch, secret):
    monkeypatch.setattr(fight_state, "fresh_seed", lambda: 1)
    with Desk(shutil.copy(new_campaign, tmp_path / "other.firstblow")) as other:
        one, twin = all_that_is_sent(desk, SECRETS[secret][0]), all_that_is_sent(other, SECRETS[secret][1])
    for page, twins_page in zip(one, twin, strict=True):
        assert page.replace(",", "\n").splitlines() == twins_page.replace(",", "\n").splitlines()
    assert "Asa" in one[0]


def test_the_heading_counts_battle_turns_only_while_there_is_a_battle(referee):
    def headings():
        return [[each["label"] for each in seat.fight()["scales"]] for seat in (referee, screen)]

    referee.start(document(field(options={"initiative": "listed", "morale": False})))
    screen = referee.seat("screen")
    assert headings() == [["Battle turn 1", "Round 1"]] * 2
    while referee.fight()["round"] < 1:
        referee.do("answer")
    referee.do("revise-unit", who="Orcs", status="fled")
    while referee.fight()["round"] < 3:
        referee.do("skip", round=True)
    assert headings() == [["Battle ended in turn 1", "Round 3"]] * 2
    assert screen.fight()["battle"]["turn"] == 1
    referee.do("status", who="Orc", status="dead")
    assert headings() == [["Battle ended in turn 1"]] * 2


def test_a_set_up_is_given_a_scale(desk):
    found = desk.referee.post("/api/fights/suggest", {"foes": "kobold", "rules": "odd"})
    assert found["scale"] == "quick"


def test_the_chance_of_a_single_attack_roll_is_kept_from_players(desk):
    """It would give away the boss's armour class."""
    table = lair(roll="attack", needs=0) | {"options": {"initiative": "listed"}}
    desk.referee.start(document(table))
    player = desk.referee.seat("player", "Asa")
    play_until(desk.referee, "Party: orders")
    for path in ("/api/view", "/play"):
        page = player.send("GET", path).text
        assert "one attack roll" in page
        assert "succe" not in page
    assert "succeeds" in desk.referee.send("GET", "/api/view").text
